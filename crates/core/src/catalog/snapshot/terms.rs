//! What the names in a formula stand for, and the functions that ask about the character.

use super::state::{Held, Origin, Snapshot};
use super::sum::{Figure, Sum};
use crate::catalog::kind::Kind;
use crate::catalog::names::{Names, same, starts_with, strip_prefix};
use crate::catalog::rule::{Function, Name, Term};
use crate::catalog::store::Object;
use crate::catalog::text::{negation, number};
use crate::catalog::work;

/// The most that Dexterity may add to armor class, with no armor worn.
const UNLIMITED_DEXTERITY: f64 = 100.0;

impl<'c> Snapshot<'c> {
    /// `None` for a name that is no variable and no term here.
    pub(super) fn named(&self, name: &Name, origin: Origin<'c>) -> Option<Figure> {
        if let Some(value) = self.variable(&name.text) {
            return Some(value);
        }
        let argument = &*name.argument;
        let find = |kind, key| self.store.pool(kind).find(key);
        let own = |kind| origin.object.filter(|object| object.kind() == kind);
        let class_key = || Some(argument).filter(|key| !key.is_empty()).or(own(Kind::Class).map(Object::key));
        let has = |kind| Some(f64::from(find(kind, argument).is_some_and(|object| self.holding(object).is_some())));
        let unsupported = || self.undecided(&name.text, "this term of PCGen's is not supported", origin);
        Some(match name.term {
            Term::Plain => self.modifier(find(Kind::Stat, &name.text)?),
            Term::Score => self.score(find(Kind::Stat, argument)?),
            Term::BaseScore => self.base_score(find(Kind::Stat, argument)?),
            Term::OwnScore => origin.given.or_else(|| own(Kind::Stat).map_or(Some(0.0), |stat| self.score(stat))),
            Term::Stat => self.stat_term(argument).unwrap_or_else(unsupported),
            Term::GivenLevel => Some(origin.given?),
            Term::Level => Some(self.level()),
            Term::HitDice => Some(self.hit_dice()),
            Term::BaseHitDice => self.racial_levels().map_or(Some(0.0), |(_, levels)| number(levels)),
            Term::EffectiveLevel => {
                let adjustments = self.lineage().filter_map(|object| object.value("LEVELADJUSTMENT"));
                adjustments.map(|formula| self.evaluate_text(formula, origin)).chain([Some(self.level())]).sum()
            }
            Term::ClassLevel => Some(self.class_level(class_key()?, None)),
            Term::LevelBefore => Some(self.class_level(own(Kind::Class)?.key(), number(argument))),
            Term::BonusLevel => class_key().map_or(Some(0.0), |class| self.added_levels(class)),
            Term::FavoredClassLevel => Some(self.favored_class_level()),
            Term::HasClass => has(Kind::Class),
            Term::HasFeat => has(Kind::Ability),
            Term::HasDeity => has(Kind::Deity),
            Term::IsDefined => Some(f64::from(self.variable(argument).is_some())),
            Term::Variable => match argument.strip_suffix(".INTVAL") {
                Some(name) => self.variable(name)?.map(f64::trunc),
                None => self.variable(argument)?,
            },
            Term::BaseAttack => self.base_attack(),
            Term::HitPoints => Sum::of(|sum| self.add_hit_points(sum)),
            Term::ArmorClass => Sum::of(|sum| self.add_armor_class(sum, argument)),
            Term::Save => self.save_term(argument).unwrap_or_else(unsupported),
            Term::Bonus => self.bonus_term(argument).unwrap_or_else(unsupported),
            Term::Size => self.size(),
            Term::RaceSize => self.race_size(),
            Term::SizeModifier => self.bonus_term("COMBAT.AC.Size")?,
            Term::Legs => Some(self.legs()),
            Term::Hands => Some(self.hands()),
            Term::Reach => self.reach(),
            Term::Age => Some(self.choices?.age.unwrap_or(0.0)),
            Term::BaseSpeed => Some(self.race_speeds().first().map_or(0.0, |(_, speed)| *speed)),
            Term::Speed => Sum::of(|sum| self.add_speed(sum, argument)),
            Term::Skill => {
                let (key, aspect) = argument.rsplit_once('.').unwrap_or((argument, "TOTAL"));
                self.skill_figure(key, if same(aspect, "RANK") { "TOTALRANK" } else { aspect })
                    .unwrap_or_else(unsupported)
            }
            Term::SkillRank => self.skill_figure(argument, "RANK")?,
            Term::SkillTotal => self.skill_figure(argument, "TOTAL")?,
            Term::CasterLevel if own(Kind::Class).is_some() => self.caster_level(own(Kind::Class)?),
            Term::CasterLevel | Term::TotalCasterLevel => {
                self.casters("Any").filter_map(|class| class.object).map(|class| self.caster_level(class)).sum()
            }
            Term::SpellStatModifier => {
                own(Kind::Class).and_then(spell_stat).map_or(Some(0.0), |stat| self.modifier(stat))
            }
            Term::SpellStatScore => own(Kind::Class).and_then(spell_stat).map_or(Some(10.0), |stat| self.score(stat)),
            Term::MaxCastable => self.highest_spell_level(own(Kind::Class)?),
            Term::MaxLevel => Some(own(Kind::Class).map_or(0.0, |class| self.last_tabled_spell_level(class))),
            Term::Count => self.count_term(argument).map_or_else(unsupported, Some),
            Term::MaxDexterity => {
                self.bonus("MISC", "MAXDEX").map(|bonus| (UNLIMITED_DEXTERITY + bonus).clamp(0.0, UNLIMITED_DEXTERITY))
            }
            Term::ArmorCheck => self.bonus("MISC", "ACCHECK"),
            Term::SpellFailure => self.bonus("MISC", "SPELLFAILURE"),
            Term::Worn => Some(0.0),
            Term::Unsupported => unsupported(),
        })
    }

