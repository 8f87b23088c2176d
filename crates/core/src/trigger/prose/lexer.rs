//! Cuts plain text into words, numbers and marks.

use logos::{Lexer, Logos};

use super::token::Token;
use crate::trigger::language::{Meaning, NO_LIMIT};
use crate::trigger::plain::{EM_DASH, Plain};
use crate::trigger::tag::{ABOVE, BELOW, EQUAL, Relation};

/// Any larger number is as far off the dice as this one, and "above" it is still short of no limit.
const LARGEST_NUMBER: u16 = NO_LIMIT - 2;

/// Whether a bound comes of a number that could not be read. "Above" or "below" it is one further.
pub fn is_unread(bound: i32) -> bool {
    bound.unsigned_abs() >= u32::from(LARGEST_NUMBER - 1)
}

#[derive(Clone, Copy, PartialEq, Logos)]
enum Lexeme {
    #[regex(r"[a-z\u{80}-\u{10ffff}]+")]
    Word,
    #[regex("[-~]+")]
    Dash,
    /// What means the same wherever it stands.
    #[regex("[0-9]+|l[0-9]", number)]
    #[regex("1?[dw]20", |_| Meaning::Roll, priority = 10)]
    #[regex(r"[0-9]*[dw][0-9]+([+-][0-9]+)?|[0-9]+(\.[0-9]+|%)|\[\[[^\]]*\]\]", |_| Meaning::Amount)]
    #[regex("[<>=]+", |lexer| relation(lexer.slice()).map(Meaning::Compare))]
    #[regex(":|[-=]>", |_| Meaning::Colon, priority = 10)]
    #[token("..", |_| Meaning::To)]
    #[token("+", |_| Meaning::OrMore)]
    #[token(",", |_| Meaning::Comma)]
    #[token("(", |_| Meaning::Aside)]
    #[token(")", |_| Meaning::AsideEnd)]
    #[regex(r"[\[\]]", |_| Meaning::Bracket)]
    #[token(";", |_| Meaning::Semicolon)]
    #[regex("[.!\n]", |_| Meaning::Period)]
    #[regex("[/|]", |_| Meaning::Or)]
    #[token("&", |_| Meaning::And)]
    Fixed(Meaning),
    /// The address of a link, whose label follows.
    #[regex(r"@[a-z]+\[[^\]\[]*\]")]
    Link,
}

/// A number with a letter for a digit, as in a scan's `l6` and `2O`, is one that no die shows.
fn number(lexer: &mut Lexer<Lexeme>) -> Meaning {
    let after_o = lexer.remainder().strip_prefix('o').filter(|_| matches!(lexer.slice(), "1" | "2"));
    if after_o.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric)) {
        lexer.bump(1);
    }
    Meaning::number(lexer.slice().parse().unwrap_or(NO_LIMIT).min(LARGEST_NUMBER))
}

fn relation(signs: &str) -> Option<Relation> {
    let sign = |sign| match sign {
        '<' => BELOW,
        '>' => ABOVE,
        _ => EQUAL,
    };
    signs.chars().map(sign).reduce(Relation::or)
}

/// The number or letter of an item in a list: `1.`, `2)`, `(3)`, `#4`, `b)` or `iv.`, after any bullet.
#[derive(Logos)]
#[logos(subpattern number = r"[0-9]{1,2}(\.[0-9]{1,2})?[ºª°]?")]
#[logos(subpattern letter = "[a-h]|[ivx]{1,4}")]
#[logos(skip r"[ \n*_~-]")]
enum ListItem {
    #[regex(r"(?&number)(\.[)ºª°-]?|\))|(?&letter)(\. |\))|#[0-9]{1,2}[.:)]?")]
    #[regex(r"[(\[](1?[0-9]|(?&letter))[)\]]")]
    Marker,
}

/// Where a text goes on after its list marker. A number that nothing follows is none.
fn after_list_marker(text: &str) -> Option<usize> {
    let mut lexer = ListItem::lexer(text);
    lexer.next()?.ok()?;
    let rest = lexer.remainder();
    let is_in_number =
        rest.starts_with(|next: char| next.is_ascii_digit() || next == '.') && !lexer.slice().ends_with([' ', ')']);
    (!is_in_number && rest.contains(char::is_alphanumeric)).then_some(lexer.span().end)
}

/// A token whose meaning is still `Unknown` if it is a word.
pub struct Piece<'a> {
    pub token: Token,
    pub word: Option<&'a str>,
}

pub fn pieces(plain: &Plain) -> impl Iterator<Item = Piece<'_>> {
    let text = plain.text.as_str();
    let mut lexer = Lexeme::lexer(text);
    lexer.bump(after_list_marker(text).unwrap_or(0));
    lexer.spanned().filter_map(move |(lexeme, at)| {
        let (lexeme, written, bytes) = (lexeme.ok()?, &text[at.clone()], plain.origin(at.clone()));
        let meaning = match lexeme {
            Lexeme::Fixed(meaning) => meaning,
            // Only its accent tells "é" or "è" (is) from "e" (and).
            Lexeme::Word if written == "e" && bytes.len() > 1 => return None,
            Lexeme::Word => Meaning::Unknown,
            Lexeme::Dash => dash(&text[..at.start], written, &text[at.end..])?,
            Lexeme::Link => return None,
        };
        Some(Piece { token: Token { meaning, bytes }, word: (lexeme == Lexeme::Word).then_some(written) })
    })
}

/// A hyphen inside a word means nothing.
fn dash(before: &str, dash: &str, after: &str) -> Option<Meaning> {
    let is_letter = |character: char| character.is_ascii_alphabetic();
    let is_digit = |character: char| character.is_ascii_digit();
    if before.ends_with(is_digit) && !(dash.chars().eq([EM_DASH]) && after.starts_with(is_letter)) {
        Some(Meaning::OrLess)
    } else if dash == "-"
        && before.ends_with(is_letter)
        && (after.starts_with(is_letter) || after.starts_with(is_digit))
    {
        None
    } else {
        Some(Meaning::Dash)
    }
}
