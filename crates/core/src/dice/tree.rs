//! The syntax tree, in which all dialects meet.

use std::ops::Index;

use super::dialect::Rules;
use super::function::Function;
pub(crate) use super::modifier::Modifier;
use super::modifier::Selector;
use super::operator::{BinaryOperator, Comparator, Comparison, finite};
use super::shape::Shape;
use crate::{Result, Span};

/// A parsed notation. Children come before their parents in `nodes`, and the root is last.
#[derive(Debug)]
pub(crate) struct Tree {
    pub nodes: Vec<Node>,
    /// The variables that are looked up for each roll.
    pub variables: Vec<NodeId>,
    /// The inline rolls, innermost first.
    pub inline_rolls: Vec<NodeId>,
    /// The faces of each die that lists them.
    pub lists: Vec<Box<[f64]>>,
    /// It counts successes somewhere, if only in a parameter.
    pub counts: bool,
    pub rules: &'static Rules,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct NodeId(pub u32);

/// An index in [`Tree::lists`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ListId(pub u32);

#[derive(Debug)]
pub(crate) struct Node {
    pub kind: Kind,
    pub span: Span,
    /// The span with the label, and with any `+` sign.
    pub extent: Span,
    pub label: Option<Box<str>>,
    pub shape: Shape,
}

#[derive(Debug)]
pub(crate) enum Kind {
    Number(f64),
    Variable {
        name: Box<str>,
        value: Binding,
    },
    Dice {
        count: NodeId,
        sides: Sides,
    },
    Parentheses(NodeId),
    /// Roll20's `[[…]]`, and its index in [`Tree::inline_rolls`].
    InlineRoll(NodeId, usize),
    Negation(NodeId),
    /// Operators of one level, applied from the left. A list, so that a long sum is not a deep tree.
    Chain(NodeId, Vec<(BinaryOperator, NodeId)>),
    Call(&'static Function, Vec<NodeId>),
    Group(Vec<NodeId>),
    Versus {
        roll: NodeId,
        dc: NodeId,
    },
    /// A modifier, with those after it that act together with it, such as the `f1` of `>4f1`.
    Modified {
        target: NodeId,
        first: Suffix,
        rest: Vec<Suffix>,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Binding {
    /// Pasted into the text before parsing.
    Pasted(f64),
    /// An index in [`Tree::variables`].
    Slot(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sides {
    Numbered(NodeId),
    /// `d[0,0,1,3]`.
    Listed(ListId),
    Fate,
    Coin,
}

/// One modifier as written, in any dialect.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Suffix {
    pub modifier: Modifier,
    /// A number to keep, a bound, a cap or the size of a set.
    pub amount: Option<NodeId>,
    pub test: Option<Test>,
    pub span: Span,
}

/// A modifier with its numbers worked out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Argument {
    pub modifier: Modifier,
    pub amount: Option<f64>,
    pub test: Option<Comparison>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Test {
    pub operator: Comparator,
    pub value: NodeId,
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }
}

impl Tree {
    pub fn root(&self) -> NodeId {
        NodeId(self.nodes.len() as u32 - 1)
    }

    /// The faces of a die that lists them, as written.
    pub fn faces(&self, list: ListId) -> &[f64] {
        &self.lists[list.0 as usize]
    }

    /// The members of `target`, if keeping or counting after it judges their totals and not single dice.
    pub fn judged_members(&self, target: NodeId) -> Option<&[NodeId]> {
        match &self[target].kind {
            Kind::Group(members) if members.len() > 1 || !self.rules.lone_member_is_a_pool => Some(members),
            Kind::Group(members) if !self[target].shape.has_dice => Some(members),
            Kind::Modified { target, .. } => self.judged_members(*target),
            _ => None,
        }
    }

    /// The only member of `target`, if it is arithmetic on one dice term that a count applies to each
    /// die in turn, as in `{3d20+5}>=21`.
    pub fn adjusted_term(&self, target: NodeId) -> Option<NodeId> {
        let Kind::Group(members) = &self[target].kind else { return None };
        let &[member] = &members[..] else { return None };
        let shape = self[member].shape;
        (self.rules.lone_member_is_a_pool && shape.terms == 1 && !shape.countable).then_some(member)
    }

    /// A node without its minus signs.
    pub fn unsigned(&self, id: NodeId) -> NodeId {
        if let Kind::Negation(operand) = self[id].kind { self.unsigned(operand) } else { id }
    }

    /// The first operand of a chain that is a success count with no brackets around it, after one that sums dice.
    pub fn count_after_dice(&self, first: NodeId, rest: &[(BinaryOperator, NodeId)]) -> Option<NodeId> {
        let sums_dice = |id: NodeId| self[id].shape.has_dice && !self[id].shape.has_count;
        let is_count = |node: &Node| matches!(node.kind, Kind::Modified { .. }) && node.shape.is_count();
        let operands = std::iter::once(first).chain(rest.iter().map(|&(_, operand)| operand));
        operands.skip_while(|&id| !sums_dice(id)).find(|&id| is_count(&self[self.unsigned(id)]))
    }

    /// The rolls that a node picks from and which it picks, if it is `adv` or `dis` on several dice. Nothing else
    /// makes a dice term of a group.
    pub fn advantage(&self, id: NodeId) -> Option<(&[NodeId], Selector)> {
        let Kind::Parentheses(kept) = self[id].kind else { return None };
        let Kind::Modified { first: Suffix { modifier: Modifier::Select(_, best), .. }, .. } = self[kept].kind else {
            return None;
        };
        self.judged_members(kept).filter(|_| self[id].shape.is_term()).map(|members| (members, best))
    }

    /// The value of a node that is arithmetic on numbers alone.
    pub fn constant(&self, id: NodeId) -> Option<f64> {
        self.arithmetic(id, &mut |_| Ok(f64::NAN)).ok()
    }

    /// Works out the arithmetic of a node, and asks `operand` for the value of all else.
    pub fn arithmetic(&self, id: NodeId, operand: &mut dyn FnMut(NodeId) -> Result<f64>) -> Result<f64> {
        let node = &self[id];
        let value = match &node.kind {
            Kind::Number(value) => *value,
            Kind::Parentheses(inner) => self.arithmetic(*inner, operand)?,
            Kind::Negation(inner) => -self.arithmetic(*inner, operand)?,
            Kind::Chain(first, rest) => {
                let mut value = self.arithmetic(*first, operand)?;
                for &(operator, right) in rest {
                    value = operator.apply(value, self.arithmetic(right, operand)?, self.chain_span(id, right))?;
                }
                value
            }
            Kind::Call(function, args) => {
                function.call(&args.iter().map(|&arg| self.arithmetic(arg, operand)).collect::<Result<Vec<_>>>()?)
            }
            _ => operand(id)?,
        };
        finite(value, node.span)
    }

    /// The span of a chain as far as one of its operands.
    pub fn chain_span(&self, chain: NodeId, operand: NodeId) -> Span {
        Span { start: self[chain].span.start, end: self[operand].extent.end }
    }
}

impl Kind {
    /// Visits the children that become parts.
    pub fn operands(&self, visit: &mut dyn FnMut(NodeId)) {
        match self {
            Kind::Number(_) | Kind::Variable { .. } | Kind::Dice { .. } => {}
            Kind::Parentheses(only) | Kind::InlineRoll(only, _) | Kind::Negation(only) => visit(*only),
            Kind::Modified { target, .. } => visit(*target),
            Kind::Chain(first, rest) => {
                visit(*first);
                rest.iter().for_each(|&(_, operand)| visit(operand));
            }
            Kind::Call(_, list) | Kind::Group(list) => list.iter().copied().for_each(visit),
            Kind::Versus { roll, dc } => [*roll, *dc].into_iter().for_each(visit),
        }
    }

    /// Visits the children that only give a number: counts, sides, thresholds and bounds.
    pub fn parameters(&self, visit: &mut dyn FnMut(NodeId)) {
        match self {
            Kind::Dice { count, sides } => {
                visit(*count);
                if let Sides::Numbered(sides) = sides {
                    visit(*sides);
                }
            }
            Kind::Modified { first, rest, .. } => {
                for suffix in std::iter::once(first).chain(rest) {
                    suffix.amount.into_iter().chain(suffix.test.map(|test| test.value)).for_each(&mut *visit);
                }
            }
            _ => {}
        }
    }
}
