//! The rows of each index, filed by their keys.
//!
//! Each key has a signal: a cell with no value, which a search reads so that it hears of rows that come and go. A key
//! that was looked for and has no rows has one too.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::budget::ENTRY_BYTES;
use super::store::{CellId, RowId};
use crate::formula::{Value, tidy};

/// An index's number and the values of its keys, in a form that is the same wherever `==` holds.
pub type Key = Arc<[u8]>;

pub fn write_key(key: &mut Vec<u8>, index: usize, values: &[Value]) {
    key.clear();
    key.extend(index.to_le_bytes());
    for value in values {
        if let Some(number) = value.numeral() {
            key.push(0);
            key.extend(tidy(number).to_le_bytes());
        } else {
            let text = value.text();
            key.push(1);
            key.extend(text.len().to_le_bytes());
            key.extend(text.as_bytes());
        }
    }
}

pub struct File {
    pub signal: CellId,
    /// Each with its part, which is blank if the index has none.
    rows: BTreeSet<(Arc<str>, RowId)>,
}

impl File {
    pub fn rows(&self) -> impl Iterator<Item = RowId> {
        self.rows.iter().map(|&(_, row)| row)
    }

    /// Adds the rows whose part occurs in a text, some perhaps twice, and gives the steps that it took.
    pub fn add_rows_within(&self, whole: &str, found: &mut Vec<RowId>, mut steps_left: usize) -> usize {
        let allowed = steps_left;
        found.extend(self.rows.iter().take_while(|(part, _)| part.is_empty()).map(|&(_, row)| row));
        if self.rows.last().is_none_or(|(part, _)| part.is_empty()) {
            return 0;
        }
        for (start, _) in whole.char_indices() {
            // The last part that sorts no later than `rest` is its longest prefix, or else shows where to cut it.
            let mut rest = &whole[start..];
            while !rest.is_empty() && steps_left > 0 {
                let before = found.len();
                let mut earlier = self.rows.range(..=(Arc::from(rest), RowId::MAX)).rev().peekable();
                let Some((part, _)) = earlier.peek().copied() else { break };
                let shared: usize =
                    part.chars().zip(rest.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum();
                let kept = match part.char_indices().last() {
                    Some((last, _)) if shared == part.len() => {
                        found.extend(earlier.take_while(|(other, _)| other == part).map(|&(_, row)| row));
                        last
                    }
                    _ => shared,
                };
                steps_left = steps_left.saturating_sub(8 + rest.len() / 4 + found.len() - before);
                rest = &rest[..kept];
            }
        }
        allowed - steps_left
    }
}

#[derive(Default)]
pub struct Files {
    files: FxHashMap<Key, File>,
    /// Where each row is filed, by the cell that files it.
    entries: FxHashMap<CellId, (Key, Arc<str>)>,
    /// For each index, how many rows it has, and the signal that searches read while it has none.
    indexes: Vec<(usize, CellId)>,
    key_bytes: u64,
    /// How many files were left by the last sweep.
    swept: usize,
}

impl Files {
    pub fn new(signals: impl Iterator<Item = CellId>) -> Self {
        Files { indexes: signals.map(|signal| (0, signal)).collect(), ..Files::default() }
    }

    /// The signal of an index that has no rows at all.
    pub fn signal_while_empty(&self, index: usize) -> Option<CellId> {
        let (rows, signal) = self.indexes[index];
        (rows == 0).then_some(signal)
    }

    pub fn get(&self, key: &[u8]) -> Option<&File> {
        self.files.get(key)
    }

    pub fn open(&mut self, key: Key, new_signal: impl FnOnce() -> CellId) -> &mut File {
        self.files.entry(key).or_insert_with_key(|key| {
            self.key_bytes += key.len() as u64;
            File { signal: new_signal(), rows: BTreeSet::new() }
        })
    }

    pub fn is_filed(&self, cell: CellId, key: &[u8], part: &str) -> bool {
        self.entries.get(&cell).is_some_and(|entry| (&*entry.0, &*entry.1) == (key, part))
    }

    /// Files a row, and gives the signal of its file.
    pub fn insert(
        &mut self,
        index: usize,
        (cell, row): (CellId, RowId),
        entry: (Key, Arc<str>),
        new_signal: impl FnOnce() -> CellId,
    ) -> CellId {
        self.indexes[index].0 += 1;
        self.entries.insert(cell, entry.clone());
        let file = self.open(entry.0, new_signal);
        file.rows.insert((entry.1, row));
        file.signal
    }

    /// Takes a row out, and gives the signal of the file that it was in.
    pub fn remove(&mut self, index: usize, (cell, row): (CellId, RowId)) -> Option<CellId> {
        let (key, part) = self.entries.remove(&cell)?;
        self.indexes[index].0 -= 1;
        let file = self.files.get_mut(&key)?;
        file.rows.remove(&(part, row));
        Some(file.signal)
    }

    /// Once the files have doubled, drops those that are empty and that `release` finds unread.
    pub fn sweep(&mut self, mut release: impl FnMut(CellId) -> bool) {
        if self.files.len() > 2 * self.swept {
            self.files.retain(|_, file| !(file.rows.is_empty() && release(file.signal)));
            self.key_bytes = self.files.keys().map(|key| key.len() as u64).sum();
            self.swept = self.files.len();
        }
    }

    pub fn bytes(&self) -> u64 {
        self.key_bytes + ENTRY_BYTES / 2 * (self.files.len() + self.entries.len()) as u64
    }
}
