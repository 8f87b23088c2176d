//! Looks up the names in a formula, and measures it.

use rustc_hash::FxHashMap;

use super::declare::Compiler;
use super::{CHARACTER, Expr, FieldId, Role, Rule, SectionId, Slot, Sum};
use crate::Result;
use crate::formula::{Function, Operator};
use crate::sheet::Value;
use crate::sheet::codes::RULESET_TOO_LARGE;
use crate::sheet::limits::{MAX_FORMULA_DEPTH, MAX_OPERATIONS};
use crate::sheet::name::fold;
use crate::sheet::syntax::ast::{Arm, Kind, Name, Node, Place};

/// What working out a formula can take, counting the functions that it calls.
#[derive(Clone, Default)]
pub struct Footprint {
    pub reads: Vec<FieldId>,
    pub operations: usize,
    depth: usize,
}

/// Where a formula stands, and what has been seen of it.
#[derive(Default)]
pub struct Scope {
    pub section: SectionId,
    /// By folded name.
    pub parameters: FxHashMap<String, usize>,
    pub footprint: Footprint,
    depth: usize,
}

impl Scope {
    pub fn of(section: SectionId) -> Self {
        Scope { section, ..Scope::default() }
    }
}

fn built_ins<'a>() -> impl Iterator<Item = &'a str> {
    Function::names().chain(["sum", "stored", "row_id"])
}

/// Whether no function of a ruleset can have this name. It can have that of any other built-in one, and then hides
/// it, so that a new built-in function breaks no ruleset.
pub fn is_reserved(name: &str) -> bool {
    ["number", "floor", "ceil", "trunc", "round", "abs", "blank", "lower", "min", "max", "sum", "stored", "row_id"]
        .contains(&name)
}

