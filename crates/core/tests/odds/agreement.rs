use std::collections::BTreeMap;

use dicewright_core::dice::{Dialect, Formula, Options};
use dicewright_core::odds::{self, AttackRoll, codes::ODDS_BUDGET_EXCEEDED};

use crate::every_roll::{Rolls, every_roll};
use crate::notations::Notations;

const ROUNDING: f64 = 1e-11;

/// How many notations of each kind are compared. `FUZZ_CASES` asks for another number.
fn cases() -> usize {
    std::env::var("FUZZ_CASES").map_or(300, |cases| cases.parse().expect("FUZZ_CASES is a number"))
}

/// Compares generated notations until there have been enough, and lists all that disagree.
fn hold(dialect: Dialect, pattern: &str, most: usize) {
    let mut notations = Notations::new(dialect, pattern);
    let (mut compared, mut over_budget, mut faults) = (0, 0, Vec::new());
    while compared < cases() {
        let notation = notations.write(pattern);
        let Ok(formula) = Formula::new(&notation, &Options { dialect, ..Options::default() }) else { continue };
        let Some(rolls) = every_roll(&formula, most) else { continue };
        compared += 1;
        match compare(&formula, &rolls) {
            Err(fault) if fault == ODDS_BUDGET_EXCEEDED && rolls.given_up > 0.0 => over_budget += 1,
            Err(fault) => faults.push(format!("{notation}: {fault}")),
            Ok(()) => {}
        }
    }
    faults.sort_by_key(String::len);
    assert!(faults.is_empty(), "{} disagree:\n{}", faults.len(), faults[..faults.len().min(25)].join("\n"));
    assert!(over_budget * 20 < compared, "{over_budget} of {compared} were over budget");
}

fn require(holds: bool, what: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(what()) }
}

/// Chances agree if each is at least what was rolled, and at most that with all that was given up.
fn same_chances<Key: Ord + std::fmt::Debug>(
    solved: impl IntoIterator<Item = (Key, f64)>,
    rolled: impl IntoIterator<Item = (Key, f64)>,
    given_up: f64,
) -> Result<(), String> {
    let mut chances = BTreeMap::<Key, (f64, f64)>::new();
    solved.into_iter().for_each(|(key, chance)| chances.entry(key).or_default().0 += chance);
    rolled.into_iter().for_each(|(key, chance)| chances.entry(key).or_default().1 += chance);
    chances.iter().try_for_each(|(key, &(solved, rolled))| {
        let is_close = (-ROUNDING..=given_up + ROUNDING).contains(&(solved - rolled));
        let is_invented = given_up == 0.0 && rolled == 0.0 && solved > 0.0;
        require(is_close && !is_invented, || format!("{key:?} has {solved}, but is rolled with {rolled}"))
    })
}

fn compare(formula: &Formula<'_>, Rolls { finished, faults, given_up }: &Rolls) -> Result<(), String> {
    let odds = match odds::distribution(formula) {
        Ok(odds) => odds,
        Err(fault) if fault.code == ODDS_BUDGET_EXCEEDED => return Err(fault.code.into()),
        // The fault may lie in a sequence that was given up.
        Err(fault) => return require(!faults.is_empty() || *given_up > 0.0, || format!("refused with {fault}")),
    };
    require(faults.is_empty(), || format!("answered, but can fail with {}", faults[0]))?;
    let sum = odds.probabilities.iter().sum::<f64>() + odds.omitted;
    require((sum - 1.0).abs() < ROUNDING, || format!("the chances add up to {sum}"))?;
    require(odds.values.is_sorted_by(|first, second| first < second), || "the values are out of order".into())?;
    let solved = odds.values.iter().map(f64::to_string).zip(odds.probabilities.iter().copied());
    same_chances(solved, finished.iter().map(|roll| (roll.total.to_string(), roll.chance)), *given_up)?;

    let totals = || finished.iter().map(|roll| roll.total);
    let (min, max) = (totals().reduce(f64::min), totals().reduce(f64::max));
    let ends_agree = match *given_up {
        0.0 => (odds.min, odds.max) == (min, max),
        _ => totals().all(|total| odds.min.is_none_or(|min| min <= total) && odds.max.is_none_or(|max| max >= total)),
    };
    require(ends_agree, || {
        format!("runs from {:?} to {:?}, but is rolled from {min:?} to {max:?}", odds.min, odds.max)
    })?;

    let preview = odds::preview(formula).map_err(|fault| format!("has no preview: {fault}"))?;
    let is_close = (preview.average - odds.mean).abs() <= ROUNDING * (1.0 + odds.mean.abs() + odds.std_dev);
    require((preview.min, preview.max) == (odds.min, odds.max) && is_close, || format!("{preview:?} is off"))?;

    let degrees = odds::degrees(formula).map_err(|fault| fault.code.to_string())?;
    let rolled = finished.iter().filter_map(|roll| Some((roll.degree?, roll.chance)));
    same_chances((0..).zip(degrees.unwrap_or_default()), rolled, *given_up)
}

#[test]
fn standard_odds_are_those_of_every_roll() {
    hold(Dialect::Standard, "E", 3_000);
}

#[test]
fn foundry_odds_are_those_of_every_roll() {
    hold(Dialect::Foundry, "E", 3_000);
}

#[test]
fn roll20_odds_are_those_of_every_roll() {
    hold(Dialect::Roll20, "E", 3_000);
}

#[test]
fn degrees_are_those_of_every_roll() {
    hold(Dialect::Standard, "V", 10_000);
}

#[test]
fn an_attack_has_the_naturals_of_every_roll() {
    let (mut notations, mut faults) = (Notations::new(Dialect::Standard, "attacks"), Vec::new());
    for _ in 0..cases() / 2 {
        let notation = notations.write("A_vs_0");
        let Ok(formula) = Formula::new(&notation, &Options::default()) else { continue };
        let Some(rolls) = every_roll(&formula, 10_000) else { continue };
        let key = |natural: Option<(u8, bool, bool)>, total: f64| (natural, total >= 12.0);
        let rolled = rolls.finished.iter().map(|roll| (key(roll.natural, roll.total), roll.chance));
        match odds::attack_rolls(&formula, None) {
            Ok(ways) => {
                let natural = |way: &AttackRoll| way.natural.map(|die| (die.face, die.critical, die.fumble));
                let solved = ways.iter().map(|way| (key(natural(way), way.total), way.chance));
                faults.extend(same_chances(solved, rolled, rolls.given_up).err().map(|why| (notation, why)));
            }
            Err(fault) => faults.extend((rolls.given_up == 0.0).then(|| (notation, fault.to_string()))),
        }
    }
    assert_eq!(faults, []);
}
