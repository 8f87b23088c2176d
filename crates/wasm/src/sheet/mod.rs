//! The exports behind `dicewright/sheet`.

use std::sync::Arc;

use dicewright_core::sheet::{Changes, Explanation, Outline, Ruleset, Sheet, Value};
use js_sys::Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Thrown, encode};

#[wasm_bindgen(typescript_custom_section)]
const LISTENER: &str = "
/** Hears what a call changed. An attribute's name is given once, and after that only its id. */
export interface Listener {
  named(id: number, name: string): void;
  changed(id: number, value: string | number): void;
  removed(id: number): void;
}";

#[wasm_bindgen]
extern "C" {
    /// Hears what a call changed.
    #[wasm_bindgen(typescript_type = "Listener")]
    pub type Listener;

    #[wasm_bindgen(method)]
    fn named(this: &Listener, id: usize, name: &str);
    #[wasm_bindgen(method, js_name = changed)]
    fn changed_to_number(this: &Listener, id: usize, value: f64);
    #[wasm_bindgen(method, js_name = changed)]
    fn changed_to_text(this: &Listener, id: usize, value: &str);
    #[wasm_bindgen(method)]
    fn removed(this: &Listener, id: usize);

    /// Names and values in turn.
    #[wasm_bindgen(extends = Array, typescript_type = "(string | number)[]")]
    pub type Pairs;
}

/// A compiled ruleset.
#[wasm_bindgen]
pub struct Rules(Arc<Ruleset>);

#[wasm_bindgen]
impl Rules {
    /// Compiles the text of a ruleset.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Rules, Thrown> {
        Ok(Rules(Ruleset::compile(text)?))
    }

    /// The names that it declares.
    pub fn outline(&self) -> Ts<Outline> {
        encode(&self.0.outline())
    }
}

/// One character's dependency graph.
#[wasm_bindgen]
pub struct Engine(Sheet);

#[wasm_bindgen]
impl Engine {
    /// Loads a character, and fills `ids` with the id of each attribute.
    #[wasm_bindgen(constructor)]
    pub fn new(rules: &Rules, attributes: &Pairs, ids: &mut [usize]) -> Result<Engine, Thrown> {
        let (sheet, loaded) = Sheet::with_ids(Arc::clone(&rules.0), &decode_pairs(attributes))?;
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
    pub fn set(&mut self, values: &Pairs, listener: &Listener) -> Result<(), Thrown> {
        report(&self.0.set(&decode_pairs(values))?, listener);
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

    /// Why an attribute holds what it does.
    pub fn explain(&mut self, name: &str) -> Result<Ts<Explanation>, Thrown> {
        Ok(encode(&self.0.explain(name)?))
    }
}

fn decode_pairs(pairs: &Pairs) -> Vec<(String, Value)> {
    let text = |item: JsValue| item.as_string().unwrap_or_default();
    let value = |item: JsValue| item.as_f64().map_or_else(|| Value::from(&*text(item)), Value::Number);
    (0..pairs.length() / 2).map(|index| (text(pairs.get(2 * index)), value(pairs.get(2 * index + 1)))).collect()
}

fn report(changes: &Changes, listener: &Listener) {
    changes.removed_ids().iter().for_each(|&id| listener.removed(id));
    for change in changes.iter() {
        if change.is_new {
            listener.named(change.id, &change.name());
        }
        match change.value {
            Value::Number(number) => listener.changed_to_number(change.id, *number),
            Value::Text(text) => listener.changed_to_text(change.id, text),
        }
    }
}
