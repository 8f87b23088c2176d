//! Writes a result as 32-bit words, which `dice/decode.ts` turns into objects. Building the objects from here, with a
//! call across the boundary for each field, is slower than rolling in JavaScript.
//!
//! A value is its fields in order, and the decoder reads them in that same order.
//!
//! ```text
//! number   = word | WIDE low high           the first for a whole number that fits
//! list     = length item*
//! optional = 0 | 1 value
//! text     = list of UTF-16 units
//! enum     = word                           its index in `TagNames`
//! dice     = list of indices in the result's `rolls`
//! part     = PartTag start end total field* optional-label
//! ```

use std::cell::Cell;

use dicewright_core::Result;
use dicewright_core::dice::{
    BinaryOperator, Bound, Comparator, Comparison, CritThreshold, Datum, DieModifier, DieResult, ExplodeVariant, Named,
    PartKind, PartTag, ReplayData, RollPart, RollResult, SelectKind, SelectSpec, Selector, SortOrder, TallyRule,
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{Thrown, encode};

/// The word before a number that takes two more.
const WIDE: i32 = i32::MIN;

/// The variants of each enum, by the words that stand for them.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TagNames {
    operators: &'static [BinaryOperator],
    comparators: &'static [Comparator],
    select_kinds: &'static [SelectKind],
    selectors: &'static [Selector],
    explode_variants: &'static [ExplodeVariant],
    bounds: &'static [Bound],
    sort_orders: &'static [SortOrder],
    tally_rules: &'static [TallyRule],
    /// By their bits in a die's set of them.
    die_modifiers: &'static [DieModifier],
}

/// The variants of each enum in a flat result.
#[wasm_bindgen(js_name = tagNames)]
pub fn tag_names() -> std::result::Result<Ts<TagNames>, Thrown> {
    Ok(encode(&TagNames {
        operators: Named::ALL,
        comparators: Named::ALL,
        select_kinds: Named::ALL,
        selectors: Named::ALL,
        explode_variants: Named::ALL,
        bounds: Named::ALL,
        sort_orders: Named::ALL,
        tally_rules: Named::ALL,
        die_modifiers: Named::ALL,
    }))
}

/// Which type a stored variable or answer has.
#[wasm_bindgen]
pub enum DatumTag {
    /// A number.
    Number,
    /// A text.
    Text,
    /// The value of an option of a drop-down.
    Chosen,
}

/// What a die has besides its modifiers, as bits of one word.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum DieFlag {
    /// It is `critical`.
    Critical = 1,
    /// It is a `fumble`.
    Fumble = 2,
    /// It is `listed`.
    Listed = 4,
    /// Its `initialResult` follows.
    InitialResult = 8,
    /// Its `count` follows.
    Count = 16,
}

thread_local! {
    /// A call takes it out, so that a call from within `rollDie` makes its own.
    static WORDS: Cell<Vec<i32>> = const { Cell::new(Vec::new()) };
}

/// Lets `job` write results, and gives their address with its outcome. They last until the next call.
pub fn write<T>(job: impl FnOnce(&mut Flat) -> Result<T>) -> Result<(usize, T)> {
    let mut flat = Flat(WORDS.take());
    flat.0.clear();
    let outcome = job(&mut flat);
    let address = flat.0.as_ptr() as usize;
    WORDS.set(flat.0);
    Ok((address, outcome?))
}

/// Flat results, one after another.
pub struct Flat(Vec<i32>);

impl Flat {
    /// Writes a result, and gives how many bytes after the address it starts.
    pub fn push(&mut self, result: &RollResult<'_>) -> usize {
        let offset = size_of_val(self.0.as_slice());
        self.word(result.rolls.len() as i32);
        result.rolls.iter().for_each(|die| self.die(die));
        self.put(result.parts).put(result.successes).put(result.failures);
        self.put(result.degree.map(u32::from)).put(result.natural).put(result.replay);
        offset
    }

    fn die(&mut self, die: &DieResult) {
        let (initial_result, count) = (die.initial_result.get(), die.count.get());
        let flags = [
            (DieFlag::Critical, die.critical.get()),
            (DieFlag::Fumble, die.fumble.get()),
            (DieFlag::Listed, die.listed),
            (DieFlag::InitialResult, initial_result.is_some()),
            (DieFlag::Count, count.is_some()),
        ];
        let flags = flags.iter().map(|&(flag, is_on)| flag as i32 * i32::from(is_on)).sum();
        let modifiers = die.modifiers.get().0.into();
        match (narrow(die.sides), narrow(die.result.get())) {
            (Some(sides), Some(result)) => self.words([flags, sides, result, modifiers]),
            _ => self.word(flags).put(die.sides).put(die.result.get()).word(modifiers),
        };
        for number in [initial_result, count].into_iter().flatten() {
            self.put(number);
        }
    }

