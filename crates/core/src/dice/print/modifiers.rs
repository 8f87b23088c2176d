//! Writes modifiers after their target, so that they are read back apart and in the same order.

use super::printer::Printer;
use super::spelling::spell;
use crate::dice::codes::INVALID_MODIFIER;
use crate::dice::dialect::Takes;
use crate::dice::modifier::Modifier;
use crate::dice::tree::{Kind, NodeId, Sides, Suffix};
use crate::{Diagnostic, Result};

impl Printer<'_> {
    pub(super) fn modified(&self, target: NodeId, first: &Suffix, rest: &[Suffix]) -> Result<String> {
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
        } else if matches!(self.tree[target].kind, Kind::Parentheses(_))
            && text.ends_with(')')
            && spelled.starts_with("df")
        {
            // An `ms` that kept the two apart is written last.
            return Err(unwritable(first));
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

fn unwritable(suffix: &Suffix) -> Box<Diagnostic> {
    Diagnostic::error(INVALID_MODIFIER, "the dialect has no way to write this modifier here").at(suffix.span)
}
