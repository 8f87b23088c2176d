//! Reads a row's text: its tags if it has any, and otherwise its words.

use std::cell::RefCell;
use std::rc::Rc;

use itertools::Itertools;
use serde::Serialize;

use super::braces::{find_braces, is_label};
use super::tag::{Figure, Flag, MAX_TAG_BYTES, parse_at, too_long};
use super::{Locale, Tag, TriggerOutcome, TriggerState, codes, prose, strip_tags};
use crate::cache::Cache;
use crate::{Diagnostic, Utf16Index};

thread_local! {
    static READ: RefCell<Cache<(Locale, Rc<Trigger>)>> = RefCell::new(Cache::new());
}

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
    /// The best reading in canonical form, which every match reports.
    spelt: Option<String>,
    unread: Vec<String>,
    diagnostics: Vec<Diagnostic>,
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
    /// The names that it looks up in the state's `values`, if any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub values: Vec<String>,
    /// The names that it looks up in the state's `targetValues`, if any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub target_values: Vec<String>,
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
        let (source, readings, unread) = match tag {
            Some(tag) => (TriggerSource::Tag, vec![tag], Vec::new()),
            None => {
                let prose::Prose { readings, unread } = prose::read(&strip_tags(text), locale);
                (if readings.is_empty() { TriggerSource::None } else { TriggerSource::Prose }, readings, unread)
            }
        };
        Trigger { source, spelt: readings.first().map(Tag::to_string), readings, unread, diagnostics }
    }

    /// [`read`](Self::read), from a cache of recent texts. A chat log asks about the same few over and over.
    pub fn cached(text: &str, locale: Locale) -> Rc<Trigger> {
        READ.with_borrow_mut(|cache| match cache.get(text) {
            Some((read_in, trigger)) if read_in == locale => trigger,
            _ => {
                let trigger = Rc::new(Trigger::read(text, locale));
                cache.put(text, (locale, Rc::clone(&trigger)));
                trigger
            }
        })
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

    /// Whether the row fires.
    pub fn outcome(&self, state: &TriggerState) -> TriggerOutcome {
        self.tag().map_or(TriggerOutcome::None, |tag| tag.outcome(state))
    }

    /// The outcome, with its reasons.
    pub fn matches(&self, state: &TriggerState) -> TriggerMatch {
        TriggerMatch {
            outcome: self.outcome(state),
            source: self.source,
            tag: self.spelt.clone(),
            unknown: self.tag().map(|tag| tag.unknown(state)).unwrap_or_default(),
            diagnostics: self.diagnostics.clone(),
        }
    }

    /// What was read, as plain data.
    pub fn reading(&self) -> TriggerReading {
        let mut reading = TriggerReading {
            source: self.source,
            tag: self.spelt.clone(),
            flags: Vec::new(),
            target_flags: Vec::new(),
            values: Vec::new(),
            target_values: Vec::new(),
            unread: self.unread.clone(),
            diagnostics: self.diagnostics.clone(),
        };
        let flags = || self.tag().into_iter().flat_map(Tag::flags);
        for flag in flags() {
            match flag {
                Flag::Attacker(name) => reading.flags.push(name.clone()),
                Flag::Target(name) => reading.target_flags.push(name.clone()),
                _ => {}
            }
        }
        for figure in flags().flat_map(Flag::figures).unique() {
            match figure {
                Figure::Own(name) => reading.values.push(name.clone()),
                Figure::Target(name) => reading.target_values.push(name.clone()),
                _ => {}
            }
        }
        reading
    }
}

/// A text's well-formed tags, as alternatives of one.
fn read_tags(text: &str) -> (Option<Tag>, Vec<Diagnostic>) {
    let (mut alternatives, mut faults) = (Vec::new(), Vec::new());
    let (mut tag_bytes, mut label_bytes) = (0, 0);
    for braces in find_braces(text) {
        if is_label(text, &braces) {
            label_bytes += braces.len();
            if label_bytes <= MAX_TAG_BYTES {
                faults.extend(tag_as_label(&text[braces.clone()]).map(|warning| (warning, braces)));
            }
            continue;
        }
        tag_bytes += braces.len();
        if tag_bytes > MAX_TAG_BYTES {
            (alternatives, faults) = (Vec::new(), vec![(too_long(), braces)]);
            break;
        }
        match parse_at(text, braces.clone()) {
            Ok((tag, warnings)) => {
                alternatives.extend(tag.alternatives);
                faults.extend(warnings);
            }
            Err(error) => faults.push((error, braces)),
        }
    }
    let index = Utf16Index::new(if faults.is_empty() { "" } else { text });
    let diagnostics = faults.into_iter().map(|(fault, bytes)| *fault.at(index.span(bytes))).collect();
    ((!alternatives.is_empty()).then_some(Tag { alternatives }), diagnostics)
}

/// A warning, if a label was more likely meant as a tag. Real ones are like `{Hit}` and `{5 damage}`.
fn tag_as_label(label: &str) -> Option<Box<Diagnostic>> {
    let tag = Tag::parse(label).ok()?;
    let is_name = |flag: &Flag| matches!(flag, Flag::Attacker(_));
    let has_tag_syntax = label.contains(['+', '|', '!', '>', '=', '?']) || label.contains("&gt;");
    let is_keywords = !tag.flags().any(is_name) && !label.contains(char::is_uppercase);
    (has_tag_syntax && !tag.flags().all(is_name) || is_keywords).then(|| {
        let message = format!("`{label}` stands right after `]`, so it is shown as a label and is no tag");
        Diagnostic::warning(codes::TAG_SHOWN_AS_LABEL, message).hint("Put a space before the brace.").param("tag", tag)
    })
}
