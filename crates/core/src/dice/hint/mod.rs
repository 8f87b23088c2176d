//! Advice on a notation: how to write what was refused, and what is unlikely to be meant. A formula is only
//! suggested where it rolls what the notation would have rolled.

mod idiom;
mod portable;
mod remark;
mod surprise;
mod translate;

use self::remark::{is_command, misreading, remark};
pub(super) use self::surprise::surprises;
use self::translate::{Reading, read};
use super::codes::{INVALID_MODIFIER, UNEXPECTED_CHARACTER, UNEXPECTED_END, UNEXPECTED_TOKEN, UNKNOWN_FUNCTION};
use super::dialect::Dialect;
use super::named_enum::Named;
use super::options::Options;
use crate::Diagnostic;

/// Nobody reads a longer formula in a hint.
const MAX_HINTED_BYTES: usize = 300;

/// Adds to the error of a notation how the caller's dialect says what was meant, if that can be told.
pub(super) fn with_hint(error: Box<Diagnostic>, notation: &str, options: &Options<'_>) -> Box<Diagnostic> {
    if is_command(notation) {
        return error.hint("Leave out the chat command.");
    }
    let misspelt = [UNEXPECTED_CHARACTER, UNEXPECTED_TOKEN, UNEXPECTED_END, UNKNOWN_FUNCTION, INVALID_MODIFIER];
    // A fault that the notation has only with the caller's data is in that data.
    if !misspelt.contains(&error.code) || notation.len() > MAX_HINTED_BYTES || read(notation, options.dialect).is_some()
    {
        return error;
    }
    let own = options.dialect;
    let advice = || advice(notation, own).or_else(|| remark(&error, notation, own).map(String::from));
    match misreading(&error, notation, own).map(String::from).or_else(advice) {
        Some(hint) => error.hint(hint),
        None => error,
    }
}

fn advice(notation: &str, own: Dialect) -> Option<String> {
    let write = |text: &str| format!("In {} notation, write `{text}`.", own.name());
    let readings: Vec<Reading> = Dialect::ALL.iter().filter_map(|&other| read(notation, other)).collect();
    let sensible: Vec<&Reading> = readings.iter().filter(|reading| reading.is_sensible()).collect();
    let idiom = idiom::respelled(notation).and_then(|text| read(&text, Dialect::Standard)?.written_in(own));
    match (sensible.split_first(), idiom) {
        (None, Some(text)) => Some(write(&text)),
        (Some(_), Some(_)) => {
            Some("An `x` may multiply or explode. Write `*` for the one, and `!` for the other.".into())
        }
        (None, None) => None,
        (Some((first, others)), None) => {
            let (text, name) = (first.written_in(own), first.dialect().name());
            let dissent = others.iter().find(|other| other.written_in(own) != text).map(|other| other.dialect().name());
            Some(match (text, dissent) {
                (Some(text), None) => write(&text),
                (Some(text), Some(other)) if first.dialect() == Dialect::Standard => {
                    format!("{} That is its meaning in {name} notation, not in {other}.", write(&text))
                }
                (_, Some(other)) => format!("The {name} and {other} dialects can read this, each in its own way."),
                (None, None) => format!("The {name} dialect can read this."),
            })
        }
    }
}
