//! Turns text into tokens, as one dialect reads it.

use std::ops::Range;

use logos::Logos;

use super::word::{self, Word};
use crate::Span;
use crate::dice::dialect::Rules;
use crate::dice::source::Source;
use crate::dice::{BinaryOperator, Comparator};

#[derive(Logos, Clone, Copy)]
#[logos(skip r"[\s\u{AD}\u{200B}-\u{200F}\u{2060}\u{FEFF}]+")]
enum Lexeme {
    #[regex(r"[0-9]+(\.[0-9]+)?|\.[0-9]+")]
    Number,
    #[regex(r"[A-Za-z!]")]
    Letter,
    #[regex(r"@[A-Za-z_À-ÖØ-öø-ɏ][A-Za-z0-9_À-ÖØ-öø-ɏ]*(\.[A-Za-z0-9_À-ÖØ-öø-ɏ]+)*")]
    Variable,
    #[regex(r"@\{[^}\n]+\}")]
    BracedVariable,
    #[regex(r"\[[^\[\]]*\]")]
    Label,
    #[regex(r"&\{[^}]*\}")]
    RollOption,
    #[regex("[+＋]", |_| BinaryOperator::Add)]
    #[regex("[-‐‑‒–—−﹣－]", |_| BinaryOperator::Subtract)]
    #[regex("[*×∗⋅＊]", |_| BinaryOperator::Multiply)]
    #[regex("[/÷∕]", |_| BinaryOperator::Divide)]
    #[token("%", |_| BinaryOperator::Remainder)]
    #[regex(r"\*\*|\^", |_| BinaryOperator::Power)]
    Operator(BinaryOperator),
    #[token(">", |_| Comparator::Greater)]
    #[regex(">=|≥", |_| Comparator::AtLeast)]
    #[token("<", |_| Comparator::Less)]
    #[regex("<=|≤", |_| Comparator::AtMost)]
    #[token("=", |_| Comparator::Equal)]
    Comparator(Comparator),
    #[token("(", |_| Mark::OpenParenthesis)]
    #[token(")", |_| Mark::CloseParenthesis)]
    #[token("{", |_| Mark::OpenBrace)]
    #[token("}", |_| Mark::CloseBrace)]
    #[token("[[", |_| Mark::OpenInline)]
    #[token("]]", |_| Mark::CloseInline)]
    #[token(",", |_| Mark::Comma)]
    Mark(Mark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    OpenParenthesis,
    CloseParenthesis,
    OpenBrace,
    CloseBrace,
    OpenInline,
    CloseInline,
    Comma,
}

/// A place in [`Tokens::texts`].
pub(super) type TextId = u32;

#[derive(Clone, Copy, Debug)]
pub(super) enum TokenKind {
    Number(f64),
    Variable(TextId),
    /// A plain number that was pasted in for a variable.
    Pasted(TextId, f64),
    Label(TextId),
    Word(Word),
    Operator(BinaryOperator),
    Comparator(Comparator),
    Mark(Mark),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: TokenKind,
    pub span: Span,
    /// Where it is in the source's text.
    pub bytes: (u32, u32),
    /// A space comes before it.
    pub spaced: bool,
}

#[derive(Debug)]
pub(super) struct Tokens {
    pub tokens: Vec<Token>,
    /// The names and the labels.
    pub texts: Vec<Box<str>>,
}

/// The tokens of a source, or the first bytes that the dialect can't read.
pub(super) fn lex(source: &Source<'_>, rules: &Rules) -> Result<Tokens, Range<usize>> {
    let mut lexed = Tokens { tokens: Vec::with_capacity(source.text.len().min(64)), texts: Vec::new() };
    let mut lexer = Lexeme::lexer(source.text);
    let mut previous_end = 0;
    while let Some(lexeme) = lexer.next() {
        let (mut bytes, text) = (lexer.span(), lexer.slice());
        let kind = match lexeme {
            Ok(Lexeme::Number) => lexed.number(source, rules, &mut bytes),
            Ok(Lexeme::Letter) => {
                let word = word::read(&source.text.as_bytes()[bytes.start..], rules).ok_or(bytes)?;
                lexer.bump(word.length as usize - 1);
                bytes = lexer.span();
                TokenKind::Word(word)
            }
            Ok(Lexeme::Variable) if rules.paste.is_none() => TokenKind::Variable(lexed.keep(&text[1..])),
            Ok(Lexeme::BracedVariable) if rules.paste.is_none() => {
                TokenKind::Variable(lexed.keep(&text[2..text.len() - 1]))
            }
            Ok(Lexeme::Label) if rules.chat_markup && awaits_operand(&lexed.tokens) => continue,
            Ok(Lexeme::Label) => TokenKind::Label(lexed.keep(text[1..text.len() - 1].trim())),
            Ok(Lexeme::RollOption) if rules.chat_markup => continue,
            Ok(Lexeme::Operator(BinaryOperator::Power)) if !rules.powers.contains(&text) => return Err(bytes),
            Ok(Lexeme::Operator(operator)) => TokenKind::Operator(operator),
            Ok(Lexeme::Comparator(comparator)) => TokenKind::Comparator(rules.meaning(comparator)),
            Ok(Lexeme::Mark(Mark::OpenInline)) if !rules.chat_markup => return Err(bytes),
            Ok(Lexeme::Mark(mark)) => TokenKind::Mark(mark),
            _ => return Err(bytes),
        };
        let (start, end) = (bytes.start as u32, bytes.end as u32);
        lexed.tokens.push(Token { kind, span: source.span(bytes), bytes: (start, end), spaced: start > previous_end });
        previous_end = end;
    }
    Ok(lexed)
}

impl Tokens {
    fn keep(&mut self, text: &str) -> TextId {
        self.texts.push(text.into());
        self.texts.len() as u32 - 1
    }

