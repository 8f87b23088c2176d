//! Reading JSON, and the errors for a file that has the wrong form.

use indexmap::IndexMap;
use serde_json::Value as Json;

use crate::formula::Value;
use crate::sheet::codes::{INVALID_CHARACTER, UNSUPPORTED_FORMAT};
use crate::{Diagnostic, Result};

/// The keys of a file, in its own order.
pub type Fields = IndexMap<String, Json>;

pub fn fields(text: &str) -> Result<Fields> {
    serde_json::from_str(text).map_err(|_| match serde_json::from_str::<Json>(text) {
        Ok(other) => wrong_kind("a character", "an object", &other),
        Err(error) => misread("the character is not JSON", &error),
    })
}

pub fn scalar(value: &Json, path: &str) -> Result<Value> {
    match value {
        Json::String(text) => Ok(Value::from(&**text)),
        Json::Bool(holds) => Ok(Value::from(*holds)),
        _ => (value.as_f64().map(Value::Number))
            .ok_or_else(|| wrong_kind(&format!("`{path}`"), "a text, a number or a boolean", value)),
    }
}

pub fn wrong_kind(what: &str, wanted: &str, value: &Json) -> Box<Diagnostic> {
    let found = match value {
        Json::Null => "null",
        Json::Bool(_) => "a boolean",
        Json::Number(_) => "a number",
        Json::String(_) => "a string",
        Json::Array(_) => "an array",
        Json::Object(_) => "an object",
    };
    invalid(format!("{what} must be {wanted}, not {found}"))
        .param("name", what)
        .param("wanted", wanted)
        .param("found", found)
}

pub fn misread(what: &str, error: &serde_json::Error) -> Box<Diagnostic> {
    let mut diagnostic = invalid(format!("{what}: {error}")).param("cause", error);
    diagnostic.line = u32::try_from(error.line()).ok();
    diagnostic
}

pub fn invalid(message: String) -> Box<Diagnostic> {
    Diagnostic::error(INVALID_CHARACTER, message)
}

pub fn unsupported(format: &str) -> Box<Diagnostic> {
    Diagnostic::error(UNSUPPORTED_FORMAT, format!("this is {format}, which can't be imported")).param("format", format)
}
