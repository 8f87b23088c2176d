//! A notation that is read and ready to roll.

use std::cell::RefCell;
use std::rc::Rc;

use super::codes::{INVALID_VARIABLE_VALUE, MAX_LENGTH_EXCEEDED};
use super::dialect::Dialect;
use super::hint::with_hint;
use super::limits::{Limits, MAX_LENGTH};
use super::options::{Lookup, Options, Value};
use super::parse::parse;
use super::reads::{Reads, Recorder};
use super::source::{self, Expanded, Source};
use super::tree::{Binding, Kind, Tree};
use crate::cache::Cache;
use crate::{Diagnostic, Result, Span};

thread_local! {
    /// Few enough that a tree is still in the processor's cache when it is dropped.
    static PARSED: RefCell<Cache<Rc<Parsed>, 128>> = RefCell::new(Cache::new());
}

/// Data that grows a short notation past this is not worth holding on to.
const MAX_CACHED_BYTES: usize = 512;

#[derive(Debug)]
struct Parsed {
    tree: Tree,
    /// The text that the tree was parsed from, if data was pasted in.
    expanded: Option<Box<Expanded>>,
}

impl Parsed {
    fn fits(&self, dialect: Dialect, expanded: Option<&Expanded>) -> bool {
        self.tree.rules.dialect == dialect && self.expanded.as_deref() == expanded
    }
}

/// A notation with its variables resolved. Recent notations are not parsed again.
///
/// ```
/// use dicewright_core::dice::{Bump, Formula, Options, Script, Value};
///
/// let options = Options { context: &[("str", Value::Number(3.0))], ..Options::default() };
/// let formula = Formula::new("4d6kh3+@str", &options)?;
/// let arena = Bump::new();
/// let result = formula.roll(&mut Script::new(&[3.0, 6.0, 2.0, 5.0]), &arena)?;
/// assert_eq!((result.total, result.rolls.len()), (17.0, 4));
/// # Ok::<(), Box<dicewright_core::Diagnostic>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Formula<'a> {
    pub(crate) notation: &'a str,
    pub(crate) limits: Limits,
    parsed: Rc<Parsed>,
    /// One for each of the tree's variables, unless it is missing and read as zero.
    values: Vec<Option<f64>>,
    /// What it took from the context, if it asked for anything.
    pub(super) reads: Option<Box<Reads>>,
}

impl<'a> Formula<'a> {
    /// Reads a notation.
    pub fn new(notation: &'a str, options: &Options<'_>) -> Result<Self> {
        let recorder = Recorder::new(options.context);
        let options = &Options { context: &recorder, ..*options };
        let parsed = read(notation, options, false).map_err(|error| with_hint(error, notation, options))?;
        let values = look_up(&parsed.tree, options)?;
        Ok(Formula { notation, limits: options.limits, parsed, values, reads: recorder.finish() })
    }

    /// Reads a notation to see what it is made of. Variables are not looked up, and missing ones
    /// are pasted as zero.
    pub(super) fn unresolved(notation: &'a str, options: &Options<'_>) -> Result<Self> {
        Ok(Formula {
            notation,
            limits: options.limits,
            parsed: read(notation, options, true)?,
            values: Vec::new(),
            reads: None,
        })
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.parsed.tree
    }

    pub(super) fn expanded(&self) -> Option<&Expanded> {
        self.parsed.expanded.as_deref()
    }

    pub(crate) fn value_of(&self, binding: Binding) -> f64 {
        match binding {
            Binding::Pasted(value) => value,
            Binding::Slot(slot) => self.values.get(slot).copied().flatten().unwrap_or(0.0),
        }
    }

    /// The value of a variable, unless the context lacks it.
    pub(super) fn known(&self, name: &str, binding: Binding) -> Option<f64> {
        match binding {
            Binding::Pasted(value) => {
                self.expanded().filter(|expanded| !expanded.missing.contains(name)).map(|_| value)
            }
            Binding::Slot(slot) => self.values.get(slot).copied().flatten(),
        }
    }
}

/// The tree of a notation, from the cache if the same data was pasted in last time.
fn read(notation: &str, options: &Options<'_>, lenient: bool) -> Result<Rc<Parsed>> {
    options.limits.check()?;
    check_length(notation)?;
    let expanded = source::expand(notation, options, lenient)?;
    let cached = PARSED.with_borrow_mut(|cache| cache.get(notation));
    match cached {
        Some(parsed) if parsed.fits(options.dialect, expanded.as_deref()) => Ok(parsed),
        _ => read_anew(notation, options.dialect, expanded),
    }
}

fn read_anew(notation: &str, dialect: Dialect, expanded: Option<Box<Expanded>>) -> Result<Rc<Parsed>> {
    let tree = parse(&Source::new(notation, expanded.as_deref()), dialect)?;
    let parsed = Rc::new(Parsed { tree, expanded });
    if parsed.expanded.as_ref().is_none_or(|expanded| expanded.size() <= MAX_CACHED_BYTES) {
        PARSED.with_borrow_mut(|cache| cache.put(notation, Rc::clone(&parsed)));
    }
    Ok(parsed)
}

fn look_up(tree: &Tree, options: &Options<'_>) -> Result<Vec<Option<f64>>> {
    let mut values = Vec::with_capacity(tree.variables.len());
    for &id in &tree.variables {
        let (Kind::Variable { name, .. }, span) = (&tree[id].kind, tree[id].span) else { continue };
        values.push(match options.context.get(name, Lookup::Path).map_err(|error| error.at(span))? {
            Some(Value::Number(value)) if value.is_finite() => Some(value + 0.0),
            Some(other) => return Err(not_a_number(name, &other, span)),
            None => source::allow_missing(name, options, span).map(|()| None)?,
        });
    }
    Ok(values)
}

pub(super) fn check_length(notation: &str) -> Result<()> {
    if notation.len() <= MAX_LENGTH { Ok(()) } else { Err(too_long(notation)) }
}

#[cold]
fn too_long(notation: &str) -> Box<Diagnostic> {
    let fitting = (0..=MAX_LENGTH).rfind(|&byte| notation.is_char_boundary(byte)).unwrap_or(0);
    let start = notation[..fitting].encode_utf16().count() as u32;
    let message = format!("a notation has at most {MAX_LENGTH} bytes");
    Diagnostic::error(MAX_LENGTH_EXCEEDED, message).param("limit", MAX_LENGTH).at(Span { start, end: start + 1 })
}

fn not_a_number(name: &str, value: &Value, span: Span) -> Box<Diagnostic> {
    let error = Diagnostic::error(INVALID_VARIABLE_VALUE, format!("`{name}` is not a finite number"));
    let error = error.param("name", name).at(span);
    match value {
        Value::Text(_) => error.hint("Only the foundry and roll20 dialects paste text in."),
        _ => error,
    }
}
