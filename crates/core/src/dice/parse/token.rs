//! What the lexer gives the grammar.

use super::word::Word;
use crate::Span;
use crate::dice::dialect::{Head, Rules};
use crate::dice::{BinaryOperator, Comparator};
use crate::grammar::Roles;

/// A place in the list of names and labels.
pub(super) type TextId = u32;

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub value: TokenValue,
    pub span: Span,
    /// Where it is in the source's text.
    pub bytes: (u32, u32),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum TokenValue {
    Number(f64),
    Variable(TextId),
    /// A plain number that was pasted in for a variable.
    Pasted(TextId, f64),
    Label(TextId),
    Word(Word),
    Operator(BinaryOperator),
    Comparator(Comparator),
    Mark(Roles),
}

/// The places in the grammar where a token can stand.
pub(super) mod role {
    use crate::dice::dialect::Takes;
    use crate::grammar::Roles;

    pub const SCALAR: Roles = 1;
    pub const LABEL: Roles = 1 << 1;
    pub const SIGN: Roles = 1 << 2;
    pub const PRODUCT: Roles = 1 << 3;
    pub const POWER: Roles = 1 << 4;
    pub const VERSUS: Roles = 1 << 5;
    pub const OPERATOR: Roles = SIGN | PRODUCT | VERSUS;
    pub const COMPARATOR: Roles = 1 << 6;
    /// A comparator that can count successes with no word before it.
    pub const COUNT: Roles = 1 << 7;
    pub const OPEN_PARENTHESIS: Roles = 1 << 8;
    pub const CLOSE_PARENTHESIS: Roles = 1 << 9;
    pub const OPEN_BRACE: Roles = 1 << 10;
    pub const CLOSE_BRACE: Roles = 1 << 11;
    pub const OPEN_INLINE: Roles = 1 << 12;
    pub const CLOSE_INLINE: Roles = 1 << 13;
    pub const COMMA: Roles = 1 << 14;
    pub const FUNCTION: Roles = 1 << 15;
    /// A `d` that sides must follow.
    pub const NUMBERED_DIE: Roles = 1 << 16;
    pub const OTHER_DIE: Roles = 1 << 17;
    /// A die that needs no brackets to be a size or a modifier's number.
    pub const LOOSE_DIE: Roles = 1 << 18;
    /// A brace that can open a count, a size or a threshold.
    pub const LOOSE_BRACE: Roles = 1 << 19;

    /// A modifier that takes this.
    pub const fn taking(takes: Takes) -> Roles {
        1 << (20 + takes as u32)
    }
}

impl TokenValue {
    pub fn roles(&self, rules: &Rules) -> Roles {
        let only_if = |holds: bool, roles: Roles| if holds { roles } else { 0 };
        match *self {
            Self::Number(_) | Self::Variable(_) | Self::Pasted(..) => role::SCALAR,
            Self::Label(_) => role::LABEL,
            Self::Operator(BinaryOperator::Power) => role::POWER,
            Self::Operator(operator) if operator.is_additive() => role::SIGN,
            Self::Operator(_) => role::PRODUCT,
            Self::Comparator(_) => role::COMPARATOR | only_if(rules.counts_without_a_word, role::COUNT),
            Self::Mark(role::OPEN_BRACE) => role::OPEN_BRACE | only_if(rules.loose_parameters, role::LOOSE_BRACE),
            Self::Mark(role) => role,
            Self::Word(Word { versus: true, .. }) => role::VERSUS,
            Self::Word(Word { head, modifier, function, .. }) => {
                let die = if head == Some(Head::Numbered) { role::NUMBERED_DIE } else { role::OTHER_DIE };
                only_if(head.is_some(), die | only_if(rules.loose_parameters, role::LOOSE_DIE))
                    | modifier.map_or(0, |(_, takes)| role::taking(takes))
                    | only_if(function.is_some(), role::FUNCTION)
            }
        }
    }
}
