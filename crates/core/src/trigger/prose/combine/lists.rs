//! Whether a part goes on a list, narrows what came before, or stands alone.

use crate::trigger::Tag;
use crate::trigger::prose::part::{Kind, Link, Part, Slot, bit};

/// Whether a guard comes next, with or without a comma.
pub fn ends_guarded(part: &Part, following: &[Part]) -> bool {
    part.last().kind == Kind::Guard || following.first().is_some_and(|next| !next.has_roll())
}

/// Whether `part` starts with another member of the list that `current` ends with: "hit or miss", "5, 10 or 15".
pub fn is_listed(current: &Part, part: &Part, following: &[Part]) -> bool {
    let (last, first) = (current.last(), part.first());
    let clashes = current.kinds() & part.kinds() & !bit(first.kind) != 0;
    // In "a crit or a hit by 5" and "a miss or a weak hit", the second has a result of its own.
    let is_qualified = part.kinds() & (bit(Kind::Margin) | bit(Kind::Outcome)) & !bit(first.kind) != 0;
    if last.kind != first.kind || clashes || is_qualified || part.is_fresh && part.has_roll() {
        return false;
    }
    // In "19+, or 18+ with a shield", a list would lose the 19.
    if first.kind == Kind::Number
        && (part.has_guard() || ends_guarded(part, following))
        && (last.tag.implies(&first.tag) || first.tag.implies(&last.tag))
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

pub fn extend_list(current: &mut Part, part: &Part) {
    let (index, first) = (current.slots.len() - 1, part.first());
    let last = &current.slots[index];
    let is_denied =
        last.is_negated && !first.is_negated && (first.kind != Kind::Guard || are_alike(&last.tag, &first.tag));
    let tag = if is_denied { last.tag.and(&first.tag.not()) } else { last.tag.clone().or(&first.tag) };
    current.slots[index] = Slot { tag, is_list: true, ..*last };
    current.slots.extend_from_slice(&part.slots[1..]);
}

/// Whether both start with the same sort of flag, such as a condition of the target.
fn are_alike(one: &Tag, other: &Tag) -> bool {
    let sort = |tag: &Tag| tag.terms().next().map(|term| std::mem::discriminant(&term.flag));
    sort(one) == sort(other)
}

/// Whether `part` adds to what `current` asks for, rather than being an alternative to it.
pub fn narrows(current: &Part, part: &Part, following: &[Part]) -> bool {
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
        // "Natural 16+; hit or miss".
        Link::Stop => {
            is_negative
                || following.first().is_some_and(|next| {
                    next.link == Link::Or && part.slots.len() == 1 && part.kinds() == next.kinds() && !repeats
                })
        }
        _ => {
            // The commas of "16+, even hit, or crit" are all "or".
            let end = following.iter().find(|next| next.link != Link::Comma);
            let is_in_list = end
                .is_some_and(|end| end.link == Link::CommaOr && end.has_roll() && end.first().kind != part.last().kind);
            is_negative || !(repeats || part.has_also || part.is_fresh || is_in_list)
        }
    }
}
