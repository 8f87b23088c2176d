//! Exports of the core's `catalog` module.

mod fields;

use dicewright_core::catalog::limits::{MAX_CHARACTER_BYTES, MAX_DATA_BYTES};
use dicewright_core::catalog::{
    self, Campaign, CampaignsNeeded, Catalog, Character, Choices, ChooseToken, Description, Kind, ObjectName,
    SavedCharacter, Slot, Taken,
};
use js_sys::{Function, JSON, Uint8Array};
use serde::{Deserialize, Serialize};

use tsify::Ts;
use wasm_bindgen::prelude::*;

use self::fields::unknown_fields;
use crate::boundary::{Thrown, decode, decode_required, encode, to_js};

/// Parses a CHOOSE token.
#[wasm_bindgen(js_name = parseChoose)]
pub fn parse_choose(token: &str) -> Result<Ts<ChooseToken>, Thrown> {
    Ok(encode(&catalog::parse_choose(token)?))
}

/// Describes the campaigns at these paths.
#[wasm_bindgen(js_name = listCampaigns, unchecked_return_type = "Campaign[]")]
pub fn list_campaigns(paths: Vec<String>, read: &Function) -> Result<JsValue, Thrown> {
    Ok(to_js(&catalog::list_campaigns(&paths, &Default::default(), &mut reader(read))?))
}

