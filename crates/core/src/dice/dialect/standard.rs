//! dicewright's own notation: all that roll-parser 3.3.1 takes, with its results, and more.

use super::rules::{
    Dialect, EXPLODES_TWICE, Head, NEEDS_DICE, OnMissingVariable, Rules, Takes, Target, pool_objection,
};
use crate::dice::function::FUNCTIONS;
use crate::dice::modifier::{Bound, ExplodeVariant, Modifier, SortOrder};
use crate::dice::shape::Base;

pub static RULES: Rules = Rules {
    dialect: Dialect::Standard,

    paste: None,
    missing_variable: OnMissingVariable::Throw,

    reference,
    heads: &[("d", Head::Numbered), ("d%", Head::Percentile), ("df", Head::Fate)],
    modifiers: &[
        ("d", Modifier::DROP_LOWEST, Takes::Number),
        ("k", Modifier::KEEP_HIGHEST, Takes::Amount),
        ("kh", Modifier::KEEP_HIGHEST, Takes::Amount),
        ("kl", Modifier::KEEP_LOWEST, Takes::Amount),
        ("ph", Modifier::DROP_HIGHEST, Takes::Number),
        ("pl", Modifier::DROP_LOWEST, Takes::Number),
        ("dh", Modifier::DROP_HIGHEST, Takes::Amount),
        ("dl", Modifier::DROP_LOWEST, Takes::Amount),
        ("e", Modifier::Explode(ExplodeVariant::Standard), Takes::Value),
        ("!", Modifier::Explode(ExplodeVariant::Standard), Takes::Test),
        ("!!", Modifier::Explode(ExplodeVariant::Compound), Takes::Test),
        ("!p", Modifier::Explode(ExplodeVariant::Penetrating), Takes::Test),
        ("!!p", Modifier::Explode(ExplodeVariant::CompoundPenetrating), Takes::Test),
        ("rr", Modifier::Reroll, Takes::Test),
        ("r", Modifier::Reroll, Takes::Test),
        ("ro", Modifier::RerollOnce, Takes::Test),
        ("mi", Modifier::Bound(Bound::Min), Takes::Number),
        ("ma", Modifier::Bound(Bound::Max), Takes::Number),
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
    borrowed: &["ph", "pl", "rr"],
    functions: FUNCTIONS.split_at(8).0,
    fewest_extremes: 2,
    powers: &["**", "^"],
    inclusive: false,
    versus: true,
    advantage: true,
    listed_faces: true,
    implied_sides: true,
    comments: true,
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
    counts_added_dice: false,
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
    fewest_selected: 0.0,
};

fn reference(name: &str) -> String {
    let is_step =
        |step: &str| !step.is_empty() && step.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let is_path = name.split('.').all(is_step) && !name.starts_with(|first: char| first.is_ascii_digit());
    if is_path { format!("@{name}") } else { format!("@{{{name}}}") }
}

fn objection(modifier: Modifier, has_test: bool, target: Target) -> Option<&'static str> {
    let shape = target.shape;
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
        Modifier::Critical | Modifier::Fumble if shape.has_fate && !has_test => "needs a comparison on Fate dice",
        Modifier::Critical | Modifier::Fumble => return None,
        _ if shape.base == Base::GroupOfOne => "can't follow a group",
        Modifier::Explode(_) | Modifier::Bound(_) if shape.has_fate => "can't follow Fate dice",
        _ => return None,
    })
}
