//! A roll after it is made. It is rolled again with its own faces and data, which shows whether it adds up and lets
//! single dice be rerolled.

mod compare;
mod context;
mod guesses;
mod recover;
mod reroll;

use bumpalo::Bump;

use self::compare::{differences, mismatch, same_faces};
use self::context::StoredContext;
use self::recover::recover_faces;
use self::reroll::Rerolling;
use super::codes::{INVALID_MODIFIER, INVALID_RESULT, UNVERIFIABLE_RESULT};
use super::dialect::{Dialect, OnMissingVariable};
use super::formula::Formula;
use super::limits::{Limits, MAX_LIMIT};
use super::modifier::{SelectKind, TallyRule};
use super::options::Options;
use super::random::{Dice, Script};
use super::result::{PartKind, RollPart, RollResult};
use crate::{Diagnostic, Result, Severity};

/// A stored result, ready to be rolled again.
///
/// ```
/// use dicewright_core::dice::{Bump, Formula, Options, Replay, Script};
///
/// let (options, arena) = (Options::default(), Bump::new());
/// let formula = Formula::new("4d6kh3", &options)?;
/// let result = formula.roll(&mut Script::new(&[3.0, 6.0, 2.0, 5.0]), &arena)?;
/// let replay = Replay::of(&result, &options)?;
/// assert_eq!(replay.reroll(&[2], &mut Script::new(&[4.0]), &arena)?.total, 15.0);
/// # Ok::<(), Box<dicewright_core::Diagnostic>>(())
/// ```
#[derive(Debug)]
pub struct Replay<'a> {
    /// With limits that hold the stored dice.
    formula: Formula<'a>,
    /// With the caller's limits.
    bounded: Formula<'a>,
    faces: Vec<f64>,
}

impl<'a> Replay<'a> {
    /// Fails unless the result's dice are those that its notation rolls. Of `options`, the limits are for a reroll,
    /// and the context is for a result that doesn't say what it read.
    pub fn of(stored: &RollResult<'a>, options: &Options<'_>) -> Result<Self> {
        options.limits.check()?;
        let Trial { replayed, doubts } = Trial::of(stored, options);
        match (replayed, doubts.into_iter().next()) {
            (Ok(replayed), doubt) if replayed.differences.is_empty() || (replayed.same_faces && doubt.is_none()) => {
                let mut bounded = replayed.formula.clone();
                bounded.limits = options.limits;
                Ok(Replay { formula: replayed.formula, bounded, faces: replayed.faces })
            }
            (_, Some(doubt)) => Err(Box::new(Diagnostic { severity: Severity::Error, ..doubt })),
            (Ok(mut replayed), None) => Err(invalid(replayed.differences.swap_remove(0))),
            (Err(fault), None) => Err(invalid(*fault)),
        }
    }

    /// The faces in draw order.
    pub fn faces(&self) -> &[f64] {
        &self.faces
    }

    /// Rolls it again, with new faces for the dice at these indices of its `rolls`.
    pub fn reroll<'r>(&'r self, chosen: &[usize], fresh: &mut dyn Dice, arena: &'r Bump) -> Result<RollResult<'r>> {
        self.bounded.roll(&mut self.rerolling(chosen, fresh)?, arena)
    }

    /// Dice on which the same notation shows the stored faces, whatever its variables now are. The `chosen` dice get
    /// the first faces of `fresh`, in the order given, and any die that was not there before gets one after those.
    pub fn rerolling<'d>(&self, chosen: &[usize], fresh: &'d mut dyn Dice) -> Result<impl Dice + use<'d>> {
        Rerolling::new(&self.formula, &self.faces, chosen, fresh)
    }
}

/// What in a result doesn't follow from its notation and its faces, as errors. If that could be for lack of something
/// which the result doesn't store, warnings name what is lacking instead. It can't tell whether the faces were fair.
pub fn verify(stored: &RollResult<'_>, options: &Options<'_>) -> Vec<Diagnostic> {
    let Trial { replayed, mut doubts } = Trial::of(stored, options);
    let findings = replayed.map_or_else(|fault| vec![*fault], |replayed| replayed.differences);
    doubts.extend(corrected(stored));
    if findings.is_empty() || doubts.is_empty() {
        return findings;
    }
    own_total(stored).into_iter().chain(doubts).collect()
}

