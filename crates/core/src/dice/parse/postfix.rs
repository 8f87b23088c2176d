//! Turns the modifiers and labels after a term into nodes, in the order in which they act.

use super::builder::{Builder, Operand};
use super::token::{Token, TokenValue, role};
use crate::dice::codes::{INVALID_MODIFIER, MAX_DEPTH_EXCEEDED};
use crate::dice::dialect::{Takes, Target};
use crate::dice::limits::MAX_NESTING;
use crate::dice::tree::{Kind, Modifier, NodeId, Suffix, Test};
use crate::dice::{Comparator, TallyRule};
use crate::grammar::TokenId;

/// A modifier or a label, as the grammar read it.
#[derive(Clone, Copy)]
pub(super) struct Postfix {
    /// Its first token.
    pub word: TokenId,
    amount: Option<NodeId>,
    test: Option<Test>,
}

impl Builder<'_> {
    /// Tells the amount from the test among the numbers after a word.
    pub fn postfix(&self, word: TokenId, numbers: &[Operand]) -> Postfix {
        let mut postfix = Postfix { word, amount: None, test: None };
        for &Operand { start, node: value } in numbers {
            match self.tokens[start - 1].value {
                TokenValue::Comparator(operator) => postfix.test = Some(Test { operator, value }),
                _ if self.is(word, role::taking(Takes::Test) | role::taking(Takes::Value)) => {
                    postfix.test = Some(Test { operator: Comparator::Equal, value });
                }
                _ => postfix.amount = Some(value),
            }
        }
        postfix
    }

    /// A label belongs to the whole term, wherever it stands among the modifiers.
    pub fn postfixed(&mut self, mut target: NodeId, postfixes: &[Postfix], suffixes: &mut Vec<Suffix>) -> NodeId {
        if postfixes.len() > MAX_NESTING {
            self.refuse(MAX_DEPTH_EXCEEDED, self.tree[target].span, "has too many modifiers");
            return target;
        }
        let rules = self.tree.rules;
        suffixes.clear();
        let (mut label, mut extent) = (String::new(), self.tree[target].extent);
        let mut after_bare = false;
        for &postfix in postfixes {
            let Token { value, span, .. } = self.tokens[postfix.word];
            if let TokenValue::Label(text) = value {
                label.push_str(if label.is_empty() { "" } else { " " });
                label.push_str(self.text(text));
                extent = extent.to(span);
                continue;
            }
            let suffix = self.suffix(postfix, after_bare);
            after_bare = postfix.amount.is_none() && postfix.test.is_none();
            let stage = (rules.stage)(suffix.modifier);
            let earlier = suffixes.iter().take_while(|other| (rules.stage)(other.modifier) <= stage).count();
            suffixes.insert(earlier, suffix);
            extent = extent.to(suffix.span);
        }
        for together in suffixes.chunk_by(|earlier, later| (rules.joins)(earlier.modifier, later.modifier)) {
            target = self.modified(target, together);
        }
        let node = &mut self.tree.nodes[target.0 as usize];
        node.extent = extent;
        node.label = (!label.is_empty()).then(|| label.as_str().into());
        target
    }

    /// Checks how a modifier is written, and fills in what it leaves to its defaults.
    fn suffix(&mut self, Postfix { word, amount, test }: Postfix, after_bare: bool) -> Suffix {
        let (rules, token) = (self.tree.rules, self.tokens[word]);
        let modifier = self.word(word).modifier.map_or(Modifier::Successes, |(modifier, _)| modifier);
        let last = test.map(|test| test.value).or(amount);
        let span = last.map_or(token.span, |last| token.span.to(self.tree[last].extent));
        let mut suffix = Suffix { modifier, amount, test, span };
        if !rules.spaced_modifiers && self.tokens[word - 1].bytes.1 < token.bytes.0 {
            self.refuse(INVALID_MODIFIER, span, "must follow its dice with no space between");
        }
        if !rules.fused_modifiers && after_bare && last.is_some() {
            self.refuse(
                INVALID_MODIFIER,
                span,
                "would lose its number; give the modifier before it one too, as in `4d6x6kh3`",
            );
        }

        let equal_to = |value| Some(Test { operator: Comparator::Equal, value });
        // A lone number is a cap only where a comparison follows it.
        if (modifier.explodes() || modifier.rerolls()) && suffix.test.is_none() {
            suffix.test = suffix.amount.take().and_then(equal_to);
        }
        if modifier.rerolls() && suffix.test.is_none() && !rules.bare_reroll {
            self.refuse(INVALID_MODIFIER, suffix.span, "needs a face or a comparison, as in `r1` or `r<3`");
        }
        let bare_is_one = matches!(modifier, Modifier::Tally(TallyRule::CountFailures | TallyRule::Call));
        match modifier {
            Modifier::Select(..) if suffix.amount.is_none() => suffix.amount = Some(self.number(1.0, suffix.span)),
            _ if suffix.test.is_none() && (bare_is_one || modifier.rerolls()) => {
                suffix.test = equal_to(self.number(1.0, suffix.span));
            }
            _ => {}
        }
        suffix
    }

    fn modified(&mut self, target: NodeId, together: &[Suffix]) -> NodeId {
        let node = &self.tree[target];
        let mut span = node.span;
        let facts = Target {
            shape: node.shape,
            by_members: self.tree.judged_members(target).is_some(),
            adjusted_term: self.tree.adjusted_term(target).is_some(),
            just_exploded: matches!(&node.kind, Kind::Modified { first, .. } if first.modifier.explodes()),
        };
        let mut first = together[0];
        for suffix in together {
            span = span.to(suffix.span);
            let objection = match (first.modifier, suffix.modifier) {
                (Modifier::Failures, _) => Some("must follow a success count"),
                (_, Modifier::Failures) => None,
                _ => (self.tree.rules.objection)(suffix, facts),
            };
            if let Some(reason) = objection {
                self.refuse(INVALID_MODIFIER, suffix.span, reason);
            }
        }
        let mut rest = Vec::new();
        if first.modifier.marks_crits() {
            // Every `cs` is worked out before any `cf`.

            for modifier in [Modifier::Critical, Modifier::Fumble] {
                together.iter().filter(|suffix| suffix.modifier == modifier).for_each(|&suffix| rest.push(suffix));
            }
            first = rest.remove(0);
        } else {
            together[1..].iter().for_each(|&suffix| rest.push(suffix));
        }
        self.tree.counts |= first.modifier == Modifier::Successes;
        self.push(Kind::Modified { target, first, rest }, span)
    }
}
