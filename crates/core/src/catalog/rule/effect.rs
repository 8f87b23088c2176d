//! The tags that change the character who holds their object.

use serde::{Deserialize, Serialize};

use super::bonus::Bonus;
use super::formula::Formula;
use super::requirement::Prerequisite;
use crate::catalog::kind::Kind;
use crate::catalog::text::{split_conditions, split_outside, trim};
use crate::catalog::work;

/// One tag: what it does, and under which conditions.
#[derive(Debug)]
pub struct Rule {
    pub effect: Effect,
    pub conditions: Vec<Prerequisite>,
}

#[derive(Debug)]
pub enum Effect {
    Define(Box<str>, Formula),
    Bonus(Bonus),
    Grant(Grant),
    /// `DEFINESTAT`, for a stat.
    LimitStat(Box<str>, StatLimit),
    /// A template's `REPEATLEVEL`: the rule once for each of these levels that the character has.
    Repeated(Vec<u32>, Box<Rule>),
    /// A tag that PCGen would refuse.
    Malformed,
}

/// A tag that gives objects. Each reference is a key, `TYPE=x`, `%LIST` or, where the tag has them, a `.CLEAR`.
#[derive(Debug)]
pub enum Grant {
    Abilities {
        category: Box<str>,
        nature: Nature,
        references: Vec<Box<str>>,
    },
    /// `TEMPLATE`, `DOMAIN`, `AUTO` and `NATURALATTACKS`.
    Objects(Kind, Vec<Box<str>>),
    /// `TEMPLATE:CHOOSE:`: the one of these that the player picks.
    TemplateChoice(Vec<Box<str>>),
}

/// How a character came by an ability.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::EnumString)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "UPPERCASE")]
#[strum(ascii_case_insensitive)]
pub enum Nature {
    /// Paid for from a pool.
    #[default]
    Normal,
    /// Granted.
    Automatic,
    /// Granted, or picked at no cost.
    Virtual,
}

#[derive(Debug)]
pub enum StatLimit {
    Lock(Formula),
    Unlock,
    Minimum(Formula),
    Maximum(Formula),
    /// The character lacks the stat, as the undead lack Constitution.
    Lacking,
    NotLacking,
}

impl Rule {
    /// The names of the tags that are rules.
    pub const TAGS: [&str; 13] = [
        "ABILITY",
        "AUTO",
        "BONUS",
        "DEFINE",
        "DEFINESTAT",
        "DOMAIN",
        "FEAT",
        "HD",
        "LEVEL",
        "NATURALATTACKS",
        "REPEATLEVEL",
        "TEMPLATE",
        "VFEAT",
    ];

    /// `None` for a tag that does nothing by itself, as a class's `HD:8`.
    pub fn parse(name: &str, value: &str) -> Option<Rule> {
        work::spend(16 + 2 * value.len());
        match name {
            "HD" | "LEVEL" | "REPEATLEVEL" => Rule::by_level(name, value),
            _ => Rule::plain(name, value),
        }
    }

