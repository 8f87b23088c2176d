//! Joins a condition's parts into a tag, in each way that a reader could take them.

mod guards;
mod lists;

use guards::share_guards;
use lists::{ends_guarded, extend_list, is_listed, narrows};

use super::part::{Item, KINDS, Kind, Link, Part, bit, parts};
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
        let mut is_open = part.link == Link::Comma && part.has_roll();
        while let Some(mut guard) = result.pop_if(|last| is_open && !last.has_roll()) {
            guard.slots.append(&mut part.slots);
            part = Part { link: guard.link, slots: guard.slots, has_also: guard.has_also | part.has_also, ..part };
            is_open = part.link == Link::And;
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
            let is_open = ends_guarded(part, following)
                && part.link == Link::Or
                && !matches!(part.first().kind, Kind::Number | Kind::Guard);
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
        } else if part.link == Link::Aside && current.kinds() | part.kinds() == bit(Kind::Number) | bit(Kind::Extreme) {
            // In "19 or 20 (crit)" and "crit (natural 19+)", the numbers say it all.
            if part.first().kind == Kind::Number {
                current.slots = part.slots.clone();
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
