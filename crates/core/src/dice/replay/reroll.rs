//! Keeps each die's face through a reroll. A new face can add or remove draws before it, so a die is known by its
//! cause and not by its number: the second of this term, or the one that this modifier added for that die.

use bumpalo::Bump;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::dice::codes::INVALID_OPTION;
use crate::dice::formula::Formula;
use crate::dice::random::{Cause, Dice, Faces, Script};
use crate::dice::tree::{ListId, NodeId};
use crate::{Diagnostic, Result};

/// Which die a draw is for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Identity {
    InTerm { term: NodeId, index: usize },
    Added { modifier: NodeId, old_parent: u32 },
}

/// Dice that show the old face of every die that had one, and take the rest from other dice.
pub(super) struct Rerolling<'d> {
    /// The number of each die's old draw, and its face.
    kept: FxHashMap<Identity, (u32, f64)>,
    /// For each new draw, the number of the old one of the same die.
    old_draws: Vec<Option<u32>>,
    cause: Cause,
    fresh: &'d mut dyn Dice,
}

impl<'d> Rerolling<'d> {
    pub fn new(formula: &Formula<'_>, faces: &[f64], chosen: &[usize], fresh: &'d mut dyn Dice) -> Result<Self> {
        let (arena, mut trace) =
            (Bump::new(), Trace { script: Script::new(faces), cause: Cause::default(), draws: Vec::new() });
        let rolls = formula.roll(&mut trace, &arena)?.rolls;
        let mut replaced = FxHashSet::default();
        for &index in chosen {
            let Some(die) = rolls.get(index) else {
                let message =
                    format!("there is no die {index}, as the result has {} and they count from 0", rolls.len());
                return Err(Diagnostic::error(INVALID_OPTION, message)
                    .param("index", index)
                    .param("count", rolls.len()));
            };
            if !replaced.insert(die.draw) {
                return Err(
                    Diagnostic::error(INVALID_OPTION, format!("die {index} is chosen twice")).param("index", index)
                );
            }
        }
        let mut faces = faces.to_vec();
        for die in chosen.iter().map(|&index| rolls[index]) {
            let draw = die.draw as usize;
            faces[draw] = match trace.draws[draw].1 {
                Some(range) => fresh.draw(range)?,
                None => fresh.draw_listed(formula.tree().faces(ListId(die.list)))?,
            };
        }
        // What was compounded onto a die is part of it, and goes with it.
        let stays = |cause: &Cause| cause.onto.is_none_or(|(draw, _)| !replaced.contains(&draw));
        let draws = trace.draws.iter().zip((0..).zip(faces)).filter(|((cause, _), _)| stays(cause));
        let kept = draws.filter_map(|(&(cause, _), old)| Some((identity(cause, Some)?, old))).collect();
        Ok(Rerolling { kept, old_draws: Vec::new(), cause: Cause::default(), fresh })
    }

    /// The old face of the next die, if it had one. A rerolled size can leave that off the die.
    fn old_face(&mut self, fits: impl Fn(f64) -> bool) -> Option<f64> {
        let identity = identity(self.cause, |parent| self.old_draws[parent as usize]);
        let old = identity.and_then(|identity| self.kept.get(&identity)).filter(|&&(_, face)| fits(face));
        self.cause.index += 1;
        self.old_draws.push(old.map(|&(draw, _)| draw));
        old.map(|&(_, face)| face)
    }
}

fn identity(cause: Cause, old_draw: impl Fn(u32) -> Option<u32>) -> Option<Identity> {
    Some(match cause.parent {
        None => Identity::InTerm { term: cause.node, index: cause.index },
        Some(parent) => Identity::Added { modifier: cause.node, old_parent: old_draw(parent)? },
    })
}

impl Dice for Rerolling<'_> {
    fn draw(&mut self, faces: Faces) -> Result<f64> {
        self.old_face(|face| faces.has(face)).map_or_else(|| self.fresh.draw(faces), Ok)
    }

    fn draw_listed(&mut self, listed: &[f64]) -> Result<f64> {
        self.old_face(|face| listed.contains(&face)).map_or_else(|| self.fresh.draw_listed(listed), Ok)
    }

    fn announce(&mut self, cause: Cause) {
        self.cause = cause;
    }
}

/// A script that notes the cause of each draw, and the range of its faces unless they are listed.
struct Trace<'a> {
    script: Script<'a>,
    cause: Cause,
    draws: Vec<(Cause, Option<Faces>)>,
}

impl Trace<'_> {
    fn note(&mut self, faces: Option<Faces>) {
        self.draws.push((self.cause, faces));
        self.cause.index += 1;
    }
}

impl Dice for Trace<'_> {
    fn draw(&mut self, faces: Faces) -> Result<f64> {
        self.note(Some(faces));
        self.script.draw(faces)
    }

    fn draw_listed(&mut self, listed: &[f64]) -> Result<f64> {
        self.note(None);
        self.script.draw_listed(listed)
    }

    fn announce(&mut self, cause: Cause) {
        self.cause = cause;
    }
}
