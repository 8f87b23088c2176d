//! Reads a result back from its JSON, which may have been stored, sent or tampered with.
//!
//! A derived `Deserialize` won't do. It would recurse once for each term of a long sum, buffer all that is under a
//! part to find its `type`, and could not borrow from the arena.

use std::cell::{Cell, RefCell};
use std::collections::hash_map::Entry;

use bumpalo::Bump;
use rustc_hash::FxHashMap;

use super::die::{DieModifier, DieResult};
use super::json::Json;
use super::part::{CritThreshold, PartKind, PartTag, RollPart, SelectSpec};
use super::roll::{Datum, ReplayData, RollResult};
use crate::dice::codes::INVALID_RESULT;
use crate::dice::limits::{MAX_DEPTH, MAX_HEIGHT, MAX_LENGTH, MAX_LIMIT, MAX_MODIFIED_DICE};
use crate::dice::modifier::ExplodeVariant;
use crate::dice::named_enum::Named;
use crate::dice::operator::{BinaryOperator, Comparison};
use crate::{Diagnostic, Result};

/// Reads a stored result. Only its shape is checked; [`verify`](crate::dice::verify) checks its figures.
/// What drawing it doesn't need may have been left out: the notation, the spans and the list of all dice.
///
/// ```
/// use dicewright_core::dice::{Bump, Formula, Generator, Options, read_result, verify};
///
/// let (options, arena) = (Options::default(), Bump::new());
/// let formula = Formula::new("4d6!!kh3+1", &options)?;
/// let mut json = serde_json::to_value(formula.roll(&mut Generator::from_seed("1"), &arena)?).unwrap();
/// assert_eq!(verify(&read_result(&json, &arena)?, &options), []);
/// json["total"] = 0.into();
/// assert_eq!(verify(&read_result(&json, &arena)?, &options)[0].code, "RESULT_MISMATCH");
/// # Ok::<(), Box<dicewright_core::Diagnostic>>(())
/// ```
pub fn read_result<J: Json>(json: J, arena: &Bump) -> Result<RollResult<'_>> {
    // No roll goes past these. Objects that refer to each other can.
    let room = Room {
        arena,
        dice: RefCell::default(),
        parts: Cell::new(MAX_LENGTH),
        elements: Cell::new(MAX_MODIFIED_DICE + 5 * MAX_LIMIT as usize),
        bytes: Cell::new(200 * MAX_LENGTH),
    };
    let result = Field { key: "result", json: Some(json), room: &room, depth: 0, height: 0 };
    Ok(RollResult {
        total: result.get("total").number()?,
        parts: result.get("parts").part()?,
        notation: result.get("notation").or_default(Field::text)?,
        rolls: result.get("rolls").or_default(Field::dice)?,
        dialect: result.get("dialect").optional(Field::name)?,
        successes: result.get("successes").optional(Field::whole)?,
        failures: result.get("failures").optional(Field::whole)?,
        degree: result.get("degree").optional(Field::whole)?,
        natural: result.get("natural").optional(Field::number)?,
        replay: result.get("replay").optional(Field::replay)?,
    })
}

/// Where what is read goes, and how much more of it there may be.
struct Room<'a> {
    arena: &'a Bump,
    /// The dice so far by their identity, since every modifier of a fresh result lists the same ones again.
    dice: RefCell<FxHashMap<u32, &'a DieResult>>,
    parts: Cell<usize>,
    elements: Cell<usize>,
    bytes: Cell<usize>,
}

/// One field of the result, which may be absent.
struct Field<'r, 'a, J> {
    key: &'static str,
    json: Option<J>,
    room: &'r Room<'a>,
    /// How many parts it is under, with a sum as one.
    depth: usize,
    /// The same with each term of a sum as one.
    height: usize,
}

