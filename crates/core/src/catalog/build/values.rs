//! The values of a built character.

use serde::Serialize;

use crate::catalog::holdings::ByKey;
use crate::catalog::kind::Kind;
use crate::catalog::snapshot::{Figure, SkillCost, Snapshot, Sum};
use crate::catalog::store::Object;
use crate::catalog::work;

/// What was worked out. A value that can't be is `null`, and a diagnostic says why.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Values {
    /// All class levels together.
    pub level: f64,
    /// Final scores by stat.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number | null>"))]
    pub stats: ByKey<Figure>,
    /// Modifiers by stat.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number | null>"))]
    pub stat_mods: ByKey<Figure>,
    /// The base attack bonus.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub bab: Figure,
    /// The key of the size, such as `M`.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub size: Option<String>,
    /// Saving throws by name.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number | null>"))]
    pub saves: ByKey<Figure>,
    /// What classes alone give to each.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number | null>"))]
    pub base_saves: ByKey<Figure>,
    /// Hit points.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub hp: Figure,
    /// Armor class, with no armor.
    pub ac: ArmorClass,
    /// The bonus to initiative.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub initiative: Figure,
    /// Speeds by mode, such as `Walk`.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number | null>"))]
    pub r#move: ByKey<Figure>,
    /// The totals of the skills that have ranks.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number | null>"))]
    pub skills: ByKey<Figure>,
    /// The totals of all skills.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number | null>"))]
    pub all_skills: ByKey<Figure>,
    /// The keys of the skills that are class skills for any of the character's classes.
    pub class_skills: Vec<String>,
    /// Caster levels, by each class that has a `SpellType`.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number | null>"))]
    pub caster_levels: ByKey<Figure>,
    /// The highest level of spell that each class casts, for those that cast any.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number | null>"))]
    pub max_spell_level: ByKey<Figure>,
    /// Every variable that is defined.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number | null>"))]
    pub variables: ByKey<Figure>,
}

/// The three kinds of armor class.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ArmorClass {
    /// Against most attacks.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub total: Figure,
    /// Against touch attacks.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub touch: Figure,
    /// When flat-footed.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub flat_footed: Figure,
}

impl Values {
    pub(crate) fn of<'c>(snapshot: &Snapshot<'c>) -> Values {
        let each = |kind, value: &dyn Fn(Object<'c>) -> Figure| -> ByKey<Figure> {
            let objects = snapshot.store.pool(kind).in_order().take_while(|_| work::affords(16));
            objects.map(|object| (object.key().into(), value(object))).collect()
        };
        let casters = || snapshot.casters("Any").filter_map(|class| class.object);
        let armor_class = |name| Sum::of(|sum| snapshot.add_armor_class(sum, name));
        let skills = || snapshot.store.pool(Kind::Skill).in_order();
        // Variables come first, in the order that the data defines them, which keeps chains of formulas short.
        let variables =
            snapshot.defined_variables().filter_map(|name| Some((name.into(), snapshot.variable(name)?))).collect();
        let all_skills = each(Kind::Skill, &|skill| Sum::of(|sum| snapshot.add_skill(sum, skill)));
        let with_ranks = skills().zip(&all_skills).filter(|(skill, _)| snapshot.ranks(*skill) != Some(0.0));
        let speed = |mode: String| (mode.clone(), Sum::of(|sum| snapshot.add_speed(sum, &mode)));
        let highest = casters().map(|class| (class.key().into(), snapshot.highest_spell_level(class)));
        Values {
            level: snapshot.level() + 0.0,
            stats: each(Kind::Stat, &|stat| snapshot.score(stat)),
            stat_mods: each(Kind::Stat, &|stat| snapshot.modifier(stat)),
            bab: snapshot.base_attack(),
            size: snapshot.size().and_then(|rank| snapshot.size_key(rank)).map(String::from),
            saves: each(Kind::Save, &|save| Sum::of(|sum| snapshot.add_save(sum, save.key()))),
            base_saves: each(Kind::Save, &|save| Sum::of(|sum| snapshot.add_base_save(sum, save.key()))),
            hp: Sum::of(|sum| snapshot.add_hit_points(sum)),
            ac: ArmorClass {
                total: armor_class("Total"),
                touch: armor_class("Touch"),
                flat_footed: armor_class("Flatfooted"),
            },
            initiative: Sum::of(|sum| snapshot.add_initiative(sum)),
            r#move: snapshot.movement_modes().into_iter().map(speed).collect(),
            skills: with_ranks.map(|(_, (key, total))| (key.clone(), *total)).collect(),
            class_skills: skills()
                .filter(|skill| snapshot.costs(*skill, SkillCost::Class))
                .map(|skill| skill.key().into())
                .collect(),
            caster_levels: casters().map(|class| (class.key().into(), snapshot.caster_level(class))).collect(),
            max_spell_level: highest.filter(|(_, level)| *level != Some(-1.0)).collect(),
            all_skills,
            variables,
        }
    }
}
