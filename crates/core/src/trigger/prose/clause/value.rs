//! Which die a number or a parity is about, if any.

use super::figure::interval;
use super::{Reader, Scope, Step, Stop};
use crate::trigger::language::Meaning::{self, *};
use crate::trigger::language::NO_LIMIT;
use crate::trigger::tag::{Figure, Flag, Interval};

const HIGHEST_NATURAL: u16 = 20;

/// A higher number is not taken for the escalation die.
const HIGHEST_LIKELY_ESCALATION: u16 = 9;

impl Reader<'_> {
    pub(super) fn value(&mut self, value: Meaning) -> Step {
        if let Numbers(low, high) = value
            && self.is_total(low)
        {
            self.at += usize::from(self.ahead(1) == Total);
            return self.total(interval(low, high));
        }
        match self.die_of(value) {
            Some(die) => self.die_shows(die, value),
            None if self.is_amount() => self.effect(),
            // "Natural 61+" is about the roll, though no d20 shows it.
            None if self.behind() == Natural || self.ahead(1) == Natural => self.roll_flag(Flag::Unknown),
            None => {
                self.unknown();
                Ok(())
            }
        }
    }

    /// "10 damage" and "5 more damage" are effects, where "a hit of 20+ damage" is a condition.
    fn is_amount(&self) -> bool {
        let written = self.text.get(self.tokens[self.at].bytes.clone());
        let is_threshold = self.has_roll && written.is_some_and(|number| number.ends_with('+'));
        self.ahead(1) == Unit && !is_threshold && !matches!(self.behind(), Target | Enemy | You | It)
    }

    /// "20+ total", the 11 of "a total of 7 or 11", and "a roll of 25+", which no d20 shows.
    fn is_total(&self, low: u16) -> bool {
        let before = self.word_before();
        if self.ahead(1) == Total {
            return self.is_bare_number(1) && !self.ahead(2).is_value() && before != Natural;
        }
        let is_listed = matches!(before, Or | Comma) && self.listing == Some(Figure::Total) && self.ahead(1) != Natural;
        let is_natural = self.ahead(1) == Natural || self.nearest(-1, |word| word == Roll) == Natural;
        let is_too_high =
            low > HIGHEST_NATURAL && matches!(before, Roll | Attack | Hit) && !is_natural && !self.is_murky;
        (is_listed || is_too_high) && self.is_bare_number(0)
    }

    fn die_shows(&mut self, die: Figure, value: Meaning) -> Step {
        let flag = match value {
            Even => Flag::Even(die.clone()),
            Multiples(step) => {
                let multiples = (1..=HIGHEST_NATURAL / step).map(|factor| Interval::exactly((factor * step).into()));
                Flag::Among(die.clone(), multiples.collect())
            }
            Numbers(low, high) => Flag::Among(die.clone(), vec![interval(low, high)]),
            _ => Flag::Odd(die.clone()),
        };
        self.listing = Some(die.clone());
        if die == Figure::Natural {
            self.is_sentence |= self.behind() == Roll || self.ahead(1) == Roll;
            return self.roll_flag(flag);
        }
        self.has_escalation = true;
        self.flag(flag);
        self.settled = self.items.len();
        Ok(())
    }

    fn die_of(&mut self, value: Meaning) -> Option<Figure> {
        let (before, next) = (self.word_before(), self.ahead(1));
        let low = if let Numbers(low, _) = value { low } else { 0 };

        // "An even escalation die", unless that die has a value of its own.
        if next == Escalation && before != Natural && !self.ahead(2).is_value() && !matches!(self.ahead(2), With | Not)
        {
            self.at += 1;
            return Some(Figure::Escalation);
        }
        if low > HIGHEST_NATURAL {
            return None;
        }
        let list_is_natural = self.word_after_list() == Natural;
        if before == Natural || next == Natural || next == Or && list_is_natural && !self.has_roll {
            return Some(Figure::Natural);
        }
        // "If the escalation die is 1, 2 or 3", and "...; if it is odd".
        let is_of_the_attack = next == Roll || next.is_result();
        let is_continued = joins_a_list(before) && self.listing == Some(Figure::Escalation)
            || matches!(before, It | If) && self.has_escalation;
        if is_continued && low <= HIGHEST_LIKELY_ESCALATION && !is_of_the_attack && !list_is_natural {
            return Some(Figure::Escalation);
        }

        let is_roll = match value {
            Numbers(low, high) => {
                !self.counts_something(low, high) && self.stands_for_the_roll(!next.is_unread(), low != high)
            }
            _ => {
                let is_clear = !next.is_unread() && !next.is_creature();
                is_of_the_attack || next == Attack || self.stands_for_the_roll(is_clear, false)
            }
        };
        is_roll.then_some(Figure::Natural)
    }

    fn word_before(&self) -> Meaning {
        self.nearest(-1, |word| matches!(word, Not | Any | Also | Instead))
    }

    fn word_after_list(&self) -> Meaning {
        self.nearest(1, |word| matches!(word, Or | Comma | Numbers(..)))
    }

    /// Whether a number with no "natural" beside it is something other than a face.
    fn counts_something(&self, low: u16, high: u16) -> bool {
        let (before, next, after_list) = (self.word_before(), self.ahead(1), self.word_after_list());
        let is_counted = |word| matches!(word, Unit | Target | Enemy | Other | Attack | OtherRoll);
        let is_loose = !is_about_the_roll(before);

        // "On a 20 the target is stunned".
        let is_subject = before == With && next == Target && self.at == 1 && !self.ahead(2).is_mark();
        let two_enemies = next == Unit || is_counted(next) && before != Roll && !is_subject;
        let one_or_two_enemies = next == Or && before != Roll && is_counted(after_list);
        let two_hits =
            before == Edge && next.is_result() && (2..=4).contains(&low) && (high == low || high == NO_LIMIT);
        let one_hit = before == Edge && next == Hit && (low, high) == (1, 1);
        // The "1:" of a numbered list, and a name such as "Seize" or "Elf" that is a number in some language.
        let has_digits = self.text.contains(|digit: char| digit.is_ascii_digit());
        let is_heading = before == Edge && low == high && next.is_mark() && (self.ahead(2).is_unread() || !has_digits);
        // "Range: 1-3".
        let follows_a_name = self.is_named && is_loose && !self.has_roll && after_list != Natural;
        two_enemies || one_or_two_enemies || one_hit || two_hits || is_heading || follows_a_name
    }

    /// Whether the word before a value makes it the roll's. It `is_clear` if the next word doesn't claim it.
    fn stands_for_the_roll(&self, is_clear: bool, is_range: bool) -> bool {
        match self.word_before() {
            Roll => true,
            before if is_about_the_roll(before) => is_clear || is_range,
            _ if !is_clear => false,
            before if joins_a_list(before) => self.listing.is_some() || !self.is_murky,
            With | Without => !self.is_murky || self.scope == Scope::With && (self.has_roll || self.has_you),
            You | It | That | Otherwise | Shield | Condition(_) => true,
            before => before.is_mark() || before.is_guard(),
        }
    }

    /// "The escalation die is 3+". The value may stand a few small words away.
    pub(super) fn escalation(&mut self) -> Step {
        let is_glue = |word| matches!(word, With | Roll | Not | Colon | That | Escalation | Any);
        let value = self.nearest(1, is_glue);
        if matches!(self.ahead(1), Versus(..)) {
            return Ok(());
        }
        if !value.is_value() {
            self.has_escalation |= self.scope == Scope::If;
            self.unknown();
            return Ok(());
        }
        if self.is_foreign {
            return Err(Stop::Foreign);
        }
        while self.ahead(0) != value {
            self.at += 1;
            self.negate |= self.ahead(0) == Not;
        }
        match value {
            // It is a sum, as in "the roll plus the escalation die is 18+".
            Numbers(low, _) if low > HIGHEST_LIKELY_ESCALATION => self.roll_flag(Flag::Unknown),
            _ => self.die_shows(Figure::Escalation, value),
        }
    }

    /// "Natural", "roll" and "attack" say nothing themselves, unless what is said of them is not understood.
    pub(super) fn roll_word(&mut self) -> Step {
        let said = self.nearest(1, |word| matches!(word, Not | Also | That));
        let is_natural_roll = matches!((self.behind(), self.ahead(0)), (Natural, Roll) | (Roll, Natural));
        let is_total = self.ahead(0) == Roll && matches!(said, Detail | Total | Numbers(21.., _));
        let is_any_roll = self.ahead(0) == Roll
            && (self.behind() == Any || is_natural_roll && self.nearest(-1, |word| word == Natural) == Any);
        if is_any_roll && (said.is_mark() || said == If) && !self.nearest(1, Meaning::is_mark).is_value() {
            return self.die_shows(Figure::Natural, Numbers(1, NO_LIMIT));
        }
        if matches!(said, Compare(_)) || is_total || is_natural_roll && said.is_unread() {
            self.has_roll |= !self.is_foreign;
            self.is_sentence = true;
        }
        Ok(())
    }
}

fn joins_a_list(word: Meaning) -> bool {
    matches!(word, Or | Comma | And | Nor)
}

fn is_about_the_roll(word: Meaning) -> bool {
    matches!(word, Roll | Attack) || word.is_value() || word.is_result()
}
