//! Cuts a source into the tokens that the grammar reads.

use std::ops::Range;

use logos::Logos;
use smallvec::SmallVec;

use super::token::{Reading, Text, Token};
use super::word;
use crate::Span;
use crate::dice::dialect::Rules;
use crate::dice::source::Source;

/// A list with room for the tokens of most rolls.
pub(super) type PerToken<T> = SmallVec<[T; 16]>;

/// Where a token is.
#[derive(Clone, Debug)]
pub(super) struct Place {
    /// In the caller's text.
    pub span: Span,
    /// In that text with its data pasted in.
    pub bytes: Range<usize>,
}

#[derive(Default)]
pub(super) struct Lexed {
    /// Where each token is.
    pub places: PerToken<Place>,
    /// The names and the labels.
    pub texts: Vec<Text>,
}

/// The tokens of a source, or the first bytes that the dialect can't read. The rest of what is found goes to `lexed`.
pub(super) fn lex(
    source: &Source<'_>,
    rules: &'static Rules,
    lexed: &mut Lexed,
) -> Result<PerToken<Token>, Range<usize>> {
    let (mut tokens, places) = (PerToken::new(), &mut lexed.places);
    let mut lexer = Token::lexer_with_extras(source.text, Reading::new(rules));
    while let Some(token) = lexer.next() {
        let mut bytes = lexer.span();
        let token = match token.map_err(|()| bytes.clone())? {
            Token::Comment => continue,
            Token::Label(_) if rules.chat_markup && awaits_operand(&tokens) => continue,
            Token::Number(value) if source.variable_at(bytes.start).is_some() => {
                let sign = own_sign(&tokens, lexer.remainder(), rules).zip(places.last());
                let signed = sign.and_then(|(sign, place)| {
                    Some((sign, place.bytes.start, source.whole_variable(place.bytes.start..bytes.end)?))
                });
                match (source.whole_variable(bytes.clone()), signed) {
                    (Some(variable), _) => lexer.extras.pasted(&variable.name, value),
                    (None, Some((sign, start, variable))) => {
                        tokens.pop();
                        places.pop();
                        bytes.start = start;
                        lexer.extras.pasted(&variable.name, sign * value + 0.0)
                    }
                    (None, None) => Token::Number(value),
                }
            }
            token => token,
        };
        tokens.push(token);
        places.push(Place { span: source.span(bytes.clone()), bytes });
    }
    tokens.push(Token::End);
    lexed.texts = lexer.extras.texts;
    Ok(tokens)
}

fn awaits_operand(before: &[Token]) -> bool {
    before.last().is_none_or(|last| last.awaits_operand())
}

/// 1 or -1, if the token before a number is a sign that can only belong to that number.
fn own_sign(before: &[Token], after: &str, rules: &'static Rules) -> Option<f64> {
    let (sign, before) = match before {
        [before @ .., Token::Plus] => (1.0, before),
        [before @ .., Token::Minus] => (-1.0, before),
        _ => return None,
    };
    // A power or a die takes a number before its sign does.
    let after = after.trim_start();
    let is_taken = after.starts_with("**") || word::read(after, rules).is_some_and(|(word, _)| word.head.is_some());
    (awaits_operand(before) && !is_taken).then_some(sign)
}