    /// `None` if the function does not take these arguments.
    pub(super) fn asked_by_name(&self, function: Function, arguments: &[&str], origin: Origin<'c>) -> Option<Figure> {
        Some(match (function, arguments) {
            (Function::CharBonusTo, [class]) => self.added_levels(class),
            (Function::CharBonusTo, [kind, class]) if same(kind, "PCLEVEL") => self.added_levels(class),
            (Function::CharBonusTo, [kind, target]) => self.bonus(kind, target),
            (Function::SkillInfo, [aspect, key]) => match self.store.pool(Kind::Skill).find(key) {
                Some(skill) if !skill.is_usable_untrained() && self.ranks(skill) == Some(0.0) => Some(0.0),
                _ => self.skill_figure(key, aspect)?,
            },
            (Function::Count | Function::CountDistinct, [what, filters @ ..]) => {
                Some(self.count(what, filters, function == Function::CountDistinct)?)
            }
            (Function::MasterVar, [name]) => match self.choices?.master {
                Some(_) => self.undecided(name, "a companion's master is not applied", origin),
                None => Some(0.0),
            },
            (Function::ClassLevel, [] | [_] | [_, _]) => {
                let (mut class, mut before) =
                    (origin.object.filter(|own| own.kind() == Kind::Class).map(Object::key), None);
                for argument in arguments {
                    match number(argument) {
                        _ if same(argument, "APPLIEDAS=NONEPIC") => before = self.store.mode.last_non_epic_level,
                        Some(level) => before = Some(level),
                        None => class = Some(argument),
                    }
                }
                Some(class.map_or(0.0, |class| self.class_level(class, before)))
            }
            _ => return None,
        })
    }

    /// The levels in a class, or in those of `TYPE=x`, among the character's first so many.
    fn class_level(&self, class: &str, among_first: Option<f64>) -> f64 {
        let (class, among_first) = match class.split_once(";BEFORELEVEL") {
            Some((class, level)) => (class, level.get(1..).and_then(number)),
            None => (class, among_first),
        };
        let meant = self.held(Kind::Class).iter().filter(|held| {
            match strip_prefix(class, "TYPE=").or(strip_prefix(class, "TYPE.")) {
                Some(types) => held.object.is_some_and(|object| object.has_types(types)),
                None => same(held.key, class),
            }
        });
        let later = among_first.and_then(|first| self.levels.get(first as usize..)).unwrap_or_default();
        let too_late =
            |held: &Held| later.iter().filter(|level| work::affords(1) && same(&level.class, held.key)).count();
        meant.map(|held| held.amount - too_late(held) as f64).sum()
    }

