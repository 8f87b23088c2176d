//! Adds a value up, and can keep its parts.

use serde::Serialize;

use crate::catalog::store::{Place, Sources};
use crate::catalog::work;

/// A number, or `None` if it can't be worked out.
pub type Figure = Option<f64>;

/// One part of a value.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Part {
    /// Where it comes from: the name of an object, or a few words.
    pub label: String,
    /// What it adds; `null` if that can't be worked out.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub value: Figure,
    /// A bonus's type, such as `Dodge`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub r#type: Option<String>,
    /// False for a bonus that does not stack with a better one. The parts that are applied add up to the value.
    pub applied: bool,
    /// The tag that gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    /// The tag's file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The tag's line, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
}

impl Part {
    pub(crate) fn new(label: String, value: Figure) -> Part {
        Part { label, value, r#type: None, applied: true, tag: None, file: None, line: None }
    }

    pub(crate) fn at(self, sources: &Sources, place: Place) -> Part {
        work::spend(sources.text(place).len() / 8);
        let (tag, file) = (Some(sources.text(place).into()), Some(sources.path(place.file).into()));
        Part { tag, file, line: Some(sources.line(place)), ..self }
    }
}

pub struct Sum {
    pub total: Figure,
    /// `None` unless someone wants the value explained.
    pub parts: Option<Vec<Part>>,
}

impl Sum {
    /// The total of what is added.
    pub fn of(add: impl FnOnce(&mut Sum)) -> Figure {
        let mut sum = Sum { total: Some(0.0), parts: None };
        add(&mut sum);
        sum.total
    }

    pub fn explained() -> Sum {
        Sum { total: Some(0.0), parts: Some(Vec::new()) }
    }

    pub fn add(&mut self, value: Figure, label: impl std::fmt::Display) {
        self.add_part(value, || Part::new(label.to_string(), value));
    }

    pub fn add_part(&mut self, value: Figure, part: impl FnOnce() -> Part) {
        self.total = self.total.zip(value).map(|(total, value)| total + value);
        if let Some(parts) = self.parts.as_mut().filter(|_| value != Some(0.0)) {
            parts.push(part());
        }
    }

    /// Changes the total so far, with the difference as a part.
    pub fn change(&mut self, label: &str, change: impl FnOnce(f64) -> Figure) {
        if let Some(total) = self.total {
            self.add(change(total).map(|changed| changed - total), label);
        }
    }

    /// Takes away what is added.
    pub fn subtract(&mut self, add: impl FnOnce(&mut Sum)) {
        self.add_times(-1.0, add);
    }

    /// Adds what is added, so many times over.
    pub fn add_times(&mut self, times: f64, add: impl FnOnce(&mut Sum)) {
        let mut once = Sum { total: Some(0.0), parts: self.parts.as_ref().map(|_| Vec::new()) };
        add(&mut once);
        self.total = self.total.zip(once.total).map(|(total, once)| total + times * once);
        for part in once.parts.into_iter().flatten().filter(|part| part.applied && times != 0.0) {
            let label =
                if times < 0.0 { format!("without {}", part.label) } else { format!("{} × {times}", part.label) };
            self.parts.get_or_insert_default().push(Part {
                label,
                value: part.value.map(|value| times * value),
                ..part
            });
        }
    }
}
