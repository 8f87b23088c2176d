//! Reads an object file as entries: one for each line, or for each class with all its lines.

use super::lines::Lines;
use super::report::Report;
use crate::Diagnostic;
use crate::catalog::codes;
use crate::catalog::limits::MAX_CLASS_LEVEL;
use crate::catalog::store::{FileId, Level, Record, Sources, Tag};
use crate::catalog::text::{integer, quote, trim};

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
                if let Some(name) = swallowed_tag(cell).filter(|_| !report.is_full()) {
                    report.add_at(sources, sources.place(file, name), missing_tab(name, cell));
                }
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
        let place = |part| self.sources.place(self.file, part);
        let level = |text: &str| {
            let (level, repeat) = text.split_once(":REPEATLEVEL:").unwrap_or((text.split(':').next()?, ""));
            let number = level.parse().ok().filter(|&level| level <= MAX_CLASS_LEVEL)?;
            let repeat = (!repeat.is_empty()).then(|| self.sources.place(self.file, repeat));
            Some(Level { number, repeat, tags: line.tags.clone(), ..Level::default() })
        };
        match head.split_once(':') {
            Some(("CLASS", _)) => class.extend(line),
            Some(("SUBCLASS", name)) => {
                let key = line.tags.iter().rev().find_map(|&tag| self.sources.value(tag, "KEY")).unwrap_or(name);
                match class.subclasses.last_mut().filter(|open| self.sources.text(open.name) == trim(name)) {
                    Some(open) => open.extend(line),
                    None => class.subclasses.push(Record { key: place(trim(key)), name: place(trim(name)), ..line }),
                }
            }
            Some(("SUBCLASSLEVEL", text)) => class.subclasses.last_mut()?.levels.push(level(text)?),
            Some(("SUBSTITUTIONCLASS" | "SUBSTITUTIONLEVEL", _)) => {}
            _ => class.levels.push(level(head)?),
        }
        Some(())
    }
}

/// `2009-08` or `2009-08-15`, as a number that sorts by time.
pub fn date(text: &str) -> u32 {
    let mut parts = trim(text).split('-').map(|part| integer(part).unwrap_or(0).clamp(0, 9999) as u32);
    [10_000, 100, 1].iter().map(|weight| weight * parts.next().unwrap_or(1)).sum()
}

fn malformed_tag(cell: &str) -> Box<Diagnostic> {
    let hint = match cell.split_once(':') {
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

/// The name of a tag that follows a space inside a cell, as in `TYPE:General PRESTAT:1,STR=13`.
fn swallowed_tag(cell: &str) -> Option<&str> {
    memchr::memchr_iter(b':', cell.as_bytes()).skip(1).find_map(|colon| {
        let before = cell[..colon].trim_end_matches(|letter: char| letter.is_ascii_uppercase() || letter == '!');
        let (name, value) = (&cell[before.len()..colon], &cell[colon + 1..]);
        (name.len() >= 2 && before.ends_with(' ') && value.starts_with(|first| first != ' ')).then_some(name)
    })
}

fn missing_tab(name: &str, cell: &str) -> Box<Diagnostic> {
    let outer = cell.split(':').next().unwrap_or_default();
    Diagnostic::warning(
        codes::MALFORMED_TAG,
        format!("{} is read as part of the value of {}", quote(name), quote(outer)),
    )
    .hint("Only tabs separate cells: put one before it, in place of the spaces.")
}
