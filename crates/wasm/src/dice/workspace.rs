//! What one roll reuses from the last.

use std::cell::Cell;

use dicewright_core::Result;
use dicewright_core::dice::{Bump, Generator};

use super::encode::Flat;

thread_local! {
    /// A call takes it out, so that a call from within `rollDie` finds none and makes its own.
    static WORKSPACE: Cell<Option<Box<Workspace>>> = const { Cell::new(None) };
}

#[derive(Default)]
pub(super) struct Workspace {
    pub arena: Bump,
    /// The flat result, which JavaScript reads before its next call.
    pub buffer: Flat,
    pub generator: DefaultDice,
}

/// The generator of rolls that name no source, keyed on its first use.
#[derive(Default)]
pub(super) struct DefaultDice(Option<Generator>);

impl Workspace {
    /// Runs `job` with an empty arena and an empty buffer.
    pub fn with<T>(job: impl FnOnce(&mut Workspace) -> T) -> T {
        let mut workspace = WORKSPACE.take().unwrap_or_default();
        workspace.arena.reset();
        workspace.buffer.words.clear();
        let outcome = job(&mut workspace);
        WORKSPACE.set(Some(workspace));
        outcome
    }
}

impl DefaultDice {
    pub fn get(&mut self) -> Result<&mut Generator> {
        match &mut self.0 {
            Some(generator) => Ok(generator),
            unkeyed => Ok(unkeyed.insert(Generator::from_entropy()?)),
        }
    }
}
