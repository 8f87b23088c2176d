//! Foundry VTT's notation. Where its documentation and its code part ways, this follows the
//! documentation, and what Foundry would silently ignore is an error.

use super::rules::{Dialect, Head, NEEDS_DICE, OnMissingVariable, Pasting, Rules, Takes, Target};
use crate::dice::function::FUNCTIONS;
use crate::dice::modifier::{Bound, ExplodeVariant, Modifier, TallyRule};
use crate::dice::shape::Base;

pub static RULES: Rules = Rules {
    dialect: Dialect::Foundry,

    paste: Some(Pasting::Once),
    missing_variable: OnMissingVariable::Zero,

    reference: |name| format!("@{name}"),
    heads: &[("d", Head::Numbered), ("d%", Head::Percentile), ("df", Head::Fate), ("dc", Head::Coin)],
    modifiers: &[
        ("d", Modifier::DROP_LOWEST, Takes::Amount),
        ("k", Modifier::KEEP_HIGHEST, Takes::Amount),
        ("kh", Modifier::KEEP_HIGHEST, Takes::Amount),
        ("kl", Modifier::KEEP_LOWEST, Takes::Amount),
        ("dh", Modifier::DROP_HIGHEST, Takes::Amount),
        ("dl", Modifier::DROP_LOWEST, Takes::Amount),
        ("x", Modifier::Explode(ExplodeVariant::Standard), Takes::AmountAndTest),
        ("xo", Modifier::ExplodeOnce, Takes::AmountAndTest),
        ("r", Modifier::RerollOnce, Takes::AmountAndTest),
        ("rr", Modifier::Reroll, Takes::AmountAndTest),
        ("min", Modifier::Bound(Bound::Min), Takes::Number),
        ("max", Modifier::Bound(Bound::Max), Takes::Number),
        ("cs", Modifier::Successes, Takes::Test),
        ("cf", Modifier::Tally(TallyRule::CountFailures), Takes::Test),
        ("df", Modifier::Tally(TallyRule::DeductFailures), Takes::Test),
        ("sf", Modifier::Tally(TallyRule::SubtractFailures), Takes::Test),
        ("even", Modifier::Tally(TallyRule::Even), Takes::Nothing),
        ("odd", Modifier::Tally(TallyRule::Odd), Takes::Nothing),
        ("c", Modifier::Tally(TallyRule::Call), Takes::Test),
        ("ms", Modifier::Margin, Takes::Value),
    ],
    borrowed: &[],
    functions: FUNCTIONS,
    fewest_extremes: 1,
    powers: &[],
    inclusive: false,
    versus: false,
    advantage: true,
    listed_faces: false,
    implied_sides: false,
    comments: false,
    counts_without_a_word: false,
    chat_markup: false,
    spaced_modifiers: false,
    fused_modifiers: false,
    loose_parameters: false,

    // A margin is taken from the term's final total, wherever it is written.
    stage: |modifier| u8::from(modifier == Modifier::Margin),
    joins: |earlier, later| (earlier, later) == (Modifier::Successes, Modifier::Tally(TallyRule::DeductFailures)),
    counts_added_dice: true,
    objection,
    bare_reroll: true,
    lone_member_is_a_pool: false,
    uniform_groups: false,

    round_count: |count| count.abs().ceil().copysign(count),
    round_sides: |sides| sides,
    negative_counts: true,
    zero_sides: false,
    max_dice_in_term: 999.0,
    sides_before_count: true,
    appends_dice: true,
    rerolls_added_dice: false,
    judges_faces: true,
    failure_wins: true,
    keeps_latest: true,
    fewest_selected: 1.0,
};

fn objection(modifier: Modifier, has_test: bool, Target { shape, by_members, .. }: Target) -> Option<&'static str> {
    const CALL: Modifier = Modifier::Tally(TallyRule::Call);
    Some(match (shape.base, modifier) {
        (Base::Value, _) => NEEDS_DICE,
        (Base::Coin, CALL) => return None,
        (Base::Coin, _) => "can't follow coins, which take only `c0` and `c1`",
        (_, CALL) => "must follow coins",
        (_, Modifier::Margin) if shape.modifier == Some(Modifier::Margin) => "can be used only once on a term",
        (Base::GroupOfOne | Base::GroupOfSeveral, _) if !by_members => "must come straight after the braces",
        (Base::Dice, _) | (_, Modifier::Select(..)) => return None,
        (Base::Fate, Modifier::Reroll | Modifier::RerollOnce) => return None,
        (Base::Fate, _) => "can't follow Fate dice, which can only be kept, dropped and rerolled",
        (_, Modifier::Successes) if !has_test => "needs a comparison after a pool",
        (_, Modifier::Successes | Modifier::Tally(TallyRule::CountFailures)) => return None,
        _ => "can't follow a pool, which can only be kept, dropped and counted",
    })
}
