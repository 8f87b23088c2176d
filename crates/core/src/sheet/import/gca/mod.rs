//! The JSON that GURPS Character Assistant exports for Roll20's GURPS sheet.
//!
//! Its keys are the sheet's attributes in another spelling. It has no links, and some of its figures already hold what
//! the ruleset would add again, so the character is then brought in line with the levels that the file records.

mod levels;
mod links;

use std::sync::Arc;

use itertools::Itertools;
use serde_json::Value as Json;

use self::levels::Recorded;
use super::draft::{Draft, shortened};
use super::json::{self, Fields, invalid, wrong_kind};
use crate::formula::Value;
use crate::sheet::Ruleset;
use crate::sheet::codes::VALUE_CONVERTED;
use crate::{Diagnostic, Result};

const LEVEL_DIFFICULTIES: &[(&str, &str)] =
    &[("E", "-1"), ("A", "-2"), ("H", "-3"), ("VH", "-4"), ("WC", "-5 + 1"), ("T/H", "0")];
const TECHNIQUE_DIFFICULTIES: &[(&str, &str)] = &[("A", "Average"), ("H", "Hard")];

/// Whether a key tells that this is an export, and not a flat map of attributes.
pub fn is_export(fields: &Fields) -> bool {
    let is_score = |key: &str| {
        let stem = key.strip_suffix("Points").or_else(|| key.strip_suffix("Mod"));
        stem.is_some_and(|stem| is_capitalized(stem) && stem.as_bytes().get(1).is_some_and(u8::is_ascii_lowercase))
    };
    fields.keys().any(|key| key == "CharacterName" || section_of(key).is_some() || is_score(key))
}

pub fn read(fields: &Fields, mut draft: Draft, ruleset: &Arc<Ruleset>) -> Result<Draft> {
    let mut rows = Vec::new();
    for (key, value) in fields.iter().filter(|(_, value)| !value.is_null()) {
        match (section_of(key), value) {
            (None, _) => {
                let stored = scalar(value, key, &mut draft)?;
                draft.set(&snake_case(key), stored);
            }
            (Some(section), Json::Array(list)) => {
                for (index, row) in list.iter().enumerate() {
                    rows.push(read_row(&section, row, &format!("{}[{index}]", shortened(key)), &mut draft)?);
                }
            }
            (Some(_), _) => return Err(wrong_kind(&format!("`{key}`"), "an array of rows", value)),
        }
    }
    take_out_combat_reflexes(&rows, &mut draft);
    let sheet = &mut draft.open(ruleset)?;
    levels::match_skills(&rows, &mut draft, sheet);
    levels::match_techniques(&rows, &mut draft, sheet)?;
    links::link_attacks(&rows, &mut draft, sheet)?;
    Ok(draft)
}

fn read_row(section: &str, fields: &Json, path: &str, draft: &mut Draft) -> Result<Recorded> {
    let fields = fields.as_object().ok_or_else(|| wrong_kind(&format!("`{path}`"), "an object", fields))?;
    let row = draft.add_row(section)?;
    let mut level = None;
    for (key, value) in fields.iter().filter(|(_, value)| !value.is_null()) {
        draft.check_size()?;
        let (field, path) = (snake_case(key), format!("{path}.{key}"));
        let stored = scalar(value, &path, draft)?;
        if field == "skill" {
            level = stored.numeral();
        }
        match (section, &*field) {
            // The exporter's own level, which the sheet works out again.
            ("skills" | "spells", "skill") => {}
            (_, "difficulty") if stored.text().is_empty() => {}
            ("skills" | "spells", "difficulty") => {
                draft.put(&row, &field, difficulty(LEVEL_DIFFICULTIES, &stored, &path)?)
            }
            ("techniquesrevised", "difficulty") => {
                draft.put(&row, &field, difficulty(TECHNIQUE_DIFFICULTIES, &stored, &path)?)
            }
            // The exporter gives a language's cost, which the sheet totals under another name.
            ("languages", "spoken" | "written") => {
                draft.put(&row, &field, stored.clone());
                draft.put(&row, &format!("{field}_points"), stored);
            }
            _ => draft.put(&row, &field, stored),
        }
    }
    Ok(Recorded::new(row, level, draft))
}

/// A box may be ticked with the text "true", which as a number would be 0.
fn scalar(value: &Json, path: &str, draft: &mut Draft) -> Result<Value> {
    let is_prose = ["name", "notes", "description"].iter().any(|end| path.to_ascii_lowercase().ends_with(end));
    let ticked =
        value.as_str().filter(|_| !is_prose).and_then(|text| text.trim().to_ascii_lowercase().parse::<bool>().ok());
    let Some(ticked) = ticked else { return json::scalar(value, path) };
    let warning = Diagnostic::warning(
        VALUE_CONVERTED,
        format!("`{path}` is the text \"{ticked}\", and was read as {}", u8::from(ticked)),
    );
    draft.warn(*warning.param("name", path).param("file", ticked).param("stored", u8::from(ticked)));
    Ok(ticked.into())
}

/// The exporter's modifiers and defenses already hold what Combat Reflexes gives.
fn take_out_combat_reflexes(rows: &[Recorded], draft: &mut Draft) {
    if !draft.get("combat_reflexes").is_some_and(|ticked| ticked.equals(&true.into())) {
        return;
    }
    if let Some(modifier) = draft.get("dodge_mod").and_then(Value::numeral) {
        draft.set("dodge_mod", modifier - 1.0);
    }
    if draft.get("fear_check_mod").and_then(Value::numeral).is_some() {
        draft.set("fear_check_mod_holds_reflexes", true);
    }
    for defense in rows.iter().filter(|recorded| recorded.is_in("defense") && recorded.level.is_some()) {
        draft.put(&defense.row, "skill_holds_reflexes", true);
    }
}

fn difficulty(codes: &[(&str, &'static str)], written: &Value, path: &str) -> Result<&'static str> {
    let written = written.text();
    let is_it = |code: &str| code.eq_ignore_ascii_case(written.trim());
    codes.iter().find(|(code, stored)| is_it(code) || is_it(stored)).map(|&(_, stored)| stored).ok_or_else(|| {
        let known = codes.iter().map(|(code, _)| code).join(", ");
        let error = invalid(format!("`{path}` is \"{written}\", which is not one of {known}"));
        error.param("name", path).param("found", &written).param("wanted", known)
    })
}

fn section_of(key: &str) -> Option<String> {
    key.strip_prefix("Repeating").filter(|name| is_capitalized(name)).map(str::to_ascii_lowercase)
}

fn is_capitalized(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_uppercase()) && word.bytes().all(|byte| byte.is_ascii_alphabetic())
}

fn snake_case(key: &str) -> String {
    let mut name = String::new();
    for character in key.chars() {
        if character.is_ascii_uppercase()
            && name.ends_with(|last: char| last.is_ascii_lowercase() || last.is_ascii_digit())
        {
            name.push('_');
        }
        name.push(character);
    }
    name.to_lowercase()
}
