//! A call's options. The caller's data and dice stay in JavaScript, behind a [`Host`].

use std::cell::Cell;

use dicewright_core::dice::codes::{INVALID_FACE, INVALID_VARIABLE_VALUE};
use dicewright_core::dice::{
    Context, Dialect, Dice, Formula, Generator, HostDice, Limits, Lookup, OnMissingVariable, Options, Script, Value,
};
use dicewright_core::{Diagnostic, Result};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::{Thrown, decode, decode_required};

/// The rarer options of a roll that are plain data. The dialect and the seed cross apart, as reading this struct takes
/// longer than a roll does.
#[derive(Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RollSettings {
    on_missing_variable: Option<OnMissingVariable>,
    limits: Option<Limits>,
    faces: Option<Vec<f64>>,
    /// The faces come from the host's `rollDie`.
    host_dice: Option<bool>,
}

/// An answer that names an option of a drop-down by its value.
#[derive(Deserialize)]
struct Chosen {
    value: String,
}

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = "
/** The caller's side of a call. A value is `undefined` if it is missing, and `null` if it is of no use. */
export interface Host {
    readonly dialect: Dialect | undefined;
    readonly seed: string | undefined;
    readonly settings: RollSettings | undefined;
    variable(path: string, anyCase: boolean): Datum | null | undefined;
    answer(prompt: string): Datum | null | undefined;
    keys(path: string): string[];
    rollDie(sides: number): number;
}";

type Caught<T> = std::result::Result<T, JsValue>;

#[wasm_bindgen]
extern "C" {
    /// The JavaScript side of a call that has options: `dice/host.ts`.
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;

    #[wasm_bindgen(method, getter)]
    fn dialect(this: &Host) -> JsValue;

    #[wasm_bindgen(method, getter)]
    fn seed(this: &Host) -> JsValue;

    #[wasm_bindgen(method, getter)]
    fn settings(this: &Host) -> JsValue;

    #[wasm_bindgen(method, catch)]
    fn variable(this: &Host, path: &str, any_case: bool) -> Caught<JsValue>;

    #[wasm_bindgen(method, catch)]
    fn answer(this: &Host, prompt: &str) -> Caught<JsValue>;

    #[wasm_bindgen(method, catch)]
    fn keys(this: &Host, path: &str) -> Caught<Vec<String>>;

    #[wasm_bindgen(method, catch, js_name = rollDie)]
    fn roll_die(this: &Host, sides: f64) -> Caught<f64>;
}

thread_local! {
    /// The generator of rolls that name no source, keyed on its first use. A call takes it out, so that a call from
    /// within a getter makes its own.
    static DEFAULT_DICE: Cell<Option<Box<Generator>>> = const { Cell::new(None) };
}

/// The options of one call.
pub struct Request {
    dialect: Dialect,
    seed: Option<String>,
    settings: RollSettings,
    host: Option<Host>,
}

impl Request {
    /// Reads the host's options.
    pub fn new(host: Option<Host>) -> std::result::Result<Self, Thrown> {
        let Some(from) = &host else {
            return Ok(Request { dialect: Dialect::Standard, seed: None, settings: RollSettings::default(), host });
        };
        let given = |value: JsValue| (!value.is_null_or_undefined()).then_some(value);
        Ok(Request {
            dialect: given(from.dialect())
                .map_or(Ok(Dialect::Standard), |name| decode_required(name, "options.dialect"))?,
            seed: given(from.seed()).and_then(|seed| seed.as_string()),
            settings: decode(from.settings(), "options")?,
            host,
        })
    }

    /// How to read a notation.
    pub fn options(&self) -> Options<'_> {
        let RollSettings { on_missing_variable, limits, .. } = self.settings;
        Options { dialect: self.dialect, context: self, on_missing_variable, limits: limits.unwrap_or_default() }
    }

    /// Reads a notation.
    pub fn formula<'a>(&self, notation: &'a str) -> Result<Formula<'a>> {
        Formula::new(notation, &self.options())
    }

    /// Runs `job` with the caller's source of faces. Scripted faces that it leaves over are an error.
    pub fn with_dice<T>(&self, job: impl FnOnce(&mut dyn Dice) -> Result<T>) -> Result<T> {
        match (&self.settings, &self.seed, &self.host) {
            (RollSettings { faces: Some(faces), .. }, ..) => {
                let mut script = Script::new(faces);
                let outcome = job(&mut script)?;
                script.finish().map(|()| outcome)
            }
            (_, Some(seed), _) => job(&mut Generator::from_seed(seed)),
            (RollSettings { host_dice: Some(true), .. }, _, Some(host)) => {
                let threw = |_| Diagnostic::error(INVALID_FACE, "`rollDie` threw an error");
                job(&mut HostDice(|sides| host.roll_die(sides).map_err(threw)))
            }
            _ => {
                let mut generator = DEFAULT_DICE.take().map_or_else(|| Generator::from_entropy().map(Box::new), Ok)?;
                let outcome = job(&mut *generator);
                DEFAULT_DICE.set(Some(generator));
                outcome
            }
        }
    }
}

impl Context for Request {
    fn get(&self, name: &str, lookup: Lookup) -> Result<Option<Value>> {
        let Some(host) = &self.host else { return Ok(None) };
        let found = match lookup {
            Lookup::Path => host.variable(name, false),
            Lookup::AnyCase => host.variable(name, true),
            Lookup::Answer => host.answer(name),
        };
        let found = found.map_err(|_| {
            Diagnostic::error(INVALID_VARIABLE_VALUE, format!("reading `{name}` threw an error")).param("name", name)
        })?;
        let plain = found.as_f64().map(Value::Number).or_else(|| found.as_string().map(Value::Text));
        let other = |found| decode_required(found, name).map_or(Value::Other, |Chosen { value }| Value::Chosen(value));
        Ok(plain.or_else(|| (!found.is_undefined()).then(|| other(found))))
    }

    fn keys(&self, parent: &str) -> Vec<String> {
        self.host.as_ref().and_then(|host| host.keys(parent).ok()).unwrap_or_default()
    }
}
