//! A character and its report, as an importer builds them.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;

use super::{CharacterFormat, Import};
use crate::formula::Value;
use crate::sheet::codes::{FIGURE_DIFFERS, LEFT_OUT, SHEET_TOO_LARGE};
use crate::sheet::limits::{BYTES_PER_IMPORTED_ROW, MAX_IMPORTED_BYTES, MAX_IMPORTED_ROWS};
use crate::sheet::name::REPEATING;
use crate::sheet::{Ruleset, Sheet};
use crate::{Diagnostic, Result};

#[derive(Default)]
pub struct Draft {
    max_rows: usize,
    max_bytes: usize,
    attributes: IndexMap<String, Value>,
    rows: usize,
    bytes: usize,
    /// By what was left out, the names of the things that had it.
    left_out: IndexMap<String, IndexSet<String>>,
    warnings: Vec<Diagnostic>,
}

/// A row that was added.
#[derive(Clone)]
pub struct Row {
    pub section: Arc<str>,
    pub id: String,
}

impl Row {
    pub fn attribute(&self, field: &str) -> String {
        [REPEATING, &self.section, "_", &self.id, "_", field].concat()
    }
}

impl Draft {
    /// With room for what a file of this many bytes can fairly make.
    pub fn for_file(bytes: usize) -> Self {
        let max_rows = MAX_IMPORTED_ROWS + bytes / BYTES_PER_IMPORTED_ROW;
        Draft { max_rows, max_bytes: MAX_IMPORTED_BYTES + 2 * bytes, ..Draft::default() }
    }

    pub fn set(&mut self, name: &str, value: impl Into<Value>) {
        let value = value.into();
        self.bytes += name.len() + if let Value::Text(text) = &value { text.len() } else { 0 };
        if self.bytes <= self.max_bytes {
            self.attributes.insert(name.to_owned(), value);
        }
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        self.attributes.get(name)
    }

    /// A row whose id sorts by its position in the file, and before any id that is generated later.
    pub fn add_row(&mut self, section: &str) -> Result<Row> {
        self.rows += 1;
        self.check_size()?;
        Ok(Row { section: section.into(), id: format!("-{:019}", self.rows) })
    }

    pub fn put(&mut self, row: &Row, field: &str, value: impl Into<Value>) {
        self.set(&row.attribute(field), value);
    }

    /// Puts the texts that are not empty.
    pub fn put_texts(&mut self, row: &Row, texts: &[(&str, &str)]) {
        texts.iter().filter(|(_, text)| !text.is_empty()).for_each(|&(field, text)| self.put(row, field, text));
    }

    /// Puts the numbers that are not 0.
    pub fn put_numbers(&mut self, row: &Row, numbers: &[(&str, f64)]) {
        numbers.iter().filter(|(_, number)| *number != 0.0).for_each(|&(field, number)| self.put(row, field, number));
    }

    /// Ticks the boxes that hold.
    pub fn put_flags(&mut self, row: &Row, flags: &[(&str, bool)]) {
        flags.iter().filter(|(_, holds)| *holds).for_each(|&(field, _)| self.put(row, field, true));
    }

    pub fn check_size(&self) -> Result<()> {
        let (limit, unit) = match (self.rows > self.max_rows, self.bytes > self.max_bytes) {
            (true, _) => (self.max_rows, "rows"),
            (_, true) => (self.max_bytes, "bytes of names and values"),
            _ => return Ok(()),
        };
        let error = Diagnostic::error(SHEET_TOO_LARGE, format!("the character would have more than {limit} {unit}"));
        Err(error.param("limit", limit).param("unit", unit))
    }

    /// The character so far, worked out.
    pub fn open(&self, ruleset: &Arc<Ruleset>) -> Result<Sheet> {
        self.check_size()?;
        let attributes: Vec<_> = self.attributes.iter().map(|(name, value)| (name, value.clone())).collect();
        let mut sheet = Sheet::new(Arc::clone(ruleset), &attributes)?;
        sheet.open()?;
        Ok(sheet)
    }

    /// Brings a sheet from [`Draft::open`] up to date with what was set since.
    pub fn update(&self, sheet: &mut Sheet) -> Result<()> {
        let differing = self.attributes.iter().filter(|&(name, value)| sheet.get(name) != Some(value));
        let values: Vec<_> = differing.map(|(name, value)| (name, value.clone())).collect();
        sheet.set(&values).map(drop)
    }

    /// Notes that `what` was left out of the thing called `name`.
    pub fn leave_out(&mut self, what: &str, name: &str) {
        self.left_out.entry(shortened(what)).or_default().insert(shortened(name));
    }

    pub fn warn(&mut self, warning: Diagnostic) {
        self.warnings.push(warning);
    }

    pub fn finish(self, format: CharacterFormat) -> Result<Import> {
        self.check_size()?;
        let left_out = self.left_out.into_iter().map(|(what, names)| {
            let names = names.iter().filter(|name| !name.is_empty()).join(", ");
            let message =
                if names.is_empty() { format!("left out {what}") } else { format!("left out {what}: {names}") };
            *Diagnostic::warning(LEFT_OUT, message).param("what", what).param("names", names)
        });
        let diagnostics = self.warnings.into_iter().chain(left_out).collect();
        Ok(Import { format, attributes: self.attributes.into_iter().collect(), diagnostics })
    }
}

/// The warning that the file has one figure for something, and the ruleset another.
pub fn difference(label: &str, attribute: &str, recorded: &Value, derived: &Value) -> Box<Diagnostic> {
    let (label, recorded) = (shortened(label), shortened(&recorded.text()));
    let derived = if derived.is_blank() { "unknown".to_owned() } else { shortened(&derived.text()) };
    let message = format!("{label} is {recorded} in the file, but works out as {derived}");
    let warning = Diagnostic::warning(FIGURE_DIFFERS, message).param("name", label).param("attribute", attribute);
    warning.param("file", recorded).param("derived", derived)
}

/// As much of a name as a report shows.
pub fn shortened(text: &str) -> String {
    text.chars().take(100).collect()
}
