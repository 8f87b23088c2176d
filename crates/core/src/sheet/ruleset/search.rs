//! Plans the functions over rows, so that none visits more rows than it must.
//!
//! A condition that compares something of the row with something from outside it becomes a key of an [`Index`]. A
//! search that is the same wherever it stands is worked out once, on the character, and a plain sum of that kind is
//! kept as a running total.

use super::declare::Compiler;
use super::scope::{Binding, Footprint, Scope};
use super::{CHARACTER, Expr, FieldId, Filing, Fold, Index, Owner, Role, Rule, Search, SectionId, Sum};
use crate::Result;
use crate::formula::{Comparison, Function, Operator, Value, fold};
use crate::sheet::syntax::ast::{Kind, Name, Node, Place};

/// The functions over rows.
pub const FOLDS: [&str; 8] = ["sum", "count", "product", "min", "max", "join", "first", "best"];

/// The first argument of a function over rows.
pub struct Rows<'s> {
    name: Option<&'s str>,
    section: Name<'s>,
    condition: Option<&'s Node<'s>>,
}

/// A condition, split into what an index can answer and what is left to test.
#[derive(Default)]
struct Plan {
    row_keys: Vec<Expr>,
    keys: Vec<Expr>,
    row_part: Option<Expr>,
    whole: Option<Expr>,
    conditions: Vec<Expr>,
    /// What filing a row takes.
    filing: Footprint,
}

/// A formula, and what it alone takes.
type Measured = (Expr, Footprint);

