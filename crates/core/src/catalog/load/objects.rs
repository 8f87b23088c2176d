//! Files entries in their tables: plain lines first, then every `.COPY`, every `.MOD` and every `.FORGET`.

use super::definitions::Categories;
use super::entries::{Entries, Entry};
use super::files::Content;
use super::plan::Planned;
use super::report::Report;
use super::{definitions, entries};
use crate::catalog::codes;
use crate::catalog::kind::Kind;
use crate::catalog::limits::{MAX_COPIED_BYTES, MAX_OBJECTS, MAX_TAGS};
use crate::catalog::names::Names;
use crate::catalog::store::{Level, Record, Sources, Tag};
use crate::catalog::text::{quote, range_in, trim};
use crate::{Diagnostic, Result};

#[derive(Clone, Copy)]
enum Action<'t> {
    Define,
    Copy { name: &'t str },
    Modify,
    Forget,
}

impl<'t> Action<'t> {
    /// What a first cell does, and to which key.
    fn of(head: &'t str) -> (Action<'t>, &'t str) {
        if let Some(target) = head.strip_suffix(".MOD") {
            // Shipped data has `Foo.MOD.MOD`, and PCGen reads up to the first.
            (Action::Modify, target.trim_end_matches(".MOD"))
        } else if let Some(target) = head.strip_suffix(".FORGET") {
            (Action::Forget, target)
        } else if let Some((target, name)) = copy_of(head) {
            (Action::Copy { name: trim(name) }, target)
        } else {
            (Action::Define, head)
        }
    }
}

/// `Old.COPY=New`, where `Old` may start with `CATEGORY=…|`.
fn copy_of(head: &str) -> Option<(&str, &str)> {
    let end = range_in(head, head.split('=').find(|piece| piece.ends_with(".COPY"))?).end;
    Some((head[..end].strip_suffix(".COPY")?, head.get(end + 1..)?))
}

pub struct Objects<'t, 's> {
    sources: &'t Sources,
    categories: Categories<'s>,
    report: &'s mut Report,
    /// The keys that `INCLUDE` and `EXCLUDE` dropped. A `.MOD` of one is no fault.
    dropped: Names,
    object_count: usize,
    tag_count: usize,
    copied_bytes: usize,
}

impl<'t, 's> Objects<'t, 's> {
    pub fn new(sources: &'t Sources, categories: Categories<'s>, report: &'s mut Report) -> Self {
        Objects {
            sources,
            categories,
            report,
            dropped: Names::default(),
            object_count: 0,
            tag_count: 0,
            copied_bytes: 0,
        }
    }

    /// Stops early only at a limit.
    pub fn read(&mut self, files: &[Planned]) -> Option<()> {
        let mut edits: [Vec<(&Planned, Entry)>; 3] = Default::default();
        for from in files.iter().filter(|from| matches!(from.content, Content::Feats | Content::Objects(_))) {
            let mut entries = Entries::new(self.sources, from.file, from.content == Content::Objects(Kind::Class));
            while let Some(entry) = entries.next(self.report) {
                self.count(from, entry.head, 1, entry.record.all_tags().count())?;
                match Action::of(entry.head).0 {
                    Action::Define => self.apply(from, entry)?,
                    Action::Copy { .. } => edits[0].push((from, entry)),
                    Action::Modify => edits[1].push((from, entry)),
                    Action::Forget => edits[2].push((from, entry)),
                }
            }
        }
        edits.into_iter().flatten().try_for_each(|(from, entry)| self.apply(from, entry))
    }

    fn apply(&mut self, from: &Planned, Entry { head, record }: Entry<'t>) -> Option<()> {
        let outcome = match Action::of(head) {
            (Action::Define, name) => self.define(from, name, record, None),
            (action, target) => match (self.target(from, trim(target), action), action) {
                (Ok(Some((table, index))), Action::Copy { name }) => {
                    let original = self.categories.tables[table].records.values[index].clone();
                    self.count_copy(from, head, &original)?;
                    self.define(from, name, record, Some((table, original)))
                }
                (Ok(Some(found)), Action::Modify) => self.modify(from, head, found, record),
                (Ok(Some((table, index))), _) => {
                    self.categories.tables[table].forget(index);
                    Ok(())
                }
                (missing, _) => missing.map(drop),
            },
        };
        if let Err(problem) = outcome {
            self.complain(from, head, problem);
        }
        Some(())
    }

