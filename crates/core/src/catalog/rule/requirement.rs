//! Prerequisites, as they are written.

use std::cmp::Ordering;

use strum::EnumString;

use super::formula::Formula;
use crate::catalog::limits::MAX_NESTING;
use crate::catalog::text::{
    bracketed, integer, is_prerequisite, negation, number, quote, split_outside, trim, value_of,
};
use crate::catalog::work;

/// One `PRExxx` or `!PRExxx`.
#[derive(Debug)]
pub struct Prerequisite {
    pub text: Box<str>,
    pub negated: bool,
    pub test: Test,
}

#[derive(Debug)]
pub enum Test {
    /// `PREMULT:n,[PRE…],[PRE…]`.
    Several(u32, Vec<Prerequisite>),
    /// `PREVARGTEQ:a,b,c,d`, which compares each pair.
    Formulas(Comparison, Vec<[Formula; 2]>),
    List(ItemList),
    /// Why it can't be read.
    Malformed(Box<str>),
}

/// The list form `n,item,item`, to which every other tag is brought.
#[derive(Debug)]
pub struct ItemList {
    pub subject: Subject,
    /// What the items must count together.
    pub needed: u32,
    pub items: Vec<Item>,
    /// The category of `PREABILITY`, or the kind of object of `PREFACT`.
    pub scope: Option<Box<str>>,
    /// With `CHECKMULT`, it adds its whole count to a `PREMULT`.
    pub counts_whole: bool,
}

#[derive(Debug)]
pub struct Item {
    /// Empty where the tag has just a bound, as `PRETOTALAB:6` has.
    pub name: Box<str>,
    pub comparison: Comparison,
    pub bound: Option<Formula>,
    /// Written in brackets: it counts if it is not there.
    pub absent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
pub enum Comparison {
    #[strum(serialize = "GTEQ", serialize = "")]
    AtLeast,
    #[strum(serialize = "GT")]
    Greater,
    #[strum(serialize = "LTEQ")]
    AtMost,
    #[strum(serialize = "LT")]
    Less,
    #[strum(serialize = "EQ")]
    Equal,
    #[strum(serialize = "NEQ")]
    Unequal,
}

impl Comparison {
    pub fn holds(self, left: f64, right: f64) -> Option<bool> {
        let test = match self {
            Comparison::AtLeast => Ordering::is_ge,
            Comparison::Greater => Ordering::is_gt,
            Comparison::AtMost => Ordering::is_le,
            Comparison::Less => Ordering::is_lt,
            Comparison::Equal => Ordering::is_eq,
            Comparison::Unequal => Ordering::is_ne,
        };
        left.partial_cmp(&right).map(test)
    }
}

/// What a prerequisite asks about: its name after `PRE`, without any comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Subject {
    Ability,
    AgeSet,
    Align,
    ArmorType,
    Att,
    BaseSize,
    Birthplace,
    Campaign,
    CharacterType,
    #[strum(serialize = "CHECK", serialize = "SAVE")]
    Check,
    #[strum(serialize = "CHECKBASE", serialize = "SAVEBASE")]
    CheckBase,
    City,
    Class,
    ClassLevelMax,
    CSkill,
    Deity,
    DeityAlign,
    DeityDomain,
    Domain,
    Dr,
    #[strum(serialize = "EQUIP", serialize = "EQUIPBOTH", serialize = "EQUIPPRIMARY")]
    #[strum(serialize = "EQUIPSECONDARY", serialize = "EQUIPTWOWEAPON")]
    Equip,
    #[strum(serialize = "FACT", serialize = "FACTSET")]
    Fact,
    Feat,
    Gender,
    Hands,
    HasDeity,
    Hd,
    Hp,
    Item,
    Kit,
    Lang,
    Legs,
    Level,
    LevelMax,
    Move,
    PcLevel,
    PointBuyMethod,
    ProfWithArmor,
    ProfWithShield,
    Race,
    RaceType,
    Reach,
    Region,
    Rule,
    Sa,
    Size,
    Skill,
    SkillMult,
    SkillSit,
    SkillTot,
    Spell,
    SpellBook,
    SpellCast,
    SpellDescriptor,
    SpellSchool,
    SpellSchoolSub,
    SpellType,
    Sr,
    Stat,
    SubClass,
    Template,
    Text,
    TotalAb,
    Type,
    UAtt,
    Vision,
    WeaponProf,
    Wield,
}