    fn plain(name: &str, value: &str) -> Option<Rule> {
        let (body, conditions) = split_conditions(value);
        let references = |text: &str| split_outside(text, '|').map(|reference| trim(reference).into()).collect();
        let objects = |kind, text| Some(Effect::Grant(Grant::Objects(kind, references(text))));
        let abilities = |category: &str, nature, text| {
            Effect::Grant(Grant::Abilities { category: trim(category).into(), nature, references: references(text) })
        };
        let (first, rest) = body.split_once('|').unwrap_or((body, ""));
        let effect = match (name, first) {
            ("DEFINE", _) if !rest.is_empty() => Some(Effect::Define(trim(first).into(), Formula::parse(rest))),
            ("DEFINE", _) => None,
            // Its `TYPE=` may follow its prerequisites.
            ("BONUS", _) => Bonus::parse(value).map(Effect::Bonus),
            ("DEFINESTAT", _) => limit_stat(first, rest),
            ("ABILITY", _) => {
                rest.split_once('|').and_then(|(nature, keys)| Some(abilities(first, trim(nature).parse().ok()?, keys)))
            }
            ("VFEAT", _) => Some(abilities("FEAT", Nature::Virtual, body)),
            ("FEAT", _) => Some(abilities("FEAT", Nature::Automatic, body)),
            ("AUTO", "FEAT") => Some(abilities("FEAT", Nature::Automatic, rest)),
            ("AUTO", "LANG") => objects(Kind::Language, rest),
            ("AUTO", "EQUIP") => objects(Kind::Equipment, rest),
            ("AUTO", _) => Kind::from_tag(first).and_then(|kind| objects(kind, rest)),
            ("DOMAIN", _) => objects(Kind::Domain, body),
            ("TEMPLATE", _) => match body.split_once(':') {
                Some(("CHOOSE", keys)) => Some(Effect::Grant(Grant::TemplateChoice(references(keys)))),
                Some(("ADDCHOICE", _)) => return None,
                _ => objects(Kind::Template, body),
            },
            ("NATURALATTACKS", _) => {
                let names = body.split('|').filter_map(|attack| attack.split(',').next()).map(|name| trim(name).into());
                Some(Effect::Grant(Grant::Objects(Kind::WeaponProf, names.collect())))
            }
            _ => return None,
        };
        Some(Rule { effect: effect.unwrap_or(Effect::Malformed), conditions: Prerequisite::parse_all(conditions) })
    }

    /// A template's `LEVEL:3:TAG:value`, `HD:4-7:TAG:value` and `REPEATLEVEL:step|skip|most:first:TAG:value`.
    fn by_level(name: &str, value: &str) -> Option<Rule> {
        let (levels, rest) = value.split_once(':')?;
        let (first, rest) = if name == "REPEATLEVEL" { rest.split_once(':')? } else { ("", rest) };
        let (inner_name, inner_value) = rest.split_once(':')?;
        let mut rule = Rule::plain(inner_name, inner_value)?;
        let condition = match (name, levels.split_once('-')) {
            ("LEVEL", _) => format!("PRELEVEL:MIN={levels}"),
            ("HD", Some((least, most))) => format!("PREHD:MIN={least},MAX={most}"),
            ("HD", None) => format!("PREHD:MIN={}", levels.trim_end_matches('+')),
            _ => {
                let levels = repeated_levels(first.parse().ok()?, levels);
                return Some(Rule { effect: Effect::Repeated(levels, Box::new(rule)), conditions: Vec::new() });
            }
        };
        rule.conditions.push(Prerequisite::parse(&condition));
        Some(rule)
    }
}

fn limit_stat(how: &str, rest: &str) -> Option<Effect> {
    let (stat, formula) = rest.split_once('|').unwrap_or((rest, ""));
    let limit = match how {
        "LOCK" => StatLimit::Lock(Formula::parse(formula)),
        "MINVALUE" => StatLimit::Minimum(Formula::parse(formula)),
        "MAXVALUE" => StatLimit::Maximum(Formula::parse(formula)),
        "UNLOCK" => StatLimit::Unlock,
        "NONSTAT" => StatLimit::Lacking,
        "STAT" => StatLimit::NotLacking,
        _ => return None,
    };
    Some(Effect::LimitStat(trim(stat).into(), limit))
}

/// The first level, and those at which `step|SKIP=n|MAX=level` repeats it: one is left out after every `n`.
pub fn repeated_levels(first: u32, repeat: &str) -> Vec<u32> {
    const LAST: u32 = 100;
    let (mut step, mut run, mut last) = (LAST, 0, LAST);
    for (position, piece) in repeat.split('|').enumerate() {
        let (name, value) = piece.split_once('=').unwrap_or(("", piece));
        let Ok(value) = value.parse::<u32>() else { continue };
        match (name, position) {
            ("", 0) => step = value.max(1),
            ("SKIP", _) | ("", 1) => run = value as usize,
            _ => last = value.min(LAST),
        }
    }
    work::spend(LAST as usize);
    let levels = (first..=last.max(first)).step_by(step as usize).enumerate();
    levels.filter(|(count, _)| run == 0 || count % run.saturating_add(1) != run).map(|(_, level)| level).collect()
}
