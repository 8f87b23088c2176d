//! What is still to be picked, and what it can be picked from.

use fixedbitset::FixedBitSet;
use serde::{Deserialize, Serialize};

use super::budgets::Budget;
use crate::Result;
use crate::catalog::choice::{Choice, ChoiceOption};
use crate::catalog::choices::Choices;
use crate::catalog::hints::Hints;
use crate::catalog::holdings::{ByKey, by_key};
use crate::catalog::kind::{FEAT, Kind};
use crate::catalog::names::same;
use crate::catalog::rule::{Effect, Grant};
use crate::catalog::snapshot::{Figure, Holder, Origin, SkillCost, Snapshot};
use crate::catalog::store::{Cells, Object, Pool, Store};
use crate::catalog::text::{number, split_conditions};
use crate::catalog::token::Offer;
use crate::catalog::verdict::Verdict;
use crate::catalog::{prerequisite, select, work};

/// Something to pick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Slot {
    /// What is picked.
    pub kind: SlotKind,
    /// For an ability, its pool; for a subclass, its class; for a template, the key of what offers it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub of: Option<String>,
    /// What to show.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// How many picks, or skill points, are left. Below 0, there are too many.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left: Option<f64>,
}

/// What a slot takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SlotKind {
    /// The race.
    Race,
    /// The alignment.
    Alignment,
    /// The deity.
    Deity,
    /// One more level.
    Class,
    /// A class's subclass.
    Subclass,
    /// The class that gains a level of spellcasting from another.
    Spellcaster,
    /// An ability of a pool.
    #[default]
    Ability,
    /// A domain.
    Domain,
    /// A bonus language.
    Language,
    /// A template.
    Template,
    /// One more rank.
    Skill,
    /// One more point of a score.
    Stat,
}

impl Slot {
    /// The objects that it is filled from. For a subclass, those are the classes.
    pub(crate) fn pool<'c>(&self, store: &'c Store) -> Result<Pool<'c>> {
        Ok(store.pool(match self.kind {
            SlotKind::Ability => {
                let name = self.of.as_deref().unwrap_or(FEAT);
                return store.category(name).ok_or_else(|| store.unknown_category(name, &Hints::new()));
            }
            SlotKind::Race => Kind::Race,
            SlotKind::Alignment => Kind::Alignment,
            SlotKind::Deity => Kind::Deity,
            SlotKind::Class | SlotKind::Subclass | SlotKind::Spellcaster => Kind::Class,
            SlotKind::Domain => Kind::Domain,
            SlotKind::Language => Kind::Language,
            SlotKind::Template => Kind::Template,
            SlotKind::Skill => Kind::Skill,
            SlotKind::Stat => Kind::Stat,
        }))
    }

    /// The class of a slot for a subclass.
    pub(crate) fn class<'c>(&self, store: &'c Store) -> Result<Object<'c>> {
        let (classes, key) = (store.pool(Kind::Class), self.of.as_deref().unwrap_or_default());
        classes.find(key).ok_or_else(|| classes.unknown_key(key, &Hints::new()))
    }
}

