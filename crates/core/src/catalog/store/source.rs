//! The text of the loaded files. Objects and tags are places in it, so loading copies almost nothing.

use std::sync::OnceLock;

use crate::catalog::text::range_in;
use crate::{Diagnostic, Span, Utf16Index};

/// A file's number among the [`Sources`].
pub type FileId = u16;

/// A piece of a loaded file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub file: FileId,
    pub start: u32,
    end: u32,
}

/// A `NAME:value` cell. The length and first letter of its name rule out most tags without reading the file.
#[derive(Clone, Copy, Debug)]
pub struct Tag {
    start: u32,
    end: u32,
    file: FileId,
    name_length: u8,
    initial: u8,
}

impl Tag {
    /// The tag at `place`, whose text is `cell`. `None` unless it has a name in capitals and a value.
    pub fn new(cell: &str, place: Place) -> Option<Tag> {
        let bytes = cell.as_bytes();
        let name_length = bytes.iter().position(|byte| !matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'!' | b'_'))?;
        let Place { file, start, end } = place;
        let tag = Tag { start, end, file, name_length: name_length.try_into().ok()?, initial: bytes[0] };
        matches!(bytes[name_length..], [b':', _, ..] if name_length > 0).then_some(tag)
    }

    pub fn place(self) -> Place {
        Place { file: self.file, start: self.start, end: self.end }
    }

    pub fn bytes(self) -> usize {
        (self.end - self.start) as usize
    }

    pub fn may_be(self, name: &str) -> bool {
        usize::from(self.name_length) == name.len() && name.as_bytes().first() == Some(&self.initial)
    }

    pub fn may_be_prerequisite(self) -> bool {
        matches!(self.initial, b'P' | b'!')
    }
}

#[derive(Debug)]
struct Source {
    path: String,
    text: String,
    /// Where each line starts, and the UTF-16 offsets. Only a file with a diagnostic needs them.
    index: OnceLock<(Vec<usize>, Utf16Index)>,
}

/// Every file of a catalog.
#[derive(Debug, Default)]
pub struct Sources(Vec<Source>);

impl Sources {
    pub fn add(&mut self, path: String, text: String) -> FileId {
        self.0.push(Source { path, text, index: OnceLock::new() });
        (self.0.len() - 1) as FileId
    }

    pub fn path(&self, file: FileId) -> &str {
        &self.0[usize::from(file)].path
    }

    pub fn file(&self, file: FileId) -> &str {
        &self.0[usize::from(file)].text
    }

    /// The place of `part`, a slice of the file.
    pub fn place(&self, file: FileId, part: &str) -> Place {
        let range = range_in(self.file(file), part);
        Place { file, start: range.start as u32, end: range.end as u32 }
    }

    pub fn text(&self, place: Place) -> &str {
        &self.file(place.file)[place.start as usize..place.end as usize]
    }

    /// A tag's name and value.
    pub fn parts(&self, tag: Tag) -> (&str, &str) {
        self.text(tag.place()).split_once(':').unwrap_or_default()
    }

    /// The tag's value, if `name` is its name.
    pub fn value(&self, tag: Tag, name: &str) -> Option<&str> {
        if tag.may_be(name) { self.text(tag.place()).strip_prefix(name)?.get(1..) } else { None }
    }

    /// The line that a place starts on, counted from 1.
    pub fn line(&self, place: Place) -> u32 {
        1 + self.index(place.file).0.partition_point(|&start| start <= place.start as usize) as u32
    }

    fn index(&self, file: FileId) -> &(Vec<usize>, Utf16Index) {
        let Source { text, index, .. } = &self.0[usize::from(file)];
        index.get_or_init(|| (line_starts(text.as_bytes()), Utf16Index::new(text)))
    }

    /// Gives a diagnostic its file and line. A span that it has is taken to lie within `place`.
    pub fn locate(&self, mut diagnostic: Box<Diagnostic>, place: Place) -> Box<Diagnostic> {
        let whole = self.index(place.file).1.span(place.start as usize..place.end as usize);
        let within = |span: Span| Span { start: whole.start + span.start, end: whole.start + span.end };
        diagnostic.span = Some(diagnostic.span.map_or(whole, within));
        diagnostic.file = Some(self.path(place.file).into());
        diagnostic.line = Some(self.line(place));
        diagnostic
    }
}

/// Where the second and later lines start.
fn line_starts(bytes: &[u8]) -> Vec<usize> {
    let ends = memchr::memchr2_iter(b'\n', b'\r', bytes);
    ends.filter(|&at| !bytes[at..].starts_with(b"\r\n")).map(|at| at + 1).collect()
}
