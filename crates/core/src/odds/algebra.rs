//! What can be done with the odds of independent rolls.

use super::budget::Price;
use super::distribution::Summary;
use super::outcome::{FLOOR, Odds, Outcome, TAIL, certain, extremes, mass, merged};
use super::solver::{Question, Solver};
use super::table::Table;
use crate::Result;

impl Solver<'_> {
    pub(super) fn sum(&mut self, left: &[Outcome], right: &[Outcome]) -> Odds {
        if let ([left], [right]) = (left, right)
            && right.value.is_finite()
        {
            return vec![left.and(*right, left.value + right.value)];
        }
        let (shorter, longer) = if left.len() < right.len() { (left, right) } else { (right, left) };
        let mut sum = Table::default();
        sum.pour(&Table::of(longer, self.budget), shorter, 1.0, self.budget);
        sum.odds(self.budget)
    }

    /// Any function of two rolls.
    pub(super) fn combine(&mut self, left: &[Outcome], right: &[Outcome], of: &dyn Fn(f64, f64) -> f64) -> Odds {
        self.try_combine(left, right, &|left, right| Ok(of(left.value, right.value)))
    }

    pub(super) fn try_combine(
        &mut self,
        left: &[Outcome],
        right: &[Outcome],
        of: &dyn Fn(&Outcome, &Outcome) -> Result<f64>,
    ) -> Odds {
        let mut table = Table::default();
        self.budget.afford(left.len().saturating_mul(right.len()), Price::Pair);
        for first in left {
            for second in right {
                if self.budget.fault.is_some() {
                    break;
                }
                let value = self.budget.check(of(first, second)) + 0.0;
                if !value.is_finite() && first.value.is_finite() && second.value.is_finite() {
                    self.finite(value);
                }
                table.add(first.and(*second, value), self.budget);
            }
        }
        table.odds(self.budget)
    }

    pub(super) fn negated(&mut self, odds: &[Outcome]) -> Odds {
        self.combine(odds, &certain(0.0), &|value, _| -value)
    }

    /// The sum of `count` rolls, where that may be infinite.
    pub(super) fn repeat(&mut self, odds: &[Outcome], count: f64) -> Odds {
        if count == f64::INFINITY {
            let (min, max) = extremes(odds);
            return merged([min, max].map(|end| Outcome::new(if end == 0.0 { end } else { end * count }, 0.5)).into());
        }
        if self.question == Question::Preview {
            let sketch = self.sketch(odds);
            return self.combine(&sketch, &certain(count), &|value, count| value * count);
        }
        let (count, mut total) = (count as u32, certain(0.0));
        for bit in (0..u32::BITS - count.leading_zeros()).rev() {
            total = self.sum(&total, &total);
            if count >> bit & 1 == 1 {
                total = self.sum(&total, odds);
            }
        }
        total
    }

    /// The sum of rolls that go on while they are `hot`, and end with one that is `cold`.
    pub(super) fn chain(&mut self, hot: &[Outcome], cold: &[Outcome]) -> Odds {
        let budget = &mut *self.budget;
        let (mut ended, mut going, mut chance) = (Table::default(), Table::of(cold, budget), 1.0);
        while chance > TAIL && budget.afford(1, Price::List) {
            ended.pour(&going, &certain(0.0), 1.0, budget);
            let before = std::mem::take(&mut going);
            going.pour(&before, hot, 1.0, budget);
            going.settle(1.0, budget);
            chance *= mass(hot);
        }
        if !hot.is_empty() {
            self.budget.is_cut = true;
            let tail = self.repeat(hot, f64::INFINITY);
            ended.mix(&self.sum(&tail, cold), chance / mass(cold), self.budget);
        }
        ended.odds(self.budget)
    }

    /// Three outcomes with the same extremes and mean as `odds`. Sums and products of sketches have the
    /// extremes and mean of the real thing.
    pub(super) fn sketch(&mut self, odds: &[Outcome]) -> Odds {
        let Summary { min, max, mean, .. } = Summary::of(odds, self.budget);
        sketch(min, mean, max)
    }
}

pub(super) fn sketch(min: f64, mean: f64, max: f64) -> Odds {
    merged(vec![Outcome::new(min, FLOOR), Outcome::new(mean, 1.0), Outcome::new(max, FLOOR)])
}
