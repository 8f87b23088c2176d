//! A character's class skills, ranks, caps and totals.

use fixedbitset::FixedBitSet;

use super::state::{Held, Kept, Origin, Snapshot};
use super::sum::{Figure, Part, Sum};
use crate::catalog::holdings::by_key;
use crate::catalog::kind::Kind;
use crate::catalog::names::{NameMap, same, starts_with};
use crate::catalog::store::Object;
use crate::catalog::text::{is_everything, is_yes, negation, value_of};
use crate::catalog::work;

/// What a skill is to a class.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SkillCost {
    Class,
    CrossClass,
    Exclusive,
}

impl<'c> Snapshot<'c> {
    /// Whether a skill has this cost for at least one held class.
    pub fn costs(&self, skill: Object, cost: SkillCost) -> bool {
        self.skill_costs().last().is_some_and(|of_all| of_all[cost as usize].contains(skill.index))
    }

    /// What a skill is to the held class at a position.
    pub fn cost_for(&self, skill: Object, class: usize) -> SkillCost {
        let has = |cost: &SkillCost| self.skill_costs()[class][*cost as usize].contains(skill.index);
        [SkillCost::Class, SkillCost::CrossClass].into_iter().find(has).unwrap_or(SkillCost::Exclusive)
    }

    pub fn bought_ranks(&self, skill: Object) -> f64 {
        self.choices.and_then(|choices| by_key(&choices.skills, skill.key())).copied().unwrap_or(0.0)
    }

    pub fn ranks(&self, skill: Object<'c>) -> Figure {
        match self.holding(skill).map(|held| held.amount) {
            Some(given) if given > 0.0 => Some(given),
            _ if self.is_built() => self.kept(Kept::Ranks(skill.index), || Sum::of(|sum| self.add_ranks(sum, skill))),
            given => given.or(Some(0.0)),
        }
    }

    /// Whether the character has any ranks in a skill, or may have.
    pub fn has_ranks(&self, skill: Object<'c>) -> bool {
        self.bought_ranks(skill) > 0.0
            || Sum::of(|sum| self.add_bonus_ranks(sum, skill)).is_none_or(|ranks| ranks > 0.0)
    }

    fn add_bonus_ranks(&self, sum: &mut Sum, skill: Object<'c>) {
        self.add_bonuses(sum, "SKILLRANK", skill.key());
        self.add_bonuses_by_type(sum, "SKILLRANK", skill);
    }

    /// Bonus ranks stop at the cap.
    fn add_ranks(&self, sum: &mut Sum, skill: Object<'c>) {
        let bought = self.bought_ranks(skill);
        sum.add(Some(bought), "ranks");
        self.add_bonus_ranks(sum, skill);
        if sum.total > Some(bought) && self.level() > 0.0 && !self.has_house_rule("SKILLMAX") {
            sum.change("the cap on ranks", |ranks| Some(ranks.min(self.max_ranks(skill)?.max(bought))));
        }
    }

    pub fn max_ranks(&self, skill: Object<'c>) -> Figure {
        let is_class_skill = self.costs(skill, SkillCost::Class);
        if !self.is_built() {
            let caps = &self.character.max_ranks;
            let class_cap = caps.class.unwrap_or_else(|| self.level() + 3.0);
            return Some(if is_class_skill { class_cap } else { caps.cross_class.unwrap_or(class_cap / 2.0) });
        }
        if is_class_skill && skill.flag("EXCLUSIVE") == Some(true) {
            let classes = self.held(Kind::Class).iter().enumerate();
            let own = classes.filter(|(position, _)| self.cost_for(skill, *position) == SkillCost::Class);
            return self.rank_cap(SkillCost::Class, own.map(|(_, class)| class.amount).sum());
        }
        let is_cheap = self.store.mode.skill_costs[1] <= 1.0;
        let cap = self.rank_cap(if is_class_skill { SkillCost::Class } else { SkillCost::CrossClass }, self.level());
        cap.map(|cap| if is_cheap { cap.trunc() } else { cap })
    }

    /// The game mode's cap at a level.
    pub fn rank_cap(&self, cost: SkillCost, level: f64) -> Figure {
        let caps = &self.store.mode.max_ranks;
        let Some([class, other]) = caps.get(&level.to_string()).or(caps.get("LEVEL")).and_then(Option::as_ref) else {
            return self.undecided("CSKILLMAX", "the game mode's `level.lst` gives no cap on ranks", Origin::default());
        };
        self.evaluate(
            if cost == SkillCost::Class { class } else { other },
            Origin { given: Some(level), ..Origin::default() },
        )
    }

    pub fn add_skill(&self, sum: &mut Sum, skill: Object<'c>) {
        self.add_ranks(sum, skill);
        sum.change("half a rank", |ranks| Some(ranks.trunc()));
        self.add_key_stat(sum, skill);
        self.add_skill_bonuses(sum, skill);
    }

