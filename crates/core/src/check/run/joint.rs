//! The joint odds of the figures that are read from one roll.
//!
//! A total, natural or degree comes straight from `odds`. Figures of the dice are worked out as icepool does: the dice
//! go by a few at a time, and ways to fall that leave the reader with the same memory are joined at each step.

use std::ops::Range;

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::tally::{Row, Tally};
use crate::check::figure::{Die, Figure, Hands, Memory, Reader};
use crate::check::notation::NamedDie;
use crate::dice::{Bump, Formula};
use crate::odds::budget::{Budget, Price};
use crate::odds::enumerate::Odometer;
use crate::odds::outcome::{SEVERAL, TAIL, binomial};
use crate::odds::pool::throws::{Heap, Throw};
use crate::odds::solver::{Question, Solver};

/// With more kinds of face than this, it is quicker to add one die at a time than one kind at a time.
const MAX_KINDS_IN_TURN: usize = 3;

/// A heap by its index, and one kind of face with its chance.
type Kind<'d> = (usize, (Die<'d>, f64));

/// The dice of one heap that show one kind of face.
struct Rung<'d> {
    heap: usize,
    die: Die<'d>,
    chance: f64,
    /// The chance that a die of the heap shows a kind that comes later.
    beyond: f64,
}

pub struct Joint<'j> {
    pub formula: &'j Formula<'j>,
    pub reader: &'j Reader<'j>,
    pub hands: &'j mut Hands,
    pub budget: &'j mut Budget,
}

impl<'j> Joint<'j> {
    /// The chance of each row of figures.
    pub fn odds(mut self) -> Tally {
        let reads = |wanted: Figure| self.reader.reads(|figure| figure == wanted);
        let (total, natural, degree) = (reads(Figure::Total), reads(Figure::Natural), reads(Figure::Degree));
        let memories = match (self.reader.reads(Figure::is_of_dice), natural, degree) {
            (false, false, false) => Some(self.whole(Question::Totals, Figure::Natural)),
            (false, true, false) => Some(self.whole(Question::Naturals, Figure::Natural)),
            (false, false, true) => Some(self.whole(Question::Degrees, Figure::Degree)),
            (true, _, false) => self.by_throws(total, natural),
            (_, _, true) => None,
        };
        let Some(memories) = memories else { return self.by_every_roll() };
        let mut figures = Tally::with_capacity(memories.len());
        for (memory, chance) in memories.iter() {
            if let Some(row) = self.budget.accept(self.reader.finish(memory)) {
                figures.add(row, chance, self.budget);
            }
        }
        figures
    }

    /// The total, with the figure that a question marks it with.
    fn whole(&mut self, question: Question, marked: Figure) -> Tally {
        let mut memories = Tally::default();
        for outcome in Solver::new(self.formula, self.budget).solve(question, self.formula.tree().root()) {
            let mut memory = self.reader.start();
            self.reader.note(&mut memory, Figure::Total, outcome.value);
            self.reader.note(&mut memory, marked, if outcome.mark == SEVERAL { 0.0 } else { outcome.mark.into() });
            memories.add(memory, outcome.chance, self.budget);
        }
        memories
    }

    /// The last resort: the evaluator itself, on every sequence of faces.
    fn by_every_roll(self) -> Tally {
        let (mut figures, mut dice, mut arena) = (Tally::default(), Odometer::new(), Bump::new());
        loop {
            let read = self.formula.roll(&mut dice, &arena).and_then(|result| self.reader.read(&result, self.hands));
            if dice.chance < TAIL {
                // There is no telling what lies past the cut.
                self.budget.exhaust();
            } else if let Some(row) = self.budget.accept(read) {
                figures.add(row, dice.chance, self.budget);
            }
            arena.reset();
            let work = dice.drawn * self.reader.start().len().div_ceil(4) + self.formula.tree().nodes.len() / 4 + 2;
            if !self.budget.afford(work, Price::Sorted) || !dice.advance() {
                return figures;
            }
        }
    }

    fn by_throws(&mut self, with_total: bool, with_natural: bool) -> Option<Tally> {
        let throws = Solver::new(self.formula, self.budget).throws(with_total, with_natural)?;
        let mut all = Tally::default();
        for Throw { heaps, kept, flat, chance } in &throws {
            if !self.budget.afford(heaps.len() + 1, Price::List) {
                break;
            }
            let mut start = self.reader.start();
            self.reader.note(&mut start, Figure::Total, *flat);
            let memories = match kept.is_some() || self.reader.reads(Figure::is_of_sets) {
                true if !heaps.is_empty() => self.by_faces(start, heaps, kept.as_ref()),
                _ => heaps.iter().fold(Tally::certain(start), |memories, heap| self.with_heap(memories, heap)),
            };
            if throws.len() == 1 {
                return Some(memories);
            }
            memories.iter().for_each(|(memory, own)| all.add(memory.clone(), own * chance, self.budget));
        }
        Some(all)
    }

    /// All heaps together, from the highest face down.
    fn by_faces(&mut self, start: Memory, heaps: &[Heap], kept: Option<&Range<usize>>) -> Tally {
        let sides = heaps.iter().enumerate().flat_map(|(index, heap)| self.sides(heap).map(move |side| (index, side)));
        let sides = sides.sorted_by(|(_, (one, _)), (_, (other, _))| other.value.total_cmp(&one.value)).collect_vec();
        self.sweep(&Tally::certain(start), heaps, sides, kept)
    }

