//! The tokens of all dialects. A callback refuses a token that the dialect lacks.

use logos::{Lexer, Logos};

use super::word::{self, Word};
use crate::dice::dialect::Rules;
use crate::dice::operator::Comparator;
use crate::dice::repeats::prefix;

/// The index of a name or a label in [`Reading::texts`].
pub(super) type TextId = u32;

/// A name or a label.
#[derive(Default)]
pub(super) struct Text {
    pub text: Box<str>,
    /// The plain number that was pasted in for a variable of this name.
    pub pasted: Option<f64>,
}

/// What the lexer knows besides its text.
pub(super) struct Reading {
    pub rules: &'static Rules,
    /// The names and labels so far. Tokens can't borrow them, because one parser serves every text.
    pub texts: Vec<Text>,
    /// Where the last `d` that sides must follow ends.
    die_end: Option<usize>,
    in_faces: bool,
}

/// Beside each plain sign stand the ones that a word processor, a PDF or a chat turns it into.
#[derive(Logos, Clone, Copy, Debug, PartialEq)]
#[logos(extras = Reading)]
#[logos(skip r"[\s\u{ad}\u{200b}-\u{200f}\u{2060}\u{feff}]+")]
pub(super) enum Token {
    #[regex(r"[0-9]+(\.[0-9]+)?|\.[0-9]+", |lexer| lexer.slice().parse().ok())]
    Number(f64),
    #[regex(r"@[A-Za-z_À-ÖØ-öø-ɏ][A-Za-z0-9_À-ÖØ-öø-ɏ]*(\.[A-Za-z0-9_]+)*", variable)]
    #[token("@{", braced_variable)]
    Variable(TextId),
    Word(Word),
    #[regex("[aA][dD][vV]", |lexer| lexer.extras.rules.advantage)]
    Advantage,
    #[regex("[dD][iI][sS]", |lexer| lexer.extras.rules.advantage)]
    Disadvantage,
    #[regex("[vV][sS]", |lexer| lexer.extras.rules.versus)]
    Versus,
    #[token(">", |lexer| lexer.extras.rules.meaning(Comparator::Greater))]
    #[token("<", |lexer| lexer.extras.rules.meaning(Comparator::Less))]
    #[regex(">=|≥", |_| Comparator::AtLeast)]
    #[regex("<=|≤", |_| Comparator::AtMost)]
    #[token("=", |_| Comparator::Equal)]
    Comparator(Comparator),
    #[regex("[+＋]")]
    Plus,
    #[regex("[-‐-―−﹣－]")]
    Minus,
    #[regex("[*×∗⋅·＊]")]
    #[regex("[A-Za-z!]", word_or_times)]
    Times,
    #[regex("[/÷∕]")]
    Divide,
    #[token("%")]
    Remainder,
    #[regex(r"\*\*|\^", |lexer| lexer.extras.rules.powers.contains(&lexer.slice()))]
    Power,
    #[token(",")]
    Comma,
    #[regex("[(（]")]
    OpenParenthesis,
    #[regex("[)）]")]
    CloseParenthesis,
    #[token("{")]
    OpenBrace,
    #[token("}")]
    CloseBrace,
    #[token("[[", |lexer| lexer.extras.rules.chat_markup)]
    OpenInline,
    #[token("]]")]
    CloseInline,
    #[token("[", faces_or_label)]
    OpenFaces,
    #[token("]", |lexer| std::mem::take(&mut lexer.extras.in_faces))]
    CloseFaces,
    Label(TextId),
    /// `# attack`, or one of Roll20's options, such as `&{tracker}`.
    #[token("#", comment)]
    #[token("&{", |lexer| lexer.extras.rules.chat_markup && up_to(lexer, '}', '{').is_some())]
    Comment,
    /// Follows the last token. Rules that look ahead find it sooner than the end of the input.
    End,
}

impl Token {
    /// Whether a value must come next.
    pub fn awaits_operand(self) -> bool {
        use Token::*;
        matches!(self, Plus | Minus | Times | Divide | Remainder | Power | Comparator(_))
            || matches!(self, OpenParenthesis | OpenBrace | OpenInline | Comma)
    }
}

impl Reading {
    pub fn new(rules: &'static Rules) -> Self {
        Reading { rules, texts: Vec::new(), die_end: None, in_faces: false }
    }

    fn keep(&mut self, text: &str) -> TextId {
        self.texts.push(Text { text: text.into(), pasted: None });
        self.texts.len() as TextId - 1
    }

    /// The token of a variable whose value was pasted in.
    pub fn pasted(&mut self, name: &str, value: f64) -> Token {
        let id = self.keep(name);
        self.texts[id as usize].pasted = Some(value);
        Token::Variable(id)
    }
}

fn word_or_times(lexer: &mut Lexer<Token>) -> Result<Token, ()> {
    let (start, rules) = (lexer.span().start, lexer.extras.rules);
    // GURPS prints `6d×3`, and people type `6dx3`.
    if rules.implied_sides && lexer.extras.die_end == Some(start) && matches!(lexer.slice(), "x" | "X") {
        return Ok(Token::Times);
    }
    let (word, length) = word::read(&lexer.source()[start..], rules).ok_or(())?;
    lexer.bump(length - 1);
    lexer.extras.die_end = word.needs_sides().then_some(lexer.span().end);
    Ok(Token::Word(word))
}

fn variable(lexer: &mut Lexer<Token>) -> Option<TextId> {
    let name = &lexer.slice()[1..];
    lexer.extras.rules.paste.is_none().then(|| lexer.extras.keep(name))
}

fn braced_variable(lexer: &mut Lexer<Token>) -> Option<TextId> {
    if lexer.extras.rules.paste.is_some() {
        return None;
    }
    let name = up_to(lexer, '}', '\n').filter(|name| !name.is_empty())?;
    Some(lexer.extras.keep(name))
}

/// After a `d`, a bracket and a number open a list of faces. Any other bracket holds a label.
fn faces_or_label(lexer: &mut Lexer<Token>) -> Result<Token, ()> {
    let before = lexer.source()[..lexer.span().start].trim_end();
    let follows_die = lexer.extras.die_end == Some(before.len());
    if lexer.extras.rules.listed_faces
        && follows_die
        && !lexer.remainder().trim_start().starts_with(char::is_alphabetic)
    {
        lexer.extras.in_faces = true;
        return Ok(Token::OpenFaces);
    }
    let label = up_to(lexer, ']', '[').ok_or(())?;
    Ok(Token::Label(lexer.extras.keep(label.trim())))
}

/// A comment runs to the end of its line. The `#` of `6#4d6` starts none, or that would roll as a 6.
fn comment(lexer: &mut Lexer<Token>) -> bool {
    let is_first = lexer.source()[..lexer.span().start].rfind('#').is_none();
    let repeats = is_first && prefix(lexer.source()).is_some_and(|repeats| repeats.bytes.end == lexer.span().end);
    let is_comment = lexer.extras.rules.comments && !repeats;
    if is_comment {
        lexer.bump(lexer.remainder().find('\n').unwrap_or(lexer.remainder().len()));
    }
    is_comment
}

/// Takes the text up to `close`, and `close` with it, unless `forbidden` or the end comes first.
fn up_to<'s>(lexer: &mut Lexer<'s, Token>, close: char, forbidden: char) -> Option<&'s str> {
    let (text, rest) = lexer.remainder().split_at(lexer.remainder().find([close, forbidden])?);
    rest.starts_with(close).then(|| {
        lexer.bump(text.len() + 1);
        text
    })
}
