//! What a guard means for the alternative beside it.

use super::Reach;
use crate::trigger::prose::part::{Kind, Link, Part, bit};

/// Carries a guard over to the alternative beside it, or, for "otherwise" and "instead", its negation.
pub(super) fn share_guards(alternatives: &mut [Part], reach: Reach) {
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
    let results = bit(Kind::Result) | bit(Kind::Extreme);
    one.roll_kinds() == other.roll_kinds() || one.roll_kinds() | other.roll_kinds() == results
}
