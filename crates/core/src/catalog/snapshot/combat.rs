//! Base attack, saves, hit points, armor class and initiative.

use super::state::{Holder, Origin, Snapshot};
use super::sum::{Figure, Sum};
use crate::catalog::kind::Kind;
use crate::catalog::names::{NameMap, same};
use crate::catalog::store::Object;
use crate::catalog::text::{number, value_of};
use crate::catalog::work;

/// The variable that PCGen adds to initiative.
const INITIATIVE_VARIABLE: &str = "INITCOMP";

impl<'c> Snapshot<'c> {
    /// Makes a value undecided if the game mode hands it over to PCGen's newer formula system.
    pub(super) fn add_unless_controlled(&self, sum: &mut Sum, controls: &[&str]) {
        if let Some(control) = controls.iter().find(|control| self.store.mode.controls.contains(control)) {
            let why = "the game mode gives it to `MODIFY` tags, which are not applied";
            sum.add(self.undecided(control, why, Origin::default()), control);
        }
    }

    pub fn base_attack(&self) -> Figure {
        self.character.bab.or_else(|| if self.is_built() { self.bonus("COMBAT", "BASEAB") } else { Some(0.0) })
    }

    pub fn add_base_save(&self, sum: &mut Sum, save: &str) {
        self.add_unless_controlled(sum, &["BASESAVE", "TOTALSAVE"]);
        self.add_bonuses_to_any(sum, "SAVE", &[&format!("BASE.{save}"), "BASE.ALL"]);
    }

    pub fn add_save(&self, sum: &mut Sum, save: &str) {
        self.add_base_save(sum, save);
        self.add_bonuses_to_any(sum, "SAVE", &[save, "ALL"]);
    }

    pub fn add_initiative(&self, sum: &mut Sum) {
        self.add_unless_controlled(sum, &["INITIATIVE"]);
        self.add_variable(sum, INITIATIVE_VARIABLE);
        sum.change("rounded", |total| Some(total.trunc()));
        self.add_bonuses(sum, "COMBAT", "INITIATIVE");
    }

    /// One of the game mode's kinds of armor class, such as `Touch`.
    pub fn add_armor_class(&self, sum: &mut Sum, name: &str) {
        self.add_unless_controlled(sum, &["ACVARTOTAL"]);
        for term in self.store.mode.armor_classes.get(name).into_iter().flatten() {
            let add = |sum: &mut Sum| {
                for name in &term.types {
                    self.add_bonuses_where(sum, "COMBAT", "AC", |own, _| name == "TOTAL" || same(own, name));
                }
            };
            match self.passes(&term.conditions, Origin::default()) {
                Some(true) if term.adds => add(sum),
                Some(true) => sum.subtract(add),
                Some(false) => {}
                None => sum.add(Sum::of(add).filter(|&total| total == 0.0), "a condition of the game mode"),
            }
        }
    }

    pub fn add_hit_points(&self, sum: &mut Sum) {
        let per_level = self.bonus_from_stats("HP", "BONUS");
        let mut rolled = 0.0;
        let mut reached = NameMap::<u32>::default();
        let mut raised = Some(0.0);
        for (position, level) in self.levels.iter().enumerate().take_while(|_| work::affords(8)) {
            *reached.entry(&level.class) += 1;
            let (class, number) = (&level.class, *reached.entry(&level.class));
            let roll = level.hp_roll.or_else(|| self.usual_roll(class, number, position == 0));
            let how = if level.hp_roll.is_some() { "rolled" } else { "not rolled" };
            sum.add(roll, format_args!("{class} {number}, {how}"));
            if let Some(roll) = roll.filter(|&roll| roll > 0.0) {
                rolled += 1.0;
                raised = raised.zip(per_level).map(|(raised, bonus)| raised + (1.0 - roll - bonus).max(0.0));
            }
        }
        let is_stat = |_: &str, holder: &Holder| holder.object.is_some_and(|object| object.kind() == Kind::Stat);
        sum.add_times(rolled, |sum| self.add_bonuses_where(sum, "HP", "BONUS", is_stat));
        sum.add(raised, "at least 1 for each level");
        self.add_bonuses(sum, "HP", "CURRENTMAX");
    }

    /// The highest face of the hit die at the character's first level, and its average rounded up at any other.
    pub fn usual_roll(&self, class: &str, level: u32, is_first: bool) -> Figure {
        let sides = self.hit_die(self.store.pool(Kind::Class).find(class)?, level)?;
        Some(if is_first || sides == 0.0 { sides } else { (sides / 2.0).floor() + 1.0 })
    }

    /// A class's `HD`, after the `HITDIE` of the race, the templates and the level.
    pub fn hit_die(&self, class: Object<'c>, level: u32) -> Figure {
        work::spend(class.record().levels.len() / 4);
        let lines = || class.levels().filter(move |(own, _)| *own == level).map(|(_, cells)| cells);
        if lines().any(|line| line.lists("DONOTADD", |entry| entry == "HITDIE")) {
            return Some(0.0);
        }
        let changes =
            self.lineage().map(|object| object.cells).chain(lines()).filter_map(|cells| cells.value("HITDIE"));
        let mut sides = class.number("HD").unwrap_or(0.0);
        for value in changes {
            let (change, only) = value.split_once('|').unwrap_or((value, ""));
            let applies = match (value_of(only, "CLASS.TYPE"), value_of(only, "CLASS")) {
                (Some(types), _) => class.has_types(types),
                (_, key) => key.is_none_or(|key| same(key, class.key())),
            };
            if applies {
                sides = changed_die(sides, change)
                    .or_else(|| self.undecided(value, "`HITDIE` has no such form", Origin::default()))?;
            }
        }
        Some(sides)
    }
}

/// `12`, or a change such as `%+2` or `%up1`.
fn changed_die(sides: f64, change: &str) -> Option<f64> {
    const DICE: [f64; 5] = [4.0, 6.0, 8.0, 10.0, 12.0];
    let Some(change) = change.strip_prefix('%') else { return number(change) };
    let (how, amount) = change.split_at(change.find(|character: char| character.is_ascii_digit())?);
    let amount = number(amount)?;
    let stepped =
        |steps: f64| DICE[((DICE.partition_point(|&die| die < sides) as f64 + steps) as usize).min(DICE.len() - 1)];
    Some(match how {
        "+" => sides + amount,
        "-" => sides - amount,
        "*" => sides * amount,
        "/" if amount > 0.0 => (sides / amount).trunc(),
        "up" | "Hup" => stepped(amount),
        "down" | "Hdown" => stepped(-amount),
        _ => return None,
    })
}
