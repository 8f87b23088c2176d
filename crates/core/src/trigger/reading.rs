//! Reads a row's text: its tags if it has any, and otherwise its words.

use serde::Serialize;

use super::braces::find_tags;
use super::tag::{Flag, MAX_TAG_BYTES, distinct_flags, parse_at, too_long};
use super::{Locale, Tag, TriggerOutcome, TriggerState, prose, strip_tags};
use crate::{Diagnostic, Utf16Index};

/// Where a trigger's tag came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TriggerSource {
    /// The text's braces.
    Tag,
    /// The text's words.
    Prose,
    /// Nowhere: the text is no condition on this roll.
    None,
}

/// A row's text, read once and ready to be matched against many states.
#[derive(Clone, Debug)]
pub struct Trigger {
    source: TriggerSource,
    /// Best first. Only prose can have several.
    pub(super) readings: Vec<Tag>,
    unread: Vec<String>,
    pub(super) diagnostics: Vec<Diagnostic>,
}

/// What a text says, whatever the roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TriggerReading {
    /// Where the tag came from.
    pub source: TriggerSource,
    /// The tag, in canonical form and without braces. It is safe inside a quoted HTML attribute.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    /// The names that it looks up in the state's `flags`.
    pub flags: Vec<String>,
    /// The names that it looks up in the state's `targetFlags`.
    pub target_flags: Vec<String>,
    /// The stretches of prose that became `??`.
    pub unread: Vec<String>,
    /// What is wrong with the text's tags.
    pub diagnostics: Vec<Diagnostic>,
}

/// How one roll meets a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TriggerMatch {
    /// Whether the row fires.
    pub outcome: TriggerOutcome,
    /// Where the tag came from.
    pub source: TriggerSource,
    /// What was matched, in canonical form and without braces.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    /// The flags that kept a partial outcome from being full, as the tag spells them.
    pub unknown: Vec<String>,
    /// What is wrong with the text's tags.
    pub diagnostics: Vec<Diagnostic>,
}

impl Trigger {
    /// Reads any text, and never fails. Every language is tried; `locale` settles a tie.
    pub fn read(text: &str, locale: Locale) -> Trigger {
        let (tag, diagnostics) = read_tags(text);
        if let Some(tag) = tag {
            return Trigger { source: TriggerSource::Tag, readings: vec![tag], unread: Vec::new(), diagnostics };
        }
        let prose::Prose { readings, unread } = prose::read(&strip_tags(text), locale);
        let source = if readings.is_empty() { TriggerSource::None } else { TriggerSource::Prose };
        Trigger { source, readings, unread, diagnostics }
    }

    /// Where the tag came from.
    pub fn source(&self) -> TriggerSource {
        self.source
    }

    /// The text's tags as one, or the best reading of its words.
    pub fn tag(&self) -> Option<&Tag> {
        self.readings.first()
    }

    /// What is wrong with the text's tags.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Whether the row fires. This allocates nothing.
    pub fn outcome(&self, state: &TriggerState) -> TriggerOutcome {
        self.tag().map_or(TriggerOutcome::None, |tag| tag.outcome(state))
    }

    /// The outcome, with its reasons.
    pub fn matches(&self, state: &TriggerState) -> TriggerMatch {
        TriggerMatch {
            outcome: self.outcome(state),
            source: self.source,
            tag: self.tag().map(Tag::to_string),
            unknown: self.tag().map(|tag| tag.unknown(state)).unwrap_or_default(),
            diagnostics: self.diagnostics.clone(),
        }
    }

    /// What was read, as plain data.
    pub fn reading(&self) -> TriggerReading {
        let (mut flags, mut target_flags) = (Vec::new(), Vec::new());
        for flag in distinct_flags(&mut self.tag().into_iter().flat_map(Tag::terms)) {
            match flag {
                Flag::Attacker(name) => flags.push(name.clone()),
                Flag::Target(name) => target_flags.push(name.clone()),
                _ => {}
            }
        }
        let (unread, diagnostics) = (self.unread.clone(), self.diagnostics.clone());
        TriggerReading {
            source: self.source,
            tag: self.tag().map(Tag::to_string),
            flags,
            target_flags,
            unread,
            diagnostics,
        }
    }
}

/// A text's well-formed tags, as alternatives of one.
fn read_tags(text: &str) -> (Option<Tag>, Vec<Diagnostic>) {
    let (mut alternatives, mut faults) = (Vec::new(), Vec::new());
    let mut bytes = 0;
    for place in find_tags(text) {
        bytes += place.len();
        if bytes > MAX_TAG_BYTES {
            alternatives.clear();
            faults.clear();
            faults.push((too_long(), place));
            break;
        }
        let earlier_faults = faults.len();
        match parse_at(&text[place.clone()], place.start, &mut faults) {
            Ok(mut tag) => alternatives.append(&mut tag.alternatives),
            Err(error) => {
                faults.truncate(earlier_faults);
                faults.push((error, place));
            }
        }
    }
    let index = Utf16Index::new(if faults.is_empty() { "" } else { text });
    let diagnostics = faults.into_iter().map(|(fault, place)| *fault.at(index.span(place))).collect();
    ((!alternatives.is_empty()).then_some(Tag { alternatives }), diagnostics)
}
