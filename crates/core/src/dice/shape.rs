//! What is known of a node before it is rolled.

use super::modifier::Modifier;

/// What lies under a node's parentheses and modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Base {
    Value,
    Dice,
    Fate,
    Coin,
    GroupOfOne,
    GroupOfSeveral,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub base: Base,
    /// The outermost modifier, looking through parentheses.
    pub modifier: Option<Modifier>,
    /// It holds dice that modifiers around it would see.
    pub has_dice: bool,
    pub has_fate: bool,
    pub has_several: bool,
    pub has_count: bool,
    pub has_versus: bool,
    /// One of its own parameters holds a `vs`.
    pub versus_in_parameter: bool,
    /// It rolls dice somewhere, inline rolls and parameters included.
    pub random: bool,
    /// Its total is the sum of its kept dice.
    pub sums_dice: bool,
    /// It is pools joined by `+`, counted or not, so its dice can be counted one by one.
    pub countable: bool,
    /// How many operands of its arithmetic are dice terms; other pools and groups count double.
    pub terms: u8,
    /// How many degrees of `vs` are sure to come out of it.
    pub degrees: u8,
    /// Its depth as a syntax tree.
    pub depth: u16,
    /// Its depth as a tree of parts.
    pub height: u16,
}

impl Shape {
    /// The shape of a number.
    pub const VALUE: Shape = Shape {
        base: Base::Value,
        modifier: None,
        has_dice: false,
        has_fate: false,
        has_several: false,
        has_count: false,
        has_versus: false,
        versus_in_parameter: false,
        random: false,
        sums_dice: false,
        countable: false,
        terms: 0,
        degrees: 0,
        depth: 1,
        height: 1,
    };

    /// Whether it is one dice term, with or without modifiers and parentheses.
    pub fn is_term(self) -> bool {
        matches!(self.base, Base::Dice | Base::Fate | Base::Coin)
    }

    /// Whether its total is a count of successes.
    pub fn is_count(self) -> bool {
        matches!(self.modifier, Some(Modifier::Successes))
    }
}
