//! Which places a run of keeps and drops leaves, with the dice lined up from the highest.

use super::step::Step;
use crate::dice::tree::Modifier;
use crate::dice::{SelectKind, Selector};
use crate::odds::solver::Solver;

/// The places from one up to, but not including, another.
type Places = (usize, usize);

pub(super) struct Window {
    pub dice: usize,
    /// What the last step is given.
    given: Places,
    /// What each keep or drop of the last step leaves of that.
    pub left: Vec<(SelectKind, Places)>,
    /// It is quicker to start with the lowest dice.
    pub from_lowest: bool,
    /// No die after this many is kept.
    pub reach: usize,
    /// Of equal dice, the latest takes the first place.
    pub latest_first: bool,
    /// It is one keep or drop, so the places of equal dice follow from their order.
    pub is_simple: bool,
    /// It only drops, so it leaves any number of dice.
    pub is_open: bool,
}

/// How many of the last steps make one window: keeps and drops, and perhaps a count of sets. Those that
/// act together can only come last, as how many dice they leave depends on ties.
pub(super) fn depth(steps: &[Step<'_>]) -> usize {
    let sets = usize::from(steps.last().is_some_and(Step::counts_sets));
    let from_last = steps.iter().rev().skip(sets).enumerate();
    sets + from_last.take_while(|(index, step)| step.selects() && (*index == 0 || step.rest.is_empty())).count()
}

impl Window {
    /// Whether several keeps and drops judge the same dice.
    pub fn is_united(&self) -> bool {
        self.left.len() > 1
    }

    /// How many are kept of `count` equal dice that come after `before` others.
    pub fn kept(&self, before: usize, count: usize) -> usize {
        let start = if self.from_lowest { self.dice - before - count } else { before };
        let within = |(first, end): Places| end.min(start + count).saturating_sub(first.max(start));
        // A drop takes the earliest of equal dice and a keep leaves them, so two drops can take the same die.
        let (given, mut lost) = (within(self.given), [0, 0]);
        for &(kind, places) in &self.left {
            let lost = &mut lost[usize::from(kind == SelectKind::Keep)];
            *lost = (given - within(places)).max(*lost);
        }
        given.saturating_sub(lost[0] + lost[1])
    }
}

impl Solver<'_> {
    pub(super) fn window(&mut self, steps: &[Step<'_>], dice: usize) -> Window {
        let rules = self.tree.rules;
        let (mut given, mut common, mut left) = ((0, dice), (0, dice), Vec::new());
        let (mut selections, mut is_open, mut latest_is_highest) = (0, true, false);
        for step in steps.iter().filter(|step| step.selects()) {
            given = common;
            left.clear();
            for suffix in step.suffixes() {
                let Modifier::Select(kind, selector) = suffix.modifier else { continue };
                let count = self.budget.check(rules.select_count(kind, self.amount(suffix, 0.0), suffix.span));
                let (keeps, highest) = (kind == SelectKind::Keep, selector == Selector::Highest);
                let chosen = (count as usize).min(given.1 - given.0);
                let edge = if highest { given.0 + chosen } else { given.1 - chosen };
                let places = if keeps == highest { (given.0, edge) } else { (edge, given.1) };
                left.push((kind, places));
                common = (common.0.max(places.0), common.1.min(places.1));
                selections += 1;
                is_open &= !keeps || count == f64::INFINITY;
                latest_is_highest = highest == (keeps && rules.keeps_latest);
            }
        }
        let from_lowest = dice - common.0 < common.1;
        let reach = if from_lowest { dice - common.0 } else { common.1 };
        let reach = if common.0 == common.1 && left.len() == 1 { 0 } else { reach };
        let latest_first = latest_is_highest != from_lowest;
        Window { dice, given, left, from_lowest, reach, latest_first, is_simple: selections == 1, is_open }
    }

    /// So many dice that more would not change what `steps` can keep.
    pub(super) fn plenty(&self, steps: &[Step<'_>]) -> usize {
        let mut plenty = 1.0;
        for step in steps {
            for suffix in step.suffixes() {
                plenty += Some(self.amount(suffix, 2.0))
                    .filter(|count| count.is_finite())
                    .map_or(0.0, |count| count.max(1.0).ceil());
            }
        }
        plenty as usize
    }
}
