//! The exports behind `dicewright/sheet`.

use std::sync::Arc;

use dicewright_core::sheet::{Changes, Explanation, Form, Import, Outline, Ruleset, Sheet, SheetRoll, Value};
use js_sys::Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Thrown, encode, to_js};

/// Crossing once with many texts is much quicker than crossing with each. The package escapes this in them.
const SEPARATOR: char = '\0';

#[wasm_bindgen(typescript_custom_section)]
const LISTENER: &str = "
/** Hears what a call changed. An attribute's name is given once, and after that only its id. */
export interface Listener {
  /** The names of the new attributes among the changes that follow, each ended by a NUL. */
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
    pub fn outline(&self) -> Ts<Outline> {
        encode(&self.0.outline())
    }

    /// Reads the text of a character file that is meant for it.
    pub fn import(&self, text: &str) -> Result<Ts<Import>, Thrown> {
        Ok(encode(&dicewright_core::sheet::import(text, &self.0)?))
    }

    /// How to draw its sheet.
    pub fn form(&self, locale: &str) -> Ts<Form> {
        encode(&self.0.form(locale))
    }
}

/// One character's dependency graph.
#[wasm_bindgen]
pub struct Engine(Sheet);

#[wasm_bindgen]
impl Engine {
    /// Loads a character, and fills `ids` with the id of each attribute.
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &Rules, texts: &[u8], numbers: &[f64], ids: &mut [usize]) -> Result<Engine, Thrown> {
        let (sheet, loaded) = Sheet::with_ids(Arc::clone(&rules.0), &decode(texts, numbers))?;
        ids.iter_mut().zip(loaded).for_each(|(id, loaded)| *id = loaded);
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
    pub fn set(&mut self, texts: &[u8], numbers: &[f64], listener: &Listener) -> Result<(), Thrown> {
        report(&self.0.set(&decode(texts, numbers))?, listener);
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
    pub fn get(&self, name: &str) -> JsValue {
        match self.0.get(name) {
            Some(Value::Number(number)) => JsValue::from_f64(*number),
            Some(Value::Text(text)) => JsValue::from_str(text),
            None => JsValue::UNDEFINED,
        }
    }

    /// The ids of a section's rows, in order.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn rows(&self, section: &str) -> Array {
        self.0.rows(section).into_iter().map(JsValue::from_str).collect()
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

/// Names and values come in turn in one text. Where `numbers` is not NaN, that is the value.
fn decode<'a>(texts: &'a [u8], numbers: &[f64]) -> Vec<(&'a str, Value)> {
    let mut texts = str::from_utf8(texts).unwrap_or_default().split(SEPARATOR);
    let mut next = || texts.next().unwrap_or_default();
    let value = |text: &str, number: f64| if number.is_nan() { Value::from(text) } else { Value::Number(number) };
    numbers.iter().map(|&number| (next(), value(next(), number))).collect()
}

fn report(changes: &Changes, listener: &Listener) {
    changes.removed_ids().iter().for_each(|&id| listener.removed(id));
    let mut names = String::new();
    for change in changes.iter().filter(|change| change.is_new) {
        change.write_name(&mut names);
        names.push(SEPARATOR);
    }
    if !names.is_empty() {
        listener.named(&names);
    }
    for change in changes.iter() {
        match change.value {
            Value::Number(number) => listener.changed_to_number(change.id, *number),
            Value::Text(text) => listener.changed_to_text(change.id, text),
        }
    }
}
