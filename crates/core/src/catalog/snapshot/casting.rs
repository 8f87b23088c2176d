//! Caster levels, and how many spells of each level a class casts and knows.

use super::state::{Held, Origin, Snapshot};
use super::sum::{Figure, Sum};
use crate::catalog::holdings::by_key;
use crate::catalog::kind::Kind;
use crate::catalog::store::{Cells, Object, Place};
use crate::catalog::text::split_outside;
use crate::catalog::work;

/// Past the levels of any class's table, and of epic spells.
const HIGHEST_SPELL_LEVEL: usize = 30;

impl<'c> Snapshot<'c> {
    fn level_in(&self, class: Object) -> f64 {
        self.holding(class).map_or(0.0, |held| held.amount)
    }

    /// The levels of spellcasting that other classes add to one.
    pub fn added_levels(&self, class: &str) -> Figure {
        Sum::of(|sum| self.add_added_levels(sum, class))
    }

    fn add_added_levels(&self, sum: &mut Sum, class: &str) {
        let picked = self.choices.and_then(|choices| by_key(&choices.spellcaster_levels, class));
        sum.add(Some(picked.copied().unwrap_or(0.0)), "levels of other classes");
        self.add_bonuses(sum, "PCLEVEL", class);
    }

    fn add_levels_by_type(&self, sum: &mut Sum, class: Object) {
        if let Some(spell_type) = class.spell_type() {
            self.add_bonuses(sum, "PCLEVEL", &format!("TYPE.{spell_type}"));
        }
    }

    pub fn caster_level(&self, class: Object<'c>) -> Figure {
        by_key(&self.character.caster_levels, class.key())
            .copied()
            .or_else(|| Sum::of(|sum| self.add_caster_level(sum, class)))
    }

    pub fn add_caster_level(&self, sum: &mut Sum, class: Object<'c>) {
        let key = class.key();
        match self.bonus("CASTERLEVEL", key) {
            Some(0.0) => sum.add(Some(self.level_in(class)), format_args!("levels in {}", class.name())),
            Some(..0.0) => {}
            _ => self.add_bonuses(sum, "CASTERLEVEL", key),
        }
        self.add_added_levels(sum, key);
        self.add_levels_by_type(sum, class);
        let of_type = class.spell_type().map(|spell_type| format!("TYPE.{spell_type}"));
        for target in [format!("CLASS.{key}"), "ALLSPELLS".into()].into_iter().chain(of_type) {
            self.add_bonuses(sum, "CASTERLEVEL", &target);
        }
    }

    /// The level that `SPELLCASTER` asks about: 0 for a class that can cast nothing yet.
    pub fn casts_at(&self, class: &Held<'c>) -> Figure {
        let Some(object) = class.object.filter(|_| self.is_built()) else {
            let casts = class.object.is_some_and(|class| class.spell_type().is_some());
            let given = by_key(&self.character.caster_levels, class.key).copied();
            return given.or(Some(if casts { class.amount } else { 0.0 }));
        };
        let mut level = self.bonus("CASTERLEVEL", class.key)?;
        if let Some(spell_type) = object.spell_type().filter(|_| level == 0.0)
            && (self.spells_of_level(spell_type, 0)? > 0.0 || self.spells_of_level(spell_type, 1)? > 0.0)
        {
            level = class.amount;
        }
        Some(level + self.added_levels(class.key)?)
    }

    /// How many spells of a level the classes of a spell type know, or else can cast.
    pub fn spells_of_level(&self, spell_type: &str, level: usize) -> Figure {
        let (mut known, mut cast) = (0.0, 0.0);
        for class in self.casters(spell_type).filter_map(|class| class.object) {
            let is_unlimited =
                class.flag("MEMORIZE") == Some(false) && self.table_row(class, "KNOWN", f64::MAX).is_none();
            if is_unlimited && self.highest_spell_level(class)? >= 0.0 {
                return Some(f64::from(i32::MAX));
            }
            known += self.spells_known_count(class, level)?;
            cast += self.spells_per_day(class, level)?;
        }
        Some(if known == 0.0 { cast } else { known })
    }

    /// The highest level of which a class can cast or knows a spell; -1 if there is none.
    pub fn highest_spell_level(&self, class: Object<'c>) -> Figure {
        let casts = self.table_row(class, "CAST", f64::MAX).is_some();
        let tabled = self.table_row(class, if casts { "CAST" } else { "KNOWN" }, self.casting_level(class)?);
        let is_extended = self.ledger().accounts.get("SPELLCAST").is_some();
        let beyond = if is_extended { HIGHEST_SPELL_LEVEL } else { tabled.map_or(0, |row| row.split(',').count()) };
        for level in (0..beyond.min(HIGHEST_SPELL_LEVEL)).rev() {
            if if casts { self.spells_per_day(class, level) } else { self.spells_known_count(class, level) }? > 0.0 {
                return Some(level as f64);
            }
        }
        Some(-1.0)
    }

    /// `MAXLEVEL`: the last spell level in the row of a class's table for its own level.
    pub fn last_tabled_spell_level(&self, class: Object<'c>) -> f64 {
        let row = ["CAST", "KNOWN"].into_iter().find_map(|tag| self.table_row(class, tag, self.level_in(class)));
        row.map_or(0, |row| row.split(',').count()) as f64 - 1.0
    }

