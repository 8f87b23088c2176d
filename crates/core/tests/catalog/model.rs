//! Random languages and tokens, and the plainest way to tell what a token means.

use dicewright_core::catalog::{Catalog, Character, HeldAbility, Roots};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

const TYPES: [&str; 4] = ["Old", "Rare", "Spoken", "Written"];
const KEYS: [&str; 8] = ["Elven", "Elder (High)", "Orc", "Ogre", "Old Orc", "Éire", "Common", "Cant"];

/// Three-valued logic, ordered so that "and" is the least and "or" the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Truth {
    No,
    Maybe,
    Yes,
}

impl From<bool> for Truth {
    fn from(holds: bool) -> Self {
        if holds { Truth::Yes } else { Truth::No }
    }
}

impl Truth {
    fn negated_if(self, negated: bool) -> Truth {
        if negated && self != Truth::Maybe { (self == Truth::No).into() } else { self }
    }
}

#[derive(Clone, Debug)]
pub struct Language {
    pub key: String,
    types: Vec<&'static str>,
    known: bool,
    picked: bool,
    qualifies: Truth,
}

#[derive(Clone, Debug)]
pub struct World(pub Vec<Language>);

impl World {
    pub fn catalog(&self) -> Catalog {
        let line = |language: &Language| {
            let prerequisite = ["PRETOTALAB:1", "PREAGESET:1,Old", "PRETOTALAB:0"][language.qualifies as usize];
            format!("{}\tTYPE:{}\t{prerequisite}\n", language.key, [&["Any"], &language.types[..]].concat().join("."))
        };
        let mut read = |path: &str| {
            Ok(Some(match path {
                "main.pcc" => "LANGUAGE:languages.lst\nFEAT:feats.lst".into(),
                "feats.lst" => "Linguist\tMULT:YES\tCHOOSE:LANG|ALL".into(),
                _ => self.0.iter().map(line).collect::<String>().into(),
            }))
        };
        Catalog::load(&["main.pcc"], &Roots::default(), &mut read)
    }

    pub fn character(&self) -> Character {
        let keys =
            |test: fn(&&Language) -> bool| self.0.iter().filter(test).map(|language| language.key.clone()).collect();
        let linguist =
            HeldAbility { key: "Linguist".into(), choices: keys(|language| language.picked), ..HeldAbility::default() };
        Character { languages: keys(|language| language.known), abilities: vec![linguist], ..Character::default() }
    }

    pub fn scan(&self, expression: &[Vec<Atom>]) -> Vec<Truth> {
        self.0.iter().map(|language| truth_of(expression, language)).collect()
    }
}

#[derive(Clone, Debug)]
pub enum Atom {
    Key(&'static str),
    Prefix(&'static str),
    Types { negated: bool, types: Vec<&'static str> },
    Picked,
    All,
    Qualifier { negated: bool, name: &'static str, inner: Vec<Vec<Atom>> },
}

fn truth_of(expression: &[Vec<Atom>], language: &Language) -> Truth {
    let of_atom = |atom: &Atom| match atom {
        Atom::Key(key) => (language.key == *key).into(),
        Atom::Prefix(prefix) => language.key.starts_with(prefix).into(),
        Atom::Types { negated, types } => (types.iter().all(|name| language.types.contains(name)) != *negated).into(),
        Atom::Picked => language.picked.into(),
        Atom::All => Truth::Yes,
        Atom::Qualifier { negated, name, inner } => {
            let test = match *name {
                "PC" => language.known.into(),
                "QUALIFIED" => language.qualifies,
                _ => Truth::Yes,
            };
            truth_of(inner, language).min(test.negated_if(*negated))
        }
    };
    expression.iter().filter_map(|term| term.iter().map(of_atom).min()).max().unwrap_or(Truth::Yes)
}

pub fn text_of(expression: &[Vec<Atom>]) -> String {
    let sign = |negated: &bool| if *negated { "!" } else { "" };
    let of_atom = |atom: &Atom| match atom {
        Atom::Key(key) => key.to_lowercase(),
        Atom::Prefix(prefix) => format!("{prefix}%"),
        Atom::Types { negated, types } => format!("{}TYPE={}", sign(negated), types.join(".")),
        Atom::Picked => "FEAT=Linguist".into(),
        Atom::All => "ALL".into(),
        Atom::Qualifier { negated, name, inner } if inner.is_empty() => format!("{}{name}", sign(negated)),
        Atom::Qualifier { negated, name, inner } => format!("{}{name}[{}]", sign(negated), text_of(inner)),
    };
    expression.iter().map(|term| term.iter().map(of_atom).collect::<Vec<_>>().join(",")).collect::<Vec<_>>().join("|")
}

pub fn world() -> impl Strategy<Value = World> {
    let traits =
        (subsequence(&TYPES[..], 0..=4), any::<[bool; 2]>(), select(&[Truth::No, Truth::Maybe, Truth::Yes][..]));
    vec(traits, KEYS.len()).prop_map(|all| {
        let language = |(key, (types, [known, picked], qualifies)): (&str, (_, [bool; 2], _))| Language {
            key: key.into(),
            types,
            known,
            picked,
            qualifies,
        };
        World(KEYS.into_iter().zip(all).map(language).collect())
    })
}

fn primitive() -> BoxedStrategy<Atom> {
    prop_oneof![
        2 => select(&KEYS[..]).prop_map(Atom::Key),
        3 => select(&["", "E", "El", "O", "o"][..]).prop_map(Atom::Prefix),
        8 => (any::<bool>(), subsequence(&TYPES[..], 1..=2)).prop_map(|(negated, types)| Atom::Types { negated, types }),
        2 => Just(Atom::Picked),
    ]
    .boxed()
}

/// What may stand in a qualifier's brackets.
pub fn primitives() -> BoxedStrategy<Vec<Vec<Atom>>> {
    prop_oneof![1 => Just(vec![vec![Atom::All]]), 5 => vec(vec(primitive(), 1..=2), 1..=2)].boxed()
}

pub fn expression() -> impl Strategy<Value = Vec<Vec<Atom>>> {
    let qualifier = |names: &'static [&'static str], inner: BoxedStrategy<_>| {
        (any::<bool>(), select(names), inner).prop_map(|(negated, name, inner)| Atom::Qualifier {
            negated,
            name,
            inner,
        })
    };
    let bare = qualifier(&["PC", "QUALIFIED"], Just(Vec::new()).boxed());
    vec(vec(prop_oneof![primitive(), bare, qualifier(&["PC", "QUALIFIED", "ANY"], primitives())], 1..=3), 1..=3)
}
