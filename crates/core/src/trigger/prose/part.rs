//! A condition as a row of parts: the flags between one "or", "and" or mark and the next.

use crate::trigger::Tag;
use crate::trigger::tag::{Figure, Flag, Term};

/// What the clause reader finds, in the order of the text.
#[derive(PartialEq)]
pub enum Item {
    Term(Term),
    Link(Link),
    Any,
    Also,
    Instead,
}

impl Item {
    pub fn is_unknown(&self) -> bool {
        matches!(self, Item::Term(Term { flag: Flag::Unknown, .. }))
    }
}

/// What stands before a part, from the weakest break to the strongest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Link {
    #[default]
    And,
    Comma,
    Aside,
    Or,
    CommaOr,
    Stop,
    Unless,
    Otherwise,
}

/// What a flag is about. Flags of one kind can be listed: "even or odd". Tags are written in this order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Number,
    Parity,
    Result,
    Extreme,
    Outcome,
    Total,
    Margin,
    /// Anything but the roll.
    Guard,
}

pub const KINDS: [Kind; 8] =
    [Kind::Number, Kind::Parity, Kind::Result, Kind::Extreme, Kind::Outcome, Kind::Total, Kind::Margin, Kind::Guard];

/// A kind as a member of a set.
pub fn bit(kind: Kind) -> u8 {
    1 << kind as u8
}

/// One flag, or a list of them.
#[derive(Clone)]
pub struct Slot {
    pub kind: Kind,
    pub tag: Tag,
    /// It began with "not", which reaches over a list: "not a 1 or 2".
    pub is_negated: bool,
    pub is_list: bool,
}

#[derive(Clone, Default)]
pub struct Part {
    pub link: Link,
    /// Never empty.
    pub slots: Vec<Slot>,
    /// It has "any", and so borrows nothing from the part before.
    pub is_fresh: bool,
    pub has_also: bool,
    pub has_instead: bool,
}

impl Slot {
    pub fn new(kind: Kind, tag: Tag) -> Slot {
        Slot { kind, tag, is_negated: false, is_list: false }
    }

    fn of(term: &Term) -> Slot {
        let kind = match term.flag {
            Flag::Among(Figure::Natural, _) | Flag::Compare(Figure::Natural, ..) => Kind::Number,
            Flag::Even(Figure::Natural) | Flag::Odd(Figure::Natural) => Kind::Parity,
            Flag::Hit | Flag::Miss => Kind::Result,
            Flag::Crit | Flag::Fumble => Kind::Extreme,
            Flag::Outcome(_) => Kind::Outcome,
            Flag::Among(Figure::Total, _) | Flag::Compare(Figure::Total, ..) => Kind::Total,
            Flag::Among(Figure::Margin, _) => Kind::Margin,
            _ => Kind::Guard,
        };
        let tag = Tag::from(term.flag.clone());
        Slot { is_negated: term.negated, ..Slot::new(kind, if term.negated { tag.not() } else { tag }) }
    }
}

impl Part {
    /// A bit for each kind that it has.
    pub fn kinds(&self) -> u8 {
        self.slots.iter().fold(0, |kinds, slot| kinds | bit(slot.kind))
    }

    /// The same, without guards.
    pub fn roll_kinds(&self) -> u8 {
        self.kinds() & !bit(Kind::Guard)
    }

    pub fn has_roll(&self) -> bool {
        self.roll_kinds() != 0
    }

    pub fn has_guard(&self) -> bool {
        self.kinds() != self.roll_kinds()
    }

    pub fn first(&self) -> &Slot {
        &self.slots[0]
    }

    pub fn last(&self) -> &Slot {
        &self.slots[self.slots.len() - 1]
    }

    /// All that it says about these kinds. "Hit or miss" adds nothing to other flags.
    pub fn tag(&self, kinds: &[Kind]) -> Tag {
        let mut tag = Tag::always();
        for &kind in kinds {
            for slot in self.slots.iter().filter(|slot| slot.kind == kind && !slot.tag.is_either_way()) {
                tag = tag.and(&slot.tag);
            }
        }
        tag
    }

    pub fn roll(&self) -> Tag {
        self.tag(&KINDS[..Kind::Guard as usize])
    }

    pub fn guard(&self) -> Tag {
        self.tag(&[Kind::Guard])
    }

    pub fn add_guard(&mut self, guard: Tag) {
        self.slots.push(Slot::new(Kind::Guard, guard));
    }
}

/// Cuts the items at their links. Of several links in a row, the strongest counts.
pub fn parts(items: &[Item]) -> Vec<Part> {
    let (mut parts, mut part) = (Vec::new(), Part::default());
    for item in items {
        match item {
            Item::Term(term) => part.slots.push(Slot::of(term)),
            Item::Any => part.is_fresh |= !part.has_roll(),
            Item::Also => part.has_also = true,
            Item::Instead => part.has_instead = true,
            Item::Link(link) => {
                if !part.slots.is_empty() {
                    parts.push(std::mem::take(&mut part));
                }
                part.link = match (part.link, link) {
                    (Link::Comma | Link::Aside | Link::Stop, Link::Or) => Link::CommaOr,
                    (earlier, &link) => earlier.max(link),
                };
            }
        }
    }
    parts.extend(Some(part).filter(|part| !part.slots.is_empty()));
    parts
}
