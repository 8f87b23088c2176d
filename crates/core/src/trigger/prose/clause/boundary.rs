//! Where a condition starts and ends, and whether the text is one at all.

use super::{LONGEST_NAME, Reader, Scope, Step, Stop};
use crate::trigger::language::Meaning::{self, *};
use crate::trigger::language::Status;
use crate::trigger::prose::part::{Item, Link};
use crate::trigger::prose::token::{meaning_at, meanings};

/// The one condition that comes of damage. No effect imposes it.
const STAGGERED: Meaning = Condition(Status::Staggered);

/// Whether the subject of an effect is a condition too: "a staggered target takes 5 damage on a natural 16+".
pub fn is_described_target(subject: &[Meaning]) -> bool {
    matches!(subject, [Condition(_), Target] | [Target, STAGGERED])
}

impl Reader<'_> {
    fn has_terms(&self) -> bool {
        self.items.iter().any(|(item, _)| matches!(item, Item::Term(_)))
    }

    fn has_unknown(&self) -> bool {
        self.items.iter().any(|(item, _)| item.is_unknown())
    }

    fn opener(&self) -> Meaning {
        meaning_at(self.tokens, 0)
    }

    /// Whether what was read so far is a condition on this roll.
    pub(super) fn is_condition(&self) -> bool {
        let is_clear = !self.has_unknown();
        if !self.has_terms() || self.is_foreign || self.is_named && !is_clear {
            false
        } else if self.has_roll {
            is_clear || self.is_sentence
        } else {
            let opener = self.opener();
            self.has_escalation
                || opener == Against
                || opener.is_guard() && (is_clear || self.has_target && !self.has_you)
                || opener == Target && is_clear
        }
    }

    pub(super) fn mark(&mut self, mark: Meaning) -> Step {
        let next = self.ahead(1);
        let goes_on = next.is_guard()
            || next.is_value()
            || next.is_result()
            || matches!(next, Natural | Escalation | Any | Or | And | Not | Also | Instead | Otherwise | Regardless);
        self.is_sentence |= self.behind().is_result() && mark != Colon;

        if mark == Comma && self.scope != Scope::Main {
            self.is_foreign = false;
        }
        if !matches!(mark, Comma | Semicolon) && !self.is_condition() {
            if self.has_roll && !self.is_named {
                return Err(Stop::Ended);
            }
            // So far it was a name or a heading, which a condition may yet follow.
            self.is_named |= self.has_terms();
            self.items.clear();
            self.has_roll = false;
        } else if mark == Colon && self.has_roll || matches!(mark, Colon | Dash | Period) && !goes_on {
            return Err(Stop::Ended);
        } else if self.has_roll
            && self.opener().is_guard()
            && mark == Comma
            && matches!(self.nearest(1, |word| word == Any), Target | Enemy | Other | You | YouAre | It | Unknown)
            && self.scope == Scope::Main
        {
            // "On a natural 20, the beast flees."
            return Err(Stop::Ended);
        }

        self.link(match mark {
            Aside => Link::Aside,
            Semicolon | Period => Link::Stop,
            _ => Link::Comma,
        });
        // A comma inside a list stays in its scope: "against a weakened, stunned, or confused target".
        let is_in_list = mark == Comma
            && (matches!(next, Condition(_) | That)
                || self.scope != Scope::Main
                    && matches!(self.nearest(1, |word| matches!(word, Unknown | Comma | Condition(_))), Or));
        if !is_in_list {
            self.resume_main();
        }
        Ok(())
    }

    /// Whether the creature or condition at hand starts an effect, as in "Natural 20; the target is stunned".
    pub(super) fn begins_effect(&self) -> bool {
        let (before, word, next) = (self.behind(), self.ahead(0), self.nearest(1, |word| word == Also));
        if !self.has_roll || self.scope != Scope::Main {
            // "If the escalation die is even the target is dazed".
            let follows_escalation = self.has_escalation && before.is_value() && self.opener().is_guard();
            return follows_escalation && matches!((word, next), (Target | You | YouAre, Condition(_)));
        }
        let follows_roll = self.follows_roll();
        let follows_face = before.is_value() || before == Natural;
        match word {
            // Where a language leaves out "you are".
            Condition(_) => follows_roll && word != STAGGERED && !next.is_creature() && !next.is_unread(),
            Target | Enemy | You | YouAre | It => match next {
                Condition(_) if next == STAGGERED => follows_roll && follows_face && word != It,
                Condition(_) => before.is_mark() || follows_face || follows_roll,
                // After "hit", the creature may be the one that is hit.
                Unknown => self.opener().is_guard() && follows_face,
                _ => false,
            },
            _ => false,
        }
    }

    /// Whether the condition came first and is complete: "on a natural 20 ...", or in German
    /// "..., ist es bei einer natürlichen 20 ...".
    fn follows_roll(&self) -> bool {
        let is_inverted =
            || meanings(&self.tokens[..self.at]).windows(3).any(|words| matches!(words, [Comma, It | Target, With]));
        self.has_roll && self.settled == self.items.len() && (self.opener() == With || is_inverted())
    }

    /// Whether the unknown word at hand is who the effect befalls: "on a natural 1 the wolf is stuck".
    pub(super) fn names_effects_subject(&self) -> bool {
        let length = (0..LONGEST_NAME).take_while(|&distance| self.ahead(distance) == Unknown).count();
        let is_imposed = matches!(self.ahead(length), word @ Condition(_) if word != STAGGERED);
        // After "hit", it may be the one that is hit.
        let may_be_object = self.behind() == Hit;
        is_imposed
            && !may_be_object
            && self.scope == Scope::Main
            && self.follows_roll()
            && self.ahead(length + 1).is_mark()
    }

    /// A word such as "takes", or an amount.
    pub(super) fn effect(&mut self) -> Step {
        let is_amount = self.ahead(0) != Unit || self.settled == self.items.len() && self.behind() != Target;
        if self.scope != Scope::Main || !is_amount || matches!(self.behind(), Compare(_)) {
            self.unknown();
        } else if self.has_roll || self.has_escalation {
            self.items.truncate(self.settled);
            self.negate = false;
            return Err(Stop::Ended);
        } else if self.is_named {
            return Err(Stop::Foreign);
        } else {
            // The effect may come first: "Deal 2d6 more on a natural 16+".
            self.is_named = self.ahead(1) == Colon;
            if is_described_target(&meanings(&self.tokens[..self.at])) {
                self.resume_main();
            }
            self.items.truncate(self.settled);
            self.skip_until(|word| word.is_guard() || word.is_mark() || word == And);
        }
        Ok(())
    }
}
