//! Walks a text's tokens and decides what each is about: the roll, the escalation die, the attacker,
//! the target, or something that only a person can judge.

mod boundary;
mod creature;
mod figure;
mod value;

use std::ops::Range;

pub use self::boundary::is_described_target;
use super::lexer::is_unread;
use super::part::{Item, Link};
use super::token::{Token, meaning_at};
use crate::trigger::language::Meaning::{self, *};
use crate::trigger::tag::{Figure, Flag, Term};

/// The most unknown words that describe a result, as in "Twin claw miss".
const LONGEST_DESCRIPTION: usize = 3;

/// The most words of a name, as in "while the orc warrior is staggered".
const LONGEST_NAME: usize = 2;

/// The condition that a text states.
pub struct Condition {
    /// Never without a term.
    pub items: Vec<Item>,
    /// The bytes that became `??`.
    pub unread: Vec<Range<usize>>,
    /// Whether something else, such as its effect, followed it.
    pub has_ended: bool,
}

/// What the words being read depend on.
#[derive(Clone, Copy, Default, PartialEq)]
enum Scope {
    /// Nothing: they are the main clause.
    #[default]
    Main,
    If,
    With,
    Against,
}

/// Whose shield or condition is meant.
#[derive(Clone, Copy, Default, PartialEq)]
enum Owner {
    #[default]
    Attacker,
    Target,
    Other,
}

/// Why reading stops early.
enum Stop {
    /// The condition is complete, and the rest is its effect.
    Ended,
    /// The text is about another roll.
    Foreign,
}

type Step = Result<(), Stop>;

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    tokens: &'a [Token],
    at: usize,
    items: Vec<(Item, Range<usize>)>,
    /// How many items there were when the main clause last went on. An effect's subject comes after that.
    settled: usize,
    scope: Scope,
    owner: Owner,
    /// What the last value was about, while a list of values may go on.
    listing: Option<Figure>,
    /// A "not" is waiting for its flag.
    negate: bool,
    /// The scope has words that were not understood, so a "hit" in it may be another attack's.
    is_murky: bool,
    /// The subject is someone else, or the roll is no attack.
    is_foreign: bool,
    /// The subject is "you are".
    is_passive: bool,
    /// A name came first, as in "Cleave: natural 16+".
    is_named: bool,
    has_you: bool,
    has_target: bool,
    /// Something was said about this attack's roll.
    has_roll: bool,
    /// Something was said about the escalation die.
    has_escalation: bool,
    /// There is more to it than a keyword that happens to be in a name, as in "Critical mass".
    is_sentence: bool,
}

/// The condition in `tokens` from `start` on, or `None` if they state none about this roll.
pub fn read(text: &str, tokens: &[Token], start: usize) -> Option<Condition> {
    let (lead, tokens) = tokens.split_at(start);
    let has_target = lead.iter().any(|token| matches!(token.meaning, Target | Enemy));
    let mut reader = Reader { text, tokens, has_target, ..Reader::default() };
    let mut has_ended = false;
    while reader.at < tokens.len() && !has_ended {
        match reader.step() {
            Ok(()) => reader.at += 1,
            Err(Stop::Ended) => has_ended = true,
            Err(Stop::Foreign) => return None,
        }
    }
    reader.link(Link::And);
    if !reader.is_condition() {
        return None;
    }

    let (mut items, mut unread) = (Vec::new(), Vec::<Range<usize>>::new());
    let mut is_in_stretch = false;
    for (item, bytes) in reader.items {
        match (item.is_unknown(), unread.last_mut()) {
            (true, Some(stretch)) if is_in_stretch => stretch.end = bytes.end,
            (true, _) => unread.push(bytes),
            (false, _) => {}
        }
        is_in_stretch = item.is_unknown() || is_in_stretch && !matches!(item, Item::Term(_));
        items.push(item);
    }
    Some(Condition { items, unread, has_ended })
}

