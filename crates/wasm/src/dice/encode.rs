//! Writes a result as 32-bit words, which `dice/decode.ts` turns into objects. Building the objects
//! from here, one call across the boundary for each field, is slower than rolling in JavaScript.
//!
//! ```text
//! result = count die* part flags [successes failures] [degree] [natural]
//! die    = flags [sides result [initialResult] [count]]    a small result of like sides is in the flags
//! part   = head start end total child* field* [label]       the head is the type, plus LABELLED
//!        | CHAIN start count part (part operator end total)*      `binaryOp`s, so that a long sum is not deep
//! number = word | FLOAT low high
//! option = 0 | 1 value
//! text   = length unit*                                     in UTF-16
//! dice   = length first | length -1 position*               the first form for neighbours in `rolls`
//! ```

use dicewright_core::dice::{Comparison, CritThreshold, DieResult, PartKind, RollPart, RollResult};

/// The lowest number that every JavaScript engine holds without a box.
const FLOAT: i32 = -(1 << 30);
const CHAIN: i32 = 6;
const LABELLED: i32 = 32;

/// Where a die's own flags start, above its modifiers.
const DIE_FLAGS: u32 = 11;

/// Where a result starts in the flags of a die that needs no other word.
const SHORT_RESULT: u32 = 15;

pub(super) fn result(result: &RollResult<'_>, buffer: &mut Vec<i32>) {
    let mut writer = Writer(buffer);
    writer.word(result.rolls.len() as i32);
    let mut sides = f64::NAN;
    for die in result.rolls {
        writer.die(die, std::mem::replace(&mut sides, die.sides) == die.sides);
    }
    writer.part(result.parts);
    writer.word(flags([result.successes.is_some(), result.degree.is_some(), result.natural.is_some()]));
    if let (Some(successes), Some(failures)) = (result.successes, result.failures) {
        writer.word(successes as i32).word(failures as i32);
    }
    if let Some(degree) = result.degree {
        writer.word(degree.into());
    }
    if let Some(natural) = result.natural {
        writer.number(natural);
    }
}

#[inline(always)]
fn flags<const N: usize>(flags: [bool; N]) -> i32 {
    flags.iter().rfold(0, |word, &flag| word << 1 | i32::from(flag))
}

/// `value` if a word can hold it. Adding 1.5 × 2^52 leaves a whole number in the low bits of a float,
/// which engines do in half the time of `as i32`, as that must saturate.
#[inline(always)]
fn whole(value: f64) -> Option<i32> {
    let word = (value + 6_755_399_441_055_744.0).to_bits() as i32;
    (f64::from(word) == value).then_some(word)
}

struct Writer<'a>(&'a mut Vec<i32>);

