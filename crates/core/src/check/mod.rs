//! Checks: a game's way of rolling and reading dice, as a text that gives both the roll and its exact odds.
//!
//! ```
//! use dicewright_core::check::{Check, Fresh, Given, InputValue};
//! use dicewright_core::dice::{Limits, Script};
//!
//! let check = Check::new(
//!     r#"check "Sixes"
//!        input pool = 1 from 1
//!        roll dice = "(@pool)d6"
//!        sixes = count(dice, 6)
//!        outcome = if sixes > 0 then "success" else "failure""#,
//! )?;
//! let inputs = Given::from([("pool".into(), Some(InputValue::Number(2.0)))]);
//! assert!((check.odds(&inputs)?.outcomes["success"] - 11.0 / 36.0).abs() < 1e-15);
//!
//! let mut dice = Script::new(&[6.0, 2.0]);
//! let verdict = check.roll(&inputs, Limits::default(), &mut Fresh::new(&mut dice, &mut |_, _| {}))?;
//! assert_eq!((&*verdict.outcome, verdict.values["sixes"]), ("success", 1.0));
//! # Ok::<(), Box<dicewright_core::Diagnostic>>(())
//! ```

mod again;
pub mod codes;
mod compile;
mod figure;
mod input;
pub mod limits;
mod notation;
mod odds;
mod program;
mod roll;
mod run;
mod syntax;

use std::cell::RefCell;
use std::num::NonZeroUsize;
use std::rc::Rc;

use itertools::Itertools;
use lru::LruCache;
use rustc_hash::{FxBuildHasher, FxHashSet};
use serde::Serialize;

pub use self::again::{Again, Chosen};
use self::codes::UNKNOWN_INPUT;
pub use self::input::{CheckInput, Given, InputKind, InputValue};
pub use self::notation::NamedDie;
pub use self::odds::CheckOdds;
use self::program::{Named, Program};
pub use self::roll::{CheckFacts, Fresh, ShownFace, Thrower, Verdict};
use self::run::Run;
use crate::dice::Limits;
use crate::formula::Value;
use crate::{Diagnostic, Result, near_miss};

const MAX_COMPILED: NonZeroUsize = NonZeroUsize::new(32).unwrap();

thread_local! {
    static COMPILED: RefCell<LruCache<Box<str>, Rc<Program>, FxBuildHasher>> =
        RefCell::new(LruCache::with_hasher(MAX_COMPILED, FxBuildHasher));
}

/// What a check declares, to make a form for it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CheckOutline {
    /// Its title.
    pub title: String,
    /// What it asks for.
    pub inputs: Vec<CheckInput>,
    /// The names of its rolls, in the order in which they are made.
    pub rolls: Vec<String>,
    /// The names of its values.
    pub values: Vec<String>,
    /// The outcomes that its text spells out, in their order.
    pub outcomes: Vec<String>,
    /// Its named dice.
    pub dice: Vec<NamedDie>,
}

/// A compiled check. Recent texts are not compiled again.
#[derive(Clone, Debug)]
pub struct Check(Rc<Program>);

impl Check {
    /// Compiles a check.
    pub fn new(text: &str) -> Result<Self> {
        if let Some(program) = COMPILED.with_borrow_mut(|compiled| compiled.get(text).cloned()) {
            return Ok(Check(program));
        }
        let program = Rc::new(compile::compile(text)?);
        COMPILED.with_borrow_mut(|compiled| compiled.put(text.into(), program.clone()));
        Ok(Check(program))
    }

    /// What it declares.
    pub fn outline(&self) -> CheckOutline {
        let (program, names) = (&self.0, |all: &[Named]| all.iter().map(|named| named.name.clone()).collect());
        CheckOutline {
            title: program.title.0.clone(),
            inputs: program.inputs.iter().map(|(input, _)| input.clone()).collect(),
            rolls: names(&program.rolls),
            values: names(&program.values),
            outcomes: program.outcomes.iter().map(|&text| program.texts[text].to_string()).collect(),
            dice: program.dice.clone(),
        }
    }

    /// Rolls it. `limits.max_dice` is for all its rolls together.
    pub fn roll(&self, given: &Given, limits: Limits, thrower: &mut dyn Thrower) -> Result<Verdict> {
        roll::roll(&self.0, self.inputs(given).try_collect()?, limits, thrower)
    }

    /// The exact odds of its outcomes and values.
    pub fn odds(&self, given: &Given) -> Result<CheckOdds> {
        odds::odds(&self.0, &self.inputs(given).collect::<Result<Vec<_>>>()?)
    }

    /// What would keep it from being rolled with these inputs: the first few faults of the inputs, or else one of a
    /// notation that they make.
    pub fn validate(&self, given: &Given) -> Vec<Diagnostic> {
        const MAX_FAULTS: usize = 50;
        let faults = self.inputs(given).filter_map(Result::err).take(MAX_FAULTS).map(|fault| *fault).collect_vec();
        if !faults.is_empty() {
            return faults;
        }
        Run::new(&self.0, &self.inputs(given).flatten().collect_vec()).err().map(|fault| *fault).into_iter().collect()
    }

    /// A fault for each name that is no input, and then the value or the fault of each input.
    fn inputs<'a>(&'a self, given: &'a Given) -> impl Iterator<Item = Result<Value>> + 'a {
        let program = &self.0;
        let names: FxHashSet<&str> = program.inputs.iter().map(|(input, _)| &*input.name).collect();
        let unknown = given.keys().filter(move |name| !names.contains(name.as_str()));
        unknown.map(|name| Err(self.unknown_input(name))).chain(program.inputs.iter().map(|(input, place)| {
            input.read(given.get(&input.name).and_then(Option::as_ref)).map_err(|error| program.locate(error, *place))
        }))
    }

    fn unknown_input(&self, name: &str) -> Box<Diagnostic> {
        let Program { inputs, title, .. } = &*self.0;
        let mut names = inputs.iter().map(|(input, _)| &*input.name);
        let error = Diagnostic::error(UNKNOWN_INPUT, format!("the check has no input `{name}`")).param("input", name);
        let meant = near_miss(name, names.clone());
        match inputs.iter().find(|(input, _)| Some(&*input.name) == meant) {
            Some((CheckInput { name, .. }, place)) => {
                self.0.locate(error.hint(format!("Did you mean `{name}`?")).param("meant", name), *place)
            }
            None if inputs.is_empty() => self.0.locate(error.hint("It has no inputs."), title.1),
            None => self.0.locate(error.hint(format!("Its inputs are: {}.", names.join(", "))), title.1),
        }
    }
}
