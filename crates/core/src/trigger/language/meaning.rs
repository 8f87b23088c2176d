//! What a word can mean to the prose reader.

/// The bits of a comparison: "at least" is `ABOVE | EQUAL`.
pub const BELOW: u8 = 1;
pub const EQUAL: u8 = 2;
pub const ABOVE: u8 = 4;

/// Any larger number is as far off the dice as this one.
pub const LARGEST_NUMBER: u8 = 99;

/// The upper end of "or more".
pub const NO_LIMIT: u8 = u8::MAX;

/// As one aligned word it is copied and compared in a fraction of the code.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(4))]
pub enum Meaning {
    // Facts about the roll.
    Even,
    Odd,
    Hit,
    Miss,
    Crit,
    Fumble,
    /// "Non-critical hit".
    PlainHit,
    Shield,
    /// One of `CONDITIONS`.
    Condition(u8),

    // What a fact is about.
    Natural,
    /// "Roll", "die", "result".
    Roll,
    Attack,
    Escalation,
    /// The attacker.
    You,
    /// "You are": the attacker, who is on the wrong end of any "hit" that follows.
    YouAre,
    /// A pronoun, which is the target once one was mentioned.
    It,
    Target,
    /// The target, or, as the subject of a sentence, another attacker.
    Enemy,
    /// Anyone else, such as an ally.
    Other,
    /// A save, a check or any other roll that is no attack.
    OtherRoll,
    /// An idiom that makes it another's attack: "hits you", "your AC".
    Incoming,

    // Quantities.
    /// From one number to another, both included.
    Numbers(u8, u8),
    /// An article that is also the number.
    One,
    Compare(u8),
    OrMore,
    OrLess,
    To,
    /// "Up to", which also stands without a lower end.
    UpTo,
    Between,
    Multiple,
    Multiples(u8),
    /// The natural roll compared with the escalation die.
    Versus(u8),

    // How facts are joined.
    And,
    Or,
    Nor,
    Not,
    Also,
    Instead,
    Otherwise,
    If,
    /// A relative pronoun.
    That,
    Unless,
    With,
    Without,
    Against,
    /// "Of" and "by".
    Of,
    /// "Any", which starts an alternative afresh.
    Any,
    /// "Even if": what follows is no condition.
    Regardless,

    // What is no flag.
    /// "Once", "times".
    Times,
    /// "Battle", "turn".
    Duration,
    /// A word that shows that the effect has begun: "takes", "deals".
    Effect,
    /// What a number counts when it is no roll: "damage", "hp".
    Unit,
    /// A word about an attack that the state can't judge: "second", "melee". It is `??`, but unlike an
    /// unknown word it doesn't make "hit" part of a name.
    Detail,
    /// An idiom that hides a keyword: "hit points".
    Unrelated,
    /// A word that changes nothing.
    Filler,
    Unknown,

    // Marks.
    Comma,
    /// An opening parenthesis.
    Aside,
    Semicolon,
    Period,
    Colon,
    Dash,
    /// The start or the end of the text.
    Edge,
}

use Meaning::*;

impl Meaning {
    pub const fn number(number: u8) -> Meaning {
        Numbers(number, number)
    }

    pub fn is_mark(self) -> bool {
        matches!(self, Comma | Aside | Semicolon | Period | Colon | Dash | Edge)
    }

    /// Whether it is something that a die can show.
    pub fn is_value(self) -> bool {
        matches!(self, Even | Odd | Numbers(..) | Multiples(_))
    }

    /// Whether it is how an attack ends.
    pub fn is_result(self) -> bool {
        matches!(self, Hit | Miss | Crit | Fumble | PlainHit)
    }

    /// Whether it opens a condition.
    pub fn is_guard(self) -> bool {
        matches!(self, If | Unless | With | Without | Against)
    }

    /// Whether it becomes `??` wherever it stands.
    pub fn is_unread(self) -> bool {
        matches!(self, Unknown | Unrelated | Detail | Unit)
    }
}
