//! The options of a choice, on their way out.

use std::mem::take;

use dicewright_core::catalog::{Choice, ChoiceOption};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::boundary::to_js;

/// A choice, the kind of its options, and their keys and names as one text with a tab after each.
///
/// Making each option's strings from here takes most of a call: 687 spells cross 2.1 times as fast in one text. So if
/// no option has more than a key and a name, they leave the choice and go in the text, for `catalog/options.ts` to split.
#[derive(Serialize)]
struct Packed<'c>(Choice<'c>, &'static str, String);

pub fn pack(mut choice: Choice) -> JsValue {
    let is_plain = |option: &ChoiceOption| option.undecided.is_empty() && !option.key.contains(['\t', '\n']);
    let options = if choice.options.iter().all(is_plain) { take(&mut choice.options) } else { Vec::new() };
    let mut text = String::new();
    for ChoiceOption { key, name, hidden, .. } in &options {
        // An empty name stands for the key, which it usually is. A line break after it marks a hidden option.
        text.extend([&**key, "\t", if name == key { "" } else { &**name }, if *hidden { "\n\t" } else { "\t" }]);
    }
    to_js(&Packed(choice, options.first().map_or("", |option| option.kind), text))
}
