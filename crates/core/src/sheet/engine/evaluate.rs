//! Works out a formula. Nothing here can fail: junk counts as 0, and so does division by 0.

use super::Sheet;
use super::store::{CellId, RowId, Store};
use crate::sheet::limits::MAX_DERIVED_TEXT_BYTES;
use crate::sheet::name::{RowName, fold};
use crate::sheet::ruleset::{Expr, Slot, Unary, matching_arm};
use crate::sheet::syntax::ast::Operator;
use crate::sheet::value::tidy;
use crate::sheet::{Ruleset, Value};

/// Buffers that outlive one formula, so that working it out allocates nothing.
#[derive(Default)]
pub struct Scratch {
    /// The cells read so far. A branch that is not taken adds none.
    pub reads: Vec<CellId>,
    arguments: Vec<Value>,
}

pub struct Evaluator<'a> {
    ruleset: &'a Ruleset,
    store: &'a Store,
    scratch: &'a mut Scratch,
    row: RowId,
    /// Where the arguments of the current call start.
    frame: usize,
}

impl Sheet {
    pub(super) fn evaluator(&mut self, row: RowId) -> Evaluator<'_> {
        Evaluator { ruleset: &self.ruleset, store: &self.store, scratch: &mut self.scratch, row, frame: 0 }
    }
}

impl<'a> Evaluator<'a> {
    /// A formula's result, fit to store, or none for `keep`.
    pub fn result(&mut self, formula: &Expr) -> Option<Value> {
        let branch = self.branch(formula);
        if matches!(branch, Expr::Keep) {
            return None;
        }
        Some(match self.value(branch) {
            // What is merely copied stays exactly as it is.
            Value::Number(number) if !matches!(branch, Expr::Read(_)) => Value::Number(tidy(number)),
            Value::Text(text) if text.len() > MAX_DERIVED_TEXT_BYTES => Value::from(clip(&text)),
            value => value,
        })
    }

    pub fn read(&mut self, cell: CellId) -> &'a Value {
        self.scratch.reads.push(cell);
        &self.store.cells[cell].value
    }

    /// Whether a condition of one parameter holds.
    pub fn passes(&mut self, condition: &Expr, argument: Value) -> bool {
        self.scratch.arguments.push(argument);
        is_true(&self.call(condition, 1))
    }

    pub fn value(&mut self, expr: &Expr) -> Value {
        match expr {
            Expr::Constant(value) => value.clone(),
            Expr::Read(slot) => self.read(self.cell(*slot)).clone(),
            Expr::Stored(slot) => {
                let cell = self.cell(*slot);
                self.read(cell);
                truth(self.store.cells[cell].is_stored)
            }
            Expr::Parameter(index) => self.scratch.arguments[self.frame + index].clone(),
            Expr::RowId => {
                Value::from(&*fold(RowName::parse(&self.store.rows[self.row].name).map_or("", |name| name.id)))
            }
            Expr::Unary(unary, operand) => apply_unary(*unary, &self.value(operand)),
            Expr::Chain(first, rest) => {
                let first = self.value(first);
                rest.iter().fold(first, |left, (operator, right)| self.apply(*operator, &left, right))
            }
            Expr::If(_) | Expr::Match(..) => {
                let branch = self.branch(expr);
                self.value(branch)
            }
            Expr::Call(function, arguments) => {
                for argument in arguments {
                    let value = self.value(argument);
                    self.scratch.arguments.push(value);
                }
                self.call(&self.ruleset.functions[*function], arguments.len())
            }
            Expr::Keep => Value::blank(),
        }
    }

    fn cell(&self, slot: Slot) -> CellId {
        match slot {
            Slot::Character(slot) => slot,
            Slot::Row(slot) => self.store.rows[self.row].first_cell + slot,
        }
    }

    /// Goes down `if` and `match` to the branch that they take.
    fn branch<'e>(&mut self, mut expr: &'e Expr) -> &'e Expr {
        loop {
            expr = match expr {
                Expr::If(parts) => &parts[if is_true(&self.value(&parts[0])) { 1 } else { 2 }],
                Expr::Match(key, arms) => &arms[matching_arm(arms, &self.value(key))].result,
                _ => return expr,
            };
        }
    }

    /// Works out a function's body on the last `count` arguments, and drops them.
    fn call(&mut self, body: &Expr, count: usize) -> Value {
        let caller = std::mem::replace(&mut self.frame, self.scratch.arguments.len() - count);
        let result = self.value(body);
        self.scratch.arguments.truncate(std::mem::replace(&mut self.frame, caller));
        result
    }

    fn apply(&mut self, operator: Operator, left: &Value, right: &Expr) -> Value {
        let number = match operator {
            Operator::Or => return truth(is_true(left) || is_true(&self.value(right))),
            Operator::And => return truth(is_true(left) && is_true(&self.value(right))),
            Operator::Compare(comparison) => return truth(comparison.holds(left, &self.value(right))),
            Operator::Join => return join(left, &self.value(right)),
            Operator::Add => left.number() + self.number(right),
            Operator::Subtract => left.number() - self.number(right),
            Operator::Multiply => left.number() * self.number(right),
            Operator::Divide => left.number() / self.number(right),
            Operator::Min => left.number().min(self.number(right)),
            Operator::Max => left.number().max(self.number(right)),
        };
        Value::Number(if number.is_finite() { number } else { 0.0 })
    }

    fn number(&mut self, expr: &Expr) -> f64 {
        match expr {
            Expr::Constant(value) => value.number(),
            Expr::Read(slot) => self.read(self.cell(*slot)).number(),
            _ => self.value(expr).number(),
        }
    }
}

fn apply_unary(unary: Unary, operand: &Value) -> Value {
    Value::Number(match unary {
        Unary::Not => return truth(!is_true(operand)),
        Unary::Blank => return truth(matches!(operand, Value::Text(text) if text.trim().is_empty())),
        Unary::Lower => return Value::from(&*fold(clip(&operand.text()))),
        Unary::Negate => -operand.number(),
        Unary::Number => operand.number(),
        Unary::Abs => operand.number().abs(),
        Unary::Floor => tidy(operand.number()).floor(),
        Unary::Ceil => tidy(operand.number()).ceil(),
        Unary::Trunc => tidy(operand.number()).trunc(),
        Unary::Round => (tidy(operand.number()) + 0.5).floor(),
    })
}

fn join(left: &Value, right: &Value) -> Value {
    let [left, right] = [left, right].map(|value| match value {
        Value::Number(number) => Value::Number(tidy(*number)),
        text => text.clone(),
    });
    Value::from(clip(&[clip(&left.text()), clip(&right.text())].concat()))
}

fn clip(text: &str) -> &str {
    (0..=text.len().min(MAX_DERIVED_TEXT_BYTES)).rev().find_map(|end| text.get(..end)).unwrap_or("")
}

fn truth(holds: bool) -> Value {
    Value::Number(f64::from(u8::from(holds)))
}

fn is_true(value: &Value) -> bool {
    tidy(value.number()) != 0.0
}