/// How the value of a tag is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// `n,name,name`.
    Names,
    /// `n,name=bound,name=bound`.
    Bounded,
    /// `name,name`, all of which must hold.
    Each,
    /// `MIN=a,MAX=b`.
    Range,
    Number,
    /// Any text, whole.
    Whole,
}

impl Subject {
    fn shape(self) -> Shape {
        use Subject::*;
        match self {
            Check | CheckBase | Class | ClassLevelMax | Dr | Move | Skill | SkillMult | SpellDescriptor
            | SpellSchool | SpellSchoolSub | SpellType | Stat | Vision => Shape::Bounded,
            SpellCast => Shape::Each,
            Hd | Level | PcLevel => Shape::Range,
            Att | Hands | Hp | Legs | LevelMax | Reach | Sr | TotalAb | UAtt => Shape::Number,
            BaseSize | Birthplace | City | Gender | HasDeity | Region | Size | SkillTot | SpellBook | Text => {
                Shape::Whole
            }
            _ => Shape::Names,
        }
    }
}

impl Prerequisite {
    pub fn parse(cell: &str) -> Prerequisite {
        Prerequisite::nested(cell, 0)
    }

    /// The `PRE…|PRE…` that end a tag.
    pub fn parse_all(cells: &str) -> Vec<Prerequisite> {
        split_outside(cells, '|').filter(|cell| is_prerequisite(cell)).map(Prerequisite::parse).collect()
    }

    /// Whether having more can only help to meet it.
    pub fn asks_for_more(&self) -> bool {
        let is_least = |comparison| matches!(comparison, Comparison::AtLeast | Comparison::Greater);
        !self.negated
            && match &self.test {
                Test::Several(_, parts) => parts.iter().all(Prerequisite::asks_for_more),
                Test::Formulas(comparison, pairs) => {
                    is_least(*comparison) && pairs.iter().all(|[_, right]| right.constant().is_some())
                }
                Test::List(list) => list.items.iter().all(|item| is_least(item.comparison) && !item.absent),
                Test::Malformed(_) => false,
            }
    }

    fn nested(cell: &str, depth: usize) -> Prerequisite {
        work::spend(16 + cell.len() / 4);
        let (negated, positive) = negation(cell);
        let test = match positive.strip_prefix("PRE").and_then(|rest| rest.split_once(':')) {
            Some((name, value)) => test(name, trim(value.strip_prefix("Q:").unwrap_or(value)), depth),
            None => Err(format!("{} is no prerequisite", quote(cell))),
        };
        Prerequisite { text: cell.into(), negated, test: test.unwrap_or_else(|why| Test::Malformed(why.into())) }
    }
}

fn test(name: &str, value: &str, depth: usize) -> Result<Test, String> {
    if name == "MULT" {
        if depth == MAX_NESTING {
            return Err(format!("`PREMULT` nests more than {MAX_NESTING} deep"));
        }
        let (needed, items) = counted(value)?;
        let part = |item| bracketed(item).ok_or_else(|| format!("{} is not in brackets", quote(item)));
        let parts = items.into_iter().map(|item| Ok(Prerequisite::nested(part(item)?, depth + 1)));
        return Ok(Test::Several(needed, parts.collect::<Result<_, String>>()?));
    }
    if let Some(comparison) = name.strip_prefix("VAR").and_then(|rest| rest.parse().ok()) {
        let mut formulas = split_outside(value, ',').map(Formula::parse);
        let mut pairs = Vec::new();
        while let Some(left) = formulas.next() {
            pairs.push([left, formulas.next().ok_or("its formulas must come in pairs")?]);
        }
        return Ok(Test::Formulas(comparison, pairs));
    }
    let (subject, comparison) = subject(name).ok_or_else(|| format!("there is no prerequisite `PRE{name}`"))?;
    list(subject, comparison, value).map(Test::List)
}

