//! Joins the operands of an expression, tightest operators first.

use super::builder::{Builder, Operand};
use super::token::role;
use crate::dice::codes::{INVALID_MODIFIER, NESTED_VERSUS};
use crate::dice::tree::{Kind, Node, NodeId};
use crate::grammar::Roles;

impl Builder<'_> {
    pub fn expression(&mut self, first: NodeId, steps: &mut [Operand]) -> NodeId {
        self.join(first, steps, &[role::VERSUS, role::SIGN])
    }

    /// Splits at the loosest of `levels`, joins each piece by the rest, and then the pieces.
    fn join(&mut self, mut first: NodeId, steps: &mut [Operand], levels: &[Roles]) -> NodeId {
        let [level, tighter @ ..] = levels else { return self.chain(first, steps) };
        let (mut start, mut pieces) = (0, 0);
        for end in 0..steps.len() + 1 {
            if end < steps.len() && !self.is(steps[end].start - 1, *level) {
                continue;
            }
            let head = if start == 0 { first } else { steps[start - 1].node };
            let node = if start < end { self.join(head, &mut steps[start..end], tighter) } else { head };
            if start == 0 {
                first = node;
            } else {
                // Each joined piece takes the place of a step that is used up.
                steps[pieces] = Operand { node, ..steps[start - 1] };
                pieces += 1;
            }
            start = end + 1;
        }
        match *level {
            _ if pieces == 0 => first,
            role::VERSUS => self.versus(first, &steps[..pieces]),
            _ => self.chain(first, &steps[..pieces]),
        }
    }

    pub fn chain(&mut self, first: NodeId, steps: &[Operand]) -> NodeId {
        let sums_dice = |node: &Node| node.shape.has_dice && !node.shape.has_count;
        let (mut span, mut summed) = (self.tree[first].extent, sums_dice(&self.tree[first]));
        let mut rest = Vec::with_capacity(steps.len());
        for step in steps {
            let (operator, node) = (self.operator(step.start - 1), &self.tree[step.node]);
            span = span.to(node.extent);
            // Whoever writes `1d20+1d4>=15` means the sum, and would be given a d20 plus a count.
            let bare_count = node.shape.is_count() && matches!(node.kind, Kind::Modified { .. });
            let ambiguous = summed && bare_count && operator.is_additive() && self.tree.rules.counts_without_a_word;
            summed |= sums_dice(node);
            if ambiguous {
                self.refuse(INVALID_MODIFIER, span, "compares a sum; put the dice to count in parentheses or braces");
            }
            rest.push((operator, step.node));
        }
        self.push(Kind::Chain(first, rest), span)
    }

    fn versus(&mut self, roll: NodeId, steps: &[Operand]) -> NodeId {
        let dc = steps.last().map_or(roll, |dc| dc.node);
        let span = self.tree[roll].extent.to(self.tree[dc].extent);
        if steps.len() > 1 || self.tree[roll].shape.has_versus || self.tree[dc].shape.has_versus {
            self.refuse(NESTED_VERSUS, span, "has one `vs` inside another");
        }
        self.push(Kind::Versus { roll, dc }, span)
    }
}
