//! What formulas can read from a roll.
//!
//! A figure of the dice is worked out as they go by, in a few numbers of memory. A roll shows a [`Reader`] its dice.
//! The odds show it every way that the dice can fall, and join the ways that leave the same memory.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::codes::{INVALID_RULE, NO_SUCH_FIGURE};
use super::limits::MAX_POSITION;
use super::notation::{NamedDie, named_dice};
use crate::dice::{Formula, RollResult};
use crate::formula::Comparison;
use crate::odds::solver::may_roll_d20;
use crate::{Diagnostic, Result};

/// Something to read from a roll. Some take a number, the reading's `argument`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Total,
    Natural,
    Degree,
    /// How many dice pass a test against the argument.
    Count(Option<Comparison>),
    /// What those dice add up to.
    Sum(Option<Comparison>),
    /// How often the symbol at this place in the check's list shows.
    Symbol(usize),
    /// The die that is so many from the top.
    Highest,
    Lowest,
    /// How many faces show on so many dice or more.
    Sets,
    /// The highest of those faces.
    Tallest,
    /// How many dice the largest set has.
    Width,
    /// The face of the largest set, and of the highest among equals.
    Height,
    /// The longest run of faces that follow each other.
    Straight,
    /// All the dice, as a place in [`Hands`], for a figure whose argument is not known until after the roll.
    Hand,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub figure: Figure,
    pub argument: f64,
}

impl Reading {
    /// The tail of an explosion is the largest argument that there is.
    pub fn new(figure: Figure, argument: f64) -> Self {
        Reading { figure, argument: argument.clamp(f64::MIN, f64::MAX) }
    }
}

/// One kept die.
#[derive(Clone, Copy, Default)]
pub struct Die<'d> {
    pub value: f64,
    /// What it adds to the total.
    pub worth: f64,
    /// Its face, if it can be the roll's natural.
    pub natural: Option<f64>,
    pub symbols: &'d [String],
}

pub type Memory = SmallVec<[f64; 6]>;

/// In the memory of a natural: the roll has several.
const AMBIGUOUS: f64 = -1.0;

/// In the memory of a face: no die has shown one yet.
const NO_DIE: f64 = f64::NAN;

/// Lists of dice that share their beginnings. A hand is 0 if it is empty, and otherwise one more than the place of
/// its last set: the hand before, the bits of a face, and how many show it.
#[derive(Default)]
pub struct Hands(IndexSet<(usize, u64, u64), FxBuildHasher>);

impl Hands {
    fn with_set(&mut self, hand: f64, face: f64, size: f64) -> f64 {
        (self.0.insert_full((hand as usize, face.to_bits(), size.to_bits())).0 + 1) as f64
    }

    /// The faces of a hand from the highest down, with how many show each.
    pub fn sets(&self, hand: f64) -> Vec<(f64, f64)> {
        let last_of = |hand: usize| self.0.get_index(hand.checked_sub(1)?);
        let sets = std::iter::successors(last_of(hand as usize), |set| last_of(set.0));
        let mut sets: Vec<_> = sets.map(|&(_, face, size)| (f64::from_bits(face), f64::from_bits(size))).collect();
        sets.reverse();
        sets
    }
}

impl Figure {
    /// Whether it is read from the dice, and not from the roll as a whole.
    pub fn is_of_dice(self) -> bool {
        !matches!(self, Figure::Total | Figure::Natural | Figure::Degree)
    }

    /// Fails if no roll of a formula can have it.
    pub fn require_in(self, formula: &Formula<'_>) -> Result<()> {
        let (tree, root) = (formula.tree(), formula.tree().root());
        match self {
            Figure::Natural if !may_roll_d20(tree, root) => Err(no_natural()),
            Figure::Degree if !tree[root].shape.has_versus => Err(no_degree()),
            _ => Ok(()),
        }
    }

