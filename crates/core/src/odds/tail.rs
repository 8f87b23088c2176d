//! Where the endless tail of an explosion is cut. What lies past the cut is one outcome with an infinite value.
//!
//! That outcome gives the right extremes wherever a total only rises or only falls with it. Where the total turns, as
//! `abs(1d6!-1000)` does at 1000, the tails are followed past that point, however unlikely it is.

use super::outcome::{Odds, Outcome, TAIL, mass, merged};
use super::solver::{Horizon, Question, Solver};
use crate::dice::tree::NodeId;

/// The share of a sum that may join the tail beside it.
const NEGLIGIBLE: f64 = TAIL / 1000.0;

impl Solver<'_> {
    /// Answers a question, with the tails followed as far as its extremes need.
    pub(crate) fn solve(&mut self, question: Question, id: NodeId) -> Odds {
        loop {
            let odds = self.ask(question, id);
            if self.horizon.needed <= self.horizon.least || self.budget.fault.is_some() {
                return odds;
            }
            self.horizon = Horizon::at(self.horizon.needed);
        }
    }

    /// Notes that a tail was cut at some distance.
    pub(super) fn cut_at(&mut self, distance: f64) {
        self.budget.is_cut = true;
        if distance > 0.0 {
            self.horizon.nearest = self.horizon.nearest.min(distance);
        }
    }

    /// Notes that what is made of `odds` turns or fails at `point`.
    pub(super) fn follow_to(&mut self, odds: &[Outcome], point: f64) {
        if !self.budget.is_cut || !point.is_finite() || odds.iter().any(|outcome| outcome.value == point) {
            return;
        }
        let likeliest = likeliest(odds);
        let ahead = odds.iter().map(|outcome| (outcome.value - likeliest) * (point - likeliest).signum());
        let listed = ahead.clone().filter(|distance| distance.is_finite()).fold(0.0, f64::max);
        // Totals thin out toward the cut, so the point has to lie well inside it.
        let distance = 2.0 * (point - likeliest).abs();
        if ahead.into_iter().any(|distance| distance == f64::INFINITY) && distance > listed.min(self.horizon.nearest) {
            self.horizon.needed = self.horizon.needed.max(distance).max(2.0 * self.horizon.nearest.min(f64::MAX));
        }
    }

    /// Moves the cuts of a sum inward. Each term brings its own, so they would lie ever further beyond all chance.
    pub(super) fn trimmed(&self, mut odds: Odds) -> Odds {
        let is_endless = |end: Option<&Outcome>| end.is_some_and(|outcome| outcome.value.is_infinite());
        if !is_endless(odds.first()) && !is_endless(odds.last()) {
            return odds;
        }
        let (likeliest, negligible) = (likeliest(&odds), NEGLIGIBLE * mass(&odds));
        let trim = |from_the_end: &mut dyn Iterator<Item = &mut Outcome>, tail: f64| {
            let mut moved = 0.0;
            for outcome in from_the_end.filter(|outcome| outcome.value.is_finite()) {
                moved += outcome.chance;
                if moved > negligible || (outcome.value - likeliest).abs() <= 2.0 * self.horizon.least {
                    break;
                }
                (outcome.rank, outcome.value) = (tail, tail);
            }
        };
        if odds[0].value == f64::NEG_INFINITY {
            trim(&mut odds.iter_mut(), f64::NEG_INFINITY);
        }
        if odds[odds.len() - 1].value == f64::INFINITY {
            trim(&mut odds.iter_mut().rev(), f64::INFINITY);
        }
        merged(odds)
    }
}

fn likeliest(odds: &[Outcome]) -> f64 {
    let finite = odds.iter().filter(|outcome| outcome.value.is_finite());
    finite.max_by(|one, other| one.chance.total_cmp(&other.chance)).map_or(0.0, |outcome| outcome.value)
}
