//! Stages whose fields depend on each other through other rows, so that the order must be found cell by cell.
//!
//! A cell that reads one that is still waiting is put aside until that one is settled. The walk keeps its own stack,
//! so a chain of rows can have any length. If it comes round to a cell that it has put aside, the rows are in a loop.
//! The whole stage is then worked out again in the order of the rows' ids, and the read that closes a loop gets a
//! blank. So the result never depends on the edits that led to it.

use rustc_hash::FxHashSet;

use super::Sheet;
use super::store::{CellId, Progress};
use crate::sheet::Ruleset;

/// A cell that has been put aside.
struct Frame {
    cell: CellId,
    /// What must be settled first, the next one last.
    wanted: Vec<CellId>,
    /// Whether `wanted` is only what it read last time, to see whether any of that changes.
    is_checking: bool,
    cuts: FxHashSet<CellId>,
}

impl Sheet {
    pub(super) fn settle_recursive(&mut self, ruleset: &Ruleset, stage: usize) {
        self.find_link_loops();
        let mut cells: Vec<CellId> = std::iter::from_fn(|| self.agenda.take(stage)).collect();
        if cells.is_empty() {
            return;
        }
        if !self.looped_stages.contains(&stage) {
            self.add_dependents(&mut cells, stage);
            cells.sort_by_cached_key(|&cell| self.store.field(cell).rank);
            if cells.iter().any(|&cell| self.settle_cell(ruleset, cell, false)) {
                self.looped_stages.insert(stage);
            }
        }
        if self.looped_stages.remove(&stage) {
            for cell in self.reset_stage(ruleset, stage, &cells) {
                if self.settle_cell(ruleset, cell, true) {
                    self.looped_stages.insert(stage);
                }
            }
        }
        // The cells that fell due on the way have all been settled.
        while self.agenda.take(stage).is_some() {}
    }

    /// Marks the cells as waiting, and adds all in their stage that may change with them.
    fn add_dependents(&mut self, cells: &mut Vec<CellId>, stage: usize) {
        cells.iter().for_each(|&cell| self.store.cells[cell].progress = Progress::Waiting);
        let mut next = 0;
        while let Some(&cell) = cells.get(next) {
            next += 1;
            for reader in self.graph.readers(cell) {
                if self.store.field(reader).stage == stage && self.store.cells[reader].progress == Progress::Settled {
                    self.store.cells[reader].progress = Progress::Waiting;
                    cells.push(reader);
                }
            }
        }
    }

    /// Makes every cell of a stage due, and lists them in an order that follows from the character alone.
    fn reset_stage(&mut self, ruleset: &Ruleset, stage: usize, marked: &[CellId]) -> Vec<CellId> {
        let mut cells = Vec::new();
        for &field in &ruleset.stages[stage].fields {
            self.scratch.budget.spend(self.store.rows.len());
            if !self.scratch.budget.is_spent() {
                let rows = self.store.rows_of(ruleset.fields[field].section);
                cells.extend(rows.into_iter().map(|row| self.store.cell_of(row, field)));
            }
        }
        cells.extend(marked.iter().filter(|&&cell| !self.store.rows[self.store.cells[cell].row].is_present));
        for &cell in &cells {
            (self.store.cells[cell].progress, self.store.cells[cell].is_due) = (Progress::Waiting, true);
        }
        self.scratch.budget.spend(8 * cells.len());
        cells.sort_by_key(|&cell| (&self.store.rows[self.store.cells[cell].row].id, self.store.field(cell).rank));
        cells
    }

    /// Settles a cell and all that it needs, and tells whether it met a loop. Unless it `may_cut` one, it stops there.
    fn settle_cell(&mut self, ruleset: &Ruleset, start: CellId, may_cut: bool) -> bool {
        if self.store.cells[start].progress == Progress::Settled {
            return false;
        }
        let mut met_loop = false;
        let mut stack = smallvec::SmallVec::<[Frame; 4]>::new();
        stack.push(self.put_aside(start));
        while let Some(frame) = stack.last_mut().filter(|_| !self.scratch.budget.is_spent()) {
            self.scratch.budget.spend(2);
            let is_due = self.store.cells[frame.cell].is_due;
            if is_due && std::mem::take(&mut frame.is_checking) {
                frame.wanted.clear();
            }
            match frame.wanted.pop().map(|next| (next, self.store.cells[next].progress)) {
                Some((_, Progress::Settled)) => {}
                Some((next, Progress::Waiting)) => stack.push(self.put_aside(next)),
                Some((_, Progress::PutAside)) if !may_cut => return true,
                Some((next, Progress::PutAside)) => {
                    met_loop = true;
                    let kept = self.cut_loop(&mut stack, next);
                    stack.drain(kept..).for_each(|frame| self.store.cells[frame.cell].progress = Progress::Waiting);
                }
                None if !is_due || self.attempt(ruleset, frame) => {
                    self.store.cells[frame.cell].progress = Progress::Settled;
                    stack.pop();
                }
                None => {}
            }
        }
        met_loop
    }

    fn put_aside(&mut self, cell: CellId) -> Frame {
        self.store.cells[cell].progress = Progress::PutAside;
        let is_checking = !self.store.cells[cell].is_due;
        let mut wanted: Vec<CellId> = if is_checking { self.graph.sources(cell).collect() } else { Vec::new() };
        wanted.reverse();
        Frame { cell, wanted, is_checking, cuts: FxHashSet::default() }
    }

    /// Works a cell out, or else notes what it waits for.
    fn attempt(&mut self, ruleset: &Ruleset, frame: &mut Frame) -> bool {
        std::mem::swap(&mut self.scratch.cuts, &mut frame.cuts);
        self.recompute(ruleset, frame.cell);
        std::mem::swap(&mut self.scratch.cuts, &mut frame.cuts);
        frame.wanted.extend(self.scratch.wanted.drain(..).rev());
        frame.wanted.is_empty()
    }

    /// Cuts the loop that leads from `first` up the stack and back, at its last step from one row to another, so that
    /// each row stays true to its own formulas. Gives how much of the stack still stands.
    fn cut_loop(&mut self, stack: &mut [Frame], first: CellId) -> usize {
        let row = |cell: CellId| self.store.cells[cell].row;
        let (mut reader, mut read) = (stack.len() - 1, first);
        while row(stack[reader].cell) == row(read) {
            self.scratch.budget.spend(1);
            if stack[reader].cell == first {
                (reader, read) = (stack.len() - 1, first);
                break;
            }
            (reader, read) = (reader - 1, stack[reader].cell);
        }
        stack[reader].cuts.insert(read);
        reader + 1
    }
}
