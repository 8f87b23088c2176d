//! Whether a text's tag says what its words say.

use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};

use super::braces::find_tags;
use super::tag::{Flag, Interval};
use super::{Locale, Tag, Trigger, TriggerOutcome, TriggerSource, TriggerState, codes, prose, strip_tags};
use crate::{Diagnostic, Span};

/// More named flags than this are left unknown, as each doubles the states to try.
const MAX_NAMES_TRIED: usize = 4;

/// How many totals, margins, named numbers and outcomes are tried.
const MAX_FIGURES_TRIED: usize = 16;

/// What is wrong with a text's tags: all that [`Trigger::diagnostics`] has, and an error if they agree
/// with no reading of the words around them.
pub fn validate(text: &str, locale: Locale) -> Vec<Diagnostic> {
    let trigger = Trigger::read(text, locale);
    let mut diagnostics = trigger.diagnostics().to_vec();
    if let (TriggerSource::Tag, Some(tag)) = (trigger.source(), trigger.tag()) {
        let readings = prose::read(&strip_tags(text), locale).readings;
        if !readings.is_empty() && !readings.iter().any(|reading| reading == tag || agrees(tag, reading)) {
            let (tags, words) = (find_tags(text), &readings[0]);
            let message = format!("the tag says `{tag}`, but the words say `{words}`");
            let span = Span::of(text, tags[0].start..tags[tags.len() - 1].end);
            let error = Diagnostic::error(codes::TAG_DISAGREES, message).param("tag", tag).param("words", words);
            diagnostics.push(*error.at(span));
        }
    }
    diagnostics
}

/// A tag may settle what the words leave open, and may have `??` for a condition that they name.
fn agrees(tag: &Tag, words: &Tag) -> bool {
    let flags = || words.flags().chain(tag.flags());
    let is_named = |flag: &&Flag| matches!(flag, Flag::Attacker(_) | Flag::Target(_));
    let names: Vec<_> = flags().filter(is_named).unique().take(MAX_NAMES_TRIED).collect();

    let with_names = |values: usize| {
        let mut state = TriggerState::default();
        for (bit, flag) in names.iter().enumerate() {
            match flag {
                Flag::Attacker(name) => state.flags.set(name, values >> bit & 1 == 1),
                Flag::Target(name) => state.target_flags.set(name, values >> bit & 1 == 1),
                _ => {}
            }
        }
        state
    };
    let rolls = rolls(&flags().unique().collect::<Vec<_>>());
    let agrees_on_every_roll = |mut state: TriggerState, tag_may_be_unsure: bool| {
        rolls.iter().all(|&(natural, escalation_die, hit, shield)| {
            (state.natural, state.escalation_die) = (Some(natural), Some(escalation_die));
            (state.hit, state.shield) = (Some(hit), Some(shield));
            let by_words = words.outcome(&state);
            by_words == TriggerOutcome::Partial || {
                let by_tag = tag.outcome(&state);
                by_tag == by_words || tag_may_be_unsure && by_tag == TriggerOutcome::Partial
            }
        })
    };
    agrees_on_every_roll(TriggerState::default(), false)
        && (0..1 << names.len())
            .map(with_names)
            .chain(flags().flat_map(|flag| deciding(flag, tag)).take(MAX_FIGURES_TRIED))
            .all(|state| agrees_on_every_roll(state, true))
}

/// States on each side of a flag about an outcome or a figure, if `tag` speaks of that too.
fn deciding(flag: &Flag, tag: &Tag) -> Vec<TriggerState> {
    let speaks_of = |figure| tag.flags().flat_map(Flag::figures).contains(figure);
    let (figure, values) = match flag {
        Flag::Outcome(name) if tag.flags().any(|own| matches!(own, Flag::Outcome(_))) => {
            return vec![TriggerState { outcome: Some(name.clone()), ..TriggerState::default() }];
        }
        Flag::Among(figure, list) => (figure, list.iter().copied().flat_map(Interval::edges).collect()),
        Flag::Compare(_, _, figure) => (figure, vec![10]),
        _ => return Vec::new(),
    };
    let with_value = |value| {
        let mut state = TriggerState::default();
        figure.set(&mut state, value);
        state
    };
    values.into_iter().filter(|_| !figure.is_die() && speaks_of(figure)).map(with_value).collect()
}

/// The natural rolls, escalation dice, results and shields to try: one for each way that `flags` can take them.
fn rolls(flags: &[&Flag]) -> Vec<(i32, i32, bool, bool)> {
    let verdicts = |state: TriggerState| flags.iter().map(|flag| flag.holds(&state)).collect::<Vec<_>>();
    let compares = flags.iter().any(|flag| matches!(flag, Flag::Compare(..)));
    let faces = |all: RangeInclusive<i32>, showing: fn(i32) -> TriggerState| -> Vec<i32> {
        if compares { all.collect() } else { all.unique_by(|&face| verdicts(showing(face))).collect() }
    };
    let naturals = faces(1..=20, |face| TriggerState { natural: Some(face), ..TriggerState::default() });
    let dice = faces(0..=6, |face| TriggerState { escalation_die: Some(face), ..TriggerState::default() });
    let shields = if flags.contains(&&Flag::Shield) { &[true, false][..] } else { &[true] };
    iproduct!(naturals, dice, [true, false], shields.iter().copied()).collect()
}
