//! Adds up bonuses, by PCGen's rules of stacking, and variables.
//!
//! Each entry of the ledger is worked out once, when it is first needed. A bonus that needs the very total that it
//! adds to sees that total without itself.

use smallvec::SmallVec;

use super::ledger::{Account, Entry, Ledger, State};
use super::state::{Holder, Origin, Snapshot};
use super::sum::{Figure, Part, Sum};
use crate::Diagnostic;
use crate::catalog::kind::Kind;
use crate::catalog::names::{NameMap, Names};
use crate::catalog::rule::{Bonus, Effect, Rule, Stacking};
use crate::catalog::text::quote;
use crate::catalog::{codes, work};

/// A bonus whose conditions hold.
struct Active<'e, 'c> {
    entry: &'e Entry<'c>,
    r#type: &'e str,
    stacking: Stacking,
    value: Figure,
    applied: bool,
}

impl<'c> Snapshot<'c> {
    pub(super) fn ledger(&self) -> &Ledger<'c> {
        self.ledger.get_or_init(|| {
            let mut ledger =
                Ledger::with_capacity(self.holders().iter().map(|holder| holder.cells.rules().len()).sum());
            for (position, holder) in self.holders().iter().enumerate().take_while(|_| work::affords(1)) {
                for (place, rule) in holder.cells.rules() {
                    let (rule, times) = self.repeats(rule);
                    (0..times).for_each(|_| ledger.file(position, *place, rule, self.picks_of(holder)));
                }
            }
            ledger
        })
    }

    /// The rule that a rule stands for, and how many times it applies.
    pub fn repeats(&self, rule: &'c Rule) -> (&'c Rule, usize) {
        work::spend(1);
        match &rule.effect {
            Effect::Repeated(levels, rule) => (rule, levels.partition_point(|&level| f64::from(level) <= self.level())),
            _ => (rule, 1),
        }
    }

    /// The total of the bonuses of a kind to a target, such as `COMBAT` and `AC`.
    pub fn bonus(&self, kind: &str, target: &str) -> Figure {
        Sum::of(|sum| self.add_bonuses(sum, kind, target))
    }

    pub fn add_bonuses(&self, sum: &mut Sum, kind: &str, target: &str) {
        work::spend(2);
        if !self.is_built() {
            sum.total = None;
        } else if let Some(account) = self.ledger().account(kind, target) {
            self.add_account(sum, account);
        }
    }

    /// Adds the bonuses to targets that mean the same thing, and so stack as one.
    pub fn add_bonuses_to_any(&self, sum: &mut Sum, kind: &str, targets: &[&str]) {
        let accounts = targets.iter().filter_map(|target| self.ledger().account(kind, target));
        self.add_entries(sum, accounts.flat_map(|account| self.entries(&account.entries)));
    }

    /// Adds those of the bonuses whose type and holder pass a test.
    pub fn add_bonuses_where(&self, sum: &mut Sum, kind: &str, target: &str, test: impl Fn(&str, &Holder) -> bool) {
        let Some(account) = self.ledger().account(kind, target) else { return };
        let wanted =
            |entry: &&Entry| entry.bonus.is_some_and(|bonus| test(&bonus.r#type, &self.holders()[entry.holder]));
        self.add_entries(sum, self.entries(&account.entries).filter(wanted));
    }

    /// The bonuses that stats give, as Constitution's to hit points.
    pub fn bonus_from_stats(&self, kind: &str, target: &str) -> Figure {
        let is_stat = |_: &str, holder: &Holder| holder.object.is_some_and(|object| object.kind() == Kind::Stat);
        Sum::of(|sum| self.add_bonuses_where(sum, kind, target, is_stat))
    }

    /// The targets of the bonuses of a kind whose conditions hold, or may.
    pub fn bonus_targets(&self, kind: &str) -> impl Iterator<Item = &str> {
        let is_on = |entry: &Entry<'c>| matches!(self.settle(entry), State::On(_));
        let accounts = self.ledger().accounts.get(kind).into_iter().flat_map(NameMap::iter);
        accounts.filter(move |(_, account)| self.entries(&account.entries).any(is_on)).map(|(target, _)| target)
    }

    /// The name of each variable that something held defines.
    pub fn defined_variables(&self) -> impl Iterator<Item = &str> {
        self.ledger().variables.iter().filter(|(_, variable)| !variable.definitions.is_empty()).map(|(name, _)| name)
    }

    /// `None` if nothing defines it.
    pub fn variable(&self, name: &str) -> Option<Figure> {
        if let Some(&given) = self.given_variables.get(name) {
            return Some(Some(given));
        }
        let mut is_defined = false;
        let value = Sum::of(|sum| is_defined = self.add_variable(sum, name));
        is_defined.then_some(value)
    }

    /// Adds the highest of a variable's definitions, and its bonuses. Tells whether it has any definition.
    pub fn add_variable(&self, sum: &mut Sum, name: &str) -> bool {
        let Some(variable) = self.ledger().variables.get(name) else { return false };
        let mut highest: Option<(&Entry, Figure)> = None;
        for entry in self.entries(&variable.definitions) {
            let value = match self.settle(entry) {
                State::On(value) => value,
                State::Off => continue,
                _ => self.undecided(&entry.formula.text, "it depends on itself", self.origin_of(entry)),
            };
            if highest.is_none_or(|(_, highest)| highest.is_some() && (value.is_none() || value > highest)) {
                highest = Some((entry, value));
            }
        }
        let Some((entry, value)) = highest else { return false };
        sum.add_part(value, || self.part(entry, value));
        self.add_account(sum, &variable.bonuses);
        true
    }

    fn entries<'s>(&'s self, numbers: &'s [usize]) -> impl Iterator<Item = &'s Entry<'c>> {
        let entries = &self.ledger().entries;
        numbers.iter().take_while(|_| work::affords(1)).map(move |&number| &entries[number])
    }

    pub(super) fn add_account(&self, sum: &mut Sum, account: &Account) {
        match account.total.get().filter(|_| sum.parts.is_none()) {
            Some(total) => sum.add(total, ""),
            None => {
                let (total, is_whole) = self.add_entries(sum, self.entries(&account.entries));
                account.total.set(is_whole.then_some(total));
            }
        }
    }

    /// Gives the total of these entries, and whether none had to be left out for being worked out just now.
    fn add_entries<'s>(&'s self, sum: &mut Sum, entries: impl Iterator<Item = &'s Entry<'c>>) -> (Figure, bool) {
        let (mut active, mut is_whole) = (SmallVec::<[Active; 4]>::new(), true);
        for entry in entries {
            match (self.settle(entry), entry.bonus) {
                (State::On(value), Some(Bonus { r#type, stacking, .. })) => {
                    active.push(Active { entry, r#type, stacking: *stacking, value, applied: true });
                }
                (State::Judging, _) => is_whole = false,
                (State::Evaluating, _) => {
                    is_whole = false;
                    let message = format!("{} depends on the value that it adds to", quote(&entry.formula.text));
                    let warning = Diagnostic::warning(codes::CIRCULAR_FORMULA, message);
                    self.report(warning.hint("It was worked out from that value without itself."), Some(entry.place));
                }
                _ => {}
            }
        }
        self.partial_reads.set(self.partial_reads.get() + usize::from(!is_whole));
        if active.len() > 1 {
            stack(&mut active, &self.store.mode.stacking_types);
        }
        let total = active.iter().filter(|bonus| bonus.applied).map(|bonus| bonus.value).sum();
        sum.total = sum.total.zip(total).map(|(before, total): (f64, f64)| before + total);
        if let Some(parts) = &mut sum.parts {
            parts.extend(active.iter().filter(|bonus| bonus.value != Some(0.0)).map(|bonus| Part {
                r#type: Some(bonus.r#type.to_string()).filter(|name| !name.is_empty()),
                applied: bonus.applied,
                ..self.part(bonus.entry, bonus.value)
            }));
        }
        (total, is_whole)
    }

    /// Works an entry out, unless that has been done or is under way.
    fn settle(&self, entry: &Entry<'c>) -> State {
        if entry.state.get() == State::Fresh {
            let origin = self.origin_of(entry);
            entry.state.set(State::Judging);
            let passes = self.passes(entry.conditions, origin);
            entry.state.set(State::Evaluating);
            let is_doubtful = self.held_as(&self.holders()[entry.holder]).is_some_and(|held| held.is_doubtful);
            entry.state.set(match passes {
                Some(false) => State::Off,
                _ => {
                    // Each bonus is cut to a whole number before it is added, but for those to the pool of feats.
                    let is_cut = entry.bonus.is_some_and(|bonus| &*bonus.kind != "FEAT");
                    let value =
                        self.evaluate(&entry.formula, origin).map(|value| if is_cut { value.trunc() } else { value });
                    State::On(value.filter(|&value| value == 0.0 || passes.is_some() && !is_doubtful))
                }
            });
        }
        entry.state.get()
    }

    fn origin_of(&self, entry: &Entry) -> Origin<'c> {
        self.holders()[entry.holder].origin(entry.place)
    }

    fn part(&self, entry: &Entry, value: Figure) -> Part {
        Part::new(self.holders()[entry.holder].label(), value).at(&self.store.sources, entry.place)
    }
}

/// Marks the bonuses that don't count. Penalties, and bonuses with no type or with one that stacks, always do.
fn stack(bonuses: &mut [Active], stacking_types: &Names) {
    let typed = bonuses.iter_mut().filter(|bonus| !bonus.r#type.is_empty() && bonus.stacking != Stacking::Stack);
    let mut typed: SmallVec<[&mut Active; 4]> = typed.collect();
    typed.sort_by(|own, other| lowered(own.r#type).cmp(lowered(other.r#type)));
    for of_type in typed.chunk_by_mut(|own, other| own.r#type.eq_ignore_ascii_case(other.r#type)) {
        if of_type.iter().any(|bonus| bonus.value.is_none()) {
            continue;
        }
        if !stacking_types.contains(of_type[0].r#type) {
            let mut rivals =
                of_type.iter_mut().filter(|bonus| bonus.stacking == Stacking::Best && bonus.value >= Some(0.0));
            if let Some(mut best) = rivals.next() {
                for rival in rivals {
                    let loser = if rival.value > best.value { std::mem::replace(&mut best, rival) } else { rival };
                    loser.applied = false;
                }
            }
        }
        let total = |stacking| {
            let counted = of_type.iter().filter(|bonus| bonus.applied && bonus.stacking == stacking);
            counted.filter_map(|bonus| bonus.value).reduce(|total, value| total + value)
        };
        if let (Some(own), Some(replacing)) = (total(Stacking::Best), total(Stacking::Replace)) {
            let loser = if replacing > own { Stacking::Best } else { Stacking::Replace };
            of_type.iter_mut().filter(|bonus| bonus.stacking == loser).for_each(|bonus| bonus.applied = false);
        }
    }
}

fn lowered(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().map(|byte| byte.to_ascii_lowercase())
}
