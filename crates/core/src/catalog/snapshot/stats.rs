//! Scores and their modifiers.

use super::state::{Kept, Origin, Snapshot};
use super::sum::{Figure, Sum};
use crate::catalog::holdings::by_key;
use crate::catalog::kind::Kind;
use crate::catalog::names::same;
use crate::catalog::rule::StatLimit;
use crate::catalog::store::Object;
use crate::catalog::work;

/// The score of a stat that is not given, or that the character lacks.
const PLAIN_SCORE: f64 = 10.0;

impl<'c> Snapshot<'c> {
    /// The score of a stat that the catalog may lack.
    pub fn score_of(&self, key: &str) -> Figure {
        match self.store.pool(Kind::Stat).find(key) {
            Some(stat) => self.score(stat),
            None => Some(by_key(&self.character.stats, key).copied().unwrap_or(PLAIN_SCORE)),
        }
    }

    pub fn score(&self, stat: Object<'c>) -> Figure {
        match by_key(&self.character.stats, stat.key()) {
            Some(&given) => Some(given),
            None if self.is_built() => {
                self.kept(Kept::Score(stat.index), || Sum::of(|sum| self.add_score(sum, stat, true)))
            }
            None => Some(PLAIN_SCORE),
        }
    }

    pub fn base_score(&self, stat: Object<'c>) -> Figure {
        Sum::of(|sum| self.add_score(sum, stat, false))
    }

    pub fn modifier(&self, stat: Object<'c>) -> Figure {
        self.kept(Kept::Modifier(stat.index), || self.modifier_for(stat, self.score(stat)?))
    }

    pub fn modifier_for(&self, stat: Object<'c>, score: f64) -> Figure {
        let Some((place, formula)) = stat.formula("STATMOD") else { return Some(0.0) };
        self.evaluate(formula, Origin { object: Some(stat), place: Some(place), given: Some(score) }).map(f64::trunc)
    }

    pub fn add_score(&self, sum: &mut Sum, stat: Object<'c>, with_bonuses: bool) {
        let key = stat.key();
        let (mut lacks, mut has, mut is_unlocked) = (false, false, false);
        let (mut locks, mut minimums, mut maximums) = (Vec::new(), Vec::new(), Vec::new());
        work::spend(self.ledger().stat_limits.len());
        for &(holder, place, _, limit) in self.ledger().stat_limits.iter().filter(|limit| same(limit.2, key)) {
            let value = |formula| self.evaluate(formula, self.holders()[holder].origin(place)).map(f64::trunc);
            match limit {
                StatLimit::Lock(formula) => locks.push(value(formula)),
                StatLimit::Minimum(formula) => minimums.push(value(formula)),
                StatLimit::Maximum(formula) => maximums.push(value(formula)),
                StatLimit::Unlock => is_unlocked = true,
                StatLimit::Lacking => lacks = true,
                StatLimit::NotLacking => has = true,
            }
        }
        if lacks && !has {
            return sum.add(Some(PLAIN_SCORE), "the character lacks this stat");
        }
        let is_locked = !locks.is_empty() && !is_unlocked;
        match self.variable(&format!("BASE.{key}")).filter(|&base| base != Some(0.0)) {
            _ if is_locked => {
                sum.add(locks.into_iter().try_fold(f64::MIN, |most, lock| Some(most.max(lock?))), "locked score")
            }
            Some(base) => sum.add(base.map(f64::trunc), "base score"),
            None => {
                let chosen = self.choices.and_then(|choices| by_key(&choices.base_stats, key));
                sum.add(Some(chosen.copied().unwrap_or(PLAIN_SCORE)), "base score");
            }
        }
        let keep_within_limits = |sum: &mut Sum| {
            maximums.iter().for_each(|&most| sum.change("highest score allowed", |score| Some(score.min(most?))));
            minimums.iter().for_each(|&least| sum.change("lowest score allowed", |score| Some(score.max(least?))));
        };
        keep_within_limits(sum);
        if with_bonuses {
            self.add_bonuses(sum, if is_locked { "LOCKEDSTAT" } else { "STAT" }, key);
            keep_within_limits(sum);
        }
    }
}