    /// Whether it must see equal dice together, from the highest down.
    pub fn is_of_sets(self) -> bool {
        matches!(self, Self::Sets | Self::Tallest | Self::Width | Self::Height | Self::Straight | Self::Hand)
    }
}

/// Works out several figures of one roll.
pub struct Reader<'c> {
    /// Each reading, with the part of the memory that is its own.
    readings: SmallVec<[(Reading, std::ops::Range<usize>); 4]>,
    start: Memory,
    symbols: &'c [String],
    pub dice: &'c [NamedDie],
}

impl<'c> Reader<'c> {
    pub fn new(readings: &[Reading], symbols: &'c [String], dice: &'c [NamedDie]) -> Result<Self> {
        let mut reader = Reader { readings: SmallVec::new(), start: Memory::new(), symbols, dice };
        for &reading in readings {
            let (length, blank) = match reading.figure {
                Figure::Highest | Figure::Lowest => (position(reading.argument)?, NO_DIE),
                Figure::Tallest => (1, NO_DIE),
                Figure::Height => (2, 0.0),
                Figure::Straight => (3, 0.0),
                _ => (1, 0.0),
            };
            reader.readings.push((reading, reader.start.len()..reader.start.len() + length));
            reader.start.extend(std::iter::repeat_n(blank, length));
        }
        Ok(reader)
    }

    /// The memory before any die.
    pub fn start(&self) -> Memory {
        self.start.clone()
    }

    pub fn reads(&self, is_wanted: impl Fn(Figure) -> bool) -> bool {
        self.readings.iter().any(|(reading, _)| is_wanted(reading.figure))
    }

    /// Writes down a figure of the whole roll.
    pub fn note(&self, memory: &mut [f64], figure: Figure, value: f64) {
        for (_, own) in self.readings.iter().filter(|(reading, _)| reading.figure == figure) {
            memory[own.start] = value;
        }
    }

    /// Takes in `count` dice that are alike, in any order. There may be endlessly many.
    pub fn add_dice(&self, memory: &mut [f64], die: &Die<'_>, count: f64) {
        for (Reading { figure, argument }, own) in &self.readings {
            let memory = &mut memory[own.clone()];
            // The tail of an explosion passes as the largest number does.
            let value = die.value.clamp(f64::MIN, f64::MAX);
            let passes = |test: Option<Comparison>| test.is_none_or(|test| test.holds_for(value, *argument));
            let each = match *figure {
                Figure::Total => die.worth,
                Figure::Count(test) if passes(test) => 1.0,
                Figure::Sum(test) if passes(test) => die.value,
                Figure::Symbol(symbol) => die.symbols.iter().filter(|&it| *it == self.symbols[symbol]).count() as f64,
                _ => 0.0,
            };
            match (figure, die.natural) {
                _ if each != 0.0 => memory[0] += each * count,
                (Figure::Highest, _) => insert(memory, die.value, count, |held| held >= die.value),
                (Figure::Lowest, _) => insert(memory, die.value, count, |held| held <= die.value),
                (Figure::Natural, Some(face)) if memory[0] == 0.0 && count == 1.0 => memory[0] = face,
                (Figure::Natural, Some(_)) => memory[0] = AMBIGUOUS,
                _ => {}
            }
        }
    }

    /// Takes in that `size` dice show `face`. Faces come from the highest down.
    pub fn add_set(&self, memory: &mut [f64], face: f64, size: f64, hands: &mut Hands) {
        for (Reading { figure, argument }, own) in &self.readings {
            match (figure, &mut memory[own.clone()]) {
                (Figure::Sets, [sets]) if size >= *argument => *sets += 1.0,
                (Figure::Tallest, [tallest]) if size >= *argument => *tallest = tallest.max(face),
                (Figure::Width, [width]) => *width = width.max(size),
                (Figure::Height, [width, height]) if size > *width => (*width, *height) = (size, face),
                (Figure::Straight, [longest, length, last]) => {
                    *length = if *last == face + 1.0 { *length + 1.0 } else { 1.0 };
                    (*longest, *last) = (longest.max(*length), face);
                }
                (Figure::Hand, [hand]) => *hand = hands.with_set(*hand, face, size),
                _ => {}
            }
        }
    }