    pub fn add_key_stat(&self, sum: &mut Sum, skill: Object<'c>) {
        let Some((place, key)) = skill.placed("KEYSTAT").next_back() else { return };
        if let Some(stat) = self.store.pool(Kind::Stat).find(key) {
            let modifier = self.modifier(stat);
            sum.add_part(modifier, || Part::new(stat.name().into(), modifier).at(&self.store.sources, place));
        }
    }

    pub fn add_skill_bonuses(&self, sum: &mut Sum, skill: Object<'c>) {
        if let Some(stat) = skill.value("KEYSTAT") {
            self.add_bonuses(sum, "SKILL", &format!("STAT.{stat}"));
        }
        self.add_bonuses(sum, "SKILL", skill.key());
        self.add_bonuses_by_type(sum, "SKILL", skill);
        self.add_bonuses(sum, "SKILL", "ALL");
        // With no armor and no load, only a bonus can make a check penalty.
        let times = match skill.value("ACHECK") {
            Some(answer) if is_yes(answer) => 1.0,
            Some(answer) if starts_with(answer, "D") => 2.0,
            _ => 0.0,
        };
        if times > 0.0 {
            sum.add(self.bonus("MISC", "ACCHECK").map(|penalty| times * penalty.min(0.0)), "check penalty");
        }
        if let Some((formula, ranks)) =
            self.store.mode.rank_bonus.as_ref().and_then(|formula| Some((formula, self.ranks(skill)?)))
        {
            let bonus = self.evaluate_text(&formula.replace("$$RANK$$", &ranks.to_string()), Origin::default());
            sum.add(bonus.map(f64::trunc), "the game mode's bonus for ranks");
        }
    }

    fn add_bonuses_by_type(&self, sum: &mut Sum, kind: &str, skill: Object) {
        for (name, account) in self.ledger().by_type.get(kind).into_iter().flat_map(NameMap::iter) {
            if work::affords(1) && skill.has_types(name) {
                self.add_account(sum, account);
            }
        }
    }

    fn skill_costs(&self) -> &[[FixedBitSet; 3]] {
        self.skill_costs.get_or_init(|| {
            let pool = self.store.pool(Kind::Skill);
            let mut for_every_class = [self.named_by("CSKILL", None), self.named_by("CCSKILL", None)];
            self.character.class_skills.iter().for_each(|key| pool.add_matching(key, &mut for_every_class[0]));
            let classes = self.held(Kind::Class).iter().enumerate();
            let mut costs: Vec<_> =
                classes.map(|(position, class)| self.costs_for(position, class, &for_every_class)).collect();
            let union = |cost: usize| costs.iter().fold(pool.none(), |all, own| &all | &own[cost]);
            costs.push([0, 1, 2].map(union));
            costs
        })
    }

    fn costs_for(&self, position: usize, class: &Held<'c>, for_every_class: &[FixedBitSet; 2]) -> [FixedBitSet; 3] {
        let pool = self.store.pool(Kind::Skill);
        let mut class_skills = &self.named_by("CSKILL", Some(position)) | &for_every_class[0];
        let opened = &self.named_by("CCSKILL", Some(position)) | &for_every_class[1];
        if self.is_built() && class.object.is_some_and(Object::is_monster) {
            class_skills.union_with(&self.named_by("MONCSKILL", None));
        }
        let lists = class.object.and_then(|class| class.value("SKILLLIST")?.split_once('|'));
        let mut costs = [pool.none(), pool.none(), pool.none()];
        for skill in pool.objects().take_while(|_| work::affords(1)) {
            let is_named = names_class(skill, class.key, class.object)
                || lists.is_some_and(|(_, keys)| keys.split('|').any(|key| names_class(skill, key, None)));
            let cost = if class_skills[skill.index] || is_named {
                SkillCost::Class
            } else if opened[skill.index] || skill.flag("EXCLUSIVE") != Some(true) {
                SkillCost::CrossClass
            } else {
                SkillCost::Exclusive
            };
            costs[cost as usize].insert(skill.index);
        }
        costs
    }

    /// The skills that a tag names on one class and its levels, or else on everything that is no class.
    fn named_by(&self, tag: &'static str, class: Option<usize>) -> FixedBitSet {
        let pool = self.store.pool(Kind::Skill);
        let mut skills = pool.none();
        for holder in self.holders().iter().take_while(|_| work::affords(1)) {
            if holder.class().and(holder.position) == class && holder.cells.values(tag).next().is_some() {
                for reference in holder.cells.list(tag, '|') {
                    let references =
                        if matches!(reference, "LIST" | "%LIST") { self.picks_of(holder) } else { &[reference] };
                    references.iter().for_each(|reference| pool.add_matching(reference, &mut skills));
                }
            }
        }
        skills
    }
}

/// Whether a skill's `CLASSES:A|B` or `CLASSES:ALL|!A` makes it a class skill.
fn names_class(skill: Object, key: &str, class: Option<Object>) -> bool {
    let is_class = |name: &str| match value_of(name, "TYPE") {
        Some(types) => class.is_some_and(|class| class.has_types(types)),
        None => is_everything(name) || same(name, key),
    };
    skill.lists("CLASSES", is_class)
        && !skill.lists("CLASSES", |entry| matches!(negation(entry), (true, name) if is_class(name)))
}