impl<'s> Compiler<'s> {
    /// The rows that a call goes over, if it is a search. A bare section counts where it can mean nothing else.
    pub fn rows_of_call(&self, function: &str, arguments: &'s [Node<'s>], scope: &Scope) -> Option<Rows<'s>> {
        let is_only_a_section = |name: &str| {
            self.ruleset.section_ids.contains_key(&*fold(name))
                && self.find(name, scope).is_none()
                && !self.function_ids.contains_key(function)
        };
        match &arguments.first().filter(|_| FOLDS.contains(&function))?.kind {
            Kind::Each(each) => {
                Some(Rows { name: Some(each.row.text), section: each.section, condition: each.condition.as_ref() })
            }
            &Kind::Name(section) if function == "sum" || is_only_a_section(section.text) => {
                Some(Rows { name: None, section, condition: None })
            }
            _ => None,
        }
    }

    pub fn resolve_search(
        &mut self,
        function: Name,
        rows: Rows<'s>,
        arguments: &'s [Node<'s>],
        scope: &mut Scope<'s>,
        place: Place,
    ) -> Result<Expr> {
        let section = self.section(rows.section)?;
        let around = std::mem::take(&mut scope.footprint);
        scope.bindings.push(Binding { name: rows.name, section });
        let mut plan = Plan::default();
        for condition in rows.condition.map(conjuncts).unwrap_or_default() {
            self.plan_condition(condition, &mut plan, scope)?;
        }
        let (term, fold) = self.resolve_fold(function, arguments, scope, place)?;
        let level = scope.bindings.len();
        scope.bindings.pop();
        let mut footprint = std::mem::replace(&mut scope.footprint, around);

        let outermost = footprint.outermost.filter(|&outermost| outermost < level);
        if outermost.is_none() && rows.condition.is_none() && matches!(fold, Fold::Sum) {
            let total = self.add_running_total(section, rows.section, term, footprint);
            return Ok(Expr::Read(self.read(Owner::Character, total, scope)));
        }
        let Plan { row_keys, keys, row_part, whole, conditions, filing } = plan;
        let index = self.index(section, rows.section, Index { keys: row_keys, part: row_part }, filing);
        footprint.reads.push(self.ruleset.filings[index].field);
        let search = Expr::Search(Box::new(Search { index, keys, whole, conditions, term, fold }));
        if outermost.is_some() {
            // It may vary with any row around it that is further in than the outermost.
            footprint.innermost = footprint.innermost.min(Some(level - 1));
            scope.footprint.merge(&footprint);
            return Ok(search);
        }
        let result = self.add_internal(CHARACTER, rows.section, Rule::Formula(search), footprint);
        Ok(Expr::Read(self.read(Owner::Character, result, scope)))
    }

    fn resolve_fold(
        &mut self,
        function: Name,
        arguments: &'s [Node<'s>],
        scope: &mut Scope<'s>,
        place: Place,
    ) -> Result<(Expr, Fold)> {
        let (term, fold) = match (&*fold(function.text), arguments) {
            ("count", []) => return Ok((Expr::Constant(Value::Number(1.0)), Fold::Sum)),
            ("sum", [term]) => (term, Fold::Sum),
            ("product", [term]) => (term, Fold::Product),
            ("min", [term]) => (term, Fold::Min),
            ("max", [term]) => (term, Fold::Max),
            ("first", [term]) => (term, Fold::First),
            ("join", [term]) => (term, Fold::Join(Expr::Constant(Value::from(", ")))),
            ("join", [term, separator]) => (term, Fold::Join(self.resolve(separator, scope)?)),
            ("best", [term, result]) => (term, Fold::Best(self.resolve(result, scope)?)),
            ("count", _) => return Err(self.takes(function, "only the rows", place)),
            ("best", _) => {
                return Err(self.takes(function, "the rows, a score for each, and a result for the best", place));
            }
            _ => return Err(self.takes(function, "a section, and a formula for each of its rows", place)),
        };
        Ok((self.resolve(term, scope)?, fold))
    }

    fn plan_condition(&mut self, condition: &'s Node<'s>, plan: &mut Plan, scope: &mut Scope<'s>) -> Result<()> {
        let level = Some(scope.bindings.len());
        let is_of_row = |(_, footprint): &Measured| footprint.outermost == level;
        let is_outside = |(_, footprint): &Measured| footprint.innermost < level;
        if let Some(sides) = equated(condition) {
            let (mut row, mut outside) = (self.measure(sides[0], scope)?, self.measure(sides[1], scope)?);
            if is_of_row(&outside) {
                std::mem::swap(&mut row, &mut outside);
            }
            scope.footprint.merge(&outside.1);
            if is_of_row(&row) && is_outside(&outside) {
                plan.filing.merge(&row.1);
                plan.row_keys.push(row.0);
                plan.keys.push(outside.0);
            } else {
                scope.footprint.merge(&row.1);
                plan.conditions.push(Expr::Chain(Box::new(row.0), vec![(EQUALS, outside.0)]));
            }
            return Ok(());
        }
        let test = self.text_test(condition).filter(|_| plan.whole.is_none());
        if let Some((_, whole, part)) = test {
            let (whole, part) = (self.measure(whole, scope)?, self.measure(part, scope)?);
            if is_of_row(&part) && is_outside(&whole) {
                scope.footprint.merge(&whole.1);
                plan.filing.merge(&part.1);
                (plan.whole, plan.row_part) = (Some(whole.0), Some(part.0));
                if matches!(test, Some((Function::Contains, ..))) {
                    return Ok(());
                }
            }
        }
        plan.conditions.push(self.resolve(condition, scope)?);
        Ok(())
    }

    /// The function and arguments of a condition that holds only if one text occurs in another.
    fn text_test(&self, condition: &'s Node<'s>) -> Option<(Function, &'s Node<'s>, &'s Node<'s>)> {
        let Kind::Call(name, arguments) = &condition.kind else { return None };
        let function = Function::named(name.text).filter(|_| !self.function_ids.contains_key(&*fold(name.text)))?;
        match (function, &arguments[..]) {
            (Function::Contains | Function::StartsWith | Function::EndsWith, [whole, part]) => {
                Some((function, whole, part))
            }
            _ => None,
        }
    }

    fn measure(&mut self, node: &'s Node<'s>, scope: &mut Scope<'s>) -> Result<Measured> {
        let around = std::mem::take(&mut scope.footprint);
        let expr = self.resolve(node, scope)?;
        Ok((expr, std::mem::replace(&mut scope.footprint, around)))
    }

    /// Searches that file a section's rows in the same way share an index.
    fn index(&mut self, section: SectionId, name: Name, index: Index, footprint: Footprint) -> usize {
        let next = self.ruleset.filings.len();
        let id = *self.index_ids.entry((section, format!("{index:?}"))).or_insert(next);
        if id == next {
            let field = self.add_internal(section, name, Rule::File(id), footprint);
            self.ruleset.filings.push(Filing { index, field });
        }
        id
    }

    /// A running total is a field in each row, for its term, and one on the character.
    fn add_running_total(&mut self, section: SectionId, name: Name, term: Expr, footprint: Footprint) -> FieldId {
        let sum = self.ruleset.sums.len();
        let term = self.add_internal(section, name, Rule::Term(sum, term), footprint);
        let total = self.add_internal(CHARACTER, name, Rule::Total(sum), Footprint::default());
        self.drafts[total].reads.push(term);
        self.ruleset.sums.push(Sum { term, total_slot: self.ruleset.fields[total].slot });
        total
    }

    /// None of these can be part of a circle, so all that they read counts as read directly.
    fn add_internal(&mut self, section: SectionId, name: Name, rule: Rule, mut footprint: Footprint) -> FieldId {
        let field = self.add_field(section, name, Role::Internal);
        self.ruleset.fields[field].rule = rule;
        footprint.reads.append(&mut footprint.searches);
        self.record(field, footprint);
        field
    }
}

const EQUALS: Operator = Operator::Compare(Comparison::Equal);

/// The parts of `a and b and c`.
fn conjuncts<'s>(condition: &'s Node<'s>) -> Vec<&'s Node<'s>> {
    match &condition.kind {
        Kind::Chain(first, rest) if rest[0].0 == Operator::And => {
            [&**first].into_iter().chain(rest.iter().map(|(_, node)| node)).flat_map(conjuncts).collect()
        }
        _ => vec![condition],
    }
}

/// The sides of `a == b`.
fn equated<'s>(condition: &'s Node<'s>) -> Option<[&'s Node<'s>; 2]> {
    let Kind::Chain(left, rest) = &condition.kind else { return None };
    match &rest[..] {
        [(EQUALS, right)] => Some([left, right]),
        _ => None,
    }
}
