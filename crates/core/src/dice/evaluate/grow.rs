//! The modifiers that roll more dice: explosions and rerolls.

use super::evaluator::{Evaluator, Outcome};
use super::pool::Pool;
use crate::dice::codes::{EXPLODE_LIMIT_EXCEEDED, REROLL_LIMIT_EXCEEDED};
use crate::dice::modifier::ExplodeVariant;
use crate::dice::operator::Comparison;
use crate::dice::result::{DieModifier, DieResult, PartKind};
use crate::dice::tree::{Argument, Modifier};
use crate::{Diagnostic, Result, Span};

/// When to reroll.
#[derive(Clone, Copy)]
struct RerollRule<'a> {
    once: bool,
    condition: Comparison,
    other_conditions: &'a [Comparison],
}

impl<'a> Evaluator<'a, '_> {
    pub(super) fn explode(&mut self, pool: &Pool<'a>, argument: Argument) -> Outcome<'a> {
        let Argument { modifier, amount: cap, test: threshold } = argument;
        let variant = if let Modifier::Explode(variant) = modifier { variant } else { ExplodeVariant::Standard };
        let once = modifier == Modifier::ExplodeOnce;
        let compounds = matches!(variant, ExplodeVariant::Compound | ExplodeVariant::CompoundPenetrating);
        let rerolls = self.rerolls_of_added_dice(pool);
        let mut origin = None;
        self.grow(pool, cap, |this, die, generation| {
            let value = if generation == 0 { this.rules.judged(origin.insert(die)) } else { die.face() };
            let triggers = threshold.map_or_else(|| value == this.highest_face(die), |test| test.holds(value));
            if !triggers || (once && generation > 0) {
                return Ok(None);
            }
            if generation >= this.formula.limits.max_explosions {
                return Err(endless(EXPLODE_LIMIT_EXCEEDED, "explodes", generation, pool.span));
            }
            let onto = origin.filter(|_| compounds);
            let added = this.added_die(pool, die, onto, &rerolls)?;
            match onto {
                Some(origin) => {
                    let penalty = if variant == ExplodeVariant::CompoundPenetrating { 1.0 } else { 0.0 };
                    origin.rewrite(origin.result.get() + added.face() - penalty);
                    origin.mark(DieModifier::Exploded, true);
                }
                None => this.list_added(added, variant),
            }
            Ok(Some(added))
        })?;
        let rolls = self.dice_from(pool.start);
        Ok((PartKind::Explode { variant, rolls, target: pool.target, threshold, once, cap }, self.total(pool)))
    }

    pub(super) fn reroll(&mut self, pool: &Pool<'a>, arguments: &[Argument]) -> Outcome<'a> {
        let test = |argument: &Argument| argument.test.unwrap_or(Comparison::equal_to(1.0));
        let (first, others) = (&arguments[0], &arguments[1..]);
        let other_conditions = &*self.arena.alloc_slice_fill_iter(others.iter().map(test));
        let (once, condition, cap) = (first.modifier == Modifier::RerollOnce, test(first), first.amount);
        let rule = RerollRule { once, condition, other_conditions };
        self.grow(pool, cap, |this, die, generation| {
            if !this.discards(die, rule, generation, pool.span)? {
                return Ok(None);
            }
            let replacement = this.another_die(pool, die, None)?;
            this.rolls.push(replacement);
            Ok(Some(replacement))
        })?;
        let (rolls, target) = (self.dice_from(pool.start), pool.target);
        Ok((PartKind::Reroll { once, condition, rolls, target, other_conditions, cap }, self.total(pool)))
    }

    /// Takes `step` on each die in play and on each die that it adds, until `cap` dice are added.
    /// A step is told how many dice came before in the chain. If it adds a die, it lists it and gives it.
    fn grow(
        &mut self,
        pool: &Pool<'a>,
        cap: Option<f64>,
        mut step: impl FnMut(&mut Self, &'a DieResult, u32) -> Result<Option<&'a DieResult>>,
    ) -> Result<()> {
        let mut left = if self.adds_dice { cap.unwrap_or(f64::INFINITY) } else { 0.0 };
        if self.rules.appends_dice {
            let (mut start, mut generation) = (pool.start, 0);
            while start < self.rolls.len() {
                for index in std::mem::replace(&mut start, self.rolls.len())..start {
                    let die = self.rolls[index];
                    if left >= 1.0 && die.in_play() && step(self, die, generation)?.is_some() {
                        left -= 1.0;
                    }
                }
                generation += 1;
            }
            return Ok(());
        }
        let dice = self.dice_from(pool.start);
        self.rolls.truncate(pool.start);
        for &die in &*dice {
            self.rolls.push(die);
            let (mut latest, mut generation) = (die, 0);
            while left >= 1.0
                && latest.in_play()
                && let Some(added) = step(self, latest, generation)?
            {
                (latest, generation, left) = (added, generation + 1, left - 1.0);
            }
        }
        Ok(())
    }

    /// Drops `die` as rerolled, if the rule says so.
    fn discards(&mut self, die: &DieResult, rule: RerollRule<'_>, generation: u32, span: Span) -> Result<bool> {
        let value = self.rules.judged(die);
        self.look_at(rule.other_conditions.len(), span)?;
        let matches = rule.condition.holds(value) || rule.other_conditions.iter().any(|other| other.holds(value));
        if !matches || (rule.once && generation > 0) {
            return Ok(false);
        }
        if generation >= self.formula.limits.max_rerolls && !rule.once {
            return Err(endless(REROLL_LIMIT_EXCEEDED, "is rerolled", generation, span));
        }
        die.mark(DieModifier::Rerolled, true);
        die.set_kept(false);
        Ok(true)
    }

    /// The rerolls under an explosion, in the order in which they act, where its dice go through them too.
    fn rerolls_of_added_dice(&self, pool: &Pool<'a>) -> Vec<RerollRule<'a>> {
        let mut rules = Vec::new();
        let mut next = Some(pool.target).filter(|_| self.rules.rerolls_added_dice);
        while let Some(PartKind::Reroll { once, condition, other_conditions, target, .. }) = next.map(|part| part.kind)
        {
            rules.insert(0, RerollRule { once, condition, other_conditions });
            next = Some(target);
        }
        rules
    }

    /// The die that an explosion adds. Any that were rerolled on the way to it are listed.
    fn added_die(
        &mut self,
        pool: &Pool<'a>,
        parent: &DieResult,
        onto: Option<&DieResult>,
        rerolls: &[RerollRule<'_>],
    ) -> Result<&'a DieResult> {
        let mut die = self.another_die(pool, parent, onto)?;
        self.look_at(rerolls.len(), pool.span)?;
        for &rule in rerolls {
            let mut generation = 0;
            while self.discards(die, rule, generation, pool.span)? {
                self.rolls.push(die);
                (die, generation) = (self.another_die(pool, die, onto)?, generation + 1);
            }
        }
        Ok(die)
    }

    fn list_added(&mut self, die: &'a DieResult, variant: ExplodeVariant) {
        if variant == ExplodeVariant::Penetrating {
            die.rewrite(die.face() - 1.0);
            self.mark_crits(die);
        }
        die.mark(DieModifier::Exploded, true);
        die.added.set(true);
        self.rolls.push(die);
    }
}

#[cold]
fn endless(code: &'static str, what: &str, times: u32, span: Span) -> Box<Diagnostic> {
    let error = Diagnostic::error(code, format!("a die {what} more than {times} times"));
    error.param("limit", times).at(span).hint("Check that some face fails the condition.")
}