    fn with_heap(&mut self, mut memories: Tally, heap: &Heap) -> Tally {
        // Faces that do the same to the memory are one kind.
        let mut kinds: IndexMap<Row, (Die<'_>, f64), FxBuildHasher> = IndexMap::default();
        if !self.budget.afford(heap.sides.len() * self.reader.start().len(), Price::Outcome) {
            return memories;
        }
        for (die, chance) in self.sides(heap) {
            let mut effect = self.reader.start();
            self.reader.add_dice(&mut effect, &die, 1.0);
            kinds.entry(Row(effect)).or_insert((die, 0.0)).1 += chance;
        }
        if kinds.len() <= MAX_KINDS_IN_TURN || heap.count.is_infinite() {
            let kinds = kinds.into_values().map(|kind| (0, kind)).collect();
            return self.sweep(&memories, std::slice::from_ref(heap), kinds, None);
        }
        for _ in 0..heap.count as usize {
            let before = std::mem::take(&mut memories);
            for ((memory, chance), (die, own)) in itertools::iproduct!(before.iter(), kinds.values()) {
                if self.budget.fault.is_some() {
                    break;
                }
                let mut memory = memory.clone();
                self.reader.add_dice(&mut memory, die, 1.0);
                memories.add(memory, chance * own, self.budget);
            }
        }
        memories
    }

    fn sides<'h>(&self, heap: &'h Heap) -> impl Iterator<Item = (Die<'j>, f64)> + use<'h, 'j> {
        let label = self.formula.tree()[heap.term].label.as_deref();
        let named = NamedDie::find(self.reader.dice, label, heap.sides.len() as f64);
        heap.sides.iter().map(move |side| {
            let symbols = named.map_or(&[][..], |named| named.symbols(side.value));
            (Die { value: side.value, worth: side.worth, natural: side.natural, symbols }, side.chance)
        })
    }

    /// Takes the kinds of face in turn. For each, a binomial says how many of a heap's dice that are left show it.
    /// A state is a memory, then the size of the set at hand, then how many dice each heap has left.
    fn sweep(&mut self, memories: &Tally, heaps: &[Heap], kinds: Vec<Kind<'_>>, kept: Option<&Range<usize>>) -> Tally {
        let (set, reads_sets) = (self.reader.start().len(), self.reader.reads(Figure::is_of_sets));
        let mut states = Tally::default();
        for (memory, chance) in memories.iter() {
            let state = memory.iter().copied().chain([0.0]).chain(heaps.iter().map(|heap| heap.count));
            states.add(state.collect(), chance, self.budget);
        }
        let rungs = rungs(kinds, heaps.len());
        for (index, rung) in rungs.iter().enumerate() {
            let ends_set = rungs.get(index + 1).is_none_or(|next| next.die.value != rung.die.value);
            let mut by_left = FxHashMap::default();
            for (before, chance) in std::mem::take(&mut states).iter() {
                let left = before[set + 1 + rung.heap];
                if self.budget.fault.is_some() {
                    return Tally::default();
                }
                for &(shown, share) in &*by_left.entry(left.to_bits()).or_insert_with(|| rung.showings(left)) {
                    let mut state = before.clone();
                    let (memory, [size, lefts @ ..]) = state.split_at_mut(set) else { continue };
                    let read = kept.map_or(shown, |kept| kept_of(shown, kept, heaps, lefts));
                    if read > 0.0 {
                        self.reader.add_dice(memory, &rung.die, read);
                        *size += if reads_sets { read } else { 0.0 };
                    }
                    if left.is_finite() {
                        lefts[rung.heap] -= shown;
                    }
                    if kept.is_some_and(|kept| placed(heaps, lefts) >= kept.end as f64) {
                        // The dice that are left are all dropped, so their cases are one.
                        lefts.fill(0.0);
                    }
                    if ends_set && state[set] > 0.0 {
                        let size = std::mem::take(&mut state[set]);
                        self.reader.add_set(&mut state[..set], rung.die.value, size, self.hands);
                    }
                    if index + 1 == rungs.len() {
                        state.truncate(set);
                    }
                    states.add(state, chance * share, self.budget);
                }
            }
        }
        states
    }
}

/// How many dice the rungs so far took.
fn placed(heaps: &[Heap], lefts: &[f64]) -> f64 {
    heaps.iter().zip(lefts).map(|(heap, left)| heap.count - left).sum()
}

/// How many of the next dice take places that are kept.
fn kept_of(shown: f64, kept: &Range<usize>, heaps: &[Heap], lefts: &[f64]) -> f64 {
    let first = placed(heaps, lefts);
    (first + shown).min(kept.end as f64) - first.max(kept.start as f64)
}

fn rungs(kinds: Vec<Kind<'_>>, heaps: usize) -> Vec<Rung<'_>> {
    let mut later = vec![0.0; heaps];
    let from_last = kinds.into_iter().rev().map(|(heap, (die, chance))| {
        let beyond = later[heap];
        later[heap] += chance;
        Rung { heap, die, chance, beyond }
    });
    let mut rungs = from_last.collect_vec();
    rungs.reverse();
    rungs
}

impl Rung<'_> {
    /// How many of `left` dice can show it, each with its chance. Of endlessly many, endlessly many do.
    fn showings(&self, left: f64) -> Vec<(f64, f64)> {
        if self.beyond == 0.0 || left.is_infinite() {
            return vec![(left, 1.0)];
        }
        (0..).map(f64::from).zip(binomial(left as usize, self.chance, self.beyond)).collect()
    }
}