/// The slots that have something left, or are overspent, in the order that a player fills them.
pub fn todo(snapshot: &Snapshot, choices: &Choices, pools: &ByKey<Budget>, skill_points: Budget) -> Vec<Slot> {
    let store = snapshot.store;
    let mut slots = Vec::new();
    let mut add = |kind, of: Option<&str>, title: &str, left: Figure| {
        if left.is_some_and(|left| left != 0.0) {
            slots.push(Slot { kind, of: of.map(String::from), title: Some(title.into()), left });
        }
    };
    let lacks = |kind| Some(f64::from(snapshot.held(kind).is_empty() && !store.pool(kind).members.is_clear()));
    let less = |total: Figure, spent: usize| total.map(|total| total - spent as f64);

    add(SlotKind::Race, None, "Race", lacks(Kind::Race));
    add(SlotKind::Alignment, None, "Alignment", lacks(Kind::Alignment));
    add(SlotKind::Class, None, "Class", lacks(Kind::Class));
    for class in snapshot.objects(Kind::Class).filter(|class| class.subclasses().next().is_some()) {
        let left = f64::from(by_key(&choices.subclasses, class.key()).is_none());
        add(SlotKind::Subclass, Some(class.key()), &format!("Kind of {}", class.name()), Some(left));
    }
    let spellcasting =
        added(snapshot, "SPELLCASTER").map(|total| total - choices.spellcaster_levels.values().sum::<f64>());
    add(SlotKind::Spellcaster, None, "Levels of spellcasting", spellcasting);
    let increases = choices.levels.iter().map(|level| level.increases.len()).sum();
    add(
        SlotKind::Stat,
        None,
        "Score increases",
        less(Some(stat_increases(snapshot)), increases).map(|left| left.max(0.0)),
    );
    for (holder, keys) in template_choices(snapshot) {
        let is_picked = keys
            .iter()
            .any(|key| store.pool(Kind::Template).find(key).is_some_and(|own| snapshot.holding(own).is_some()));
        add(SlotKind::Template, Some(offering_key(&holder)), &holder.label(), Some(f64::from(!is_picked)));
    }
    let domains = snapshot.bonus("DOMAIN", "NUMBER");
    add(SlotKind::Deity, None, "Deity", lacks(Kind::Deity).filter(|_| domains > Some(0.0)));
    let chosen_domains = snapshot.held(Kind::Domain).iter().filter(|domain| !domain.is_granted).count();
    let granted_domains = (snapshot.held(Kind::Domain).len() - chosen_domains) as f64;
    add(
        SlotKind::Domain,
        None,
        "Domains",
        less(domains.map(|total| (total - granted_domains).max(0.0)), chosen_domains),
    );
    for (name, budget) in pools {
        let plural = store.categories.get(name).and_then(|category| Cells::of(store, &category.record).value("PLURAL"));
        add(SlotKind::Ability, Some(name), plural.unwrap_or(name), budget.left);
    }
    add(SlotKind::Skill, None, "Skill points", skill_points.left);
    let of_stats = snapshot.bonus_from_stats("LANG", "BONUS").map(|count| count.max(0.0));
    let languages = [of_stats, snapshot.bonus("LANGUAGES", "NUMBER"), added(snapshot, "LANGUAGE")].into_iter().sum();
    add(SlotKind::Language, None, "Languages", less(languages, choices.languages.len()));
    slots
}

/// The increases of a score that the character's levels give.
fn stat_increases(snapshot: &Snapshot) -> f64 {
    let [first, step] = snapshot.store.mode.stat_levels;
    let by = |level: f64| if step > 0.0 && level >= first { ((level - first) / step).floor() + 1.0 } else { 0.0 };
    let racial = snapshot.racial_levels().and_then(|(_, levels)| number(levels)).unwrap_or(0.0);
    by(snapshot.level()) - by(racial)
}

/// What each `ADD:what|count|references` of the holders offers. Without a count, it is one pick.
fn additions<'s, 'c>(
    snapshot: &'s Snapshot<'c>,
    what: &'s str,
) -> impl Iterator<Item = (&'s Holder<'c>, &'c str, &'c str)> {
    snapshot.holders().iter().flat_map(move |holder| {
        let offers = holder.cells.values("ADD").filter_map(move |value| value.strip_prefix(what)?.strip_prefix('|'));
        offers.map(move |offer| {
            offer.split_once('|').map_or((holder, "1", offer), |(count, references)| (holder, count, references))
        })
    })
}

fn added(snapshot: &Snapshot, what: &str) -> Figure {
    let origin = |object| Origin { object, ..Origin::default() };
    additions(snapshot, what)
        .map(|(holder, count, _)| snapshot.evaluate_text(count, origin(holder.object)).map(f64::trunc))
        .sum()
}

/// Each `TEMPLATE:CHOOSE` of the holders.
fn template_choices<'c>(snapshot: &Snapshot<'c>) -> Vec<(Holder<'c>, &'c [Box<str>])> {
    let mut choices = Vec::new();
    for holder in snapshot.holders() {
        for (place, rule) in holder.cells.rules() {
            if let Effect::Grant(Grant::TemplateChoice(keys)) = &rule.effect
                && work::affords(keys.len())
                && snapshot.passes(&rule.conditions, holder.origin(*place)) == Some(true)
            {
                choices.push((*holder, &keys[..]));
            }
        }
    }
    choices
}

fn offering_key<'c>(holder: &Holder<'c>) -> &'c str {
    holder.object.map_or(holder.cells.store.sources.text(holder.name), Object::key)
}

