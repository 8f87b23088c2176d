//! Looks up the names in a formula.

use super::declare::Compiler;
use super::scope::{Footprint, Referent, Scope};
use super::search::FOLDS;
use super::{CHARACTER, Expr, Owner};
use crate::Result;
use crate::formula::{Function, Value, fold};
use crate::sheet::syntax::ast::{Arm, Kind, Name, Node, Place};

/// Whether no function of a ruleset can have this name. It can have that of any other built-in one, and then hides
/// it, so that a new built-in function breaks no ruleset.
pub fn is_reserved(name: &str) -> bool {
    ["number", "floor", "ceil", "trunc", "round", "abs", "blank", "lower", "min", "max", "sum", "stored", "row_id"]
        .contains(&name)
}

impl<'s> Compiler<'s> {
    pub fn resolve(&mut self, node: &'s Node<'s>, scope: &mut Scope<'s>) -> Result<Expr> {
        self.resolve_result(node, scope, false)
    }

    /// Resolves a formula whose result, in any branch, may be `keep`.
    pub fn resolve_result(&mut self, node: &'s Node<'s>, scope: &mut Scope<'s>, may_keep: bool) -> Result<Expr> {
        self.charge(&Footprint { depth: 1, ..Footprint::of_operations(1) }, scope, node.place)?;
        scope.depth += 1;
        let expr = match &node.kind {
            Kind::Literal(value) => Expr::Constant(value.clone()),
            Kind::Name(name) => self.resolve_name(*name, scope, may_keep)?,
            Kind::Dotted(owner, name) => self.resolve_dotted(*owner, *name, scope)?,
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
                let first = Box::new(self.resolve(first, scope)?);
                let rest = rest.iter().map(|(operator, operand)| Ok((*operator, self.resolve(operand, scope)?)));
                Expr::Chain(first, rest.collect::<Result<_>>()?)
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
                    self.charge(&Footprint::of_operations(patterns.len()), scope, node.place)?;
                    let result = self.resolve_result(result, scope, may_keep)?;
                    resolved.push(Arm { patterns: patterns.clone(), result });
                }
                Expr::Match(key, resolved)
            }
            Kind::Test(..) => return Err(self.invalid("this comparison has no left side".into(), node.place)),
            Kind::Each(_) => {
                let error =
                    self.invalid("only a function over rows takes rows, and takes them first".into(), node.place);
                return Err(error.hint(format!("Those are {}.", FOLDS.join(", "))));
            }
            Kind::Keyword(_) if may_keep => Expr::Keep,
            Kind::Keyword(_) => {
                let message = "`keep` can only be the result of a formula, for an attribute that is also an `input`";
                return Err(self.invalid(message.into(), node.place));
            }
        };
        scope.depth -= 1;
        Ok(expr)
    }

    fn resolve_name(&mut self, name: Name, scope: &mut Scope<'s>, may_keep: bool) -> Result<Expr> {
        if let (Some((overridden, earlier)), "inherited") = (scope.inherited.split_last(), &*fold(name.text)) {
            let all = std::mem::replace(&mut scope.inherited, earlier);
            let expr = self.resolve_result(overridden, scope, may_keep);
            scope.inherited = all;
            return expr;
        }
        let (owner, field) = match self.find(name.text, scope) {
            Some(Referent::Parameter(index)) => {
                scope.footprint.vary_with(0);
                return Ok(Expr::Parameter(index));
            }
            Some(Referent::Field(owner, field)) => (owner, field),
            None => self.visible_field(name, scope, "attribute")?,
        };
        Ok(Expr::Read(self.read(owner, self.require_value(field, name)?, scope)))
    }

    /// A field of a search's row or of the character, or a property of a link.
    fn resolve_dotted(&mut self, owner: Name, name: Name, scope: &mut Scope) -> Result<Expr> {
        let character = (fold(owner.text) == "character").then_some((Owner::Character, CHARACTER));
        let Some((row, section)) = scope.named_row(owner.text).or(character) else {
            return self.resolve_link_property(owner, name, scope);
        };
        let field = self.require_value(self.field(section, name)?, name)?;
        Ok(Expr::Read(self.read(row, field, scope)))
    }

    fn resolve_call(
        &mut self,
        function: Name,
        arguments: &'s [Node<'s>],
        scope: &mut Scope<'s>,
        place: Place,
    ) -> Result<Expr> {
        let name = &*fold(function.text);
        if let Some(rows) = self.rows_of_call(name, arguments, scope) {
            return self.resolve_search(function, rows, &arguments[1..], scope, place);
        }
        if let Some(&own) = self.function_ids.get(name) {
            let (count, footprint) = self.signatures[own].clone();
            if arguments.len() != count {
                return Err(self.takes(function, &format!("{count} value(s), not {}", arguments.len()), place));
            }
            self.charge(&footprint, scope, place)?;
            return Ok(Expr::Call(own, self.resolve_all(arguments, scope)?));
        }
        if let Some(built_in) = Function::named(name) {
            built_in.accepts(arguments.len()).map_err(|wanted| self.takes(function, wanted, place))?;
            return Ok(Expr::BuiltIn(built_in, self.resolve_all(arguments, scope)?));
        }
        let wanted = match (name, arguments) {
            ("stored", [attribute @ Node { kind: Kind::Name(_) | Kind::Dotted(..), .. }]) => {
                match self.resolve(attribute, scope)? {
                    Expr::Read(slot) => return Ok(Expr::Stored(slot)),
                    _ => "the name of an attribute",
                }
            }
            ("stored", _) => "the name of an attribute",
            ("row_id", _) => match row_of(arguments, scope) {
                Some(row) => {
                    scope.visit(row);
                    return Ok(Expr::RowId(row));
                }
                None => "no values, and works only in a section; or it takes the row of a search",
            },
            _ if FOLDS.contains(&name) => "a section, and a formula for each of its rows",
            _ => {
                let own = self.function_ids.keys().map(|key| &**key);
                let mut known = Function::names().chain(FOLDS).chain(["stored", "row_id"]).chain(own);
                let mut error = self.unknown("function", function, &mut known);
                error.hint.get_or_insert_with(|| "A function can call only those above it.".to_owned());
                return Err(error);
            }
        };
        Err(self.takes(function, wanted, place))
    }

    fn resolve_all(&mut self, nodes: &'s [Node<'s>], scope: &mut Scope<'s>) -> Result<Vec<Expr>> {
        nodes.iter().map(|node| self.resolve(node, scope)).collect()
    }
}

/// The row that the arguments of `row_id` mean.
fn row_of(arguments: &[Node], scope: &Scope) -> Option<Owner> {
    let row = match arguments {
        [] => scope.open_rows().next(),
        [Node { kind: Kind::Name(row), .. }] => scope.named_row(row.text),
        _ => None,
    };
    row.map(|(owner, _)| owner)
}