    /// Adds the object that `line` defines, afresh or from a copy of an `original`.
    fn define(&mut self, from: &Planned, name: &'t str, line: Record, original: Option<(usize, Record)>) -> Result<()> {
        let table = match self.table_named_by(from, name, &line)? {
            Some(table) => table,
            None => original.as_ref().map(|(table, _)| *table).or(home(from)).ok_or_else(|| {
                Diagnostic::error(codes::MISSING_CATEGORY, format!("the ability {} has no `CATEGORY`", quote(name)))
            })?,
        };
        let key = self.key_given_by(from, &line).unwrap_or(name);
        if key.is_empty() {
            return Err(Diagnostic::error(codes::MALFORMED_LINE, "the object has no name"));
        }
        let category = self.categories.tables[table].category.as_deref();
        if !from.kept.keeps(key, category) {
            self.dropped.insert(key);
            return Ok(());
        }
        let date = self.last(&line, "SOURCEDATE").map_or(line.date, entries::date);
        let mut record = match original {
            Some((_, mut copy)) => {
                copy.extend(line);
                copy
            }
            None => line,
        };
        (record.key, record.name) = (self.sources.place(from.file, key), self.sources.place(from.file, name));
        record.date = date;
        self.categories.tables[table].define(key, record);
        if let Some(problem) = suspicious(key) {
            self.complain(from, key, problem);
        }
        Ok(())
    }

    fn modify(&mut self, from: &Planned, head: &str, (table, index): (usize, usize), line: Record) -> Result<()> {
        let old_key = self.categories.tables[table].records.values[index].key;
        let key = self.key_given_by(from, &line).map_or(old_key, |key| self.sources.place(from.file, key));
        let new_table = self.table_named_by(from, head, &line)?.unwrap_or(table);
        self.categories.tables[table].records.values[index].extend(line);
        let tables = &mut *self.categories.tables;
        if (key, new_table) != (old_key, table) {
            let text = self.sources.text(key);
            if tables[new_table].find(text).is_some_and(|other| (new_table, other) != (table, index)) {
                return Err(Diagnostic::error(codes::MALFORMED_LINE, format!("the key {} is taken", quote(text))));
            }
            let moved = Record { key, ..tables[table].forget(index) };
            tables[new_table].define(text, moved);
        }
        Ok(())
    }

    /// The table and index of what an edit names. `None` if the edit is to be passed over in silence.
    fn target(&self, from: &Planned, target: &str, action: Action) -> Result<Option<(usize, usize)>> {
        let prefixed = target.strip_prefix("CATEGORY=").and_then(|rest| rest.split_once('|'));
        let (table, key) = match prefixed.filter(|_| holds_abilities(from)) {
            Some((category, key)) => (self.categories.by_name.get(category).map(|category| category.table), key),
            None if home(from).is_some() => (home(from), target),
            None => {
                let error = Diagnostic::error(codes::MISSING_CATEGORY, format!("{} needs its category", quote(target)));
                return Err(error.hint("Start the line with `CATEGORY=FEAT|`, or with the ability's own category."));
            }
        };
        let table = table.map(|table| &self.categories.tables[table]);
        let category = table.and_then(|table| table.category.as_deref());
        let wanted = from.kept.keeps_edit(key, category);
        match (table.and_then(|table| Some((table.id, table.find(key)?))), action) {
            (_, Action::Modify) if !wanted => Ok(None),
            (None, Action::Modify | Action::Copy { .. }) if !self.dropped.contains(key) => {
                let verb = if let Action::Modify = action { "modify" } else { "copy" };
                let error =
                    Diagnostic::error(codes::MISSING_TARGET, format!("there is no {} to {verb}", quote(target)));
                Err(self.report.hints.suggest(
                    error,
                    key,
                    &mut table.into_iter().flat_map(|table| table.records.names.iter()),
                ))
            }
            (found, _) => Ok(found),
        }
    }

