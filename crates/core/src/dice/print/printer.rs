//! Writes the nodes of a tree.

use super::spelling::Printed;
use crate::Result;
use crate::dice::dialect::Rules;
use crate::dice::limits::MAX_LENGTH;
use crate::dice::modifier::Selector;
use crate::dice::named_enum::Named;
use crate::dice::operator::{BinaryOperator, finite};
use crate::dice::tree::{Binding, Kind, NodeId, Sides, Tree};

/// Gives the value of a variable, if it has one.
type Resolve<'a> = &'a dyn Fn(&str, Binding) -> Option<f64>;

/// Gives the text to put in the stead of a node, if any.
type Rewrite<'a> = &'a dyn Fn(NodeId) -> Result<Option<Printed>>;

#[derive(Clone, Copy)]
pub(in crate::dice) struct Printer<'a> {
    pub tree: &'a Tree,
    /// The dialect to write.
    pub rules: &'static Rules,
    /// With it, variables are resolved and constants are folded.
    pub resolve: Option<Resolve<'a>>,
    pub rewrite: Option<Rewrite<'a>>,
    /// Multiplies each constant number of dice.
    pub count_factor: f64,
    /// What parts the members of a list.
    pub comma: &'static str,
}

impl<'a> Printer<'a> {
    /// A printer that writes a tree as it stands, in its own dialect.
    pub fn new(tree: &'a Tree) -> Self {
        Printer { tree, rules: tree.rules, resolve: None, rewrite: None, count_factor: 1.0, comma: ", " }
    }

    pub fn whole(&self) -> Result<String> {
        let text = self.text(self.tree.root())?;
        // The spaces of a wide list could take a notation past its length.
        if text.len() > MAX_LENGTH { Printer { comma: ",", ..*self }.text(self.tree.root()) } else { Ok(text) }
    }

    pub(super) fn text(&self, id: NodeId) -> Result<String> {
        self.node(id).map(Printed::text)
    }

    pub fn node(&self, id: NodeId) -> Result<Printed> {
        let rewritten = self.rewrite.map_or(Ok(None), |rewrite| rewrite(id))?;
        let body = rewritten.map_or_else(|| self.body(id), Ok)?;
        Ok(match &self.tree[id].label {
            Some(label) => Printed::Text(format!("{}[{label}]", body.text())),
            None => body,
        })
    }

    /// A node without its label.
    pub fn body(&self, id: NodeId) -> Result<Printed> {
        let node = &self.tree[id];
        if let Some((rolls, best)) = self.tree.advantage(id).filter(|_| self.rules.advantage) {
            let word = if best == Selector::Highest { "adv" } else { "dis" };
            let extra = if rolls.len() > 2 { (rolls.len() - 1).to_string() } else { String::new() };
            return Ok(Printed::Text(format!("{}{word}{extra}", self.text(rolls[0])?)));
        }
        let constant = |value| finite(value, node.span).map(Printed::Constant);
        Ok(Printed::Text(match &node.kind {
            Kind::Number(value) => return constant(*value),
            Kind::Variable { name, value } => match self.resolve.and_then(|resolve| resolve(name, *value)) {
                Some(value) => return constant(value),
                None => (self.rules.reference)(name),
            },
            &Kind::Dice { count, sides } => self.dice(count, sides)?,
            &Kind::Parentheses(inner) | &Kind::InlineRoll(inner, _) => match self.node(inner)? {
                Printed::Constant(value) => return constant(value),
                Printed::Text(text) if self.rules.chat_markup && matches!(node.kind, Kind::InlineRoll(..)) => {
                    // The spaces keep these brackets apart from those of a label or a roll inside.
                    if text.starts_with('[') || text.ends_with(']') {
                        format!("[[ {text} ]]")
                    } else {
                        format!("[[{text}]]")
                    }
                }
                Printed::Text(text) => format!("({text})"),
            },
            &Kind::Negation(operand) => match self.node(operand)? {
                Printed::Constant(value) => return constant(-value),
                Printed::Text(text) => text.strip_prefix('-').map_or_else(|| format!("-{text}"), String::from),
            },
            Kind::Chain(first, rest) if self.resolve.is_some() && rest[0].0.is_additive() => {
                return self.sum(id, *first, rest);
            }
            Kind::Chain(first, rest) => return self.chain(id, *first, rest),
            Kind::Call(function, args) => {
                let (text, values) = self.list(args)?;
                if self.resolve.is_some() && values.len() == args.len() {
                    return constant(function.call(&values));
                }
                format!("{}({text})", function.name)
            }
            Kind::Group(members) => format!("{{{}}}", self.list(members)?.0),
            &Kind::Versus { roll, dc } => format!("{} vs {}", self.text(roll)?, self.plain().text(dc)?),
            Kind::Modified { target, first, rest } => self.modified(*target, first, rest)?,
        }))
    }

