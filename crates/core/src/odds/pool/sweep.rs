//! Keeps and drops without listing the rolls, after Liu, "Icepool: Efficient Computation of Dice Pool
//! Probabilities" (AIIDE 2022).
//!
//! The ranks are taken in order. For each, a binomial says how many of the dice that are left show it,
//! and all that matters of the ranks before is how many dice they took and what the kept ones add up to.

use super::Step;
use super::hand::{Batch, Hand};
use super::window::Window;
use crate::odds::budget::Price;
use crate::odds::outcome::{Odds, Outcome, binomial, certain, merged, scaled};
use crate::odds::solver::Solver;
use crate::odds::table::Table;

/// Past this, not every whole number is a distinct float.
const MAX_CODE: f64 = 9e15;

/// The dice of one batch that show one rank.
struct Rung<'h> {
    batch: usize,
    die: &'h [Outcome],
    chance: f64,
    /// The chance that a die of the batch shows a rank that comes later.
    beyond: f64,
    /// What each one that is kept adds to the total.
    worth: Odds,
}

/// A hand, ready to be gone through.
struct Ladder<'h> {
    rungs: Vec<Rung<'h>>,
    counts: Vec<usize>,
    window: Window,
    /// If sets are counted, how many equal dice make one.
    set_size: Option<f64>,
}

/// The rolls in which the rungs so far took the same number of dice from each batch.
struct State {
    /// Those numbers, as the digits of one.
    code: u64,
    taken: usize,
    totals: Table,
}

impl<'a> Solver<'a> {
    /// The total of the dice that `ranking` keeps, after the `late` steps.
    pub(super) fn kept_total(&mut self, hand: &Hand, ranking: &[Step<'a>], late: &[Step<'a>]) -> Odds {
        let mut ladder = self.ladder(hand, ranking);
        let sets = ranking.last().filter(|step| step.counts_sets()).map(|step| step.first);
        ladder.set_size = sets.map(|sets| self.amount(sets, 2.0).max(1.0));
        for rung in &mut ladder.rungs {
            rung.worth = match sets {
                Some(sets) => {
                    certain(u8::from(sets.test.is_none() || self.test(sets, 0.0).holds(rung.die[0].rank)).into())
                }
                None => self.worth(&scaled(rung.die, 1.0), hand.batches[rung.batch].faces, late),
            };
        }
        let mut total = self.sweep(&ladder, hand.is_ordered);
        for batch in endless(hand, &ladder.window).filter(|_| sets.is_none()) {
            let worth = self.worth(&batch.die, batch.faces, late);
            let tail = self.repeat(&worth, batch.count);
            total = self.sum(&total, &tail);
        }
        total
    }

    /// The hands that a keep can leave. Each rung is worth one digit, so that a total spells out a hand.
    pub(super) fn kept_hands(&mut self, hand: &Hand, step: &Step<'a>, kept: &mut Vec<Hand>) {
        let mut ladder = self.ladder(hand, std::slice::from_ref(step));
        let reach = if ladder.window.is_united() { usize::MAX } else { ladder.window.reach };
        let base = |rung: &Rung<'_>| ladder.counts[rung.batch].min(reach) as f64 + 1.0;
        let mut digit = 1.0;
        for rung in &mut ladder.rungs {
            rung.worth = certain(digit);
            digit *= base(rung);
        }
        self.needs_evaluator |= digit > MAX_CODE;
        let is_ordered = hand.is_ordered && hand.batches.len() == 1 && self.tree.rules.judges_faces;
        for outcome in self.sweep(&ladder, hand.is_ordered) {
            let mut left = self.branch(&Hand { batches: Vec::new(), is_ordered, ..*hand }, outcome.chance);
            let mut code = outcome.value;
            for rung in &ladder.rungs {
                let count = code % base(rung);
                code = (code - count) / base(rung);
                if count > 0.0 {
                    self.join(&mut left, &scaled(rung.die, 1.0), count, &hand.batches[rung.batch]);
                }
            }
            endless(hand, &ladder.window).for_each(|batch| self.join(&mut left, &batch.die, batch.count, batch));
            kept.push(left);
        }
    }