    /// The table that an ability's `CATEGORY` tag names.
    fn table_named_by(&mut self, from: &Planned, head: &str, line: &Record) -> Result<Option<usize>> {
        let Some(name) = holds_abilities(from).then(|| self.last(line, "CATEGORY")).flatten() else { return Ok(None) };
        if let Some(category) = self.categories.by_name.get(name) {
            return Ok(Some(category.table));
        }
        let message = format!("no `ABILITYCATEGORY` declares {}, the category of {}", quote(name), quote(head));
        let warning = Diagnostic::warning(codes::UNKNOWN_CATEGORY, message);
        let warning = self.report.hints.suggest(warning, name, &mut self.categories.by_name.names.iter());
        self.complain(from, name, warning);
        self.categories.table(name).map(Some).ok_or_else(definitions::too_many)
    }

    fn key_given_by(&self, from: &Planned, line: &Record) -> Option<&'t str> {
        let is_size = from.content == Content::Objects(Kind::Size);
        self.last(line, "KEY").or_else(|| is_size.then(|| self.last(line, "ABB"))?)
    }

    fn last(&self, line: &Record, name: &str) -> Option<&'t str> {
        line.tags.iter().rev().find_map(|&tag| self.sources.value(tag, name)).map(trim)
    }

    fn count(&mut self, from: &Planned, head: &str, objects: usize, tags: usize) -> Option<()> {
        self.object_count += objects;
        self.tag_count += tags;
        if self.object_count <= MAX_OBJECTS && self.tag_count <= MAX_TAGS {
            return Some(());
        }
        let message =
            format!("the rest is left out: a load takes {MAX_OBJECTS} objects or edits and {MAX_TAGS} tags at most");
        self.complain(from, head, Diagnostic::error(codes::CATALOG_LIMIT, message));
        None
    }

    /// A copy shares its original's text, but whoever reads its tags reads them again.
    fn count_copy(&mut self, from: &Planned, head: &str, original: &Record) -> Option<()> {
        let is_shared = |tag: Tag| {
            from.content == Content::Objects(Kind::Spell) && (tag.may_be("CLASSES") || tag.may_be("DOMAINS"))
        };
        let bytes = original.all_tags().map(|&tag| size_of::<Tag>() + if is_shared(tag) { 0 } else { tag.bytes() });
        let lines =
            original.levels.len() + original.subclasses.iter().map(|subclass| 2 + subclass.levels.len()).sum::<usize>();
        self.copied_bytes += bytes.sum::<usize>() + lines * size_of::<Level>();
        if self.copied_bytes > MAX_COPIED_BYTES {
            let message = format!("the rest is left out: `.COPY` may repeat {MAX_COPIED_BYTES} bytes of tags at most");
            self.complain(from, head, Diagnostic::error(codes::CATALOG_LIMIT, message));
            return None;
        }
        self.count(from, head, 0, original.all_tags().count())
    }

    fn complain(&mut self, from: &Planned, at: &str, problem: Box<Diagnostic>) {
        self.report.add_at(self.sources, self.sources.place(from.file, at), problem);
    }
}

fn holds_abilities(from: &Planned) -> bool {
    matches!(from.content, Content::Feats | Content::Objects(Kind::Ability))
}

/// The table of a file's objects. In an `ABILITY` file, each line names its own.
fn home(from: &Planned) -> Option<usize> {
    match from.content {
        Content::Objects(Kind::Ability) => None,
        Content::Objects(kind) => Some(kind as usize),
        _ => Some(Kind::Ability as usize),
    }
}

fn suspicious(key: &str) -> Option<Box<Diagnostic>> {
    let is_reserved = |byte| matches!(byte, b',' | b'|' | b'\\' | b':' | b';' | b'%' | b'*' | b'=' | b'[' | b']');
    let (character, hint) = match key.bytes().find(|&byte| is_reserved(byte)) {
        Some(b':') => (':', "If that starts a tag, put a tab before it."),
        Some(byte) => (byte.into(), "References can't spell it. Give the object a `KEY` without it."),
        None if key.starts_with('#') => ('#', "A comment has its `#` in the first column."),
        None => return None,
    };
    Some(Diagnostic::warning(codes::SUSPICIOUS_KEY, format!("the key {} holds `{character}`", quote(key))).hint(hint))
}
