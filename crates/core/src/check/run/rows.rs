//! The ways that the rolls so far can have gone. A row is one way, and each operation fills a column.

use super::tally::Tally;
use crate::check::figure::Memory;
use crate::check::program::Id;
use crate::odds::budget::Budget;

pub struct Rows {
    /// By operation. A column that is the same in every row has one cell, and one that is not in use has none.
    columns: Vec<Vec<f64>>,
    /// The columns that have a cell for each row.
    varying: Vec<Id>,
    pub chances: Vec<f64>,
}

impl Rows {
    /// The one way that things are before any roll.
    pub fn new(operations: usize) -> Self {
        Rows { columns: vec![Vec::new(); operations], varying: Vec::new(), chances: vec![1.0] }
    }

    pub fn len(&self) -> usize {
        self.chances.len()
    }

    /// How many columns have a cell for each row.
    pub fn width(&self) -> usize {
        self.varying.len()
    }

    pub fn column(&self, id: Id) -> &[f64] {
        &self.columns[id]
    }

    pub fn cell(&self, id: Id, row: usize) -> f64 {
        let column = &self.columns[id];
        column[row.min(column.len() - 1)]
    }

    pub fn cells(&self, ids: &[Id], row: usize) -> Memory {
        ids.iter().map(|&id| self.cell(id, row)).collect()
    }

    /// How many cells a column needs that follows from these.
    pub fn height(&self, ids: &[Id]) -> usize {
        ids.iter().map(|&id| self.columns[id].len()).max().unwrap_or(1)
    }

    pub fn set(&mut self, id: Id, column: Vec<f64>) {
        if column.len() > 1 {
            self.varying.push(id);
        }
        self.columns[id] = column;
    }

    pub fn forget(&mut self, id: Id) {
        if std::mem::take(&mut self.columns[id]).len() > 1 {
            self.varying.retain(|&other| other != id);
        }
    }

    /// Makes equal rows one.
    pub fn merge(&mut self, budget: &mut Budget) {
        if self.len() == 1 {
            return;
        }
        let mut tally = Tally::default();
        for (row, &chance) in self.chances.iter().enumerate() {
            tally.add(self.cells(&self.varying, row), chance, budget);
        }
        self.chances = tally.iter().map(|(_, chance)| chance).collect();
        for (index, id) in std::mem::take(&mut self.varying).into_iter().enumerate() {
            self.set(id, tally.iter().map(|(row, _)| row[index]).collect());
        }
    }

    /// Puts so many copies in the place of each row. Their chances are for the caller to set.
    pub fn repeat(&mut self, copies: &[usize]) {
        for &id in &self.varying {
            let mut repeated = Vec::with_capacity(copies.iter().sum());
            for (&cell, &copies) in self.columns[id].iter().zip(copies) {
                repeated.extend(std::iter::repeat_n(cell, copies));
            }
            self.columns[id] = repeated;
        }
    }
}
