//! The numbers that a pool depends on, such as a rolled count. Each combination of their values is a case.

use crate::dice::tree::{Kind, NodeId};
use crate::odds::outcome::{Odds, floored};
use crate::odds::solver::{Question, Solver};

/// A number that a pool depends on, and which of its outcomes is being tried.
pub(super) struct Parameter {
    id: NodeId,
    pub odds: Odds,
    tried: usize,
}

/// Moves on to the next case of some parameters, if there is one.
pub(super) fn next_case(parameters: &mut [Parameter]) -> bool {
    parameters.iter_mut().any(|parameter| {
        parameter.tried = (parameter.tried + 1) % parameter.odds.len();
        parameter.tried > 0
    })
}

impl Solver<'_> {
    /// Gives each parameter the value that is being tried, and says how likely they are together.
    pub(super) fn choose(&mut self, parameters: &[Parameter]) -> Option<f64> {
        parameters.iter().try_fold(1.0, |chance: f64, Parameter { id, odds, tried }| {
            let outcome = odds.get(*tried)?;
            self.chosen[id.0 as usize] = outcome.value;
            Some(floored(chance * outcome.chance))
        })
    }

    /// Lists the numbers that a pool depends on, and says whether one of them is a cap.
    pub(super) fn gather(&mut self, id: NodeId, by_members: bool, parameters: &mut Vec<Parameter>) -> bool {
        let node = &self.tree[id];
        let is_inline = matches!(node.kind, Kind::InlineRoll(..));
        for id in if is_inline { vec![id] } else { self.children(id, Kind::parameters) } {
            parameters.push(Parameter { id, odds: self.ask(Question::Totals, id), tried: 0 });
        }
        match node.kind {
            Kind::InlineRoll(..) => return false,
            Kind::Group(_) if by_members => return false,
            // Only its dice are used, but its arithmetic can still fail.
            Kind::Group(_) if !node.shape.sums_dice && !node.shape.countable => drop(self.ask(Question::Preview, id)),
            _ => {}
        }
        let has_cap = self.step(id).is_some_and(|step| step.is_capped());
        self.children(id, Kind::operands)
            .iter()
            .fold(has_cap, |has_cap, &operand| has_cap | self.gather(operand, by_members, parameters))
    }
}
