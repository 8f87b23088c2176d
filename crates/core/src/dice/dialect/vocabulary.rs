//! The words of a dialect, for an editor to offer.

use serde::Serialize;

use super::rules::{Dialect, Head};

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
        usual.map(|&(text, modifier, _)| word(if text.is_empty() { ">=" } else { text }, modifier.meaning()));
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
