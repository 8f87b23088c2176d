//! The built-in functions whose result follows from their arguments alone.

use strum::{EnumString, VariantNames};

use super::limits::MAX_DERIVED_TEXT_BYTES;
use super::value::{Value, clip, finite, fold, tidy};

/// A built-in function. It is called by its name in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Function {
    /// The value as a number.
    Number,
    /// Rounds down.
    Floor,
    /// Rounds up.
    Ceil,
    /// Rounds toward 0.
    Trunc,
    /// Rounds to the nearest, and a half upward.
    Round,
    /// Drops the sign.
    Abs,
    /// The least of two or more.
    Min,
    /// The greatest of two or more.
    Max,
    /// The square root.
    Sqrt,
    /// `root(27, 3)` is 3.
    Root,
    /// `log(1000, 10)` is 3.
    Log,
    /// Whether the value is empty or only spaces.
    Blank,
    /// In lower case.
    Lower,
    /// Without spaces at its ends.
    Trim,
    /// A number as a text with its sign, such as `+2`.
    Signed,
    /// Whether the first text holds the second.
    Contains,
    /// Whether the first text starts with the second.
    StartsWith,
    /// Whether the first text ends with the second.
    EndsWith,
    /// Whether the first text comes before the second, in the order of their characters' codes.
    SortsBefore,
    /// The first text up to where the second first occurs, or all of it.
    Before,
    /// The first text from where the second first ends, or a blank.
    After,
    /// The first text with the third wherever it has the second.
    Replace,
}

impl Function {
    /// The function of a name in any case.
    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    /// Every function's name.
    pub fn names<'a>() -> impl Iterator<Item = &'a str> {
        Self::VARIANTS.iter().copied()
    }

    /// Checks the number of arguments. The error says what the function takes, such as "one value".
    pub fn accepts(self, count: usize) -> Result<(), &'static str> {
        use Function::*;
        let (fits, wanted) = match self {
            Number | Floor | Ceil | Trunc | Round | Abs | Sqrt | Blank | Lower | Trim | Signed => {
                (count == 1, "one value")
            }
            Root | Log | Contains | StartsWith | EndsWith | SortsBefore | Before | After => (count == 2, "two values"),
            Replace => (count == 3, "three values"),
            Min | Max => (count >= 2, "two or more values"),
        };
        if fits { Ok(()) } else { Err(wanted) }
    }

    /// The result, for as many arguments as it [`accepts`](Self::accepts).
    pub fn apply(self, arguments: &[Value]) -> Value {
        let text = |index: usize| arguments[index].tidy_text();
        match self {
            Function::Blank => arguments[0].is_blank().into(),
            Function::Lower => Value::from(&*fold(clip(&arguments[0].text()))),
            Function::Trim => clip(&text(0)).trim().into(),
            Function::Signed => Value::from(&*format!("{:+}", tidy(arguments[0].number()))),
            Function::Contains => text(0).contains(&*text(1)).into(),
            Function::StartsWith => text(0).starts_with(&*text(1)).into(),
            Function::EndsWith => text(0).ends_with(&*text(1)).into(),
            Function::SortsBefore => (text(0) < text(1)).into(),
            Function::Before => split(&text(0), &text(1)).0.into(),
            Function::After => split(&text(0), &text(1)).1.into(),
            Function::Replace => Value::from(clip(&replace(&text(0), &text(1), &text(2)))),
            _ => self.of_numbers(arguments.iter().map(Value::number)).map_or_else(Value::blank, Value::Number),
        }
    }

    /// The result of a function that takes and gives only numbers, and none for one of texts.
    pub fn of_numbers(self, arguments: impl IntoIterator<Item = f64>) -> Option<f64> {
        let mut rest = arguments.into_iter();
        let first = rest.next()?;
        Some(finite(match self {
            Function::Number => first,
            Function::Floor => tidy(first).floor(),
            Function::Ceil => tidy(first).ceil(),
            Function::Trunc => tidy(first).trunc(),
            Function::Round => (tidy(first) + 0.5).floor(),
            Function::Abs => first.abs(),
            Function::Min => rest.fold(first, f64::min),
            Function::Max => rest.fold(first, f64::max),
            Function::Sqrt => first.sqrt(),
            Function::Root => root(first, rest.next()?),
            Function::Log => first.log(rest.next()?),
            _ => return None,
        }))
    }
}

/// An odd root of a negative number is negative.
fn root(number: f64, degree: f64) -> f64 {
    if number < 0.0 && degree.abs() % 2.0 == 1.0 { -root(-number, degree) } else { number.powf(1.0 / degree) }
}

fn split<'a>(text: &'a str, separator: &str) -> (&'a str, &'a str) {
    let (before, after) = text.split_once(separator).unwrap_or((text, ""));
    (clip(before), clip(after))
}

/// Replaces no more often than the result has room for.
fn replace(text: &str, old: &str, new: &str) -> String {
    let room = if old.is_empty() { 0 } else { MAX_DERIVED_TEXT_BYTES.div_ceil(new.len().max(1)) };
    clip(text).replacen(old, new, room)
}
