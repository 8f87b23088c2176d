//! One round of grants: from what was chosen, everything that it grants in turn.

use fixedbitset::FixedBitSet;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::catalog::hints::Hints;
use crate::catalog::kind::Kind;
use crate::catalog::names::same;
use crate::catalog::rule::{Effect, Grant, Nature};
use crate::catalog::snapshot::{Held, Holder, Snapshot};
use crate::catalog::store::{Object, Place, Pool};
use crate::catalog::text::{is_everything, quote, split_outside, trim, value_of};
use crate::catalog::token::Offer;
use crate::catalog::work;
use crate::{Diagnostic, Severity};

/// The ids of some objects.
pub type Ids = FxHashSet<(usize, usize)>;

pub struct Round<'r, 'c> {
    /// What is held so far.
    pub next: Snapshot<'c>,
    /// What the last round ended with, by which every condition is judged. In the first round, none passes.
    pub previous: Option<&'r Snapshot<'c>>,
    /// The templates that the last round removed, and those that this one does.
    pub removed: (&'r Ids, Ids),
}

/// The tag that is granting.
#[derive(Clone, Copy)]
struct Source<'c> {
    holder: Holder<'c>,
    place: Place,
    is_doubtful: bool,
}

/// An ability that a holder grants, unless a later `.CLEAR` takes it back.
struct Offered<'c> {
    source: Source<'c>,
    category: &'c str,
    nature: Nature,
    reference: &'c str,
}

