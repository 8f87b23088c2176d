//! Rows coming and going, and their order.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Sheet;
use super::store::RowId;
use crate::Result;
use crate::formula::{Value, clip};
use crate::sheet::form::Choice;
use crate::sheet::name::{REPEATING, RowName, fold, without_repeating};
use crate::sheet::ruleset::{LinkPart, Pointer, Rule, Target};

impl Sheet {
    /// The ids of a section's rows as Roll20 shows them: those in `_reporder_repeating_<section>`
    /// in that order, and then the rest by id.
    pub fn rows(&self, section: &str) -> Vec<&str> {
        let section = fold(without_repeating(section).unwrap_or(section));
        let order = self.get(&["_reporder_", REPEATING, &section].concat()).map(|order| order.text());
        let mut positions = FxHashMap::<String, usize>::default();
        for (position, id) in order.unwrap_or_default().split(',').enumerate() {
            positions.entry(fold(id.trim()).into_owned()).or_insert(position);
        }
        let present = self.store.rows.iter().filter(|row| row.is_present);
        let names = present.filter_map(|row| RowName::parse(&row.name)).filter(|name| fold(name.section) == section);
        let ids = names.map(|name| (positions.get(&*fold(name.id)).copied().unwrap_or(usize::MAX), name.id));
        ids.sorted().map(|(_, id)| id).collect()
    }

    /// The rows that an attribute can point at now, by their `name`. There are none unless it holds a row's id.
    pub fn choices(&mut self, name: &str) -> Result<Vec<Choice>> {
        if !self.is_open {
            return self.opened_copy()?.choices(name);
        }
        let Some(cell) = self.store.find(name) else { return Ok(Vec::new()) };
        let own_row = self.store.cells[cell].row;
        let sections = match &self.store.field(cell).pointer {
            None => Vec::new(),
            Some(Pointer::Sections(sections)) => sections.iter().unique().map(|&section| (section, None)).collect(),
            Some(Pointer::Link(link)) => {
                let link = &self.ruleset.links[*link];
                let arm = self.store.cells[self.store.cell_of(own_row, link.field(LinkPart::Arm))].value.number();
                match self.ruleset.targets[link.targets].arms[arm as usize].result {
                    Target::Row { section, name, .. } => vec![(section, name)],
                    Target::Character(_) => Vec::new(),
                }
            }
        };
        let mut choices = Vec::new();
        for (section, named) in sections {
            let named = named.or_else(|| self.ruleset.sections[section].field_ids.get("name").copied());
            let others = self.store.rows_of(section).into_iter().filter(|&row| row != own_row);
            for row in others.sorted_by_key(|&row| &self.store.rows[row].id) {
                let id = Value::Text(self.store.rows[row].id.clone());
                let name = named.map(|field| &self.store.cells[self.store.cell_of(row, field)].value);
                let label = clip(&name.filter(|name| !name.is_blank()).unwrap_or(&id).text()).to_owned();
                choices.push(Choice { value: id, label });
            }
        }
        Ok(choices)
    }

    /// Puts a new row's rules on the agenda, and the links that were waiting for it.
    pub(super) fn welcome_row(&mut self, row: RowId) {
        for cell in self.store.cells_of(row) {
            if self.store.field(cell).is_computed() {
                self.agenda.add(&mut self.store, cell);
            }
        }
        self.notify_readers(self.store.rows[row].first_cell);
    }

    pub(super) fn clear_row(&mut self, row: RowId) {
        for cell in self.store.all_cells_of(row) {
            if let Rule::File(index) = self.store.field(cell).rule {
                self.unfile_row(index, cell);
            }
            self.graph.set_sources(cell, &[]);
            self.write(cell, self.store.field(cell).empty_value(), false);
        }
        self.store.vacate_row(row);
        self.relink(row, None);
        self.notify_readers(self.store.rows[row].first_cell);
        self.vacated.push(row);
    }

    pub(super) fn release_vacated_rows(&mut self) {
        while let Some(row) = self.vacated.pop() {
            if !self.store.rows[row].is_present && self.graph.readers(self.store.rows[row].first_cell).next().is_none()
            {
                self.store.release_row(row);
            }
        }
    }
}
