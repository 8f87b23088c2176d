//! Reasoning about tags without a state.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{Figure, Flag, Interval, Tag, Term, TriggerOutcome};
use crate::trigger::TriggerState;

/// Prose that would need more alternatives than this is left to a person.
const MAX_ALTERNATIVES: usize = 32;

/// Whether some state makes every term true. `??` may be anything.
pub fn can_hold(terms: &[Term]) -> bool {
    let claims: FxHashSet<_> = terms.iter().map(Term::claim).collect();
    let outcomes = claims.iter().filter(|claim| matches!(claim, (Flag::Outcome(_), true)));
    let is_contradictory = claims.iter().any(|&(flag, holds)| claims.contains(&(flag, !holds))) || outcomes.count() > 1;
    !is_contradictory && dice_can_show(terms) && figures_can_be(terms)
}

fn allows(terms: &[Term], state: &TriggerState) -> bool {
    // The state may overrule the die on a crit or a fumble, so those say nothing about it.
    terms
        .iter()
        .all(|term| matches!(term.flag, Flag::Crit | Flag::Fumble) || term.outcome(state) != TriggerOutcome::None)
}

fn dice_can_show(terms: &[Term]) -> bool {
    // What is asked of an escalation die beyond the d20's faces is taken on trust.
    let is_trusted =
        intervals_of(terms, &Figure::Escalation).any(|interval| interval.low.max(interval.high) > Some(20));
    let mut state = TriggerState::default();
    let mut can_show = |natural, escalation_die| {
        (state.natural, state.escalation_die) = (natural, escalation_die);
        allows(terms, &state)
    };
    let mut is_possible =
        |natural| can_show(natural, None) && (is_trusted || (0..23).any(|die| can_show(natural, Some(die))));
    is_possible(None) && (1..=20).any(|natural| is_possible(Some(natural)))
}

/// If a whole number suits all that is asked of a figure, so does one at the edge of an interval.
fn figures_can_be(terms: &[Term]) -> bool {
    let ranged = terms.iter().filter(|term| matches!(&term.flag, Flag::Among(figure, _) if !figure.is_die()));
    ranged.flat_map(|term| term.flag.figures()).unique().all(|figure| {
        let mut state = TriggerState::default();
        intervals_of(terms, figure).flat_map(Interval::edges).any(|value| {
            figure.set(&mut state, value);
            allows(terms, &state)
        })
    })
}

fn intervals_of(terms: &[Term], figure: &Figure) -> impl Iterator<Item = Interval> {
    terms
        .iter()
        .flat_map(move |term| match &term.flag {
            Flag::Among(own, list) if own == figure => &list[..],
            _ => &[],
        })
        .copied()
}

impl Term {
    /// Whether one is true exactly when the other is false.
    pub fn opposes(&self, other: &Term) -> bool {
        let (flag, holds) = self.claim();
        other.claim() == (flag, !holds)
    }

    /// A flag and whether it is to hold, the same for `miss` as for `!hit`. Nothing opposes `??`.
    fn claim(&self) -> (&Flag, bool) {
        match &self.flag {
            Flag::Miss => (&Flag::Hit, self.negated),
            Flag::Odd(Figure::Natural) => (&Flag::Even(Figure::Natural), self.negated),
            Flag::Unknown => (&Flag::Unknown, true),
            flag => (flag, !self.negated),
        }
    }

    fn not(&self) -> Term {
        match self.flag.opposite().filter(|_| !self.negated) {
            Some(opposite) => opposite.into(),
            None => Term { flag: self.flag.clone(), negated: !self.negated && self.flag != Flag::Unknown },
        }
    }
}

impl Flag {
    /// The flag that says "not this", where there is one.
    fn opposite(&self) -> Option<Flag> {
        Some(match self {
            Flag::Hit => Flag::Miss,
            Flag::Miss => Flag::Hit,
            Flag::Even(Figure::Natural) => Flag::Odd(Figure::Natural),
            Flag::Odd(Figure::Natural) => Flag::Even(Figure::Natural),
            _ => return None,
        })
    }
}

/// The algebra that prose is put together with. Its results hold no alternative twice, and none that
/// can never hold. [`Tag::always`] and [`Tag::never`] have no spelling, and don't leave the module.
impl Tag {
    pub(in crate::trigger) fn always() -> Tag {
        Tag { alternatives: vec![Vec::new()] }
    }

    pub(in crate::trigger) fn never() -> Tag {
        Tag { alternatives: Vec::new() }
    }

    pub(in crate::trigger) fn or(mut self, other: &Tag) -> Tag {
        other.alternatives.iter().for_each(|alternative| self.add(alternative.clone()));
        self.within_limit()
    }

    pub(in crate::trigger) fn and(&self, other: &Tag) -> Tag {
        if self.alternatives.len() * other.alternatives.len() > MAX_ALTERNATIVES {
            return Flag::Unknown.into();
        }
        let mut product = Tag::never();
        for left in &self.alternatives {
            for right in &other.alternatives {
                let mut both = left.clone();
                both.extend(right.iter().filter(|term| !left.contains(term)).cloned());
                if can_hold(&both) {
                    product.add(both);
                }
            }
        }
        product
    }

    pub(in crate::trigger) fn not(&self) -> Tag {
        let mut negation = Tag::always();
        for alternative in &self.alternatives {
            negation = negation.and(&Tag { alternatives: alternative.iter().map(|term| vec![term.not()]).collect() });
        }
        negation
    }

    pub(in crate::trigger) fn implies(&self, other: &Tag) -> bool {
        self.and(&other.not()).alternatives.is_empty()
    }

    /// Whether it is a flag or its opposite, as `hit|miss` is.
    pub(in crate::trigger) fn is_either_way(&self) -> bool {
        matches!(&self.alternatives[..], [one, other] if matches!((&one[..], &other[..]), ([one], [other]) if one.opposes(other)))
    }

    /// Adds an alternative. Lone numbers of one figure become a list.
    fn add(&mut self, alternative: Vec<Term>) {
        if self.alternatives.contains(&alternative) {
            return;
        }
        if let [Term { flag: Flag::Among(figure, more), negated: false }] = &alternative[..]
            && let Some([Term { flag: Flag::Among(last_figure, list), negated: false }]) =
                self.alternatives.last_mut().map(Vec::as_mut_slice)
            && last_figure == figure
        {
            list.extend(more);
        } else {
            self.alternatives.push(alternative);
        }
    }

    fn within_limit(self) -> Tag {
        if self.alternatives.len() > MAX_ALTERNATIVES { Flag::Unknown.into() } else { self }
    }
}
