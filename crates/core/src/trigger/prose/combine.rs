//! Joins a condition's parts into a tag, in each way that a reader could take them.

use super::part::{Item, KINDS, Kind, Link, Part, Slot, parts};
use crate::trigger::Tag;
use crate::trigger::tag::Flag;

/// How far the words around an "or" reach, in "even hit or miss while staggered".
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    /// The likeliest way: `even staggered`.
    Likely,
    /// The guard at the end reaches the other way: `even hit|even miss staggered`.
    OtherGuard,
    /// Nothing crosses the "or": `even hit|miss staggered`.
    Nothing,
}

/// The distinct readings, best first. There is at least one.
pub fn readings(items: &[Item]) -> Vec<Tag> {
    let parts = with_leading_guards_joined(with_exceptions_negated(parts(items)));
    let mut readings = vec![join(&parts, Reach::Likely)];
    if parts.len() > 1 && parts.iter().any(Part::has_guard) {
        for reach in [Reach::OtherGuard, Reach::Nothing] {
            let reading = join(&parts, reach);
            if !readings.contains(&reading) {
                readings.push(reading);
            }
        }
    }
    readings
}

/// Turns each "unless a or b" into one guard.
fn with_exceptions_negated(parts: Vec<Part>) -> Vec<Part> {
    let mut result = Vec::new();
    let mut rest = &parts[..];
    while let [first, ..] = rest {
        let mut length = 1;
        if first.link == Link::Unless {
            while rest.get(length).is_some_and(|next| match next.link {
                Link::And | Link::Or => true,
                Link::Comma | Link::CommaOr => next.kinds() == rest[length - 1].kinds(),
                _ => false,
            }) {
                length += 1;
            }
            let mut exception = Part::default();
            exception.add_guard(join(&rest[..length], Reach::Likely).not());
            result.push(exception);
        } else {
            result.push(first.clone());
        }
        rest = &rest[length..];
    }
    result
}

/// Joins "if you have a shield," to the "also any even roll" that follows it.
fn with_leading_guards_joined(parts: Vec<Part>) -> Vec<Part> {
    let mut result: Vec<Part> = Vec::new();
    for mut part in parts {
        if part.link == Link::Comma && part.has_roll() {
            while let Some(mut guard) = result.pop_if(|last| {
                !last.has_roll() && part.link <= Link::Comma && last.link != Link::Or
                    || !last.has_roll() && !part.has_guard()
            }) {
                guard.slots.append(&mut part.slots);
                let is_whole = guard.link != Link::And;
                part = Part { link: guard.link, slots: guard.slots, has_also: guard.has_also | part.has_also, ..part };
                if is_whole {
                    break;
                }
            }
        }
        result.push(part);
    }
    result
}

fn join(parts: &[Part], reach: Reach) -> Tag {
    let mut alternatives: Vec<Part> = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let Some(current) = alternatives.last_mut() else {
            alternatives.push(part.clone());
            continue;
        };
        let following = &parts[index + 1..];
        if is_listed(current, part, following) {
            let is_guarded = part.last().kind == Kind::Guard || following.first().is_some_and(|next| !next.has_roll());
            let is_open =
                is_guarded && part.link == Link::Or && !matches!(part.first().kind, Kind::Number | Kind::Guard);
            match if is_open { reach } else { Reach::Likely } {
                Reach::Likely => extend_list(current, part),
                Reach::OtherGuard => {
                    let mut other = Part { link: Link::CommaOr, ..current.clone() };
                    other.slots.pop();
                    other.slots.extend_from_slice(&part.slots);
                    current.slots.extend(part.slots[1..].iter().filter(|slot| slot.kind != Kind::Guard).cloned());
                    alternatives.push(other);
                }
                Reach::Nothing => alternatives.push(Part { link: Link::CommaOr, ..part.clone() }),
            }
        } else if narrows(current, part, following) {
            current.slots.extend_from_slice(&part.slots);
        } else {
            alternatives.push(part.clone());
        }
    }
    share_guards(&mut alternatives, reach);

    let mut tag = Tag::never();
    for alternative in &alternatives {
        let whole = alternative.tag(&KINDS);
        tag = tag.or(if whole == Tag::always() { &alternative.first().tag } else { &whole });
    }
    if tag == Tag::never() || tag.alternatives.iter().any(Vec::is_empty) { Flag::Unknown.into() } else { tag }
}