impl<'a, J: Json> Field<'_, 'a, J> {
    /// It loops down the left side of a sum, which is too deep to recurse into.
    fn part(mut self) -> Result<&'a RollPart<'a>> {
        (self.depth, self.height) = (self.depth + 1, self.height + 1);
        let mut operations = Vec::new();
        let mut part = loop {
            self.spend(&self.room.parts, 1)?;
            if self.json.is_none() || self.depth > MAX_DEPTH + 1 || self.height > MAX_HEIGHT + MAX_DEPTH {
                return Err(self.invalid());
            }
            let tag = self.get("type").parse(|name| name.parse().ok())?;
            if let Some(kind) = self.kind(tag)? {
                break self.with_kind(kind)?;
            }
            let left = Field { height: self.height + 1, ..self.get("left") };
            operations.push(std::mem::replace(&mut self, left));
        };
        for operation in operations.into_iter().rev() {
            let (operator, right) = (operation.get("operator").name()?, operation.get("right").part()?);
            part = operation.with_kind(PartKind::BinaryOp { operator, left: part, right })?;
        }
        Ok(part)
    }

    fn with_kind(&self, kind: PartKind<'a>) -> Result<&'a RollPart<'a>> {
        Ok(self.room.arena.alloc(RollPart {
            kind,
            total: self.get("total").number()?,
            start: self.get("start").or_default(Field::whole)?,
            end: self.get("end").or_default(Field::whole)?,
            label: self.get("label").optional(Field::text)?,
        }))
    }

    /// The fields of any part but a `binaryOp`.
    fn kind(&self, tag: PartTag) -> Result<Option<PartKind<'a>>> {
        let number = |key| self.get(key).number();
        let flag = |key| self.get(key).or_default(Field::boolean);
        let test = |key| self.get(key).comparison();
        let optional_test = |key| self.get(key).optional(Field::comparison);
        let part = |key| self.get(key).part();
        let rolls = || self.get("rolls").dice();
        let cap = || self.get("cap").optional(Field::number);
        Ok(Some(match tag {
            PartTag::BinaryOp => return Ok(None),
            PartTag::Literal => PartKind::Literal { value: number("value")? },
            PartTag::Variable => PartKind::Variable { name: self.get("name").text()?, value: number("value")? },
            PartTag::Dice => PartKind::Dice { count: number("count")?, sides: number("sides")?, rolls: rolls()? },
            PartTag::ListedDice => PartKind::ListedDice {
                count: number("count")?,
                faces: self.get("faces").list(Field::number)?,
                rolls: rolls()?,
            },
            PartTag::FateDice => PartKind::FateDice { count: number("count")?, rolls: rolls()? },
            PartTag::Coin => PartKind::Coin { count: number("count")?, rolls: rolls()? },
            PartTag::Grouped => PartKind::Grouped { inner: part("inner")? },
            PartTag::UnaryOp => PartKind::UnaryOp { operator: BinaryOperator::Subtract, operand: part("operand")? },
            PartTag::FunctionCall => {
                PartKind::FunctionCall { name: self.get("name").text()?, args: self.get("args").list(Field::part)? }
            }
            PartTag::Group => PartKind::Group {
                parts: self.get("parts").list(Field::part)?,
                kept_indices: self.get("keptIndices").optional(|indices| indices.list(Field::whole))?,
            },
            PartTag::Versus => {
                PartKind::Versus { roll: part("roll")?, dc: part("dc")?, degree: self.get("degree").whole()? }
            }
            PartTag::Modifier => {
                PartKind::Modifier { specs: self.get("specs").list(Field::spec)?, target: part("target")? }
            }
            PartTag::Explode => {
                let (variant, rolls) = (self.get("variant").name()?, rolls()?);
                if matches!(variant, ExplodeVariant::Standard | ExplodeVariant::Penetrating) {
                    rolls.iter().for_each(|die| die.added.set(die.is(DieModifier::Exploded)));
                }
                let (target, threshold) = (part("target")?, optional_test("threshold")?);
                PartKind::Explode { variant, rolls, target, threshold, once: flag("once")?, cap: cap()? }
            }
            PartTag::Reroll => PartKind::Reroll {
                once: flag("once")?,
                condition: test("condition")?,
                rolls: rolls()?,
                target: part("target")?,
                other_conditions: self.get("otherConditions").or_default(|others| others.list(Field::comparison))?,
                cap: cap()?,
            },
            PartTag::DieBound => PartKind::DieBound {
                bound: self.get("bound").name()?,
                value: number("value")?,
                target: part("target")?,
            },
            PartTag::Sort => {
                PartKind::Sort { order: self.get("order").name()?, rolls: rolls()?, target: part("target")? }
            }
            PartTag::CritThreshold => PartKind::CritThreshold {
                success_thresholds: self.get("successThresholds").list(Field::crit_threshold)?,
                fail_thresholds: self.get("failThresholds").list(Field::crit_threshold)?,
                target: part("target")?,
            },
            PartTag::SuccessCount => PartKind::SuccessCount {
                threshold: test("threshold")?,
                successes: self.get("successes").whole()?,
                failures: self.get("failures").whole()?,
                rolls: self.get("rolls").or_default(Field::dice)?,
                target: part("target")?,
                fail_threshold: optional_test("failThreshold")?,
            },
            PartTag::Tally => PartKind::Tally {
                rule: self.get("rule").name()?,
                target: part("target")?,
                condition: optional_test("condition")?,
            },
            PartTag::Margin => PartKind::Margin { threshold: test("threshold")?, target: part("target")? },
            PartTag::Match => PartKind::Match {
                size: number("size")?,
                sets: self.get("sets").whole()?,
                counted: flag("counted")?,
                target: part("target")?,
                condition: optional_test("condition")?,
            },
        }))
    }

    fn dice(self) -> Result<&'a [&'a DieResult]> {
        self.list(Field::die)
    }

    fn die(self) -> Result<&'a DieResult> {
        let Some(identity) = self.json.as_ref().and_then(J::identity) else { return self.new_die() };
        match self.room.dice.borrow_mut().entry(identity) {
            Entry::Occupied(known) => Ok(known.get()),
            Entry::Vacant(unknown) => Ok(unknown.insert(self.new_die()?)),
        }
    }

    fn new_die(self) -> Result<&'a DieResult> {
        let die = self.room.arena.alloc(DieResult {
            sides: self.get("sides").number()?,
            result: self.get("result").number()?.into(),
            critical: self.get("critical").or_default(Field::boolean)?.into(),
            fumble: self.get("fumble").or_default(Field::boolean)?.into(),
            initial_result: self.get("initialResult").optional(Field::number)?.into(),
            count: self.get("count").optional(Field::number)?.into(),
            listed: self.get("listed").or_default(Field::boolean)?,
            ..DieResult::default()
        });
        let modifiers = self.get("modifiers");
        let length = modifiers.read(|json| json.length().filter(|&length| length <= DieModifier::ALL.len()))?;
        for index in 0..length {
            die.mark(modifiers.element(index).name()?, true);
        }
        die.sealed.set(die.is(DieModifier::Meta) || die.is(DieModifier::Dc));
        Ok(die)
    }

    fn spec(self) -> Result<SelectSpec> {
        let (kind, selector) = (self.get("kind").name()?, self.get("selector").name()?);
        Ok(SelectSpec { kind, selector, count: self.get("count").number()? })
    }

    fn comparison(self) -> Result<Comparison> {
        Ok(Comparison { operator: self.get("operator").name()?, value: self.get("value").number()? })
    }

    fn crit_threshold(self) -> Result<CritThreshold> {
        let is_default = self.json.as_ref().and_then(J::text).is_some_and(|text| text == "default");
        Ok(CritThreshold(if is_default { None } else { Some(self.comparison()?) }))
    }

    fn replay(self) -> Result<ReplayData<'a>> {
        Ok(ReplayData {
            context: self.get("context").or_default(Field::data)?,
            answers: self.get("answers").or_default(Field::data)?,
            faces: self.get("faces").or_default(|faces| faces.list(Field::number))?,
        })
    }

    fn data(self) -> Result<&'a [(&'a str, Datum<'a>)]> {
        let entries = self.read(J::entries)?.into_iter().map(|(name, json)| {
            let value = Field { json: Some(json), ..self };
            let datum = match value.read(J::number) {
                Ok(_) => Datum::Number(value.number()?),
                Err(_) => match value.get("value").optional(Field::text)? {
                    Some(value) => Datum::Chosen { value },
                    None => Datum::Text(value.text()?),
                },
            };
            Ok((self.keep(&name)?, datum))
        });
        self.room.arena.alloc_slice_try_fill_iter(entries).map(|entries| &*entries)
    }

    fn list<T>(self, read: fn(Self) -> Result<T>) -> Result<&'a [T]> {
        let length = self.read(J::length)?;
        self.spend(&self.room.elements, length)?;
        let elements = (0..length).map(|index| read(self.element(index))).collect::<Result<Vec<T>>>()?;
        Ok(self.room.arena.alloc_slice_fill_iter(elements))
    }

    fn optional<T>(self, read: fn(Self) -> Result<T>) -> Result<Option<T>> {
        self.json.is_some().then(|| read(self)).transpose()
    }

    fn or_default<T: Default>(self, read: fn(Self) -> Result<T>) -> Result<T> {
        Ok(self.optional(read)?.unwrap_or_default())
    }

    fn number(self) -> Result<f64> {
        self.read(|json| json.number().filter(|number| number.is_finite()).map(|number| number + 0.0))
    }

    fn whole<T: TryFrom<i64>>(self) -> Result<T> {
        self.read(|json| T::try_from(json.number().filter(|number| number.fract() == 0.0)? as i64).ok())
    }

    fn boolean(self) -> Result<bool> {
        self.read(J::boolean)
    }

    fn text(self) -> Result<&'a str> {
        self.keep(&self.read(J::text)?)
    }

    fn name<T: Named>(self) -> Result<T> {
        self.parse(T::from_name)
    }

    fn parse<T>(self, parse: fn(&str) -> Option<T>) -> Result<T> {
        self.read(|json| parse(&json.text()?))
    }

    fn get(&self, key: &'static str) -> Self {
        Field { key, json: self.json.as_ref().and_then(|json| json.field(key)), ..*self }
    }

    fn element(&self, index: usize) -> Self {
        Field { json: self.json.as_ref().and_then(|json| json.element(index)), ..*self }
    }

    fn read<T>(&self, read: impl FnOnce(&J) -> Option<T>) -> Result<T> {
        self.json.as_ref().and_then(read).ok_or_else(|| self.invalid())
    }

    fn keep(&self, text: &str) -> Result<&'a str> {
        self.spend(&self.room.bytes, text.len())?;
        Ok(self.room.arena.alloc_str(text))
    }

    fn spend(&self, left: &Cell<usize>, amount: usize) -> Result<()> {
        left.set(left.get().checked_sub(amount).ok_or_else(|| self.invalid())?);
        Ok(())
    }

    fn invalid(&self) -> Box<Diagnostic> {
        let message = format!("this is not a roll result: its `{}` is missing, wrong or too large", self.key);
        Diagnostic::error(INVALID_RESULT, message).param("field", self.key)
    }
}
