//! Keeps and drops without listing the rolls, after Liu, "Icepool: Efficient Computation of Dice Pool
//! Probabilities" (AIIDE 2022).
//!
//! The ranks are taken in order. For each, a binomial says how many of the dice that are left show it,
//! and all that matters of the ranks before is how many dice they took and what the kept ones add up to.

use super::hand::{Batch, Hand};
use super::step::Step;
use super::window::Window;
use crate::odds::budget::Price;
use crate::odds::outcome::{Odds, Outcome, are_alike, binomial, certain, merged, scaled};
use crate::odds::solver::{Question, Solver};
use crate::odds::table::Table;

/// Below this, every whole number is a distinct float.
const MAX_CODE: f64 = 9e15;

/// Where a batch stands at some rung.
#[derive(Clone, Copy)]
struct Place {
    /// Its dice, of which plenty stand in for endlessly many.
    count: usize,
    /// What one of them adds to the code of a [`State`].
    digit: u64,
    /// The chance that one shows a rank that comes later.
    beyond: f64,
}

/// The dice of one batch that show one rank.
struct Rung<'h> {
    batch: &'h Batch,
    place: Place,
    rank: f64,
    die: &'h [Outcome],
    chance: f64,
    /// What each one that is kept adds to the total.
    worth: Odds,
}

/// A hand, ready to be gone through.
struct Ladder<'h> {
    rungs: Vec<Rung<'h>>,
    window: Window,
    /// If sets are counted, how many equal dice make one.
    set_size: Option<f64>,
}

/// The rolls in which the rungs so far took the same number of dice from each batch.
struct State {
    /// Those numbers as the digits of one. Its last digit is how many of the dice `totals` has dealt with.
    code: u64,
    taken: usize,
    totals: Table,
}

impl<'a> Solver<'a> {
    /// The total of the dice that `ranking` keeps, after the `late` steps.
    pub(super) fn kept_total(&mut self, hand: &Hand, ranking: &[Step<'a>], late: &[Step<'a>]) -> Odds {
        let mut ladder = self.ladder(hand, ranking);
        let sets = ranking.last().filter(|step| step.counts_sets()).map(|step| step.first);
        self.needs_evaluator |= sets.is_some() && self.question == Question::Naturals;
        ladder.set_size = sets.map(|sets| self.amount(sets, 2.0).max(1.0));
        // The late steps can't fail on dice that never reach them.
        for rung in ladder.rungs.iter_mut().filter(|_| ladder.window.reach > 0) {
            rung.worth = match sets {
                Some(sets) => certain(u8::from(self.meets(sets, rung.rank, rung.rank)).into()),
                None => self.worth(&scaled(rung.die, 1.0), rung.batch.kind, late),
            };
        }
        let mut total = self.sweep(&ladder, hand.is_ordered);
        for batch in endless(hand, &ladder.window).filter(|_| sets.is_none()) {
            let worth = self.worth(&batch.die, batch.kind, late);
            let tail = self.repeat(&worth, batch.count);
            total = self.sum(&total, &tail);
        }
        total
    }

    /// The hands that a keep can leave. Each rung is worth one digit, so that a total spells out a hand.
    pub(super) fn kept_hands(&mut self, hand: &Hand, step: &Step<'a>, kept: &mut Vec<Hand>) {
        let mut ladder = self.ladder(hand, std::slice::from_ref(step));
        let reach = if ladder.window.is_united() { usize::MAX } else { ladder.window.reach };
        let base = |rung: &Rung<'_>| rung.place.count.min(reach) as f64 + 1.0;
        let mut digit = 1.0;
        for rung in &mut ladder.rungs {
            rung.worth = certain(digit);
            digit *= base(rung);
        }
        self.needs_evaluator |= digit > MAX_CODE;
        let is_ordered = hand.is_ordered && hand.batches.len() == 1 && self.tree.rules.judges_faces;
        for outcome in self.sweep(&ladder, hand.is_ordered) {
            let mut left = self.branch(&Hand { is_ordered, chance: hand.chance, ..Hand::new() }, outcome.chance);
            let mut code = outcome.value;
            for rung in &ladder.rungs {
                let count = code % base(rung);
                code = (code - count) / base(rung);
                if count > 0.0 {
                    self.join(&mut left, &scaled(rung.die, 1.0), count, rung.batch);
                }
            }
            endless(hand, &ladder.window).for_each(|batch| self.join(&mut left, &batch.die, batch.count, batch));
            kept.push(left);
        }
    }

