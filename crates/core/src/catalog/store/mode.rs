//! The rules of a game mode that bear on a character's values.

use crate::catalog::names::{NameMap, Names};
use crate::catalog::rule::{Formula, Prerequisite};

#[derive(Debug, Default)]
pub struct GameMode {
    /// Its folder in PCGen's system folder. `None` where ordinary d20 rules stand in.
    pub name: Option<String>,
    /// The types of bonus that stack with themselves.
    pub stacking_types: Names,
    /// The first level that gives a feat, and the levels between two.
    pub feat_levels: [f64; 2],
    /// The same for an increase of a stat.
    pub stat_levels: [f64; 2],
    /// What the skill points of the first levels are multiplied by.
    pub skill_multipliers: Vec<f64>,
    /// What a rank costs in a class skill, a cross-class skill and an exclusive one.
    pub skill_costs: [f64; 3],
    /// The caps on a class skill and on any other: by level, and under `LEVEL` for every other level.
    pub max_ranks: NameMap<Option<[Formula; 2]>>,
    /// What a skill's ranks add beside themselves, with `$$RANK$$` for them.
    pub rank_bonus: Option<String>,
    pub last_non_epic_level: Option<f64>,
    /// The types of class whose levels are a monster's hit dice.
    pub monster_types: Names,
    /// What each kind of armor class adds up.
    pub armor_classes: NameMap<Vec<ArmorClassTerm>>,
    /// For each spell level: the score that gives one more spell, and the points between two.
    pub bonus_spells: NameMap<[f64; 2]>,
    /// The switches of `rules.lst` that are on.
    pub rules_on: Names,
    /// The values that `codeControl.lst` hands over to PCGen's newer formula system, which is not run here.
    pub controls: Names,
}

/// An `ADD:` or `REMOVE:` of an `ACTYPE` line.
#[derive(Debug)]
pub struct ArmorClassTerm {
    pub adds: bool,
    /// Types of bonus, or `TOTAL` for all.
    pub types: Vec<String>,
    pub conditions: Vec<Prerequisite>,
}
