//! Roll20's queries: `?{Prompt}`, `?{Prompt|default}` and drop-downs, `?{Prompt|Label,value|…}`.

use std::ops::Range;

use super::expansion::{Choice, Expansion, Query, text_of, too_long};
use super::pasted::{Origin, Pasted};
use crate::dice::codes::{UNANSWERED_QUERY, UNEXPECTED_END, UNKNOWN_CHOICE};
use crate::dice::limits::MAX_LENGTH;
use crate::dice::options::{Lookup, Value};
use crate::{Diagnostic, Result, Span};

/// Nobody answers more, and finding a repeated prompt takes time in proportion.
const MAX_QUERIES: usize = 1_000;

/// Pastes the answers to the outermost queries, and says whether there were any.
pub(super) fn paste(expansion: &mut Expansion<'_>) -> Result<bool> {
    let before = std::mem::take(&mut expansion.state.pasted);
    let mut after = Pasted::default();
    let mut copied = 0;
    while let Some(offset) = before.text[copied..].find("?{") {
        let at = copied + offset;
        let Some((fields, end)) = fields(&before.text, at) else {
            let error = Diagnostic::error(UNEXPECTED_END, "this query is never closed");
            return Err(error.at(before.span(at..at + 2)).param("expected", "`}`"));
        };
        let span = before.span(at..end);
        let query = read(&fields.into_iter().map(|field| before.text[field].trim()).collect::<Vec<_>>(), span);
        let answer = answer(expansion, &query)?;
        after.copy(&before, copied..at);
        after.push(&answer, Origin { span, reference: None });
        copied = end;
        if after.text.len() > MAX_LENGTH || expansion.state.queries.len() > MAX_QUERIES {
            return Err(too_long(&query.prompt, span));
        }
    }
    after.copy(&before, copied..before.text.len());
    expansion.state.pasted = after;
    Ok(copied > 0)
}

/// The `|`-separated fields of the query that opens at a byte, and its end.
pub(crate) fn fields(text: &str, opening: usize) -> Option<(Vec<Range<usize>>, usize)> {
    let (mut fields, mut start, mut depth) = (Vec::new(), opening + "?{".len(), 0);
    for (at, byte) in text.bytes().enumerate().skip(start) {
        match byte {
            b'{' => depth += 1,
            b'}' if depth > 0 => depth -= 1,
            // A query inside another opens with a plain brace, and closes with an entity.
            b'&' if depth > 0 => match entity(&text[at + 1..]) {
                Some(('{', _)) => depth += 1,
                Some(('}', _)) => depth -= 1,
                _ => {}
            },
            b'|' | b'}' if depth == 0 => {
                fields.push(start..at);
                start = at + 1;
                if byte == b'}' {
                    return Some((fields, start));
                }
            }
            _ => {}
        }
    }
    None
}

fn read(fields: &[&str], span: Span) -> Query {
    let choice = |field: &&str| {
        // A comma inside braces belongs to a group or to another query.
        let split = field.split_once(',').filter(|(label, _)| !label.contains('{'));
        let (label, value) = split.unwrap_or((field, field));
        Choice { label: unescape(label.trim()), value: unescape(value.trim()) }
    };
    let choices: Vec<Choice> = if fields.len() > 2 { fields[1..].iter().map(choice).collect() } else { Vec::new() };
    let default = choices.first().map(|first| first.value.clone()).or_else(|| Some(unescape(fields.get(1)?)));
    Query { prompt: unescape(fields[0]), default, choices, span }
}

/// The same prompt is asked once, with the default and the options that it first had.
fn answer(expansion: &mut Expansion<'_>, asked: &Query) -> Result<String> {
    let queries = &mut expansion.state.queries;
    let index = queries.iter().position(|known| known.prompt == asked.prompt).unwrap_or(queries.len());
    if index == queries.len() {
        queries.push(asked.clone());
    }
    let Query { prompt, default, choices, .. } = &queries[index];
    match (expansion.options.context.get(prompt, Lookup::Answer).map_err(|error| error.at(asked.span))?, default) {
        (Some(chosen @ Value::Chosen(_)), _) => {
            let value = text_of(chosen, prompt, asked.span)?;
            if !choices.is_empty() && choices.iter().all(|choice| choice.value != value) {
                let message = format!("no option of the query `{prompt}` has the value `{value}`");
                let error = Diagnostic::error(UNKNOWN_CHOICE, message).at(asked.span);
                return Err(error.param("prompt", prompt).param("value", value));
            }
            Ok(value)
        }
        (Some(given), _) => {
            let given = text_of(given, prompt, asked.span)?;
            Ok(choices.iter().find(|choice| choice.label == given).map_or(given, |choice| choice.value.clone()))
        }
        (None, Some(default)) => Ok(default.clone()),
        (None, None) if expansion.lenient => Ok("0".into()),
        (None, None) => {
            Err(Diagnostic::error(UNANSWERED_QUERY, format!("the query `{prompt}` has no answer and no default"))
                .at(asked.span)
                .param("prompt", prompt)
                .hint("Give one in `answers`."))
        }
    }
}

/// The character of the entity whose name starts `text`, under any number of `amp;`, and the text after it.
fn entity(mut text: &str) -> Option<(char, &str)> {
    const ENTITIES: [(&str, char); 6] =
        [("#124;", '|'), ("vert;", '|'), ("#44;", ','), ("#123;", '{'), ("#125;", '}'), ("rbrace;", '}')];
    while let Some(rest) = text.strip_prefix("amp;") {
        text = rest;
    }
    ENTITIES.iter().find_map(|&(name, character)| Some((character, text.strip_prefix(name)?)))
}

/// Undoes one level of the entities with which a query hides the punctuation of a query inside it.
fn unescape(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = String::from(pieces.next().unwrap_or(""));
    for piece in pieces {
        let ampersand = piece.strip_prefix("amp;").map(|rest| ('&', rest));
        let (character, rest) = ampersand.or_else(|| entity(piece)).unwrap_or(('&', piece));
        plain.push(character);
        plain.push_str(rest);
    }
    plain
}
