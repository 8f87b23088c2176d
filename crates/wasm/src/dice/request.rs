//! A call's options. The caller's data and dice stay in JavaScript, behind a [`Host`].

use dicewright_core::dice::codes::{INVALID_FACE, INVALID_VARIABLE_VALUE};
use dicewright_core::dice::*;
use dicewright_core::{Diagnostic, Result};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::workspace::Workspace;
use crate::boundary::{Thrown, decode};

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = "
export interface Host {
    readonly settings: Settings | undefined;
    /** `how` is 0 for a path, 1 for a path in any case, 2 for an answer. `null` is a value of no use. */
    lookUp(name: string, how: number): number | string | null | undefined;
    rollDie(sides: number): number;
}";

#[wasm_bindgen]
extern "C" {
    /// The JavaScript side of a call that has options: `dice/host.ts`.
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;

    #[wasm_bindgen(method, getter)]
    fn settings(this: &Host) -> JsValue;

    #[wasm_bindgen(method, catch, js_name = lookUp)]
    fn look_up(this: &Host, name: &str, how: u8) -> std::result::Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = rollDie)]
    fn roll_die(this: &Host, sides: f64) -> std::result::Result<f64, JsValue>;
}

/// The options that are plain data.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    on_missing_variable: Option<OnMissingVariable>,
    limits: Option<Limits>,
    seed: Option<String>,
    faces: Option<Vec<f64>>,
    /// The host has dice of its own.
    host_dice: bool,
}

/// Rolls with a source of faces, an empty arena and an empty buffer.
type Job<'a> = &'a mut dyn FnMut(&mut dyn Dice, &Bump, &mut Vec<i32>) -> Result<usize>;

static NO_SETTINGS: Settings =
    Settings { on_missing_variable: None, limits: None, seed: None, faces: None, host_dice: false };

/// The options of one call.
pub struct Request {
    dialect: Dialect,
    settings: Option<Box<Settings>>,
    host: Option<Host>,
}

impl Request {
    /// `dialect` is a place in [`Dialect::ALL`]. It crosses as a number because most calls have no other option.
    #[inline]
    pub fn new(dialect: u8, host: Option<Host>) -> std::result::Result<Self, Thrown> {
        let given = host.as_ref().map(Host::settings).filter(|settings| !settings.is_undefined());
        let settings = given.map(|settings| decode(settings, "options")).transpose()?;
        Ok(Request { dialect: Dialect::ALL[usize::from(dialect) % Dialect::ALL.len()], settings, host })
    }

    fn settings(&self) -> &Settings {
        self.settings.as_deref().unwrap_or(&NO_SETTINGS)
    }

    /// How to read a notation.
    pub fn options(&self) -> Options<'_> {
        let Settings { on_missing_variable, limits, .. } = *self.settings();
        Options { dialect: self.dialect, context: self, on_missing_variable, limits: limits.unwrap_or_default() }
    }

    /// Reads a notation.
    pub fn formula<'a>(&self, notation: &'a str) -> Result<Formula<'a>> {
        Formula::new(notation, &self.options())
    }

    pub(super) fn with_dice(&self, job: Job<'_>) -> std::result::Result<usize, Thrown> {
        Ok(Workspace::with(|workspace| self.run(job, workspace))?)
    }

    fn run(&self, job: Job<'_>, Workspace { arena, buffer, generator }: &mut Workspace) -> Result<usize> {
        if let Some(faces) = &self.settings().faces {
            let mut script = Script::new(faces);
            let outcome = job(&mut script, arena, buffer)?;
            return script.finish().map(|()| outcome);
        }
        if let Some(seed) = &self.settings().seed {
            return job(&mut Generator::from_seed(seed), arena, buffer);
        }
        if let Some(host) = self.host.as_ref().filter(|_| self.settings().host_dice) {
            let threw = |_| Diagnostic::error(INVALID_FACE, "`rollDie` threw an error");
            return job(&mut HostDice(|sides| host.roll_die(sides).map_err(threw)), arena, buffer);
        }
        job(generator.get()?, arena, buffer)
    }
}

impl Context for Request {
    fn get(&self, name: &str, lookup: Lookup) -> Result<Option<Value>> {
        let Some(host) = &self.host else { return Ok(None) };
        let threw = |_| Diagnostic::error(INVALID_VARIABLE_VALUE, format!("reading `{name}` threw an error"));
        let value = host.look_up(name, lookup as u8).map_err(threw)?;
        Ok(match value.as_f64() {
            Some(number) => Some(Value::Number(number)),
            None if value.is_undefined() => None,
            None => Some(value.as_string().map_or(Value::Other, Value::Text)),
        })
    }
}
