//! From tree to odds. Operands are independent, so the odds of a node follow from those of its children.

use super::budget::{Budget, Price};
use super::outcome::{Odds, Outcome, certain};
use super::table::Table;
use crate::dice::evaluate::degree;
use crate::dice::function::{Body, Function};
use crate::dice::operator::finite;
use crate::dice::tree::{Kind, Modifier, NodeId, Sides, Suffix, Tree};
use crate::dice::{BinaryOperator, Comparison, Formula};
use crate::{Result, Span};

/// What is asked of a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Question {
    Totals,
    /// Only the extremes and the mean, so a sketch will do.
    Preview,
    /// Totals, marked with their natural roll.
    Naturals,
    /// Totals, marked with their degree.
    Degrees,
}

/// How far tails are followed, in what their dice add to a total.
#[derive(Clone, Copy)]
pub(crate) struct Horizon {
    /// No tail is cut before this.
    pub least: f64,
    /// The nearest cut so far.
    pub nearest: f64,
    /// What `least` should have been.
    pub needed: f64,
}

impl Horizon {
    pub fn at(least: f64) -> Self {
        Horizon { least, nearest: f64::INFINITY, needed: least }
    }
}

/// The sum of so many rolls with the same odds.
pub(crate) struct Repeat {
    pub odds: Odds,
    pub count: u32,
    pub total: Odds,
}

pub(crate) struct Solver<'a> {
    pub formula: &'a Formula<'a>,
    pub tree: &'a Tree,
    pub question: Question,
    pub budget: &'a mut Budget,
    pub horizon: Horizon,
    pub last_repeat: Option<Repeat>,
    /// The value that each count, size, threshold and bound has in the case at hand, by node.
    pub chosen: Vec<f64>,
    /// Natural rolls are also marked with what `cs` and `cf` make of them.
    pub reads_crit_marks: bool,
    /// The pool at hand has a modifier with a cap.
    pub has_cap: bool,
    /// The pool at hand depends on the order of its dice in a way that only the evaluator can follow.
    pub needs_evaluator: bool,
}

impl<'a> Solver<'a> {
    pub fn new(formula: &'a Formula<'a>, budget: &'a mut Budget) -> Self {
        Solver {
            formula,
            tree: formula.tree(),
            question: Question::Totals,
            budget,
            horizon: Horizon::at(0.0),
            last_repeat: None,
            chosen: vec![0.0; formula.tree().nodes.len()],
            reads_crit_marks: false,
            has_cap: false,
            needs_evaluator: false,
        }
    }

    /// Answers a question about a node.
    pub fn ask(&mut self, question: Question, id: NodeId) -> Odds {
        let outer = (self.question, self.budget.span);
        (self.question, self.budget.span) = (question, self.tree[id].span);
        let mut odds = if self.budget.afford(1, Price::List) { self.node(id) } else { Vec::new() };
        if question == Question::Preview {
            odds = self.sketch(&odds);
        }
        (self.question, self.budget.span) = outer;
        odds
    }

    /// The odds of an operand that a sketch can't stand in for.
    pub fn in_full(&mut self, id: NodeId) -> Odds {
        self.ask(if self.question == Question::Preview { Question::Totals } else { self.question }, id)
    }

    /// A node's operands, or its parameters.
    pub fn children(&self, id: NodeId, which: fn(&Kind, &mut dyn FnMut(NodeId))) -> Vec<NodeId> {
        let mut children = Vec::new();
        which(&self.tree[id].kind, &mut |child| children.push(child));
        children
    }

    /// Whether a node is a crit threshold that can change how the natural roll is marked, and that is asked for.
    /// Added dice inherit thresholds and bounds move dice across them, so the evaluator is asked.
    pub fn marks_natural(&self, id: NodeId) -> bool {
        let is_threshold = matches!(self.tree[id].kind, Kind::Modified { first, .. } if first.modifier.marks_crits());
        self.reads_crit_marks && self.question == Question::Naturals && is_threshold && may_roll_d20(self.tree, id)
    }

    pub fn finite(&mut self, value: f64) -> f64 {
        self.budget.check(finite(value, self.budget.span))
    }

    fn node(&mut self, id: NodeId) -> Odds {
        let question = self.question;
        match &self.tree[id].kind {
            &Kind::Number(value) => certain(self.finite(value)),
            &Kind::Variable { value, .. } => certain(self.finite(self.formula.value_of(value))),
            &Kind::Parentheses(inner) | &Kind::InlineRoll(inner, _) => self.ask(question, inner),
            &Kind::Negation(operand) => {
                let operand = self.ask(question, operand);
                self.negated(&operand)
            }
            Kind::Chain(first, rest) => {
                let is_linear = |operator| !matches!(operator, BinaryOperator::Remainder | BinaryOperator::Power);
                if question == Question::Preview && !rest.iter().all(|&(operator, _)| is_linear(operator)) {
                    return self.in_full(id);
                }
                let mut left = self.ask(question, *first);
                for &(operator, operand) in rest {
                    left = self.operate(&left, operator, operand, self.tree.chain_span(id, operand));
                }
                left
            }
            Kind::Group(members) => {
                let span = self.budget.span;
                members.iter().fold(certain(0.0), |sum, &member| self.operate(&sum, BinaryOperator::Add, member, span))
            }
            Kind::Call(function, args) => self.call(function, args),
            &Kind::Versus { roll, dc } => self.versus(roll, dc),
            Kind::Dice { .. } => self.pool(id),
            &Kind::Modified { target, first, .. } => match first {
                Suffix { modifier: Modifier::Margin, test: Some(test), .. } => {
                    let (total, threshold) = (self.ask(question, target), self.ask(Question::Totals, test.value));
                    let operator = test.operator;
                    self.combine(&total, &threshold, &|total, value| Comparison { operator, value }.margin(total))
                }
                _ if self.marks_natural(id) => self.enumerate(id),
                _ if only_marks(first.modifier) => {
                    // Its numbers change nothing, but they can fail.
                    for parameter in self.children(id, Kind::parameters) {
                        self.ask(Question::Preview, parameter);
                    }
                    self.ask(question, target)
                }
                _ => self.pool(id),
            },
        }
    }

