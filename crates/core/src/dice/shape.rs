//! What is known of a node before it is rolled. Each shape follows from those of its children.

use super::BinaryOperator;
use super::tree::{Kind, Modifier, Sides, Tree};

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

    pub fn of(kind: &Kind, tree: &Tree) -> Shape {
        let mut shape = Shape { sums_dice: true, countable: true, ..Shape::VALUE };
        kind.operands(&mut |operand| shape.include(&tree[operand].shape));
        kind.parameters(&mut |parameter| {
            let parameter = &tree[parameter].shape;
            shape.depth = shape.depth.max(parameter.depth + 1);
            shape.random |= parameter.random;
            shape.versus_in_parameter |= parameter.has_versus;
        });
        let value = Shape { sums_dice: false, countable: false, ..shape };
        match *kind {
            Kind::Number(_) | Kind::Variable { .. } | Kind::Negation(_) | Kind::Call(..) => value,
            Kind::InlineRoll(..) => Shape { has_dice: false, has_fate: false, has_several: false, terms: 0, ..value },
            Kind::Dice { sides, .. } => {
                let base = match sides {
                    Sides::Numbered(_) | Sides::Listed(_) => Base::Dice,
                    Sides::Fate => Base::Fate,
                    Sides::Coin => Base::Coin,
                };
                Shape { base, has_dice: true, has_fate: base == Base::Fate, random: true, terms: 1, ..shape }
            }
            Kind::Parentheses(inner) => Shape { depth: shape.depth, height: shape.height, ..tree[inner].shape },
            Kind::Chain(_, ref rest) => {
                let adds = rest.iter().all(|&(operator, _)| operator == BinaryOperator::Add);
                let height = shape.height.saturating_add(u16::try_from(rest.len() - 1).unwrap_or(u16::MAX));
                Shape { height, ..if adds { shape } else { value } }
            }
            Kind::Group(ref members) if members.len() == 1 => Shape { base: Base::GroupOfOne, terms: 2, ..shape },
            Kind::Group(_) => {
                Shape { base: Base::GroupOfSeveral, has_several: true, countable: false, terms: 2, ..shape }
            }
            Kind::Versus { roll, .. } => {
                Shape { has_versus: true, countable: tree[roll].shape.countable, terms: 2, degrees: 1, ..value }
            }
            Kind::Modified { target, first, .. } => {
                shape = Shape { base: tree[target].shape.base, modifier: Some(first.modifier), ..shape };
                match first.modifier {
                    Modifier::Successes => Shape { has_count: true, sums_dice: false, terms: 2, degrees: 0, ..shape },
                    Modifier::Select(..) => Shape { degrees: 0, ..shape },
                    Modifier::Tally(_) | Modifier::Margin | Modifier::CountMatches => {
                        Shape { sums_dice: false, countable: false, terms: 2, ..shape }
                    }
                    _ => shape,
                }
            }
        }
    }

    fn include(&mut self, operand: &Shape) {
        self.has_dice |= operand.has_dice;
        self.has_fate |= operand.has_fate;
        self.has_several |= operand.has_several;
        self.has_count |= operand.has_count;
        self.has_versus |= operand.has_versus;
        self.random |= operand.random;
        self.sums_dice &= operand.sums_dice;
        self.countable &= operand.countable;
        self.terms = self.terms.saturating_add(operand.terms);
        self.degrees = self.degrees.saturating_add(operand.degrees);
        self.depth = self.depth.max(operand.depth + 1);
        self.height = self.height.max(operand.height.saturating_add(1));
    }
}
