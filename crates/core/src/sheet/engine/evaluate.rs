//! Works out a formula. Nothing here can fail: junk counts as 0, and so does division by 0.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::Sheet;
use super::budget::Budget;
use super::files::{Files, Key};
use super::store::{CHARACTER_ROW, CellId, Progress, RowId, Store};
use crate::formula::ast::matching_arm;
use crate::formula::limits::MAX_DERIVED_TEXT_BYTES;
use crate::formula::{Value, clip, tidy};
use crate::sheet::Ruleset;
use crate::sheet::ruleset::{Expr, Owner, Slot};

/// What outlives one formula: what it tells its caller, and buffers, so that working it out allocates little.
#[derive(Default)]
pub struct Scratch {
    /// The cells read so far. A branch that is not taken adds none.
    pub reads: Vec<CellId>,
    /// The keys that searches looked for and that have no file.
    pub missed: Vec<Key>,
    /// The cells that must be worked out first. If there are any, the result is void.
    pub wanted: Vec<CellId>,
    /// Whether the last steps rest on a wanted cell, so that what they read proves nothing.
    pub is_blocked: bool,
    /// The cells that read as blank, to break a loop.
    pub cuts: FxHashSet<CellId>,
    pub budget: Budget,
    pub arguments: Vec<Value>,
    /// The row that each search has come to, the innermost last.
    pub found: Vec<RowId>,
    pub key: Vec<u8>,
}

pub struct Evaluator<'a> {
    pub(super) ruleset: &'a Ruleset,
    pub(super) store: &'a Store,
    pub(super) files: &'a Files,
    pub(super) scratch: &'a mut Scratch,
    row: RowId,
    /// Where the arguments of the current call start.
    frame: usize,
}

impl Sheet {
    pub(super) fn evaluator(&mut self, row: RowId) -> Evaluator<'_> {
        let Sheet { ruleset, store, files, scratch, .. } = self;
        Evaluator { ruleset, store, files, scratch, row, frame: 0 }
    }
}

impl Scratch {
    /// Forgets what the last formula read.
    pub fn clear(&mut self) {
        self.reads.clear();
        self.missed.clear();
        self.wanted.clear();
        self.is_blocked = false;
    }
}

impl Evaluator<'_> {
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

    pub fn read(&mut self, id: CellId) -> Value {
        let cell = &self.store.cells[id];
        if !self.scratch.cuts.is_empty() && self.scratch.cuts.contains(&id) {
            return Value::blank();
        }
        if cell.progress != Progress::Settled && !std::mem::replace(&mut self.scratch.is_blocked, true) {
            self.scratch.wanted.push(id);
        }
        self.scratch.budget.spend(1);
        self.scratch.reads.push(id);
        cell.value.clone()
    }

    /// Whether a condition of one parameter holds.
    pub fn passes(&mut self, condition: &Expr, argument: Value) -> bool {
        self.scratch.arguments.push(argument);
        self.call(condition, 1).is_true()
    }

    /// Runs with a row as the one that a search has come to.
    pub fn at<T>(&mut self, row: RowId, run: impl FnOnce(&mut Self) -> T) -> T {
        self.scratch.found.push(row);
        let result = run(self);
        self.scratch.found.pop();
        result
    }

    pub fn value(&mut self, expr: &Expr) -> Value {
        if self.scratch.budget.is_spent() {
            return Value::Number(0.0);
        }
        let value = match expr {
            Expr::Constant(value) => value.clone(),
            Expr::Read(slot) => self.read(self.cell(*slot)),
            Expr::Stored(slot) => {
                let cell = self.cell(*slot);
                self.read(cell);
                Value::from(self.store.cells[cell].is_stored)
            }
            Expr::Parameter(index) => self.scratch.arguments[self.frame + index].clone(),
            Expr::RowId(owner) => Value::Text(Arc::clone(&self.store.rows[self.row_of(*owner)].id)),
            Expr::Negate(operand) => Value::Number(-self.value(operand).number()),
            Expr::Not(operand) => Value::from(!self.value(operand).is_true()),
            Expr::BuiltIn(function, arguments) => {
                let start = self.push(arguments);
                let result = function.apply(&self.scratch.arguments[start..]);
                self.scratch.arguments.truncate(start);
                result
            }
            Expr::Chain(first, rest) => {
                let first = self.value(first);
                rest.iter().fold(first, |left, (operator, right)| {
                    self.scratch.budget.spend(steps(&left));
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
            Expr::Search(search) => self.search(search),
            Expr::Keep => Value::blank(),
        };
        self.scratch.budget.spend(steps(&value));
        value
    }

    /// The position of the first of some arms that takes a formula's value.
    pub fn arm<T>(&mut self, key: &Expr, arms: &[crate::formula::ast::Arm<T>]) -> usize {
        let key = self.value(key);
        let arm = matching_arm(arms, &key);
        let patterns = arms[..=arm].iter().flat_map(|arm| &arm.patterns);
        self.scratch.budget.spend(patterns.map(|(_, pattern)| steps(&key).max(steps(pattern)).min(256)).sum());
        arm
    }

    /// Works out arguments onto the stack, and gives where they start.
    pub fn push(&mut self, arguments: &[Expr]) -> usize {
        let start = self.scratch.arguments.len();
        for argument in arguments {
            let value = self.value(argument);
            self.scratch.arguments.push(value);
        }
        start
    }

    fn row_of(&self, owner: Owner) -> RowId {
        match owner {
            Owner::Character => CHARACTER_ROW,
            Owner::Own => self.row,
            Owner::Found(up) => self.scratch.found[self.scratch.found.len() - 1 - up],
        }
    }

    fn cell(&self, Slot { owner, slot }: Slot) -> CellId {
        self.store.rows[self.row_of(owner)].first_cell + slot
    }

    /// Goes down `if` and `match` to the branch that they take.
    fn branch<'e>(&mut self, mut expr: &'e Expr) -> &'e Expr {
        loop {
            expr = match expr {
                Expr::If(parts) => &parts[if self.value(&parts[0]).is_true() { 1 } else { 2 }],
                Expr::Match(key, arms) => &arms[self.arm(key, arms)].result,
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
}

/// What handling a value costs.
fn steps(value: &Value) -> usize {
    match value {
        Value::Number(_) => 1,
        Value::Text(text) => 2 + text.len() / 4,
    }
}