/// What a slot offers, and what it would but for prerequisites.
pub fn options(snapshot: &Snapshot, slot: &Slot) -> Result<Choice<'static>> {
    let (mut options, mut excluded) = (Vec::new(), Vec::new());
    if slot.kind == SlotKind::Subclass {
        let (store, class) = (snapshot.store, slot.class(snapshot.store)?);
        options.extend((class.flag("ALLOWBASECLASS") != Some(false)).then(|| ChoiceOption::of(class, &[])));
        for (key, record) in class.subclasses() {
            let cells = Cells::of(store, record);
            let (name, hidden) = (store.sources.text(record.name).into(), cells.is_hidden());
            let mut option = ChoiceOption { key: key.into(), name, hidden, ..ChoiceOption::of(class, &[]) };
            for prerequisite in cells.prerequisites() {
                match snapshot.passes(std::slice::from_ref(prerequisite), Origin::of(class)) {
                    Some(true) => {}
                    Some(false) => option.failed.push(prerequisite.text.to_string()),
                    None => option.undecided.push(prerequisite.text.to_string()),
                }
            }
            if option.failed.is_empty() { &mut options } else { &mut excluded }.push(option);
        }
    } else {
        let pool = slot.pool(snapshot.store)?;
        for object in
            candidates(snapshot, slot, pool).ones().map(|index| pool.object(index)).take_while(|_| work::affords(32))
        {
            let chooses = object.choose().is_some_and(|token| token.offer != Offer::Nothing);
            let mut option = ChoiceOption { chooses, ..ChoiceOption::of(object, &[]) };
            option.hidden |=
                object.flag("VALIDFORFOLLOWER") == Some(false) || object.lists("GROUP", |group| group == "UNSELECTED");
            match prerequisite::qualifies(snapshot, object) {
                Verdict::Pass => options.push(option),
                Verdict::Undecided(undecided) => options.push(ChoiceOption { undecided, ..option }),
                Verdict::Fail => {
                    excluded.push(ChoiceOption { failed: prerequisite::failures(snapshot, object), ..option })
                }
            }
        }
    }
    let owned = |options: Vec<ChoiceOption>| options.into_iter().map(ChoiceOption::into_owned).collect();
    Ok(Choice {
        options: owned(options),
        excluded: Some(owned(excluded)),
        diagnostics: snapshot.problems(),
        ..Choice::default()
    })
}

/// The members of a slot's pool that it could take now, whatever their prerequisites.
pub fn candidates<'c>(snapshot: &Snapshot<'c>, slot: &Slot, pool: Pool<'c>) -> FixedBitSet {
    let offered = match slot.kind {
        SlotKind::Language => {
            let references = additions(snapshot, "LANGUAGE").flat_map(|(_, _, references)| references.split(','));
            &snapshot.bonus_languages() | &pool.matching(references)
        }
        SlotKind::Domain if !snapshot.held(Kind::Deity).is_empty() => {
            let of_classes = snapshot
                .holders()
                .iter()
                .flat_map(|holder| holder.cells.values("ADDDOMAINS").map(move |value| (holder, value)));
            let allowed = of_classes.filter_map(|(holder, value)| {
                let (references, conditions) = split_conditions(value);
                (prerequisite::conditions(snapshot, conditions, holder.object?) != Verdict::Fail).then_some(references)
            });
            &select::domains_of_deity(snapshot)
                | &pool.matching(allowed.flat_map(|references| references.split(['.', ',', '|'])))
        }
        SlotKind::Template if slot.of.is_some() => {
            let is_asked = |holder: &Holder| slot.of.as_deref().is_some_and(|key| same(key, offering_key(holder)));
            pool.matching(
                template_choices(snapshot)
                    .into_iter()
                    .filter(|(holder, _)| is_asked(holder))
                    .flat_map(|(_, keys)| keys),
            )
        }
        _ => pool.members.clone(),
    };
    let has_room = |object: Object<'c>| match (slot.kind, snapshot.holding(object)) {
        (SlotKind::Class, Some(held)) => object.number("MAXLEVEL").is_none_or(|most| held.amount < most),
        (SlotKind::Spellcaster, held) => held.is_some() && object.spell_type().is_some(),
        (SlotKind::Skill, _) => {
            let is_open =
                [SkillCost::Class, SkillCost::CrossClass].into_iter().any(|cost| snapshot.costs(object, cost));
            is_open
                && (snapshot.has_house_rule("SKILLMAX")
                    || snapshot.max_ranks(object).is_none_or(|most| snapshot.bought_ranks(object) < most))
        }
        (SlotKind::Ability, Some(_)) => object.is_repeatable(),
        (SlotKind::Domain | SlotKind::Language | SlotKind::Template, Some(_)) => false,
        _ => true,
    };
    offered.ones().filter(|&index| work::affords(1) && has_room(pool.object(index))).collect()
}