impl Writer<'_> {
    #[inline(always)]
    fn die(&mut self, die: &DieResult, like_the_last: bool) {
        let (initial, count) = (die.initial_result.get(), die.count.get());
        let own = flags([die.critical.get(), die.fumble.get(), initial.is_some(), count.is_some()]);
        let flags = i32::from(die.modifiers.get().0) | own << DIE_FLAGS;
        if let Some(result @ 1..0x8000) = whole(die.result.get())
            && like_the_last
            && own < 4
        {
            self.word(flags | result << SHORT_RESULT);
            return;
        }
        self.word(flags);
        self.number(die.sides);
        self.number(die.result.get());
        if let Some(initial) = initial {
            self.number(initial);
        }
        if let Some(count) = count {
            self.number(count);
        }
    }

    fn part(&mut self, part: &RollPart<'_>) -> &mut Self {
        let head = self.0.len();
        if let PartKind::BinaryOp { .. } = part.kind {
            self.word(CHAIN).word(part.start as i32).word(0);
            self.0[head + 2] = self.operations(part);
            return self;
        }
        self.word(0).word(part.start as i32).word(part.end as i32).number(part.total);
        self.0[head] = self.fields(part) + if part.label.is_some() { LABELLED } else { 0 };
        if let Some(label) = part.label {
            self.text(label);
        }
        self
    }

    /// Writes a chain from its first operand on, and gives its length. It recurses once for each
    /// term of a sum, so its frame is kept small.
    #[inline(never)]
    fn operations(&mut self, part: &RollPart<'_>) -> i32 {
        let PartKind::BinaryOp { operator, left, right } = part.kind else {
            return self.part(part).is(0);
        };
        let length = self.operations(left) + 1;
        self.part(right).word(operator as i32).word(part.end as i32).number(part.total).is(length)
    }

    /// Writes a part's children and its own fields, and gives the number of its type.
    #[inline(always)]
    fn fields(&mut self, part: &RollPart<'_>) -> i32 {
        match part.kind {
            PartKind::Literal { .. } => 0,
            PartKind::Variable { name, .. } => self.text(name).is(1),
            PartKind::Dice { count, sides, rolls } => self.number(count).number(sides).dice(rolls).is(2),
            PartKind::FateDice { count, rolls } => self.number(count).dice(rolls).is(3),
            PartKind::Coin { count, rolls } => self.number(count).dice(rolls).is(4),
            PartKind::Grouped { inner } => self.part(inner).is(5),
            PartKind::BinaryOp { .. } => CHAIN,
            PartKind::UnaryOp { operand, .. } => self.part(operand).is(7),
            PartKind::FunctionCall { name, args } => self.text(name).parts(args).is(8),
            PartKind::Group { parts, kept_indices } => {
                self.parts(parts).word(kept_indices.is_some().into());
                if let Some(kept) = kept_indices {
                    self.list(kept, |writer, &index| writer.word(index as i32));
                }
                9
            }
            PartKind::Versus { roll, dc, degree, .. } => self.part(roll).part(dc).word(degree.into()).is(10),
            _ => part.target().into_iter().fold(self, Self::part).modifier(&part.kind),
        }
    }

    #[inline(never)]
    fn modifier(&mut self, kind: &PartKind<'_>) -> i32 {
        match *kind {
            PartKind::Modifier { specs, .. } => self
                .list(specs, |writer, spec| writer.word(spec.kind as i32).word(spec.selector as i32).number(spec.count))
                .is(11),
            PartKind::Explode { variant, rolls, threshold, once, cap, .. } => {
                self.word(variant as i32).dice(rolls).test(threshold).word(once.into()).cap(cap).is(12)
            }
            PartKind::Reroll { once, condition, rolls, other_conditions, cap, .. } => {
                self.word(once.into()).comparison(condition).dice(rolls);
                self.list(other_conditions, |writer, &other| writer.comparison(other)).cap(cap).is(13)
            }
            PartKind::DieBound { bound, value, .. } => self.word(bound as i32).number(value).is(14),
            PartKind::Sort { order, rolls, .. } => self.word(order as i32).dice(rolls).is(15),
            PartKind::CritThreshold { success_thresholds, fail_thresholds, .. } => {
                self.thresholds(success_thresholds).thresholds(fail_thresholds).is(16)
            }
            PartKind::SuccessCount { threshold, successes, failures, rolls, fail_threshold, .. } => self
                .comparison(threshold)
                .word(successes as i32)
                .word(failures as i32)
                .dice(rolls)
                .test(fail_threshold)
                .is(17),
            PartKind::Tally { rule, condition, .. } => self.word(rule as i32).test(condition).is(18),
            PartKind::Margin { threshold, .. } => self.comparison(threshold).is(19),
            PartKind::Match { size, sets, counted, condition, .. } => {
                self.number(size).word(sets as i32).word(counted.into()).test(condition).is(20)
            }
            _ => 0,
        }
    }

    fn is(&self, part_type: i32) -> i32 {
        part_type
    }

    #[inline(always)]
    fn word(&mut self, word: i32) -> &mut Self {
        self.0.push(word);
        self
    }

    #[inline(always)]
    fn number(&mut self, value: f64) -> &mut Self {
        match whole(value) {
            Some(word) if word != FLOAT => self.word(word),
            _ => self.float(value),
        }
    }

    #[cold]
    fn float(&mut self, value: f64) -> &mut Self {
        self.word(FLOAT).word(value.to_bits() as i32).word((value.to_bits() >> 32) as i32)
    }

    fn list<T>(&mut self, items: &[T], write: impl for<'w> Fn(&'w mut Self, &T) -> &'w mut Self) -> &mut Self {
        items.iter().fold(self.word(items.len() as i32), write)
    }

    fn parts(&mut self, parts: &[&RollPart<'_>]) -> &mut Self {
        self.list(parts, |writer, part| writer.part(part))
    }

    fn text(&mut self, text: &str) -> &mut Self {
        let head = self.0.len();
        self.word(0).0.extend(text.encode_utf16().map(i32::from));
        self.0[head] = (self.0.len() - head - 1) as i32;
        self
    }

    fn dice(&mut self, dice: &[&DieResult]) -> &mut Self {
        let first = dice.first().map_or(0, |die| die.position.get());
        self.word(dice.len() as i32);
        if dice.iter().enumerate().all(|(index, die)| die.position.get() == first + index as u32) {
            return self.word(first as i32);
        }
        dice.iter().fold(self.word(-1), |writer, die| writer.word(die.position.get() as i32))
    }

    fn comparison(&mut self, comparison: Comparison) -> &mut Self {
        self.word(comparison.operator as i32).number(comparison.value)
    }

    fn test(&mut self, test: Option<Comparison>) -> &mut Self {
        test.into_iter().fold(self.word(test.is_some().into()), Self::comparison)
    }

    fn cap(&mut self, cap: Option<f64>) -> &mut Self {
        cap.into_iter().fold(self.word(cap.is_some().into()), Self::number)
    }

    fn thresholds(&mut self, thresholds: &[CritThreshold]) -> &mut Self {
        self.list(thresholds, |writer, threshold| writer.test(threshold.0))
    }
}
