//! What may come before a condition and is no part of it: a name, an attack line and an effect, as in
//! "Bite +7 vs. AC — 10 damage, and on a natural 16+ the target is dazed".

use super::clause;
use super::token::{Token, meanings};
use crate::trigger::language::Meaning::{self, *};
use crate::trigger::language::Status;

/// How many tokens come before the condition. That is none, unless something plainly leads up to it.
pub fn length(text: &str, tokens: &[Token]) -> usize {
    let words = meanings(tokens);
    if let Some(end) = attack_line_end(&words) {
        let start = (end..words.len()).find(|&start| opens_condition(&words, start));
        return start.map_or(words.len(), |start| with_guards(&words, end, start));
    }

    let label = words.iter().position(|word| matches!(word, Colon | Dash | Period));
    let name = label.filter(|&end| is_name(&words[..end]) && clause::read(text, &tokens[..end], 0).is_none());
    let body = name.map_or(0, |end| end + 1);
    match (body..words.len()).find(|&start| opens_condition(&words, start)) {
        Some(start) if start == body || is_effect(&words[body..start], &words[start..]) => {
            with_guards(&words, body, start)
        }
        _ => 0,
    }
}

/// Where "Mace strike +7 vs. AC" ends. Its name may hold any keyword, but its label is no condition.
fn attack_line_end(words: &[Meaning]) -> Option<usize> {
    (0..words.len()).find_map(|start| {
        let (name, rest) = words.split_at(start);
        let length = match (name, rest) {
            (_, [Amount, Against, Score(_) | Defense, ..]) => 3,
            (_, [Amount | Dash, Numbers(..), Against, Score(_) | Defense, ..]) => 4,
            ([.., Unknown], [Amount, Numbers(..), Against, Unknown, ..]) => 4,
            ([.., Unknown], [Amount, Numbers(..)]) => 2,
            _ => return None,
        };
        let has_condition = name.iter().any(|word| matches!(word, Even | Odd | If | Effect))
            || matches!(name, [Numbers(..), Colon | Dash, ..])
            || name.windows(2).any(|pair| matches!(pair, [Natural | Roll, Numbers(..)] | [Numbers(..), Natural]))
            || matches!(name, [first, Colon | Dash, ..] if first.is_result());
        (!has_condition).then_some(start + length)
    })
}

/// Whether a label may be a name, and says nothing of who rolls what.
fn is_name(label: &[Meaning]) -> bool {
    let tells_of_a_roll =
        |word: &Meaning| matches!(word, OtherRoll | Incoming | Enemy | Other | You | YouAre | If | Escalation);
    !label.iter().any(tells_of_a_roll)
}

/// Whether a condition on the roll plainly starts at `start`: after "on" or "if", or as a label of its own.
fn opens_condition(words: &[Meaning], start: usize) -> bool {
    match &words[start..] {
        [With | If | Unless, rest @ ..] => {
            let small = rest.iter().take_while(|word| matches!(word, You | It | Roll | Attack | Natural | Any | Not));
            let (small, rest) = rest.split_at(small.count());
            match rest {
                [Numbers(..), next, ..] if !small.contains(&Natural) => !next.is_unread() && *next != Attack,
                [first, ..] => first.is_value() || is_about_the_roll(*first),
                [] => false,
            }
        }
        _ if !words[..start].last().is_none_or(|before| before.is_mark() || matches!(before, And | Effect)) => false,
        [Any, Natural | Even | Odd | Hit | Miss | Crit, ..] | [Roll, Natural, ..] => true,
        [Natural, next, ..] => next.is_value() || matches!(next, Roll | Versus(..)),
        [Even | Odd, next, ..] => next.is_result() || matches!(next, Natural | Roll),
        [Numbers(..), Natural, ..] => true,
        [first, Colon | Even | Odd | Natural | Against | If | By, ..] => first.is_result(),
        [first, With, next, ..] => first.is_result() && (next.is_value() || *next == Natural),
        _ => false,
    }
}

fn is_about_the_roll(word: Meaning) -> bool {
    word.is_result() || matches!(word, Even | Odd | Natural | Escalation | Versus(..) | Total | Margin | Shortfall)
}

/// Whether `lead` says what happens, where `condition` says when.
fn is_effect(lead: &[Meaning], condition: &[Meaning]) -> bool {
    let has = |words: &[Meaning]| lead.iter().any(|word| words.contains(word));
    let is_anothers_attack = matches!(lead, [Enemy | Other | YouAre, ..]) && has(&[Attack, Roll, You]);
    if lead[0].is_guard()
        || lead.iter().any(|&word| is_about_the_roll(word))
        || has(&[OtherRoll, Incoming])
        || is_anothers_attack
        || matches!(lead, [first, second, Effect, ..] if clause::is_described_target(&[*first, *second]))
    {
        return false;
    }
    // Not so the number of "a target with 20 hp".
    let before_subject =
        lead.split(|word| word.is_creature() || matches!(word, You | YouAre | It)).next().unwrap_or(lead);
    if has(&[Effect, Amount]) || before_subject.contains(&Unit) && before_subject.iter().any(|word| word.is_value()) {
        return true;
    }

    // With no verb that tells, it is a bare statement: "the target is dazed on a natural 16+".
    let quantifier = match lead {
        [Any | Detail | Numbers(..), Unknown, Target | Enemy, ..] => 2,
        [Any | Detail | Numbers(..), Target | Enemy, ..] => 1,
        _ => 0,
    };
    let lead = &lead[quantifier..];
    let subject = lead.iter().take_while(|word| matches!(word, Target | Enemy | You | YouAre | It | Also)).count();
    let is_statement = match &lead[subject..] {
        // Damage staggers, and no effect does.
        [Condition(Status::Staggered), ..] if condition[0] != With => false,
        // The subject may be a name, or Italian "sei", which is "you are" and also six.
        [Condition(_), rest @ ..]
        | [Unknown | Numbers(..), Condition(_), rest @ ..]
        | [Unknown, Unknown, Condition(_), rest @ ..] => !rest.first().is_some_and(|next| next.is_creature()),
        // In German the rest comes last.
        [] => condition.iter().any(|word| matches!(word, Condition(_))),
        [Unknown] if lead[0] == Enemy => !condition.iter().any(|word| matches!(word, You | Roll | Attack)),
        [Unknown, ..] => lead[0] == Target && !has(&[Attack, Roll, With, That]),
        _ => false,
    };
    is_statement && (condition[0].is_guard() || lead.ends_with(&[Aside]))
}

/// Moves `start` back over the guards of its clause: "5 damage against a dazed target on a natural 16+".
fn with_guards(words: &[Meaning], earliest: usize, start: usize) -> usize {
    let ends_effect = |word: &Meaning| matches!(word, Effect | Amount | Semicolon | Period | Colon | Dash);
    let clause = words[earliest..start].iter().rposition(ends_effect).map_or(earliest, |end| earliest + end + 1);
    let is_guard = |&at: &usize| matches!(words[at..], [If | Unless | Against, ..] | [With | Without, Shield, ..]);
    (clause..start).find(is_guard).unwrap_or(start)
}
