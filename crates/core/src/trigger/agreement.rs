//! Whether a text's tag says what its words say.

use super::braces::find_tags;
use super::tag::{Flag, Term, distinct_flags};
use super::{Locale, Tag, Trigger, TriggerOutcome, TriggerSource, TriggerState, codes, prose, strip_tags};
use crate::{Diagnostic, Span};

/// More named flags than this are left unknown, as each doubles the states to try.
const MAX_NAMES_TRIED: usize = 4;

/// What is wrong with a text's tags: all that [`Trigger::diagnostics`] has, and an error if they agree
/// with no reading of the words around them.
pub fn validate(text: &str, locale: Locale) -> Vec<Diagnostic> {
    let trigger = Trigger::read(text, locale);
    let mut diagnostics = trigger.diagnostics().to_vec();
    if let (TriggerSource::Tag, Some(tag)) = (trigger.source(), trigger.tag()) {
        let readings = prose::read(&strip_tags(text), locale).readings;
        if !readings.is_empty() && !readings.iter().any(|reading| agrees(tag, reading)) {
            let places = find_tags(text);
            let message = format!("the tag says `{tag}`, but the words say `{}`", readings[0]);
            let span = Span::of(text, places[0].start..places[places.len() - 1].end);
            diagnostics.push(*Diagnostic::error(codes::TAG_DISAGREES, message).at(span));
        }
    }
    diagnostics
}

/// A tag may settle what the words leave open, and may have `??` for a condition that they name.
fn agrees(tag: &Tag, words: &Tag) -> bool {
    let is_named = |term: &&Term| matches!(term.flag, Flag::Attacker(_) | Flag::Target(_));
    let mut names = distinct_flags(&mut words.terms().chain(tag.terms()).filter(is_named));
    names.truncate(MAX_NAMES_TRIED);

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
    agrees_on_every_roll(tag, words, TriggerState::default(), false)
        && (0..1 << names.len()).all(|values| agrees_on_every_roll(tag, words, with_names(values), true))
}

fn agrees_on_every_roll(tag: &Tag, words: &Tag, mut state: TriggerState, tag_may_be_unsure: bool) -> bool {
    (0..20 * 7 * 4).all(|index| {
        state.natural = Some(1 + index % 20);
        state.escalation_die = Some(index / 20 % 7);
        state.hit = Some(index / 140 % 2 == 0);
        state.shield = Some(index / 280 == 0);
        let (by_tag, by_words) = (tag.outcome(&state), words.outcome(&state));
        by_tag == by_words
            || by_words == TriggerOutcome::Partial
            || tag_may_be_unsure && by_tag == TriggerOutcome::Partial
    })
}