    /// The figures, once every die is in. A die that the roll lacks reads as 0.
    pub fn finish(&self, memory: &[f64]) -> Result<Memory> {
        let figure = |(reading, own): &(Reading, std::ops::Range<usize>)| {
            let (Some(&first), Some(&last)) = (memory[own.clone()].first(), memory[own.clone()].last()) else {
                return Ok(0.0);
            };
            match reading.figure {
                Figure::Natural if first <= 0.0 => Err(no_natural()),
                Figure::Degree if first <= 0.0 => Err(no_degree()),
                Figure::Degree => Ok(first - 1.0),
                Figure::Highest | Figure::Lowest | Figure::Tallest if last.is_nan() => Ok(0.0),
                Figure::Straight => Ok(first),
                _ => Ok(last),
            }
        };
        self.readings.iter().map(figure).collect()
    }

    /// The figures of a roll that was made.
    pub fn read(&self, result: &RollResult<'_>, hands: &mut Hands) -> Result<Memory> {
        let (mut memory, mut values) = (self.start(), Vec::new());
        let dice = result.rolls.iter().zip(named_dice(result, self.dice));
        for (die, named) in dice.filter(|(die, _)| die.in_play()) {
            let (value, natural) = (die.result.get(), die.can_be_natural().then(|| die.face()));
            let symbols = named.map_or(&[][..], |named| named.symbols(value));
            self.add_dice(&mut memory, &Die { value, worth: 0.0, natural, symbols }, 1.0);
            values.push(value);
        }
        values.sort_by(|one, other| other.total_cmp(one));
        for set in values.chunk_by(|one, other| one == other) {
            self.add_set(&mut memory, set[0], set.len() as f64, hands);
        }
        self.note(&mut memory, Figure::Total, result.total);
        self.note(&mut memory, Figure::Degree, result.degree.map_or(0.0, |degree| f64::from(degree + 1)));
        self.finish(&memory)
    }

    /// The figures of a hand that was put by.
    pub fn read_hand(&self, sets: &[(f64, f64)], hands: &mut Hands) -> Result<Memory> {
        let mut memory = self.start();
        for &(value, size) in sets {
            self.add_dice(&mut memory, &Die { value, ..Die::default() }, size);
            self.add_set(&mut memory, value, size, hands);
        }
        self.finish(&memory)
    }
}

/// Puts `count` copies of a value into a sorted list, behind those that `lead`. What no longer fits falls off its end.
fn insert(list: &mut [f64], value: f64, count: f64, leads: impl Fn(f64) -> bool) {
    let place = list.partition_point(|&held| leads(held));
    let behind = &mut list[place..];
    let count = behind.len().min(count as usize);
    behind.rotate_right(count);
    behind[..count].fill(value);
}

/// How many dice from an end must be remembered. A position that no die has needs none.
fn position(argument: f64) -> Result<usize> {
    if argument <= MAX_POSITION as f64 {
        return Ok(if argument.fract() == 0.0 { argument as usize } else { 0 });
    }
    let error = Diagnostic::error(INVALID_RULE, format!("`highest` and `lowest` can't read die number {argument}"));
    Err(error.hint(format!("They count from 1 to {MAX_POSITION}.")).param("position", argument))
}

fn no_natural() -> Box<Diagnostic> {
    Diagnostic::error(NO_SUCH_FIGURE, "it has no natural, as it does not keep exactly one d20")
        .hint("`sum` reads the dice of any roll without its bonus.")
}

fn no_degree() -> Box<Diagnostic> {
    Diagnostic::error(NO_SUCH_FIGURE, "it has no degree, as it has no `vs`").hint(r#"Roll it as "1d20 + 5 vs 15"."#)
}
