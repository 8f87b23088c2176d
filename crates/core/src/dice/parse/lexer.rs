//! Turns text into tokens, as one dialect reads it.

use std::ops::Range;

use logos::Logos;

use super::token::{TextId, Token, TokenValue, role};
use super::word;
use crate::dice::dialect::Rules;
use crate::dice::number::decimal;
use crate::dice::source::Source;
use crate::dice::{BinaryOperator, Comparator};
use crate::grammar::{Parse, Roles};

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

#[derive(Default)]
pub(super) struct Tokens {
    pub tokens: Vec<Token>,
    /// The names and the labels.
    pub texts: Vec<Box<str>>,
    /// The roles of the tokens, and then their phrases.
    pub parse: Parse,
}

impl Tokens {
    /// Reads the tokens of a source in place of those before, or gives the first bytes that the dialect can't read.
    pub fn lex(&mut self, source: &Source<'_>, rules: &Rules) -> Result<(), Range<usize>> {
        self.tokens.clear();
        self.texts.clear();
        self.parse.roles.clear();
        let mut lexer = Lexeme::lexer(source.text);
        while let Some(lexeme) = lexer.next() {
            let (mut bytes, text) = (lexer.span(), lexer.slice());
            let value = match lexeme {
                Ok(Lexeme::Space) => continue,
                Ok(Lexeme::Number) => Some(self.number(source, rules, &mut bytes)),
                Ok(Lexeme::Letter) => word::read(&source.text.as_bytes()[bytes.start..], rules).map(|word| {
                    lexer.bump(word.length as usize - 1);
                    TokenValue::Word(word)
                }),
                Ok(Lexeme::Symbol) => symbol(text, rules),
                Ok(Lexeme::Variable) if rules.paste.is_none() => Some(TokenValue::Variable(self.keep(&text[1..]))),
                Ok(Lexeme::BracedVariable) if rules.paste.is_none() => {
                    let name = up_to(&mut lexer, b'}', b'\n').filter(|name| !name.is_empty());
                    name.map(|name| TokenValue::Variable(self.keep(name)))
                }
                Ok(Lexeme::Label) => match up_to(&mut lexer, b']', b'[') {
                    Some(_) if rules.chat_markup && awaits_operand(&self.parse.roles) => continue,
                    label => label.map(|label| TokenValue::Label(self.keep(label.trim()))),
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
            self.parse.roles.push(value.roles(rules));
            self.tokens.push(Token { value, span: source.span(bytes), bytes: place });
        }
        Ok(())
    }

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
        if let [.., Token { value: TokenValue::Operator(sign), bytes: (start, _), .. }] = self.tokens[..]
            && let Some(variable) = source.whole_variable(start as usize..bytes.end)
            && sign.is_additive()
            && awaits_operand(&self.parse.roles[..self.tokens.len() - 1])
            && !binds_tighter(&source.text[bytes.end..], rules)
        {
            self.tokens.pop();
            self.parse.roles.pop();
            bytes.start = start as usize;
            let value = if sign == BinaryOperator::Subtract { 0.0 - value } else { value };
            return TokenValue::Pasted(self.keep(&variable.name), value);
        }
        TokenValue::Number(value)
    }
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
        b"(" => Mark(role::OPEN_PARENTHESIS),
        b")" => Mark(role::CLOSE_PARENTHESIS),
        b"{" => Mark(role::OPEN_BRACE),
        b"}" => Mark(role::CLOSE_BRACE),
        b"," => Mark(role::COMMA),
        b"[[" if rules.chat_markup => Mark(role::OPEN_INLINE),
        b"]]" => Mark(role::CLOSE_INLINE),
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

fn awaits_operand(before: &[Roles]) -> bool {
    let opens = role::OPEN_PARENTHESIS | role::OPEN_BRACE | role::OPEN_INLINE | role::COMMA;
    before.last().is_none_or(|last| last & (opens | role::SIGN | role::PRODUCT | role::POWER | role::COMPARATOR) != 0)
}

/// Whether `rest` starts with a power or a die, which take a number before its sign does.
fn binds_tighter(rest: &str, rules: &Rules) -> bool {
    let rest = rest.as_bytes().trim_ascii_start();
    rest.starts_with(b"**") || word::read(rest, rules).is_some_and(|word| word.head.is_some())
}
