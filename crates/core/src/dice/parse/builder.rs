//! Builds the tree as the grammar reads, and refuses what is well formed but has no meaning.

use super::fault::Fault;
use super::lexer::{Mark, TextId, Token, TokenKind};
use crate::Span;
use crate::dice::BinaryOperator;
use crate::dice::codes::*;
use crate::dice::dialect::{Head, Rules};
use crate::dice::function::Function;
use crate::dice::limits::{MAX_DEPTH, MAX_HEIGHT, MAX_NESTING};
use crate::dice::shape::Shape;
use crate::dice::tree::{Binding, Kind, Node, NodeId, Sides, Tree};

const TOO_DEEP: &str = "is nested too deeply";

pub(super) struct Builder {
    pub tree: Tree,
    texts: Vec<Box<str>>,
    nesting: usize,
    /// The first thing that went wrong.
    fault: Option<Fault>,
}

/// What follows the number of dice.
#[derive(Clone, Copy)]
pub(super) struct Die {
    pub head: Head,
    pub span: Span,
    pub sides: Option<NodeId>,
}

impl Builder {
    pub fn new(rules: &'static Rules, texts: Vec<Box<str>>, tokens: usize) -> Self {
        let nodes = Vec::with_capacity(tokens + 1);
        let tree = Tree { nodes, variables: Vec::new(), inline_rolls: Vec::new(), counts: false, rules };
        Builder { tree, texts, nesting: 0, fault: None }
    }

    pub fn finish(mut self) -> Result<Tree, Fault> {
        if let Some(root) = self.tree.nodes.last().filter(|root| root.shape.degrees > 1) {
            self.refuse(NESTED_VERSUS, root.span, "has more than one `vs`");
        }
        self.fault.map_or(Ok(self.tree), Err)
    }

    /// Notes a missing piece, and makes sure that the default [`NodeId`] can stand in for it.
    pub fn expected(&mut self, what: &'static str, token: usize) {
        self.fault.get_or_insert(Fault::Expected { what, token });
        self.number(0.0, Span::default());
    }

    pub fn refuse(&mut self, code: &'static str, span: Span, reason: &'static str) {
        self.fault.get_or_insert(Fault::Refused { code, span, reason });
    }

    /// Goes one level in, and says whether to read on.
    pub fn enter(&mut self, next: Option<Token>) -> bool {
        self.nesting += 1;
        if let Some(token) = next.filter(|_| self.nesting > MAX_NESTING) {
            self.refuse(MAX_DEPTH_EXCEEDED, token.span, TOO_DEEP);
        }
        self.fault.is_none()
    }

    pub fn leave(&mut self) {
        self.nesting -= 1;
    }

    pub fn push(&mut self, kind: Kind, span: Span) -> NodeId {
        // After a fault nothing more is checked, so that nothing grows past a limit.
        let shape = if self.fault.is_none() { Shape::of(&kind, &self.tree) } else { Shape::default() };
        if shape.versus_in_parameter {
            self.refuse(NESTED_VERSUS, span, "takes a number from a `vs`");
        } else if usize::from(shape.depth) > MAX_DEPTH {
            self.refuse(MAX_DEPTH_EXCEEDED, span, TOO_DEEP);
        } else if usize::from(shape.height) > MAX_HEIGHT {
            self.refuse(MAX_LENGTH_EXCEEDED, span, "has too many terms");
        }
        self.tree.nodes.push(Node { kind, span, extent: span, label: None, shape });
        self.tree.root()
    }

    pub fn failed(&self) -> bool {
        self.fault.is_some()
    }

    pub fn text(&mut self, text: TextId) -> Box<str> {
        std::mem::take(&mut self.texts[text as usize])
    }

    pub fn number(&mut self, value: f64, span: Span) -> NodeId {
        self.push(Kind::Number(value), span)
    }

    pub fn scalar(&mut self, token: Token) -> NodeId {
        let kind = match token.kind {
            TokenKind::Variable(name) => {
                let value = Binding::Slot(self.tree.variables.len());
                self.tree.variables.push(NodeId(self.tree.nodes.len() as u32));
                Kind::Variable { name: self.text(name), value }
            }
            TokenKind::Pasted(name, value) => Kind::Variable { name: self.text(name), value: Binding::Pasted(value) },
            TokenKind::Number(value) => Kind::Number(value),
            _ => Kind::Number(f64::NAN),
        };
        self.push(kind, token.span)
    }

