//! The objects that no line declares.

use super::report::Report;
use crate::Diagnostic;
use crate::catalog::codes;
use crate::catalog::kind::Kind;
use crate::catalog::limits::MAX_OBJECTS;
use crate::catalog::store::{FileId, Place, Record, Store, Tag};
use crate::catalog::text::trim;

/// Text for those objects to point into, as if it were a file.
pub const TEXT: &str = "Unarmed Strike\tTYPE:Simple\tTYPE:Natural";

pub fn add(store: &mut Store, file: FileId, report: &mut Report) {
    let sources = &store.sources;
    let cells: Vec<&str> = sources.file(file).split('\t').collect();
    let tag = |cell| Tag::new(cell, sources.place(file, cell));
    let mut implied: Vec<(Kind, Place, Option<Tag>)> = Vec::new();
    let mut imply = |kind, file, key, tag| {
        if implied.len() <= MAX_OBJECTS {
            implied.push((kind, sources.place(file, key), tag));
        }
    };

    for spell in store.pool(Kind::Spell).objects() {
        // The schools that no `.CLEAR` removed, each found again in its tag to learn its file.
        let mut standing = spell.list("SCHOOL", '|').into_iter().peekable();
        for &written in spell.tags {
            let schools = sources.value(written, "SCHOOL").into_iter().flat_map(|value| value.split('|')).map(trim);
            for school in schools.filter(|school| standing.next_if(|kept| std::ptr::eq(*kept, *school)).is_some()) {
                imply(Kind::School, written.place().file, school, None);
            }
        }
    }
    imply(Kind::WeaponProf, file, cells[0], tag(cells[1]));
    for record in store.tables.iter().flat_map(|table| &table.records.values) {
        record.all_tags().for_each(|&written| {
            let Some(attacks) = sources.value(written, "NATURALATTACKS") else { return };
            let names = attacks.split('|').filter_map(|attack| attack.split(',').next()).map(trim);
            for name in names.filter(|name| !name.is_empty() && !name.starts_with(".CLEAR")) {
                imply(Kind::WeaponProf, written.place().file, name, tag(cells[2]));
            }
        });
    }

    if let Some(&(_, place, _)) = implied.get(MAX_OBJECTS) {
        let message = format!("the rest is left out: a load takes {MAX_OBJECTS} schools and natural attacks at most");
        report.add_at(sources, place, Diagnostic::error(codes::CATALOG_LIMIT, message));
    }

    // With no date, none of them replaces a declared object.
    for (kind, key, tag) in implied {
        let record = Record { key, name: key, tags: tag.into_iter().collect(), ..Record::default() };
        store.tables[kind as usize].define(store.sources.text(key), record);
    }
}
