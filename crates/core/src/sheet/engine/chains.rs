//! Rows that are linked to other rows of their kind, and which of them are in a loop.
//!
//! A row has at most one parent, so a walk up its chain either ends or comes round. No walk recurses.

use super::Sheet;
use super::store::{Progress, RowId};
use crate::sheet::ruleset::LinkPart;

impl Sheet {
    pub(super) fn relink(&mut self, row: RowId, parent: Option<RowId>) {
        if std::mem::replace(&mut self.store.rows[row].chain.parent, parent) != parent {
            self.relinked.push(row);
        }
    }

    /// Looks again at the rows that have a new parent, and at all that are based on them.
    pub(super) fn find_link_loops(&mut self) {
        let mut waiting = Vec::new();
        while let Some(row) = self.relinked.pop() {
            if std::mem::replace(&mut self.store.rows[row].chain.progress, Progress::Waiting) == Progress::Settled {
                waiting.push(row);
                let linkers =
                    self.graph.readers(self.store.rows[row].first_cell).map(|cell| self.store.cells[cell].row);
                self.relinked.extend(linkers.filter(|&linker| self.store.rows[linker].chain.parent == Some(row)));
            }
        }
        let mut path = Vec::new();
        for row in waiting {
            self.walk_chain(row, &mut path);
        }
    }

    /// Walks up from `start` to a row that is settled, and settles the rows on the way back down.
    fn walk_chain(&mut self, start: RowId, path: &mut Vec<RowId>) {
        let mut next = Some(start);
        while let Some(row) = next.filter(|&row| self.store.rows[row].chain.progress == Progress::Waiting) {
            self.store.rows[row].chain.progress = Progress::PutAside;
            path.push(row);
            next = self.store.rows[row].chain.parent;
        }
        let mut loop_entry = next.filter(|&row| self.store.rows[row].chain.progress == Progress::PutAside);
        while let Some(row) = path.pop() {
            let is_in_loop = loop_entry.is_some();
            loop_entry = loop_entry.filter(|&entry| entry != row);
            self.store.rows[row].chain.progress = Progress::Settled;
            let was_in_loop = std::mem::replace(&mut self.store.rows[row].chain.is_in_loop, is_in_loop);
            let link = self.ruleset.sections[self.store.rows[row].section].chained_link;
            if let Some(link) = link.filter(|_| was_in_loop != is_in_loop && self.store.rows[row].is_present) {
                let state = self.store.cell_of(row, self.ruleset.links[link].field(LinkPart::State));
                self.agenda.add(&mut self.store, state);
            }
        }
    }
}