    pub fn dice(&mut self, count: Option<NodeId>, die: Die) -> NodeId {
        let count = count.unwrap_or_else(|| self.number(1.0, die.span));
        let sides = match (die.head, die.sides) {
            (_, Some(sides)) => Sides::Numbered(sides),
            (Head::Fate, _) => Sides::Fate,
            (Head::Coin, _) => Sides::Coin,
            _ => Sides::Numbered(self.number(100.0, die.span)),
        };
        let end = die.sides.map_or(die.span, |sides| self.tree[sides].extent);
        self.push(Kind::Dice { count, sides }, self.tree[count].extent.to(end))
    }

    pub fn enclosed(&mut self, open: Mark, inner: NodeId, span: Span) -> NodeId {
        if open == Mark::OpenParenthesis {
            return self.push(Kind::Parentheses(inner), span);
        }
        let id = self.push(Kind::InlineRoll(inner, self.tree.inline_rolls.len()), span);
        self.tree.inline_rolls.push(id);
        id
    }

    pub fn signed(&mut self, sign: BinaryOperator, span: Span, operand: NodeId) -> NodeId {
        let span = span.to(self.tree[operand].extent);
        if sign == BinaryOperator::Subtract {
            return self.push(Kind::Negation(operand), span);
        }
        self.tree.nodes[operand.0 as usize].extent = span;
        operand
    }

    pub fn power(&mut self, base: NodeId, exponent: Option<NodeId>) -> NodeId {
        exponent.map_or(base, |exponent| self.chain(base, vec![(BinaryOperator::Power, exponent)]))
    }

    pub fn chain(&mut self, first: NodeId, rest: Vec<(BinaryOperator, NodeId)>) -> NodeId {
        let Some(&(_, last)) = rest.last() else { return first };
        let span = self.tree[first].extent.to(self.tree[last].extent);
        // Whoever writes `1d20+1d4>=15` means the sum, and would be given a d20 plus a count.
        let mut summed = false;
        for (operator, operand) in std::iter::once((BinaryOperator::Add, first)).chain(rest.iter().copied()) {
            let Node { kind, shape, .. } = &self.tree[operand];
            let bare_count = shape.is_count() && matches!(kind, Kind::Modified { .. });
            let ambiguous = summed && bare_count && operator.is_additive() && self.tree.rules.counts_without_a_word();
            summed |= shape.has_dice && !shape.has_count;
            if ambiguous {
                self.refuse(INVALID_MODIFIER, span, "compares a sum; put the dice to count in parentheses or braces");
            }
        }
        self.push(Kind::Chain(first, rest), span)
    }

    pub fn call(&mut self, function: &'static Function, args: Vec<NodeId>, span: Span) -> NodeId {
        let arity = function.arity(self.tree.rules.fewest_extremes);
        if !arity.contains(&args.len()) {
            let reason = match arity.into_inner() {
                (1, 1) => "must have one argument",
                (2, 2) => "must have two arguments",
                (3, 3) => "must have three arguments",
                _ => "must have two arguments or more",
            };
            self.refuse(INVALID_FUNCTION_ARITY, span, reason);
        }
        self.push(Kind::Call(function, args), span)
    }

    pub fn group(&mut self, members: Vec<NodeId>, span: Span) -> NodeId {
        let sort = |member: &NodeId| (self.tree[*member].shape.terms > 0, self.tree[*member].shape.has_count);
        if self.tree.rules.uniform_groups && members.windows(2).any(|pair| sort(&pair[0]) != sort(&pair[1])) {
            self.refuse(
                INVALID_GROUP,
                span,
                "mixes rolls, counts and plain numbers; write a number as `5+0d0` or `{5}`",
            );
        }
        self.push(Kind::Group(members), span)
    }

    pub fn versus(&mut self, roll: NodeId, dc: NodeId) -> NodeId {
        let span = self.tree[roll].extent.to(self.tree[dc].extent);
        if self.tree[roll].shape.has_versus || self.tree[dc].shape.has_versus {
            self.refuse(NESTED_VERSUS, span, "has one `vs` inside another");
        }
        self.push(Kind::Versus { roll, dc }, span)
    }
}
