//! The words of a dialect, for an editor to offer.

use serde::Serialize;

use super::rules::{Dialect, Head};
use crate::dice::modifier::{Bound, ExplodeVariant, Modifier, SortOrder, TallyRule};
use crate::dice::modifier::{SelectKind::*, Selector::*};

/// What can be typed in a dialect, besides numbers, operators and variables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Vocabulary {
    /// The kinds of dice.
    pub dice: Vec<Word>,
    /// Each modifier, in its usual spelling.
    pub modifiers: Vec<Word>,
    /// The functions.
    pub functions: Vec<Word>,
}

/// One word of a dialect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Word {
    /// What to type, such as `kh`.
    pub text: &'static str,
    /// A stable name for its meaning, the same in every dialect, such as `keepHighest`.
    pub name: &'static str,
    /// Its meaning in English. A function has none.
    pub description: &'static str,
}

/// The words of a dialect.
pub fn vocabulary(dialect: Dialect) -> Vocabulary {
    let rules = dialect.rules();
    let word = |text, (name, description)| Word { text, name, description };
    let usual = rules.modifiers.iter().filter(|&&spelling| rules.spelling(spelling.1) == Some(spelling));
    // A count with no word of its own is typed as its comparison.
    let modifiers =
        usual.map(|&(text, modifier, _)| word(if text.is_empty() { ">=" } else { text }, meaning(modifier)));
    let advantage = [
        word("adv", ("advantage", "Roll twice and keep the higher")),
        word("dis", ("disadvantage", "Roll twice and keep the lower")),
    ];
    Vocabulary {
        dice: rules.heads.iter().map(|&(text, head)| word(text, die(head))).collect(),
        modifiers: modifiers.chain(advantage.into_iter().filter(|_| rules.advantage)).collect(),
        functions: rules.functions.iter().map(|function| word(function.name, (function.name, ""))).collect(),
    }
}

fn die(head: Head) -> (&'static str, &'static str) {
    match head {
        Head::Numbered => ("dice", "Dice with a number of sides"),
        Head::Percentile => ("percentileDice", "Dice with 100 sides"),
        Head::Fate => ("fateDice", "Fate dice, of -1, 0 and 1"),
        Head::Coin => ("coins", "Coins, of 0 and 1"),
    }
}

fn meaning(modifier: Modifier) -> (&'static str, &'static str) {
    match modifier {
        Modifier::Select(Keep, Highest) => ("keepHighest", "Keep the highest"),
        Modifier::Select(Keep, Lowest) => ("keepLowest", "Keep the lowest"),
        Modifier::Select(Drop, Highest) => ("dropHighest", "Drop the highest"),
        Modifier::Select(Drop, Lowest) => ("dropLowest", "Drop the lowest"),
        Modifier::Explode(ExplodeVariant::Standard) => ("explode", "Add a die for each highest face"),
        Modifier::Explode(ExplodeVariant::Compound) => ("compound", "Explode into the same die"),
        Modifier::Explode(ExplodeVariant::Penetrating) => ("penetrate", "Explode, with each added die worth 1 less"),
        Modifier::Explode(ExplodeVariant::CompoundPenetrating) => {
            ("compoundPenetrate", "Explode into the same die, with each added roll worth 1 less")
        }
        Modifier::ExplodeOnce => ("explodeOnce", "Explode once"),
        Modifier::Reroll => ("reroll", "Reroll until the test fails"),
        Modifier::RerollOnce => ("rerollOnce", "Reroll once"),
        Modifier::Bound(Bound::Min) => ("minimum", "Raise each die to a minimum"),
        Modifier::Bound(Bound::Max) => ("maximum", "Lower each die to a maximum"),
        Modifier::Sort(SortOrder::Ascending) => ("sortAscending", "Sort from low to high"),
        Modifier::Sort(SortOrder::Descending) => ("sortDescending", "Sort from high to low"),
        Modifier::Critical => ("critical", "Say which dice are critical"),
        Modifier::Fumble => ("fumble", "Say which dice are fumbles"),
        Modifier::Successes => ("countSuccesses", "Count successes"),
        Modifier::Failures => ("failures", "Take failures from a count of successes"),
        Modifier::Tally(TallyRule::CountFailures) => ("countFailures", "Count failures"),
        Modifier::Tally(TallyRule::DeductFailures) => ("deductFailures", "Count each failure as -1"),
        Modifier::Tally(TallyRule::SubtractFailures) => ("subtractFailures", "Subtract the face of each failure"),
        Modifier::Tally(TallyRule::Even) => ("countEven", "Count even faces"),
        Modifier::Tally(TallyRule::Odd) => ("countOdd", "Count odd faces"),
        Modifier::Tally(TallyRule::Call) => ("call", "Count the coins that show a side"),
        Modifier::Margin => ("margin", "Give the margin of success"),
        Modifier::Match => ("match", "Mark sets of equal dice"),
        Modifier::CountMatches => ("countMatches", "Count sets of equal dice"),
    }
}
