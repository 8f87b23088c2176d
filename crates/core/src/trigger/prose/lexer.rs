//! Cuts plain text into words, numbers and marks, and leaves out markup.

use logos::Logos;

use super::Token;
use crate::trigger::language::{ABOVE, BELOW, EQUAL, LARGEST_NUMBER, Meaning};
use crate::trigger::plain::{EM_DASH, Plain};

#[derive(Clone, Copy, PartialEq, Logos)]
#[logos(utf8 = false)]
enum Lexeme {
    #[regex(br"[a-z\x80-\xff]+")]
    Word,
    #[regex("[0-9]+")]
    Number,
    /// Dice, a decimal or a percentage: digits that are never the natural roll.
    #[regex(r"[0-9]*[dw][0-9]+([+-][0-9]+)?|[0-9]+(\.[0-9]+|%)")]
    Amount,
    #[regex(r"\[\[[^\]]*\]\]")]
    InlineRoll,
    /// An HTML tag, or the address of a link whose label follows.
    #[regex(r"</?[a-z][^<>]*>|@[a-z]+\[[^\]\[]*\]")]
    Markup,
    #[regex("[<>=]+|[-=]>")]
    Signs,
    #[regex(r"[-~]+|\.\.")]
    Dash,
}

/// A token whose meaning is still `Unknown` if it is a word.
pub struct Piece<'a> {
    pub token: Token,
    pub word: &'a str,
}

/// At most `limit` pieces.
pub fn pieces(plain: &Plain, limit: usize) -> Vec<Piece<'_>> {
    let text = plain.text.as_bytes();
    let mut pieces = Vec::new();
    for (lexeme, place) in Lexeme::lexer(text).spanned() {
        let written = &text[place.clone()];
        let before = text.get(place.start.wrapping_sub(1)).copied().unwrap_or(b' ');
        let after = text.get(place.end).copied().unwrap_or(b' ');
        let bytes = plain.origins[place.start]..plain.origins[place.end];
        // Only its accent tells "é" or "è" (is) from "e" (and).
        let is_copula = written == b"e" && bytes.len() > 1;
        if let Some(meaning) = meaning_of(lexeme.ok(), written, before, after).filter(|_| !is_copula) {
            let token = Token { meaning, bytes };
            pieces.push(Piece { token, word: if lexeme == Ok(Lexeme::Word) { &plain.text[place] } else { "" } });
            if pieces.len() == limit {
                break;
            }
        }
    }
    pieces
}

fn meaning_of(lexeme: Option<Lexeme>, written: &[u8], before: u8, after: u8) -> Option<Meaning> {
    use Lexeme::*;
    Some(match (lexeme, written) {
        (Some(Word), _) => Meaning::Unknown,
        (Some(Number), digits) => {
            let append = |number: u8, digit: &u8| number.saturating_mul(10).saturating_add(digit - b'0');
            Meaning::number(digits.iter().fold(0, append).min(LARGEST_NUMBER))
        }
        (Some(Amount), b"d20" | b"1d20" | b"w20" | b"1w20") => Meaning::Roll,
        (Some(Amount | InlineRoll), _) => Meaning::Effect,
        (Some(Markup), [b'<', b'/', b'p', b'>'] | [b'<', b'b', b'r', ..] | b"</li>" | b"</div>") => Meaning::Period,
        (Some(Markup), _) => return None,
        (Some(Signs), b"->" | b"=>") => Meaning::Colon,
        (Some(Signs), signs) => {
            let bit = |sign: &u8| match sign {
                b'<' => BELOW,
                b'>' => ABOVE,
                _ => EQUAL,
            };
            Meaning::Compare(signs.iter().fold(0, |bits, sign| bits | bit(sign)))
        }
        (Some(Dash), b"..") => Meaning::To,
        (Some(Dash), _) if before.is_ascii_digit() && (written != [EM_DASH as u8] || !after.is_ascii_alphabetic()) => {
            Meaning::OrLess
        }
        (Some(Dash), b"-") if before.is_ascii_alphabetic() && after.is_ascii_alphanumeric() => return None,
        (Some(Dash), _) => Meaning::Dash,
        (None, [b'+', ..]) => Meaning::OrMore,
        (None, [b',' | b')', ..]) => Meaning::Comma,
        (None, [b'(', ..]) => Meaning::Aside,
        (None, [b';', ..]) => Meaning::Semicolon,
        (None, [b'.' | b'!', ..]) => Meaning::Period,
        (None, [b':', ..]) => Meaning::Colon,
        (None, [b'/' | b'|', ..]) => Meaning::Or,
        (None, [b'&', ..]) => Meaning::And,
        (None, _) => return None,
    })
}
