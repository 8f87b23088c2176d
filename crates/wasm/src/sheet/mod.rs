//! The exports behind `dicewright/sheet`.

use std::borrow::Cow;
use std::sync::Arc;

use dicewright_core::sheet::{Change, Changes, Explanation, Form, Import, Outline, Ruleset, Sheet, SheetRoll, Value};
use serde::Deserialize;
use serde_json::Value as Json;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Thrown, encode, to_js};

/// An attribute's name, and its text or number. They cross as JSON, as a character has thousands.
#[derive(Deserialize)]
struct Given<'j>(#[serde(borrow)] Cow<'j, str>, Json);

#[wasm_bindgen(typescript_custom_section)]
const LISTENER: &str = "
/** Hears what a call changed. An attribute's name is given once, and after that only its id. */
export interface Listener {
  /** The names of the new attributes among the changes that follow, as a list in JSON. */
  named(names: string): void;
  changed(id: number, value: string | number): void;
  removed(id: number): void;
}";

#[wasm_bindgen]
extern "C" {
    /// Hears what a call changed.
    #[wasm_bindgen(typescript_type = "Listener")]
    pub type Listener;

    #[wasm_bindgen(method)]
    fn named(this: &Listener, names: &str);
    #[wasm_bindgen(method, js_name = changed)]
    fn changed_to_number(this: &Listener, id: usize, value: f64);
    #[wasm_bindgen(method, js_name = changed)]
    fn changed_to_text(this: &Listener, id: usize, value: &str);
    #[wasm_bindgen(method)]
    fn removed(this: &Listener, id: usize);
}

/// A compiled ruleset.
#[wasm_bindgen]
pub struct Rules(Arc<Ruleset>);

#[wasm_bindgen]
impl Rules {
    /// Compiles the text of a ruleset, which may extend one of those in `library`.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, library: Vec<String>) -> Result<Rules, Thrown> {
        Ok(Rules(Ruleset::compile_with(text, &library.iter().map(String::as_str).collect::<Vec<_>>())?))
    }

    /// The names that it declares.
    pub fn outline(&self) -> Result<Ts<Outline>, Thrown> {
        Ok(encode(&self.0.outline()))
    }

    /// Reads the text of a character file that is meant for it.
    pub fn import(&self, text: &str) -> Result<Ts<Import>, Thrown> {
        Ok(encode(&dicewright_core::sheet::import(text, &self.0)?))
    }

    /// How to draw its sheet.
    pub fn form(&self, locale: &str) -> Result<Ts<Form>, Thrown> {
        Ok(encode(&self.0.form(locale)))
    }
}

/// One character's dependency graph.
#[wasm_bindgen]
pub struct Engine(Sheet);

#[wasm_bindgen]
impl Engine {
    /// Loads a character, and fills `ids` with the id of each attribute.
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &Rules, attributes: &[u8], ids: &mut [usize]) -> Result<Engine, Thrown> {
        let (sheet, loaded) = Sheet::with_ids(Arc::clone(&rules.0), &pairs(attributes))?;
        ids.copy_from_slice(&loaded);
        Ok(Engine(sheet))
    }

    /// Migrates, and works everything out.
    pub fn open(&mut self, listener: &Listener) -> Result<(), Thrown> {
        report(&self.0.open()?, listener);
        Ok(())
    }

    /// Works everything out, for a character that was open before it was loaded here.
    pub fn refresh(&mut self, listener: &Listener) {
        report(&self.0.refresh(), listener);
    }

    /// Writes attributes.
    pub fn set(&mut self, attributes: &[u8], listener: &Listener) -> Result<(), Thrown> {
        report(&self.0.set(&pairs(attributes))?, listener);
        Ok(())
    }

    /// Deletes a row.
    #[wasm_bindgen(js_name = removeRow)]
    pub fn remove_row(&mut self, row: &str, listener: &Listener) -> Result<(), Thrown> {
        report(&self.0.remove_row(row)?, listener);
        Ok(())
    }

    /// An attribute's value or default.
    #[wasm_bindgen(unchecked_return_type = "string | number | undefined")]
    pub fn get(&self, name: &str) -> Result<JsValue, Thrown> {
        Ok(to_js(&self.0.get(name)))
    }

    /// The ids of a section's rows, in order.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn rows(&self, section: &str) -> Result<JsValue, Thrown> {
        Ok(to_js(&self.0.rows(section)))
    }

    /// The rows that an attribute can point at.
    #[wasm_bindgen(unchecked_return_type = "Choice[]")]
    pub fn choices(&mut self, name: &str) -> Result<JsValue, Thrown> {
        Ok(to_js(&self.0.choices(name)?))
    }

    /// A roll, ready for the dice.
    pub fn roll(&mut self, name: &str, locale: &str) -> Result<Ts<SheetRoll>, Thrown> {
        Ok(encode(&self.0.roll(name, locale)?))
    }

    /// Why an attribute holds what it does.
    pub fn explain(&mut self, name: &str) -> Result<Ts<Explanation>, Thrown> {
        Ok(encode(&self.0.explain(name)?))
    }
}

fn pairs(json: &[u8]) -> Vec<(Cow<'_, str>, Value)> {
    let given: Vec<Given> = serde_json::from_slice(json).expect("the package writes pairs of a name and a value");
    let value = |json: Json| json.as_f64().map_or_else(|| json.as_str().unwrap_or_default().into(), Value::Number);
    given.into_iter().map(|Given(name, json)| (name, value(json))).collect()
}

fn report(changes: &Changes, listener: &Listener) {
    /// Few enough that their JSON stays small beside the sheet, however much of them has to be escaped.
    const AT_A_TIME: usize = 32;

    changes.removed_ids().iter().for_each(|&id| listener.removed(id));
    for batch in changes.iter().collect::<Vec<_>>().chunks(AT_A_TIME) {
        let names: Vec<String> = batch.iter().filter(|change| change.is_new).map(Change::name).collect();
        if !names.is_empty() {
            listener.named(&serde_json::to_string(&names).expect("texts are JSON"));
        }
        for change in batch {
            match change.value {
                Value::Number(number) => listener.changed_to_number(change.id, *number),
                Value::Text(text) => listener.changed_to_text(change.id, text),
            }
        }
    }
}
