//! The questions that each dialect's table answers.

use crate::dice::function::Function;
use crate::dice::modifier::{Modifier, TallyRule};
use crate::dice::operator::Comparator;
use crate::dice::shape::{Base, Shape};

named_enum! {
    /// Whose notation a text is written in.
    Dialect { Standard = "standard", Foundry = "foundry", Roll20 = "roll20" }
}

named_enum! {
    /// What a variable that the context lacks is.
    OnMissingVariable { Throw = "throw", Zero = "zero" }
}

/// What a `d` word rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Head {
    Numbered,
    Percentile,
    Fate,
    Coin,
}

/// What may follow a modifier's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Takes {
    Nothing,
    /// An optional number, as after `kh`.
    Amount,
    /// A number, as after `min`.
    Number,
    /// An optional comparison, or a bare number for "equal to".
    Test,
    /// A number, a comparison or both, each optional.
    AmountAndTest,
    /// A value, with or without a comparator, as after `f`.
    Value,
}

/// A modifier's word, what it means, and what may follow it.
pub(crate) type Spelling = (&'static str, Modifier, Takes);

/// How the caller's data is pasted into a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pasting {
    /// Each `@path`, in one pass.
    Once,
    /// Attributes, macros and queries, until none is left.
    Repeated,
}

/// How a number that must be whole is made so.
pub(crate) type Rounding = fn(f64) -> f64;

#[derive(Debug)]
pub(crate) struct Rules {
    pub dialect: Dialect,

    // Before parsing.
    /// Pastes the caller's data into the text. Without it, `@name` is an operand.
    pub paste: Option<Pasting>,
    pub missing_variable: OnMissingVariable,

    // Spelling.
    /// Writes a reference to a variable.
    pub reference: fn(&str) -> String,
    pub heads: &'static [(&'static str, Head)],
    /// Of the spellings of one modifier, the last is printed.
    pub modifiers: &'static [Spelling],
    /// The spellings from Avrae, which has its own rules for modifiers that overlap.
    pub borrowed: &'static [&'static str],
    pub functions: &'static [Function],
    /// The fewest arguments of `min` and `max`.
    pub fewest_extremes: usize,
    /// The ways to write a power.
    pub powers: &'static [&'static str],
    /// `>` and `<` mean `>=` and `<=`.
    pub inclusive: bool,
    pub versus: bool,
    /// `adv` and `dis`.
    pub advantage: bool,
    /// `d[0,0,1,3]`.
    pub listed_faces: bool,
    /// A `d` straight before `+`, `-` or `*` has six sides, as in GURPS.
    pub implied_sides: bool,
    /// `#` starts a comment.
    pub comments: bool,
    /// A comparison alone, as in `5d6>4`, counts successes. Its spelling is then empty.
    pub counts_without_a_word: bool,
    /// `[[…]]`, roll options such as `&{tracker}`, and labels that follow nothing.
    pub chat_markup: bool,
    /// A space may come before a modifier.
    pub spaced_modifiers: bool,
    /// A modifier with a number may touch the letters of the one before it. Foundry would lose that number.
    pub fused_modifiers: bool,
    /// A modifier's number may be bare dice (`kh1d2`), and a count or size may be a group.
    pub loose_parameters: bool,

    // Structure.
    /// Modifiers act in the order of their stages, and within a stage as written.
    pub stage: fn(Modifier) -> u8,
    /// Whether a modifier acts together with the one before it, as one part.
    pub joins: fn(Modifier, Modifier) -> bool,
    /// A count also takes in the dice that later modifiers add.
    pub counts_added_dice: bool,
    /// Why a modifier, with a test or without, can't act on a target, if it can't.
    pub objection: fn(Modifier, bool, Target) -> Option<&'static str>,
    /// A bare reroll means "1s". Otherwise it is an error.
    pub bare_reroll: bool,
    /// Keeping or counting after `{one member}` looks at its single dice.
    pub lone_member_is_a_pool: bool,
    /// A group's members must all be rolls, all counts or all numbers.
    pub uniform_groups: bool,

    // Rolling.
    pub round_count: Rounding,
    pub round_sides: Rounding,
    /// A negative number of dice rolls that many and negates them.
    pub negative_counts: bool,
    /// `d0` rolls nothing.
    pub zero_sides: bool,
    pub max_dice_in_term: f64,
    pub sides_before_count: bool,
    /// Added dice go to the end of the term, and not straight after their parent.
    pub appends_dice: bool,
    /// A die that an explosion adds is rerolled like the others.
    pub rerolls_added_dice: bool,
    /// A die keeps its face for later modifiers to judge. Bounds and counts change only what it is worth.
    pub judges_faces: bool,
    /// A die that is both a success and a failure is a failure.
    pub failure_wins: bool,
    /// Of equal dice, a keep prefers the latest.
    pub keeps_latest: bool,
    /// What a number to keep or drop is raised to.
    pub fewest_selected: f64,
}

/// What a modifier follows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Target {
    pub shape: Shape,
    /// It is braces whose members are judged by their totals.
    pub by_members: bool,
    /// It is braces around arithmetic on one dice term, such as `{3d20+5}`.
    pub adjusted_term: bool,
    /// It ends in an explosion, with no parenthesis after that.
    pub just_exploded: bool,
}

impl Rules {
    /// How the dialect writes a modifier, if it has it.
    pub fn spelling(&self, modifier: Modifier) -> Option<Spelling> {
        self.modifiers.iter().rfind(|entry| entry.1 == modifier).copied()
    }

    /// The same, where the `f` of one dialect may stand for the `df` of another.
    pub fn nearest_spelling(&self, modifier: Modifier) -> Option<Spelling> {
        const DEDUCT: Modifier = Modifier::Tally(TallyRule::DeductFailures);
        self.spelling(modifier).or_else(|| match modifier {
            Modifier::Failures => self.spelling(DEDUCT),
            DEDUCT => self.spelling(Modifier::Failures),
            _ => None,
        })
    }

    /// What a comparator means as it is written.
    pub fn meaning(&self, written: Comparator) -> Comparator {
        match written {
            Comparator::Greater if self.inclusive => Comparator::AtLeast,
            Comparator::Less if self.inclusive => Comparator::AtMost,
            _ => written,
        }
    }
}

pub(super) const NEEDS_DICE: &str = "must follow dice";
pub(crate) const EXPLODES_TWICE: &str = "can't follow another explosion";

/// The objections that `standard` and Roll20 share, to keeping and counting on any target.
pub(super) fn pool_objection(
    modifier: Modifier,
    Target { shape, by_members, adjusted_term, .. }: Target,
) -> Option<&'static str> {
    match (modifier, shape.base) {
        _ if by_members => None,
        (_, Base::Value) => {
            Some(if shape.has_dice { "can't follow a sum; braces pool its dice: `{1d6+1d8}`" } else { NEEDS_DICE })
        }
        (Modifier::Successes, _) if shape.countable || adjusted_term => None,
        (Modifier::Successes, Base::GroupOfOne) => {
            Some("needs added dice in the braces, or arithmetic on one dice term")
        }
        (Modifier::Successes, _) => Some("counts members only straight after their braces"),
        (_, Base::GroupOfOne) if !shape.sums_dice => Some("picks single dice from one member, which may only add dice"),
        _ => None,
    }
}
