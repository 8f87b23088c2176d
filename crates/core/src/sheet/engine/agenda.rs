//! The cells that are out of date, in the order to work them out.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::store::{CellId, Store};

pub struct Agenda {
    /// For each stage, its cells that are due.
    due: Vec<Vec<CellId>>,
    /// The stages that have any.
    stages: BinaryHeap<Reverse<usize>>,
}

impl Agenda {
    pub fn new(stages: usize) -> Self {
        Agenda { due: vec![Vec::new(); stages], stages: BinaryHeap::new() }
    }

    /// Puts a cell on the agenda, unless it is there already.
    pub fn add(&mut self, store: &mut Store, cell: CellId) {
        if std::mem::replace(&mut store.cells[cell].is_due, true) {
            return;
        }
        let stage = store.field(cell).stage;
        if self.due[stage].is_empty() {
            self.stages.push(Reverse(stage));
        }
        self.due[stage].push(cell);
    }

    /// The earliest stage that may have cells due. Once asked for, it must be emptied.
    pub fn next_stage(&mut self) -> Option<usize> {
        self.stages.pop().map(|Reverse(stage)| stage)
    }

    pub fn take(&mut self, stage: usize) -> Option<CellId> {
        self.due[stage].pop()
    }
}
