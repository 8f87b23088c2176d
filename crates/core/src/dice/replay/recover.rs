//! Finds the order of a result's draws from its parts. The evaluator says where each die will be listed, and the
//! stored part has a die there.
//!
//! Meta dice have no parts and compounded faces no dice, so a result with either stores its faces. One of version 0.1
//! doesn't, and those are searched for until the replay comes out the same.

use bumpalo::Bump;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::guesses::Guesses;
use crate::dice::codes::{INVALID_FACE, UNVERIFIABLE_RESULT};
use crate::dice::formula::Formula;
use crate::dice::operator::Comparison;
use crate::dice::random::{Cause, Dice, Faces, among_the_listed, on_the_die};
use crate::dice::result::{DieModifier, DieResult, PartKind, RollPart, RollResult};
use crate::dice::tree::{Kind, NodeId, Tree};
use crate::{Diagnostic, Result};

/// How many dice, nodes and possible faces a search may go over.
const MAX_STEPS: usize = 1_000_000;

/// The faces of a larger die are not tried one by one, and it is taken to explode on its highest.
const MAX_TRIED_FACES: f64 = 1000.0;

const SOURCE: &str = "the result";

/// The faces of `stored` in draw order. If a search gives up, or finds none that give its dice, that is added to `doubts`.
pub(super) fn recover_faces(
    formula: &Formula<'_>,
    stored: &RollResult<'_>,
    doubts: &mut Vec<Diagnostic>,
) -> Result<Vec<f64>> {
    let parts = drawing_parts(formula.tree(), stored.parts);
    let meta: Vec<_> = stored.rolls.iter().copied().filter(|die| die.is(DieModifier::Meta)).collect();
    let (mut arena, mut guesses, mut steps, mut nearest) = (Bump::new(), Guesses::default(), 0, None);
    loop {
        arena.reset();
        let (cause, meta) = (Cause::default(), meta.clone());
        let mut dice =
            StoredDice { parts: &parts, meta, cause, drawn: Vec::new(), guesses: &mut guesses, steps: &mut steps };
        let replayed = formula.roll(&mut dice, &arena);
        let faces = dice.drawn.iter().map(|&(face, _)| face).collect();
        match replayed {
            _ if !guesses.any() => return replayed.map(|_| faces),
            Ok(replayed) if replayed.rolls == stored.rolls && replayed.parts == stored.parts => return Ok(faces),
            Ok(replayed) if replayed.rolls == stored.rolls => nearest = nearest.or(Some(faces)),
            _ => {}
        }
        // Each modifier goes over its dice.
        steps += formula.tree().nodes.len() * (1 + stored.rolls.len() / 8);
        let gives_up = steps > MAX_STEPS;
        if gives_up || !guesses.advance() {
            if gives_up || nearest.is_none() {
                let message =
                    "the result does not store the faces of its compounded or meta dice, and none that fit were found";
                doubts.push(*Diagnostic::warning(UNVERIFIABLE_RESULT, message));
            }
            return nearest.ok_or_else(missing_die);
        }
    }
}

/// The stored part of each node that draws dice. Those in a count, size or threshold have none.
fn drawing_parts<'a>(tree: &Tree, root: &'a RollPart<'a>) -> FxHashMap<NodeId, &'a RollPart<'a>> {
    let (mut waiting, mut nodes) = (vec![tree.root()], Vec::new());
    while let Some(id) = waiting.pop() {
        match &tree[id].kind {
            Kind::Dice { .. } => nodes.push(id),
            Kind::Modified { first, .. } if first.modifier.explodes() || first.modifier.rerolls() => nodes.push(id),
            _ => {}
        }
        tree[id].kind.operands(&mut |operand| waiting.push(operand));
    }
    nodes.into_iter().rev().zip(root.descendants().into_iter().filter(|part| own_dice(part).is_some())).collect()
}

fn own_dice<'a>(part: &RollPart<'a>) -> Option<&'a [&'a DieResult]> {
    match part.kind {
        PartKind::Explode { rolls, .. } | PartKind::Reroll { rolls, .. } => Some(rolls),
        _ => part.term_dice(),
    }
}

