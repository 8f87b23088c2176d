//! What a character has to spend, and what it has spent.

use serde::Serialize;

use crate::catalog::choices::{Choices, ChosenLevel};
use crate::catalog::holdings::{ByKey, by_key};
use crate::catalog::kind::{FEAT, Kind};
use crate::catalog::names::{NameMap, same, starts_with};
use crate::catalog::rule::Nature;
use crate::catalog::snapshot::{Figure, Held, Holder, Origin, Part, Snapshot, Sum};
use crate::catalog::store::{Category, Cells, Object, Store};
use crate::catalog::text::number;
use crate::catalog::work;

/// The slots of a pool, or skill points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Budget {
    /// How many there are; `null` if that can't be worked out.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub total: Figure,
    /// How many are not spent. Below 0, it is overspent.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub left: Figure,
}

impl Budget {
    fn new(total: Figure, spent: Figure) -> Budget {
        Budget { total, left: total.zip(spent).map(|(total, spent)| total - spent) }
    }
}

/// Each ability category that has slots, or that something was picked in.
pub fn pools<'c>(snapshot: &Snapshot<'c>, choices: &'c Choices) -> ByKey<Budget> {
    let store = snapshot.store;
    let mut spending = NameMap::<Vec<Figure>>::default();
    for chosen in choices.abilities.iter().filter(|chosen| chosen.nature.unwrap_or_default() == Nature::Normal) {
        if let Some((ability, selection)) =
            store.parent_category(chosen.pool()).and_then(|pool| pool.find_with_selection(&chosen.key))
        {
            let picks = chosen.choices.iter().map(String::as_str).chain(selection).collect();
            spending.entry(chosen.pool()).push(cost(snapshot, ability, picks));
        }
    }
    let mut pools = ByKey::default();
    for (name, category) in store.categories.iter().take_while(|_| work::affords(4)) {
        let total = Sum::of(|sum| add_slots(snapshot, sum, name, category));
        let spent = spending.get(name).map(|costs| costs.iter().copied().sum::<Figure>());
        if total != Some(0.0) || spent.is_some() || name == FEAT {
            let round = |spent: f64| if is_fractional(store, category) { spent } else { spent.ceil() };
            pools.insert(name.into(), Budget::new(total, spent.unwrap_or(Some(0.0)).map(round)));
        }
    }
    pools
}

fn cost<'c>(snapshot: &Snapshot<'c>, ability: Object<'c>, choices: Vec<&'c str>) -> Figure {
    let cost = ability.number("COST").unwrap_or(1.0);
    if ability.choose().is_none() {
        return Some(cost);
    }
    Some((snapshot.times_taken(&Held { object: Some(ability), choices, ..Held::default() })?.max(1.0) * cost).ceil())
}

fn is_fractional(store: &Store, category: &Category) -> bool {
    Cells::of(store, &category.record).flag("FRACTIONALPOOL") == Some(true)
}

pub fn add_slots<'c>(snapshot: &Snapshot<'c>, sum: &mut Sum, name: &str, category: &'c Category) {
    let store = snapshot.store;
    if let Some((place, formula)) = Cells::of(store, &category.record).formula("POOL") {
        let slots = snapshot.evaluate(formula, Origin { place: Some(place), ..Origin::default() });
        let slots = slots
            .map(|slots| if slots.fract() == 0.0 || is_fractional(store, category) { slots } else { slots.trunc() });
        sum.add_part(slots, || Part::new(name.into(), slots).at(&store.sources, place));
    }
    snapshot.add_bonuses(sum, "ABILITYPOOL", name);
    if name == FEAT {
        add_feats(snapshot, sum);
    }
    let granted = snapshot.choices.and_then(|choices| by_key(&choices.user_pool_bonus, name));
    sum.add(Some(granted.copied().unwrap_or(0.0)), "the game master");
}

fn add_feats(snapshot: &Snapshot, sum: &mut Sum) {
    let floor = |value: f64| (value + 1e-4).floor();
    let at_start =
        snapshot.race().and_then(|race| race.placed("STARTFEATS").next_back()).filter(|_| snapshot.level() > 0.0);
    if let Some((place, count)) = at_start {
        sum.add_part(number(count), || {
            Part::new("first level".into(), number(count)).at(&snapshot.store.sources, place)
        });
    }
    snapshot.add_bonuses(sum, "FEAT", "POOL");
    sum.add(snapshot.bonus("FEAT", "MONSTERPOOL").map(floor), "monster levels");

    // A class with a rate of its own counts apart, together with those of its type of level.
    let [first, step] = snapshot.store.mode.feat_levels;
    let (mut usual, mut apart) = (0.0, NameMap::<f64>::default());
    for (position, class) in snapshot.held(Kind::Class).iter().enumerate() {
        match class.object.and_then(|class| class.value("LEVELSPERFEAT")) {
            Some(value) => {
                let (levels, level_type) = value.split_once('|').unwrap_or((value, ""));
                *apart.entry(level_type) +=
                    number(levels).filter(|&levels| levels > 0.0).map_or(0.0, |levels| class.amount / levels);
            }
            None if step > 0.0 => {
                usual += (class.amount + if position == 0 { step - first } else { 0.0 }).max(0.0) / step
            }
            None => {}
        }
    }
    if step > 0.0 && snapshot.level() - snapshot.hit_dice() >= first {
        usual += 1.0 - (first / step).trunc();
    }
    sum.add(snapshot.bonus("FEAT", "PCPOOL").map(|bonus| floor(usual + bonus)), "levels");
    sum.add(Some(apart.values.iter().copied().map(floor).sum()), "levels with their own rate");
    sum.change("a part of a feat", |total| Some(floor(total)));
}