    fn ladder<'h>(&mut self, hand: &'h Hand, ranking: &[Step<'a>]) -> Ladder<'h> {
        let (mut counts, mut dice) = (Vec::new(), 0_usize);
        for batch in &hand.batches {
            let count = if batch.count.is_finite() { batch.count as usize } else { self.plenty(ranking) };
            counts.push(count);
            dice = dice.saturating_add(count);
        }
        let window = self.window(ranking, dice);
        // Sorted from the last rung to the first, with each batch's number as the value.
        let (by_rank, by_batch) = (sign(window.from_lowest), sign(!window.latest_first));
        let mut order = Vec::new();
        self.budget.afford(dice, Price::Pair);
        for (index, batch) in hand.batches.iter().enumerate() {
            for &Outcome { rank, chance, .. } in self.afforded(&batch.die) {
                order.push(Outcome { rank: by_rank * rank, ..Outcome::new(by_batch * index as f64, chance) });
            }
        }
        let (mut rungs, mut beyond) = (Vec::new(), vec![0.0; counts.len()]);
        for &Outcome { rank, value, chance, .. } in self.afforded(&merged(&order)) {
            let (batch, rank) = (value.abs() as usize, by_rank * rank);
            let die = &hand.batches[batch].die;
            let die = &die[die.partition_point(|outcome| outcome.rank < rank)..];
            let die = &die[..die.iter().take_while(|outcome| outcome.rank == rank).count()];
            rungs.push(Rung { batch, die, chance, beyond: beyond[batch], worth: Vec::new() });
            beyond[batch] += chance;
        }
        Ladder { rungs, counts, window, set_size: None }
    }

    fn sweep(&mut self, ladder: &Ladder<'_>, is_ordered: bool) -> Odds {
        let Ladder { rungs, counts, window, set_size } = ladder;
        for pair in rungs.windows(2).filter(|pair| pair[0].die[0].rank == pair[1].die[0].rank) {
            let order_is_known = pair[0].worth == pair[1].worth || (is_ordered && window.is_simple);
            self.needs_evaluator |= !order_is_known || window.is_united() || set_size.is_some();
        }
        if window.reach == 0 || self.needs_evaluator {
            return certain(0.0);
        }
        let base = |count: usize| count.min(window.reach) as u64 + 1;
        let (mut digits, mut digit) = (Vec::new(), 1_u64);
        for &count in counts {
            digits.push(digit);
            digit = digit.saturating_mul(base(count));
        }
        if digit == u64::MAX {
            self.budget.exhaust();
        }

        let mut finished = Table::default();
        let mut states = vec![State { code: 0, taken: 0, totals: Table::of(&certain(0.0), &mut self.budget) }];
        for rung in rungs.iter().rev() {
            let (digit, count) = (digits[rung.batch], counts[rung.batch]);
            let mut multiples = vec![certain(0.0)];
            // A state only pours into later ones, so from the last to the first each can change in place.
            for index in (0..states.len()).rev() {
                let State { code, taken, .. } = states[index];
                let left = count - (code / digit % base(count)) as usize;
                if !self.budget.afford(left + 16, Price::Pair) {
                    return Vec::new();
                }
                let chances = binomial(left, rung.chance, rung.beyond);
                let mut totals = std::mem::take(&mut states[index].totals);
                totals.settle(1.0, &mut self.budget);
                for (shown, &chance) in chances.iter().enumerate().skip(1) {
                    let finishes = taken + shown >= window.reach;
                    // More dice of this rank would all be dropped, so their cases are one.
                    let is_last = finishes && !window.is_united();
                    let chance = if is_last { chances[shown..].iter().sum() } else { chance };
                    if chance == 0.0 {
                        continue;
                    }
                    let kept = window.kept(taken, shown);
                    let kept = set_size.map_or(kept, |size| usize::from(kept as f64 >= size));
                    while multiples.len() <= kept {
                        multiples.push(self.sum(&multiples[multiples.len() - 1], &rung.worth));
                    }
                    let target = match finishes {
                        true => &mut finished,
                        false => self.state(&mut states, code + shown as u64 * digit, taken + shown),
                    };
                    target.pour(&totals, &multiples[kept], chance, &mut self.budget);
                    if is_last {
                        break;
                    }
                }
                if chances[0] > 0.0 {
                    totals.settle(chances[0], &mut self.budget);
                    states[index].totals = totals;
                } else {
                    states.remove(index);
                }
            }
        }
        finished.odds(&mut self.budget)
    }

    /// Finds a state, or makes it.
    fn state<'s>(&mut self, states: &'s mut Vec<State>, code: u64, taken: usize) -> &'s mut Table {
        let index = states.partition_point(|state| state.code < code);
        if states.get(index).is_none_or(|state| state.code != code) {
            self.budget.afford(states.len() - index + 100, Price::Cell);
            states.insert(index, State { code, taken, totals: Table::default() });
        }
        &mut states[index].totals
    }
}

/// The batches of which endlessly many dice are kept.
fn endless<'h>(hand: &'h Hand, window: &Window) -> impl Iterator<Item = &'h Batch> {
    hand.batches.iter().filter(|batch| window.is_open && batch.count == f64::INFINITY)
}

fn sign(is_negative: bool) -> f64 {
    if is_negative { -1.0 } else { 1.0 }
}