/// Dice that show what a stored result has for each draw.
struct StoredDice<'s, 'a> {
    parts: &'s FxHashMap<NodeId, &'a RollPart<'a>>,
    /// The meta dice that no draw has taken.
    meta: Vec<&'a DieResult>,
    cause: Cause,
    /// Each face so far, and the stored die that it belongs to.
    drawn: Vec<(f64, &'a DieResult)>,
    guesses: &'s mut Guesses,
    steps: &'s mut usize,
}

impl<'a> StoredDice<'_, 'a> {
    fn next(&mut self, faces: Faces) -> Result<f64> {
        let part = self.parts.get(&self.cause.node).copied();
        let listed = part.and_then(own_dice).and_then(|dice| dice.get(self.cause.index)).copied();
        let found = match (self.cause.onto, part) {
            (Some((draw, sum)), _) => self.compounded(self.drawn[draw as usize].1, sum, faces, part, listed),
            (None, Some(_)) => listed.map(|die| (die.face(), die)),
            (None, None) => self.meta_die(faces).map(|die| (die.face(), die)),
        };
        let (face, die) = found.filter(|_| *self.steps <= MAX_STEPS).ok_or_else(missing_die)?;
        self.cause.index += 1;
        self.drawn.push((face, die));
        Ok(face)
    }

    /// Guesses which meta die is drawn, trying them in the order in which they are listed.
    fn meta_die(&mut self, faces: Faces) -> Option<&'a DieResult> {
        *self.steps += self.meta.len();
        let fits = |&(_, die): &(usize, &&DieResult)| Faces::of(die.sides).count == faces.count;
        let key = |&(_, die): &(usize, &&DieResult)| {
            (die.face().to_bits(), die.result.get().to_bits(), die.modifiers.get().0)
        };
        let options: Vec<_> =
            self.meta.iter().enumerate().filter(fits).unique_by(key).map(|(index, _)| index).collect();
        Some(self.meta.remove(self.guesses.choose(&options)?))
    }

    /// Guesses a face that takes the value of `die` from `sum` towards its stored result. In Roll20 the face may
    /// instead be that of a rerolled die, which is `listed`.
    fn compounded(
        &mut self,
        die: &'a DieResult,
        sum: f64,
        faces: Faces,
        part: Option<&RollPart<'_>>,
        listed: Option<&DieResult>,
    ) -> Option<(f64, &'a DieResult)> {
        let lacking = die.result.get() - sum;
        let threshold = match part.map(|part| part.kind) {
            Some(PartKind::Explode { threshold, .. }) => {
                Some(threshold.unwrap_or(Comparison::equal_to(faces.highest())))
            }
            _ => None,
        };
        // After a bound, the stored result is no longer the sum.
        let is_bounded = die.is(DieModifier::Min) || die.is(DieModifier::Max);
        let rerolled = listed.filter(|die| die.is(DieModifier::Rerolled)).map(DieResult::face);
        let mut options = vec![lacking.min(faces.highest())];
        if faces.count <= MAX_TRIED_FACES {
            *self.steps += faces.count as usize;
            let (exploding, last): (Vec<_>, Vec<_>) = (0..faces.count as u32)
                .map(|below| faces.highest() - f64::from(below))
                .partition(|&face| threshold.is_some_and(|threshold| threshold.holds(face)));
            options = if is_bounded || threshold.is_none() {
                options.into_iter().chain(last).chain(exploding).collect()
            } else {
                let ending = last.contains(&lacking).then_some(lacking);
                let (ends, range) = (runs(&last), runs(&exploding));
                let can_follow = |face: &f64| ends.iter().any(|&end| can_add_up(lacking - face, range[0], end));
                ending.into_iter().chain(exploding.into_iter().filter(can_follow)).collect()
            };
        }
        options.extend(rerolled);
        Some((self.guesses.choose(&options)?, die))
    }
}

/// The lowest and the highest of each run of neighbours among falling faces.
fn runs(faces: &[f64]) -> Vec<(f64, f64)> {
    faces.chunk_by(|higher, lower| higher - lower == 1.0).map(|run| (run[run.len() - 1], run[0])).collect()
}

/// Whether any number of faces from the range `exploding`, and one from the range `last`, can make `sum`.
fn can_add_up(sum: f64, exploding: (f64, f64), last: (f64, f64)) -> bool {
    let fewest = ((sum - last.1) / exploding.1).ceil().max(0.0);
    exploding.0 <= 0.0 || fewest * exploding.0 + last.0 <= sum
}

impl Dice for StoredDice<'_, '_> {
    fn draw(&mut self, faces: Faces) -> Result<f64> {
        on_the_die(SOURCE, self.next(faces)?, faces)
    }

    fn draw_listed(&mut self, listed: &[f64]) -> Result<f64> {
        among_the_listed(SOURCE, self.next(Faces::of(listed.len() as f64))?, listed)
    }

    fn announce(&mut self, cause: Cause) {
        self.cause = cause;
    }
}

fn missing_die() -> Box<Diagnostic> {
    Diagnostic::error(INVALID_FACE, "the result lacks a die that is rolled here")
}
