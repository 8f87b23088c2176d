//! Writes a result as 32-bit words, which `dice/decode.ts` turns into objects. Building the objects
//! from here, one call across the boundary for each field, is slower than rolling in JavaScript.
//!
//! ```text
//! result = dice parts successes failures degree natural die* part* extra*     two counts, then ABSENT or a value
//! die    = flags | result << 13 | sides << 21
//!        | !place                                    of: flags sides result initialResult count
//! part   = type start end total label field{8}       children come before their parents
//! number = word | FLOAT - place                      of: low high
//! rolls  = length first | length !place              the first form for neighbours in `rolls`; else of: position*
//! test   = operator number | ABSENT 0
//! text   = place                                     of: length unit*, in UTF-16
//! pairs  = place                                     of: length (tag low high)*
//! ```
//!
//! Every die and every part has one size. What doesn't fit is at a place among the extras.

use dicewright_core::dice::{Comparison, DieResult, PartKind, RollPart, RollResult, SelectSpec};

const ABSENT: i32 = -1;

/// Words stay above twice this, the lowest number that every JavaScript engine holds without a box.
const FLOAT: i32 = -(1 << 29);

/// Where a die's own flags start, above its modifiers.
pub(super) const DIE_FLAGS: u32 = 11;
const DIE_RESULT: u32 = 13;
const DIE_SIDES: u32 = 21;

/// Flat results, one after another.
#[derive(Default)]
pub(super) struct Flat {
    pub words: Vec<i32>,
    /// Those of the result that is being written.
    extras: Vec<i32>,
    parts: i32,
}

impl Flat {
    pub fn push(&mut self, result: &RollResult<'_>) {
        let (head, count) = (self.words.len(), |count: Option<u32>| count.map_or(ABSENT, |count| count as i32));
        let (degree, natural) = (result.degree.map_or(ABSENT, i32::from), result.natural.and_then(whole));
        let summary = [count(result.successes), count(result.failures), degree, natural.unwrap_or(ABSENT)];
        self.words.extend_from_slice(&[result.rolls.len() as i32, 0, summary[0], summary[1], summary[2], summary[3]]);
        let (first_die, mut is_short) = (self.words.len(), true);
        self.words.extend(result.rolls.iter().map(|die| {
            let word = short_die(die);
            is_short &= word != ABSENT;
            word
        }));
        if !is_short {
            self.long_dice(result.rolls, first_die);
        }
        self.tree(result.parts);
        self.words[head + 1] = std::mem::take(&mut self.parts);
        if !self.extras.is_empty() {
            self.words.append(&mut self.extras);
        }
    }

    #[cold]
    fn long_dice(&mut self, dice: &[&DieResult], first: usize) {
        for (index, die) in dice.iter().enumerate() {
            if self.words[first + index] == ABSENT {
                self.words[first + index] = !self.extra(die_flags(die));
                self.float(die.sides);
                self.float(die.result.get());
                self.float(die.initial_result.get().unwrap_or(f64::NAN));
                self.float(die.count.get().unwrap_or(f64::NAN));
            }
        }
    }

    /// It recurses once for each term of a sum, so its frame is kept small.
    fn tree(&mut self, part: &RollPart<'_>) {
        match part.kind {
            PartKind::Literal { .. } | PartKind::Dice { .. } => {}
            PartKind::BinaryOp { left, right, .. } | PartKind::Versus { roll: left, dc: right, .. } => {
                self.tree(left);
                self.tree(right);
            }
            PartKind::Grouped { inner: only } | PartKind::UnaryOp { operand: only, .. } => self.tree(only),
            PartKind::FunctionCall { args: list, .. } | PartKind::Group { parts: list, .. } => {
                list.iter().for_each(|part| self.tree(part));
            }
            _ => part.target().into_iter().for_each(|target| self.tree(target)),
        }
        self.part(part);
    }

