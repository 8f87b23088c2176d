//! A call's options. The caller's data and dice stay in JavaScript, behind a [`Host`].

use dicewright_core::dice::codes::{INVALID_FACE, INVALID_VARIABLE_VALUE};
use dicewright_core::dice::*;
use dicewright_core::{Diagnostic, Result};

use wasm_bindgen::prelude::*;

use super::encode::Flat;
use super::workspace::Workspace;
use crate::boundary::{Thrown, given, nth};

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = "
/** The options that are plain data. A number that was left out is NaN. */
export interface Settings {
    readonly onMissingVariable: number;
    readonly maxDice: number;
    readonly maxExplosions: number;
    readonly maxRerolls: number;
    readonly seed: string | undefined;
    readonly faces: readonly number[] | undefined;
    readonly hostDice: boolean;
}

export interface Host {
    readonly settings: Settings | undefined;
    /**
     * The number under the name at an address, or else NaN. `how` is 0 for a path, 1 for a path in any case, 2 for an answer.
     */
    lookUp(address: number, length: number, how: number): number;
    /** What that found in the place of a number. `null` is a value of no use, and `false` says that reading it threw. */
    readonly found: string | null | undefined | false;
    rollDie(sides: number): number;
}";

#[wasm_bindgen]
extern "C" {
    /// The JavaScript side of a call that has options: `dice/host.ts`.
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;

    #[wasm_bindgen(method, getter)]
    fn settings(this: &Host) -> Option<Settings>;

    #[wasm_bindgen(method, js_name = lookUp)]
    fn look_up(this: &Host, address: *const u8, length: usize, how: u8) -> f64;

    #[wasm_bindgen(method, getter)]
    fn found(this: &Host) -> JsValue;

    #[wasm_bindgen(method, catch, js_name = rollDie)]
    fn roll_die(this: &Host, sides: f64) -> std::result::Result<f64, JsValue>;

    /// What `dice/settings.ts` has checked.
    type Settings;

    #[wasm_bindgen(method, getter = onMissingVariable)]
    fn on_missing_variable(this: &Settings) -> f64;

    #[wasm_bindgen(method, getter = maxDice)]
    fn max_dice(this: &Settings) -> f64;

    #[wasm_bindgen(method, getter = maxExplosions)]
    fn max_explosions(this: &Settings) -> f64;

    #[wasm_bindgen(method, getter = maxRerolls)]
    fn max_rerolls(this: &Settings) -> f64;

    #[wasm_bindgen(method, getter)]
    fn seed(this: &Settings) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    fn faces(this: &Settings) -> Option<Vec<f64>>;

    #[wasm_bindgen(method, getter = hostDice)]
    fn host_dice(this: &Settings) -> bool;
}

/// Rolls with a source of faces, an empty arena and an empty buffer.
type Job<'a> = &'a mut dyn FnMut(&mut dyn Dice, &Bump, &mut Flat) -> Result<usize>;

/// The options of one call.
pub struct Request {
    dialect: Dialect,
    settings: Option<Settings>,
    host: Option<Host>,
}

impl Request {
    /// `dialect` is a place in [`Dialect::ALL`]. It crosses as a number because most calls have no other option.
    pub fn new(dialect: u8, host: Option<Host>) -> Self {
        Request { dialect: nth(dialect.into()), settings: host.as_ref().and_then(Host::settings), host }
    }

    /// How to read a notation.
    pub fn options(&self) -> Options<'_> {
        let mut options = Options { dialect: self.dialect, context: self, ..Options::default() };
        if let Some(settings) = &self.settings {
            let set = |limit: &mut u32, value| *limit = given(value).map_or(*limit, |value| value as u32);
            set(&mut options.limits.max_dice, settings.max_dice());
            set(&mut options.limits.max_explosions, settings.max_explosions());
            set(&mut options.limits.max_rerolls, settings.max_rerolls());
            options.on_missing_variable = given(settings.on_missing_variable()).map(|place| nth(place as usize));
        }
        options
    }

    /// Reads a notation.
    pub fn formula<'a>(&self, notation: &'a str) -> Result<Formula<'a>> {
        Formula::new(notation, &self.options())
    }

    /// Rolls a notation, and gives the address of its flat result.
    pub(super) fn evaluate(&self, notation: &str) -> std::result::Result<usize, Thrown> {
        let formula = self.formula(notation)?;
        self.with_dice(&mut |dice, arena, buffer| {
            buffer.push(&formula.roll(dice, arena)?);
            Ok(buffer.words.as_ptr() as usize)
        })
    }

    pub(super) fn with_dice(&self, job: Job<'_>) -> std::result::Result<usize, Thrown> {
        Ok(Workspace::with(|workspace| self.run(job, workspace))?)
    }

    fn run(&self, job: Job<'_>, Workspace { arena, buffer, generator }: &mut Workspace) -> Result<usize> {
        let (Some(settings), Some(host)) = (&self.settings, &self.host) else {
            return job(generator.get()?, arena, buffer);
        };
        if let Some(faces) = settings.faces() {
            let mut script = Script::new(&faces);
            let outcome = job(&mut script, arena, buffer)?;
            return script.finish().map(|()| outcome);
        }
        if let Some(seed) = settings.seed() {
            return job(&mut Generator::from_seed(&seed), arena, buffer);
        }
        if settings.host_dice() {
            let threw = |_| Diagnostic::error(INVALID_FACE, "`rollDie` threw an error");
            return job(&mut HostDice(|sides| host.roll_die(sides).map_err(threw)), arena, buffer);
        }
        job(generator.get()?, arena, buffer)
    }
}

impl Context for Request {
    fn get(&self, name: &str, lookup: Lookup) -> Result<Option<Value>> {
        let Some(host) = &self.host else { return Ok(None) };
        if let Some(number) = given(host.look_up(name.as_ptr(), name.len(), lookup as u8)) {
            return Ok(Some(Value::Number(number)));
        }
        let found = host.found();
        if found.as_bool().is_some() {
            return Err(Diagnostic::error(INVALID_VARIABLE_VALUE, format!("reading `{name}` threw an error")));
        }
        Ok((!found.is_undefined()).then(|| found.as_string().map_or(Value::Other, Value::Text)))
    }
}
