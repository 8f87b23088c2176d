//! Roll20 pastes attributes, abilities and macros, then the answers to queries, until none is left.

use std::ops::Range;

use super::expansion::{Expansion, too_long};
use super::pasted::Pasted;
use super::query;
use crate::dice::codes::{CIRCULAR_REFERENCE, EXPANSION_LIMIT_EXCEEDED};
use crate::dice::limits::MAX_LENGTH;
use crate::dice::options::{Lookup, Value};
use crate::{Diagnostic, Result};

/// Roll20's own limit on values inside values.
const MAX_LEVELS: usize = 99;

/// Values can multiply without growing the text, if the innermost are empty.
const MAX_REFERENCES: usize = 10_000;

pub(super) fn paste(expansion: &mut Expansion<'_>) -> Result<()> {
    for _ in 0..MAX_LEVELS {
        let before = std::mem::take(&mut expansion.state.pasted);
        let references = expansion.state.references.len();
        let mut after = Pasted::default();
        paste_references(expansion, &before, &mut after, &mut Vec::new())?;
        let pasted = expansion.state.references.len() > references;
        expansion.state.pasted = after;
        // A name can itself be made of values, `@{a_@{b}}`, and is resolved before any query around it.
        let unfinished = pasted && expansion.state.pasted.text.contains("@{");
        if !unfinished && !query::paste(expansion)? {
            return Ok(());
        }
    }
    let pasted = &expansion.state.pasted;
    let message = format!("queries and attributes still lead to each other after {MAX_LEVELS} levels");
    Err(Diagnostic::error(EXPANSION_LIMIT_EXCEEDED, message)
        .at(pasted.span(0..pasted.text.len()))
        .param("limit", MAX_LEVELS))
}

/// Copies `from` to `to` with its references resolved. `within` names the values being pasted.
fn paste_references(
    expansion: &mut Expansion<'_>,
    from: &Pasted,
    to: &mut Pasted,
    within: &mut Vec<String>,
) -> Result<()> {
    let mut copied = 0;
    for at in 0..from.text.len() {
        let Some((name, end)) = reference_at(&from.text, at).filter(|_| at >= copied) else { continue };
        let (written, name) = (&from.text[at..end], &from.text[name]);
        let span = from.span(at..end);
        let value = look_up(expansion, written, name).map_err(|error| error.at(span))?;
        // A `#` that names no macro is ordinary text, in a label for one.
        if value.is_none() && written.starts_with('#') {
            continue;
        }

        let circle = within.iter().position(|outer| outer.eq_ignore_ascii_case(written));
        within.push(written.into());
        if let Some(start) = circle {
            let names = within[start..].join(" → ");
            let message = format!("these refer to each other in a circle: {names}");
            return Err(Diagnostic::error(CIRCULAR_REFERENCE, message).at(span).param("name", names));
        }
        let (text, origin) = expansion.resolve(name, value, span)?;
        to.copy(from, copied..at);
        copied = end;
        let mut value = Pasted::default();
        value.push(&text, origin);
        let too_many = within.len() > MAX_LEVELS || expansion.state.references.len() > MAX_REFERENCES;
        if too_many || to.text.len() + text.len() > MAX_LENGTH {
            return Err(too_long(&within.join(" → "), span));
        }
        paste_references(expansion, &value, to, within)?;
        within.pop();
    }
    to.copy(from, copied..from.text.len());
    Ok(())
}

/// The name and the end of an `@{attribute}`, `%{ability}` or `#macro` that starts at a byte.
pub(crate) fn reference_at(text: &str, at: usize) -> Option<(Range<usize>, usize)> {
    let bytes = text.as_bytes();
    match bytes[at..] {
        [b'@' | b'%', b'{', ref rest @ ..] => {
            let length = rest.iter().position(|byte| matches!(byte, b'{' | b'}'))?;
            (length > 0 && rest[length] == b'}').then_some((at + 2..at + 2 + length, at + 3 + length))
        }
        [b'#', ref rest @ ..] if !bytes[..at].ends_with(b"&") => {
            let in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | 0x80..);
            let end = at + 1 + rest.iter().take_while(in_name).count();
            (end > at + 1).then_some((at + 1..end, end))
        }
        _ => None,
    }
}

/// A macro is found with or without its `#`. `selected|hp` is also the path `selected.hp`, or plain
/// `hp`, and `hp|max` is also `hp_max`.
fn look_up(expansion: &Expansion<'_>, written: &str, name: &str) -> Result<Option<Value>> {
    let get = |key: &str| expansion.options.context.get(key, Lookup::AnyCase);
    if written.starts_with('#')
        && let Some(value) = get(written)?
    {
        return Ok(Some(value));
    }
    let value = get(name)?;
    if value.is_some() || !name.contains('|') {
        return Ok(value);
    }
    let (steps, ending) = name.strip_suffix("|max").map_or((name, ""), |steps| (steps, "_max"));
    let path = steps.replace('|', ".") + ending;
    match (get(&path)?, steps.split_once('|')) {
        (None, Some((owner, attribute))) if owner.eq_ignore_ascii_case("selected") && !attribute.contains('|') => {
            get(&path[owner.len() + 1..])
        }
        (value, _) => Ok(value),
    }
}