    /// A number, or the variable that it was pasted for. That takes in its sign, where the sign could
    /// mean nothing else.
    fn number(&mut self, source: &Source<'_>, rules: &Rules, bytes: &mut Range<usize>) -> TokenKind {
        let value = number(&source.text[bytes.clone()]);
        if let Some(variable) = source.whole_variable(bytes.clone()) {
            return TokenKind::Pasted(self.keep(&variable.name), value);
        }
        if let [ref before @ .., Token { kind: TokenKind::Operator(sign), bytes: (start, _), .. }] = self.tokens[..]
            && let Some(variable) = source.whole_variable(start as usize..bytes.end)
            && sign.is_additive()
            && awaits_operand(before)
            && !binds_tighter(&source.text[bytes.end..], rules)
        {
            self.tokens.pop();
            bytes.start = start as usize;
            let value = if sign == BinaryOperator::Subtract { 0.0 - value } else { value };
            return TokenKind::Pasted(self.keep(&variable.name), value);
        }
        TokenKind::Number(value)
    }
}

fn number(digits: &str) -> f64 {
    if digits.len() <= 9 && digits.bytes().all(|byte| byte != b'.') {
        return f64::from(digits.bytes().fold(0, |value, digit| value * 10 + u32::from(digit - b'0')));
    }
    digits.parse().unwrap_or(f64::INFINITY)
}

fn awaits_operand(tokens: &[Token]) -> bool {
    tokens.last().is_none_or(|last| match last.kind {
        TokenKind::Mark(mark) => {
            matches!(mark, Mark::OpenParenthesis | Mark::OpenBrace | Mark::OpenInline | Mark::Comma)
        }
        kind => matches!(kind, TokenKind::Operator(_) | TokenKind::Comparator(_)),
    })
}

/// Whether `rest` starts with a power or a die, which take a number before its sign does.
fn binds_tighter(rest: &str, rules: &Rules) -> bool {
    let rest = rest.trim_start();
    rest.starts_with("**") || word::read(rest.as_bytes(), rules).is_some_and(|word| word.head.is_some())
}
