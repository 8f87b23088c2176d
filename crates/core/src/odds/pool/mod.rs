//! The odds of dice under modifiers.
//!
//! Each case of a pool's computed numbers is solved apart. Modifiers that treat every die alone change
//! the odds of one die (`die`). Those that look at several need to know how many of each sort there
//! are (`hand`, `grow`), and the last keep is summed by going through the ranks in order (`sweep`).

mod cases;
mod count;
mod die;
mod grow;
mod hand;
mod step;
mod surplus;
mod sweep;
#[cfg(feature = "check")]
pub(crate) mod throws;
mod window;

use self::cases::next_case;
use self::die::DieKind;
use self::hand::{Batch, Hand};
use self::step::Step;
use super::budget::Price;
use super::outcome::{Odds, Outcome, certain};
use super::solver::{Question, Solver};
use super::table::Table;
use crate::dice::shape::Base;
use crate::dice::tree::{Kind, Modifier, NodeId, Suffix};
use crate::dice::{Comparison, Faces};

impl<'a> Solver<'a> {
    /// The odds of a dice term, or of a modifier with all that is under it.
    pub(super) fn pool(&mut self, id: NodeId) -> Odds {
        let (mut parameters, mut members) = (Vec::new(), Hand::new());
        let top = self.step(id);
        let (steps, under) = (top.as_slice(), top.map_or(id, |step| step.target));
        let judged = top.and_then(|_| self.tree.judged_members(under));
        // A degree comes out only through a keep that stands straight after several members.
        let passes_degrees = top.is_some_and(|step| step.selects()) && self.tree[under].shape.modifier.is_none();
        let hides_degrees = !passes_degrees || self.tree[under].shape.base != Base::GroupOfSeveral;
        for &member in judged.unwrap_or_default() {
            let hidden = self.question == Question::Degrees && hides_degrees;
            let die = if hidden { self.ask(Question::Totals, member) } else { self.in_full(member) };
            members.join(Batch { die, kind: DieKind::of(Faces::FATE), count: 1.0, waiting: None });
        }
        self.has_cap = self.gather(id, judged.is_some(), &mut parameters);

        let mut table = Table::default();
        while let Some(chance) = self.choose(&parameters) {
            let odds = self.case(under, steps, &members);
            if std::mem::take(&mut self.needs_evaluator) {
                return self.enumerate(id);
            }
            if parameters.iter().all(|parameter| parameter.odds.len() == 1) {
                return odds;
            }
            table.mix(&odds, chance, self.budget);
            if !next_case(&mut parameters) || !self.budget.afford(parameters.len(), Price::Pair) {
                break;
            }
        }
        table.odds(self.budget)
    }

    /// The total of the dice of `id` after the `later` steps too, with the numbers that are chosen.
    /// `members` are those of its group, if they are judged in the place of dice.
    fn case(&mut self, id: NodeId, later: &[Step<'a>], members: &Hand) -> Odds {
        let mut steps = later.to_vec();
        let (base, operands) = self.peel(id, &mut steps, !members.batches.is_empty());
        if !operands.is_empty() && !steps.iter().any(Step::is_joint) {
            return operands.iter().fold(certain(0.0), |sum, &operand| {
                let odds = self.case(operand, &steps, members);
                self.sum(&sum, &odds)
            });
        }
        let members = self.branch(members, 1.0);
        let hands = self.base_hands(base, &operands, members, Some(&steps));
        let total = self.total(hands, &steps);
        match self.tree[base].kind {
            Kind::Dice { count, .. } if self.value(count) < 0.0 => self.negated(&total),
            _ => total,
        }
    }

    /// Goes down to a dice term, a group of members or a node with several operands that hold dice,
    /// and gives it with those operands. The steps on the way are put in front of `steps`.
    fn peel(&mut self, mut id: NodeId, steps: &mut Vec<Step<'a>>, by_members: bool) -> (NodeId, Vec<NodeId>) {
        loop {
            self.budget.afford(1, Price::Outcome);
            self.needs_evaluator |= matches!(self.tree[id].kind, Kind::Versus { .. }) || self.marks_natural(id);
            if let Some(step) = self.step(id) {
                self.needs_evaluator |= self.is_read_from_outside(&step, steps);
                // What only changes the total is lost under another modifier, which adds the dice up anew.
                if step.first.modifier.changes_dice(self.tree.rules.judges_faces) {
                    steps.insert(0, step);
                }
                let sorts = matches!(step.first.modifier, Modifier::Sort(_));
                self.needs_evaluator |= sorts && self.question == Question::Naturals;
                self.needs_evaluator |= !by_members && self.tree.judged_members(step.target).is_some();
                id = step.target;
                continue;
            }
            let mut operands = self.children(id, Kind::operands);
            operands.retain(|&operand| !by_members && self.tree[operand].shape.has_dice);
            match operands[..] {
                [only] => id = only,
                _ => return (id, operands),
            }
        }
    }

    /// The total of some hands after `steps`.
    fn total(&mut self, mut hands: Vec<Hand>, steps: &[Step<'a>]) -> Odds {
        let (joint, late) = steps.split_at(steps.iter().rposition(Step::is_joint).map_or(0, |last| last + 1));
        let (early, ranking) = joint.split_at(joint.len() - window::depth(joint));
        for step in early {
            hands = self.play(hands, step);
        }
        let surplus = self.surplus(&steps[early.len()..]);
        let (hands, mut table) = (self.without_surplus(hands, surplus), Table::default());
        for hand in &hands {
            let odds =
                if ranking.is_empty() { self.plain_total(hand, late) } else { self.kept_total(hand, ranking, late) };
            let odds = self.sum(&hand.aside, &odds);
            if hands.len() == 1 && hand.chance == 1.0 {
                return odds;
            }
            table.mix(&odds, hand.chance, self.budget);
        }
        table.odds(self.budget)
    }

    fn plain_total(&mut self, hand: &Hand, steps: &[Step<'a>]) -> Odds {
        hand.batches.iter().fold(certain(0.0), |sum, batch| {
            let worth = self.worth(&batch.die, batch.kind, steps);
            let total = self.repeat(&worth, batch.count);
            self.sum(&sum, &total)
        })
    }

    fn step(&self, id: NodeId) -> Option<Step<'a>> {
        let Kind::Modified { target, first, rest } = &self.tree[id].kind else { return None };
        Some(Step { target: *target, first, rest })
    }

    fn value(&self, id: NodeId) -> f64 {
        self.chosen[id.0 as usize]
    }

    /// A modifier's comparison, or else "equal to `default`".
    fn test(&self, suffix: &Suffix, default: f64) -> Comparison {
        let chosen = suffix.test.map(|test| Comparison { operator: test.operator, value: self.value(test.value) });
        chosen.unwrap_or(Comparison::equal_to(default))
    }

    fn meets(&self, suffix: &Suffix, default: f64, value: f64) -> bool {
        self.test(suffix, default).holds(value)
    }

    fn amount(&self, suffix: &Suffix, default: f64) -> f64 {
        suffix.amount.map_or(default, |id| self.value(id))
    }

    /// Pays for looking at each outcome of a die, and gives none of them once that is too much.
    fn afforded<'d>(&mut self, die: &'d [Outcome]) -> &'d [Outcome] {
        if self.budget.afford(die.len() + 8, Price::Outcome) { die } else { &[] }
    }
}
