//! Splits a file into lines and cells. Every byte of the data passes through here.

use memchr::{memchr2, memchr3};

use crate::catalog::text::trim;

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

    /// The next line's first cell and its other cells, trimmed and none of them empty.
    pub fn next_cells(&mut self) -> Option<(&'t str, &[&'t str])> {
        let bytes = self.text.as_bytes();
        self.cells.clear();
        while self.cells.is_empty() {
            if *bytes.get(self.at)? == b'#' {
                self.take_line();
                continue;
            }
            loop {
                // Data files line their columns up with long runs of tabs.
                while bytes.get(self.at..self.at + 4) == Some(b"\t\t\t\t") {
                    self.at += 4;
                }
                while bytes.get(self.at) == Some(&b'\t') {
                    self.at += 1;
                }
                let end =
                    memchr3(b'\t', b'\n', b'\r', &bytes[self.at..]).map_or(bytes.len(), |length| self.at + length);
                let cell = trim(&self.text[self.at..end]);
                if !cell.is_empty() {
                    self.cells.push(cell);
                }
                self.at = end + 1;
                if bytes.get(end) != Some(&b'\t') {
                    break;
                }
            }
        }
        self.cells.split_first().map(|(first, rest)| (*first, rest))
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
