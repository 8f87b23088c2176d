//! In which order the operations behind some results are worked out.

use crate::check::program::{Action, Id, Operation};

/// The depth of an operation that reads no figure of the last roll, but only what was made of them.
const PAST_THE_FIGURES: usize = 3;

/// Joining equal rows takes about as long as this many operations on them.
const COST_OF_MERGING: usize = 3;

/// The operations that some results need. Each comes as early as the rolls allow, so that what a roll showed can be
/// forgotten before the next one multiplies the rows.
pub struct Plan {
    pub order: Vec<Id>,
    /// For each operation, how many rolls are made when it is known.
    stages: Vec<usize>,
    /// For each operation, how many steps it lies after the last of those rolls.
    depths: Vec<usize>,
    /// For each operation, how often it is still to be read. A result always is.
    pub reads: Vec<usize>,
}

impl Plan {
    /// Rolls are made in the order in which `results` come to need them.
    pub fn new(operations: &[Operation], results: &[Id]) -> Self {
        let zeros = || vec![0; operations.len()];
        let mut plan = Plan { order: Vec::new(), stages: zeros(), depths: zeros(), reads: zeros() };
        let mut rolls = 0;
        // Each entry is an operation, and whether its operands have been visited.
        let mut open: Vec<(Id, bool)> = results.iter().rev().map(|&id| (id, false)).collect();
        while let Some((id, is_ready)) = open.pop() {
            let Operation { action, operands, .. } = &operations[id];
            if is_ready {
                let latest = operands.iter().map(|&operand| (plan.stages[operand], plan.depths[operand] + 1)).max();
                let is_roll = matches!(action, Action::Roll(_));
                rolls += usize::from(is_roll);
                (plan.stages[id], plan.depths[id]) = if is_roll { (rolls, 0) } else { latest.unwrap_or_default() };
                plan.order.push(id);
                continue;
            }
            plan.reads[id] += 1;
            if plan.reads[id] == 1 {
                open.push((id, true));
                open.extend(operands.iter().rev().map(|&operand| (operand, false)));
            }
        }
        plan.order.sort_by_key(|&id| (plan.stages[id], plan.depths[id].min(PAST_THE_FIGURES)));
        plan
    }

    /// Whether to join equal rows before the operation at this index of `order`. The first readers of a roll's figures
    /// mostly add or compare them, which leaves far fewer distinct rows for the rest.
    pub fn merges_before(&self, index: usize) -> bool {
        let Some(&[before, next, .., later]) = self.order.get(index.wrapping_sub(1)..=index + COST_OF_MERGING) else {
            return false;
        };
        let is_past = |id: Id| self.depths[id] >= PAST_THE_FIGURES;
        !is_past(before) && is_past(next) && self.stages[before] == self.stages[later]
    }

    /// Whether one operation is known before another.
    pub fn precedes(&self, one: Id, other: Id) -> bool {
        self.stages[one] < self.stages[other]
    }
}
