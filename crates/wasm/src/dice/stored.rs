//! Reads a result back from JavaScript, where `dice/pack.ts` has checked it and written it as numbers.
//!
//! ```text
//! result = total dialect degree part*                       children come before their parents
//! part   = type total variant flag first second children text text pairs dice     the texts are a label and a name
//! text   = length codePoint*
//! pairs  = length (tag number)*                             comparisons, keeps and drops, or kept indices
//! dice   = length (place [sides result initialResult count flags])*       a die is written at its first mention
//! ```
//!
//! Every part has every field, so that reading is the same for all. What is absent is NaN.

use dicewright_core::dice::*;

use super::encode::DIE_FLAGS;
use crate::boundary::{given, nth};

type Part<'a> = &'a RollPart<'a>;

/// Reads what rendering and converting need. The flat `rolls` and the notation are not among that.
pub(super) fn result<'a>(numbers: &[f64], arena: &'a Bump) -> RollResult<'a> {
    let mut reader = Reader { numbers: numbers.iter(), arena, dice: Vec::new() };
    let (total, dialect, degree) = (reader.number(), reader.number(), reader.number());
    let mut parts = Vec::new();
    while reader.numbers.len() > 0 {
        let part = reader.part(&mut parts);
        parts.push(part);
    }
    RollResult {
        total,
        notation: "",
        rolls: &[],
        parts: parts[0],
        dialect: Some(nth(dialect as usize)),
        successes: None,
        failures: None,
        degree: given(degree).map(|degree| degree as u8),
        natural: None,
    }
}

struct Reader<'a, 'n> {
    numbers: std::slice::Iter<'n, f64>,
    arena: &'a Bump,
    dice: Vec<&'a DieResult>,
}

impl<'a> Reader<'a, '_> {
    /// Takes the part's children off the end of `earlier`.
    fn part(&mut self, earlier: &mut Vec<Part<'a>>) -> Part<'a> {
        let (part_type, total, variant, flag) = (self.whole(), self.number(), self.whole(), self.whole() == 1);
        let (first, second, start) = (self.number(), self.number(), earlier.len() - self.whole());
        let parts = &*self.arena.alloc_slice_copy(&earlier[start..]);
        earlier.truncate(start);
        let (label, name) = (self.text(), self.text().unwrap_or(""));
        let (length, numbers) = (self.whole(), self.numbers.as_slice());
        self.numbers = numbers[2 * length..].iter();
        let rolls = self.arena.alloc_slice_fill_with(self.whole(), |_| self.die());

        let (arena, pairs) = (self.arena, numbers[..2 * length].as_chunks::<2>().0);
        let (target, last) =
            (*parts.first().unwrap_or(&RollPart::NOTHING), *parts.last().unwrap_or(&RollPart::NOTHING));
        let comparison = |&[operator, value]: &[f64; 2]| Comparison { operator: nth(operator as usize), value };
        let tests = &*arena.alloc_slice_fill_with(length, |index| comparison(&pairs[index]));
        let (test, cap) = (tests.first().copied(), given(first));
        let threshold = test.unwrap_or(Comparison { operator: Comparator::Equal, value: 0.0 });
        let kind = match part_type {
            0 => PartKind::Literal { value: first },
            1 => PartKind::Variable { name, value: first },
            2 => PartKind::Dice { count: first, sides: second, rolls },
            3 => PartKind::FateDice { count: first, rolls },
            4 => PartKind::Coin { count: first, rolls },
            5 => PartKind::Grouped { inner: target },
            6 => PartKind::BinaryOp { operator: nth(variant), left: target, right: last },
            7 => PartKind::UnaryOp { operator: BinaryOperator::Subtract, operand: target },
            8 => PartKind::FunctionCall { name, args: parts },
            9 => {
                let kept = &*arena.alloc_slice_fill_with(length, |index| tests[index].value as u32);
                PartKind::Group { parts, kept_indices: flag.then_some(kept) }
            }
            10 => PartKind::Versus { roll: target, dc: last, degree: first as u8, natural: None },
            11 => {
                let spec = |&[tag, count]: &[f64; 2]| SelectSpec {
                    kind: nth(tag as usize / 2),
                    selector: nth(tag as usize),
                    count,
                };
                PartKind::Modifier { specs: arena.alloc_slice_fill_with(length, |index| spec(&pairs[index])), target }
            }
            12 => PartKind::Explode { variant: nth(variant), rolls, target, threshold: test, once: flag, cap },
            13 => {
                PartKind::Reroll { once: flag, condition: threshold, rolls, target, other_conditions: &tests[1..], cap }
            }
            14 => PartKind::DieBound { bound: nth(variant), value: first, target },
            15 => PartKind::Sort { order: nth(variant), rolls, target },
            16 => {
                let written = |test: Comparison| CritThreshold(given(test.value).map(|_| test));
                let thresholds = arena.alloc_slice_fill_with(length, |index| written(tests[index]));
                let (success_thresholds, fail_thresholds) = thresholds.split_at(first as usize);
                PartKind::CritThreshold { success_thresholds, fail_thresholds, target }
            }
            17 => {
                let (successes, failures, fail_threshold) = (first as u32, second as u32, tests.get(1).copied());
                PartKind::SuccessCount { threshold, successes, failures, rolls, target, fail_threshold }
            }
            18 => PartKind::Tally { rule: nth(variant), target, condition: test },
            19 => PartKind::Margin { threshold, target },
            _ => PartKind::Match { size: first, sets: second as u32, counted: flag, target, condition: test },
        };
        arena.alloc(RollPart { kind, total, start: 0, end: 0, label })
    }

    fn die(&mut self) -> &'a DieResult {
        let place = self.whole();
        if place == self.dice.len() {
            let die = self.arena.alloc(DieResult::new(self.number(), self.number()));
            die.initial_result.set(given(self.number()));
            die.count.set(given(self.number()));
            let flags = self.whole();
            die.modifiers.set(DieModifiers((flags % (1 << DIE_FLAGS)) as u16));
            die.critical.set(flags >> DIE_FLAGS & 1 == 1);
            die.fumble.set(flags >> DIE_FLAGS & 2 == 2);
            self.dice.push(die);
        }
        self.dice[place]
    }

    fn text(&mut self) -> Option<&'a str> {
        let mut text = String::new();
        for _ in 0..given(self.number())? as usize {
            text.push(char::from_u32(self.whole() as u32).unwrap_or(char::REPLACEMENT_CHARACTER));
        }
        Some(self.arena.alloc_str(&text))
    }

    fn whole(&mut self) -> usize {
        self.number() as usize
    }

    fn number(&mut self) -> f64 {
        self.numbers.next().copied().unwrap_or(f64::NAN)
    }
}