    fn favored_class_level(&self) -> f64 {
        let tags = self.holders().iter().flat_map(|holder| ["FAVCLASS", "FAVOREDCLASS"].map(|tag| (holder, tag)));
        let favored: Names = tags
            .flat_map(|(holder, tag)| {
                holder.cells.list(tag, '|').into_iter().chain(
                    self.picks_of(holder).iter().copied().filter(move |_| holder.cells.value(tag) == Some("%LIST")),
                )
            })
            .collect();
        let is_favored = |class: &&Held| favored.contains(class.key) || favored.contains("HIGHESTLEVELCLASS");
        self.held(Kind::Class).iter().filter(is_favored).map(|class| class.amount).fold(0.0, f64::max)
    }

    /// `2.MOD.NOTEMP`: a stat by its number, and what is asked of it.
    fn stat_term(&self, argument: &str) -> Option<Figure> {
        let mut pieces = argument.split('.');
        let stat = self.store.pool(Kind::Stat).in_order().nth(pieces.next()?.parse().ok()?)?;
        match &*pieces.find(|piece| !starts_with(piece, "NO")).unwrap_or_default().to_ascii_uppercase() {
            "" | "STAT" => Some(self.score(stat)),
            "MOD" => Some(self.modifier(stat)),
            "BASE" => Some(self.base_score(stat)),
            "BASEMOD" => Some(self.base_score(stat).and_then(|score| self.modifier_for(stat, score))),
            _ => None,
        }
    }

    /// `Will.BASE`, or with the save's number.
    fn save_term(&self, argument: &str) -> Option<Figure> {
        let (name, aspect) = argument.split_once('.').unwrap_or((argument, "TOTAL"));
        let saves = self.store.pool(Kind::Save);
        let save = saves.find(name).or_else(|| saves.in_order().nth(name.parse().ok()?))?;
        match &*aspect.to_ascii_uppercase() {
            "BASE" => Some(Sum::of(|sum| self.add_base_save(sum, save.key()))),
            "TOTAL" => Some(Sum::of(|sum| self.add_save(sum, save.key()))),
            _ => None,
        }
    }

    /// `COMBAT.AC.Dodge`: the bonuses of some types, or `TOTAL` for all, less those after a `!`.
    pub(super) fn bonus_term(&self, argument: &str) -> Option<Figure> {
        let mut pieces = argument.split('.');
        let (kind, target) = (pieces.next()?, pieces.next()?);
        Some(Sum::of(|sum| {
            for (negated, r#type) in pieces.map(negation) {
                let add = |sum: &mut Sum| {
                    self.add_bonuses_where(sum, kind, target, |own, _| same(r#type, "TOTAL") || same(own, r#type))
                };
                if negated { sum.subtract(add) } else { add(sum) }
            }
        }))
    }

    /// A skill that the catalog lacks has 0 of everything, as in PCGen.
    fn skill_figure(&self, key: &str, aspect: &str) -> Option<Figure> {
        let Some(skill) = self.store.pool(Kind::Skill).find(key) else { return Some(Some(0.0)) };
        Some(match &*aspect.to_ascii_uppercase() {
            "RANK" => Some(self.bought_ranks(skill)),
            "TOTALRANK" => self.ranks(skill),
            "TOTAL" => Sum::of(|sum| self.add_skill(sum, skill)),
            "STAT" | "ABMOD" => Sum::of(|sum| self.add_key_stat(sum, skill)),
            "MISC" => Sum::of(|sum| self.add_skill_bonuses(sum, skill)),
            "MOD" | "MODIFIER" => Sum::of(|sum| {
                self.add_key_stat(sum, skill);
                self.add_skill_bonuses(sum, skill);
            }),
            _ => return None,
        })
    }
}

fn spell_stat(class: Object<'_>) -> Option<Object<'_>> {
    class.store.pool(Kind::Stat).find(class.value("SPELLSTAT")?)
}
