//! Splits a file into lines and cells. Every byte of the data passes through here.

use memchr::{memchr2, memchr3};

use crate::catalog::text::trim;

/// What starts a line of its own even after a tab, though it looks like a tag.
const LINE_HEADS: [&str; 9] = [
    "ABILITYCATEGORY",
    "CLASS",
    "FACTDEF",
    "FACTSETDEF",
    "SOURCELONG",
    "SUBCLASS",
    "SUBCLASSLEVEL",
    "SUBSTITUTIONCLASS",
    "SUBSTITUTIONLEVEL",
];

/// The lines of a file that are neither blank nor comments.
pub struct Lines<'t> {
    text: &'t str,
    at: usize,
    cells: Vec<&'t str>,
}

impl<'t> Lines<'t> {
    pub fn new(text: &'t str) -> Self {
        Lines { text: text.strip_prefix('\u{feff}').unwrap_or(text), at: 0, cells: Vec::new() }
    }

    /// The next line's first cell and its other cells, trimmed and none of them empty. Lines of tags that start with a
    /// tab are part of the line above.
    pub fn next_cells(&mut self) -> Option<(&'t str, &[&'t str])> {
        self.cells.clear();
        while self.skip_comments() && (self.cells.is_empty() || self.continues()) {
            self.split_line();
        }
        self.cells.split_first().map(|(first, rest)| (*first, rest))
    }

    /// Moves to the next line that is not empty and no comment, and tells whether there is one.
    fn skip_comments(&mut self) -> bool {
        loop {
            match self.text.as_bytes().get(self.at) {
                Some(b'\n' | b'\r') => self.at += 1,
                Some(b'#') => _ = self.take_line(),
                next => return next.is_some(),
            }
        }
    }

    fn continues(&self) -> bool {
        let Some(rest) = self.text[self.at..].strip_prefix('\t') else { return false };
        let rest = rest.trim_start_matches(['\t', ' ']);
        let name = &rest[..rest.bytes().take_while(|byte| matches!(byte, b'A'..=b'Z' | b'!')).count()];
        match rest.as_bytes().get(name.len()) {
            Some(b':') => !name.is_empty() && !LINE_HEADS.contains(&name),
            Some(b'\n' | b'\r') => name.is_empty(),
            _ => false,
        }
    }

    fn split_line(&mut self) {
        let bytes = self.text.as_bytes();
        loop {
            // Data files line their columns up with long runs of tabs.
            while bytes.get(self.at..self.at + 4) == Some(b"\t\t\t\t") {
                self.at += 4;
            }
            while bytes.get(self.at) == Some(&b'\t') {
                self.at += 1;
            }
            let end = memchr3(b'\t', b'\n', b'\r', &bytes[self.at..]).map_or(bytes.len(), |length| self.at + length);
            let cell = trim(&self.text[self.at..end]);
            if !cell.is_empty() {
                self.cells.push(cell);
            }
            self.at = end + 1;
            if bytes.get(end) != Some(&b'\t') {
                return;
            }
        }
    }

    /// The next line, trimmed but not split.
    pub fn next_line(&mut self) -> Option<&'t str> {
        while self.at < self.text.len() {
            let line = trim(self.take_line());
            if !line.is_empty() && !line.starts_with('#') {
                return Some(line);
            }
        }
        None
    }

    fn take_line(&mut self) -> &'t str {
        let rest = &self.text[self.at..];
        let length = memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        self.at += length + 1;
        &rest[..length]
    }
}
