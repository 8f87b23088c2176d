//! What can be done with the odds of independent rolls.

use itertools::Itertools;

use super::budget::Price;
use super::distribution::Summary;
use super::outcome::{FLOOR, Odds, Outcome, TAIL, certain, extremes, floored, mass, merged};
use super::solver::{Question, Repeat, Solver};
use super::table::Table;
use crate::Result;

/// Multiples of one in this many add up exactly, in any order.
const EXACT_FRACTION: f64 = 1024.0;

impl Solver<'_> {
    pub(super) fn sum(&mut self, left: &[Outcome], right: &[Outcome]) -> Odds {
        if let ([left], [right]) = (left, right)
            && right.value.is_finite()
        {
            return vec![left.and(*right, left.value + right.value)];
        }
        let (shorter, longer) = if left.len() < right.len() { (left, right) } else { (right, left) };
        if shorter == [Outcome::new(0.0, 1.0)] && self.budget.afford(longer.len(), Price::Cell) {
            return longer.to_vec();
        }
        let mut sum = Table::default();
        sum.pour(&Table::of(longer, self.budget), shorter, 1.0, self.budget);
        let sum = sum.odds(self.budget);
        self.trimmed(sum)
    }

    /// The greater of two rolls, or the lesser. Each outcome wins against those of the other roll on one side of it.
    pub(super) fn extreme(&mut self, left: &[Outcome], right: &[Outcome], is_greater: bool) -> Odds {
        if !self.budget.afford(left.len() + right.len(), Price::Sorted) {
            return Vec::new();
        }
        let sides = left.iter().map(|outcome| (outcome, 0)).chain(right.iter().map(|outcome| (outcome, 1)));
        let mut from_weakest = sides.sorted_by(|(one, _), (other, _)| one.value.total_cmp(&other.value)).collect_vec();
        if !is_greater {
            from_weakest.reverse();
        }
        let mut passed = [0.0; 2];
        let winners = from_weakest.into_iter().filter_map(|(outcome, side)| {
            passed[side] += outcome.chance;
            (passed[1 - side] > 0.0).then(|| outcome.and(Outcome::new(0.0, passed[1 - side]), outcome.value))
        });
        merged(winners.collect())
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
        // Such fractions round differently in each order, so they are added in the evaluator's.
        if odds.iter().any(|outcome| (outcome.value * EXACT_FRACTION).fract().abs() > 0.0) {
            let dice = if self.budget.afford(count as usize, Price::List) { count as usize } else { 0 };
            return (0..dice).fold(certain(0.0), |total, _| self.sum(&total, odds));
        }
        // The cases of a rolled number of dice come in rising order, so each can go on from the last.
        let (count, last) = (count as u32, self.last_repeat.take());
        let total = match last.filter(|last| last.count <= count && last.count > count / 2 && last.odds == odds) {
            Some(last) => {
                let more = self.doubling(odds, count - last.count);
                self.sum(&last.total, &more)
            }
            None => self.doubling(odds, count),
        };
        self.last_repeat = Some(Repeat { odds: odds.to_vec(), count, total: total.clone() });
        total
    }

    fn doubling(&mut self, odds: &[Outcome], count: u32) -> Odds {
        (0..u32::BITS - count.leading_zeros()).rev().fold(certain(0.0), |half, bit| {
            let total = self.sum(&half, &half);
            if count >> bit & 1 == 1 { self.sum(&total, odds) } else { total }
        })
    }

    /// The sum of rolls that go on while they are `hot`, and end with one that is `cold`.
    pub(super) fn chain(&mut self, hot: &[Outcome], cold: &[Outcome]) -> Odds {
        let budget = &mut *self.budget;
        let (mut ended, mut going, mut chance) = (Table::default(), Table::of(cold, budget), 1.0);
        let (lowest, highest) = extremes(hot);
        let (stride, mut distance) = (lowest.abs().max(highest.abs()), 0.0);
        while (chance > TAIL || (stride > 0.0 && distance < self.horizon.least)) && budget.afford(1, Price::List) {
            ended.pour(&going, &certain(0.0), 1.0, budget);
            let before = std::mem::take(&mut going);
            going.pour(&before, hot, 1.0, budget);
            going.settle(1.0, budget);
            (chance, distance) = (chance * mass(hot), distance + stride);
        }
        if !hot.is_empty() {
            self.cut_at(distance);
            let tail = self.repeat(hot, f64::INFINITY);
            ended.mix(&self.sum(&tail, cold), floored(chance / mass(cold)), self.budget);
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
