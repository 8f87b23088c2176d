//! The cells and rows of a sheet, and their names.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::budget::{CELL_BYTES, ENTRY_BYTES};
use crate::sheet::name::{RowName, fold};
use crate::sheet::ruleset::{CHARACTER, Field, FieldId, SIGNAL_FIELD, SectionId, UNDECLARED, UNDECLARED_FIELD};
use crate::sheet::{Ruleset, Value};

pub type CellId = usize;
pub type RowId = usize;

/// The character's own attributes. Its cells come first, so their ids are their slots.
pub const CHARACTER_ROW: RowId = 0;

/// Where a cell or a row stands in a walk that finds its own order.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Progress {
    #[default]
    Settled,
    Waiting,
    /// The walk has come to it, and has gone on to something that it needs.
    PutAside,
}

/// A row's link to another of its kind.
#[derive(Default)]
pub struct Chain {
    pub parent: Option<RowId>,
    pub progress: Progress,
    pub is_in_loop: bool,
}

pub struct Cell {
    /// What formulas read: what is stored, or else the default.
    pub value: Value,
    pub field: FieldId,
    pub row: RowId,
    pub is_stored: bool,
    pub is_due: bool,
    pub progress: Progress,
    pub is_journaled: bool,
}

/// A row that is absent, because it was removed or never came, is kept for as long as a link points at it.
pub struct Row {
    /// `repeating_<section>_<id>`, as it was first spelled.
    pub name: String,
    /// Its id, in lower case.
    pub id: Arc<str>,
    pub section: SectionId,
    /// It has a cell for each slot of its section. The first is read by every link to the row.
    pub first_cell: CellId,
    pub is_present: bool,
    pub undeclared: Vec<CellId>,
    pub chain: Chain,
}

pub struct Store {
    ruleset: Arc<Ruleset>,
    pub cells: Vec<Cell>,
    pub rows: Vec<Row>,
    /// By folded name.
    row_ids: FxHashMap<String, RowId>,
    /// By folded name.
    undeclared_ids: FxHashMap<String, CellId>,
    /// The names that are not just the row's and the field's.
    spellings: FxHashMap<CellId, String>,
    /// For each section, rows to use again.
    spare_rows: Vec<Vec<RowId>>,
    spare_cells: Vec<CellId>,
    /// The length of all the rows' names.
    name_bytes: u64,
}

impl Store {
    pub fn new(ruleset: Arc<Ruleset>) -> Self {
        let mut store = Store {
            cells: Vec::new(),
            rows: Vec::new(),
            row_ids: FxHashMap::default(),
            undeclared_ids: FxHashMap::default(),
            spellings: FxHashMap::default(),
            spare_rows: vec![Vec::new(); ruleset.sections.len()],
            spare_cells: Vec::new(),
            name_bytes: 0,
            ruleset,
        };
        store.add_row(CHARACTER);
        store.rows[CHARACTER_ROW].is_present = true;
        store
    }

    pub fn field(&self, cell: CellId) -> &Field {
        &self.ruleset.fields[self.cells[cell].field]
    }

    pub fn cell_of(&self, row: RowId, field: FieldId) -> CellId {
        self.rows[row].first_cell + self.ruleset.fields[field].slot
    }

    pub fn cells_of(&self, row: RowId) -> std::ops::Range<CellId> {
        let Row { first_cell, section, .. } = self.rows[row];
        first_cell..first_cell + self.ruleset.sections[section].fields.len()
    }

    /// With the attributes that the ruleset does not declare.
    pub fn all_cells_of(&self, row: RowId) -> impl Iterator<Item = CellId> + use<> {
        self.cells_of(row).chain(self.rows[row].undeclared.clone())
    }

    pub fn rows_of(&self, section: SectionId) -> Vec<RowId> {
        (0..self.rows.len()).filter(|&row| self.rows[row].section == section && self.rows[row].is_present).collect()
    }

    pub fn name(&self, cell: CellId) -> String {
        match (self.spellings.get(&cell), self.cells[cell].row) {
            (Some(spelling), _) => spelling.to_string(),
            (None, CHARACTER_ROW) => self.field(cell).name.to_string(),
            (None, row) => [&self.rows[row].name, "_", &self.field(cell).name].concat(),
        }
    }

    pub fn find_row(&self, folded: &str) -> Option<RowId> {
        self.row_ids.get(folded).copied().filter(|&row| self.rows[row].is_present)
    }

    pub fn find(&self, name: &str) -> Option<CellId> {
        let folded = fold(name);
        match RowName::of_attribute(&folded) {
            Some((parts, field)) => self.find_in(self.find_row(parts.row)?, field, &folded),
            None => self.find_in(CHARACTER_ROW, &folded, &folded),
        }
    }

    fn find_in(&self, row: RowId, field: &str, folded: &str) -> Option<CellId> {
        let Row { first_cell, section, .. } = self.rows[row];
        let declared = self.ruleset.attribute_slot(section, field).map(|slot| first_cell + slot);
        declared.or_else(|| self.undeclared_ids.get(folded).copied())
    }

