//! Roll20's notation, from its Dice Reference and from what real sheets rely on.

use super::rules::{
    Dialect, EXPLODES_TWICE, Head, NEEDS_DICE, OnMissingVariable, Pasting, Rules, Takes, Target, pool_objection,
};
use crate::dice::function::{FUNCTIONS, round};
use crate::dice::modifier::{ExplodeVariant, Modifier, SortOrder};
use crate::dice::shape::Base;

pub static RULES: Rules = Rules {
    dialect: Dialect::Roll20,

    paste: Some(Pasting::Repeated),
    missing_variable: OnMissingVariable::Throw,

    reference: |name| format!("@{{{name}}}"),
    heads: &[("d", Head::Numbered), ("d%", Head::Percentile), ("df", Head::Fate)],
    modifiers: &[
        ("d", Modifier::DROP_LOWEST, Takes::Amount),
        ("k", Modifier::KEEP_HIGHEST, Takes::Amount),
        ("kh", Modifier::KEEP_HIGHEST, Takes::Amount),
        ("kl", Modifier::KEEP_LOWEST, Takes::Amount),
        ("dh", Modifier::DROP_HIGHEST, Takes::Amount),
        ("dl", Modifier::DROP_LOWEST, Takes::Amount),
        ("!", Modifier::Explode(ExplodeVariant::Standard), Takes::Test),
        ("!!", Modifier::Explode(ExplodeVariant::Compound), Takes::Test),
        ("!p", Modifier::Explode(ExplodeVariant::Penetrating), Takes::Test),
        ("r", Modifier::Reroll, Takes::Test),
        ("ro", Modifier::RerollOnce, Takes::Test),
        ("sa", Modifier::Sort(SortOrder::Ascending), Takes::Nothing),
        ("s", Modifier::Sort(SortOrder::Ascending), Takes::Nothing),
        ("sd", Modifier::Sort(SortOrder::Descending), Takes::Nothing),
        ("cs", Modifier::Critical, Takes::Test),
        ("cf", Modifier::Fumble, Takes::Test),
        ("", Modifier::Successes, Takes::Test),
        ("f", Modifier::Failures, Takes::Value),
        ("m", Modifier::Match, Takes::AmountAndTest),
        ("mt", Modifier::CountMatches, Takes::AmountAndTest),
    ],
    borrowed: &[],
    functions: FUNCTIONS.split_at(4).0,
    fewest_extremes: 2,
    powers: &["**"],
    inclusive: true,
    versus: false,
    advantage: false,
    listed_faces: false,
    implied_sides: false,
    comments: false,
    counts_without_a_word: true,
    chat_markup: true,
    spaced_modifiers: true,
    fused_modifiers: true,
    loose_parameters: false,

    // Dice are rerolled and explode while they are rolled; all else happens afterwards.
    stage: |modifier| match modifier {
        Modifier::Reroll | Modifier::RerollOnce => 0,
        Modifier::Explode(_) => 1,
        Modifier::Select(..) => 2,
        Modifier::Successes | Modifier::Failures | Modifier::CountMatches => 4,
        _ => 3,
    },
    joins: |earlier, later| match (earlier, later) {
        (Modifier::Successes, Modifier::Failures) => true,
        _ => (earlier.rerolls() && earlier == later) || (earlier.marks_crits() && later.marks_crits()),
    },
    counts_added_dice: false,
    objection,
    bare_reroll: true,
    lone_member_is_a_pool: true,
    uniform_groups: true,

    round_count: round,
    round_sides: round,
    negative_counts: false,
    zero_sides: true,
    max_dice_in_term: f64::INFINITY,
    sides_before_count: false,
    appends_dice: false,
    rerolls_added_dice: true,
    judges_faces: false,
    failure_wins: false,
    keeps_latest: false,
    fewest_selected: 0.0,
};

fn objection(modifier: Modifier, _has_test: bool, target: Target) -> Option<&'static str> {
    let shape = target.shape;
    match modifier {
        _ if shape.is_count() || shape.modifier == Some(Modifier::CountMatches) => Some("can't follow a count"),
        Modifier::Explode(_) if target.just_exploded => Some(EXPLODES_TWICE),
        _ if shape.base == Base::GroupOfSeveral && !target.by_members => Some("must come straight after the braces"),
        Modifier::Select(..) | Modifier::Successes => pool_objection(modifier, target),
        Modifier::Sort(_) if shape.has_dice && !target.by_members => None,
        _ if shape.is_term() => None,
        _ => Some(NEEDS_DICE),
    }
}