/// The campaigns that a `.pcg` file needs.
#[wasm_bindgen(js_name = campaignsOf)]
pub fn campaigns_of(pcg: &Uint8Array, campaigns: JsValue) -> Result<Ts<CampaignsNeeded>, Thrown> {
    let campaigns: Vec<Campaign> = decode(campaigns, "campaigns")?;
    Ok(encode(&catalog::campaigns_of(bytes_within(pcg, MAX_CHARACTER_BYTES), &campaigns)?))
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
    /// `read` and `system` answer a path with its bytes, with `undefined`, or with why it can't be read.
    #[wasm_bindgen(constructor)]
    pub fn new(
        entries: Vec<String>,
        roots: JsValue,
        read: &Function,
        system: Option<Function>,
    ) -> Result<RawCatalog, Thrown> {
        let roots = decode(roots, "roots")?;
        Ok(RawCatalog(match &system {
            Some(system) => Catalog::load_with_system(&entries, &roots, &mut reader(read), &mut reader(system)),
            None => Catalog::load(&entries, &roots, &mut reader(read)),
        }))
    }

    /// The game mode whose rules were read.
    #[wasm_bindgen(js_name = gameMode)]
    pub fn game_mode(&self) -> Option<String> {
        self.0.game_mode().map(String::from)
    }

    /// What is wrong with the data.
    #[wasm_bindgen(unchecked_return_type = "Diagnostic[]")]
    pub fn diagnostics(&self) -> Result<JsValue, Thrown> {
        Ok(to_js(self.0.diagnostics()))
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
    #[wasm_bindgen(unchecked_return_type = "Choice")]
    pub fn choose(&self, subject: JsValue, character: JsValue, options: JsValue) -> Result<JsValue, Thrown> {
        let unknown = unknown_fields::<Character>(&character, "a character");
        let (character, options) = (decode::<Character>(character, "character")?, decode(options, "options")?);
        let mut choice = match subject.as_string() {
            Some(token) => self.0.choose(&token, &character, options)?,
            None => self.0.choose_for(&decode(subject, "object")?, &character, options)?,
        };
        choice.diagnostics.extend(unknown);
        Ok(with_nulls(&choice))
    }

    /// Takes a choice.
    pub fn take(
        &self,
        name: JsValue,
        picks: Vec<String>,
        character: JsValue,
        options: JsValue,
    ) -> Result<Ts<Taken>, Thrown> {
        // `take` hands a caller's own fields back, so only one that looks like a slip is worth a warning.
        let slips = unknown_fields::<Character>(&character, "a character").into_iter().filter(|own| own.hint.is_some());
        let (name, character) = (decode::<ObjectName>(name, "object")?, decode(character, "character")?);
        let mut taken = self.0.take(&name, &borrowed(&picks), &character, decode(options, "options")?)?;
        taken.diagnostics.extend(slips);
        Ok(encode(&taken))
    }

    /// The choices in a `.pcg` file.
    #[wasm_bindgen(js_name = readCharacter)]
    pub fn read_character(&self, pcg: &Uint8Array) -> Result<Ts<SavedCharacter>, Thrown> {
        Ok(encode(&self.0.read_character(bytes_within(pcg, MAX_CHARACTER_BYTES))?))
    }

    /// Applies the data to choices.
    #[wasm_bindgen(unchecked_return_type = "Built")]
    pub fn build(&self, choices: JsValue) -> Result<JsValue, Thrown> {
        let unknown = unknown_fields::<Choices>(&choices, "the choices");
        let mut built = self.0.build(&decode(choices, "choices")?)?;
        built.diagnostics.extend(unknown);
        Ok(with_nulls(&built))
    }

    /// What a value is made of.
    #[wasm_bindgen(unchecked_return_type = "Explanation")]
    pub fn explain(&self, choices: JsValue, path: &str) -> Result<JsValue, Thrown> {
        Ok(with_nulls(&self.0.explain(&decode(choices, "choices")?, path)?))
    }

    /// What a slot offers.
    #[wasm_bindgen(unchecked_return_type = "Choice & { excluded: ChoiceOption[] }")]
    pub fn options(&self, choices: JsValue, slot: JsValue) -> Result<JsValue, Thrown> {
        Ok(to_js(&self.0.options(&decode(choices, "choices")?, &decode_required(slot, "slot")?)?))
    }

    /// The choices with one more pick.
    pub fn pick(&self, choices: JsValue, slot: JsValue, key: &str, picks: Vec<String>) -> Result<Ts<Choices>, Thrown> {
        let slot: Slot = decode_required(slot, "slot")?;
        Ok(encode(&self.0.pick(&decode(choices, "choices")?, &slot, key, &borrowed(&picks))?))
    }

    /// The choices without a pick.
    pub fn unpick(
        &self,
        choices: JsValue,
        slot: JsValue,
        key: &str,
        picks: Vec<String>,
    ) -> Result<Ts<Choices>, Thrown> {
        let slot: Slot = decode_required(slot, "slot")?;
        Ok(encode(&self.0.unpick(&decode(choices, "choices")?, &slot, key, &borrowed(&picks))?))
    }

    /// The choices with one more level.
    #[wasm_bindgen(js_name = levelUp)]
    pub fn level_up(&self, choices: JsValue, class: &str, hp_roll: JsValue) -> Result<Ts<Choices>, Thrown> {
        Ok(encode(&self.0.level_up(&decode(choices, "choices")?, class, decode(hp_roll, "hpRoll")?)?))
    }

    /// The choices without their last level.
    #[wasm_bindgen(js_name = levelDown)]
    pub fn level_down(&self, choices: JsValue) -> Result<Ts<Choices>, Thrown> {
        Ok(encode(&self.0.level_down(&decode(choices, "choices")?)?))
    }

    /// An object's data.
    pub fn describe(&self, name: JsValue, choices: JsValue) -> Result<Ts<Description>, Thrown> {
        let choices: Option<Choices> = decode(choices, "choices")?;
        Ok(encode(&self.0.describe(&decode(name, "object")?, choices.as_ref())?))
    }

    /// The ability categories.
    #[wasm_bindgen(unchecked_return_type = "AbilityCategory[]")]
    pub fn categories(&self) -> Result<JsValue, Thrown> {
        Ok(to_js(&self.0.categories()))
    }

    /// A prerequisite in plain English.
    #[wasm_bindgen(js_name = inWords)]
    pub fn in_words(&self, prerequisite: &str) -> Result<String, Thrown> {
        Ok(self.0.in_words(prerequisite)?)
    }
}

fn reader(read: &Function) -> impl FnMut(&str) -> Result<Option<Vec<u8>>, String> {
    |path| {
        let answer = read.call1(&JsValue::UNDEFINED, &path.into()).unwrap_or_default();
        match answer.dyn_ref::<Uint8Array>() {
            Some(bytes) => Ok(Some(bytes_within(bytes, MAX_DATA_BYTES))),
            None => answer.as_string().map_or(Ok(None), Err),
        }
    }
}

/// One byte past the limit is enough for the core to refuse a file.
fn bytes_within(bytes: &Uint8Array, limit: usize) -> Vec<u8> {
    bytes.subarray(0, limit as u32 + 1).to_vec()
}

fn borrowed(texts: &[String]) -> Vec<&str> {
    texts.iter().map(String::as_str).collect()
}

/// A value in which what can't be worked out is `null`. It crosses as JSON: a build has some 1,500 fields, and
/// setting each from here is a call into JavaScript.
fn with_nulls(value: &impl Serialize) -> JsValue {
    let text = serde_json::to_string(value).expect("every key is a text");
    JSON::parse(&text).expect("serde_json writes JSON")
}
