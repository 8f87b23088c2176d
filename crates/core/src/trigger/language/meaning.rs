//! What a word can mean to the prose reader.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::trigger::tag::Relation;

/// The upper end of "or more".
pub const NO_LIMIT: u16 = u16::MAX;

/// The conditions that prose can name. Each spells its id in the 13th Age system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Staggered,
    Dazed,
    Weakened,
    Stunned,
    Confused,
    Hampered,
    Hindered,
    Stuck,
    Vulnerable,
    Fear,
    Helpless,
    Grabbed,
    Shocked,
    Charmed,
    Unconscious,
}

/// The numbers of a creature that prose can name. Each spells its name in a state's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Stat {
    Strength,
    Constitution,
    Dexterity,
    Intelligence,
    Wisdom,
    Charisma,
    Level,
    Ac,
    Pd,
    Md,
}

impl Stat {
    pub fn is_defense(self) -> bool {
        matches!(self, Stat::Ac | Stat::Pd | Stat::Md)
    }
}

/// What a roll is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Yardstick {
    EscalationDie,
    Own(Stat),
    Targets(Stat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// One word for "double hit" and the like.
    KindOfHit,
    KindOfMiss,
    /// An outcome that checks commonly have, by its name there.
    Outcome(&'static str),
    Shield,
    Condition(Status),

    // What a fact is about.
    Natural,
    /// "Roll", "die", "result".
    Roll,
    Total,
    /// "Margin", "margin of success".
    Margin,
    /// "Margin of failure", "fail by".
    Shortfall,
    /// The word "outcome", which the name of one follows.
    OutcomeIs,
    Attack,
    Escalation,
    Score(Stat),
    /// Whichever defense or difficulty the roll is against.
    Defense,
    /// The attacker.
    You,
    /// "You are": the attacker, who is on the wrong end of any "hit" that follows.
    YouAre,
    Your,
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
    /// From one number to another, both included. "Or less" starts at 0.
    Numbers(u16, u16),
    /// An article that is also the number.
    One,
    Compare(Relation),
    OrMore,
    OrLess,
    To,
    /// "Up to", which also stands without a lower end.
    UpTo,
    Between,
    Multiple,
    Multiples(u16),
    /// The roll compared with another number: "above the target's Wisdom".
    Versus(Relation, Yardstick),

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
    /// As in "a hit of 17+", which is the roll.
    Of,
    /// As in "miss by 5", which is the margin, and in "hit by an attack".
    By,
    /// One word for both.
    OfOrBy,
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
    /// Dice or a bonus, which belong to an effect or to an attack line.
    Amount,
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

    // Punctuation.
    Comma,
    /// An opening parenthesis.
    Aside,
    /// A closing one.
    AsideEnd,
    /// Either square bracket.
    Bracket,
    Semicolon,
    Period,
    Colon,
    Dash,
    /// The start or the end of the text.
    Edge,
}

use Meaning::*;

impl Meaning {
    pub const fn number(number: u16) -> Meaning {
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
        matches!(self, Hit | Miss | Crit | Fumble | PlainHit | KindOfHit | KindOfMiss | Outcome(_))
    }

    /// Whether it opens a condition.
    pub fn is_guard(self) -> bool {
        matches!(self, If | Unless | With | Without | Against)
    }

    /// Whether it names a creature other than the attacker.
    pub fn is_creature(self) -> bool {
        matches!(self, Target | Enemy | Other)
    }

    /// Whether it becomes `??` where it stands alone.
    pub fn is_unread(self) -> bool {
        matches!(
            self,
            Unknown | Unrelated | Detail | Unit | Total | Margin | Shortfall | OutcomeIs | Score(_) | Defense
        )
    }
}
