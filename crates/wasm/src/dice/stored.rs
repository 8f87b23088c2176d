//! Reads a result back from JavaScript, where it may have been stored, sent or tampered with.
//!
//! Serde would recurse once for each term of a sum, and could not keep dice shared.

use std::cell::RefCell;

use dicewright_core::dice::codes::{INVALID_OPTION, INVALID_RESULT};
use dicewright_core::dice::limits::{MAX_DEPTH, MAX_HEIGHT, MAX_LENGTH, MAX_LIMIT, MAX_MODIFIED_DICE, MAX_TEXT_LENGTH};
use dicewright_core::dice::*;
use dicewright_core::{Diagnostic, Result};
use js_sys::{Array, Map, Reflect};
use wasm_bindgen::prelude::*;

type Part<'a> = &'a RollPart<'a>;

/// More than any roll lists, so that a result that refers to itself ends.
const MAX_ITEMS: usize = MAX_MODIFIED_DICE + 3 * MAX_LIMIT as usize;

/// Reads what rendering and converting need. The flat `rolls` and the notation are not among that.
pub(super) fn result<'a>(value: &JsValue, arena: &'a Bump) -> Result<RollResult<'a>> {
    let mut reader = Reader { arena, seen: Map::new(), dice: Vec::new(), items: 0, parts: 0, text_bytes: 0 };
    let result = Fields(value.clone());
    Ok(RollResult {
        total: result.number("total")?,
        notation: "",
        rolls: &[],
        parts: reader.part(result.object("parts")?, 0)?,
        dialect: result.optional("dialect", Fields::named)?,
        successes: None,
        failures: None,
        degree: result.optional("degree", Fields::number)?.map(|degree| degree as u8),
        natural: None,
    })
}

pub(super) fn format(value: &JsValue) -> Result<Format> {
    named(value).ok_or_else(|| Diagnostic::error(INVALID_OPTION, "`format` must be \"text\", \"markdown\" or \"html\""))
}

fn named<T: Named>(value: &JsValue) -> Option<T> {
    let name = value.as_string()?;
    T::ALL.iter().copied().find(|variant| variant.name() == name)
}

#[cold]
fn invalid(key: Key) -> Box<Diagnostic> {
    Diagnostic::error(INVALID_RESULT, format!("this is not a roll result: its `{key}` is missing, wrong or too large"))
}

/// The name of a field.
type Key = &'static str;

/// A key as a JavaScript string. Each is made once, as that costs more than reading its field.
fn js_key(key: Key) -> JsValue {
    thread_local! {
        static MADE: RefCell<Vec<(Key, JsValue)>> = const { RefCell::new(Vec::new()) };
    }
    MADE.with_borrow_mut(|made| {
        let place = made.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            made.push((key, key.into()));
            made.len() - 1
        });
        made[place].1.clone()
    })
}

struct Fields(JsValue);

impl Fields {
    fn get(&self, key: Key) -> Result<JsValue> {
        Reflect::get(&self.0, &js_key(key)).map_err(|_| invalid(key))
    }

    fn optional<T>(&self, key: Key, read: fn(&Self, Key) -> Result<T>) -> Result<Option<T>> {
        if self.get(key)?.is_null_or_undefined() { Ok(None) } else { read(self, key).map(Some) }
    }

    fn object(&self, key: Key) -> Result<Fields> {
        self.get(key).map(Fields)
    }

    fn number(&self, key: Key) -> Result<f64> {
        self.get(key)?.as_f64().filter(|number| number.is_finite()).ok_or_else(|| invalid(key))
    }

    fn flag(&self, key: Key) -> Result<bool> {
        Ok(self.get(key)?.is_truthy())
    }

    fn text(&self, key: Key) -> Result<String> {
        self.get(key)?.as_string().ok_or_else(|| invalid(key))
    }

    fn named<T: Named>(&self, key: Key) -> Result<T> {
        named(&self.get(key)?).ok_or_else(|| invalid(key))
    }

    fn comparison(&self, key: Key) -> Result<Comparison> {
        self.object(key)?.as_comparison()
    }

    fn as_comparison(&self) -> Result<Comparison> {
        Ok(Comparison { operator: self.named("operator")?, value: self.number("value")? })
    }
}