    fn operate(&mut self, left: &[Outcome], operator: BinaryOperator, operand: NodeId, span: Span) -> Odds {
        let divides = operator == BinaryOperator::Divide;
        let mut right = if divides { self.in_full(operand) } else { self.ask(self.question, operand) };
        self.budget.span = span;
        if divides || operator == BinaryOperator::Remainder {
            self.follow_to(&right, 0.0);
        }
        if operator == BinaryOperator::Power {
            self.follow_to(left, 0.0);
        } else if operator == BinaryOperator::Remainder {
            let finite = right.iter().map(|divisor| divisor.value.abs()).filter(|divisor| divisor.is_finite());
            let period = finite.fold(0.0, f64::max);
            [period, period - 1.0, 1.0 - period, -period].into_iter().for_each(|point| self.follow_to(left, point));
        }
        let odds = if operator.is_additive() && left.len().min(right.len()) > 3 {
            if operator == BinaryOperator::Subtract {
                right = self.negated(&right);
            }
            self.sum(left, &right)
        } else {
            self.try_combine(left, &right, &|left, right| in_the_limit(left.value, operator, right.value, span))
        };
        if self.question == Question::Preview { self.sketch(&odds) } else { odds }
    }

    /// A function of several arguments takes them in one at a time.
    fn call(&mut self, function: &Function, args: &[NodeId]) -> Odds {
        let mut odds = certain(0.0);
        for (index, &arg) in args.iter().enumerate() {
            let next = self.in_full(arg);
            if !matches!(function.name, "floor" | "ceil" | "round" | "trunc" | "min" | "max" | "clamp") {
                // The others turn at 0, or fail below it.
                self.follow_to(&next, 0.0);
                self.follow_to(&next, -1.0);
            }
            let is_plain = odds.iter().chain(&next).all(|outcome| outcome.mark == 0);
            if index > 0 && is_plain && matches!(function.name, "min" | "max") {
                odds = self.extreme(&odds, &next, function.name == "max");
                continue;
            }
            odds = self.combine(&odds, &next, &|so_far, next| match (function.body, index) {
                (Body::One(body), _) => body(next),
                (Body::Fold(start, body), 0) => body(start, next),
                (_, 0) => next,
                (Body::Two(body) | Body::Fold(_, body), _) => body(so_far, next),
                (Body::Clamp, 1) => so_far.max(next),
                (Body::Clamp, _) => so_far.min(next),
            });
        }
        odds
    }

    fn versus(&mut self, roll: NodeId, dc: NodeId) -> Odds {
        let grades = self.question == Question::Degrees;
        let roll = self.ask(if grades { Question::Naturals } else { self.question }, roll);
        let dc = self.ask(if grades { Question::Totals } else { Question::Preview }, dc);
        if !grades {
            return roll;
        }
        let mut graded = Table::default();
        for roll in &roll {
            let mut chances = [0.0; 4];
            for dc in if self.budget.afford(dc.len(), Price::Pair) { &dc[..] } else { &[] } {
                chances[usize::from(degree(roll.value, dc.value, Some(roll.mark.into()))) % 4] += dc.chance;
            }
            for (mark, chance) in (1..).zip(chances).filter(|&(_, chance)| chance > 0.0) {
                graded.add(Outcome { mark, chance: chance * roll.chance, ..*roll }, self.budget);
            }
        }
        graded.odds(self.budget)
    }
}

/// Whether a node has a term that may roll d20s.
pub(crate) fn may_roll_d20(tree: &Tree, id: NodeId) -> bool {
    if let Kind::Dice { sides: Sides::Numbered(sides), .. } = tree[id].kind {
        return !matches!(tree[sides].kind, Kind::Number(sides) if sides != 20.0);
    }
    let mut found = false;
    tree[id].kind.operands(&mut |operand| found = found || may_roll_d20(tree, operand));
    found
}

/// Whether a modifier leaves the total and every die's value as they were.
fn only_marks(modifier: Modifier) -> bool {
    modifier.marks_crits() || matches!(modifier, Modifier::Sort(_) | Modifier::Match)
}

/// An operator as the evaluator applies it, or what it tends to where an operand is an endless tail.
fn in_the_limit(left: f64, operator: BinaryOperator, right: f64, span: Span) -> Result<f64> {
    if left.is_finite() && right.is_finite() {
        return operator.apply(left, right, span);
    }
    Ok(match operator {
        BinaryOperator::Add => left + right,
        BinaryOperator::Subtract => left - right,
        BinaryOperator::Multiply => left * right,
        BinaryOperator::Divide => left / right,
        BinaryOperator::Remainder => left % right,
        BinaryOperator::Power => left.powf(right),
    })
}
