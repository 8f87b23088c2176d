//! The `.gcs` files of GURPS Character Sheet.
//!
//! A file holds a player's choices, and under each `calc` key what GCS made of them. Only the choices are imported. The
//! figures are compared with the ruleset's, for the report. A file's scripts are never run.

mod entries;
mod features;
mod file;
mod reader;
mod scores;
mod units;
mod weapons;

use std::sync::Arc;

use serde_json::Value as Json;

use self::file::File;
use self::reader::Reader;
use super::draft::Draft;
use super::json::{self, Fields, unsupported};
use crate::Result;
use crate::sheet::Ruleset;

const FORMAT_VERSION: f64 = 5.0;

/// A flat map of attributes may have a `version` too, but has nothing nested.
pub fn is_gcs(fields: &Fields) -> bool {
    fields.get("version").is_some_and(Json::is_number)
        && fields.values().any(|value| value.is_object() || value.is_array())
        && !fields.keys().any(|key| key.starts_with("Repeating"))
}

pub fn read(text: &str, fields: &Fields, draft: Draft, ruleset: &Arc<Ruleset>) -> Result<Draft> {
    let version = fields.get("version").and_then(Json::as_f64).unwrap_or_default();
    if version != FORMAT_VERSION {
        let (age, hint) = if version > FORMAT_VERSION {
            ("newer", "Look for a newer release of dicewright.")
        } else {
            ("older", "Open it in GCS 5, and save it again.")
        };
        let error =
            unsupported(&format!("a GCS file of format version {version}, {age} than version {FORMAT_VERSION}"));
        return Err(error.param("version", version).hint(hint));
    }
    if !["attributes", "profile", "settings"].iter().any(|key| fields.contains_key(*key)) && fields.contains_key("rows")
    {
        return Err(unsupported("a GCS library list, and not a character").hint("Import a .gcs file."));
    }
    let file: File = serde_json::from_str(text).map_err(|error| json::misread("the .gcs file is damaged", &error))?;

    let mut reader = Reader::new(draft, &file.settings.default_weight_units);
    reader.character(&file)?;
    reader.traits(&file.traits, "")?;
    reader.skills(&file.skills)?;
    reader.spells(&file.spells)?;
    reader.items(&file.equipment, "", true)?;
    reader.items(&file.other_equipment, "", false)?;
    reader.notes(&file.notes)?;
    reader.compare(&file.calc, ruleset)
}
