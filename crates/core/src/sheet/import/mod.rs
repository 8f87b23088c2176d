//! Characters from files: GURPS Character Sheet's, GURPS Character Assistant's exports, and a sheet's own attributes.
//!
//! An importer only carries a player's choices over. What follows from them is the ruleset's to work out.

mod draft;
mod gca;
mod gcs;
mod json;

use std::sync::Arc;

use serde::Serialize;

use self::draft::Draft;
use self::json::{Fields, invalid, unsupported};
use super::Ruleset;
use super::codes::UNKNOWN_CHARACTER;
use crate::formula::Value;
use crate::{Diagnostic, Result};

/// A character that was read from a file, and what its reader should know.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Import {
    /// What kind of file it was.
    pub format: CharacterFormat,
    /// Names and values, for a new sheet.
    #[cfg_attr(feature = "typescript", tsify(type = "[string, string | number][]"))]
    pub attributes: Vec<(String, Value)>,
    /// Warnings: what was left out, and each figure of the file that the ruleset works out differently.
    pub diagnostics: Vec<Diagnostic>,
}

/// The kinds of file that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum CharacterFormat {
    /// A `.gcs` file of GURPS Character Sheet.
    Gcs,
    /// The JSON that GURPS Character Assistant exports for Roll20's GURPS sheet.
    Gca,
    /// A flat map of a sheet's attributes.
    Attributes,
}

/// Reads the text of a character file, and checks it against the ruleset that it is meant for.
pub fn import(text: &str, ruleset: &Arc<Ruleset>) -> Result<Import> {
    let text = text.trim_start_matches('\u{feff}');
    let fields = json::fields(text).map_err(|error| foreign_format(text).unwrap_or(error))?;
    let draft = Draft::for_file(text.len());
    if gcs::is_gcs(&fields) {
        gcs::read(text, &fields, draft, ruleset)?.finish(CharacterFormat::Gcs)
    } else if gca::is_export(&fields) {
        gca::read(&fields, draft, ruleset)?.finish(CharacterFormat::Gca)
    } else {
        read_attributes(&fields, draft, ruleset)?.finish(CharacterFormat::Attributes)
    }
}

fn read_attributes(fields: &Fields, mut draft: Draft, ruleset: &Ruleset) -> Result<Draft> {
    for (name, value) in fields.iter().filter(|(_, value)| !value.is_null()) {
        draft.set(name, json::scalar(value, name)?);
    }
    if !fields.keys().any(|name| ruleset.declares(name)) {
        let message = format!("{} knows none of this file's attributes, so the character will be blank", ruleset.title);
        let warning = Diagnostic::warning(UNKNOWN_CHARACTER, message).param("ruleset", &ruleset.title);
        draft.warn(*warning.hint("Was it saved under another ruleset, or by another program?"));
    }
    Ok(draft)
}

/// The error for a file that is not JSON, but that players are likely to try.
fn foreign_format(text: &str) -> Option<Box<Diagnostic>> {
    let start = crate::formula::clip(text).trim_start().to_ascii_lowercase();
    let is_xml = start.starts_with('<');
    let (format, hint) = if start.lines().any(|line| line.starts_with("pcgversion:")) {
        ("a PCGen character (.pcg)", "Read it with `readCharacter` of a Catalog, from dicewright/catalog.")
    } else if (is_xml || start.starts_with("pk")) && start.contains("gca5") {
        (
            "a GURPS Character Assistant file (.gca5)",
            "In GCA, export it for Roll20's GURPS sheet, and import that JSON.",
        )
    } else if is_xml && start.contains("<character") {
        (
            "an XML character, as in old .gcs files",
            "Open it in the program that made it, and save or export it as JSON.",
        )
    } else if start.starts_with("pk\u{3}\u{4}") {
        ("a zip archive, such as a packed .gca5 file", "Unpack it, or export the character as JSON.")
    } else if text.starts_with('\u{fffd}') {
        return Some(invalid("the character is not UTF-8 text".to_owned()).hint("Save it as UTF-8."));
    } else {
        return None;
    };
    Some(unsupported(format).hint(hint))
}
