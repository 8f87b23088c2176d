//! The `[[…]]` rolls of a text.

use std::ops::Range;

use bumpalo::Bump;

use super::codes::MAX_LENGTH_EXCEEDED;
use super::formula::Formula;
use super::limits::{MAX_INLINE_ROLLS, MAX_TEXT_LENGTH};
use super::options::Options;
use super::random::{Dice, Faces};
use super::result::RollResult;
use crate::{Diagnostic, Result, Span, Utf16Index};

/// One `[[…]]` of a text.
#[derive(Debug)]
pub struct InlineRoll<'a> {
    /// Its place in the text, with its brackets.
    pub span: Span,
    /// Its result, whose notation is what the brackets hold, or its fault, whose span is in the text.
    pub outcome: Result<RollResult<'a>>,
}

/// Rolls each outermost `[[…]]` of a text in turn, and hands it to `take`. One faulty roll doesn't stop
/// the rest. They share one limit on dice. Commands such as Foundry's `[[/r 1d20]]` are left alone.
pub fn roll_inline(
    text: &str,
    options: &Options<'_>,
    dice: &mut dyn Dice,
    take: &mut dyn FnMut(InlineRoll<'_>),
) -> Result<()> {
    let refuse = |limit: usize, what: &str| {
        Err(Diagnostic::error(MAX_LENGTH_EXCEEDED, format!("a text has at most {limit} {what}")).param("limit", limit))
    };
    if text.len() > MAX_TEXT_LENGTH {
        return refuse(MAX_TEXT_LENGTH, "bytes");
    }
    let found = find(text);
    if found.len() > MAX_INLINE_ROLLS {
        return refuse(MAX_INLINE_ROLLS, "inline rolls");
    }
    let (index, mut options) = (Utf16Index::new(text), *options);
    let mut dice = Counted { dice, draws: 0 };
    for bytes in found {
        let span = index.span(bytes.clone());
        let into_text = |error: Box<Diagnostic>| {
            let shift = |inner: Span| Span { start: span.start + 2 + inner.start, end: span.start + 2 + inner.end };
            let place = error.span.map_or(span, shift);
            error.at(place)
        };
        match Formula::new(&text[bytes.start + 2..bytes.end - 2], &options) {
            Ok(formula) => take(InlineRoll { span, outcome: formula.roll(&mut dice, &Bump::new()).map_err(into_text) }),
            Err(error) => take(InlineRoll { span, outcome: Err(into_text(error)) }),
        }
        options.limits.max_dice = options.limits.max_dice.saturating_sub(std::mem::take(&mut dice.draws));
    }
    Ok(())
}

struct Counted<'a> {
    dice: &'a mut dyn Dice,
    draws: u32,
}

impl Dice for Counted<'_> {
    fn draw(&mut self, faces: Faces) -> Result<f64> {
        self.draws += 1;
        self.dice.draw(faces)
    }

    fn draw_listed(&mut self, listed: &[f64]) -> Result<f64> {
        self.draws += 1;
        self.dice.draw_listed(listed)
    }
}

/// The outermost pairs of double brackets. Single ones nest inside them, as labels do.
fn find(text: &str) -> Vec<Range<usize>> {
    let (mut open, mut found) = (Vec::new(), Vec::<Range<usize>>::new());
    let mut just_closed = None;
    for (at, byte) in text.bytes().enumerate() {
        let closed = if byte == b']' { open.pop() } else { None };
        if byte == b'[' {
            open.push(at);
        }
        if let Some(start) = closed.filter(|start| just_closed == Some(start + 1)) {
            found.truncate(found.partition_point(|inner| inner.start < start));
            found.push(start..at + 1);
        }
        just_closed = closed;
    }
    found.retain(|bytes| !text[bytes.start + 2..].trim_start().starts_with('/'));
    found
}
