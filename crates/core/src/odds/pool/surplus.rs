//! An explosion makes a hand for each number of dice that it adds, but those dice are all alike. Once there are more
//! of them than the keeps and drops can reach, the rest are either all dropped or all kept, and the hands are one.

use super::hand::Hand;
use super::step::Step;
use super::window::depth;
use crate::odds::budget::Price;
use crate::odds::outcome::{scaled, united};
use crate::odds::solver::Solver;

/// What the last steps of a pool make of many equal dice.
#[derive(Clone, Copy)]
pub(super) struct Surplus<'s, 'a> {
    /// How many of them can make a difference to which dice are kept.
    enough: f64,
    /// If the others are kept, the steps that they then go through.
    kept_through: Option<&'s [Step<'a>]>,
}

impl<'a> Solver<'a> {
    /// What `steps` make of a surplus, if they are one run of keeps and drops and then steps that treat each die alone.
    pub(super) fn surplus<'s>(&mut self, steps: &'s [Step<'a>]) -> Option<Surplus<'s, 'a>> {
        let (ranking, late) = steps.split_at(steps.iter().rposition(Step::is_joint)? + 1);
        if depth(ranking) < ranking.len() || !ranking.iter().all(Step::selects) {
            return None;
        }
        let plenty = self.plenty(ranking);
        Some(Surplus {
            enough: (plenty - 1).max(1) as f64,
            kept_through: self.window(ranking, plenty).is_open.then_some(late),
        })
    }

    /// The same hands without their surplus, with neighbours that are then alike as one.
    pub(super) fn without_surplus(&mut self, hands: Vec<Hand>, surplus: Option<Surplus<'_, 'a>>) -> Vec<Hand> {
        let Some(Surplus { enough, kept_through }) = surplus else { return hands };
        let mut distinct: Vec<Hand> = Vec::new();
        for mut hand in hands {
            for batch in hand.batches.iter_mut().filter(|batch| batch.count > enough) {
                let [only] = batch.die[..] else { continue };
                let extra = batch.count - enough;
                batch.count = enough;
                if let Some(late) = kept_through {
                    let worth = self.worth(&scaled(&[only], 1.0), batch.kind, late);
                    let extra = self.repeat(&worth, extra);
                    hand.aside = self.sum(&hand.aside, &extra);
                }
            }
            match distinct.last_mut() {
                Some(last) if (last.is_ordered, &last.batches) == (hand.is_ordered, &hand.batches) => {
                    self.budget.afford(last.aside.len() + hand.aside.len(), Price::Outcome);
                    let both = united(scaled(&last.aside, last.chance), &scaled(&hand.aside, hand.chance));
                    last.aside = scaled(&both, 1.0);
                    last.chance += hand.chance;
                }
                _ => distinct.push(hand),
            }
        }
        distinct
    }
}
