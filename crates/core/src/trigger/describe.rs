//! Tags in plain words: descriptions, suggestions and the reasons for an outcome.

use serde::Serialize;

use super::language::Wording;
use super::tag::{Comparison, Die, Flag, Interval, Term};
use super::{Locale, Tag, Trigger, TriggerOutcome, TriggerState};

/// One way to read a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TriggerSuggestion {
    /// The reading as a tag, without braces.
    pub tag: String,
    /// The same in plain words.
    pub description: String,
}

/// How a roll meets one alternative of a tag.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct AlternativeVerdict {
    /// The worst of its flags' outcomes.
    pub outcome: TriggerOutcome,
    /// Each of its flags.
    pub flags: Vec<FlagVerdict>,
}

/// How a roll meets one flag.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FlagVerdict {
    /// `full` if it is true, `none` if it is false, and `partial` if it is unknown.
    pub outcome: TriggerOutcome,
    /// The flag as the tag spells it, with any `!`.
    pub tag: String,
    /// What it asks for, in plain words.
    pub description: String,
}

/// The possible readings of a text, best first, described in the language of `locale`. A text with a
/// tag has just that one, and a text that is no trigger has none.
pub fn suggest(text: &str, locale: Locale) -> Vec<TriggerSuggestion> {
    let suggestion = |tag: &Tag| TriggerSuggestion { tag: tag.to_string(), description: tag.describe(locale) };
    Trigger::read(text, locale).readings.iter().map(suggestion).collect()
}

impl Tag {
    /// The tag in plain words.
    ///
    /// ```
    /// use dicewright_core::trigger::{Locale, Tag};
    ///
    /// let description = Tag::parse("even hit")?.describe(Locale::new("es"));
    /// assert_eq!(description, "La tirada natural es par y el ataque impacta");
    /// # Ok::<(), Box<dicewright_core::Diagnostic>>(())
    /// ```
    pub fn describe(&self, locale: Locale) -> String {
        let wording = &locale.language().wording;
        let mut text = String::new();
        for alternative in &self.alternatives {
            if !text.is_empty() {
                text.push(';');
                text.push_str(wording.or);
            }
            push_list(&mut text, alternative.len(), wording.and, &|index| clause(&alternative[index], locale));
        }
        sentence(text)
    }

    /// Why the tag has the outcome that it has: each flag of each alternative, judged and described.
    pub fn explain(&self, state: &TriggerState, locale: Locale) -> Vec<AlternativeVerdict> {
        let flag = |term: &Term| FlagVerdict {
            outcome: term.outcome(state),
            tag: term.to_string(),
            description: sentence(clause(term, locale)),
        };
        let alternative = |terms: &Vec<Term>| AlternativeVerdict {
            outcome: TriggerOutcome::of(terms, state),
            flags: terms.iter().map(flag).collect(),
        };
        self.alternatives.iter().map(alternative).collect()
    }
}

fn sentence(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// Appends "a, b and c", with `last_joint` for the "and".
fn push_list(text: &mut String, count: usize, last_joint: &str, item: &dyn Fn(usize) -> String) {
    for index in 0..count {
        if index > 0 {
            text.push_str(if index + 1 == count { last_joint } else { ", " });
        }
        text.push_str(&item(index));
    }
}

fn clause(term: &Term, locale: Locale) -> String {
    let language = locale.language();
    let wording = &language.wording;
    let die_is = |die: &Die| if *die == Die::Natural { wording.natural } else { wording.escalation };
    let mut numbers = String::new();
    let (template, value) = match &term.flag {
        Flag::Even(die) => (die_is(die), wording.even),
        Flag::Odd(die) => (die_is(die), wording.odd),
        Flag::Among(die, intervals) => {
            push_list(&mut numbers, intervals.len(), wording.or, &|index| interval(intervals[index], wording));
            (die_is(die), numbers.as_str())
        }
        Flag::Versus(Comparison::AtMost) => (wording.natural, wording.at_most_escalation),
        Flag::Versus(Comparison::Equal) => (wording.natural, wording.equal_to_escalation),
        Flag::Versus(Comparison::AtLeast) => (wording.natural, wording.at_least_escalation),
        Flag::Hit | Flag::Miss if (term.flag == Flag::Hit) != term.negated => (wording.hit, ""),
        Flag::Hit | Flag::Miss => (wording.miss, ""),
        Flag::Crit => (wording.crit, ""),
        Flag::Fumble => (wording.fumble, ""),
        Flag::Shield => (wording.shield, ""),
        Flag::Attacker(name) => (wording.attacker, language.condition(name)),
        Flag::Target(name) => (wording.target, language.condition(name)),
        Flag::Unknown => (wording.unknown, ""),
    };
    fill(template, &[value], term.negated)
}

fn interval(Interval { low, high }: Interval, wording: &Wording) -> String {
    let (from, to) = (low.to_string(), high.to_string());
    match (low, high) {
        (i32::MIN, _) => fill(wording.or_less, &[&to], false),
        (_, i32::MAX) => fill(wording.or_more, &[&from], false),
        _ if low == high => from,
        _ => fill(wording.range, &[&from, &to], false),
    }
}

/// Puts `values` in place of a template's `#` marks, and keeps what it has in brackets only if `negated`.
fn fill(template: &str, values: &[&str], negated: bool) -> String {
    let (mut text, mut values, mut shown) = (String::new(), values.iter(), true);
    for character in template.chars() {
        match character {
            '[' => shown = negated,
            ']' => shown = true,
            '#' => text.push_str(values.next().unwrap_or(&"")),
            _ if shown => text.push(character),
            _ => {}
        }
    }
    text
}
