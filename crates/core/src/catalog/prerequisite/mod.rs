//! Prerequisites, in three-valued logic. What a snapshot can't answer is undecided, never guessed.

mod abilities;
mod counts;
mod tags;

use super::limits::MAX_NESTING;
use super::select::Verdict;
use super::snapshot::Snapshot;
use super::store::Object;
use super::text::{bracketed, integer, negation, split_first, split_once, split_outside, trim};

/// Whether the character meets an object's own prerequisites.
pub fn qualifies<'c>(snapshot: &Snapshot<'c>, object: Object<'c>) -> Verdict {
    let cells = object.prerequisites();
    if cells.is_empty() || snapshot.is_waived(object) {
        return Verdict::Pass;
    }
    all(snapshot, object, &mut cells.into_iter())
}

/// The object's own prerequisites that the character fails.
pub fn failures<'c>(snapshot: &Snapshot<'c>, object: Object<'c>) -> Vec<String> {
    let asked = Question { snapshot, object, depth: 0 };
    let cells = if snapshot.is_waived(object) { Vec::new() } else { object.prerequisites() };
    cells.into_iter().filter(|cell| asked.score(cell) == Some(0)).map(String::from).collect()
}

/// Whether the character meets the `PRE…|PRE…` that end one of an object's tags.
pub fn conditions<'c>(snapshot: &Snapshot<'c>, cells: &str, object: Object<'c>) -> Verdict {
    if cells.is_empty() { Verdict::Pass } else { all(snapshot, object, &mut split_outside(cells, b'|')) }
}

fn all<'c>(snapshot: &Snapshot<'c>, object: Object<'c>, cells: &mut dyn Iterator<Item = &str>) -> Verdict {
    let asked = Question { snapshot, object, depth: 0 };
    let mut undecided = Vec::new();
    for cell in cells {
        match asked.score(cell) {
            Some(0) => return Verdict::Fail,
            Some(_) => {}
            None => undecided.push(cell.into()),
        }
    }
    if undecided.is_empty() { Verdict::Pass } else { Verdict::Undecided(undecided) }
}

/// 0 if a prerequisite fails, what it adds to a `PREMULT` if it passes, and `None` if that can't be decided.
type Score = Option<u32>;

fn score(passes: bool) -> Score {
    Some(passes.into())
}

/// Who is asked, about which object.
#[derive(Clone, Copy)]
struct Question<'q, 'c> {
    snapshot: &'q Snapshot<'c>,
    object: Object<'c>,
    /// How many `PREMULT`s it is inside.
    depth: usize,
}

impl Question<'_, '_> {
    fn score(self, cell: &str) -> Score {
        let (negated, positive) = negation(cell);
        let (name, value) = split_once(positive.strip_prefix("PRE")?, b':')?;
        let found = tags::score(self, name, value.strip_prefix("Q:").unwrap_or(value))?;
        if negated { score(found == 0) } else { Some(found) }
    }

    /// `PREMULT:n,[PRE…],[PRE…]`.
    fn several(self, value: &str) -> Score {
        let inner = Question { depth: self.depth + 1, ..self };
        let list = List::new(value);
        (inner.depth <= MAX_NESTING).then_some(())?;
        decide(list.needed, &mut list.items().map(|item| inner.score(bracketed(item)?))).map(|total| total.min(1))
    }
}

/// The list form `n,item,item`. Without a number, one item is needed.
#[derive(Clone, Copy)]
struct List<'v> {
    needed: u32,
    items: &'v str,
}

impl<'v> List<'v> {
    fn new(value: &'v str) -> Self {
        match split_first(value, b',') {
            (first, Some(items)) if integer(trim(first)).is_some() => {
                List { needed: integer(trim(first)).map_or(1, |needed| needed.max(0) as u32), items }
            }
            _ => List { needed: 1, items: value },
        }
    }

    fn items(self) -> impl Iterator<Item = &'v str> {
        split_outside(self.items, b',').map(trim).filter(|item| *item != "CHECKMULT")
    }

    /// Whether what the items count reaches the number needed. An `[item]` must be absent.
    fn tally(self, count: &dyn Fn(&str) -> Score) -> Score {
        let needed = self.needed.saturating_add(self.items().filter_map(bracketed).count() as u32);
        let mut counts =
            self.items().map(|item| bracketed(item).map_or_else(|| count(item), |absent| score(count(absent)? == 0)));
        let total = decide(needed, &mut counts)?;
        let counts_whole = total > 1 && split_outside(self.items, b',').any(|item| item == "CHECKMULT");
        Some(if counts_whole { total } else { total.min(1) })
    }
}

/// The sum of the counts if it reaches `needed`, and 0 if it can't, even with one for each undecided count.
fn decide(needed: u32, counts: &mut dyn Iterator<Item = Score>) -> Score {
    let (mut total, mut undecided) = (0_u32, 0);
    for count in counts {
        total = total.saturating_add(count.unwrap_or(0));
        undecided += u32::from(count.is_none());
    }
    if total >= needed { Some(total.max(1)) } else { (total.saturating_add(undecided) < needed).then_some(0) }
}