/// Fails if a result's total is surely not that of its dice.
pub fn confirm_total(stored: &RollResult<'_>) -> Result<()> {
    let Trial { replayed, doubts } = Trial::of(stored, &Options::default());
    let is_sure = |replayed: &Replayed<'_>| replayed.same_faces && doubts.is_empty() && corrected(stored).is_none();
    let edited = replayed.ok().filter(|replayed| replayed.total != stored.total).filter(is_sure);
    let fault = own_total(stored).or_else(|| edited.map(|replayed| *mismatch("total", stored.total, replayed.total)));
    fault.map_or(Ok(()), |fault| Err(invalid(fault)))
}

/// An attempt to roll a stored result again.
struct Trial<'a> {
    replayed: Result<Replayed<'a>>,
    /// What the result doesn't store, and had to be guessed.
    doubts: Vec<Diagnostic>,
}

struct Replayed<'a> {
    formula: Formula<'a>,
    faces: Vec<f64>,
    total: f64,
    /// Its dice show the stored faces, whatever is then made of them.
    same_faces: bool,
    differences: Vec<Diagnostic>,
}

impl<'a> Trial<'a> {
    fn of(stored: &RollResult<'a>, options: &Options<'_>) -> Self {
        let recorded = stored.replay.unwrap_or_default().faces;
        let context = StoredContext::new(stored, options.context);
        // The roll may have had raised limits, but it can't need many more dice than it shows.
        let most = (stored.draws() + Limits::default().max_dice as usize).min(MAX_LIMIT as usize) as u32;
        let formula = Formula::new(
            stored.notation,
            &Options {
                dialect: stored.dialect.unwrap_or(Dialect::Standard),
                context: &context,
                on_missing_variable: Some(OnMissingVariable::Zero),
                limits: Limits { max_dice: most, max_explosions: most, max_rerolls: most },
            },
        );
        let mut doubts = context.doubts();
        if let Err(fault) = &formula
            && fault.code == INVALID_MODIFIER
        {
            let message =
                format!("version 0.1 may have taken this notation, but it can't be replayed: {}", fault.message);
            doubts.push(*Diagnostic::warning(UNVERIFIABLE_RESULT, message).param("cause", &fault.message));
        }
        let replayed = formula.and_then(|formula| {
            let faces =
                if recorded.is_empty() { recover_faces(&formula, stored, &mut doubts)? } else { recorded.into() };
            let (arena, mut script) = (Bump::new(), Script::new(&faces));
            let result = formula.roll(&mut script, &arena)?;
            script.finish()?;
            let (total, same_faces, differences) =
                (result.total, same_faces(stored, &result), differences(stored, &result));
            Ok(Replayed { formula, faces, total, same_faces, differences })
        });
        Trial { replayed: replayed.map_err(compare::unrollable), doubts }
    }
}

fn own_total(stored: &RollResult<'_>) -> Option<Diagnostic> {
    (stored.total != stored.parts.total).then(|| *mismatch("total", stored.total, stored.parts.total))
}

/// A warning for a Foundry modifier that version 0.1 judged otherwise: `df` or `sf` after another count, an explosion
/// or reroll after a count, and dropping none.
fn corrected(stored: &RollResult<'_>) -> Option<Diagnostic> {
    let is_count = |part: &RollPart<'_>| matches!(part.kind, PartKind::SuccessCount { .. } | PartKind::Tally { .. });
    let was_corrected = |part: &&RollPart<'_>| match part.kind {
        PartKind::Tally { rule: TallyRule::DeductFailures | TallyRule::SubtractFailures, target, .. }
        | PartKind::Explode { target, .. }
        | PartKind::Reroll { target, .. } => target.layers().any(is_count),
        PartKind::Modifier { specs, .. } => specs.iter().any(|spec| spec.kind == SelectKind::Drop && spec.count == 0.0),
        _ => false,
    };
    stored.dialect.filter(|&dialect| dialect == Dialect::Foundry)?;
    let part = stored.parts.descendants().into_iter().find(was_corrected)?;
    let message = "version 0.1 judged this modifier otherwise, so its result can't be checked";
    Some(*Diagnostic::warning(UNVERIFIABLE_RESULT, message).at(part.span()))
}

fn invalid(fault: Diagnostic) -> Box<Diagnostic> {
    Box::new(Diagnostic { code: INVALID_RESULT, ..fault }).hint("`verify` lists all that does not follow.")
}
