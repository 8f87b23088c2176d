//! Chances by rows of numbers, where equal rows are one.

use std::hash::{Hash, Hasher};

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::check::figure::Memory;
use crate::odds::budget::{Budget, Price};
use crate::odds::outcome::floored;

/// A row as a key. Rows are equal if their bits are.
#[derive(Clone)]
pub struct Row(pub Memory);

impl Row {
    fn bits(&self) -> impl Iterator<Item = u64> {
        self.0.iter().map(|number| number.to_bits())
    }
}

impl PartialEq for Row {
    fn eq(&self, other: &Row) -> bool {
        self.bits().eq(other.bits())
    }
}

impl Eq for Row {}

impl Hash for Row {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|&number| hasher.write_u64(hash_of(number)));
    }
}

/// Small whole numbers differ only in their top bits, which a multiplying hash would lose.
pub fn hash_of(number: f64) -> u64 {
    number.to_bits().rotate_left(24)
}

/// A tally by columns.
pub struct Columns {
    pub cells: Vec<Vec<f64>>,
    pub chances: Vec<f64>,
}

#[derive(Default)]
pub struct Tally(IndexMap<Row, f64, FxBuildHasher>);

impl Tally {
    pub fn certain(row: Memory) -> Self {
        Tally(IndexMap::from_iter([(Row(row), 1.0)]))
    }

    pub fn with_capacity(rows: usize) -> Self {
        Tally(IndexMap::with_capacity_and_hasher(rows, FxBuildHasher))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn add(&mut self, row: Memory, chance: f64, budget: &mut Budget) {
        let (width, before) = (row.len(), self.len());
        if budget.afford(width + 2, Price::Pair) {
            *self.0.entry(Row(row)).or_default() += floored(chance);
            // A new row also takes memory.
            budget.afford((self.len() - before) * (width + 6), Price::Pair);
        }
    }

    pub fn columns(&self) -> Columns {
        let width = self.0.first().map_or(0, |(row, _)| row.0.len());
        let cells = (0..width).map(|column| self.0.keys().map(|row| row.0[column]).collect()).collect();
        Columns { cells, chances: self.0.values().copied().collect() }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Memory, f64)> {
        self.0.iter().map(|(row, &chance)| (&row.0, chance))
    }
}
