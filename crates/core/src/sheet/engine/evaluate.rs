//! Works out a formula. Nothing here can fail: junk counts as 0, and so does division by 0.

use super::Sheet;
use super::store::{CellId, RowId, Store};
use crate::formula::ast::matching_arm;
use crate::formula::{clip, tidy};
use crate::sheet::limits::MAX_DERIVED_TEXT_BYTES;
use crate::sheet::name::{RowName, fold};
use crate::sheet::ruleset::{Expr, Slot};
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
        self.call(condition, 1).is_true()
    }

    pub fn value(&mut self, expr: &Expr) -> Value {
        match expr {
            Expr::Constant(value) => value.clone(),
            Expr::Read(slot) => self.read(self.cell(*slot)).clone(),
            Expr::Stored(slot) => {
                let cell = self.cell(*slot);
                self.read(cell);
                Value::from(self.store.cells[cell].is_stored)
            }
            Expr::Parameter(index) => self.scratch.arguments[self.frame + index].clone(),
            Expr::RowId => {
                Value::from(&*fold(RowName::parse(&self.store.rows[self.row].name).map_or("", |name| name.id)))
            }
            Expr::Negate(operand) => Value::Number(-self.value(operand).number()),
            Expr::Not(operand) => Value::from(!self.value(operand).is_true()),
            Expr::BuiltIn(function, arguments) => {
                let start = self.scratch.arguments.len();
                self.push(arguments);
                let result = function.apply(&self.scratch.arguments[start..]);
                self.scratch.arguments.truncate(start);
                result
            }
            Expr::Chain(first, rest) => {
                let first = self.value(first);
                rest.iter().fold(first, |left, (operator, right)| {
                    operator.shortcut(&left).unwrap_or_else(|| operator.apply(&left, &self.value(right)))
                })
            }
            Expr::If(_) | Expr::Match(..) => {
                let branch = self.branch(expr);
                self.value(branch)
            }
            Expr::Call(function, arguments) => {
                self.push(arguments);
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
                Expr::If(parts) => &parts[if self.value(&parts[0]).is_true() { 1 } else { 2 }],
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

    /// Works out arguments onto the stack.
    fn push(&mut self, arguments: &[Expr]) {
        for argument in arguments {
            let value = self.value(argument);
            self.scratch.arguments.push(value);
        }
    }
}
