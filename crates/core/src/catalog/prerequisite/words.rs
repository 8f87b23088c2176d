//! A prerequisite in plain English.

use itertools::Itertools;

use super::counts;
use crate::catalog::kind::{FEAT, Kind};
use crate::catalog::rule::{Comparison, Item, ItemList, Prerequisite, Subject, Test};
use crate::catalog::store::Store;
use crate::catalog::text::{is_everything, is_yes};

pub fn in_words(store: &Store, prerequisite: &Prerequisite) -> String {
    let words = match &prerequisite.test {
        Test::Malformed(_) => return prerequisite.text.to_string(),
        Test::Several(needed, parts) => {
            let enclosed =
                |words: String| if parts.len() > 1 && is_compound(&words) { format!("({words})") } else { words };
            some_of(*needed, parts.iter().map(|part| enclosed(in_words(store, part))).collect())
        }
        Test::Formulas(comparison, pairs) => pairs
            .iter()
            .map(|[left, right]| format!("{} {}", left.text, bounded(*comparison, &right.text)))
            .join(" and "),
        Test::List(list) => {
            let (absent, present): (Vec<&Item>, Vec<&Item>) = list.items.iter().partition(|item| item.absent);
            let wanted = some_of(list.needed, present.iter().map(|item| item_words(store, list, item)).collect());
            absent.iter().fold(wanted, |words, item| format!("{words}, but not {}", item_words(store, list, item)))
        }
    };
    match prerequisite.negated {
        true if is_compound(&words) => format!("not ({words})"),
        true => format!("not {words}"),
        false => words,
    }
}

fn is_compound(words: &str) -> bool {
    words.contains(" and ")
        || words.replace(" or more", "").replace(" or less", "").contains(" or ")
        || words.contains(": ")
}

fn some_of(needed: u32, parts: Vec<String>) -> String {
    match needed as usize {
        0 | 1 => parts.join(" or "),
        needed if needed == parts.len() => parts.join(" and "),
        needed => format!("{needed} of: {}", parts.join(", ")),
    }
}

fn bounded(comparison: Comparison, bound: &str) -> String {
    match comparison {
        Comparison::AtLeast => format!("{bound} or more"),
        Comparison::AtMost => format!("{bound} or less"),
        Comparison::Greater => format!("more than {bound}"),
        Comparison::Less => format!("less than {bound}"),
        Comparison::Equal => format!("exactly {bound}"),
        Comparison::Unequal => format!("other than {bound}"),
    }
}

