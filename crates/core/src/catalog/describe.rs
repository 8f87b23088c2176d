//! What a builder shows of an object, and of the ability categories.

use itertools::Itertools;
use serde::Serialize;

use super::holdings::ByKey;
use super::kind::Kind;
use super::text::{integer, split_conditions, split_outside, trim, unescape};
use super::verdict::Verdict;
use super::{prerequisite, work};
use crate::catalog::rule::Prerequisite;
use crate::catalog::snapshot::{Origin, Snapshot};
use crate::catalog::store::{Cells, Object, Store};

/// An object's data.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Description {
    /// What references and characters call it.
    pub key: String,
    /// What to show.
    pub name: String,
    /// Its kind.
    pub kind: Kind,
    /// An ability's own category.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
    /// Its types.
    pub types: Vec<String>,
    /// Whether `VISIBLE` keeps it from a player's lists.
    pub hidden: bool,
    /// Its `DESC` tags, joined.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// Its `BENEFIT` tags, joined.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub benefit: Option<String>,
    /// Where it is printed.
    pub source: SourceBook,
    /// The file that defines it.
    pub file: String,
    /// The line that defines it, counted from 1.
    pub line: u32,
    /// Its prerequisites.
    pub prerequisites: Vec<PrerequisiteText>,
    /// For a spell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spell: Option<SpellData>,
    /// The values of all its tags as written, with those of each `.MOD`, by name.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string[]>"))]
    pub tags: ByKey<Vec<String>>,
}

/// Where an object is printed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SourceBook {
    /// The book's title.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub book: Option<String>,
    /// Its abbreviation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub short: Option<String>,
    /// The page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<String>,
}

/// A prerequisite, as written and in words.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PrerequisiteText {
    /// Such as `PRESTAT:1,STR=13`.
    pub tag: String,
    /// Such as `Strength 13 or more`.
    pub text: String,
}

/// What is particular to a spell.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SpellData {
    /// Its level, by each class and domain that its own tags name.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    pub levels: ByKey<i32>,
    /// Its schools.
    pub schools: Vec<String>,
}

/// An ability category.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct AbilityCategory<'c> {
    /// What slots and abilities call it.
    pub key: &'c str,
    /// What to show.
    pub name: &'c str,
    /// What to show over a list.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plural: Option<&'c str>,
    /// The category whose abilities it picks among, if that is another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<&'c str>,
    /// Whether `VISIBLE` keeps it from a player.
    pub hidden: bool,
    /// Whether a player picks in it.
    pub editable: bool,
}

pub fn categories(store: &Store) -> Vec<AbilityCategory<'_>> {
    let described = store.categories.iter().map(|(key, category)| {
        let cells = Cells::of(store, &category.record);
        AbilityCategory {
            key,
            name: cells.value("DISPLAYNAME").unwrap_or(key),
            plural: cells.value("PLURAL"),
            parent: store.tables[category.table].category.as_deref().filter(|_| category.references.is_some()),
            hidden: cells.is_hidden(),
            editable: cells.flag("EDITABLE") != Some(false),
        }
    });
    described.collect()
}

/// The snapshot picks among conditional descriptions. With `fills_in`, it also gives the values of their `%1`.
pub fn describe<'c>(snapshot: &Snapshot<'c>, object: Object<'c>, fills_in: bool) -> Description {
    let (store, place) = (object.store, object.record().name);
    let owned = |texts: Vec<&str>| texts.into_iter().map(String::from).collect();
    let mut tags = ByKey::<Vec<String>>::default();
    for (name, value) in object.tags.iter().map(|&tag| store.sources.parts(tag)) {
        tags.entry(name.into()).or_default().push(value.into());
    }
    let in_words =
        |own: &Prerequisite| PrerequisiteText { tag: own.text.to_string(), text: prerequisite::in_words(store, own) };
    Description {
        key: object.key().into(),
        name: object.name().into(),
        kind: object.kind(),
        category: object.table.category.clone(),
        types: owned(object.types()),
        hidden: object.is_hidden(),
        description: prose(snapshot, object, "DESC", fills_in),
        benefit: prose(snapshot, object, "BENEFIT", fills_in),
        source: SourceBook {
            book: source(object, "SOURCELONG"),
            short: source(object, "SOURCESHORT"),
            page: source(object, "SOURCEPAGE"),
        },
        file: store.sources.path(place.file).into(),
        line: store.sources.line(place),
        prerequisites: object.prerequisites().iter().map(|own| in_words(own)).collect(),
        spell: (object.kind() == Kind::Spell)
            .then(|| SpellData { levels: spell_levels(object), schools: owned(object.list("SCHOOL", '|')) }),
        tags,
    }
}

