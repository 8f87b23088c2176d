//! Tags in plain words: descriptions, suggestions and the reasons for an outcome.

use serde::Serialize;

use super::language::{Language, Wording};
use super::tag::{AT_LEAST, AT_MOST, EQUAL, Figure, Flag, Interval, Relation, Term};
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
        let clauses = |terms: &Vec<Term>| list(terms.iter().map(|term| clause(term, locale)).collect(), wording.and);
        sentence(self.alternatives.iter().map(clauses).collect::<Vec<_>>().join(&format!(";{}", wording.or)))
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

/// "a, b and c", with `last_joint` for the "and".
fn list(items: Vec<String>, last_joint: &str) -> String {
    match &items[..] {
        [others @ .., last] if !others.is_empty() => format!("{}{last_joint}{last}", others.join(", ")),
        _ => items.concat(),
    }
}

fn clause(Term { flag, negated }: &Term, locale: Locale) -> String {
    let language = locale.language();
    let wording = &language.wording;
    let say = |template, values: &[&str]| fill(template, values, *negated);
    let is = |figure: &Figure, what: &str| match figure {
        Figure::Natural => say(wording.natural, &[what]),
        Figure::Escalation => say(wording.escalation, &[what]),
        Figure::Total => say(wording.total, &[what]),
        Figure::Margin => say(wording.margin, &[what]),
        Figure::Own(_) | Figure::Target(_) => say(wording.value, &[&name(figure, language), what]),
    };
    match flag {
        Flag::Even(figure) => is(figure, wording.even),
        Flag::Odd(figure) => is(figure, wording.odd),
        Flag::Among(figure, all) => {
            is(figure, &list(all.iter().map(|&one| interval(one, wording)).collect(), wording.or))
        }
        Flag::Compare(left, relation, right) => is(left, &comparison(*relation, right, language)),
        Flag::Hit | Flag::Miss => say(if (*flag == Flag::Hit) != *negated { wording.hit } else { wording.miss }, &[]),
        Flag::Crit => say(wording.crit, &[]),
        Flag::Fumble => say(wording.fumble, &[]),
        Flag::Shield => say(wording.shield, &[]),
        Flag::Outcome(key) => say(wording.outcome, &[language.outcome(key)]),
        Flag::Attacker(name) => say(wording.attacker, &[language.condition(name)]),
        Flag::Target(name) => say(wording.target, &[language.condition(name)]),
        Flag::Unknown => say(wording.unknown, &[]),
    }
}

/// What a named number is called.
fn name(figure: &Figure, language: &Language) -> String {
    match figure {
        Figure::Target(name) => fill(language.wording.targets_value, &[language.stat(name)], false),
        _ => language.stat(&figure.to_string()).into(),
    }
}

fn comparison(relation: Relation, other: &Figure, language: &Language) -> String {
    let wording = &language.wording;
    let template = match (relation, other) {
        (AT_MOST, Figure::Escalation) => wording.at_most_escalation,
        (EQUAL, Figure::Escalation) => wording.equal_to_escalation,
        (_, Figure::Escalation) => wording.at_least_escalation,
        (AT_MOST, _) => wording.at_most_value,
        (EQUAL, _) => wording.equal_to_value,
        (AT_LEAST, _) => wording.at_least_value,
        _ => wording.above_value,
    };
    fill(template, &[&name(other, language)], false)
}

fn interval(interval: Interval, wording: &Wording) -> String {
    match [interval.low, interval.high].map(|end| end.map(|number| number.to_string())) {
        [Some(low), Some(high)] if low == high => low,
        [Some(low), Some(high)] => fill(wording.range, &[&low, &high], false),
        [Some(low), None] => fill(wording.or_more, &[&low], false),
        [None, high] => fill(wording.or_less, &[&high.unwrap_or_default()], false),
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