    fn ladder<'h>(&mut self, hand: &'h Hand, ranking: &[Step<'a>]) -> Ladder<'h> {
        let plenty = self.plenty(ranking);
        let count = |batch: &Batch| if batch.count.is_finite() { batch.count as usize } else { plenty };
        let dice = hand.batches.iter().fold(0, |sum, batch| count(batch).saturating_add(sum));
        let window = self.window(ranking, dice);
        // Sorted from the last rung to the first, with each batch's number as the value.
        let (by_rank, by_batch) = (sign(window.from_lowest), sign(!window.latest_first));
        let (mut order, mut places, mut digit) = (Vec::new(), Vec::new(), dice as u64 + 1);
        for (index, batch) in hand.batches.iter().enumerate() {
            places.push(Place { count: count(batch), digit, beyond: 0.0 });
            digit = digit.saturating_mul(count(batch) as u64 + 1);
            for &Outcome { rank, chance, .. } in self.afforded(&batch.die) {
                order.push(Outcome { rank: by_rank * rank, ..Outcome::new(by_batch * index as f64, chance) });
            }
        }
        self.budget.afford(if digit == u64::MAX { usize::MAX } else { dice }, Price::Pair);
        let mut rungs = Vec::new();
        for &Outcome { rank, value, chance, .. } in self.afforded(&merged(order)) {
            let (index, rank) = (value.abs() as usize, by_rank * rank);
            let (batch, place) = (&hand.batches[index], &mut places[index]);
            let die = &batch.die[batch.die.partition_point(|outcome| outcome.rank < rank)..];
            let die = &die[..die.iter().take_while(|outcome| outcome.rank == rank).count()];
            rungs.push(Rung { batch, place: *place, rank, die, chance, worth: Vec::new() });
            place.beyond += chance;
        }
        Ladder { rungs, window, set_size: None }
    }

    fn sweep(&mut self, ladder: &Ladder<'_>, is_ordered: bool) -> Odds {
        let Ladder { rungs, window, set_size } = ladder;
        if window.reach == 0 {
            return certain(0.0);
        }
        let mut finished = Table::default();
        let mut states = vec![State { code: 0, taken: 0, totals: Table::of(&certain(0.0), self.budget) }];
        for (index, rung) in rungs.iter().enumerate().rev() {
            let tied = rungs[..index].last().filter(|next| next.rank == rung.rank);
            self.needs_evaluator |=
                tied.is_some_and(|next| !are_alike(&next.worth, &rung.worth)) && !(is_ordered && window.is_simple);
            // Sets, and keeps that act together, need to see all the dice of a rank at once.
            let waits = tied.is_some() && (window.is_united() || set_size.is_some());
            let (Place { count, digit, beyond }, mut multiples) = (rung.place, vec![certain(0.0)]);
            // A state only pours into later ones, so from the last to the first each can change in place.
            for index in (0..states.len()).rev() {
                let State { code, taken, .. } = states[index];
                let dealt = (code % (window.dice as u64 + 1)) as usize;
                let left = count - (code / digit % (count as u64 + 1)) as usize;
                if self.needs_evaluator || !self.budget.afford((left + 16) * window.left.len().max(1), Price::Pair) {
                    return Vec::new();
                }
                let chances = binomial(left, rung.chance, beyond);
                let mut totals = std::mem::take(&mut states[index].totals);
                totals.settle(1.0, self.budget);
                let stays = waits || dealt == taken;
                for shown in (usize::from(stays)..=left).filter(|&shown| chances[shown] > 0.0) {
                    let judged = if waits { 0 } else { taken + shown - dealt };
                    let finishes = dealt + judged >= window.reach;
                    // More dice of this rank would all be dropped, so their cases are one.
                    let is_last = finishes && !window.is_united();
                    let chance = if is_last { chances[shown..].iter().sum() } else { chances[shown] };
                    let kept = window.kept(dealt, judged);
                    let kept = set_size.map_or(kept, |size| usize::from(kept as f64 >= size));
                    while multiples.len() <= kept {
                        multiples.push(self.sum(&multiples[multiples.len() - 1], &rung.worth));
                    }
                    let target = match finishes {
                        true => &mut finished,
                        false => self.state(&mut states, code + shown as u64 * digit + judged as u64, taken + shown),
                    };
                    target.pour(&totals, &multiples[kept], chance, self.budget);
                    if is_last {
                        break;
                    }
                }
                if stays && chances[0] > 0.0 {
                    totals.settle(chances[0], self.budget);
                    states[index].totals = totals;
                } else {
                    states.remove(index);
                }
            }
        }
        finished.odds(self.budget)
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
