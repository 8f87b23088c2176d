//! Works formulas out.
//!
//! PCGen has two evaluators, and data depends on both. Where a formula names a variable that nothing defines, or has a
//! bare term such as `CL=Wizard`, the first gives up. The older one then reads an undefined name as 0, takes `+ - * /`
//! from left to right, and makes 0 of any function or comparison.

use smallvec::SmallVec;

use super::state::{Origin, Snapshot};
use super::sum::Figure;
use crate::Diagnostic;
use crate::catalog::kind::Kind;
use crate::catalog::limits::MAX_DEPENDENCY_DEPTH;
use crate::catalog::names::lowercase;
use crate::catalog::rule::{Expression, Formula, Function, Name, Operator, Term};
use crate::catalog::text::{number, quote, trim};
use crate::catalog::{codes, work};

/// Why the first evaluator has no value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Miss {
    Undecided,
    ForOlderEvaluator,
}

type Value = Result<f64, Miss>;

const USUAL_STATS: [&str; 6] = ["STR", "DEX", "CON", "INT", "WIS", "CHA"];

impl<'c> Snapshot<'c> {
    pub fn evaluate_text(&self, formula: &str, origin: Origin<'c>) -> Figure {
        number(trim(formula)).or_else(|| self.evaluate(&Formula::parse(formula), origin))
    }

    pub fn evaluate(&self, formula: &Formula, origin: Origin<'c>) -> Figure {
        let value = match &formula.tree {
            Ok(Expression::Number(value)) => return Some(*value),
            _ if !self.is_built() => return self.given_value(formula),
            Ok(tree) => self.value_or_older(tree, origin)?,
            Err(why) => return self.undecided(&formula.text, why, origin),
        };
        // PCGen keeps 32 bits, which makes 0.1 * 30 a whole 3.
        let value = f64::from(value as f32) + 0.0;
        if value.is_finite() {
            Some(value)
        } else {
            self.undecided(&formula.text, "its value is not a finite number", origin)
        }
    }

    /// Says why something can't be worked out.
    pub fn undecided(&self, text: &str, why: &str, origin: Origin) -> Figure {
        let message = format!("{} can't be worked out: {why}", quote(text));
        self.report(Diagnostic::warning(codes::UNDECIDED_FORMULA, message), origin.place);
        None
    }

    /// Runs a step that may recurse, unless too many are waiting for it.
    pub fn deeper<T>(&self, origin: Origin, step: impl FnOnce() -> T) -> Option<T> {
        if self.depth.get() == MAX_DEPENDENCY_DEPTH {
            let message =
                format!("formulas depend on each other in a circle, or more than {MAX_DEPENDENCY_DEPTH} deep");
            self.report(Diagnostic::warning(codes::CATALOG_LIMIT, message), origin.place);
            return None;
        }
        self.depth.set(self.depth.get() + 1);
        let outcome = work::affords(2).then(step);
        self.depth.set(self.depth.get() - 1);
        outcome
    }

    /// What a snapshot without choices can answer: one variable, or a formula whose value it gives under its text.
    fn given_value(&self, formula: &Formula) -> Figure {
        if let Some(&value) = self.given_variables.get(&formula.text) {
            return Some(value);
        }
        let Ok(Expression::Name(Name { text, term, argument, is_old_style: false })) = &formula.tree else {
            return None;
        };
        let is_stat = |key: &str| USUAL_STATS.contains(&key) || self.store.pool(Kind::Stat).find(key).is_some();
        // The terms are in capitals. A stat's key stands for its modifier.
        let is_variable =
            text.split('.').next().is_some_and(|word| word.contains(|letter: char| letter.is_ascii_lowercase()));
        match term {
            Term::Score if is_stat(argument) && text.ends_with("SCORE") => self.score_of(argument),
            Term::Unsupported if !text.contains('.') && !is_variable => None,
            _ if is_variable
                || matches!(term, Term::Plain | Term::Score | Term::Bonus | Term::Unsupported) && !is_stat(text) =>
            {
                if *term == Term::Bonus || self.store.defines(text) {
                    self.underived.borrow_mut().insert(text);
                }
                Some(0.0)
            }
            _ => None,
        }
    }

    fn value_or_older(&self, expression: &Expression, origin: Origin<'c>) -> Figure {
        match self.value(expression, origin) {
            Ok(value) => Some(value),
            Err(Miss::Undecided) => None,
            Err(Miss::ForOlderEvaluator) => self.older_value(expression, origin),
        }
    }

    fn value(&self, expression: &Expression, origin: Origin<'c>) -> Value {
        let step = || match expression {
            Expression::Number(value) => Ok(*value),
            Expression::Text(text) => self.undecided(text, "a text is not a number", origin).ok_or(Miss::Undecided),
            Expression::Name(name) if name.is_old_style => Err(Miss::ForOlderEvaluator),
            Expression::Name(name) => self.named(name, origin).ok_or(Miss::ForOlderEvaluator)?.ok_or(Miss::Undecided),
            Expression::Negative(inner) => Ok(-self.value(inner, origin)?),
            Expression::Not(inner) => Ok(f64::from(self.value(inner, origin)? == 0.0)),
            Expression::Group(inner) => self.value(inner, origin),
            Expression::Chain(first, rest) => rest.iter().fold(self.value(first, origin), |left, (operator, right)| {
                match (left, self.value(right, origin)) {
                    (Ok(left), Ok(right)) => Ok(apply(*operator, left, right)),
                    (left, right) => Err(left.err().max(right.err()).unwrap_or(Miss::Undecided)),
                }
            }),
            Expression::Call(function, arguments) => self.call(*function, arguments, origin),
        };
        self.deeper(origin, step).unwrap_or(Err(Miss::Undecided))
    }

