//! The definition of exact odds: the evaluator, run on every sequence of faces.

use dicewright_core::dice::{Bump, Dice, DieModifier, DieResult, Faces, Formula};
use dicewright_core::{Diagnostic, Result};

/// A sequence is given up once it is this rare, as explosions and rerolls have no last one.
const RAREST: f64 = 5e-5;

/// What one sequence of faces gave.
pub struct Roll {
    pub total: f64,
    pub degree: Option<u8>,
    /// The face of its natural, and whether that is marked as a critical and as a fumble.
    pub natural: Option<(u8, bool, bool)>,
    pub chance: f64,
}

#[derive(Default)]
pub struct Rolls {
    pub finished: Vec<Roll>,
    /// The codes of the sequences that failed.
    pub faults: Vec<&'static str>,
    /// The chance of the sequences that were given up.
    pub given_up: f64,
}

/// Rolls a start of a sequence, and notes the die that it wants next.
struct Start<'a> {
    faces: std::slice::Iter<'a, f64>,
    wanted: Option<Faces>,
}

impl Dice for Start<'_> {
    fn draw(&mut self, faces: Faces) -> Result<f64> {
        self.faces.next().copied().ok_or_else(|| {
            self.wanted = Some(faces);
            Diagnostic::error("OUT_OF_FACES", "")
        })
    }
}

/// Every roll of a formula, unless that takes more than `most` tries.
pub fn every_roll(formula: &Formula<'_>, most: usize) -> Option<Rolls> {
    let (mut rolls, mut open, mut arena) = (Rolls::default(), vec![(Vec::new(), 1.0)], Bump::new());
    for _ in 0..most {
        let Some((faces, chance)) = open.pop() else { return Some(rolls) };
        let mut start = Start { faces: faces.iter(), wanted: None };
        arena.reset();
        match (formula.roll(&mut start, &arena), start.wanted) {
            (Ok(result), _) => {
                let is_natural = |die: &&&DieResult| {
                    die.sides == 20.0 && die.is(DieModifier::Kept) && Some(die.face()) == result.natural
                };
                let die = result.rolls.iter().find(is_natural);
                let natural = die.map(|die| (die.face() as u8, die.critical.get(), die.fumble.get()));
                let (total, degree) = (result.total, result.degree);
                rolls.finished.push(Roll { total, degree, natural, chance });
            }
            (Err(fault), None) => rolls.faults.push(fault.code),
            (Err(_), Some(_)) if chance < RAREST || faces.len() > 20 => rolls.given_up += chance,
            (Err(_), Some(die)) => open.extend(
                (0..die.count as usize)
                    .map(|face| ([&faces[..], &[die.lowest + face as f64]].concat(), chance / die.count)),
            ),
        }
    }
    None
}
