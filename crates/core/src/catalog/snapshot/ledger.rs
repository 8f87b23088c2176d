//! The `DEFINE`s and bonuses of all that a character holds, filed by what they add to.

use std::borrow::Cow;
use std::cell::Cell;

use smallvec::SmallVec;

use super::sum::Figure;
use crate::catalog::limits::MAX_CHARACTER_ENTRIES;
use crate::catalog::names::{NameMap, same, starts_with, strip_prefix};
use crate::catalog::rule::{Bonus, Effect, Formula, Prerequisite, Rule, StatLimit};
use crate::catalog::store::Place;
use crate::catalog::work;

#[derive(Default)]
pub struct Ledger<'c> {
    pub entries: Vec<Entry<'c>>,
    /// The definitions and bonuses of each variable.
    pub variables: NameMap<Variable>,
    /// By the kind of bonus, and then its target.
    pub accounts: NameMap<NameMap<Account>>,
    /// The same for the bonuses to a type of skill, by the type.
    pub by_type: NameMap<NameMap<Account>>,
    /// Each `DEFINESTAT`, with its holder.
    pub stat_limits: Vec<(usize, Place, &'c str, &'c StatLimit)>,
}

#[derive(Default)]
pub struct Variable {
    pub definitions: SmallVec<[usize; 2]>,
    pub bonuses: Account,
}

/// The bonuses to one thing.
#[derive(Default)]
pub struct Account {
    pub entries: SmallVec<[usize; 2]>,
    pub total: Cell<Option<Figure>>,
}

/// A `DEFINE`, or a bonus for one pick of its holder.
pub struct Entry<'c> {
    pub holder: usize,
    pub place: Place,
    pub conditions: &'c [Prerequisite],
    pub formula: Cow<'c, Formula>,
    pub bonus: Option<&'c Bonus>,
    pub state: Cell<State>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Fresh,
    /// Its conditions are being judged.
    Judging,
    /// Its formula is being worked out.
    Evaluating,
    /// Its conditions fail.
    Off,
    On(Figure),
}

impl<'c> Ledger<'c> {
    /// A ledger with room for about so many rules, of which a third usually name a new variable.
    pub fn with_capacity(rules: usize) -> Self {
        let rules = rules.min(MAX_CHARACTER_ENTRIES);
        Ledger { entries: Vec::with_capacity(rules), variables: NameMap::with_capacity(rules / 3), ..Ledger::default() }
    }

    /// Files one rule of a holder. A bonus counts once for each of the holder's picks.
    pub fn file(&mut self, holder: usize, place: Place, rule: &'c Rule, picks: &[&str]) {
        let entry = |formula, bonus| Entry {
            holder,
            place,
            conditions: &rule.conditions,
            formula,
            bonus,
            state: Cell::new(State::Fresh),
        };
        match &rule.effect {
            Effect::Define(name, formula) if work::affords(16) => {
                self.variables.entry(name).definitions.push(self.entries.len());
                self.entries.push(entry(Cow::Borrowed(formula), None));
            }
            Effect::Bonus(bonus) => {
                let picks = if picks.is_empty() { &[""] } else { picks };
                for pick in picks.iter().take_while(|_| work::affords(16 + 8 * bonus.targets.len())) {
                    for target in &bonus.targets {
                        let target = if bonus.uses_picks { with_pick(target, pick) } else { Cow::Borrowed(&**target) };
                        let account = match strip_prefix(&target, "TYPE.").filter(|_| starts_with(&bonus.kind, "SKILL"))
                        {
                            _ if &*bonus.kind == "VAR" => &mut self.variables.entry(&target).bonuses,
                            Some(name) => self.by_type.entry(&bonus.kind).entry(name),
                            None => self.accounts.entry(&bonus.kind).entry(&target),
                        };
                        account.entries.push(self.entries.len());
                    }
                    let formula = match bonus.uses_picks.then(|| with_pick(&bonus.formula.text, pick)) {
                        Some(Cow::Owned(text)) => Cow::Owned(Formula::parse(if text.is_empty() { "0" } else { &text })),
                        _ => Cow::Borrowed(&bonus.formula),
                    };
                    self.entries.push(entry(formula, Some(bonus)));
                }
            }
            Effect::LimitStat(stat, limit) => self.stat_limits.push((holder, place, stat, limit)),
            _ => {}
        }
    }

    pub fn account(&self, kind: &str, target: &str) -> Option<&Account> {
        match same(kind, "VAR") {
            true => self.variables.get(target).map(|variable| &variable.bonuses),
            false => self.accounts.get(kind)?.get(target),
        }
    }
}

fn with_pick<'t>(text: &'t str, pick: &str) -> Cow<'t, str> {
    match text.matches("%LIST").count() {
        count if count > 0 && work::affords(count.saturating_mul(pick.len())) => {
            Cow::Owned(text.replace("%LIST", pick))
        }
        _ => Cow::Borrowed(text),
    }
}
