//! Who is meant: whose attack it is, and whose shield or condition.

use super::{LONGEST_NAME, Owner, Reader, Scope, Step, Stop};
use crate::trigger::language::Meaning::{self, *};
use crate::trigger::language::Status;
use crate::trigger::tag::Flag;

impl Reader<'_> {
    pub(super) fn creature(&mut self, meaning: Meaning) -> Step {
        let is_subject = !self.has_roll && !self.has_you && matches!(self.scope, Scope::Main | Scope::If);
        if self.begins_effect() {
            return Err(Stop::Ended);
        }
        self.is_sentence |= self.has_roll && meaning.is_creature();
        match meaning {
            You | YouAre => {
                self.is_foreign &= !self.turns_to_the_attacker();
                (self.has_you, self.is_passive) = (true, meaning == YouAre);
                self.owner = Owner::Attacker;
            }
            It if self.has_target => self.owner = Owner::Target,
            It => {}
            Target | Enemy => {
                if self.owner != Owner::Other {
                    self.owner = Owner::Target;
                }
                self.has_target = true;
                self.is_foreign |= meaning == Enemy && is_subject;
                // "Against an enemy" is a condition, as it could be an ally. "Against a dazed enemy" is one flag.
                let is_described = matches!(self.behind(), Condition(_))
                    || matches!(self.nearest(1, |word| matches!(word, That | Not | It)), Condition(_));
                if meaning == Enemy && self.scope == Scope::Against && !is_described {
                    self.unknown();
                }
            }
            Other => {
                self.is_foreign |= is_subject;
                self.owner = Owner::Other;
                self.unknown();
            }
            _ => {
                // "A natural 20 on a save" is about the save, but "a hit, if the target fails a save" is not.
                let is_attached = matches!(self.scope, Scope::Main | Scope::With) && !self.has_joint_since_roll();
                if self.has_roll && is_attached {
                    return Err(Stop::Foreign);
                }
                self.is_foreign |= !self.has_roll;
                self.owner = Owner::Other;
                self.unknown();
            }
        }
        Ok(())
    }

    /// Whether another creature was only the setting: "if an ally is adjacent and you hit".
    fn turns_to_the_attacker(&self) -> bool {
        let has_other_roll = self.tokens[..self.at].iter().any(|token| matches!(token.meaning, OtherRoll | Incoming));
        (self.behind(), self.ahead(0)) == (And, You) && !has_other_roll
    }

    /// Whether a mark, an "and" or a creature parts the word at hand from the roll: "16+ the target must save".
    fn has_joint_since_roll(&self) -> bool {
        // Not so the owner in "a natural 1 on the target's save".
        let is_owner = self.scope == Scope::With && self.behind().is_creature();
        let is_joint = |word: Meaning| word.is_mark() || matches!(word, And | That) || word.is_creature() && !is_owner;
        let since = self.tokens[..self.at].iter().rev().map(|token| token.meaning);
        since.take_while(|word| !word.is_value() && !word.is_result()).any(is_joint)
    }

    /// A name is the attacker's own in "while the warrior is staggered" and "when the ogre rolls a 20".
    pub(super) fn skip_attackers_name(&mut self) {
        let length = (1..=LONGEST_NAME).take_while(|&distance| self.ahead(distance) == Unknown).count();
        let predicate = length + 1 + usize::from(self.ahead(length + 1) == Not);
        let next = self.ahead(predicate + 1);
        let is_name = match self.ahead(predicate) {
            Condition(_) => !next.is_unread() && !next.is_creature(),
            Roll => !self.has_roll && (next == Natural || next.is_value()),
            Hit | Miss => !self.has_roll && next == With,
            _ => false,
        };
        if is_name {
            self.at += length;
        }
    }

    pub(super) fn condition(&mut self, status: Status) {
        let noun = self.nearest(1, |word| matches!(word, Condition(_) | Or | And | Comma | Not));
        let is_adjective = !matches!(self.ahead(1), Comma | And | Or) || matches!(self.ahead(2), Condition(_) | Or);
        let owner = match noun {
            // "While engaged with a dazed enemy" needn't be the target.
            Enemy if is_adjective && self.is_murky && self.scope != Scope::Against => Owner::Other,
            Target | Enemy if is_adjective => Owner::Target,
            Other if is_adjective => Owner::Other,
            _ => self.owner,
        };
        let name = <&str>::from(status).into();
        match owner {
            Owner::Attacker => self.flag(Flag::Attacker(name)),
            Owner::Target => self.flag(Flag::Target(name)),
            Owner::Other => self.unknown(),
        }
        self.listing = None;
    }

    /// The state knows only of the attacker's shield, and "shield bash" is not about having one.
    pub(super) fn shield(&mut self) {
        let before = self.behind();
        let is_had =
            self.scope != Scope::Main || self.negate || before.is_mark() || matches!(before, You | YouAre | And | Or);
        if self.owner == Owner::Attacker && is_had && self.ahead(1) != Unknown {
            self.flag(Flag::Shield);
            self.listing = None;
        } else {
            self.unknown();
        }
    }
}
