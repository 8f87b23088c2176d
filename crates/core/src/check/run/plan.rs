//! In which order the operations behind some results are worked out.

use crate::check::program::{Action, Id, Operation};

/// The operations that some results need. Each comes as early as the rolls allow, so that what a roll showed can be
/// forgotten before the next one multiplies the rows.
pub struct Plan {
    pub order: Vec<Id>,
    /// For each operation, how many rolls are made when it is known.
    stages: Vec<usize>,
    /// For each operation, how often it is still to be read. A result always is.
    pub reads: Vec<usize>,
}

impl Plan {
    /// Rolls are made in the order in which `results` come to need them.
    pub fn new(operations: &[Operation], results: &[Id]) -> Self {
        let mut plan = Plan { order: Vec::new(), stages: vec![0; operations.len()], reads: vec![0; operations.len()] };
        let mut rolls = 0;
        // Each entry is an operation, and whether its operands have been visited.
        let mut open: Vec<(Id, bool)> = results.iter().rev().map(|&id| (id, false)).collect();
        while let Some((id, is_ready)) = open.pop() {
            let Operation { action, operands, .. } = &operations[id];
            if is_ready {
                let latest = operands.iter().map(|&operand| plan.stages[operand]).max().unwrap_or(0);
                let is_roll = matches!(action, Action::Roll(_));
                rolls += usize::from(is_roll);
                plan.stages[id] = if is_roll { rolls } else { latest };
                plan.order.push(id);
                continue;
            }
            plan.reads[id] += 1;
            if plan.reads[id] == 1 {
                open.push((id, true));
                open.extend(operands.iter().rev().map(|&operand| (operand, false)));
            }
        }
        plan.order.sort_by_key(|&id| plan.stages[id]);
        plan
    }

    /// Whether one operation is known before another.
    pub fn precedes(&self, one: Id, other: Id) -> bool {
        self.stages[one] < self.stages[other]
    }
}
