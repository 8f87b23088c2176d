//! Reading tags. What `.MOD` and `.CLEAR` make of a tag is worked out here, when it is asked for.

use std::sync::{Arc, PoisonError};

use super::data::Store;
use super::source::{Place, Tag};
use super::table::{Level, Parsed, PlacedRule, Record};
use crate::catalog::names::{Names, same, starts_with};
use crate::catalog::rule::{Effect, Formula, Prerequisite, Rule};
use crate::catalog::text::{is_prerequisite, is_yes, number, trim};
use crate::catalog::work;

const CLEAR: &str = ".CLEAR";
const FACT_TAGS: [&str; 4] = ["FACT", "FACTSET", "SPELLTYPE", "PANTHEON"];

/// The tags of an object, a class level, a category or a campaign.
#[derive(Clone, Copy)]
pub struct Cells<'c> {
    pub store: &'c Store,
    pub tags: &'c [Tag],
    parsed: &'c Parsed,
}

impl<'c> Cells<'c> {
    pub fn of(store: &'c Store, record: &'c Record) -> Self {
        Cells { store, tags: &record.tags, parsed: &record.parsed }
    }

    pub fn of_level(store: &'c Store, level: &'c Level) -> Self {
        Cells { store, tags: &level.tags, parsed: &level.parsed }
    }

    /// The place and value of each tag of a name, as written.
    pub fn placed(self, name: &'static str) -> impl DoubleEndedIterator<Item = (Place, &'c str)> {
        work::spend(1 + self.tags.len() / 8);
        let values = self.tags.iter().filter_map(move |&tag| Some((tag.place(), self.store.sources.value(tag, name)?)));
        values.inspect(|(_, value)| work::spend(value.len() / 2))
    }

    /// The value of each tag of a name, as written.
    pub fn values(self, name: &'static str) -> impl DoubleEndedIterator<Item = &'c str> {
        self.placed(name).map(|(_, value)| value)
    }

    pub fn number(self, name: &'static str) -> Option<f64> {
        number(self.value(name)?)
    }

    /// The one formula that an object of its kind has, such as a stat's `STATMOD`, with its place.
    pub fn formula(self, name: &'static str) -> Option<(Place, &'c Formula)> {
        let parse = || self.placed(name).next_back().map(|(place, text)| Box::new((place, Formula::parse(text))));
        self.parsed.formula.get_or_init(parse).as_deref().map(|(place, formula)| (*place, formula))
    }

    /// Whether `VISIBLE` keeps it from a player's lists.
    pub fn is_hidden(self) -> bool {
        self.value("VISIBLE").is_some_and(|visible| starts_with(visible, "N") || starts_with(visible, "EXPORT"))
    }

    /// The value of a tag that replaces itself when repeated.
    pub fn value(self, name: &'static str) -> Option<&'c str> {
        self.values(name).next_back().filter(|value| *value != CLEAR)
    }

    pub fn flag(self, name: &'static str) -> Option<bool> {
        self.value(name).map(is_yes)
    }

    /// The entries of a tag that adds up when repeated.
    pub fn list(self, name: &'static str, separator: char) -> Vec<&'c str> {
        surviving(self.values(name).flat_map(|value| value.split(separator)).rev())
    }

    /// Whether a `|` list has an entry that passes the test. Unless one does, nothing is allocated.
    pub fn lists(self, name: &'static str, test: impl Fn(&str) -> bool) -> bool {
        self.values(name).any(|value| value.split('|').any(|entry| test(trim(entry))))
            && self.list(name, '|').into_iter().any(test)
    }

    pub fn types(self) -> Vec<&'c str> {
        let mut survivors = Survivors::default();
        for value in self.values("TYPE").rev() {
            let mut parts = value.split('.').rev().peekable();
            while let Some(part) = parts.next() {
                match parts.peek().copied() {
                    Some("") if part == "CLEAR" => return survivors.finish(),
                    Some("REMOVE") => survivors.remove(part),
                    _ if matches!(part, "ADD" | "REMOVE") => {}
                    _ => survivors.keep(part),
                }
            }
        }
        survivors.finish()
    }

    /// The name of each fact that it sets.
    pub fn fact_names(self) -> impl Iterator<Item = &'c str> {
        work::spend(1 + self.tags.len() / 4);
        let tags = self.tags.iter().filter(|tag| FACT_TAGS.iter().any(|name| tag.may_be(name)));
        tags.filter_map(move |&tag| match self.store.sources.parts(tag) {
            ("FACT" | "FACTSET", value) => value.split('|').next(),
            (name, _) => FACT_TAGS.contains(&name).then_some(name),
        })
    }

    /// The value of a fact, or the values of a fact set.
    pub fn fact(self, name: &str) -> Vec<&'c str> {
        let mut entries = Vec::new();
        work::spend(1 + self.tags.len() / 4);
        for &tag in self.tags.iter().filter(|tag| FACT_TAGS.iter().any(|name| tag.may_be(name))) {
            work::spend(tag.bytes() / 8);
            let (tag_name, value) = self.store.sources.parts(tag);
            let (is_set, values) = match (tag_name, value.split_once('|')) {
                ("FACT" | "FACTSET", Some((fact, values))) if same(fact, name) => (tag_name == "FACTSET", values),
                // The tags that the two built-in facts replaced.
                ("SPELLTYPE" | "PANTHEON", _) if same(tag_name, name) => (tag_name == "PANTHEON", value),
                _ => continue,
            };
            if !is_set {
                entries.clear();
            }
            entries.extend(values.split('|'));
        }
        surviving(entries.into_iter().rev())
    }

