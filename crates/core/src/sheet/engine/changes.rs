//! What a call changed.

use super::Sheet;
use super::store::{CellId, Store};
use crate::sheet::Value;

/// The attributes whose value a call changed, entered ones included.
///
/// Those of a removed row are not among them, since writing to one would bring the row back.
pub struct Changes<'a> {
    store: &'a Store,
    /// Each with whether it is new.
    changed: Vec<(CellId, bool)>,
    removed: Vec<CellId>,
}

/// One attribute with a new value.
pub struct Change<'a> {
    store: &'a Store,
    /// A small number that stands for the attribute until it is removed, so a host can keep names on its side.
    pub id: usize,
    /// Whether nothing was stored under this name before.
    pub is_new: bool,
    /// What it now holds.
    pub value: &'a Value,
}

impl Change<'_> {
    /// The attribute's name, spelled as the sheet stores it.
    pub fn name(&self) -> String {
        self.store.name(self.id)
    }

    /// Appends [`Change::name`] to a text.
    pub fn write_name(&self, text: &mut String) {
        text.push_str(&self.name());
    }
}

impl Changes<'_> {
    /// The changes, each after those that caused it.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Change<'_>> {
        let store = self.store;
        self.changed.iter().map(move |&(id, is_new)| Change { store, id, is_new, value: &store.cells[id].value })
    }

    /// The [`Change::id`] of each attribute that the call deleted.
    pub fn removed_ids(&self) -> &[usize] {
        &self.removed
    }
}

impl Sheet {
    /// Ends a call. An attribute that came back to what it held is left just as it was.
    pub(super) fn commit(&mut self) -> Changes<'_> {
        let (mut changed, mut removed) = (Vec::with_capacity(self.journal.len()), Vec::new());
        for (id, before) in self.journal.drain(..) {
            let cell = &mut self.store.cells[id];
            cell.is_journaled = false;
            match before {
                Some(_) if !cell.is_stored => removed.push(id),
                Some(before) if before == cell.value => cell.value = before,
                _ if cell.is_stored => changed.push((id, before.is_none())),
                _ => {}
            }
        }
        Changes { store: &self.store, changed, removed }
    }
}
