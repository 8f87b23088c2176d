//! Turns text into tokens, as one dialect reads it.

use std::ops::Range;

use logos::Logos;

use super::decimal::decimal;
use super::token::{Roles, TextId, Token, TokenValue};
use super::word;
use crate::dice::dialect::Rules;
use crate::dice::source::Source;
use crate::dice::{BinaryOperator, Comparator};

#[derive(Logos, Clone, Copy)]
enum Lexeme {
    #[regex(r"[ \t-\r]+")]
    Space,
    #[regex(r"[0-9]+(\.[0-9]+)?|\.[0-9]+")]
    Number,
    #[regex(r"[A-Za-z!]")]
    Letter,
    #[regex(r"@[A-Za-z_À-ÖØ-öø-ɏ][A-Za-z0-9_À-ÖØ-öø-ɏ]*(\.[A-Za-z0-9_]+)*")]
    Variable,
    #[token("@{")]
    BracedVariable,
    #[token("[")]
    Label,
    #[token("&{")]
    RollOption,
    #[regex(r"[-+*/%^<>=(){},]|\*\*|[<>]=|\[\[|\]\]")]
    Symbol,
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
    while let Some(lexeme) = lexer.next() {
        let (mut bytes, text) = (lexer.span(), lexer.slice());
        let value = match lexeme {
            Ok(Lexeme::Space) => continue,
            Ok(Lexeme::Number) => Some(lexed.number(source, rules, &mut bytes)),
            Ok(Lexeme::Letter) => word::read(&source.text.as_bytes()[bytes.start..], rules).map(|word| {
                lexer.bump(word.length as usize - 1);
                TokenValue::Word(word)
            }),
            Ok(Lexeme::Symbol) => symbol(text, rules),
            Ok(Lexeme::Variable) if rules.paste.is_none() => Some(TokenValue::Variable(lexed.keep(&text[1..]))),
            Ok(Lexeme::BracedVariable) if rules.paste.is_none() => {
                let name = up_to(&mut lexer, b'}', b'\n').filter(|name| !name.is_empty());
                name.map(|name| TokenValue::Variable(lexed.keep(name)))
            }
            Ok(Lexeme::Label) => match up_to(&mut lexer, b']', b'[') {
                Some(_) if rules.chat_markup && awaits_operand(&lexed.tokens) => continue,
                label => label.map(|label| TokenValue::Label(lexed.keep(label.trim()))),
            },
            Ok(Lexeme::RollOption) if rules.chat_markup && up_to(&mut lexer, b'}', b'{').is_some() => continue,
            Ok(_) => None,
            Err(()) => match text.chars().next().and_then(plain_form) {
                Some(" ") => continue,
                plain => plain.and_then(|plain| symbol(plain, rules)),
            },
        };
        let Some(value) = value else { return Err(bytes) };
        bytes.end = lexer.span().end;
        let place = (bytes.start as u32, bytes.end as u32);
        lexed.tokens.push(Token { value, roles: Roles::of(value), span: source.span(bytes), bytes: place });
    }
    Ok(lexed)
}

/// What a word processor, a PDF or a chat has put in the place of plain text.
fn plain_form(character: char) -> Option<&'static str> {
    Some(match character {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => " ",
        '‐'..='―' | '−' | '﹣' | '－' => "-",
        '＋' => "+",
        '×' | '∗' | '⋅' | '＊' => "*",
        '÷' | '∕' => "/",
        '≥' => ">=",
        '≤' => "<=",
        '（' => "(",
        '）' => ")",
        _ => return character.is_whitespace().then_some(" "),
    })
}

fn symbol(text: &str, rules: &Rules) -> Option<TokenValue> {
    use TokenValue::{Mark, Operator};
    let comparator = |written| TokenValue::Comparator(rules.meaning(written));
    Some(match text.as_bytes() {
        b"+" => Operator(BinaryOperator::Add),
        b"-" => Operator(BinaryOperator::Subtract),
        b"*" => Operator(BinaryOperator::Multiply),
        b"/" => Operator(BinaryOperator::Divide),
        b"%" => Operator(BinaryOperator::Remainder),
        b">" => comparator(Comparator::Greater),
        b">=" => comparator(Comparator::AtLeast),
        b"<" => comparator(Comparator::Less),
        b"<=" => comparator(Comparator::AtMost),
        b"=" => comparator(Comparator::Equal),
        b"(" => Mark(Roles::OPEN_PARENTHESIS),
        b")" => Mark(Roles::CLOSE_PARENTHESIS),
        b"{" => Mark(Roles::OPEN_BRACE),
        b"}" => Mark(Roles::CLOSE_BRACE),
        b"," => Mark(Roles::COMMA),
        b"[[" if rules.chat_markup => Mark(Roles::OPEN_INLINE),
        b"]]" => Mark(Roles::CLOSE_INLINE),
        _ => return rules.powers.contains(&text).then_some(Operator(BinaryOperator::Power)),
    })
}

/// Takes the text up to `close`, and `close` with it, unless `forbidden` or the end comes first.
fn up_to<'a>(lexer: &mut logos::Lexer<'a, Lexeme>, close: u8, forbidden: u8) -> Option<&'a str> {
    let rest = lexer.remainder();
    let (length, _) = rest
        .bytes()
        .enumerate()
        .find(|&(_, byte)| byte == close || byte == forbidden)
        .filter(|found| found.1 == close)?;
    lexer.bump(length + 1);
    rest.get(..length)
}

impl Tokens {
    fn keep(&mut self, text: &str) -> TextId {
        self.texts.push(text.into());
        self.texts.len() as u32 - 1
    }

    /// A number, or the variable that it was pasted for. That takes in its sign, where the sign could
    /// mean nothing else.
    fn number(&mut self, source: &Source<'_>, rules: &Rules, bytes: &mut Range<usize>) -> TokenValue {
        let value = decimal(&source.text[bytes.clone()]);
        if source.variable_at(bytes.start).is_none() {
            return TokenValue::Number(value);
        }
        if let Some(variable) = source.whole_variable(bytes.clone()) {
            return TokenValue::Pasted(self.keep(&variable.name), value);
        }
        if let [ref before @ .., Token { value: TokenValue::Operator(sign), bytes: (start, _), .. }] = self.tokens[..]
            && let Some(variable) = source.whole_variable(start as usize..bytes.end)
            && sign.is_additive()
            && awaits_operand(before)
            && !binds_tighter(&source.text[bytes.end..], rules)
        {
            self.tokens.pop();
            bytes.start = start as usize;
            let value = if sign == BinaryOperator::Subtract { 0.0 - value } else { value };
            return TokenValue::Pasted(self.keep(&variable.name), value);
        }
        TokenValue::Number(value)
    }
}

fn awaits_operand(tokens: &[Token]) -> bool {
    let opens = Roles::OPEN_PARENTHESIS | Roles::OPEN_BRACE | Roles::OPEN_INLINE | Roles::COMMA;
    tokens
        .last()
        .is_none_or(|last| last.roles.any_of(opens | Roles::SIGN | Roles::PRODUCT | Roles::POWER | Roles::COMPARATOR))
}

/// Whether `rest` starts with a power or a die, which take a number before its sign does.
fn binds_tighter(rest: &str, rules: &Rules) -> bool {
    let rest = rest.as_bytes().trim_ascii_start();
    rest.starts_with(b"**") || word::read(rest, rules).is_some_and(|word| word.head.is_some())
}
