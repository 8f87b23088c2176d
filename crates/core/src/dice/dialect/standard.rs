//! dicewright's own notation: all that roll-parser 3.3.1 takes, with its results, and more.

use super::{Dialect, EXPLODES_TWICE, Head, NEEDS_DICE, Rules, Takes, Target, pool_objection};
use crate::dice::function::FUNCTIONS;
use crate::dice::shape::Base;
use crate::dice::tree::{Modifier, Suffix};
use crate::dice::{Bound, ExplodeVariant, OnMissingVariable, SelectKind, Selector, SortOrder};

pub static RULES: Rules = Rules {
    dialect: Dialect::Standard,

    paste: None,
    missing_variable: OnMissingVariable::Throw,

    reference: |name| match name.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.')) {
        true => format!("@{name}"),
        false => format!("@{{{name}}}"),
    },
    heads: &[("d", Head::Numbered), ("d%", Head::Percentile), ("df", Head::Fate)],
    modifiers: &[
        ("d", Modifier::DROP_LOWEST, Takes::Number),
        ("k", Modifier::Select(SelectKind::Keep, Selector::Highest), Takes::Amount),
        ("kh", Modifier::Select(SelectKind::Keep, Selector::Highest), Takes::Amount),
        ("kl", Modifier::Select(SelectKind::Keep, Selector::Lowest), Takes::Amount),
        ("dh", Modifier::Select(SelectKind::Drop, Selector::Highest), Takes::Amount),
        ("dl", Modifier::DROP_LOWEST, Takes::Amount),
        ("!", Modifier::Explode(ExplodeVariant::Standard), Takes::Test),
        ("!!", Modifier::Explode(ExplodeVariant::Compound), Takes::Test),
        ("!p", Modifier::Explode(ExplodeVariant::Penetrating), Takes::Test),
        ("r", Modifier::Reroll, Takes::Test),
        ("ro", Modifier::RerollOnce, Takes::Test),
        ("min", Modifier::Bound(Bound::Min), Takes::Number),
        ("max", Modifier::Bound(Bound::Max), Takes::Number),
        ("sa", Modifier::Sort(SortOrder::Ascending), Takes::Nothing),
        ("s", Modifier::Sort(SortOrder::Ascending), Takes::Nothing),
        ("sd", Modifier::Sort(SortOrder::Descending), Takes::Nothing),
        ("cs", Modifier::Critical, Takes::Test),
        ("cf", Modifier::Fumble, Takes::Test),
        ("", Modifier::Successes, Takes::Test),
        ("f", Modifier::Failures, Takes::Value),
    ],
    functions: FUNCTIONS.split_at(8).0,
    fewest_extremes: 2,
    powers: &["**", "^"],
    inclusive: false,
    versus: true,
    counts_without_a_word: true,
    chat_markup: false,
    spaced_modifiers: true,
    fused_modifiers: true,
    loose_parameters: true,

    stage: |_| 0,
    joins: |earlier, later| match (earlier, later) {
        (Modifier::Select(..), Modifier::Select(..)) | (Modifier::Successes, Modifier::Failures) => true,
        _ => earlier.marks_crits() && later.marks_crits(),
    },
    objection,
    bare_reroll: false,
    lone_member_is_a_pool: true,
    uniform_groups: false,

    round_count: |count| count,
    round_sides: |sides| sides,
    negative_counts: false,
    zero_sides: false,
    max_dice_in_term: f64::INFINITY,
    sides_before_count: false,
    appends_dice: false,
    rerolls_added_dice: false,
    judges_faces: false,
    failure_wins: false,
    keeps_latest: false,
    fewest_kept: 0.0,
};

fn objection(suffix: &Suffix, target: Target) -> Option<&'static str> {
    let shape = target.shape;
    let modifier = suffix.modifier;
    Some(match modifier {
        _ if shape.is_count() => "can't follow a success count",
        Modifier::Explode(_) if target.just_exploded => EXPLODES_TWICE,
        Modifier::Successes if target.by_members && shape.modifier.is_some() => {
            "counts members only straight after their braces"
        }
        Modifier::Select(..) if shape.base == Base::GroupOfSeveral => return None,
        _ if !shape.has_dice && (!shape.has_several || modifier == Modifier::Successes) => NEEDS_DICE,
        Modifier::Select(..) | Modifier::Successes => return pool_objection(modifier, target),
        _ if shape.base == Base::GroupOfSeveral => "can't follow a group of several members",
        Modifier::Sort(_) => return None,
        _ if shape.base == Base::Value => "can't follow a sum",
        Modifier::Critical | Modifier::Fumble if shape.has_several => "can't follow a group of several members",
        Modifier::Critical | Modifier::Fumble if shape.has_fate && suffix.test.is_none() => {
            "needs a comparison on Fate dice"
        }
        Modifier::Critical | Modifier::Fumble => return None,
        _ if shape.base == Base::GroupOfOne => "can't follow a group",
        Modifier::Explode(_) | Modifier::Bound(_) if shape.has_fate => "can't follow Fate dice",
        _ => return None,
    })
}
