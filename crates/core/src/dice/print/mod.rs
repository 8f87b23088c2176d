//! From tree back to text.

mod spelling;

pub(super) use self::spelling::{Printed, spell};
use super::codes::INVALID_MODIFIER;
use super::dialect::{Rules, Takes};
use super::limits::MAX_LENGTH;
use super::modifier::{Modifier, Selector};
use super::named_enum::Named;
use super::operator::{BinaryOperator, finite};
use super::tree::{Binding, Kind, NodeId, Sides, Suffix, Tree};
use crate::{Diagnostic, Result};

/// Gives the value of a variable, if it has one.
pub(super) type Resolve<'a> = &'a dyn Fn(&str, Binding) -> Option<f64>;

/// Gives the text to put in the stead of a node, if any.
pub(super) type Rewrite<'a> = &'a dyn Fn(NodeId) -> Result<Option<Printed>>;

#[derive(Clone, Copy)]
pub(super) struct Printer<'a> {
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

    fn text(&self, id: NodeId) -> Result<String> {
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

    fn modified(&self, target: NodeId, first: &Suffix, rest: &[Suffix]) -> Result<String> {
        let mut text = self.text(target)?;
        let mut spelled = self.suffix(first)?;
        if let Kind::Modified { target: pool, first: before, rest: others } = &self.tree[target].kind {
            let before = others.last().unwrap_or(before);
            let takes = self.rules.nearest_spelling(before.modifier).map(|(.., takes)| takes);
            let takes_test = matches!(takes, Some(Takes::Test | Takes::AmountAndTest)) && before.test.is_none();
            if takes_test && first.modifier == Modifier::Successes && self.rules.counts_without_a_word {
                // `3d6!>4` would be an explosion's own comparison.
                text = format!("{{{text}}}");
            } else if (self.rules.joins)(before.modifier, first.modifier) {
                // The keep of an `adv` acts before one that is written.
                text = format!("({text})");
            } else if !self.rules.fused_modifiers && text.ends_with(char::is_alphabetic) {
                let sides = if before.modifier.explodes() { self.sides_of(*pool)? } else { String::new() };
                // The `o` of `odd` would make an `x` before it `xo`.
                match self.bare(first, &spelled).filter(|word| !(before.modifier.explodes() && word.starts_with('o'))) {
                    _ if !sides.is_empty() => text += &sides,
                    Some(word) => spelled = word.into(),
                    // After a parenthesis, `df` would be Fate dice.
                    None if spelled.starts_with("df") => return Err(unwritable(first)),
                    None => text = format!("({text})"),
                }
            }
        } else if self.tree.advantage(target).is_some() && text.ends_with(char::is_alphabetic) {
            // Foundry would lose the number of a modifier whose letters touch these.
            text.push('1');
        }
        text += &spelled;
        rest.iter().try_fold(text, |text, suffix| Ok(text + &self.suffix(suffix)?))
    }

    fn suffix(&self, suffix: &Suffix) -> Result<String> {
        let amount = suffix.amount.map(|amount| self.parameter(amount)).transpose()?;
        let value = suffix.test.map(|test| self.parameter(test.value)).transpose()?;
        let test = suffix.test.map(|test| test.operator).zip(value);
        spell(self.rules, suffix.modifier, amount, test).ok_or_else(|| unwritable(suffix))
    }

    /// The word of a modifier, if that alone says as much as `spelled`.
    fn bare(&self, suffix: &Suffix, spelled: &str) -> Option<&'static str> {
        let (word, modifier, _) = self.rules.nearest_spelling(suffix.modifier)?;
        let number = spelled.strip_prefix(word)?;
        let takes_one = matches!(modifier, Modifier::Select(..)) || modifier.tests_ones();
        (number.is_empty() || (number == "1" && takes_one)).then_some(word)
    }

    /// The sides of the dice under a node's modifiers, if they are a constant.
    fn sides_of(&self, id: NodeId) -> Result<String> {
        match self.tree[id].kind {
            Kind::Modified { target: inner, .. } | Kind::Parentheses(inner) => self.sides_of(inner),
            Kind::Dice { sides: Sides::Numbered(sides), .. } if !self.tree[sides].shape.random => {
                Ok(self.parameter(sides)?.unsigned())
            }
            _ => Ok(String::new()),
        }
    }
}

/// Appends ` + term` or ` - term`, with the term's own sign taken into that.
fn push_term(sum: &mut String, subtracted: bool, term: &str) {
    let unsigned = term.strip_prefix('-');
    sum.push_str(if subtracted == unsigned.is_some() { " + " } else { " - " });
    sum.push_str(unsigned.unwrap_or(term));
}

fn unwritable(suffix: &Suffix) -> Box<Diagnostic> {
    Diagnostic::error(INVALID_MODIFIER, "the dialect has no way to write this modifier here").at(suffix.span)
}
