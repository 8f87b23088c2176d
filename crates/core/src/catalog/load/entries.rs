//! Reads an object file as entries: one for each line, or for each class with all its lines.

use super::lines::Lines;
use super::report::Report;
use crate::Diagnostic;
use crate::catalog::codes;
use crate::catalog::limits::MAX_CLASS_LEVEL;
use crate::catalog::store::{FileId, Record, Sources, Tag};
use crate::catalog::text::{integer, quote, split, split_once, trim};

/// A definition, `.COPY`, `.MOD` or `.FORGET`.
pub struct Entry<'t> {
    /// The first cell, without `CLASS:`.
    pub head: &'t str,
    pub record: Record,
}

pub struct Entries<'t> {
    sources: &'t Sources,
    file: FileId,
    lines: Lines<'t>,
    holds_classes: bool,
    /// The `SOURCEDATE` that the lines above set.
    date: u32,
    open_class: Option<Entry<'t>>,
}

impl<'t> Entries<'t> {
    pub fn new(sources: &'t Sources, file: FileId, holds_classes: bool) -> Self {
        Entries { sources, file, lines: Lines::new(sources.file(file)), holds_classes, date: 0, open_class: None }
    }

    pub fn next(&mut self, report: &mut Report) -> Option<Entry<'t>> {
        let (sources, file) = (self.sources, self.file);
        while let Some((head, cells)) = self.lines.next_cells() {
            if head.starts_with("SOURCE") && head.contains(':') {
                let written = cells.iter().chain([&head]).find_map(|cell| cell.strip_prefix("SOURCEDATE:"));
                self.date = written.map_or(self.date, date);
                continue;
            }
            let mut tags = Vec::with_capacity(cells.len());
            for cell in cells {
                match Tag::new(cell, sources.place(file, cell)) {
                    Some(tag) => tags.push(tag),
                    None if report.is_full() => {}
                    None => report.add_at(sources, sources.place(file, cell), malformed_tag(cell)),
                }
            }
            let record = Record { tags, date: self.date, ..Record::default() };
            if !self.holds_classes {
                return Some(Entry { head, record });
            }
            match head.strip_prefix("CLASS:").map(trim) {
                Some(head) if self.open_class.as_ref().is_none_or(|open| open.head != head) => {
                    if let Some(finished) = self.open_class.replace(Entry { head, record }) {
                        return Some(finished);
                    }
                }
                _ => {
                    if self.add_to_class(head, record).is_none() {
                        report.add_at(sources, sources.place(file, head), malformed_class_line(head));
                    }
                }
            }
        }
        self.open_class.take()
    }

    fn add_to_class(&mut self, head: &str, line: Record) -> Option<()> {
        let class = &mut self.open_class.as_mut()?.record;
        // A level that repeats adds nothing new to choose from, so `3:REPEATLEVEL:2` is just level 3.
        match split(head, b':').next()? {
            "CLASS" => class.extend(&line),
            "SUBCLASS" => class.tags.extend(Tag::new(head, self.sources.place(self.file, head))),
            "SUBCLASSLEVEL" | "SUBSTITUTIONCLASS" | "SUBSTITUTIONLEVEL" => {}
            level => {
                let level = u32::try_from(integer(level)?).ok().filter(|&level| level <= MAX_CLASS_LEVEL)?;
                class.level(level).extend(line.tags);
            }
        }
        Some(())
    }
}

/// `2009-08` or `2009-08-15`, as a number that sorts by time.
pub fn date(text: &str) -> u32 {
    let mut parts = split(trim(text), b'-').map(|part| integer(part).unwrap_or(0).clamp(0, 9999) as u32);
    [10_000, 100, 1].iter().map(|weight| weight * parts.next().unwrap_or(1)).sum()
}

fn malformed_tag(cell: &str) -> Box<Diagnostic> {
    let hint = match split_once(cell, b':') {
        Some((_, "")) => "Give the tag a value.",
        Some(_) => "A tag's name is in capitals, and touches its colon.",
        None => "Only tabs separate cells, and a comment needs a line of its own.",
    };
    Diagnostic::error(codes::MALFORMED_TAG, format!("{} is not `TAG:value`", quote(cell))).hint(hint)
}

fn malformed_class_line(head: &str) -> Box<Diagnostic> {
    Diagnostic::error(codes::MALFORMED_LINE, format!("the line {} belongs to no class", quote(head)))
        .hint(format!("Start it with `CLASS:`, or below such a line with a level up to {MAX_CLASS_LEVEL}."))
}
