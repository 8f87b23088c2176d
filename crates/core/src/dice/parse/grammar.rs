//! The one grammar of all dialects, loosest first:
//!
//! ```text
//! expression = factor (("*" | "/" | "%" | "+" | "-" | "vs") factor)*     the builder ranks these
//! factor     = term ("**" factor)? | ("+" | "-") factor
//! term       = roll (modifier | label)*
//! roll       = count die? | die | "{" list "}"
//! die        = "d" count | "d%" | "dF" | "dc"
//! count      = quantity | function "(" list ")"
//! quantity   = number | variable | "(" expression ")" | "[[" expression "]]"
//! ```
//!
//! It never backtracks over more than a token, so its time is linear.

use super::token::role::{self, taking};
use crate::dice::dialect::Takes;
use crate::dice::limits::MAX_NESTING;
use crate::grammar::Rule::{self, *};
use crate::grammar::{END, Roles};

/// The phrases that the builder makes nodes of.
pub(super) mod phrase {
    use crate::grammar::PhraseKind;

    pub const SCALAR: PhraseKind = 0;
    /// Any brackets, with the name of a function before them.
    pub const ENCLOSED: PhraseKind = 1;
    pub const SIGNED: PhraseKind = 2;
    pub const LONE_DIE: PhraseKind = 3;
    pub const POSTFIX: PhraseKind = 4;
    /// Such as `2d6`.
    pub const PLAIN_DICE: PhraseKind = 5;

    // These act on the operand before them.
    pub const DIE: PhraseKind = 6;
    pub const POWER: PhraseKind = 7;
    pub const STEPS: PhraseKind = 8;
    pub const POSTFIXES: PhraseKind = 9;
}

const VALUE: &str = "a number or dice";
const ANY: Roles = Roles::MAX;
const AFTER_FACTOR: Roles = role::OPERATOR | role::COMMA | role::CLOSE_PARENTHESIS | role::CLOSE_BRACE | END;
const PLAIN_DICE: &[Roles] = &[role::SCALAR, role::NUMBERED_DIE, role::SCALAR];

pub(super) static NOTATION: Rule =
    All(&[&Required(VALUE, &EXPRESSION), &Required("an operator or a modifier", &Token(END))]);

static EXPRESSION: Rule = All(&[&FACTOR, &Maybe(&Phrase(phrase::STEPS, &Many(&STEP)))]);

static STEP: Rule = All(&[&Token(role::OPERATOR), &Required(VALUE, &FACTOR)]);

static FACTOR: Rule = AnyOf(&[
    &LAST_SCALAR,
    &Shortcut(phrase::PLAIN_DICE, PLAIN_DICE, AFTER_FACTOR),
    &All(&[&ROLL, &Maybe(&POSTFIXES), &Maybe(&Phrase(phrase::POWER, &All(&[&Token(role::POWER), &INNER_FACTOR])))]),
    &Phrase(phrase::SIGNED, &All(&[&Token(role::SIGN), &INNER_FACTOR])),
]);
static INNER_FACTOR: Rule = Required(VALUE, &Nested(MAX_NESTING, &FACTOR));

static ROLL: Rule =
    AnyOf(&[&Shortcut(phrase::PLAIN_DICE, PLAIN_DICE, ANY), &All(&[&COUNT, &Maybe(&COUNTED_DIE)]), &LONE_DIE, &GROUP]);
static COUNTED_DIE: Rule = Phrase(phrase::DIE, &DIE);
static LONE_DIE: Rule = Phrase(phrase::LONE_DIE, &DIE);
static DIE: Rule =
    AnyOf(&[&All(&[&Token(role::NUMBERED_DIE), &Required("a number of sides", &SIDES)]), &Token(role::OTHER_DIE)]);
static SIDES: Rule = AnyOf(&[&COUNT, &Only(role::LOOSE_DIE, &Nested(MAX_NESTING, &LONE_DIE))]);

static COUNT: Rule = AnyOf(&[&SCALAR, &PARENTHESES, &INLINE_ROLL, &CALL, &Only(role::LOOSE_BRACE, &GROUP)]);
static QUANTITY: Rule = AnyOf(&[&SCALAR, &PARENTHESES, &INLINE_ROLL]);
static SCALAR: Rule = Shortcut(phrase::SCALAR, &[role::SCALAR], ANY);
static LAST_SCALAR: Rule = Shortcut(phrase::SCALAR, &[role::SCALAR], AFTER_FACTOR);

static PARENTHESES: Rule = Phrase(phrase::ENCLOSED, &IN_PARENTHESES);
static CALL: Rule = Phrase(phrase::ENCLOSED, &All(&[&Token(role::FUNCTION), &IN_PARENTHESES]));
static IN_PARENTHESES: Rule =
    All(&[&Token(role::OPEN_PARENTHESIS), &LIST, &Required("`)`", &Token(role::CLOSE_PARENTHESIS))]);
static INLINE_ROLL: Rule =
    Phrase(phrase::ENCLOSED, &All(&[&Token(role::OPEN_INLINE), &LIST, &Required("`]]`", &Token(role::CLOSE_INLINE))]));
static GROUP: Rule =
    Phrase(phrase::ENCLOSED, &All(&[&Token(role::OPEN_BRACE), &LIST, &Required("`}`", &Token(role::CLOSE_BRACE))]));
/// The builder refuses a comma where only one member may stand.
static LIST: Rule = All(&[&MEMBER, &Maybe(&Many(&All(&[&Token(role::COMMA), &MEMBER])))]);
static MEMBER: Rule = Required(VALUE, &Nested(MAX_NESTING, &EXPRESSION));

static POSTFIXES: Rule = Phrase(phrase::POSTFIXES, &Many(&POSTFIX));
/// A modifier or a label.
static POSTFIX: Rule = Phrase(
    phrase::POSTFIX,
    &AnyOf(&[
        &All(&[&Token(taking(Takes::Amount)), &Maybe(&AMOUNT)]),
        &All(&[&Token(taking(Takes::Test)), &Maybe(&AnyOf(&[&COMPARISON, &QUANTITY]))]),
        &All(&[&Token(taking(Takes::AmountAndTest)), &Maybe(&AMOUNT), &Maybe(&COMPARISON)]),
        &All(&[&Token(taking(Takes::Number)), &Required("a number", &AMOUNT)]),
        &All(&[&Token(taking(Takes::Value)), &Maybe(&Token(role::COMPARATOR)), &COMPARED]),
        &Token(taking(Takes::Nothing) | role::LABEL),
        &Only(role::COUNT, &COMPARISON),
    ]),
);
static AMOUNT: Rule = All(&[&QUANTITY, &Maybe(&Only(role::LOOSE_DIE, &COUNTED_DIE))]);
static COMPARISON: Rule = All(&[&Token(role::COMPARATOR), &COMPARED]);
static COMPARED: Rule = Required(
    "a number to compare with",
    &AnyOf(&[
        &LAST_SCALAR,
        &UNSIGNED,
        &Phrase(phrase::SIGNED, &All(&[&Token(role::SIGN), &Required(VALUE, &UNSIGNED)])),
    ]),
);
static UNSIGNED: Rule =
    AnyOf(&[&All(&[&COUNT, &Maybe(&Only(role::LOOSE_DIE, &COUNTED_DIE))]), &Only(role::LOOSE_DIE, &LONE_DIE)]);
