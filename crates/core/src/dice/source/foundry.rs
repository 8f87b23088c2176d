//! Foundry pastes roll data for each `@path`, in one pass and with no brackets added.

use super::expansion::{Expansion, too_long};
use super::pasted::Pasted;
use crate::Result;
use crate::dice::limits::MAX_LENGTH;
use crate::dice::options::Lookup;

pub(super) fn paste(expansion: &mut Expansion<'_>) -> Result<()> {
    let before = std::mem::take(&mut expansion.state.pasted);
    let mut after = Pasted::default();
    let mut copied = 0;
    for (at, _) in before.text.match_indices('@') {
        let end = path_end(&before.text, at);
        let path = &before.text[at + 1..end];
        if path.is_empty() {
            continue;
        }
        let span = before.span(at..end);
        let value = expansion.options.context.get(path, Lookup::Path).map_err(|error| error.at(span))?;
        let (text, origin) = expansion.resolve(path, value, span)?;
        after.copy(&before, copied..at);
        after.push(&text, origin);
        copied = end;
        if after.text.len() + before.text.len() - copied > MAX_LENGTH {
            return Err(too_long(path, span));
        }
    }
    after.copy(&before, copied..before.text.len());
    expansion.state.pasted = after;
    Ok(())
}

/// The end of the path whose `@` is at a byte.
pub(crate) fn path_end(text: &str, at: usize) -> usize {
    let in_path = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_' | b'-');
    at + 1 + text[at + 1..].bytes().take_while(in_path).count()
}
