//! Notations in quotes, with the check's `@names` and named dice in them.

use std::ops::Range;

use logos::Logos;

use super::scope::{Compiler, Kind, KnownTexts, Typed};
use crate::check::notation;
use crate::check::program::{Action, BLANK, Id, TextAction};
use crate::formula::ast::{Name, Node, Place};
use crate::formula::{Value, fold};
use crate::{Diagnostic, Result, Span};

/// What is pasted for each name, to see whether the rest of a notation is sound.
const STAND_IN: &str = "(2)";

#[derive(Logos, PartialEq)]
enum Piece<'s> {
    #[regex("@[A-Za-z_][A-Za-z0-9_]*", |lexer| &lexer.slice()[1..])]
    #[regex(r"@\{[^{}]+\}", |lexer| lexer.slice()[2..].trim_end_matches('}'))]
    Variable(&'s str),
    #[regex(r"[dD]\[[A-Za-z_][A-Za-z0-9_ -]*\]", |lexer| lexer.slice()[2..].trim_end_matches(']'))]
    Die(&'s str),
    #[regex("[^@dD]+")]
    #[regex("[@dD]")]
    Other,
}

/// A notation with stand-ins for its names, and the way back to the text in quotes.
#[derive(Default)]
struct Sample {
    text: String,
    /// The bytes of each piece here, and in the quotes.
    pieces: Vec<(Range<usize>, Range<usize>)>,
}

impl Sample {
    fn push(&mut self, text: &str, written: Range<usize>) {
        self.pieces.push((self.text.len()..self.text.len() + text.len(), written));
        self.text += text;
    }

    /// The bytes in the quotes that a span comes from. A piece that was rewritten counts as a whole.
    fn written(&self, span: Span) -> Option<Range<usize>> {
        let [start, end] = [span.start, span.end].map(|end| Span { start: 0, end }.slice(&self.text).len());
        let first = self.pieces.iter().find(|(here, _)| here.end > start).or(self.pieces.last())?;
        let last = self.pieces.iter().find(|(here, _)| here.end >= end.max(start + 1)).unwrap_or(first);
        let within = |(here, written): &(Range<usize>, Range<usize>), byte: usize| {
            (here.len() == written.len()).then(|| written.start + byte - here.start)
        };
        Some(within(first, start).unwrap_or(first.1.start)..within(last, end).unwrap_or(last.1.end))
    }
}

impl<'a> Compiler<'a> {
    /// A text in quotes. One with a name or a named die in it is a notation.
    pub fn quoted(&mut self, text: &str, place: Place) -> Result<Typed> {
        self.spend_on_text(text.len(), place)?;
        if !Piece::lexer(text).flatten().any(|piece| piece != Piece::Other) {
            let interned = self.intern(text);
            self.literals.entry(interned).or_insert(place);
            return Ok(self.literal(&Value::from(text)));
        }
        let (mut pieces, mut piece, mut operands, mut sample) = (vec![], String::new(), vec![], Sample::default());
        for (token, bytes) in Piece::lexer(text).spanned() {
            let literal = match token {
                Ok(Piece::Variable(text)) => {
                    self.spend(1, place)?;
                    let typed = self.name(Name { text, place }).map_err(|error| self.narrowed(error, place, &bytes))?;
                    operands.push(self.as_plain(typed, place)?.id);
                    pieces.push(std::mem::take(&mut piece));
                    sample.push(STAND_IN, bytes);
                    continue;
                }
                Ok(Piece::Die(text)) => {
                    self.named_die(Name { text, place }).map_err(|error| self.narrowed(error, place, &bytes))?
                }
                _ => text[bytes.clone()].into(),
            };
            piece += &literal;
            sample.push(&literal, bytes);
        }
        pieces.push(piece);
        self.require_sound(&sample, place)?;
        Ok(self.add(Action::OfTexts(TextAction::Paste(pieces)), &operands, Kind::Text(KnownTexts::default())))
    }

    /// A formula that must give a notation. Each text that it is known to give is read now.
    pub fn notation(&mut self, node: &'a Node<'a>) -> Result<Id> {
        let Typed { id, kind: Kind::Text(known) } = self.formula(node)? else {
            let hint = r#"Put dice in quotes, as in "2d6 + @bonus", or declare the input `as notation`."#;
            return Err(self.invalid("this is no notation", node.place, hint));
        };
        for &text in known.texts.iter().filter(|&&text| text != BLANK) {
            if !self.notations.insert(text) {
                continue;
            }
            let mut sample = Sample::default();
            sample.push(&self.texts[text], 0..self.texts[text].len());
            match self.literals.get(&text) {
                Some(&place) => self.require_sound(&sample, place)?,
                None => self.require_sound(&Sample { pieces: Vec::new(), ..sample }, node.place)?,
            }
        }
        Ok(id)
    }

    fn named_die(&self, name: Name<'_>) -> Result<String> {
        match self.dice.iter().find(|die| fold(&die.name) == fold(name.text)) {
            Some(die) => Ok(format!("d{}[{}]", die.faces.len(), die.name)),
            None => Err(self.unknown("die", name, self.dice.iter().map(|die| &*die.name))),
        }
    }

    fn require_sound(&self, sample: &Sample, place: Place) -> Result<()> {
        let Err(mut error) = notation::read(&sample.text, &self.dice) else { return Ok(()) };
        // A hint that quotes the notation would show its stand-ins.
        error.hint.take_if(|hint| hint.contains(STAND_IN));
        error.hint.get_or_insert_with(|| r#"A roll is in the standard dialect, as in "(@pool)d6 + @bonus"."#.into());
        let bytes = error.span.and_then(|span| sample.written(span));
        let bytes = bytes.map_or(self.source.bytes(place), |bytes| self.in_quotes(place, &bytes));
        Err(self.source.locate(error, bytes))
    }

    /// Points an error that covers all of a text in quotes at some bytes of it.
    fn narrowed(&self, error: Box<Diagnostic>, place: Place, bytes: &Range<usize>) -> Box<Diagnostic> {
        let whole = self.source.error(error.code, String::new(), place).span;
        if error.span == whole { self.source.locate(error, self.in_quotes(place, bytes)) } else { error }
    }

    fn in_quotes(&self, place: Place, bytes: &Range<usize>) -> Range<usize> {
        let quoted = self.source.quote(place);
        // A text in brackets has them in its place.
        let Some(quote) = quoted.chars().next().filter(|&first| first != '(') else { return self.source.bytes(place) };
        let start = self.source.bytes(place).start + quote.len_utf8();
        start + bytes.start..start + bytes.end
    }
}
