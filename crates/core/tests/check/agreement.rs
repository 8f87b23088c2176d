//! The definition of a check's exact odds: its roll, on every sequence of faces.

use std::collections::BTreeMap;

use dicewright_core::check::{Check, Fresh, Given};
use dicewright_core::dice::{Dice, Faces, Limits};
use dicewright_core::{Diagnostic, Result};

use crate::checks::Checks;

const MOST_SEQUENCES: usize = 2_500;

/// Chances by the name of a result and what it came to.
type Chances = BTreeMap<(String, String), f64>;

/// Rolls the start of a sequence, and notes the die that it wants next.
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

/// The chances over every sequence of faces, unless there are too many.
fn rolled(check: &Check) -> Option<Chances> {
    let (mut chances, mut open) = (Chances::new(), vec![(Vec::new(), 1.0)]);
    for _ in 0..MOST_SEQUENCES {
        let Some((faces, chance)) = open.pop() else { return Some(chances) };
        let mut start = Start { faces: faces.iter(), wanted: None };
        let verdict = check.roll(&Given::new(), Limits::default(), &mut Fresh::new(&mut start, &mut |_, _| {}));
        if let Some(die) = start.wanted {
            let next = (0..die.count as usize).map(|face| [&faces[..], &[die.lowest + face as f64]].concat());
            open.extend(next.map(|faces| (faces, chance / die.count)));
            continue;
        }
        let verdict = verdict.expect("a generated check rolls");
        let values = verdict.values.into_iter().map(|(name, value)| (name, value.to_string()));
        for result in values.chain([("outcome".into(), verdict.outcome)]) {
            *chances.entry(result).or_default() += chance;
        }
    }
    None
}

fn solved(check: &Check) -> Result<Chances> {
    let odds = check.odds(&Given::new())?;
    let mut chances: Chances =
        odds.outcomes.into_iter().map(|(name, chance)| (("outcome".into(), name), chance)).collect();
    for (name, odds) in odds.values {
        assert_eq!((odds.min, odds.max), (odds.values.first().copied(), odds.values.last().copied()));
        chances.extend(odds.values.iter().map(|value| (name.clone(), value.to_string())).zip(odds.probabilities));
    }
    Ok(chances)
}

#[test]
fn the_odds_of_a_check_are_those_of_every_roll() {
    let cases = std::env::var("FUZZ_CASES").map_or(300, |cases| cases.parse().expect("FUZZ_CASES is a number"));
    let (mut checks, mut compared) = (Checks::new(17), 0);
    while compared < cases {
        let text = checks.write();
        let check = Check::new(&text).unwrap_or_else(|fault| panic!("{text}\n{fault}"));
        let Some(rolled) = rolled(&check) else { continue };
        let solved = solved(&check).unwrap_or_else(|fault| panic!("{text}\n{fault}"));
        let agree =
            rolled.keys().eq(solved.keys()) && rolled.iter().all(|(key, chance)| (solved[key] - chance).abs() < 1e-12);
        assert!(agree, "{text}\nis rolled with {rolled:?}\nbut has the odds {solved:?}");
        compared += 1;
    }
}