    fn fields(&mut self, part: &RollPart<'_>) -> &mut Self {
        match part.kind {
            PartKind::Literal { .. } => self,
            PartKind::Variable { name, .. } => self.put(name),
            PartKind::Dice { count, sides, rolls } => self.put(count).put(sides).put(rolls),
            PartKind::ListedDice { count, faces, rolls } => self.put(count).put(faces).put(rolls),
            PartKind::FateDice { count, rolls } | PartKind::Coin { count, rolls } => self.put(count).put(rolls),
            PartKind::Grouped { inner } => self.put(inner),
            PartKind::BinaryOp { .. } => self.chain(part, 0),
            PartKind::UnaryOp { operand, .. } => self.put(operand),
            PartKind::FunctionCall { name, args } => self.put(name).put(args),
            PartKind::Group { parts, kept_indices } => self.put(parts).put(kept_indices),
            PartKind::Versus { roll, dc, degree } => self.put(roll).put(dc).word(degree.into()),
            PartKind::Modifier { specs, target } => self.put(specs).put(target),
            PartKind::Explode { variant, rolls, target, threshold, once, cap } => {
                self.word(variant as i32).put(rolls).put(target).put(threshold).put(once).put(cap)
            }
            PartKind::Reroll { once, condition, rolls, target, other_conditions, cap } => {
                let others = (!other_conditions.is_empty()).then_some(other_conditions);
                self.put(once).put(condition).put(rolls).put(target).put(others).put(cap)
            }
            PartKind::DieBound { bound, value, target } => self.word(bound as i32).put(value).put(target),
            PartKind::Sort { order, rolls, target } => self.word(order as i32).put(rolls).put(target),
            PartKind::CritThreshold { success_thresholds, fail_thresholds, target } => {
                self.put(success_thresholds).put(fail_thresholds).put(target)
            }
            PartKind::SuccessCount { threshold, successes, failures, rolls, target, fail_threshold } => {
                self.put(threshold).put(successes).put(failures).put(rolls).put(target).put(fail_threshold)
            }
            PartKind::Tally { rule, target, condition } => self.word(rule as i32).put(target).put(condition),
            PartKind::Margin { threshold, target } => self.put(threshold).put(target),
            PartKind::Match { size, sets, counted, target, condition } => {
                self.put(size).put(sets).put(counted).put(target).put(condition)
            }
        }
    }

    /// A long sum is too deep for the decoder to recurse into. So it is written as its number of operations, its first
    /// operand, and each operation: `operator right total start end`.
    fn chain(&mut self, part: &RollPart<'_>, operations: i32) -> &mut Self {
        let PartKind::BinaryOp { operator, left, right } = part.kind else { return self.word(operations).put(part) };
        self.chain(left, operations + 1).word(operator as i32).put(right).put(part.total).put(part.start).put(part.end)
    }

    fn put(&mut self, value: impl Words) -> &mut Self {
        value.write(self)
    }

    fn word(&mut self, word: i32) -> &mut Self {
        self.words([word])
    }

    #[inline(always)]
    fn words<const N: usize>(&mut self, words: [i32; N]) -> &mut Self {
        self.0.extend(words);
        self
    }
}

/// A value that has a flat form.
trait Words: Copy {
    fn write(self, flat: &mut Flat) -> &mut Flat;
}

impl Words for &RollPart<'_> {
    fn write(self, flat: &mut Flat) -> &mut Flat {
        flat.words([PartTag::from(&self.kind) as i32, self.start as i32, self.end as i32]).put(self.total);
        flat.fields(self).put(self.label)
    }
}

impl Words for &[&DieResult] {
    fn write(self, flat: &mut Flat) -> &mut Flat {
        flat.word(self.len() as i32).0.extend(self.iter().map(|die| die.position.get() as i32));
        flat
    }
}

impl Words for SelectSpec {
    fn write(self, flat: &mut Flat) -> &mut Flat {
        flat.word(self.kind as i32).word(self.selector as i32).put(self.count)
    }
}

impl Words for Comparison {
    fn write(self, flat: &mut Flat) -> &mut Flat {
        flat.word(self.operator as i32).put(self.value)
    }
}

impl Words for CritThreshold {
    fn write(self, flat: &mut Flat) -> &mut Flat {
        flat.put(self.0)
    }
}

impl Words for ReplayData<'_> {
    fn write(self, flat: &mut Flat) -> &mut Flat {
        fn unless_empty<T>(list: &[T]) -> Option<&[T]> {
            (!list.is_empty()).then_some(list)
        }
        flat.put(unless_empty(self.context)).put(unless_empty(self.answers)).put(unless_empty(self.faces))
    }
}

impl Words for (&str, Datum<'_>) {
    fn write(self, flat: &mut Flat) -> &mut Flat {
        flat.put(self.0);
        match self.1 {
            Datum::Number(number) => flat.word(DatumTag::Number as i32).put(number),
            Datum::Text(text) => flat.word(DatumTag::Text as i32).put(text),
            Datum::Chosen { value } => flat.word(DatumTag::Chosen as i32).put(value),
        }
    }
}

impl Words for f64 {
    #[inline]
    fn write(self, flat: &mut Flat) -> &mut Flat {
        match narrow(self) {
            Some(word) => flat.word(word),
            None => flat.words([WIDE, self.to_bits() as i32, (self.to_bits() >> 32) as i32]),
        }
    }
}

/// A number as one word, if it fits. Adding 1.5 × 2^52 leaves a whole number in the low bits of a float, which engines
/// do in half the time of `as i32`, as that must saturate.
fn narrow(number: f64) -> Option<i32> {
    let word = (number + 6_755_399_441_055_744.0).to_bits() as i32;
    (f64::from(word) == number && word != WIDE).then_some(word)
}

impl Words for u32 {
    fn write(self, flat: &mut Flat) -> &mut Flat {
        flat.word(self as i32)
    }
}

impl Words for bool {
    fn write(self, flat: &mut Flat) -> &mut Flat {
        flat.word(self.into())
    }
}

impl Words for &str {
    fn write(self, flat: &mut Flat) -> &mut Flat {
        flat.word(self.encode_utf16().count() as i32).0.extend(self.encode_utf16().map(i32::from));
        flat
    }
}

impl<T: Words> Words for Option<T> {
    fn write(self, flat: &mut Flat) -> &mut Flat {
        match self {
            Some(value) => flat.put(true).put(value),
            None => flat.put(false),
        }
    }
}

impl<T: Words> Words for &[T] {
    fn write(self, flat: &mut Flat) -> &mut Flat {
        self.iter().copied().fold(flat.word(self.len() as i32), Flat::put)
    }
}
