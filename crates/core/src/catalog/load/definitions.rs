//! Ability categories and fact definitions, which are read before the objects.

use super::lines::Lines;
use super::report::Report;
use crate::Diagnostic;
use crate::catalog::codes;
use crate::catalog::kind::Kind;
use crate::catalog::limits::MAX_CATEGORIES;
use crate::catalog::names::{NameMap, same};
use crate::catalog::store::{Category, FileId, Record, Sources, Table, Tag};
use crate::catalog::text::{is_yes, trim};
use crate::catalog::token::Facts;

pub fn read_facts(text: &str, facts: &mut Facts) {
    let mut lines = Lines::new(text);
    while let Some((first, cells)) = lines.next_cells() {
        let definition = first.strip_prefix("FACTDEF:").or(first.strip_prefix("FACTSETDEF:"));
        let selectable = cells.iter().any(|cell| cell.strip_prefix("SELECTABLE:").is_some_and(is_yes));
        if let Some((word, name)) = definition.filter(|_| selectable).and_then(|rest| rest.split_once('|')) {
            let kinds = Kind::all().filter(|&kind| word == "GLOBAL" || Kind::from_tag(word) == Some(kind));
            kinds.for_each(|kind| facts.declare(kind, name));
        }
    }
}

/// What the `ABILITYCATEGORY` lines of one name add up to.
#[derive(Default)]
struct Declaration<'t> {
    parent: Option<&'t str>,
    references: Vec<String>,
    record: Record,
}

/// The categories of a load, and the tables of their abilities.
pub struct Categories<'s> {
    pub by_name: &'s mut NameMap<Category>,
    pub tables: &'s mut Vec<Table>,
}

impl Categories<'_> {
    /// The table of a category's abilities. A new name becomes a parent category, while there is room.
    pub fn table(&mut self, name: &str) -> Option<usize> {
        if let Some(category) = self.by_name.get(name) {
            return Some(category.table);
        }
        let id = Some(self.tables.len()).filter(|_| self.by_name.values.len() < MAX_CATEGORIES)?;
        self.tables.push(Table::new(id, Kind::Ability, Some(name.into())));
        self.by_name.entry(name).table = id;
        Some(id)
    }

    /// The files of the game mode hold other lines too.
    pub fn read(&mut self, sources: &Sources, of_mode: &[FileId], files: &[FileId], report: &mut Report) {
        let mut declarations = NameMap::<Declaration>::default();
        for &file in of_mode.iter().chain(files) {
            let mut lines = Lines::new(sources.file(file));
            while let Some((first, cells)) = lines.next_cells() {
                let name = trim(first.strip_prefix("ABILITYCATEGORY:").unwrap_or(first));
                if first.starts_with("SOURCE") || of_mode.contains(&file) && !first.starts_with("ABILITYCATEGORY:") {
                    continue;
                }
                if declarations.values.len() == MAX_CATEGORIES {
                    report.add_at(sources, sources.place(file, first), too_many());
                    break;
                }
                let declaration = declarations.entry(name.strip_suffix(".MOD").unwrap_or(name));
                cells.iter().for_each(|cell| declaration.add(cell));
                declaration
                    .record
                    .tags
                    .extend(cells.iter().filter_map(|cell| Tag::new(cell, sources.place(file, cell))));
            }
        }
        let NameMap { names, values } = declarations;
        let mut children = Vec::new();
        for (name, Declaration { parent, references, record }) in names.iter().zip(values) {
            match parent.filter(|parent| !same(parent, name)) {
                Some(parent) => children.push((name, parent, references, record)),
                None if self.table(name).is_some() => self.by_name.entry(name).record = record,
                None => {}
            }
        }
        for (name, parent, references, record) in children {
            if let Some(table) = self.table(parent).filter(|_| self.by_name.get(name).is_none()) {
                let child = self.by_name.entry(name);
                (child.table, child.references, child.record) = (table, Some(references), record);
            }
        }
    }
}

pub fn too_many() -> Box<Diagnostic> {
    Diagnostic::error(codes::CATALOG_LIMIT, format!("there are more than {MAX_CATEGORIES} ability categories"))
}

impl<'t> Declaration<'t> {
    fn add(&mut self, cell: &'t str) {
        match cell.split_once(':') {
            Some(("CATEGORY", parent)) => self.parent = Some(trim(parent)),
            Some(("ABILITYLIST", keys)) => self.references.extend(keys.split('|').map(String::from)),
            Some(("TYPE", "*")) => self.references.push("ALL".into()),
            Some(("TYPE", types)) => self.references.extend(types.split('.').map(|name| format!("TYPE={name}"))),
            _ => {}
        }
    }
}