fn subject(name: &str) -> Option<(Subject, Comparison)> {
    let compared = ["STAT", "SIZE", "BASESIZE", "HANDS", "LEGS", "REACH", "SR"].into_iter().find_map(|word| {
        let comparison = name.strip_prefix(word)?.parse().ok()?;
        Some((word.parse().ok()?, comparison))
    });
    compared.or_else(|| Some((name.parse().ok()?, Comparison::AtLeast)))
}

/// The number and the items of `n,item,item`. Without a number, one item is needed.
fn counted(value: &str) -> Result<(u32, Vec<&str>), String> {
    let mut items: Vec<&str> = split_outside(value, ',').map(trim).collect();
    work::spend(12 * items.len());
    let needed = integer(items[0]).inspect(|_| _ = items.remove(0));
    if items.is_empty() || items.contains(&"") {
        return Err("an item is missing".into());
    }
    Ok((needed.map_or(1, |needed| needed.max(0) as u32), items))
}

fn list(subject: Subject, comparison: Comparison, value: &str) -> Result<ItemList, String> {
    let named = |name: &str| Item { name: name.into(), comparison, bound: None, absent: false };
    let numeric = |text: &str| match number(trim(text)) {
        Some(_) => Ok(Some(Formula::parse(text))),
        None => Err(format!("{} is not a number", quote(text))),
    };
    let mut list = ItemList { subject, needed: 1, items: Vec::new(), scope: None, counts_whole: false };
    match subject.shape() {
        Shape::Whole => list.items.push(named(value)),
        Shape::Number => list.items.push(Item { bound: numeric(value)?, ..named("") }),
        Shape::Each => list.items.extend(value.split(',').map(trim).map(named)),
        Shape::Range => {
            for bound in value.split(',').map(trim) {
                // A number alone is the old form of `MIN=`.
                let (comparison, level) = match bound.split_once('=').unwrap_or(("MIN", bound)) {
                    ("MIN", level) => (Comparison::AtLeast, level),
                    ("MAX", level) => (Comparison::AtMost, level),
                    _ => return Err(format!("{} is not `MIN=` or `MAX=`", quote(bound))),
                };
                list.items.push(Item { comparison, bound: numeric(level)?, ..named("") });
            }
        }
        shape @ (Shape::Names | Shape::Bounded) => {
            let (needed, items) = counted(value)?;
            list.needed = needed;
            for item in items {
                let (name, absent) = bracketed(item).map_or((item, false), |name| (name, true));
                let category =
                    value_of(item, "CATEGORY").filter(|_| matches!(subject, Subject::Ability | Subject::Feat));
                match name.rsplit_once('=').filter(|(name, _)| shape == Shape::Bounded && *name != "TYPE") {
                    _ if item == "CHECKMULT" => list.counts_whole = true,
                    _ if subject == Subject::Fact && list.scope.is_none() => list.scope = Some(item.into()),
                    _ if category.is_some() => list.scope = category.map(Box::from),
                    Some((name, bound)) => {
                        let is_formula =
                            matches!(subject, Subject::Stat | Subject::Check | Subject::CheckBase | Subject::Vision);
                        let bound = if is_formula { Some(Formula::parse(bound)) } else { numeric(bound)? };
                        list.items.push(Item { bound, absent, ..named(trim(name)) });
                    }
                    None if subject == Subject::Stat => return Err(format!("{} needs `=` and a score", quote(item))),
                    None => list.items.push(Item { absent, ..named(name) }),
                }
            }
            if list.items.is_empty() {
                list.items.push(named("ANY"));
            }
            share_bounds(&mut list.items);
        }
    }
    if matches!(subject.shape(), Shape::Each | Shape::Range) {
        list.needed = list.items.len() as u32;
    }
    Ok(list)
}

/// In `Hide,Spot=4`, an item without a bound has the next one that is written.
fn share_bounds(items: &mut [Item]) {
    let mut next = None;
    for item in items.iter_mut().rev() {
        match &item.bound {
            Some(bound) => next = bound.constant().map(|_| bound.clone()),
            None => item.bound.clone_from(&next),
        }
    }
}
