//! What a character's race and templates make of it.

use itertools::Itertools;

use super::state::{Kept, Origin, Snapshot};
use super::sum::{Figure, Sum};
use crate::catalog::holdings::by_key;
use crate::catalog::kind::Kind;
use crate::catalog::names::{NameMap, lowercase, same, starts_with, strip_prefix};
use crate::catalog::store::{AgeSet, Cells, Object};
use crate::catalog::text::{is_everything, number, trim};
use crate::catalog::work;

/// The keys of the sizes, smallest first, for data that does not number its own.
const USUAL_SIZES: [&str; 10] = ["F", "D", "T", "S", "M", "L", "H", "G", "C", "P"];

impl<'c> Snapshot<'c> {
    /// The race, then the templates, each of which overrides those before it.
    pub fn lineage(&self) -> impl DoubleEndedIterator<Item = Object<'c>> {
        self.objects(Kind::Race).chain(self.objects(Kind::Template))
    }

    pub fn race(&self) -> Option<Object<'c>> {
        self.objects(Kind::Race).next()
    }

    /// The class and the levels of the race's `MONSTERCLASS`.
    pub fn racial_levels(&self) -> Option<(&'c str, &'c str)> {
        self.race()?.value("MONSTERCLASS")?.rsplit_once(':')
    }

    pub fn has_race_type(&self, name: &str) -> bool {
        self.lineage().rev().find_map(|object| object.value("RACETYPE")).is_some_and(|own| same(own, name))
    }

    pub fn race_subtypes(&self) -> &[&'c str] {
        let subtypes = self.race_subtypes.get_or_init(|| self.find_race_subtypes());
        work::spend(subtypes.len() / 4);
        subtypes
    }

    fn find_race_subtypes(&self) -> Vec<&'c str> {
        let mut subtypes: Vec<&str> = Vec::new();
        for subtype in self.lineage().flat_map(|object| object.list("RACESUBTYPE", '|')) {
            let removed = subtype.strip_prefix(".REMOVE.");
            if work::affords(subtypes.len()) {
                subtypes.retain(|own| !same(own, removed.unwrap_or(subtype)));
                subtypes.extend(removed.is_none().then_some(subtype));
            }
        }
        subtypes
    }

    /// The keys of the sizes, smallest first.
    fn sizes(&self) -> &[&'c str] {
        let sizes = self.sizes.get_or_init(|| {
            let numbered = self.store.pool(Kind::Size).in_order().filter(|size| size.value("SIZENUM").is_some());
            let keys: Vec<&str> = numbered.map(Object::key).collect();
            if keys.is_empty() { USUAL_SIZES.into() } else { keys }
        });
        work::spend(sizes.len() / 4);
        sizes
    }

    pub fn size_key(&self, rank: f64) -> Option<&'c str> {
        self.sizes().get(rank as usize).copied()
    }

    /// How many sizes are smaller than one, by its key or its name. In a built character it may be a formula.
    pub fn size_rank(&self, size: &str) -> Figure {
        let sizes = self.sizes();
        let rank = |key| sizes.iter().position(|own| same(own, key));
        let by_name = || rank(self.store.pool(Kind::Size).objects().find(|known| same(known.name(), size))?.key());
        match rank(size).or_else(by_name) {
            Some(rank) => Some(rank as f64),
            None if self.is_built() => {
                self.deeper(Origin::default(), || self.evaluate_text(size, Origin::default()))?.map(f64::trunc)
            }
            None => None,
        }
    }

    fn rank_or_default(&self, size: Option<&str>) -> Figure {
        let default = || self.store.pool(Kind::Size).objects().find(|size| size.flag("ISDEFAULTSIZE") == Some(true));
        self.size_rank(size.or_else(|| default().map(Object::key)).unwrap_or("M"))
    }

    pub fn race_size(&self) -> Figure {
        self.rank_or_default(self.race().and_then(Object::base_size))
    }

    /// The size that race and templates give, before anything changes it.
    pub fn base_size(&self) -> Figure {
        self.kept(Kept::BaseSize, || self.rank_or_default(self.lineage().rev().find_map(Object::base_size)))
    }

    pub fn size(&self) -> Figure {
        match &self.character.size {
            Some(given) => self.size_rank(given),
            None if self.is_built() => self.kept(Kept::Size, || Sum::of(|sum| self.add_size(sum))),
            None => self.race_size(),
        }
    }

    pub fn add_size(&self, sum: &mut Sum) {
        self.add_unless_controlled(sum, &["BASESIZE", "PCSIZE"]);
        sum.add(self.base_size(), "race and templates");
        self.add_bonuses(sum, "SIZEMOD", "NUMBER");
        // A monster grows by one size for each step of its advancement that its hit dice are past, but for the last.
        if let Some((steps, _)) = self.race().and_then(|race| race.value("HITDICEADVANCEMENT")?.rsplit_once(',')) {
            let hit_dice = self.hit_dice();
            sum.add(
                Some(steps.split(',').filter_map(number).take_while(|&most| hit_dice > most).count() as f64),
                "hit dice",
            );
        }
        sum.change("the range of sizes", |rank| Some(rank.clamp(0.0, (self.sizes().len() - 1) as f64)));
    }

    /// Templates count only for a character that was built: a snapshot gives what they change.
    fn body_number(&self, tag: &'static str) -> Option<f64> {
        self.lineage()
            .rev()
            .filter(|object| self.is_built() || object.kind() == Kind::Race)
            .find_map(|object| object.number(tag))
    }

    pub fn hands(&self) -> f64 {
        self.character.hands.or_else(|| self.body_number("HANDS")).unwrap_or(2.0)
    }

    pub fn legs(&self) -> f64 {
        self.body_number("LEGS").unwrap_or(2.0)
    }

    pub fn reach(&self) -> Figure {
        Some(self.body_number("REACH").unwrap_or(5.0) + self.bonus("COMBAT", "REACH")?)
    }

    /// The number of the character's stage of life.
    pub fn age_set(&self) -> usize {
        let Some((race, age)) = self.race().zip(self.choices.and_then(|choices| choices.age)) else { return 0 };
        let start = |stage: &AgeSet| {
            let by_prefix = || {
                stage
                    .starts
                    .iter()
                    .find(|(own, _)| own.strip_suffix('%').is_some_and(|own| starts_with(race.key(), own)))
            };
            work::spend(stage.starts.values.len() / 4);
            stage.starts.get(race.key()).or_else(|| Some(by_prefix()?.1)).copied()
        };
        self.store.age_sets.iter().filter_map(start).take_while(|&start| start <= age).count().saturating_sub(1)
    }

    pub fn race_speeds(&self) -> Vec<(&'c str, f64)> {
        self.race().map_or(Vec::new(), |race| speeds(race.cells))
    }

    /// The best speed in each mode that anything held gives, before any bonus.
    pub fn base_speeds(&self) -> &NameMap<f64> {
        self.speeds.get_or_init(|| self.find_base_speeds())
    }

    fn find_base_speeds(&self) -> NameMap<f64> {
        let mut best = NameMap::<f64>::default();
        for (mode, speed) in self.holders().iter().flat_map(|holder| speeds(holder.cells)) {
            let known = best.entry(mode);
            *known = known.max(speed);
        }
        for value in self.holders().iter().flat_map(|holder| holder.cells.values("MOVECLONE")) {
            let pieces: Vec<&str> = value.split(',').map(trim).collect();
            if let ([_, to, change], Some(&speed)) = (&pieces[..], best.get(pieces[0])) {
                *best.entry(to) = cloned_speed(speed, change).unwrap_or(speed);
            }
        }
        best
    }

    /// The speed that `PREMOVE` asks about, which in PCGen is the one before bonuses.
    pub fn speed(&self, mode: &str) -> Option<f64> {
        match &self.character.r#move {
            _ if self.is_built() => self.base_speeds().get(mode).copied(),
            given if given.is_empty() => {
                self.race_speeds().iter().find(|(own, _)| same(own, mode)).map(|(_, speed)| *speed)
            }
            given => by_key(given, mode).copied(),
        }
    }

    /// The modes that the character can move in. A bonus to one is enough.
    pub fn movement_modes(&self) -> Vec<String> {
        let mut modes = self.base_speeds().names.clone();
        for mode in self.bonus_targets("MOVEADD").filter_map(|target| strip_prefix(target, "TYPE.")) {
            if let Some((first, rest)) = mode.split_at_checked(1).filter(|_| !is_everything(mode)) {
                modes.insert(&(first.to_uppercase() + &lowercase(rest)));
            }
        }
        modes.iter().map(String::from).collect()
    }

    pub fn add_speed(&self, sum: &mut Sum, mode: &str) {
        let targets = [format!("TYPE.{mode}"), "TYPE.ALL".into()];
        let total = |kind| targets.iter().map(|target| self.bonus(kind, target)).sum::<Figure>();
        sum.add(Some(self.base_speeds().get(mode).copied().unwrap_or(0.0)), "base speed");
        targets.iter().for_each(|target| self.add_bonuses(sum, "MOVEADD", target));
        sum.change("multiplied", |speed| {
            total("MOVEMULT").map(|times| if times > 0.0 { (speed * times).trunc() } else { speed })
        });
        if total("POSTMOVEADD").is_none_or(|bonus| bonus > 0.0) {
            targets.iter().for_each(|target| self.add_bonuses(sum, "POSTMOVEADD", target));
        }
    }
}

/// The modes and speeds of `MOVE:Walk,30,Fly,60`. A number alone is the walking speed.
fn speeds<'c>(cells: Cells<'c>) -> Vec<(&'c str, f64)> {
    let mut speeds = Vec::new();
    for value in cells.values("MOVE") {
        speeds.extend(number(value).map(|speed| ("Walk", speed)));
        speeds.extend(value.split(',').map(trim).tuples().filter_map(|(mode, speed)| Some((mode, number(speed)?))));
    }
    speeds
}

/// The `*2`, `/2`, `*1/2` or `+10` of `MOVECLONE`.
fn cloned_speed(speed: f64, change: &str) -> Option<f64> {
    let (times, over) = change.split_once('/').unwrap_or((change, "1"));
    let speed = match times.strip_prefix('*') {
        Some(factor) => speed * number(factor)?,
        None if times.is_empty() => speed,
        None => speed + number(times)?,
    };
    Some(speed / number(over)?).filter(|speed| speed.is_finite())
}
