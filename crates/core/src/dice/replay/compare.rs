//! Where a stored result differs from its replay.

use std::fmt::Display;

use itertools::Itertools;

use crate::Diagnostic;
use crate::dice::codes::RESULT_MISMATCH;
use crate::dice::named_enum::Named;
use crate::dice::result::{DieResult, PartTag, RollPart, RollResult};

/// One edit can change the marks of a whole pool.
const MAX_DICE_REPORTED: usize = 10;

/// Whether two results have the same dice with the same faces.
pub(super) fn same_faces(stored: &RollResult<'_>, replayed: &RollResult<'_>) -> bool {
    let face = |die: &&DieResult| (die.sides, die.face());
    stored.rolls.iter().map(face).eq(replayed.rolls.iter().map(face))
}

/// An error for each die and each figure that differs, and for the first part that differs of its own accord.
pub(super) fn differences<'a>(stored: &RollResult<'a>, replayed: &RollResult<'a>) -> Vec<Diagnostic> {
    let dice = stored.rolls.iter().zip(replayed.rolls).enumerate().filter(|(_, (stored, replayed))| stored != replayed);
    let dice = dice
        .take(MAX_DICE_REPORTED)
        .map(|(index, (stored, replayed))| mismatch(&format!("rolls[{index}]"), describe(stored), describe(replayed)));
    let figures = figures(stored).into_iter().zip(figures(replayed)).filter(|(stored, replayed)| stored != replayed);
    let figures = figures.map(|((field, stored), (_, replayed))| {
        let [stored, replayed] =
            [stored, replayed].map(|figure| figure.map_or("absent".into(), |value| value.to_string()));
        mismatch(field, stored, replayed)
    });
    let part = (stored.parts != replayed.parts).then(|| part_mismatch(stored.parts, replayed.parts, replayed.notation));
    figures.chain(part).chain(dice).map(|error| *error).collect()
}

fn figures(result: &RollResult<'_>) -> [(&'static str, Option<f64>); 6] {
    [
        ("total", Some(result.total)),
        ("successes", result.successes.map(f64::from)),
        ("failures", result.failures.map(f64::from)),
        ("degree", result.degree.map(f64::from)),
        ("natural", result.natural),
        ("rolls.length", Some(result.rolls.len() as f64)),
    ]
}

fn describe(die: &DieResult) -> String {
    let flags = [(die.critical.get(), "critical"), (die.fumble.get(), "fumble")];
    let flags = flags.into_iter().filter_map(|(is_on, name)| is_on.then_some(name));
    let marks = die.modifiers.get().iter().map(Named::name).chain(flags).map(String::from);
    let rolled = die.initial_result.get().map(|face| format!("rolled as {face}"));
    let counted = die.count.get().map(|count| format!("counted as {count}"));
    format!("{} on a d{} ({})", die.result.get(), die.sides, marks.chain(rolled).chain(counted).join(", "))
}

/// The error for two parts that differ, placed at the first and innermost difference.
fn part_mismatch<'a>(mut stored: &'a RollPart<'a>, mut replayed: &'a RollPart<'a>, notation: &str) -> Box<Diagnostic> {
    let children = |part: &'a RollPart<'a>| {
        let mut children = Vec::new();
        part.children(&mut |child| children.push(child));
        children
    };
    while PartTag::from(stored.kind) == PartTag::from(replayed.kind)
        && let Some(inner) = children(stored).into_iter().zip(children(replayed)).find(|(one, other)| one != other)
    {
        (stored, replayed) = inner;
    }
    let text = replayed.span().slice(notation);
    let error = if stored.total == replayed.total {
        let message = format!("the part for `{text}` is not what the notation and the faces give");
        Diagnostic::error(RESULT_MISMATCH, message)
    } else {
        let message = format!("`{text}` is stored as {}, but it comes to {}", stored.total, replayed.total);
        Diagnostic::error(RESULT_MISMATCH, message).param("stored", stored.total).param("expected", replayed.total)
    };
    error.param("part", text).at(replayed.span())
}

/// The error for a field of the result.
pub(super) fn mismatch(field: &str, stored: impl Display, expected: impl Display) -> Box<Diagnostic> {
    let message = format!("`{field}` is {stored}, but the notation and the faces give {expected}");
    Diagnostic::error(RESULT_MISMATCH, message)
        .param("field", field)
        .param("stored", stored)
        .param("expected", expected)
}

/// The error for a fault in the replay itself.
#[expect(clippy::boxed_local, reason = "it maps one error to another")]
pub(super) fn unrollable(fault: Box<Diagnostic>) -> Box<Diagnostic> {
    let message = format!("the notation can't have rolled this: {}", fault.message);
    let mut error = Diagnostic::error(RESULT_MISMATCH, message).param("cause", fault.message);
    error.span = fault.span;
    error
}
