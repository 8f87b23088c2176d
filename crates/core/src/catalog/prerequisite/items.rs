//! What one item of each prerequisite counts. To add a prerequisite, add its `Subject` and an arm here.

use super::counts::Count;
use super::{abilities, counts};
use crate::catalog::kind::{FEAT, Kind};
use crate::catalog::names::{same, starts_with};
use crate::catalog::rule::{Formula, Item, ItemList, Subject};
use crate::catalog::snapshot::{Figure, Origin, Snapshot, Sum};
use crate::catalog::store::AgeSet;
use crate::catalog::text::{is_everything, is_yes, split_conditions};

pub fn count<'c>(snapshot: &Snapshot<'c>, list: &ItemList, item: &Item, origin: Origin<'c>) -> Count {
    let (character, name) = (snapshot.character, &*item.name);
    let bound = || item.bound.as_ref().map_or(Some(1.0), |bound| snapshot.evaluate(bound, origin));
    let compare = |own: Figure| item.comparison.holds(own?, bound()?).map(u32::from);
    let compare_size = |own: Figure| item.comparison.holds(own?, snapshot.size_rank(name)?).map(u32::from);
    let is = |passes: bool| Some(u32::from(passes));
    let held = |kind| counts::held(snapshot, kind, name, |_| Some(true));
    let deity = || snapshot.objects(Kind::Deity).next();
    let deity_alignment = || deity()?.value("ALIGN");

    match list.subject {
        Subject::Text => Some(1),
        Subject::Ability => abilities::count(snapshot, list.scope.as_deref(), name),
        Subject::Feat => abilities::count(snapshot, list.scope.as_deref().or(Some(FEAT)), name),
        Subject::Class => counts::classes(snapshot, name, bound()?),
        Subject::Skill => counts::skills(snapshot, name, bound()?),
        Subject::CSkill => Some(counts::class_skills(snapshot, name)),
        Subject::Race => is(counts::is_race(snapshot, name)),
        Subject::RaceType => {
            // PCGen looks among the types of the race and templates, which a later `RACETYPE` does not take away.
            is(snapshot.has_race_type(name) || snapshot.is_built() && snapshot.lineage().any(|own| own.has_types(name)))
        }
        Subject::Template => held(Kind::Template),
        Subject::Domain => held(Kind::Domain),
        Subject::Lang => held(Kind::Language),
        Subject::Deity | Subject::HasDeity => is(counts::is_deity(snapshot, name)),
        Subject::WeaponProf => counts::weapon_proficiencies(snapshot, name),
        Subject::ProfWithArmor => counts::proficient(snapshot, Kind::ArmorProf, name),
        Subject::ProfWithShield => counts::proficient(snapshot, Kind::ShieldProf, name),
        Subject::Fact => counts::facts(snapshot, list.scope.as_deref()?, name),
        Subject::Type => counts::is_of_type(snapshot, origin.object, name),
        Subject::Att => compare(snapshot.base_attack()),
        Subject::TotalAb => {
            let epic = if snapshot.is_built() { snapshot.bonus("COMBAT", "EPICAB")? } else { 0.0 };
            compare(Some(snapshot.base_attack()? + epic))
        }
        Subject::Level => compare(Some(snapshot.level())),
        Subject::PcLevel => compare(Some(snapshot.level() - snapshot.hit_dice())),
        Subject::Align => {
            let meant = if same(name, "Deity") { deity_alignment() } else { Some(name) };
            is(character.alignment.as_deref().zip(meant).is_some_and(|(own, meant)| same(own, meant)))
        }
        Subject::DeityAlign => is(deity_alignment().is_some_and(|own| same(own, name))),
        Subject::CharacterType => is(same(name, character.character_type.as_deref().unwrap_or("PC"))),
        Subject::Region => {
            let of_template =
                || snapshot.lineage().rev().find_map(|own| own.value("REGION")).filter(|_| snapshot.is_built());
            is(character.region.as_deref().or_else(of_template).is_some_and(|region| starts_with(region, name)))
        }
        Subject::Rule => is(snapshot.has_house_rule(name)),
        Subject::Move => snapshot.speed(name).map_or(Some(0), |speed| compare(Some(speed))),
        Subject::Spell => {
            Some(snapshot.spells_had().iter().filter(|(spell, _)| counts::is_named(spell.key(), name)).count() as u32)
        }
        Subject::SpellSchool => counts::spells_with(snapshot, "SCHOOL", name, bound()?),
        Subject::SpellType if snapshot.is_built() => Some(snapshot.spells_of_level(name, bound()? as usize)? as u32),
        Subject::SpellType => counts::spells_of_type(snapshot, name, bound()?, list.needed),
        Subject::SpellCast => is(match name.split_once('=').unwrap_or_default() {
            ("MEMORIZE", answer) => {
                let mut casters = snapshot.casters("Any").filter_map(|class| class.object);
                casters.any(|class| class.flag("MEMORIZE").unwrap_or(true) == is_yes(answer))
            }
            (_, spell_type) => snapshot.casters(spell_type).next().is_some(),
        }),
        Subject::Stat => compare(snapshot.score_of(name)),
        Subject::Hands => compare(Some(snapshot.hands())),
        Subject::Size => compare_size(snapshot.size()),
        Subject::BaseSize => compare_size(snapshot.base_size()),

        // The rest ask what only a built character knows.
        _ if !snapshot.is_built() => None,
        Subject::Hd => compare(Some(snapshot.hit_dice())),
        Subject::LevelMax => is(snapshot.level() <= bound()?),
        Subject::ClassLevelMax => is(counts::classes(snapshot, name, bound()? + 1.0)? == 0),
        Subject::SubClass => {
            let subclasses = snapshot.objects(Kind::Class).filter_map(|class| snapshot.subclass(class));
            Some(subclasses.filter(|own| same(snapshot.store.sources.text(own.key), name)).count() as u32)
        }
        Subject::Legs => compare(Some(snapshot.legs())),
        Subject::Reach => compare(snapshot.reach()),
        Subject::Hp => compare(Sum::of(|sum| snapshot.add_hit_points(sum))),
        Subject::Check => compare(Sum::of(|sum| snapshot.add_save(sum, name))),
        Subject::CheckBase => compare(Sum::of(|sum| snapshot.add_base_save(sum, name))),
        Subject::Gender => is(snapshot.choices?.gender.as_deref().is_some_and(|own| starts_with(own, name))),
        Subject::AgeSet => {
            let is_named = |stage: &AgeSet| same(snapshot.store.sources.text(stage.record.key), name);
            let least = name.parse().ok().or_else(|| snapshot.store.age_sets.iter().position(is_named));
            is(least.is_some_and(|least| snapshot.age_set() >= least))
        }
        Subject::Campaign => is(snapshot.store.campaign_truths.contains(name)),
        Subject::DeityDomain => is(deity().is_some_and(|deity| {
            let lists = deity.values("DOMAINS").flat_map(|value| split_conditions(value).0.split([',', '|']));
            lists.into_iter().any(|own| is_everything(own) || same(own, name))
        })),
        Subject::SkillTot => counts::ranks_together(snapshot, name),
        Subject::SkillMult => counts::skills(snapshot, name, bound()?),
        Subject::SpellSchoolSub => counts::spells_with(snapshot, "SUBSCHOOL", name, bound()?),
        Subject::SpellDescriptor => counts::spells_with(snapshot, "DESCRIPTOR", name, bound()?),
        Subject::SpellBook => {
            is(snapshot.objects(Kind::Class).any(|class| class.flag("SPELLBOOK") == Some(true)) == is_yes(name))
        }
        Subject::Sr => compare(counts::spell_resistance(snapshot)),
        Subject::Vision => counts::vision(snapshot, name, item.bound.as_ref().and_then(Formula::constant)),
        Subject::Sa => {
            let mut texts = snapshot.holders().iter().flat_map(|holder| holder.cells.values("SAB"));
            is(texts.any(|text| starts_with(text, name)))
        }
        Subject::Item => held(Kind::Equipment),
        // Nothing is worn or wielded, as equipment is not applied.
        Subject::Equip | Subject::ArmorType | Subject::Wield => {
            counts::held(snapshot, Kind::Equipment, name, |held| Some(held.equipped))
        }
        Subject::Birthplace
        | Subject::City
        | Subject::Dr
        | Subject::Kit
        | Subject::PointBuyMethod
        | Subject::SkillSit
        | Subject::UAtt => {
            let tag = format!("PRE{:?}", list.subject).to_ascii_uppercase();
            snapshot.undecided(&tag, "this prerequisite is not supported", origin).map(|_| 0)
        }
    }
}