    fn call(&self, function: Function, arguments: &[Expression], origin: Origin<'c>) -> Value {
        let misused = || {
            self.undecided(&lowercase(&format!("{function:?}()")), "its arguments are wrong", origin);
            Miss::Undecided
        };
        if let (Function::Var, [inner, ..]) = (function, arguments) {
            return self.value_or_older(inner, origin).ok_or(Miss::Undecided);
        }
        if function.takes_texts() {
            let text = |argument: &Expression| match argument {
                Expression::Text(text) => Some(text.to_string()),
                Expression::Number(number) => Some(number.to_string()),
                _ => None,
            };
            let texts: Vec<String> = arguments.iter().map(text).collect::<Option<_>>().ok_or_else(misused)?;
            let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
            return self.asked_by_name(function, &texts, origin).ok_or_else(misused)?.ok_or(Miss::Undecided);
        }
        let values: SmallVec<[Value; 4]> = arguments.iter().map(|argument| self.value(argument, origin)).collect();
        if values.contains(&Err(Miss::ForOlderEvaluator)) {
            return Err(Miss::ForOlderEvaluator);
        }
        if let (Function::If, &[condition, then, otherwise]) = (function, &values[..]) {
            return if condition? == 0.0 { otherwise } else { then };
        }
        let numbers: SmallVec<[f64; 4]> = values.into_iter().collect::<Result<_, _>>()?;
        compute(function, &numbers).ok_or_else(misused)
    }

    fn older_value(&self, expression: &Expression, origin: Origin<'c>) -> Figure {
        let mut total = 0.0;
        self.fold_from_left(&mut total, Operator::Add, expression, origin)?;
        Some(total)
    }

    fn fold_from_left(
        &self,
        total: &mut f64,
        operator: Operator,
        operand: &Expression,
        origin: Origin<'c>,
    ) -> Option<()> {
        use Operator::{Add, Divide, Multiply, Subtract};
        let value = match operand {
            Expression::Chain(first, rest)
                if rest.iter().all(|link| matches!(link.0, Add | Subtract | Multiply | Divide)) =>
            {
                self.fold_from_left(total, operator, first, origin)?;
                return rest
                    .iter()
                    .try_for_each(|(operator, next)| self.fold_from_left(total, *operator, next, origin));
            }
            Expression::Number(value) => *value,
            Expression::Name(name) => self.deeper(origin, || self.named(name, origin))?.unwrap_or(Some(0.0))?,
            Expression::Negative(inner) => -self.older_value(inner, origin)?,
            Expression::Group(inner) if inner.has_call() => self.older_value(inner, origin)?,
            Expression::Group(inner) => self.value_or_older(inner, origin)?,
            _ => 0.0,
        };
        *total = apply(operator, *total, value);
        Some(())
    }
}

fn apply(operator: Operator, left: f64, right: f64) -> f64 {
    match operator {
        Operator::Or => f64::from(left != 0.0 || right != 0.0),
        Operator::And => f64::from(left != 0.0 && right != 0.0),
        Operator::Equal => f64::from(left == right),
        Operator::Unequal => f64::from(left != right),
        Operator::Less => f64::from(left < right),
        Operator::AtMost => f64::from(left <= right),
        Operator::Greater => f64::from(left > right),
        Operator::AtLeast => f64::from(left >= right),
        Operator::Add => left + right,
        Operator::Subtract => left - right,
        Operator::Multiply => left * right,
        Operator::Divide => left / right,
        Operator::Remainder => left % right,
        Operator::Power => left.powf(right),
    }
}

/// `None` if the function does not take that many numbers.
fn compute(function: Function, numbers: &[f64]) -> Option<f64> {
    let all = numbers.iter().copied();
    Some(match (function, numbers) {
        (Function::Max, _) => all.reduce(f64::max)?,
        (Function::Min, _) => all.reduce(f64::min)?,
        (Function::Sum, _) => all.sum(),
        (Function::Or, _) => numbers.iter().copied().find(|&number| number != 0.0).unwrap_or(0.0),
        (Function::Abs, [number]) => number.abs(),
        (Function::Ceil, [number]) => number.ceil(),
        (Function::Floor, [number]) => number.floor(),
        (Function::Round, [number]) => number.round_ties_even(),
        (Function::Sqrt, [number]) => number.sqrt(),
        (Function::Exp, [number]) => number.exp(),
        (Function::Ln, [number]) => number.ln(),
        (Function::Log, [number]) => number.log10(),
        (Function::Mod, [left, right]) => left % right,
        (Function::Pow, [left, right]) => left.powf(*right),
        _ => return None,
    })
}