    fn plain(&self) -> Self {
        Printer { rewrite: None, count_factor: 1.0, ..*self }
    }

    /// A count, size or threshold, in brackets unless it is a constant.
    pub fn parameter(&self, id: NodeId) -> Result<Printed> {
        let bracketed = matches!(self.tree[id].kind, Kind::Parentheses(_) | Kind::InlineRoll(..));
        Ok(match self.plain().node(id)? {
            Printed::Text(text) if !bracketed => Printed::Text(format!("({text})")),
            printed => printed,
        })
    }

    fn dice(&self, count_id: NodeId, sides: Sides) -> Result<String> {
        let rules = self.tree.rules;
        let count = match self.parameter(count_id)? {
            Printed::Constant(count) => {
                Printed::Constant(rules.dice_count(count, self.tree[count_id].span)? * self.count_factor)
            }
            text => text,
        };
        let die = match sides {
            Sides::Numbered(id) => match self.parameter(id)? {
                Printed::Constant(sides) => rules.sides(sides, self.tree[id].span)?.to_string(),
                Printed::Text(text) => text,
            },
            Sides::Listed(list) => format!("[{}]", itertools::join(self.tree.faces(list), ",")),
            Sides::Fate => "F".into(),
            Sides::Coin => "c".into(),
        };
        Ok(format!("{}d{die}", count.unsigned()))
    }

    /// The members with commas between them, and those that are constants.
    fn list(&self, members: &[NodeId]) -> Result<(String, Vec<f64>)> {
        let (mut texts, mut values) = (Vec::new(), Vec::new());
        for &member in members {
            let printed = self.node(member)?;
            if let Printed::Constant(value) = printed {
                values.push(value);
            }
            texts.push(printed.text());
        }
        Ok((texts.join(self.comma), values))
    }

    /// A sum with its unlabelled constants as one, which comes last unless a subtraction would then come first.
    fn sum(&self, id: NodeId, first: NodeId, rest: &[(BinaryOperator, NodeId)]) -> Result<Printed> {
        let (mut terms, mut constant) = (String::new(), 0.0);
        for (operator, operand) in std::iter::once((BinaryOperator::Add, first)).chain(rest.iter().copied()) {
            match self.node(operand)? {
                Printed::Constant(value) => constant = operator.apply(constant, value, self.tree[id].span)?,
                Printed::Text(text) => push_term(&mut terms, operator == BinaryOperator::Subtract, &text),
            }
        }
        if terms.starts_with(" -") && constant > 0.0 {
            return Ok(Printed::Text(format!("{constant}{terms}")));
        }
        if terms.is_empty() {
            return Ok(Printed::Constant(constant));
        }
        if constant != 0.0 {
            push_term(&mut terms, false, &constant.to_string());
        }
        Ok(Printed::Text(format!("{}{}", if terms.starts_with(" -") { "-" } else { "" }, &terms[" + ".len()..])))
    }

    fn chain(&self, id: NodeId, first: NodeId, rest: &[(BinaryOperator, NodeId)]) -> Result<Printed> {
        let mut left = self.node(first)?;
        for &(operator, operand) in rest {
            left = match (left, self.node(operand)?, operator) {
                (Printed::Constant(left), Printed::Constant(right), _) if self.resolve.is_some() => {
                    Printed::Constant(operator.apply(left, right, self.tree.chain_span(id, operand))?)
                }
                (left, right, BinaryOperator::Power) => Printed::Text(match self.rules.powers.first() {
                    Some(power) => format!("{} {power} {}", left.unsigned(), right.text()),
                    None => format!("pow({}, {})", left.text(), right.text()),
                }),
                (left, right, _) => Printed::Text(left.text() + " " + operator.name() + " " + &right.text()),
            };
        }
        Ok(left)
    }
}

/// Appends ` + term` or ` - term`, with the term's own sign taken into that.
fn push_term(sum: &mut String, subtracted: bool, term: &str) {
    let unsigned = term.strip_prefix('-');
    sum.push_str(if subtracted == unsigned.is_some() { " + " } else { " - " });
    sum.push_str(unsigned.unwrap_or(term));
}