    fn casting_level(&self, class: Object<'c>) -> Figure {
        Some(
            self.level_in(class)
                + self.added_levels(class.key())?
                + Sum::of(|sum| self.add_levels_by_type(sum, class))?,
        )
    }

    /// The row of a class's table that the character casts by.
    pub fn spell_table_place(&self, class: Object<'c>) -> Option<Place> {
        let level = self.casting_level(class)?;
        ["CAST", "KNOWN"].into_iter().find_map(|tag| self.placed_row(class, tag, level)).map(|(place, _)| place)
    }

    fn table_row(&self, class: Object<'c>, tag: &'static str, level: f64) -> Option<&'c str> {
        self.placed_row(class, tag, level).map(|(_, row)| row)
    }

    /// The `CAST` or `KNOWN` of the last level that has one, up to this.
    fn placed_row(&self, class: Object<'c>, tag: &'static str, level: f64) -> Option<(Place, &'c str)> {
        let lines = [class.record()].into_iter().chain(self.subclass(class)).flat_map(|record| &record.levels);
        let reached = lines.filter(|line| work::affords(1) && f64::from(line.number) <= level);
        let rows =
            reached.filter_map(|line| Some((line.number, Cells::of_level(self.store, line).placed(tag).next_back()?)));
        rows.max_by_key(|(number, _)| *number).map(|(_, row)| row)
    }

    /// `Some(None)` where the table has no such entry yet.
    fn tabled(&self, class: Object<'c>, tag: &'static str, level: usize) -> Option<Option<f64>> {
        match self.table_row(class, tag, self.casting_level(class)?).and_then(|row| split_outside(row, ',').nth(level))
        {
            Some(formula) => self.evaluate_text(formula, Origin::default()).map(|count| Some(count.trunc())),
            None => Some(None),
        }
    }

    /// The bonuses of a kind to a class's spells of a level.
    fn spell_bonus(&self, kind: &str, class: Object, level: usize, is_tabled: bool) -> Figure {
        if self.ledger().accounts.get(kind).is_none() {
            return Some(0.0);
        }
        let own = format!("CLASS.{}", class.key());
        if !is_tabled {
            return self.bonus(kind, &format!("{own};LEVEL.{level}"));
        }
        let classes = [own, format!("TYPE.{}", class.spell_type().unwrap_or_default()), "CLASS.Any".into()];
        let targets = classes.iter().flat_map(|class| [format!("{class};LEVEL.{level}"), format!("{class};LEVEL.All")]);
        targets.map(|target| self.bonus(kind, &target)).sum()
    }

    /// Whether the class's stat is high enough for spells of a level.
    fn stat_allows(&self, class: Object<'c>, level: usize) -> Option<bool> {
        let Some(stat) = class.value("SPELLSTAT").filter(|key| self.store.pool(Kind::Stat).find(key).is_some()) else {
            return Some(true);
        };
        let highest =
            self.variable(&format!("MAXLEVELSTAT={stat}")).unwrap_or_else(|| Some(self.score_of(stat)? - 10.0))?;
        Some(highest + self.casting_stat_bonus(class, stat)? >= level as f64)
    }

    fn casting_stat_bonus(&self, class: Object, stat: &str) -> Figure {
        let targets = [format!("CAST.{stat}"), "BASESPELLSTAT".into(), format!("BASESPELLSTAT;CLASS={}", class.key())];
        targets.iter().map(|target| self.bonus("STAT", target)).sum()
    }

    fn spells_for_high_stat(&self, class: Object<'c>, level: usize) -> Figure {
        let stat = class.value("BONUSSPELLSTAT").filter(|stat| *stat != "DEFAULT").or(class.value("SPELLSTAT"));
        let stat = stat.and_then(|key| self.store.pool(Kind::Stat).find(key));
        let Some((stat, [least, step])) = stat.zip(self.store.mode.bonus_spells.get(&level.to_string())) else {
            return Some(0.0);
        };
        let score = self.score(stat)? + self.casting_stat_bonus(class, stat.key())?;
        Some(if score >= *least && *step > 0.0 { ((score - least) / step).floor() + 1.0 } else { 0.0 })
    }

    pub fn spells_per_day(&self, class: Object<'c>, level: usize) -> Figure {
        let tabled = self.tabled(class, "CAST", level)?;
        let bonus = self.spell_bonus("SPELLCAST", class, level, tabled.is_some())?;
        Some(match tabled {
            Some(count) if self.stat_allows(class, level)? => {
                let times = self.spell_bonus("SPELLCASTMULT", class, level, true)?.max(1.0);
                bonus + count * times + self.spells_for_high_stat(class, level)?
            }
            None if bonus > 0.0 => bonus + self.spells_for_high_stat(class, level)?,
            _ => bonus,
        })
    }

    fn spells_known_count(&self, class: Object<'c>, level: usize) -> Figure {
        let is_reached =
            self.table_row(class, "CAST", f64::MAX).is_none() || self.tabled(class, "CAST", level)?.is_some();
        let bonus = self.spell_bonus("SPELLKNOWN", class, level, is_reached)?;
        let is_allowed = is_reached && self.stat_allows(class, level)?;
        Some(bonus + if is_allowed { self.tabled(class, "KNOWN", level)?.unwrap_or(0.0) } else { 0.0 })
    }
}