struct Reader<'a> {
    arena: &'a Bump,
    /// Each die object that was read, to its place in `dice`.
    seen: Map,
    dice: Vec<&'a DieResult>,
    items: usize,
    parts: usize,
    text_bytes: usize,
}

impl<'a> Reader<'a> {
    fn part(&mut self, mut fields: Fields, depth: usize) -> Result<Part<'a>> {
        let mut operations = Vec::new();
        while fields.text("type")? == "binaryOp" && operations.len() <= MAX_HEIGHT {
            let left = fields.object("left")?;
            operations.push(std::mem::replace(&mut fields, left));
        }
        self.parts += operations.len() + 1;
        if depth > MAX_DEPTH || self.parts > MAX_LENGTH {
            return Err(invalid("parts"));
        }
        let kind = self.kind(&fields, depth + 1)?;
        let mut left = self.finish(kind, &fields)?;
        for operation in operations.iter().rev() {
            let right = self.part(operation.object("right")?, depth + 1)?;
            left =
                self.finish(PartKind::BinaryOp { operator: operation.named("operator")?, left, right }, operation)?;
        }
        Ok(left)
    }

    fn finish(&mut self, kind: PartKind<'a>, fields: &Fields) -> Result<Part<'a>> {
        let label = fields.optional("label", Fields::text)?.map(|label| self.text(label)).transpose()?;
        Ok(self.arena.alloc(RollPart { kind, total: fields.number("total")?, start: 0, end: 0, label }))
    }

    fn kind(&mut self, part: &Fields, depth: usize) -> Result<PartKind<'a>> {
        let mut child = |key| self.part(part.object(key)?, depth);
        Ok(match part.text("type")?.as_str() {
            "literal" => PartKind::Literal { value: part.number("value")? },
            "variable" => PartKind::Variable { name: self.text(part.text("name")?)?, value: part.number("value")? },
            "dice" => {
                PartKind::Dice { count: part.number("count")?, sides: part.number("sides")?, rolls: self.rolls(part)? }
            }
            "fateDice" => PartKind::FateDice { count: part.number("count")?, rolls: self.rolls(part)? },
            "coin" => PartKind::Coin { count: part.number("count")?, rolls: self.rolls(part)? },
            "grouped" => PartKind::Grouped { inner: child("inner")? },
            "unaryOp" => PartKind::UnaryOp { operator: BinaryOperator::Subtract, operand: child("operand")? },
            "versus" => PartKind::Versus {
                roll: child("roll")?,
                dc: child("dc")?,
                degree: part.number("degree")? as u8,
                natural: None,
            },
            "functionCall" => {
                PartKind::FunctionCall { name: self.text(part.text("name")?)?, args: self.parts(part, "args", depth)? }
            }
            "group" => {
                let mut kept_indices = None;
                if part.flag("keptIndices")? {
                    let index = |_: &mut Self, index: Fields| {
                        index.0.as_f64().map(|index| index as u32).ok_or_else(|| invalid("keptIndices"))
                    };
                    kept_indices = Some(self.list(part, "keptIndices", index)?);
                }
                PartKind::Group { parts: self.parts(part, "parts", depth)?, kept_indices }
            }
            modifier => {
                let target = part.optional("target", Fields::object)?.ok_or_else(|| invalid("type"))?;
                let target = self.part(target, depth)?;
                self.modifier(modifier, part, target)?
            }
        })
    }

    #[inline(never)]
    fn modifier(&mut self, name: &str, part: &Fields, target: Part<'a>) -> Result<PartKind<'a>> {
        let (cap, once) = (part.optional("cap", Fields::number)?, part.flag("once")?);
        let test = |key| part.optional(key, Fields::comparison);
        let mut thresholds = |key| {
            self.list(part, key, |_, item| {
                Ok(CritThreshold(if item.0.is_string() { None } else { Some(item.as_comparison()?) }))
            })
        };
        Ok(match name {
            "modifier" => {
                let spec = |_: &mut Self, spec: Fields| {
                    Ok(SelectSpec {
                        kind: spec.named("kind")?,
                        selector: spec.named("selector")?,
                        count: spec.number("count")?,
                    })
                };
                PartKind::Modifier { specs: self.list(part, "specs", spec)?, target }
            }
            "explode" => PartKind::Explode {
                variant: part.named("variant")?,
                rolls: self.rolls(part)?,
                target,
                threshold: test("threshold")?,
                once,
                cap,
            },
            "reroll" => {
                let mut other_conditions = &[][..];
                if part.flag("otherConditions")? {
                    other_conditions = self.list(part, "otherConditions", |_, other| other.as_comparison())?;
                }
                PartKind::Reroll {
                    once,
                    condition: part.comparison("condition")?,
                    rolls: self.rolls(part)?,
                    target,
                    other_conditions,
                    cap,
                }
            }
            "dieBound" => PartKind::DieBound { bound: part.named("bound")?, value: part.number("value")?, target },
            "sort" => PartKind::Sort { order: part.named("order")?, rolls: self.rolls(part)?, target },
            "critThreshold" => PartKind::CritThreshold {
                success_thresholds: thresholds("successThresholds")?,
                fail_thresholds: thresholds("failThresholds")?,
                target,
            },
            "successCount" => PartKind::SuccessCount {
                threshold: part.comparison("threshold")?,
                successes: part.number("successes")? as u32,
                failures: part.number("failures")? as u32,
                rolls: &[],
                target,
                fail_threshold: test("failThreshold")?,
            },
            "tally" => PartKind::Tally { rule: part.named("rule")?, target, condition: test("condition")? },
            "margin" => PartKind::Margin { threshold: part.comparison("threshold")?, target },
            "match" => {
                let (size, sets, counted) = (part.number("size")?, part.number("sets")? as u32, part.flag("counted")?);
                PartKind::Match { size, sets, counted, target, condition: test("condition")? }
            }
            _ => return Err(invalid("type")),
        })
    }

    fn text(&mut self, text: String) -> Result<&'a str> {
        self.text_bytes += text.len();
        if self.text_bytes > MAX_TEXT_LENGTH { Err(invalid("label")) } else { Ok(self.arena.alloc_str(&text)) }
    }

    fn parts(&mut self, part: &Fields, key: Key, depth: usize) -> Result<&'a [Part<'a>]> {
        self.list(part, key, |reader, item| reader.part(item, depth))
    }

    fn rolls(&mut self, part: &Fields) -> Result<&'a [&'a DieResult]> {
        self.list(part, "rolls", Self::die)
    }

    fn die(&mut self, fields: Fields) -> Result<&'a DieResult> {
        if let Some(place) = self.seen.get(&fields.0).as_f64() {
            return Ok(self.dice[place as usize]);
        }
        let die = &*self.arena.alloc(DieResult::new(fields.number("sides")?, fields.number("result")?));
        die.initial_result.set(fields.optional("initialResult", Fields::number)?);
        die.count.set(fields.optional("count", Fields::number)?);
        die.critical.set(fields.flag("critical")?);
        die.fumble.set(fields.flag("fumble")?);
        die.modifiers.take();
        self.each(&fields, "modifiers", &mut |_, name| {
            die.mark(named(&name.0).ok_or_else(|| invalid("modifiers"))?, true);
            Ok(())
        })?;
        self.seen.set(&fields.0, &(self.dice.len() as f64).into());
        self.dice.push(die);
        Ok(die)
    }

    fn list<T: Copy>(
        &mut self,
        owner: &Fields,
        key: Key,
        read: impl Fn(&mut Self, Fields) -> Result<T>,
    ) -> Result<&'a [T]> {
        let mut items = Vec::new();
        self.each(owner, key, &mut |reader, item| read(reader, item).map(|item| items.push(item)))?;
        Ok(self.arena.alloc_slice_copy(&items))
    }

    fn each(&mut self, owner: &Fields, key: Key, read: &mut dyn FnMut(&mut Self, Fields) -> Result<()>) -> Result<()> {
        let list = owner.object(key)?;
        let length = list.number("length").map_err(|_| invalid(key))? as u32;
        self.items = self.items.saturating_add(length as usize);
        if self.items > MAX_ITEMS || !Array::is_array(&list.0) {
            return Err(invalid(key));
        }
        (0..length)
            .try_for_each(|index| read(self, Fields(Reflect::get_u32(&list.0, index).map_err(|_| invalid(key))?)))
    }
}
