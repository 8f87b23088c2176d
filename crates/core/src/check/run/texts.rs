//! The texts of a run: outcomes, choices and notations. A cell holds a text as its place in a list.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::Result;
use crate::check::notation;
use crate::check::program::{BLANK, Operation, Program, TextAction, Texts};
use crate::formula::Value;
use crate::odds::budget::{Budget, Price};

pub struct TextWork<'p> {
    program: &'p Program,
    texts: Texts,
    /// The plain form of each notation that was read.
    notations: FxHashMap<usize, usize>,
}

impl<'p> TextWork<'p> {
    pub fn new(program: &'p Program) -> Self {
        TextWork { program, texts: program.texts.clone(), notations: FxHashMap::default() }
    }

    pub fn get(&self, text: usize) -> &str {
        &self.texts[text]
    }

    pub fn intern(&mut self, text: &str) -> f64 {
        self.texts.get_index_of(text).unwrap_or_else(|| self.texts.insert_full(text.into()).0) as f64
    }

    /// The notation in a cell as it is rolled and shown, or a blank.
    pub fn notation(&mut self, cell: f64, budget: &mut Budget) -> Result<usize> {
        let text = &self.texts[cell as usize];
        // Whoever rolls it reads it once more.
        budget.afford(text.len(), Price::List);
        budget.check_up()?;
        if let Some(&plain) = self.notations.get(&(cell as usize)) {
            return Ok(plain);
        }
        if text.trim().is_empty() {
            return Ok(BLANK);
        }
        let plain = self.intern(&notation::read(text, &self.program.dice)?.normalize()?) as usize;
        self.notations.insert(cell as usize, plain);
        Ok(plain)
    }

    /// An operation on texts, for one row of its operands.
    pub fn apply(&mut self, action: &TextAction, of: &Operation, cells: &[f64], budget: &mut Budget) -> Result<f64> {
        // No text can be made of the tail of an explosion.
        if !cells.iter().all(|cell| cell.is_finite()) {
            return Ok(f64::NAN);
        }
        let value = |(&id, &cell): (&usize, &f64)| match self.program.operations[id].is_text {
            true => Value::Text(self.texts[cell as usize].clone()),
            false => Value::Number(cell),
        };
        let values = of.operands.iter().zip(cells).map(value).collect_vec();
        let bytes = values.iter().map(|value| value.text().len()).sum::<usize>() + action.size();
        budget.afford(bytes, if action.place().is_some() { Price::List } else { Price::Pair });
        budget.check_up()?;
        let result = match action {
            TextAction::Operator(operator) => operator.apply(&values[0], &values[1]),
            TextAction::Function(function) => function.apply(&values),
            TextAction::Paste(pieces) => Value::from(&*pasted(pieces, &values)),
            TextAction::Critical(_) if values[0].is_blank() => Value::blank(),
            TextAction::Critical(_) => Value::from(&*notation::critical(&values[0].text())?),
        };
        Ok(if of.is_text { self.intern(&result.text()) } else { result.number() })
    }
}

fn pasted(pieces: &[String], values: &[Value]) -> String {
    let bracketed = |value: &Value| if value.is_blank() { "(0)".into() } else { format!("({})", value.tidy_text()) };
    pieces.iter().cloned().interleave(values.iter().map(bracketed)).collect()
}
