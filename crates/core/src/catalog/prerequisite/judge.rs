//! Whether a character meets prerequisites.

use super::counts::Count;
use super::items;
use crate::catalog::rule::{ItemList, Prerequisite, Subject, Test};
use crate::catalog::snapshot::{Origin, Snapshot};
use crate::catalog::store::Object;
use crate::catalog::verdict::Verdict;
use crate::catalog::work;

/// Whether the character meets an object's own prerequisites.
pub fn qualifies<'c>(snapshot: &Snapshot<'c>, object: Object<'c>) -> Verdict {
    let own = object.prerequisites();
    if own.is_empty() || snapshot.is_waived(object) {
        return Verdict::Pass;
    }
    let known = snapshot.verdicts.borrow().get(&object.id()).cloned();
    known.unwrap_or_else(|| {
        let verdict = verdict(snapshot, own.iter().map(|own| &**own), Origin::of(object));
        snapshot.verdicts.borrow_mut().insert(object.id(), verdict.clone());
        verdict
    })
}

/// The object's own prerequisites that the character fails.
pub fn failures<'c>(snapshot: &Snapshot<'c>, object: Object<'c>) -> Vec<String> {
    let own = if snapshot.is_waived(object) { &[] } else { object.prerequisites() };
    let failed = own.iter().filter(|own| score(snapshot, own, Origin::of(object)) == Some(0));
    failed.inspect(|own| work::spend(own.text.len() / 8)).map(|own| own.text.to_string()).collect()
}

/// Whether the character meets the `PRE…|PRE…` that end one of an object's tags.
pub fn conditions<'c>(snapshot: &Snapshot<'c>, cells: &str, object: Object<'c>) -> Verdict {
    verdict(snapshot, Prerequisite::parse_all(cells).iter(), Origin::of(object))
}

/// Whether all of the conditions pass, if that can be decided. Every snapshot judges by this.
pub fn passes_all<'c>(snapshot: &Snapshot<'c>, conditions: &[Prerequisite], origin: Origin<'c>) -> Option<bool> {
    match verdict(snapshot, conditions.iter(), origin) {
        Verdict::Pass => Some(true),
        Verdict::Fail => Some(false),
        Verdict::Undecided(_) => None,
    }
}

fn verdict<'c, 'p>(
    snapshot: &Snapshot<'c>,
    all: impl Iterator<Item = &'p Prerequisite>,
    origin: Origin<'c>,
) -> Verdict {
    let mut undecided = Vec::new();
    for prerequisite in all {
        match score(snapshot, prerequisite, origin) {
            Some(0) => return Verdict::Fail,
            Some(_) => {}
            None if work::affords(8 + prerequisite.text.len() / 8) => undecided.push(prerequisite.text.to_string()),
            None => return Verdict::Fail,
        }
    }
    if undecided.is_empty() { Verdict::Pass } else { Verdict::Undecided(undecided) }
}

/// 0 if a prerequisite fails, what it adds to a `PREMULT` if it passes, and `None` if that can't be decided.
fn score<'c>(snapshot: &Snapshot<'c>, prerequisite: &Prerequisite, origin: Origin<'c>) -> Count {
    let step = || match &prerequisite.test {
        Test::Several(needed, parts) => {
            decide(*needed, parts.iter().map(|part| score(snapshot, part, origin))).map(|total| total.min(1))
        }
        Test::Formulas(comparison, pairs) => {
            let mut outcome = Some(1);
            for [left, right] in pairs {
                let sides = snapshot.evaluate(left, origin).zip(snapshot.evaluate(right, origin));
                match sides.and_then(|(left, right)| comparison.holds(left, right)) {
                    Some(false) => return Some(0),
                    Some(true) => {}
                    None => outcome = None,
                }
            }
            outcome
        }
        Test::List(list) => tally(snapshot, list, origin),
        Test::Malformed(why) => {
            if snapshot.is_built() {
                snapshot.undecided(&prerequisite.text, why, origin);
            }
            None
        }
    };
    let found = snapshot.deeper(origin, step)??;
    Some(if prerequisite.negated { (found == 0).into() } else { found })
}

/// Whether what the items count reaches the number needed. An `[item]` must be absent.
fn tally<'c>(snapshot: &Snapshot<'c>, list: &ItemList, origin: Origin<'c>) -> Count {
    let needed = list.needed.saturating_add(list.items.iter().filter(|item| item.absent).count() as u32);
    let counts = list.items.iter().take_while(|_| work::affords(4)).map(|item| {
        let count = items::count(snapshot, list, item, origin)?;
        Some(if item.absent { (count == 0).into() } else { count })
    });
    if list.subject == Subject::SpellType && !snapshot.is_built() {
        // An undecided item stands for any number of spells.
        let counts: Vec<Count> = counts.collect();
        return decide(needed, counts.iter().copied())
            .filter(|&total| total > 0 || !counts.contains(&None))
            .map(|total| total.min(1));
    }
    decide(needed, counts).map(|total| if list.counts_whole { total } else { total.min(1) })
}

/// The sum of the counts if it reaches `needed`, and 0 if it can't, even with one for each undecided count.
fn decide(needed: u32, counts: impl Iterator<Item = Count>) -> Count {
    let (mut total, mut undecided) = (0_u32, 0);
    for count in counts {
        total = total.saturating_add(count.unwrap_or(0));
        undecided += u32::from(count.is_none());
    }
    if total >= needed { Some(total.max(1)) } else { (total.saturating_add(undecided) < needed).then_some(0) }
}