/// Whether `part` starts with another member of the list that `current` ends with: "hit or miss", "5, 10 or 15".
fn is_listed(current: &Part, part: &Part, following: &[Part]) -> bool {
    let (last, first) = (current.last(), part.first());
    let clashes = current.kinds() & part.kinds() & !(1 << first.kind as u8) != 0;
    if last.kind != first.kind || clashes || part.is_fresh && part.has_roll() {
        return false;
    }
    // In "19+, or 18+ with a shield", a list would lose the 19.
    if first.kind == Kind::Number && part.has_guard() && (last.tag.implies(&first.tag) || first.tag.implies(&last.tag))
    {
        return false;
    }
    let exclude_each_other =
        || last.tag.and(&first.tag) == Tag::never() || first.kind == Kind::Extreme && !first.is_negated;
    match part.link {
        Link::Or => true,
        Link::CommaOr => last.is_list || part.slots.len() == 1 && current.slots.len() == 1 || !part.has_roll(),
        Link::Comma if first.kind == Kind::Guard => {
            let end = following.iter().find(|next| next.link != Link::Comma || next.has_roll());
            exclude_each_other()
                || end.is_some_and(|end| matches!(end.link, Link::Or | Link::CommaOr) && !end.has_roll())
        }
        Link::Comma => exclude_each_other() || last.is_negated && !first.is_negated,
        Link::And => exclude_each_other(),
        _ => false,
    }
}

fn extend_list(current: &mut Part, part: &Part) {
    let (index, first) = (current.slots.len() - 1, part.first());
    let last = &current.slots[index];
    let tag = if last.is_negated
        && !first.is_negated
        && first.kind == last.kind
        && last.tag != Flag::Unknown.into()
        && (first.kind != Kind::Guard || are_alike(&last.tag, &first.tag))
    {
        last.tag.and(&first.tag.not())
    } else {
        last.tag.clone().or(&first.tag)
    };
    current.slots[index] = Slot { tag, is_list: true, ..*last };
    current.slots.extend_from_slice(&part.slots[1..]);
}

/// Whether both start with the same sort of flag, such as a condition of the target.
fn are_alike(one: &Tag, other: &Tag) -> bool {
    let sort = |tag: &Tag| tag.terms().next().map(|term| std::mem::discriminant(&term.flag));
    sort(one) == sort(other)
}

/// Whether `part` adds to what `current` asks for, rather than being an alternative to it.
fn narrows(current: &Part, part: &Part, following: &[Part]) -> bool {
    if matches!(part.link, Link::Or | Link::CommaOr | Link::Otherwise) {
        return false;
    }
    if !part.has_roll() || !current.has_roll() {
        return true;
    }
    let repeats = current.roll_kinds() & part.roll_kinds() != 0;
    let is_negative = part.first().is_negated;
    match part.link {
        _ if current.roll().and(&part.roll()) == Tag::never() || part.has_instead => false,
        Link::And => !part.is_fresh && (!repeats || part.slots.len() == 1),
        Link::Stop => {
            is_negative
                || following.first().is_some_and(|next| {
                    next.link == Link::Or && part.slots.len() == 1 && part.kinds() == next.kinds() && !repeats
                })
        }
        _ => {
            let end = following.iter().find(|next| next.link != Link::Comma);
            let is_in_list = end
                .is_some_and(|end| end.link == Link::CommaOr && end.has_roll() && end.first().kind != part.last().kind);
            is_negative || !(repeats || part.has_also || part.is_fresh || is_in_list)
        }
    }
}

/// Carries a guard over to the alternative beside it, or, for "otherwise" and "instead", its negation.
fn share_guards(alternatives: &mut [Part], reach: Reach) {
    for index in 1..alternatives.len() {
        let (before, rest) = alternatives.split_at_mut(index);
        let (earlier, later) = (&mut before[index - 1], &mut rest[0]);
        let (earlier_roll, later_roll) = (earlier.roll(), later.roll());
        let (widens, is_narrower) = (earlier_roll.implies(&later_roll), later_roll.implies(&earlier_roll));
        if later.link == Link::Otherwise {
            if earlier.has_guard() && !is_narrower {
                later.add_guard(earlier.guard().not());
            }
        } else if !earlier.has_roll() || !later.has_roll() || earlier.has_guard() == later.has_guard() {
            continue;
        } else if earlier.has_guard() {
            if later.link == Link::Or && earlier.first().kind == Kind::Guard && !is_narrower && reach != Reach::Nothing
            {
                later.add_guard(earlier.guard());
            }
        } else if widens {
            continue;
        } else if later.has_instead || is_narrower && later.link != Link::Or && later.link != Link::CommaOr {
            earlier.add_guard(later.guard().not());
        } else if later.link == Link::Or && later.last().kind == Kind::Guard && !later.is_fresh && !is_narrower {
            let is_shared = match reach {
                Reach::Likely => are_parallel(earlier, later),
                Reach::OtherGuard => !are_parallel(earlier, later),
                Reach::Nothing => false,
            };
            if is_shared {
                earlier.add_guard(later.guard());
            }
        }
    }
}

/// "Even hit or odd miss" and "hit or crit" are pairs, which a guard is likely to cover as a whole.
fn are_parallel(one: &Part, other: &Part) -> bool {
    let results = 1 << Kind::Result as u8 | 1 << Kind::Extreme as u8;
    one.roll_kinds() == other.roll_kinds() || one.roll_kinds() | other.roll_kinds() == results
}
