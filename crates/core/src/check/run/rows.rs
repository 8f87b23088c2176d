//! The ways that the rolls so far can have gone. A row is one way, and each operation fills a column.

use std::hash::{Hash, Hasher};

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::tally::{Columns, hash_of};
use crate::Result;
use crate::check::figure::Memory;
use crate::check::program::Id;
use crate::odds::budget::{Budget, Price};
use crate::odds::outcome::floored;

/// One row of some columns, as a key.
struct RowOf<'c>(&'c [&'c [f64]], usize);

impl PartialEq for RowOf<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().all(|column| column[self.1].to_bits() == column[other.1].to_bits())
    }
}

impl Eq for RowOf<'_> {}

impl Hash for RowOf<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|column| hasher.write_u64(hash_of(column[self.1])));
    }
}

/// Which rows are alike in some columns.
pub struct Classes {
    /// The first row of each class.
    pub firsts: Vec<usize>,
    /// The class of each row, or of all if the columns don't vary.
    pub by_row: Vec<usize>,
}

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

    pub fn classes(&self, ids: &[Id], budget: &mut Budget) -> Result<Classes> {
        let columns = ids.iter().map(|&id| self.column(id)).filter(|column| column.len() > 1).collect_vec();
        let height = self.height(ids);
        budget.afford(height.saturating_mul(columns.len() + 3), Price::Pair);
        budget.check_up()?;
        let mut distinct = IndexSet::<_, FxBuildHasher>::default();
        let by_row = (0..height).map(|row| distinct.insert_full(RowOf(&columns, row)).0).collect();
        Ok(Classes { firsts: distinct.iter().map(|row| row.1).collect(), by_row })
    }

    /// Makes equal rows one.
    pub fn merge(&mut self, budget: &mut Budget) -> Result<()> {
        if self.len() == 1 {
            return Ok(());
        }
        let Classes { firsts, by_row } = self.classes(&self.varying, budget)?;
        let mut chances = vec![0.0; firsts.len()];
        by_row.iter().cycle().zip(&self.chances).for_each(|(&class, chance)| chances[class] += chance);
        self.chances = chances;
        for id in std::mem::take(&mut self.varying) {
            self.set(id, firsts.iter().map(|&row| self.columns[id][row]).collect());
        }
        Ok(())
    }

    /// Puts a row for each of its `outcomes` in the place of each row. Their columns become those of `ids`.
    pub fn branch(&mut self, outcomes: &[&Columns], ids: impl Iterator<Item = Id>) {
        let height = outcomes.iter().map(|own| own.chances.len()).sum();
        let filled = |fill: &dyn Fn(&mut Vec<f64>, usize, &Columns)| {
            let mut column = Vec::with_capacity(height);
            outcomes.iter().enumerate().for_each(|(row, own)| fill(&mut column, row, own));
            column
        };
        for &id in &self.varying {
            let before = &self.columns[id];
            self.columns[id] = filled(&|column, row, own| column.resize(column.len() + own.chances.len(), before[row]));
        }
        let before = &self.chances;
        self.chances =
            filled(&|column, row, own| column.extend(own.chances.iter().map(|it| floored(it * before[row]))));
        for (index, id) in ids.enumerate() {
            self.set(id, filled(&|column, _, own| column.extend_from_slice(&own.cells[index])));
        }
    }
}
