//! Rows that are based on other rows: how far down its chain each is, and which are in a loop.
//!
//! A row has at most one parent, so a walk up its chain either ends or comes round. No walk recurses.

use super::Sheet;
use super::store::RowId;
use crate::sheet::ruleset::LinkPart;

#[derive(Default)]
pub struct Standing {
    parent: Option<RowId>,
    /// How many links lead up to the start of the chain, or to a loop.
    depth: usize,
    progress: Progress,
    pub is_in_loop: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Progress {
    #[default]
    Ranked,
    Unranked,
    OnPath,
}

impl Standing {
    pub fn depth(&self) -> usize {
        self.depth
    }
}

impl Sheet {
    pub(super) fn relink(&mut self, row: RowId, parent: Option<RowId>) {
        if std::mem::replace(&mut self.store.rows[row].chain.parent, parent) != parent {
            self.relinked.push(row);
        }
    }

    /// Ranks the rows that have a new parent, and all that are based on them.
    pub(super) fn rank_relinked_rows(&mut self) {
        let mut unranked = Vec::new();
        while let Some(row) = self.relinked.pop() {
            if std::mem::replace(&mut self.store.rows[row].chain.progress, Progress::Unranked) == Progress::Ranked {
                unranked.push(row);
                let linkers =
                    self.graph.readers(self.store.rows[row].first_cell).map(|cell| self.store.cells[cell].row);
                self.relinked.extend(linkers.filter(|&linker| self.store.rows[linker].chain.parent == Some(row)));
            }
        }
        let mut path = Vec::new();
        for row in unranked {
            self.rank_chain(row, &mut path);
        }
    }

    /// Walks up from `start` to a row that is ranked, and ranks the rows on the way back down.
    fn rank_chain(&mut self, start: RowId, path: &mut Vec<RowId>) {
        let mut next = Some(start);
        while let Some(row) = next.filter(|&row| self.store.rows[row].chain.progress == Progress::Unranked) {
            self.store.rows[row].chain.progress = Progress::OnPath;
            path.push(row);
            next = self.store.rows[row].chain.parent;
        }
        let mut loop_entry = next.filter(|&row| self.store.rows[row].chain.progress == Progress::OnPath);
        while let Some(row) = path.pop() {
            let is_in_loop = loop_entry.is_some();
            loop_entry = loop_entry.filter(|&entry| entry != row);
            let parent = self.store.rows[row].chain.parent;
            let depth = parent.filter(|_| !is_in_loop).map_or(0, |parent| self.store.rows[parent].chain.depth + 1);
            let standing = Standing { parent, depth, progress: Progress::Ranked, is_in_loop };
            let was_in_loop = std::mem::replace(&mut self.store.rows[row].chain, standing).is_in_loop;
            let link = self.ruleset.sections[self.store.rows[row].section].chained_link;
            if let Some(link) = link.filter(|_| was_in_loop != is_in_loop && self.store.rows[row].is_present) {
                let state = self.store.cell_of(row, self.ruleset.links[link].field(LinkPart::State));
                self.agenda.add(&mut self.store, state);
            }
        }
    }
}
