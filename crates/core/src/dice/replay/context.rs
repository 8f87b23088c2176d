//! The variables and answers of a replay.

use std::cell::RefCell;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::dice::codes::UNVERIFIABLE_RESULT;
use crate::dice::options::{Context, Lookup, Value};
use crate::dice::result::{Datum, PartKind, RollResult};
use crate::{Diagnostic, Result};

/// What a result says that it read. One of version 0.1 doesn't say, so there it is the caller's data, or else the
/// value of a `variable` part.
pub(super) struct StoredContext<'a> {
    variables: FxHashMap<&'a str, Datum<'a>>,
    answers: FxHashMap<&'a str, Datum<'a>>,
    /// The caller's data, if it is wanted.
    given: Option<&'a dyn Context>,
    /// The names that neither has, and whether each is a prompt.
    unknown: RefCell<IndexSet<(String, bool), FxBuildHasher>>,
}

impl<'a> StoredContext<'a> {
    pub fn new(stored: &RollResult<'a>, given: &'a dyn Context) -> Self {
        let unknown = RefCell::default();
        if let Some(replay) = stored.replay {
            let [variables, answers] = [replay.context, replay.answers].map(|data| data.iter().copied().collect());
            return StoredContext { variables, answers, given: None, unknown };
        }
        let variables = stored.parts.descendants().into_iter().filter_map(|part| match part.kind {
            PartKind::Variable { name, value } => Some((name, Datum::Number(value))),
            _ => None,
        });
        StoredContext { variables: variables.collect(), answers: FxHashMap::default(), given: Some(given), unknown }
    }

    /// A warning for each name that was asked for in vain.
    pub fn doubts(self) -> Vec<Diagnostic> {
        let doubt = |(name, is_prompt): (String, bool)| {
            let (what, option) = if is_prompt { ("answer to", "answers") } else { ("value of", "context") };
            let warning =
                Diagnostic::warning(UNVERIFIABLE_RESULT, format!("the result does not store the {what} `{name}`"));
            *warning.param("name", name).param("option", option).hint(format!("Give it in `{option}`."))
        };
        self.unknown.into_inner().into_iter().map(doubt).collect()
    }
}

impl Context for StoredContext<'_> {
    fn get(&self, name: &str, lookup: Lookup) -> Result<Option<Value>> {
        let is_prompt = lookup == Lookup::Answer;
        let stored = (if is_prompt { &self.answers } else { &self.variables }).get(name).map(|&datum| match datum {
            Datum::Number(number) => Value::Number(number),
            Datum::Text(text) => Value::Text(text.into()),
            Datum::Chosen { value } => Value::Chosen(value.into()),
        });
        let Some(given) = self.given else { return Ok(stored) };
        let value = given.get(name, lookup)?.or(stored);
        if value.is_none() {
            self.unknown.borrow_mut().insert((name.into(), is_prompt));
        }
        Ok(value)
    }
}