    /// The places of its `PRExxx` and `!PRExxx` cells.
    pub fn prerequisite_places(self) -> Vec<Place> {
        let mut places = Vec::new();
        for tag in self.tags.iter().filter(|tag| tag.may_be_prerequisite()) {
            match self.store.sources.text(tag.place()) {
                "PRE:.CLEAR" => places.clear(),
                cell if is_prerequisite(cell) => places.push(tag.place()),
                _ => {}
            }
        }
        places
    }

    pub fn prerequisites(self) -> &'c [Arc<Prerequisite>] {
        self.parsed.prerequisites.get_or_init(|| {
            let mut shared = self.store.prerequisites.lock().unwrap_or_else(PoisonError::into_inner);
            let parse = |place| Arc::new(Prerequisite::parse(self.store.sources.text(place)));
            let places = self.prerequisite_places().into_iter();
            places.map(|place| shared.entry(place).or_insert_with(|| parse(place)).clone()).collect()
        })
    }

    /// The tags that change a character, each with its place. Of two `DEFINE`s of one variable, the later stands.
    pub fn rules(self) -> &'c [PlacedRule] {
        self.parsed.rules.get_or_init(|| {
            let mut shared = self.store.rules.lock().unwrap_or_else(PoisonError::into_inner);
            let (mut rules, mut defined) = (Vec::new(), Names::default());
            for &tag in self.tags.iter().rev().filter(|tag| Rule::TAGS.iter().any(|name| tag.may_be(name))) {
                let (name, value) = self.store.sources.parts(tag);
                let parsed = shared.entry(tag.place()).or_insert_with(|| Rule::parse(name, value).map(Arc::new));
                let stands =
                    |rule: &Arc<Rule>| !matches!(&rule.effect, Effect::Define(name, _) if !defined.insert(name));
                rules.extend(parsed.clone().filter(stands).map(|rule| (tag.place(), rule)));
            }
            rules.into_iter().rev().collect()
        })
    }
}

/// What `.CLEAR` and `.CLEAR.x` leave of a list, which is given last entry first.
fn surviving<'c>(backwards: impl Iterator<Item = &'c str>) -> Vec<&'c str> {
    let mut survivors = Survivors::default();
    for entry in backwards {
        match entry.strip_prefix(CLEAR) {
            Some("" | "ALL") => break,
            Some(removed) => survivors.remove(removed.strip_prefix('.').unwrap_or(removed)),
            None => survivors.keep(entry),
        }
    }
    survivors.finish()
}

/// Collects a list from its end, so that a removal is known before the entries that it removes.
#[derive(Default)]
struct Survivors<'c> {
    kept: Vec<&'c str>,
    removed: Option<Names>,
}

impl<'c> Survivors<'c> {
    fn remove(&mut self, entry: &str) {
        self.removed.get_or_insert_default().insert(trim(entry));
    }

    fn keep(&mut self, entry: &'c str) {
        let entry = trim(entry);
        if !entry.is_empty() && !self.removed.as_ref().is_some_and(|removed| removed.contains(entry)) {
            self.kept.push(entry);
        }
    }

    fn finish(mut self) -> Vec<&'c str> {
        self.kept.reverse();
        self.kept
    }
}
