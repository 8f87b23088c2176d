//! Explosions and rerolls on a whole hand: one branch for each number of dice that they touch.

use super::die::Split;
use super::hand::{Batch, Hand};
use super::step::Step;
use crate::dice::Comparator;
use crate::odds::budget::Price;
use crate::odds::outcome::{FLOOR, TAIL, are_alike, binomial, floored, mass, scaled};
use crate::odds::solver::Solver;

impl<'a> Solver<'a> {
    pub(super) fn grow(&mut self, mut hand: Hand, step: &Step<'a>, grown: &mut Vec<Hand>) {
        hand.cap = self.amount(step.first, f64::INFINITY).floor().max(0.0);
        // A cap is spent on the earliest dice, and batches only say which those are among equal ranks.
        let takes_one_rank = self.test(step.first, 0.0).operator == Comparator::Equal;
        self.needs_evaluator |= step.is_capped() && hand.batches.len() > 1 && !(takes_one_rank && hand.is_ordered);
        hand.is_ordered &= self.tree.rules.appends_dice;
        hand.batches.iter_mut().for_each(|batch| batch.waiting = Some(false));

        let mut open = vec![hand];
        while let Some(mut hand) = open.pop().filter(|_| !self.needs_evaluator && self.budget.afford(1, Price::List)) {
            let Some(index) = hand.batches.iter().position(|batch| batch.waiting.is_some()) else {
                grown.push(hand);
                continue;
            };
            let batches = std::mem::take(&mut hand.batches);
            let (before, [batch, after @ ..]) = batches.split_at(index) else { continue };
            let done = Batch { die: Vec::new(), waiting: None, ..*batch };
            let is_added = batch.waiting == Some(true);
            let own = if is_added { self.added(batch.kind, step) } else { self.split(&batch.die, batch.kind, step) };
            let added = if own.hot.is_empty() { Split::default() } else { self.added(batch.kind, step) };
            let is_endless = step.adds_dice() && hand.cap == f64::INFINITY && batch.count.is_finite();
            let is_chain = is_endless
                && !own.hot.is_empty()
                && are_alike(&own.hot, &added.hot)
                && are_alike(&own.cold, &added.cold);

            let (hot, cold) = (mass(&own.hot), mass(&own.cold));
            let chances = if is_chain { self.explosions(batch, hot, cold) } else { self.hits(batch.count, hot, cold) };
            let (hot, cold) = (scaled(&own.hot, 1.0), scaled(&own.cold, 1.0));
            // A reroll with no cap always ends on a die that stands.
            let goes_on = step.repeats() && (step.adds_dice() || step.is_capped());
            let (next, waiting) = (scaled(&added.cold, 1.0), goes_on.then_some(true));
            for (index, &chance) in chances.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
                let hits = if is_chain && index + 1 == chances.len() { f64::INFINITY } else { index as f64 };
                let rolled = if is_chain { 0.0 } else { hits.min(hand.cap) };
                let mut branch = self.branch(&hand, chance);
                branch.cap -= rolled;
                self.join_all(&mut branch, before);
                self.join(&mut branch, &cold, if is_chain { batch.count } else { batch.count - hits }, &done);
                self.join(&mut branch, &hot, if step.adds_dice() { hits } else { hits - rolled }, &done);
                self.join_all(&mut branch, after);
                self.join(&mut branch, &next, rolled, &Batch { die: Vec::new(), waiting, ..done });
                open.push(branch);
            }
        }
    }

    /// The chance of each number of hot dice among `count`. Of an endless count, only "none" is followed.
    fn hits(&mut self, count: f64, hot: f64, cold: f64) -> Vec<f64> {
        let tries = if count.is_finite() { count as usize } else { 0 };
        let is_possible = self.budget.afford(tries, Price::List) && (count.is_finite() || cold > 0.0);
        if is_possible { binomial(tries, hot, cold) } else { Vec::new() }
    }

    /// The chance of each number of explosions before all dice of a batch are cold, and last that of the tail.
    fn explosions(&mut self, batch: &Batch, hot: f64, cold: f64) -> Vec<f64> {
        let (count, stride) = (batch.count, batch.kind.highest.abs().max(1.0));
        let (mut chances, mut chance) = (Vec::new(), cold.powf(count));
        if chance < FLOOR {
            self.budget.exhaust();
        }
        while self.budget.afford(1, Price::List) {
            let explosions = chances.len() as f64;
            let ratio = hot * (count + explosions) / (explosions + 1.0);
            if chance < TAIL * (1.0 - ratio) && explosions * stride >= self.horizon.least {
                self.cut_at(explosions * stride);
                chances.push(chance / (1.0 - ratio));
                break;
            }
            chances.push(chance);
            chance = floored(chance * ratio);
        }
        chances
    }
}
