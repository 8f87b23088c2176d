//! Exports of the core's `catalog` module.

use std::mem::take;

use dicewright_core::catalog::limits::MAX_DATA_BYTES;
use dicewright_core::catalog::{self, Catalog, Character, Choice, ChoiceOption, ChooseToken, Kind, ObjectName, Taken};
use js_sys::{Function, Uint8Array};
use serde::{Deserialize, Serialize};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Thrown, decode, encode, to_js};

/// Parses a CHOOSE token.
#[wasm_bindgen(js_name = parseChoose)]
pub fn parse_choose(token: &str) -> Result<Ts<ChooseToken>, Thrown> {
    Ok(encode(&catalog::parse_choose(token)?))
}

/// A loaded catalog.
#[wasm_bindgen]
pub struct RawCatalog(Catalog);

/// The objects that `list` and `group` look at.
#[derive(Default, Deserialize)]
struct Scope {
    kind: Option<Kind>,
    category: Option<String>,
}

#[wasm_bindgen]
impl RawCatalog {
    /// `read` answers a path with its bytes, with `undefined`, or with why it can't be read.
    #[wasm_bindgen(constructor)]
    pub fn new(entries: Vec<String>, roots: JsValue, read: &Function) -> Result<RawCatalog, Thrown> {
        let mut read = |path: &str| {
            let answer = read.call1(&JsValue::UNDEFINED, &path.into()).unwrap_or_default();
            match answer.dyn_ref::<Uint8Array>() {
                // One byte past the limit is enough for the core to refuse a file.
                Some(bytes) => Ok(Some(bytes.subarray(0, MAX_DATA_BYTES as u32 + 1).to_vec())),
                None => answer.as_string().map_or(Ok(None), Err),
            }
        };
        Ok(RawCatalog(Catalog::load(&entries, &decode(roots, "roots")?, &mut read)))
    }

    /// What is wrong with the data.
    #[wasm_bindgen(unchecked_return_type = "Diagnostic[]")]
    pub fn diagnostics(&self) -> JsValue {
        to_js(self.0.diagnostics())
    }

    /// The objects of a kind.
    #[wasm_bindgen(unchecked_return_type = "CatalogObject[]")]
    pub fn list(&self, scope: JsValue) -> Result<JsValue, Thrown> {
        let Scope { kind, category } = decode(scope, "scope")?;
        Ok(to_js(&self.0.list(kind.unwrap_or(Kind::Ability), category.as_deref())?))
    }

    /// The objects that a grouping names.
    #[wasm_bindgen(unchecked_return_type = "GroupMember[]")]
    pub fn group(&self, scope: JsValue, grouping: &str) -> Result<JsValue, Thrown> {
        let Scope { kind, category } = decode(scope, "scope")?;
        Ok(to_js(&self.0.group(kind.unwrap_or(Kind::Ability), grouping, category.as_deref())?))
    }

    /// What a token, or the CHOOSE of a named object, offers.
    #[wasm_bindgen(unchecked_return_type = "[Choice, string, string]")]
    pub fn choose(&self, subject: JsValue, character: JsValue, options: JsValue) -> Result<JsValue, Thrown> {
        let (character, options) = (decode::<Character>(character, "character")?, decode(options, "options")?);
        Ok(pack(match subject.as_string() {
            Some(token) => self.0.choose(&token, &character, options)?,
            None => self.0.choose_for(&decode(subject, "object")?, &character, options)?,
        }))
    }

    /// Takes a choice.
    pub fn take(
        &self,
        name: JsValue,
        picks: Vec<String>,
        character: JsValue,
        options: JsValue,
    ) -> Result<Ts<Taken>, Thrown> {
        let (name, character) = (decode::<ObjectName>(name, "object")?, decode(character, "character")?);
        let picks: Vec<&str> = picks.iter().map(String::as_str).collect();
        Ok(encode(&self.0.take(&name, &picks, &character, decode(options, "options")?)?))
    }
}

/// A choice, the kind of its options, and their keys and names as one text with a tab after each.
///
/// Making each option's strings from here takes most of a call. So if no option has more than a key and a name, they
/// leave the choice and go in the text, for `catalog/options.ts` to split.
#[derive(Serialize)]
struct Packed<'c>(Choice<'c>, &'static str, String);

fn pack(mut choice: Choice) -> JsValue {
    let is_plain = |option: &ChoiceOption| option.undecided.is_empty() && !option.key.contains('\t');
    let options = if choice.options.iter().all(is_plain) { take(&mut choice.options) } else { Vec::new() };
    let mut text = String::new();
    for ChoiceOption { key, name, .. } in &options {
        // An empty name stands for the key, which it usually is.
        text.extend([&**key, "\t", if name == key { "" } else { &**name }, "\t"]);
    }
    to_js(&Packed(choice, options.first().map_or("", |option| option.kind), text))
}