/// `{}` stands for the item's name, and `#` for its bound.
fn phrase(subject: Subject) -> (Option<Kind>, &'static str) {
    match subject {
        Subject::Ability | Subject::Feat => (Some(Kind::Ability), "{}"),
        Subject::AgeSet => (None, "age {} or older"),
        Subject::Align => (Some(Kind::Alignment), "{}"),
        Subject::ArmorType => (Some(Kind::Equipment), "wearing {}"),
        Subject::Att | Subject::TotalAb => (None, "base attack bonus #"),
        Subject::BaseSize => (Some(Kind::Size), "base size {}"),
        Subject::Birthplace => (None, "born in {}"),
        Subject::Campaign => (None, "the campaign {}"),
        Subject::CharacterType => (None, "character type {}"),
        Subject::Check => (Some(Kind::Save), "{} save #"),
        Subject::CheckBase => (Some(Kind::Save), "base {} save #"),
        Subject::City | Subject::Region => (None, "from {}"),
        Subject::Class => (Some(Kind::Class), "{} level #"),
        Subject::ClassLevelMax => (Some(Kind::Class), "no {} level above #"),
        Subject::CSkill => (Some(Kind::Skill), "{} as a class skill"),
        Subject::Deity | Subject::HasDeity => (Some(Kind::Deity), "worships {}"),
        Subject::DeityAlign => (Some(Kind::Alignment), "a {} deity"),
        Subject::DeityDomain => (Some(Kind::Domain), "a deity of the {} domain"),
        Subject::Domain => (Some(Kind::Domain), "the {} domain"),
        Subject::Dr => (None, "damage reduction against {} of #"),
        Subject::Equip | Subject::Wield => (Some(Kind::Equipment), "{} equipped"),
        Subject::Fact => (None, "something with {}"),
        Subject::Gender | Subject::Sa | Subject::Text => (None, "{}"),
        Subject::Hands => (None, "hands #"),
        Subject::Hd => (None, "hit dice #"),
        Subject::Hp => (None, "hit points #"),
        Subject::Item => (Some(Kind::Equipment), "owns {}"),
        Subject::Kit => (None, "the kit {}"),
        Subject::Lang => (Some(Kind::Language), "speaks {}"),
        Subject::Legs => (None, "legs #"),
        Subject::Level => (None, "level #"),
        Subject::LevelMax => (None, "no level above #"),
        Subject::Move => (None, "{} speed #"),
        Subject::PcLevel => (None, "class levels #"),
        Subject::PointBuyMethod => (None, "scores bought by {}"),
        Subject::ProfWithArmor => (Some(Kind::ArmorProf), "{}"),
        Subject::ProfWithShield => (Some(Kind::ShieldProf), "{}"),
        Subject::Race => (Some(Kind::Race), "{}"),
        Subject::RaceType | Subject::Type => (None, "of the type {}"),
        Subject::Reach => (None, "reach #"),
        Subject::Rule => (None, "the house rule {}"),
        Subject::Size => (Some(Kind::Size), "size {}"),
        Subject::Skill | Subject::SkillMult | Subject::SkillSit => (Some(Kind::Skill), "# ranks in {}"),
        Subject::SkillTot => (None, "ranks together in {}"),
        Subject::Spell => (Some(Kind::Spell), "the spell {}"),
        Subject::SpellBook => (None, "a spellbook: {}"),
        Subject::SpellCast => (None, "a spellcasting class with {}"),
        Subject::SpellDescriptor | Subject::SpellSchool | Subject::SpellSchoolSub => (None, "{} spells of level #"),
        Subject::SpellType => (None, "casts {} spells of level #"),
        Subject::Sr => (None, "spell resistance #"),
        Subject::Stat => (Some(Kind::Stat), "{} #"),
        Subject::SubClass => (None, "the subclass {}"),
        Subject::Template => (Some(Kind::Template), "the template {}"),
        Subject::UAtt => (None, "unarmed attack #"),
        Subject::Vision => (None, "{} to a range of #"),
        Subject::WeaponProf => (Some(Kind::WeaponProf), "proficiency with {}"),
    }
}

fn item_words(store: &Store, list: &ItemList, item: &Item) -> String {
    let (kind, phrase) = phrase(list.subject);
    if matches!(list.subject, Subject::Deity | Subject::HasDeity) && counts::is_answer(&item.name) {
        return if is_yes(&item.name) { "worships a deity" } else { "worships no deity" }.into();
    }
    let pool = match (kind, &list.scope) {
        (Some(Kind::Ability), Some(category)) => store.parent_category(category),
        _ => kind.map(|kind| store.pool(kind)),
    };
    let noun = pool.map_or("one", |pool| if pool.category == Some(FEAT) { "feat" } else { pool.kind().noun() });
    let name = match (item.name.split_once(['.', '=']), pool.and_then(|pool| pool.find(&item.name))) {
        (_, Some(object)) => object.name().into(),
        (Some(("TYPE", types)), _) if kind.is_some() => format!("any {} {noun}", types.replace('.', " ")),
        (Some(("RACETYPE" | "RACESUBTYPE", name)), _) => format!("any {name} race"),
        (Some(("SPELLCASTER", spell_type)), _) => format!("{spell_type} caster"),
        (Some(("PANTHEON", name)), _) => format!("a deity of the {name} pantheon"),
        _ if &*item.name == "SPELLCASTER" => "caster".into(),
        _ if &*item.name == "DEITYWEAPON" => "the deity's weapon".into(),
        _ if is_everything(&item.name) && kind.is_some() => format!("any {noun}"),
        _ => item.name.replace('%', "…"),
    };
    let bound = item.bound.as_ref().map_or("1", |bound| &bound.text);
    let (name, bound) = match list.subject {
        Subject::Size | Subject::BaseSize => (bounded(item.comparison, &name), String::new()),
        Subject::LevelMax | Subject::ClassLevelMax | Subject::SpellType => (name, bound.into()),
        _ => (name, bounded(item.comparison, bound)),
    };
    phrase.split("{}").map(|piece| piece.replace('#', &bound)).join(&name)
}