    /// Roughly what it takes, without the texts in its cells.
    pub fn bytes(&self) -> u64 {
        CELL_BYTES * self.cells.len() as u64 + ENTRY_BYTES / 2 * self.rows.len() as u64 + 3 * self.name_bytes
    }

    /// Stores an attribute of a sheet that has not been opened.
    pub fn load(&mut self, name: &str, value: Value) -> CellId {
        let (id, _) = self.make_cell(name);
        (self.cells[id].value, self.cells[id].is_stored) = (value, true);
        id
    }

    /// The cell for an attribute that is about to be stored, and whether that brings its row into being.
    pub fn make_cell(&mut self, name: &str) -> (CellId, bool) {
        let folded = fold(name);
        let spelled = RowName::of_attribute(name);
        let (row, field) = match RowName::of_attribute(&folded) {
            Some((parts, field)) => (self.reserve_row(parts.row, parts.section), field),
            None => (CHARACTER_ROW, &*folded),
        };
        let is_new_row = !std::mem::replace(&mut self.rows[row].is_present, true);
        if let (true, Some((parts, _))) = (is_new_row, &spelled) {
            parts.row.clone_into(&mut self.rows[row].name);
        }
        let cell = self.find_in(row, field, &folded).unwrap_or_else(|| self.add_undeclared(row, &folded));
        let (row_name, field_name) = spelled.map_or(("", name), |(parts, field)| (parts.row, field));
        let is_regular = row_name == self.rows[row].name && field_name == self.field(cell).name;
        if !self.cells[cell].is_stored && !is_regular {
            self.spellings.insert(cell, name.to_owned());
        }
        (cell, is_new_row)
    }

    /// The row of a folded name. If there is none, an absent one is made.
    pub fn reserve_row(&mut self, folded: &str, section: &str) -> RowId {
        if let Some(&row) = self.row_ids.get(folded) {
            return row;
        }
        let section = self.section_named(section);
        let row = self.spare_rows[section].pop().unwrap_or_else(|| self.add_row(section));
        folded.clone_into(&mut self.rows[row].name);
        self.rows[row].id = RowName::parse(folded).map_or("", |name| name.id).into();
        self.name_bytes += folded.len() as u64;
        self.row_ids.insert(folded.to_owned(), row);
        row
    }

    /// Marks a row as absent, once its cells have been emptied.
    pub fn vacate_row(&mut self, row: RowId) {
        for cell in std::mem::take(&mut self.rows[row].undeclared) {
            let name = self.name(cell);
            self.undeclared_ids.remove(&*fold(&name));
            self.spellings.remove(&cell);
            self.spare_cells.push(cell);
        }
        for cell in self.cells_of(row) {
            self.spellings.remove(&cell);
        }
        self.rows[row].is_present = false;
    }

    /// Gives up an absent row that nothing points at. Doing so twice is harmless.
    pub fn release_row(&mut self, row: RowId) {
        let name = std::mem::take(&mut self.rows[row].name);
        if let Some((folded, _)) = self.row_ids.remove_entry(&*fold(&name)) {
            self.name_bytes -= folded.len() as u64;
            self.spare_rows[self.rows[row].section].push(row);
        }
    }

    fn section_named(&self, folded: &str) -> SectionId {
        self.ruleset.section_ids.get(folded).copied().unwrap_or(UNDECLARED)
    }

    fn add_row(&mut self, section: SectionId) -> RowId {
        let (row, first_cell) = (self.rows.len(), self.cells.len());
        let fields = self.ruleset.sections[section].fields.iter();
        self.cells.extend(fields.map(|&field| Cell::empty(&self.ruleset, field, row)));
        let (name, id, undeclared, chain) = Default::default();
        self.rows.push(Row { name, id, section, first_cell, is_present: false, undeclared, chain });
        row
    }

    fn add_undeclared(&mut self, row: RowId, folded: &str) -> CellId {
        let id = self.add_loose_cell(UNDECLARED_FIELD, row);
        self.rows[row].undeclared.push(id);
        self.undeclared_ids.insert(folded.to_owned(), id);
        id
    }

    pub fn add_signal(&mut self) -> CellId {
        self.add_loose_cell(SIGNAL_FIELD, CHARACTER_ROW)
    }

    pub fn release_signal(&mut self, signal: CellId) {
        self.spare_cells.push(signal);
    }

    /// A cell that has no slot in its row.
    fn add_loose_cell(&mut self, field: FieldId, row: RowId) -> CellId {
        let cell = Cell::empty(&self.ruleset, field, row);
        if let Some(id) = self.spare_cells.pop() {
            self.cells[id] = cell;
            return id;
        }
        self.cells.push(cell);
        self.cells.len() - 1
    }
}

impl Cell {
    fn empty(ruleset: &Ruleset, field: FieldId, row: RowId) -> Self {
        let value = ruleset.fields[field].empty_value();
        Cell { value, field, row, is_stored: false, is_due: false, progress: Progress::Settled, is_journaled: false }
    }
}