impl<'c> Round<'_, 'c> {
    /// Applies the grants of every holder, including those of the holders that they add.
    pub fn grant_all(&mut self) {
        let mut position = 0;
        let mut abilities = Vec::new();
        while let Some(&holder) = self.next.holders().get(position).filter(|_| work::affords(1)) {
            position += 1;
            for (place, rule) in holder.cells.rules() {
                let (rule, times) = self.next.repeats(rule);
                if let (Effect::Grant(grant), 1..) = (&rule.effect, times) {
                    let passes = match self.previous {
                        Some(previous) => previous.passes(&rule.conditions, holder.origin(*place)),
                        None => Some(rule.conditions.is_empty()),
                    };
                    if passes != Some(false) {
                        let is_doubtful = passes.is_none() || self.is_doubtful(&holder);
                        self.grant(grant, Source { holder, place: *place, is_doubtful }, &mut abilities);
                    }
                }
            }
            abilities.drain(..).for_each(|offered| self.grant_abilities(offered));
        }
    }

    /// A holder's doubt and picks may still change within a round, so those of the last round count where it has them.
    fn settled(&self, holder: &Holder<'c>) -> Option<&Held<'c>> {
        let before = self.previous.zip(holder.object).and_then(|(previous, object)| previous.holding(object));
        before.or(self.next.held_as(holder))
    }

    fn is_doubtful(&self, holder: &Holder<'c>) -> bool {
        self.settled(holder).is_some_and(|held| held.is_doubtful)
    }

    fn picks(&self, holder: &Holder<'c>) -> Vec<&'c str> {
        let picks = self.settled(holder).map_or(Vec::new(), |held| held.choices.clone());
        work::spend(2 * picks.len());
        picks
    }

    fn grant(&mut self, grant: &'c Grant, source: Source<'c>, abilities: &mut Vec<Offered<'c>>) {
        match grant {
            Grant::Abilities { category, nature, references } => {
                for reference in references.iter().take_while(|_| work::affords(4)) {
                    let Some(cleared) = reference.strip_prefix(".CLEAR") else {
                        abilities.push(Offered { source, category, nature: *nature, reference });
                        continue;
                    };
                    work::spend(abilities.len());
                    let is_named = |own: &Offered| cleared.strip_prefix('.').is_none_or(|key| same(key, own.reference));
                    abilities.retain(|own| !(same(own.category, category) && own.nature == *nature && is_named(own)));
                }
            }
            Grant::Objects(kind, references) => {
                for reference in references.iter().take_while(|_| work::affords(2)) {
                    match &**reference {
                        "%LIST" => self
                            .picks(&source.holder)
                            .into_iter()
                            .for_each(|pick| self.grant_objects(*kind, pick, source)),
                        reference => self.grant_objects(*kind, reference, source),
                    }
                }
            }
            // The player's pick is among the choices. With one option there is nothing to pick.
            Grant::TemplateChoice(keys) => {
                if let [only] = &keys[..] {
                    self.grant_objects(Kind::Template, only, source);
                }
            }
        }
    }

    fn grant_abilities(&mut self, Offered { source, category, nature, reference }: Offered<'c>) {
        let Some(pool) = self.next.store.parent_category(category) else {
            return self.report(self.next.store.unknown_category(category, &Hints::none()), source);
        };
        if reference == "%LIST" {
            for pick in self.picks(&source.holder) {
                self.grant_ability(pool, picked_ability(pool, pick), pick, nature, source);
            }
        } else if value_of(reference, "TYPE").is_some() {
            let of_category = self.next.store.category(category).unwrap_or(pool);
            for ability in in_key_order(pool, &of_category.matching([reference])) {
                self.grant_ability(pool, Some((ability, None)), reference, nature, source);
            }
        } else {
            match pool.find_with_selection(reference) {
                Some((ability, Some("%LIST"))) => {
                    for pick in self.picks(&source.holder) {
                        self.grant_ability(pool, Some((ability, Some(pick))), reference, nature, source);
                    }
                }
                Some((ability, Some(picks))) => {
                    for pick in split_outside(picks, ',').map(trim) {
                        self.grant_ability(pool, Some((ability, Some(pick))), reference, nature, source);
                    }
                }
                found => self.grant_ability(pool, found, reference, nature, source),
            }
        }
    }

    fn grant_ability(
        &mut self,
        pool: Pool<'c>,
        found: Option<(Object<'c>, Option<&'c str>)>,
        key: &str,
        nature: Nature,
        source: Source<'c>,
    ) {
        let Some((ability, pick)) = found else { return self.report_missing(pool, key, source) };
        let is_new = self.next.holding(ability).is_none();
        let held = self.hold(ability, source);
        if is_new {
            held.nature = nature;
        }
        let pick = pick.or(ability.choose().filter(|token| token.offer == Offer::Nothing).map(|_| ""));
        // What an ability grants itself is no further taking of it.
        let is_own = source.holder.object.is_some_and(|own| own.id() == ability.id());
        if let Some(pick) = pick.filter(|_| work::affords(2 + held.choices.len()))
            && (ability.flag("STACK") == Some(true) && !is_own || !held.choices.iter().any(|own| same(own, pick)))
        {
            held.choices.push(pick);
        }
    }

    fn grant_objects(&mut self, kind: Kind, reference: &'c str, source: Source<'c>) {
        let pool = self.next.store.pool(kind);
        let worn = ["ARMORTYPE", "SHIELDTYPE"].into_iter().find_map(|word| value_of(reference, word));
        if let Some(types) =
            worn.or(value_of(reference, "TYPE").filter(|_| matches!(kind, Kind::ArmorProf | Kind::ShieldProf)))
        {
            let granted = &mut self.next.equipment_types[usize::from(kind == Kind::ShieldProf)];
            if work::affords(granted.len()) && !source.is_doubtful && !granted.iter().any(|own| same(own, types)) {
                granted.push(types);
            }
        } else if let Some(removed) = reference.strip_suffix(".REMOVE") {
            self.removed.1.extend(pool.find(removed).map(Object::id));
        } else if let Some(object) = pool.find(reference) {
            if !self.removed.0.contains(&object.id()) {
                self.hold(object, source);
            }
        } else if !reference.is_empty() && !reference.starts_with(".CLEAR") {
            let group = match (kind, value_of(reference, "TYPE"), self.previous) {
                (Kind::WeaponProf, Some(types), Some(previous)) => previous.weapons_of_type(types),
                _ if reference == "DEITYWEAPONS" => {
                    let mut favored = self.next.deity_weapons();
                    favored.difference_with(&pool.of_types("Natural", false));
                    favored
                }
                _ if is_everything(reference) || reference.contains("TYPE") => pool.matching([reference]),
                _ => return self.report_missing(pool, reference, source),
            };
            in_key_order(pool, &group).for_each(|object| _ = self.hold(object, source));
        }
    }

    /// One sure way to have an object outweighs any doubtful one.
    fn hold(&mut self, object: Object<'c>, source: Source) -> &mut Held<'c> {
        let was_sure = self.next.holding(object).is_some_and(|held| !held.is_doubtful);
        let held = self.next.hold(object);
        held.is_doubtful = source.is_doubtful && !was_sure;
        held.is_granted = true;
        held
    }

    fn report_missing(&self, pool: Pool, key: &str, source: Source) {
        if !self.next.store.forward_references[pool.kind() as usize].contains(key) {
            self.report(pool.unknown_key(key, &Hints::none()), source);
        }
    }

    /// The round that changes nothing has the last word, and it is `previous` that is kept then.
    fn report(&self, mut problem: Box<Diagnostic>, source: Source) {
        problem.severity = Severity::Warning;
        problem.message = format!("{} grants nothing here: {}", quote(&source.holder.label()), problem.message);
        self.previous.unwrap_or(&self.next).report(problem, Some(source.place));
    }
}

fn in_key_order<'c>(pool: Pool<'c>, members: &FixedBitSet) -> impl Iterator<Item = Object<'c>> + use<'c> {
    members
        .ones()
        .take_while(|_| work::affords(16))
        .map(|index| pool.object(index))
        .sorted_by_cached_key(|object| object.key())
}

/// The ability and the selection of a pick: `Key (selection)`, or PCGen's own `CATEGORY=x|Key|selection`.
fn picked_ability<'c>(pool: Pool<'c>, pick: &'c str) -> Option<(Object<'c>, Option<&'c str>)> {
    let mut pieces = pick.split('|').skip_while(|piece| piece.starts_with("CATEGORY=") || piece.starts_with("NATURE="));
    let (ability, selection) = pool.find_with_selection(pieces.next()?)?;
    Some((ability, selection.or(pieces.next())))
}