impl Reader<'_> {
    fn step(&mut self) -> Step {
        let meaning = self.ahead(0);
        self.is_sentence |=
            meaning.is_guard() || matches!(meaning, Natural | Attack | Target | You | Any | Detail | Total);
        match meaning {
            Even | Odd | Numbers(..) | Multiples(_) => return self.value(meaning),
            Versus(relation, yardstick) => return self.versus(relation, yardstick),
            Compare(relation) => return self.beats_defense(relation),
            Total | Margin | Shortfall => return self.named_figure(meaning),
            By => return self.by(),
            OutcomeIs => return self.outcome_is(),
            Escalation => return self.escalation(),
            Natural | Roll | Attack => return self.roll_word(),
            _ if meaning.is_result() => return self.result(meaning),
            Shield => self.shield(),
            Meaning::Condition(_) if self.begins_effect() => return Err(Stop::Ended),
            Meaning::Condition(status) => self.condition(status),
            You | YouAre | It | Target | Enemy | Other | OtherRoll | Incoming => return self.creature(meaning),
            If | That | Unless | With | Without | Against => self.guard(meaning),
            Comma | Aside | Semicolon | Period | Colon | Dash => return self.mark(meaning),
            Effect | Amount | Unit => return self.effect(),
            And | Nor => {
                self.link(Link::And);
                (self.negate, self.is_murky, self.is_passive) = (meaning == Nor, false, false);
            }
            Or => self.link(Link::Or),
            Otherwise => {
                self.link(Link::Otherwise);
                self.resume_main();
            }
            Not => self.negate = true,
            Also => self.push(Item::Also),
            Instead => self.push(Item::Instead),
            Any => self.push(Item::Any),
            Unknown if self.names_effects_subject() => return Err(Stop::Ended),
            Regardless => self.skip_until(Meaning::is_mark),
            _ => self.unknown(),
        }
        Ok(())
    }

    fn ahead(&self, distance: usize) -> Meaning {
        meaning_at(self.tokens, self.at + distance)
    }

    /// The nearest meaning in one direction (1 or -1) that is not to be skipped.
    fn nearest(&self, direction: isize, skips: impl Fn(Meaning) -> bool) -> Meaning {
        let mut index = self.at.wrapping_add_signed(direction);
        while index < self.tokens.len() && skips(self.tokens[index].meaning) {
            index = index.wrapping_add_signed(direction);
        }
        meaning_at(self.tokens, index)
    }

    fn behind(&self) -> Meaning {
        meaning_at(self.tokens, self.at.wrapping_sub(1))
    }

    /// Moves on, so that the next token to be read is one that `stops`.
    fn skip_until(&mut self, stops: impl Fn(Meaning) -> bool) {
        while self.at + 1 < self.tokens.len() && !stops(self.ahead(1)) {
            self.at += 1;
        }
    }

    fn push(&mut self, item: Item) {
        let bytes = self.tokens.get(self.at).map_or(0..0, |token| token.bytes.clone());
        self.items.push((item, bytes));
    }

    fn flag(&mut self, flag: Flag) {
        let negated = std::mem::take(&mut self.negate);
        let has_unread_bound = matches!(&flag, Flag::Among(_, intervals)
            if intervals.iter().flat_map(|interval| [interval.low, interval.high]).flatten().any(is_unread));
        let flag = if has_unread_bound { Flag::Unknown } else { flag };
        self.push(Item::Term(Term { flag, negated }));
    }

    fn unknown(&mut self) {
        self.flag(Flag::Unknown);
        (self.is_murky, self.listing) = (true, None);
    }

    /// Records something about this attack's roll, which ends whatever guard led up to it.
    fn roll_flag(&mut self, flag: Flag) -> Step {
        if self.is_foreign {
            return Err(Stop::Foreign);
        }
        self.is_sentence |= self.has_roll;
        self.has_roll = true;
        self.flag(flag);
        self.resume_main();
        Ok(())
    }

    fn resume_main(&mut self) {
        (self.scope, self.owner, self.settled) = (Scope::Main, Owner::Attacker, self.items.len());
        (self.is_murky, self.is_passive) = (false, false);
    }

    fn link(&mut self, link: Link) {
        // A "not" with nothing after it is about the flag before: "whether it hits or not".
        if std::mem::take(&mut self.negate) {
            match &mut self.items[..] {
                [.., (Item::Term(last), _), (Item::Link(Link::Or), _)] => {
                    let opposite = Term { negated: !last.negated, ..last.clone() };
                    self.push(Item::Term(opposite));
                }
                [.., (Item::Term(last), _)] => last.negated = true,
                _ => {}
            }
        }
        self.push(Item::Link(link));
    }

    fn result(&mut self, meaning: Meaning) -> Step {
        if self.is_story()
            || self.has_roll
                && (self.scope == Scope::Against || self.scope != Scope::Main && self.is_murky || self.is_passive)
        {
            self.unknown();
            return Ok(());
        }
        self.is_foreign |= self.is_passive;
        self.listing = None;
        // "Dual miss" and "Two misses" are kinds of miss, where "Critical mass" is a name.
        let is_described = (1..=LONGEST_DESCRIPTION).contains(&self.at) && self.ahead(1).is_mark();
        let describes = |token: &Token| matches!(token.meaning, Unknown | Numbers(..));
        self.is_sentence |= is_described && self.tokens[..self.at].iter().all(describes);
        match meaning {
            Outcome(name) => self.outcome(name),
            Miss => self.roll_flag(Flag::Miss),
            Crit => self.roll_flag(Flag::Crit),
            Fumble => self.roll_flag(Flag::Fumble),
            KindOfHit | KindOfMiss => {
                self.roll_flag(if meaning == KindOfHit { Flag::Hit } else { Flag::Miss })?;
                self.roll_flag(Flag::Unknown)
            }
            PlainHit => {
                self.roll_flag(Flag::Hit)?;
                self.negate = true;
                self.roll_flag(Flag::Crit)
            }
            _ => self.roll_flag(Flag::Hit),
        }
    }

    /// Whether so much was not understood, with no word of an attack, that "miss" is just a word in a sentence.
    fn is_story(&self) -> bool {
        let read = || self.tokens[..self.at].iter().map(|token| token.meaning);
        read().filter(|&word| word == Unknown).count() > 2 * LONGEST_DESCRIPTION
            && self.is_murky
            && !read().any(|word| matches!(word, Attack | Natural | Roll | Target) || word.is_value())
    }

    fn guard(&mut self, meaning: Meaning) {
        let is_nested = self.scope != Scope::Main && !matches!(self.behind(), Or | And | Comma);
        match meaning {
            // "Against a target with a shield" and "a target that is dazed" go on about the same creature.
            With | Without | That if is_nested => {}
            With | Without => (self.scope, self.owner) = (Scope::With, Owner::Attacker),
            That => self.scope = Scope::If,
            Against => (self.scope, self.owner, self.has_target) = (Scope::Against, Owner::Target, true),
            _ => {
                if meaning == Unless {
                    self.link(Link::Unless);
                }
                (self.scope, self.owner, self.is_murky) = (Scope::If, Owner::Attacker, false);
                self.skip_attackers_name();
            }
        }
        self.negate |= meaning == Without;
        // "16+ with a shield, 18+ without", or "without one".
        let is_bare = self.ahead(1).is_mark() || self.ahead(1) == Meaning::number(1) && self.ahead(2).is_mark();
        if meaning == Without && is_bare && self.tokens[..self.at].iter().any(|token| token.meaning == Shield) {
            self.flag(Flag::Shield);
            self.skip_until(Meaning::is_mark);
        }
    }
}
