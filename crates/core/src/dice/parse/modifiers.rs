//! Turns the modifiers and labels after a term into nodes, in the order in which they act.

use std::ops::Range;

use smallvec::SmallVec;

use super::builder::Builder;
use super::token::TextId;
use crate::Span;
use crate::dice::codes::{INVALID_MODIFIER, MAX_DEPTH_EXCEEDED};
use crate::dice::dialect::{Rules, Target};
use crate::dice::limits::MAX_NESTING;
use crate::dice::modifier::{Modifier, Selector};
use crate::dice::operator::Comparator;
use crate::dice::tree::{Kind, NodeId, Suffix, Test};

pub(super) type Postfixes = SmallVec<[Postfix; 2]>;

/// What follows a term.
pub(super) enum Postfix {
    Label(TextId),
    Modifier(Written),
    /// `adv` or `dis`: which roll is kept, how many more are made, and its tokens.
    Advantage(Selector, Option<f64>, Range<usize>),
}

/// A modifier as the grammar read it.
pub(super) struct Written {
    pub word: &'static str,
    pub modifier: Modifier,
    pub amount: Option<NodeId>,
    pub test: Option<Test>,
    pub tokens: Range<usize>,
}

impl Builder {
    /// A label belongs to the whole term, wherever it stands among the modifiers.
    pub fn term(&mut self, (roll, postfixes): (NodeId, Postfixes), span: Span) -> NodeId {
        if postfixes.len() > MAX_NESTING {
            self.refuse(MAX_DEPTH_EXCEEDED, self.tree[roll].span, "has too many modifiers");
            return roll;
        }
        let (mut suffixes, mut labels, mut advantages) = (SmallVec::<[Suffix; 4]>::new(), Vec::new(), Vec::new());
        let mut before = None;
        for postfix in &postfixes {
            match postfix {
                &Postfix::Label(text) => {
                    labels.extend(Some(self.take_text(text).text).filter(|label| !label.is_empty()))
                }
                Postfix::Advantage(best, extra, tokens) => {
                    self.check_spacing(tokens);
                    self.check_own_advantage(roll, tokens);
                    advantages.push((*best, extra.unwrap_or(1.0), self.span(tokens.clone())));
                }
                Postfix::Modifier(written) => {
                    if let Some(before) = before.replace(written) {
                        self.check_neighbours(before, written);
                    }
                    suffixes.push(self.suffix(written));
                }
            }
        }
        arrange(&mut suffixes, self.tree.rules);
        let id = if advantages.is_empty() {
            self.apply(roll, &suffixes)
        } else {
            self.advantage(roll, &suffixes, &advantages)
        };
        let node = &mut self.tree.nodes[id.0 as usize];
        node.extent = span;
        node.label = (!labels.is_empty()).then(|| labels.join(" ").into());
        id
    }

    fn check_spacing(&mut self, tokens: &Range<usize>) {
        if !self.tree.rules.spaced_modifiers && self.is_spaced(tokens.start) {
            self.refuse(INVALID_MODIFIER, self.span(tokens.clone()), "must follow its dice with no space between");
        }
    }

    /// Refuses a pair that its host would read in another way than it looks.
    fn check_neighbours(&mut self, before: &Written, next: &Written) {
        let is_bare = |written: &Written| written.amount.is_none() && written.test.is_none();
        let is_borrowed = |written: &Written| self.tree.rules.borrowed.contains(&written.word);
        let reason = if !self.tree.rules.fused_modifiers && is_bare(before) && !is_bare(next) {
            "would lose its number; give the modifier before it one too, as in `4d6x6kh3`"
        } else if !next.modifier.overlaps(before.modifier) || !(is_borrowed(before) || is_borrowed(next)) {
            return;
        } else if next.modifier.rerolls() {
            "may or may not bring back the face rerolled before it; use one comparison, as in `rr<3`"
        } else {
            "may or may not see the dice dropped before it; use parentheses, as in `(4d6kh3)pl1`"
        };
        self.refuse(INVALID_MODIFIER, self.span(next.tokens.clone()), reason);
    }

    /// Checks how a modifier is written, and fills in what it leaves to its defaults.
    fn suffix(&mut self, written: &Written) -> Suffix {
        let &Written { modifier, mut amount, mut test, ref tokens, .. } = written;
        let (rules, span) = (self.tree.rules, self.span(tokens.clone()));
        self.check_spacing(tokens);

        let equal_to = |value| Test { operator: Comparator::Equal, value };
        // A lone number is a cap only where a comparison follows it.
        if modifier.adds_dice() && test.is_none() {
            test = amount.take().map(equal_to);
        }
        if modifier.rerolls() && test.is_none() && !rules.bare_reroll {
            self.refuse(INVALID_MODIFIER, span, "needs a face or a comparison, as in `r1` or `r<3`");
        }
        if matches!(modifier, Modifier::Select(..)) && amount.is_none() {
            amount = Some(self.number(1.0, span));
        } else if modifier.tests_ones() && test.is_none() {
            test = Some(equal_to(self.number(1.0, span)));
        }
        Suffix { modifier, amount, test, span }
    }

    /// Wraps `target` in one node for each run of modifiers that act together.
    pub fn apply(&mut self, target: NodeId, suffixes: &[Suffix]) -> NodeId {
        let joins = self.tree.rules.joins;
        let runs = suffixes.chunk_by(|earlier, later| joins(earlier.modifier, later.modifier));
        runs.fold(target, |target, together| self.modified(target, together))
    }

    fn modified(&mut self, target: NodeId, together: &[Suffix]) -> NodeId {
        let node = &self.tree[target];
        let span = together.iter().fold(node.span, |span, suffix| span.to(suffix.span));
        let facts = Target {
            shape: node.shape,
            by_members: self.tree.judged_members(target).is_some(),
            adjusted_term: self.tree.adjusted_term(target).is_some(),
            just_exploded: matches!(&node.kind, Kind::Modified { first, .. } if first.modifier.explodes()),
        };
        for suffix in together {
            let objection = match (together[0].modifier, suffix.modifier) {
                (Modifier::Failures, _) => Some("must follow a success count"),
                (_, Modifier::Failures) => None,
                (_, modifier) => (self.tree.rules.objection)(modifier, suffix.test.is_some(), facts),
            };
            if let Some(reason) = objection {
                self.refuse(INVALID_MODIFIER, suffix.span, reason);
            }
        }
        // Every `cs` is worked out before any `cf`.
        let mut together = SmallVec::<[Suffix; 4]>::from_slice(together);
        together.sort_by_key(|suffix| suffix.modifier == Modifier::Fumble);
        self.tree.counts |= together[0].modifier == Modifier::Successes;
        self.push(Kind::Modified { target, first: together[0], rest: together[1..].to_vec() }, span)
    }
}

/// Puts modifiers in the order in which they act.
fn arrange(suffixes: &mut [Suffix], rules: &Rules) {
    suffixes.sort_by_key(|suffix| (rules.stage)(suffix.modifier));
    let is_count = |suffix: &Suffix| matches!(suffix.modifier, Modifier::Successes | Modifier::Tally(_));
    if rules.counts_added_dice
        && let Some(first) = suffixes.iter().position(is_count)
        && let Some(last) = suffixes.iter().rposition(|suffix| suffix.modifier.adds_dice())
        && first < last
    {
        // What sets a die's worth waits until the dice are all there. The others judge faces, so they miss nothing.
        suffixes[first..=last].sort_by_key(|suffix| is_count(suffix) || matches!(suffix.modifier, Modifier::Bound(_)));
    }
}
