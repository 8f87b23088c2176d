//! Turns the modifiers and labels after a term into nodes, in the order in which they act.

use super::builder::Builder;
use super::lexer::TextId;
use crate::Span;
use crate::dice::codes::{INVALID_MODIFIER, MAX_DEPTH_EXCEEDED};
use crate::dice::dialect::Target;
use crate::dice::limits::MAX_NESTING;
use crate::dice::tree::{Kind, Modifier, NodeId, Suffix, Test};
use crate::dice::{Comparator, TallyRule};

#[derive(Clone, Copy)]
pub(super) enum Postfix {
    Modifier { suffix: Suffix, spaced: bool },
    Label(TextId, Span),
}

impl Builder {
    /// A label belongs to the whole term, wherever it stands among the modifiers.
    pub fn postfixed(&mut self, mut target: NodeId, postfixes: Vec<Postfix>) -> NodeId {
        if postfixes.is_empty() {
            return target;
        }
        if postfixes.len() > MAX_NESTING {
            self.refuse(MAX_DEPTH_EXCEEDED, self.tree[target].span, "has too many modifiers");
        }
        if self.failed() {
            return target;
        }
        let rules = self.tree.rules;
        let mut suffixes: Vec<Suffix> = Vec::new();
        let (mut label, mut extent) = (String::new(), self.tree[target].extent);
        let mut previous = None;
        for postfix in postfixes {
            match postfix {
                Postfix::Modifier { suffix, spaced } => {
                    let complete = self.complete(suffix, previous.replace(suffix), spaced);
                    let stage = (rules.stage)(suffix.modifier);
                    let earlier = suffixes.iter().take_while(|other| (rules.stage)(other.modifier) <= stage).count();
                    suffixes.insert(earlier, complete);
                    extent = extent.to(complete.span);
                }
                Postfix::Label(text, span) => {
                    label.push_str(if label.is_empty() { "" } else { " " });
                    label.push_str(&self.text(text));
                    extent = extent.to(span);
                }
            }
        }
        for together in suffixes.chunk_by(|earlier, later| (rules.joins)(earlier.modifier, later.modifier)) {
            target = self.modified(target, together);
        }
        let node = &mut self.tree.nodes[target.0 as usize];
        node.extent = extent;
        node.label = (!label.is_empty()).then(|| label.into());
        target
    }

    /// Checks how a modifier is written, and fills in what it leaves to its defaults.
    fn complete(&mut self, mut suffix: Suffix, previous: Option<Suffix>, spaced: bool) -> Suffix {
        let rules = self.tree.rules;
        let last = |suffix: Suffix| suffix.test.map(|test| test.value).or(suffix.amount);
        if let Some(last) = last(suffix) {
            suffix.span = suffix.span.to(self.tree[last].extent);
        }
        if spaced && !rules.spaced_modifiers {
            self.refuse(INVALID_MODIFIER, suffix.span, "must follow its dice with no space between");
        }
        if !rules.fused_modifiers && last(suffix).is_some() && previous.is_some_and(|before| last(before).is_none()) {
            self.refuse(
                INVALID_MODIFIER,
                suffix.span,
                "would lose its number; give the modifier before it one too, as in `4d6x6kh3`",
            );
        }

        let modifier = suffix.modifier;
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
        let mut rest = together[1..].to_vec();
        if first.modifier.marks_crits() {
            // Every `cs` is worked out before any `cf`.
            let only = |modifier| together.iter().copied().filter(move |suffix| suffix.modifier == modifier);
            rest = only(Modifier::Critical).chain(only(Modifier::Fumble)).collect();
            first = rest.remove(0);
        }
        self.tree.counts |= first.modifier == Modifier::Successes;
        self.push(Kind::Modified { target, first, rest }, span)
    }
}
