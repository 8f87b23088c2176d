//! The lines of a `.pcg` file.
//!
//! ```text
//! line   = field { [ "|" ] field }
//! field  = NAME ":" ( "[" line "]" | text )
//! ```

use crate::catalog::codes;
use crate::catalog::limits::MAX_CHARACTER_BYTES;
use crate::catalog::names::same;
use crate::catalog::text::{decode, number, quote, trim, unescape};
use crate::{Diagnostic, Result};

/// What was read, or why it can't be.
pub type Read<T> = std::result::Result<T, String>;

/// The fields of a line, or of what stands in one pair of brackets.
pub struct Fields<'t>(Vec<(&'t str, &'t str)>);

/// The text of a file, unless it is past the limit.
pub fn text_of(bytes: Vec<u8>) -> Result<String> {
    if bytes.len() > MAX_CHARACTER_BYTES {
        return Err(Diagnostic::error(
            codes::CATALOG_LIMIT,
            format!("a character file has {MAX_CHARACTER_BYTES} bytes at most"),
        ));
    }
    Ok(decode(bytes).0)
}

/// The lines that are not blank and no comments, each with its number.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    let lines = text.lines().flat_map(|line| line.split('\r')).map(trim);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

impl<'t> Fields<'t> {
    pub fn parse(mut text: &'t str) -> Read<Self> {
        let mut fields = Vec::new();
        while !text.is_empty() {
            let piece = text.split(['|', ':']).next().unwrap_or(text);
            let (name, rest) = text[piece.len()..].strip_prefix(':').map_or(("", text), |rest| (piece, rest));
            let (value, rest) = match rest.strip_prefix('[') {
                Some(inner) => {
                    let end =
                        closing_bracket(inner).ok_or_else(|| format!("the `[` after {} is not closed", quote(name)))?;
                    (&inner[..end], &inner[end + 1..])
                }
                None => rest.split_at(rest.find('|').unwrap_or(rest.len())),
            };
            fields.push((trim(name), trim(value)));
            text = rest.strip_prefix('|').unwrap_or(rest);
        }
        Ok(Fields(fields))
    }

    /// The name and value of the first field.
    pub fn head(&self) -> (&'t str, &'t str) {
        self.0.first().copied().unwrap_or_default()
    }

    /// The value of each field of a name, as written.
    pub fn all(&self, name: &str) -> impl Iterator<Item = &'t str> {
        self.0.iter().filter(move |(own, _)| same(own, name)).map(|(_, value)| *value)
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.all(name).next().map(unescape)
    }

    /// Each field of a name that holds fields.
    pub fn nested(&self, name: &str) -> Read<Vec<Fields<'t>>> {
        self.all(name).map(Fields::parse).collect()
    }

    pub fn required_text(&self, name: &str) -> Read<String> {
        self.text(name).filter(|text| !text.is_empty()).ok_or_else(|| format!("it has no `{name}`"))
    }

    pub fn number(&self, name: &str) -> Read<Option<f64>> {
        let read = |text| number(text).ok_or_else(|| format!("`{name}` is {}, which is not a number", quote(text)));
        self.all(name).next().map(read).transpose()
    }

    pub fn required_number(&self, name: &str) -> Read<f64> {
        self.number(name)?.ok_or_else(|| format!("it has no `{name}`"))
    }
}

fn closing_bracket(text: &str) -> Option<usize> {
    let mut depth = 1;
    text.bytes().position(|byte| {
        depth += i32::from(byte == b'[') - i32::from(byte == b']');
        depth == 0
    })
}
