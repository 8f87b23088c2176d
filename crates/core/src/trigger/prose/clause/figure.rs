//! What is said of the total, the margin and a check's outcome, and comparisons with other numbers.

use super::{Reader, Step};
use crate::trigger::language::Meaning::{self, *};
use crate::trigger::language::{NO_LIMIT, Stat, Yardstick};
use crate::trigger::outcome::{self, Ending};
use crate::trigger::tag::{ABOVE, AT_LEAST, Figure, Flag, Interval, Relation, Term};

/// The numbers of a token.
pub(super) fn interval(low: u16, high: u16) -> Interval {
    match (low, high) {
        (_, NO_LIMIT) => Interval::at_least(low.into()),
        (0, 1..) => Interval::at_most(high.into()),
        _ => Interval::between(low.into(), high.into()),
    }
}

impl Reader<'_> {
    /// "A total of 20 or more", "the margin of failure is 5+".
    pub(super) fn named_figure(&mut self, name: Meaning) -> Step {
        let is_glue = |word| matches!(word, Roll | Attack | With | Not | Colon | That);
        let distance = (1..).take_while(|&distance| is_glue(self.ahead(distance))).count() + 1;
        let is_anothers = self.behind().is_unread();
        match self.ahead(distance) {
            Versus(..) if name == Total && !is_anothers => Ok(()),
            Numbers(low, high) if !is_anothers && self.is_bare_number(distance) => {
                self.negate |= (1..distance).any(|distance| self.ahead(distance) == Not);
                self.at += distance;
                let numbers = interval(low, high);
                match name {
                    Total => self.total(numbers),
                    Margin => self.roll_flag(Flag::Among(Figure::Margin, vec![numbers])),
                    _ => self.roll_flag(Flag::Miss).and_then(|()| self.margin(numbers.negated())),
                }
            }
            _ => self.left_to_a_person(),
        }
    }

    /// Whether the number that far ahead counts nothing else, as that of "3 targets" does.
    pub(super) fn is_bare_number(&self, distance: usize) -> bool {
        let next = self.ahead(distance + 1);
        !next.is_unread() && !matches!(next, Enemy | Other | Attack)
    }

    pub(super) fn total(&mut self, numbers: Interval) -> Step {
        self.roll_flag(Flag::Among(Figure::Total, vec![numbers]))?;
        (self.listing, self.is_sentence) = (Some(Figure::Total), true);
        Ok(())
    }

    fn margin(&mut self, numbers: Interval) -> Step {
        self.is_sentence = true;
        self.roll_flag(Flag::Among(Figure::Margin, vec![numbers]))
    }

    /// "Miss by 5 or more", and in German "um 5 verfehlt".
    pub(super) fn by(&mut self) -> Step {
        let before = self.nearest(-1, |word| matches!(word, Target | Defense | Score(_) | Roll | Attack | Comma | And));
        let result = if before.is_result() { before } else { self.ahead(2) };
        let is_either_way = self.tokens[..self.at].iter().rev().nth(1).is_some_and(|token| token.meaning == Or)
            && matches!(self.nearest(-1, |word| word == result || word == Or), Hit | Miss);
        self.is_sentence |= before.is_result();
        match (self.ahead(1), result) {
            (Numbers(low, high), Hit | Miss) if self.is_bare_number(1) && !is_either_way => {
                self.at += 1;
                self.margin(if result == Hit { interval(low, high) } else { interval(low, high).negated() })
            }
            _ => {
                self.unknown();
                self.at += usize::from(self.ahead(1).is_value());
                self.left_to_a_person()
            }
        }
    }

    /// "Beats the difficulty by 5". Whether it does by any margin at all is whether it hits.
    pub(super) fn beats_defense(&mut self, relation: Relation) -> Step {
        let distance = if self.ahead(1) == Target { 2 } else { 1 };
        if self.ahead(distance) != Defense || !matches!(relation, ABOVE | AT_LEAST) {
            return self.left_to_a_person();
        }
        self.at += distance + usize::from(self.ahead(distance + 1) == Target);
        self.margin_ahead().unwrap_or_else(|| self.margin(Interval::at_least(0)))
    }

    /// Reads the "by 5" of a defense that is beaten.
    fn margin_ahead(&mut self) -> Option<Step> {
        let (By, Numbers(low, high)) = (self.ahead(1), self.ahead(2)) else { return None };
        self.at += 2;
        Some(self.margin(if low == 0 { Interval::between(0, high.into()) } else { interval(low, high) }))
    }

    /// "The natural roll is above the target's Wisdom".
    pub(super) fn versus(&mut self, relation: Relation, yardstick: Yardstick) -> Step {
        let beats_ac = yardstick == Yardstick::Targets(Stat::Ac) && matches!(relation, ABOVE | AT_LEAST);
        if beats_ac && let Some(step) = self.margin_ahead() {
            return step;
        }
        // "Under the escalation die + 10" and "above its Wisdom modifier" are more than a tag can say.
        let is_more = |word| matches!(word, OrMore | Amount | By | Numbers(..) | Detail);
        let is_any_number = relation.below && relation.equal && relation.above;
        let is_qualified = yardstick != Yardstick::EscalationDie && self.ahead(1).is_unread();
        let subject = self.nearest(-1, |word| matches!(word, Not | Also | That | Roll));
        if is_more(self.ahead(1)) || is_qualified || is_any_number || subject != Total && self.behind().is_unread() {
            self.roll_flag(Flag::Unknown)?;
            self.skip_until(|word| !is_more(word));
            return Ok(());
        }

        let (right, is_defense) = match yardstick {
            Yardstick::EscalationDie => (Figure::Escalation, false),
            Yardstick::Own(stat) => (Figure::Own(<&str>::from(stat).into()), stat.is_defense()),
            Yardstick::Targets(stat) => (Figure::Target(<&str>::from(stat).into()), stat.is_defense()),
        };
        let (left, relation) = match subject {
            Total if !is_defense => (Figure::Total, relation),
            // "The escalation die is above the target's level".
            Escalation if right.is_die() => return self.left_to_a_person(),
            Escalation => (Figure::Escalation, relation),
            // An attack beats a defense that it meets.
            _ if is_defense && subject != Natural => {
                (Figure::Total, if relation == ABOVE { AT_LEAST } else { relation })
            }
            Natural | Attack => (Figure::Natural, relation),
            _ if right == Figure::Escalation || self.has_roll_word() => (Figure::Natural, relation),
            // "A target above your level".
            _ => return self.left_to_a_person(),
        };
        let Term { flag, negated } = Term::comparing(left, relation, right);
        self.negate ^= negated;
        self.is_sentence = true;
        self.roll_flag(flag)
    }

    fn has_roll_word(&self) -> bool {
        self.nearest(-1, |word| matches!(word, Not | Also | That)) == Roll
    }

    /// "The outcome is a close call": any name, which need not be in the tables.
    pub(super) fn outcome_is(&mut self) -> Step {
        let distance = (1..).take_while(|&distance| matches!(self.ahead(distance), Colon | Not)).count() + 1;
        let ends_name = |word: Meaning| word.is_mark() || matches!(word, Or | And | If | Unless | Against);
        let length = (distance..).take_while(|&distance| !ends_name(self.ahead(distance))).count();
        self.negate |= self.ahead(distance - 1) == Not;
        self.is_sentence = true;
        if length == 1 && self.ahead(distance).is_result() {
            self.at += distance - 1;
            return Ok(());
        }
        let name = &self.tokens[self.at + distance..][..length];
        let name = name.first().zip(name.last()).map(|(first, last)| &self.text[first.bytes.start..last.bytes.end]);
        let is_a_name = |key: &String| key.starts_with(char::is_alphabetic) && !self.behind().is_unread();
        let Some(key) = name.map(outcome::key).filter(is_a_name) else { return self.left_to_a_person() };
        self.at += distance + length - 1;
        self.roll_flag(Flag::Outcome(key))
    }

    /// "A weak hit" is a hit too, which rules the row out on a miss where there is no check.
    pub(super) fn outcome(&mut self, name: &str) -> Step {
        if let Some(ending) = Ending::named(name).filter(|_| !self.negate) {
            self.roll_flag(if ending.hits() { Flag::Hit } else { Flag::Miss })?;
        }
        self.roll_flag(Flag::Outcome(outcome::key(name)))
    }

    fn left_to_a_person(&mut self) -> Step {
        self.unknown();
        Ok(())
    }
}
