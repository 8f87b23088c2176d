//! What the parts of the importer share: the character so far, and the figures to check it against.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde_json::Value as Json;

use super::units::{notation, pounds};
use crate::Result;
use crate::formula::limits::MAX_DERIVED_TEXT_BYTES;
use crate::formula::{Value, clip};
use crate::sheet::Ruleset;
use crate::sheet::import::draft::{Draft, difference, shortened};

pub struct Reader<'f> {
    pub draft: Draft,
    /// The unit of a weight that names none.
    pub weight_unit: &'f str,
    figures: Vec<Figure>,
}

/// Something that GCS worked out.
struct Figure {
    label: String,
    attribute: String,
    value: Value,
}

impl<'f> Reader<'f> {
    pub fn new(draft: Draft, weight_unit: &'f str) -> Self {
        Reader { draft, weight_unit, figures: Vec::new() }
    }

    /// Notes what an attribute should come to, if the file says.
    pub fn expect(&mut self, label: &str, attribute: String, value: Option<impl Into<Value>>) {
        self.figures.extend(value.map(|value| Figure { label: shortened(label), attribute, value: value.into() }));
    }

    /// Works the character out, and reports each figure that differs. `calc` is the character's own.
    pub fn compare(mut self, calc: &Json, ruleset: &Arc<Ruleset>) -> Result<Draft> {
        for (label, key) in [("Thrust", "thrust"), ("Swing", "swing")] {
            self.expect(label, key.to_owned(), calc[key].as_str().and_then(notation).as_deref());
        }
        let lift = calc["basic_lift"].as_str().and_then(|lift| pounds(lift, self.weight_unit));
        self.expect("Basic Lift", "basic_lift".to_owned(), lift);
        if self.figures.is_empty() && calc.is_null() {
            return Ok(self.draft);
        }
        let sheet = self.draft.open(ruleset)?;
        let encumbrance = sheet.get("encumbrance_level").map_or(0.0, Value::number) as usize;
        self.expect("Move", "current_move".to_owned(), calc["move"][encumbrance].as_f64());
        self.expect("Dodge", "current_dodge".to_owned(), calc["dodge"][encumbrance].as_f64());
        for Figure { label, attribute, value } in self.figures {
            let derived = sheet.get(&attribute).cloned().unwrap_or_else(Value::blank);
            if !derived.equals(&value) {
                self.draft.warn(*difference(&label, &attribute, &value, &derived));
            }
        }
        Ok(self.draft)
    }
}

/// The trait, skill, spell or item that features and weapons belong to.
pub struct Owner<'a> {
    pub id: &'a str,
    pub name: &'a str,
    pub replacements: &'a FxHashMap<String, String>,
    /// Whether its features that can be switched are on.
    pub is_switched_on: bool,
}

/// Fills in the `@name@`s of a text, of which only as much is kept as formulas can work with.
pub fn filled(text: &str, replacements: &FxHashMap<String, String>) -> String {
    let (mut filled, mut rest) = (String::new(), clip(text));
    while let Some((before, after)) = rest.split_once('@').filter(|_| filled.len() < MAX_DERIVED_TEXT_BYTES) {
        let known = after.split_once('@').and_then(|(name, after)| Some((clip(replacements.get(name)?), after)));
        let (replacement, after) = known.unwrap_or(("@", after));
        filled.extend([before, replacement]);
        rest = after;
    }
    filled + rest
}
