//! What the lexer gives the grammar.

use std::ops::BitOr;

use super::word::Word;
use crate::Span;
use crate::dice::dialect::{Head, Takes};
use crate::dice::{BinaryOperator, Comparator};

/// A token's place in the list of tokens.
pub(super) type TokenId = usize;

/// A place in the list of names and labels.
pub(super) type TextId = u32;

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub value: TokenValue,
    pub roles: Roles,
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

/// The places in the grammar where a token can stand, one bit each. They are all that the grammar
/// knows of a token, which keeps its generic code small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Roles(u32);

impl Roles {
    const NONE: Roles = Roles(0);
    pub const SCALAR: Roles = Roles(1);
    pub const LABEL: Roles = Roles(1 << 1);
    pub const SIGN: Roles = Roles(1 << 2);
    pub const PRODUCT: Roles = Roles(1 << 3);
    pub const POWER: Roles = Roles(1 << 4);
    pub const COMPARATOR: Roles = Roles(1 << 5);
    pub const OPEN_PARENTHESIS: Roles = Roles(1 << 6);
    pub const CLOSE_PARENTHESIS: Roles = Roles(1 << 7);
    pub const OPEN_BRACE: Roles = Roles(1 << 8);
    pub const CLOSE_BRACE: Roles = Roles(1 << 9);
    pub const OPEN_INLINE: Roles = Roles(1 << 10);
    pub const CLOSE_INLINE: Roles = Roles(1 << 11);
    pub const COMMA: Roles = Roles(1 << 12);
    pub const VERSUS: Roles = Roles(1 << 13);
    pub const FUNCTION: Roles = Roles(1 << 14);
    /// A `d` that sides must follow.
    pub const NUMBERED_DIE: Roles = Roles(1 << 15);
    pub const OTHER_DIE: Roles = Roles(1 << 16);
    pub const MODIFIER: Roles = Roles(1 << 17);

    /// A modifier that takes this.
    pub fn taking(takes: Takes) -> Roles {
        Roles(1 << (18 + takes as u32))
    }

    /// How a closing bracket is named in a message.
    pub fn closing(self) -> &'static str {
        match self {
            Roles::CLOSE_BRACE => "`}`",
            Roles::CLOSE_INLINE => "`]]`",
            _ => "`)`",
        }
    }

    pub const fn or(self, other: Roles) -> Roles {
        Roles(self.0 | other.0)
    }

    pub fn any_of(self, others: Roles) -> bool {
        self.0 & others.0 != 0
    }

    pub fn of(value: TokenValue) -> Roles {
        match value {
            TokenValue::Number(_) | TokenValue::Variable(_) | TokenValue::Pasted(..) => Roles::SCALAR,
            TokenValue::Label(_) => Roles::LABEL,
            TokenValue::Operator(BinaryOperator::Power) => Roles::POWER,
            TokenValue::Operator(operator) if operator.is_additive() => Roles::SIGN,
            TokenValue::Operator(_) => Roles::PRODUCT,
            TokenValue::Comparator(_) => Roles::COMPARATOR,
            TokenValue::Mark(role) => role,
            TokenValue::Word(Word { versus: true, .. }) => Roles::VERSUS,
            TokenValue::Word(Word { head, modifier, function, .. }) => {
                head.map_or(
                    Roles::NONE,
                    |head| if head == Head::Numbered { Roles::NUMBERED_DIE } else { Roles::OTHER_DIE },
                ) | modifier.map_or(Roles::NONE, |(_, takes)| Roles::MODIFIER | Roles::taking(takes))
                    | function.map_or(Roles::NONE, |_| Roles::FUNCTION)
            }
        }
    }
}

impl BitOr for Roles {
    type Output = Roles;

    fn bitor(self, other: Roles) -> Roles {
        self.or(other)
    }
}