    fn part(&mut self, part: &RollPart<'_>) {
        let (total, label) = (self.number(part.total), part.label.map_or(ABSENT, |label| self.text(label)));
        let head = self.words.len();
        self.words.extend_from_slice(&[0, part.start as i32, part.end as i32, total, label, 0, 0, 0, 0, 0, 0, 0, 0]);
        self.parts += 1;

        // What several types have is written once for them all.
        let (mut rolls, mut test, mut amount) = (None, None, None);
        let (part_type, own) = match part.kind {
            PartKind::Literal { .. } => return,
            PartKind::Variable { name, .. } => (1, [self.text(name), 0, 0]),
            PartKind::Dice { count, sides, rolls: dice } => {
                (rolls, amount) = (Some(dice), Some(count));
                (2, [self.number(sides), 0, 0])
            }
            PartKind::FateDice { count, rolls: dice } | PartKind::Coin { count, rolls: dice } => {
                (rolls, amount) = (Some(dice), Some(count));
                (if let PartKind::FateDice { .. } = part.kind { 3 } else { 4 }, [0; 3])
            }
            PartKind::Grouped { .. } => (5, [0; 3]),
            PartKind::BinaryOp { operator, .. } => {
                (self.words[head], self.words[head + 10]) = (6, operator as i32);
                return;
            }
            PartKind::UnaryOp { .. } => (7, [0; 3]),
            PartKind::FunctionCall { name, args } => (8, [args.len() as i32, self.text(name), 0]),
            PartKind::Group { parts, kept_indices } => {
                let kept = kept_indices.map_or(ABSENT, |kept| self.list(kept.len(), |index| kept[index]));
                (9, [parts.len() as i32, kept, 0])
            }
            PartKind::Versus { degree, .. } => (10, [degree.into(), 0, 0]),
            PartKind::Modifier { specs, .. } => {
                let pair = |spec: SelectSpec| (spec.kind as i32 * 2 + spec.selector as i32, spec.count);
                amount = Some(specs[0].count);
                (11, [pair(specs[0]).0, self.pairs(specs.len() - 1, &|index| pair(specs[index + 1])), 0])
            }
            PartKind::Explode { variant, rolls: dice, threshold, once, cap, .. } => {
                (rolls, test, amount) = (Some(dice), threshold, cap);
                (12, [once.into(), cap.is_some().into(), variant as i32])
            }
            PartKind::Reroll { once, condition, rolls: dice, other_conditions: others, cap, .. } => {
                (rolls, test, amount) = (Some(dice), Some(condition), cap);
                (13, [once.into(), cap.is_some().into(), self.pairs(others.len(), &|index| pair(Some(others[index])))])
            }
            PartKind::DieBound { bound, value, .. } => {
                amount = Some(value);
                (14, [bound as i32, 0, 0])
            }
            PartKind::Sort { order, rolls: dice, .. } => {
                rolls = Some(dice);
                (15, [order as i32, 0, 0])
            }
            PartKind::CritThreshold { success_thresholds: successes, fail_thresholds: failures, .. } => {
                let successes = self.pairs(successes.len(), &|index| pair(successes[index].0));
                (16, [successes, self.pairs(failures.len(), &|index| pair(failures[index].0)), 0])
            }
            PartKind::SuccessCount { threshold, successes, failures, rolls: dice, fail_threshold, .. } => {
                (rolls, test, amount) = (Some(dice), Some(threshold), Some(pair(fail_threshold).1));
                (17, [successes as i32, failures as i32, pair(fail_threshold).0])
            }
            PartKind::Tally { rule, condition, .. } => {
                test = condition;
                (18, [rule as i32, 0, 0])
            }
            PartKind::Margin { threshold, .. } => {
                test = Some(threshold);
                (19, [0; 3])
            }
            PartKind::Match { size, sets, counted, condition, .. } => {
                (test, amount) = (condition, Some(size));
                (20, [sets as i32, counted.into(), 0])
            }
        };
        let [length, first] = rolls.map_or([0; 2], |dice| [dice.len() as i32, self.first_of(dice)]);
        let [operator, value] = test.map_or([ABSENT, 0], |test| [test.operator as i32, self.number(test.value)]);
        let amount = amount.map_or(0, |amount| self.number(amount));
        let record = &mut self.words[head..head + 13];
        record[0] = part_type;
        record[5..].copy_from_slice(&[length, first, operator, value, amount, own[0], own[1], own[2]]);
    }

    fn first_of(&mut self, dice: &[&DieResult]) -> i32 {
        let first = dice.first().map_or(0, |die| die.position.get());
        for (die, position) in dice.iter().zip(first..) {
            if die.position.get() != position {
                return !self.list(dice.len(), |index| dice[index].position.get());
            }
        }
        first as i32
    }

    fn number(&mut self, value: f64) -> i32 {
        whole(value).filter(|&word| word > FLOAT).unwrap_or_else(|| FLOAT - self.float(value))
    }

    /// Adds an extra word, and gives its place.
    fn extra(&mut self, word: i32) -> i32 {
        self.extras.push(word);
        self.extras.len() as i32 - 1
    }

    #[cold]
    fn float(&mut self, value: f64) -> i32 {
        self.extra(value.to_bits() as i32);
        self.extra((value.to_bits() >> 32) as i32) - 1
    }

    fn text(&mut self, text: &str) -> i32 {
        let place = self.extra(0);
        let last = text.encode_utf16().fold(place, |_, unit| self.extra(unit.into()));
        self.extras[place as usize] = last - place;
        place
    }

    fn list(&mut self, length: usize, item: impl Fn(usize) -> u32) -> i32 {
        let place = self.extra(length as i32);
        self.extras.extend((0..length).map(|index| item(index) as i32));
        place
    }

    fn pairs(&mut self, length: usize, pair: &dyn Fn(usize) -> (i32, f64)) -> i32 {
        let place = if length == 0 { ABSENT } else { self.extra(length as i32) };
        for index in 0..length {
            let (tag, value) = pair(index);
            self.extra(tag);
            self.float(value);
        }
        place
    }
}

fn pair(test: Option<Comparison>) -> (i32, f64) {
    test.map_or((ABSENT, 0.0), |test| (test.operator as i32, test.value))
}

fn die_flags(die: &DieResult) -> i32 {
    i32::from(die.modifiers.get().0) | (i32::from(die.critical.get()) | i32::from(die.fumble.get()) << 1) << DIE_FLAGS
}

fn short_die(die: &DieResult) -> i32 {
    let (result, sides) = (whole(die.result.get()).unwrap_or(ABSENT), whole(die.sides).unwrap_or(ABSENT));
    let is_short = (result | sides) >> 8 == 0 && die.initial_result.get().is_none() && die.count.get().is_none();
    if is_short { die_flags(die) | result << DIE_RESULT | sides << DIE_SIDES } else { ABSENT }
}

/// `value` if a word can hold it. Adding 1.5 × 2^52 leaves a whole number in the low bits of a float,
/// which engines do in half the time of `as i32`, as that must saturate.
fn whole(value: f64) -> Option<i32> {
    let word = (value + 6_755_399_441_055_744.0).to_bits() as i32;
    (f64::from(word) == value).then_some(word)
}
