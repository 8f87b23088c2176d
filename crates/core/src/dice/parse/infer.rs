//! The shape of each node, which follows from those of its children.

use crate::dice::modifier::Modifier;
use crate::dice::operator::BinaryOperator;
use crate::dice::shape::{Base, Shape};
use crate::dice::tree::{Kind, Sides, Tree};

pub(super) fn shape_of(kind: &Kind, tree: &Tree) -> Shape {
    let mut shape = Shape { sums_dice: true, countable: true, ..Shape::VALUE };
    kind.operands(&mut |operand| include(&mut shape, &tree[operand].shape));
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
        Kind::Group(_) => Shape { base: Base::GroupOfSeveral, has_several: true, countable: false, terms: 2, ..shape },
        Kind::Versus { roll, .. } => {
            Shape { has_versus: true, countable: tree[roll].shape.countable, terms: 2, degrees: 1, ..value }
        }
        Kind::Modified { target, first, .. } => {
            shape = Shape { base: tree[target].shape.base, modifier: Some(first.modifier), ..shape };
            match first.modifier {
                Modifier::Successes => Shape { has_count: true, sums_dice: false, terms: 2, degrees: 0, ..shape },
                Modifier::Select(..) => Shape { degrees: 0, ..shape },
                modifier if !modifier.sums_dice() => Shape { sums_dice: false, countable: false, terms: 2, ..shape },
                _ => shape,
            }
        }
    }
}

fn include(shape: &mut Shape, operand: &Shape) {
    shape.has_dice |= operand.has_dice;
    shape.has_fate |= operand.has_fate;
    shape.has_several |= operand.has_several;
    shape.has_count |= operand.has_count;
    shape.has_versus |= operand.has_versus;
    shape.random |= operand.random;
    shape.sums_dice &= operand.sums_dice;
    shape.countable &= operand.countable;
    shape.terms = shape.terms.saturating_add(operand.terms);
    shape.degrees = shape.degrees.saturating_add(operand.degrees);
    shape.depth = shape.depth.max(operand.depth + 1);
    shape.height = shape.height.max(operand.height.saturating_add(1));
}
