//! A character's class skills, ranks and caps.

use fixedbitset::FixedBitSet;

use super::Snapshot;
use crate::catalog::Kind;
use crate::catalog::names::same;
use crate::catalog::store::Object;
use crate::catalog::text::{is_everything, negation, value_of};

/// What a skill is to a class.
#[derive(Clone, Copy)]
pub enum SkillCost {
    Class,
    CrossClass,
    Exclusive,
}

impl<'c> Snapshot<'c> {
    /// Whether a skill has this cost for at least one held class.
    pub fn costs(&self, skill: Object, cost: SkillCost) -> bool {
        self.skill_costs.get_or_init(|| self.find_skill_costs())[cost as usize].contains(skill.index)
    }

    pub fn ranks(&self, skill: Object) -> f64 {
        self.holding(skill).map_or(0.0, |held| held.amount)
    }

    pub fn max_ranks(&self, skill: Object) -> f64 {
        let caps = &self.character.max_ranks;
        let class_cap = caps.class.unwrap_or_else(|| self.level() + 3.0);
        if self.costs(skill, SkillCost::Class) { class_cap } else { caps.cross_class.unwrap_or(class_cap / 2.0) }
    }

    fn find_skill_costs(&self) -> [FixedBitSet; 3] {
        let pool = self.store.pool(Kind::Skill);
        let mut costs = [pool.none(), pool.none(), pool.none()];
        let mut for_every_class = [self.named_by("CSKILL", None), self.named_by("CCSKILL", None)];
        self.character.class_skills.iter().for_each(|key| pool.add_matching(key, &mut for_every_class[0]));
        for (position, class) in self.held(Kind::Class).iter().enumerate() {
            let own = [self.named_by("CSKILL", Some(position)), self.named_by("CCSKILL", Some(position))];
            for skill in pool.objects() {
                let [is_class_skill, is_opened] =
                    [0, 1].map(|tag| own[tag][skill.index] || for_every_class[tag][skill.index]);
                let cost = if is_class_skill || names_class(skill, class.key, class.object) {
                    SkillCost::Class
                } else if is_opened || skill.flag("EXCLUSIVE") != Some(true) {
                    SkillCost::CrossClass
                } else {
                    SkillCost::Exclusive
                };
                costs[cost as usize].insert(skill.index);
            }
        }
        costs
    }

    /// The skills that a tag names on one class and its levels, or else on everything that is no class.
    fn named_by(&self, tag: &'static str, class: Option<usize>) -> FixedBitSet {
        let pool = self.store.pool(Kind::Skill);
        let mut skills = pool.none();
        for &(holder, position) in self.holders() {
            if (holder.kind() == Kind::Class).then_some(position) == class {
                for reference in holder.list(tag, b'|') {
                    let picks = &self.held(holder.kind())[position].choices[..];
                    let references = if matches!(reference, "LIST" | "%LIST") { picks } else { &[reference] };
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
    skill.lists("CLASSES", &is_class)
        && !skill.lists("CLASSES", &|entry| matches!(negation(entry), (true, name) if is_class(name)))
}