/// The object's own tag, or that of a `SOURCE` line above it, or that of its campaign.
fn source(object: Object, tag: &'static str) -> Option<String> {
    let (store, place) = (object.store, object.record().name);
    let above = store.sources.file(place.file)[..place.start as usize]
        .rsplit(['\n', '\r'])
        .filter(|line| line.starts_with("SOURCE"));
    let of_file = || above.flat_map(|line| line.split('\t')).find_map(|cell| cell.strip_prefix(tag)?.strip_prefix(':'));
    let of_campaign = || store.books.get(&place.file)?.iter().find_map(|&own| store.sources.value(own, tag));
    object.value(tag).or_else(of_file).or_else(of_campaign).map(|text| trim(text).into())
}

fn spell_levels(spell: Object) -> ByKey<i32> {
    let mut levels = ByKey::default();
    for tag in ["CLASSES", "DOMAINS"] {
        let standing: Vec<&str> =
            spell.values(tag).rev().take_while_inclusive(|value| !value.starts_with(".CLEAR")).collect();
        let groups = standing.into_iter().rev().flat_map(|value| split_conditions(value).0.split('|'));
        for (names, level) in groups.filter_map(|group| group.rsplit_once('=')) {
            levels.extend(names.split(',').filter_map(|name| Some((trim(name).into(), integer(trim(level))?))));
        }
    }
    levels.retain(|_, level| *level >= 0);
    levels
}

/// Joins the tags `text|argument|PRE…` whose conditions don't fail.
fn prose<'c>(snapshot: &Snapshot<'c>, object: Object<'c>, tag: &'static str, fills_in: bool) -> Option<String> {
    let mut standing: Vec<&str> = Vec::new();
    for value in object.values(tag).take_while(|_| work::affords(1)) {
        work::spend(standing.len());
        match value.strip_prefix(".CLEAR") {
            Some(cleared) => {
                standing.retain(|own| cleared.strip_prefix('.').is_some_and(|start| !own.starts_with(start)))
            }
            None => standing.push(value),
        }
    }
    let argument = |text: &str| match (text, snapshot.holding(object)) {
        ("%NAME", _) => object.name().into(),
        ("%CHOICE" | "%LIST", held) => held.map_or("…".into(), |held| held.choices.join(", ")),
        _ if text.starts_with('"') => text.trim_matches('"').into(),
        _ => {
            let value = fills_in.then(|| snapshot.evaluate_text(text, Origin::of(object))).flatten();
            value.map_or_else(|| format!("[{text}]"), |value| (value.trunc() + 0.0).to_string())
        }
    };
    let mut texts = standing.into_iter().filter_map(|value| {
        let (text, rest) = value.split_once('|').unwrap_or((value, ""));
        let (arguments, conditions) = split_conditions(rest);
        let applies = prerequisite::conditions(snapshot, conditions, object) != Verdict::Fail;
        applies.then(|| filled(&unescape(text), &split_outside(arguments, '|').map(argument).collect::<Vec<String>>()))
    });
    Some(texts.join(" ")).filter(|text| !text.is_empty())
}

/// Puts the arguments in for `%1`, `%2` and so on. `%%` is a percent sign.
fn filled(text: &str, arguments: &[String]) -> String {
    let mut pieces = text.split('%');
    let mut filled = String::from(pieces.next().unwrap_or_default());
    while let Some(piece) = pieces.next().filter(|_| work::affords(1)) {
        let rest = piece.trim_start_matches(|character: char| character.is_ascii_digit());
        let position = piece[..piece.len() - rest.len()].parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        match position.and_then(|position| arguments.get(position)) {
            Some(argument) if work::affords(argument.len() / 8) => filled.extend([argument, rest]),
            _ if piece.is_empty() => filled.extend(["%", pieces.next().unwrap_or_default()]),
            _ => filled.extend(["%", piece]),
        }
    }
    filled
}