impl Compiler<'_> {
    pub fn resolve(&mut self, node: &Node, scope: &mut Scope) -> Result<Expr> {
        self.resolve_result(node, scope, false)
    }

    /// Resolves a formula whose result, in any branch, may be `keep`.
    pub fn resolve_result(&mut self, node: &Node, scope: &mut Scope, may_keep: bool) -> Result<Expr> {
        self.charge(&Footprint { reads: Vec::new(), operations: 1, depth: 1 }, scope, node.place)?;
        scope.depth += 1;
        let expr = match &node.kind {
            Kind::Literal(value) => Expr::Constant(value.clone()),
            Kind::Name(name) => match scope.parameters.get(&*fold(name.text)) {
                Some(&index) => Expr::Parameter(index),
                None => Expr::Read(self.read(self.visible_value(*name, scope)?, scope)),
            },
            Kind::Dotted(owner, name) if fold(owner.text) == "character" => {
                Expr::Read(self.read(self.visible_value(*name, &Scope::of(CHARACTER))?, scope))
            }
            Kind::Dotted(link, property) => self.resolve_link_property(*link, *property, scope)?,
            Kind::Call(function, arguments) => self.resolve_call(*function, arguments, scope, node.place)?,
            Kind::Negate(operand) => match self.resolve(operand, scope)? {
                Expr::Constant(value) => Expr::Constant(Value::Number(0.0 - value.number())),
                operand => Expr::Negate(Box::new(operand)),
            },
            Kind::Not(operand) => Expr::Not(Box::new(self.resolve(operand, scope)?)),
            kind if kind.chains_comparisons() => {
                return Err(self.invalid("comparisons can't be chained".into(), node.place).hint("Use `and`."));
            }
            Kind::Chain(first, rest) => {
                self.resolve_chain(first, &mut rest.iter().map(|(operator, node)| (*operator, node)), scope)?
            }
            Kind::If(parts) => Expr::If(Box::new([
                self.resolve(&parts[0], scope)?,
                self.resolve_result(&parts[1], scope, may_keep)?,
                self.resolve_result(&parts[2], scope, may_keep)?,
            ])),
            Kind::Match(key, arms) => {
                let key = Box::new(self.resolve(key, scope)?);
                let mut resolved = Vec::new();
                for Arm { patterns, result } in arms {
                    self.charge(&Footprint { operations: patterns.len(), ..Footprint::default() }, scope, node.place)?;
                    let result = self.resolve_result(result, scope, may_keep)?;
                    resolved.push(Arm { patterns: patterns.clone(), result });
                }
                Expr::Match(key, resolved)
            }
            Kind::Test(..) => return Err(self.invalid("this comparison has no left side".into(), node.place)),
            Kind::Keyword(_) if may_keep => Expr::Keep,
            Kind::Keyword(_) => {
                let message = "`keep` can only be the result of a formula, for an attribute that is also an `input`";
                return Err(self.invalid(message.into(), node.place));
            }
        };
        scope.depth -= 1;
        Ok(expr)
    }

    fn resolve_chain(
        &mut self,
        first: &Node,
        rest: &mut dyn Iterator<Item = (Operator, &Node)>,
        scope: &mut Scope,
    ) -> Result<Expr> {
        let first = Box::new(self.resolve(first, scope)?);
        let mut resolved = Vec::new();
        for (operator, operand) in rest {
            resolved.push((operator, self.resolve(operand, scope)?));
        }
        Ok(Expr::Chain(first, resolved))
    }

    fn resolve_call(&mut self, function: Name, arguments: &[Node], scope: &mut Scope, place: Place) -> Result<Expr> {
        let name = &*fold(function.text);
        if let Some(built_in) = Function::named(name).filter(|_| !self.function_ids.contains_key(name)) {
            built_in
                .accepts(arguments.len())
                .map_err(|wanted| self.invalid(format!("`{name}` takes {wanted}"), place))?;
            let arguments = arguments.iter().map(|argument| self.resolve(argument, scope));
            return Ok(Expr::BuiltIn(built_in, arguments.collect::<Result<_>>()?));
        }
        let expected = match (name, arguments) {
            ("sum", [Node { kind: Kind::Name(section), .. }, term]) => {
                return self.resolve_sum(*section, term, scope);
            }
            ("sum", ..) => "a section, and a formula for each of its rows",
            ("stored", [Node { kind: Kind::Name(attribute), .. }]) => {
                return Ok(Expr::Stored(self.read(self.visible_value(*attribute, scope)?, scope)));
            }
            ("stored", ..) => "the name of an attribute",
            ("row_id", []) if scope.section != CHARACTER => return Ok(Expr::RowId),
            ("row_id", ..) => "no values, and works only in a section",
            _ => return self.resolve_function_call(function, arguments, scope, place),
        };
        Err(self.invalid(format!("`{name}` takes {expected}"), place))
    }

    fn resolve_function_call(
        &mut self,
        name: Name,
        arguments: &[Node],
        scope: &mut Scope,
        place: Place,
    ) -> Result<Expr> {
        let Some(&function) = self.function_ids.get(&*fold(name.text)) else {
            let error =
                self.unknown("function", name, &mut built_ins().chain(self.function_ids.keys().map(|key| &**key)));
            return Err(if error.hint.is_some() {
                error
            } else {
                error.hint("A function can call only those above it.")
            });
        };
        let (count, footprint) = self.signatures[function].clone();
        if arguments.len() != count {
            let message = format!("`{}` takes {count} value(s), not {}", name.text, arguments.len());
            return Err(self.invalid(message, place));
        }
        self.charge(&footprint, scope, place)?;
        let mut resolved = Vec::new();
        for argument in arguments {
            resolved.push(self.resolve(argument, scope)?);
        }
        Ok(Expr::Call(function, resolved))
    }

    /// A sum is a field in each row, for its term, and one on the character, for the total.
    fn resolve_sum(&mut self, name: Name, term: &Node, scope: &mut Scope) -> Result<Expr> {
        let mut row_scope = Scope { depth: scope.depth, ..Scope::of(self.section(name)?) };
        let formula = self.resolve(term, &mut row_scope)?;
        let sum = self.ruleset.sums.len();
        let term = self.add_field(row_scope.section, name, Role::Internal);
        self.ruleset.fields[term].rule = Rule::Term(sum, formula);
        self.record(term, row_scope.footprint);

        let total = self.add_field(CHARACTER, name, Role::Internal);
        self.ruleset.fields[total].rule = Rule::Total(sum);
        self.drafts[total].reads.push(term);
        self.ruleset.sums.push(Sum { term, total_slot: self.ruleset.fields[total].slot });
        Ok(Expr::Read(self.read(total, scope)))
    }

    /// The field of that name in the formula's own row, or else on the character.
    pub fn visible_field(&self, name: Name, scope: &Scope, kind: &str) -> Result<FieldId> {
        let sections = [scope.section, CHARACTER];
        sections.iter().find_map(|&section| self.find_field(section, name.text)).ok_or_else(|| {
            let fields = sections.iter().flat_map(|&section| self.ruleset.sections[section].field_ids.keys());
            self.unknown(kind, name, &mut fields.chain(scope.parameters.keys()).map(String::as_str))
        })
    }

    fn visible_value(&self, name: Name, scope: &Scope) -> Result<FieldId> {
        self.require_value(self.visible_field(name, scope, "attribute")?, name)
    }

    pub fn require_value(&self, field: FieldId, name: Name) -> Result<FieldId> {
        if self.ruleset.fields[field].role != Role::Internal {
            return Ok(field);
        }
        Err(self
            .invalid(format!("`{}` is a link", name.text), name.place)
            .hint(format!("Write `{}.value`.", name.text)))
    }

    pub fn read(&self, field: FieldId, scope: &mut Scope) -> Slot {
        scope.footprint.reads.push(field);
        let field = &self.ruleset.fields[field];
        if field.section == CHARACTER { Slot::Character(field.slot) } else { Slot::Row(field.slot) }
    }

    /// Adds a part's footprint to its formula's, within the limits.
    pub fn charge(&mut self, part: &Footprint, scope: &mut Scope, place: Place) -> Result<()> {
        let whole = &mut scope.footprint;
        whole.reads.extend(&part.reads);
        whole.operations += part.operations;
        whole.depth = whole.depth.max(scope.depth + part.depth);
        self.operations += part.operations;
        let message = if whole.depth > MAX_FORMULA_DEPTH {
            format!("with its functions, this formula is more than {MAX_FORMULA_DEPTH} operations deep")
        } else if self.operations > MAX_OPERATIONS {
            format!("the ruleset has more than {MAX_OPERATIONS} operations, counting a function's at each call")
        } else {
            return Ok(());
        };
        Err(self.source.error(RULESET_TOO_LARGE, message, place))
    }
}