pub fn skill_points(snapshot: &Snapshot, choices: &Choices) -> Budget {
    let classes = snapshot.held(Kind::Class);
    let mut spent = 0.0;
    for (skill, &ranks) in
        choices.skills.iter().filter_map(|(key, ranks)| Some((snapshot.store.pool(Kind::Skill).find(key)?, ranks)))
    {
        let cost = |position| snapshot.store.mode.skill_costs[snapshot.cost_for(skill, position) as usize];
        let mut left = ranks;
        for (class, &bought) in by_key(&choices.ranks_by_class, skill.key()).into_iter().flatten() {
            if let Some(position) = classes.iter().position(|held| work::affords(1) && same(held.key, class)) {
                spent += bought.min(left) * cost(position);
                left -= bought.min(left);
            }
        }
        work::spend(classes.len());
        spent += left * (0..classes.len()).map(cost).filter(|&cost| cost > 0.0).reduce(f64::min).unwrap_or(1.0);
    }
    Budget::new(Sum::of(|sum| add_skill_points(snapshot, sum)), Some(spent))
}

pub fn add_skill_points(snapshot: &Snapshot, sum: &mut Sum) {
    let is_retroactive = snapshot.has_house_rule("RETROSKILL");
    let mut reached = NameMap::<u32>::default();
    for (position, level) in snapshot.levels.iter().enumerate().take_while(|_| work::affords(8)) {
        *reached.entry(&level.class) += 1;
        let number = *reached.entry(&level.class);
        let points = level.skill_points.filter(|_| !is_retroactive).or_else(|| {
            let later = if is_retroactive { &[] } else { &snapshot.levels[position + 1..] };
            points_of_level(snapshot, snapshot.store.pool(Kind::Class).find(&level.class)?, number, position + 1, later)
        });
        sum.add(points, format_args!("{} {number}", level.class));
    }
}

/// The points of a class's level, which is the character's `overall`. The increases of `later` levels don't count.
fn points_of_level<'c>(
    snapshot: &Snapshot<'c>,
    class: Object<'c>,
    level: u32,
    overall: usize,
    later: &[ChosenLevel],
) -> Figure {
    let formula = |object: Object<'c>, tag| {
        object.value(tag).map_or(Some(0.0), |text| snapshot.evaluate_text(text, Origin::of(object)))
    };
    work::spend(class.record().levels.len() / 4);
    if class.levels().any(|(own, line)| own == level && line.lists("DONOTADD", |entry| entry == "SKILLPOINTS")) {
        return Some(0.0);
    }
    let mut points = formula(class, "STARTSKILLPTS")?.trunc() + snapshot.bonus("SKILLPOINTS", "NUMBER")?;
    if class.is_monster() {
        points =
            snapshot.bonus("MONSKILLPTS", "LOCKNUMBER").map(|locked| if locked > 0.0 { locked } else { points })?;
    }
    if class.flag("MODTOSKILLS") != Some(false) {
        points =
            (points + snapshot.bonus_from_stats("MODSKILLPOINTS", "NUMBER")? - gained_since(snapshot, later)?).max(1.0);
    }
    for object in snapshot.lineage() {
        points += formula(object, "XTRASKILLPTSPERLVL")? + object.number("BONUSSKILLPOINTS").unwrap_or(0.0);
    }
    let of_race = snapshot.race().and_then(|race| race.number("SKILLMULT")).filter(|_| overall == 1);
    points *= of_race.or(snapshot.store.mode.skill_multipliers.get(overall - 1).copied()).unwrap_or(1.0);
    let key = class.key();
    let once = (level == 1).then(|| format!("CLASS.{key}"));
    let targets = [format!("CLASS.{key};LEVEL.{level}"), format!("LEVEL.{overall}")].into_iter().chain(once);
    let of_this_level = |_: &str, holder: &Holder| {
        holder.level == Some(level) && holder.class().is_some_and(|own| own.id() == class.id())
    };
    let own = Sum::of(|sum| snapshot.add_bonuses_where(sum, "SKILLPOOL", "NUMBER", of_this_level));
    targets.map(|target| snapshot.bonus("SKILLPOOL", &target)).chain([own, Some(points)]).sum()
}

/// How much these levels raised the modifiers of the stats that give skill points.
fn gained_since(snapshot: &Snapshot, later: &[ChosenLevel]) -> Figure {
    let mut increases = NameMap::<f64>::default();
    later
        .iter()
        .filter(|_| work::affords(1))
        .flat_map(|level| &level.increases)
        .for_each(|stat| *increases.entry(stat) += 1.0);
    let stats = increases.iter().filter_map(|(key, points)| Some((snapshot.store.pool(Kind::Stat).find(key)?, points)));
    let giving = stats.filter(|(stat, _)| stat.values("BONUS").any(|bonus| starts_with(bonus, "MODSKILLPOINTS|")));
    giving
        .map(|(stat, points)| {
            Some(snapshot.modifier(stat)? - snapshot.modifier_for(stat, snapshot.score(stat)? - points)?)
        })
        .sum()
}
