//! Turns parts into Foundry's terms. What Foundry can't say is carried by the results of the dice,
//! and any difference that is left by a number beside them, so the terms always add up.

use bumpalo::Bump;

use super::foundry_roll::{FoundryFace, FoundryRoll, FoundryTerm, FoundryTermKind as Class};
use crate::dice::evaluate::select;
use crate::dice::parse::parse;
use crate::dice::source::Source;
use crate::dice::tree::{Argument, Modifier};
use crate::dice::write::{arguments, spell_argument};
use crate::dice::*;

type Part<'a> = &'a RollPart<'a>;

/// A result as the JSON that Foundry's `Roll.fromData` takes. The difficulty of a `vs` is left out.
pub fn to_foundry(result: &RollResult<'_>) -> FoundryRoll {
    Converter { dialect: result.dialect.unwrap_or(Dialect::Standard), lost: false }.roll(result.parts)
}

#[derive(Clone, Copy)]
struct Converter {
    dialect: Dialect,
    /// The part is in a member that its group dropped. Foundry leaves the dice of such a member as they were.
    lost: bool,
}

impl Converter {
    fn roll(self, part: Part<'_>) -> FoundryRoll {
        FoundryRoll::new(self.terms(part), part.total)
    }

    fn terms(self, part: Part<'_>) -> Vec<FoundryTerm> {
        let mut terms = match part.kind {
            PartKind::Literal { .. } | PartKind::Variable { .. } => vec![number(part.total)],
            PartKind::Grouped { inner } => vec![parenthesis(self.terms(inner), part.total)],
            PartKind::UnaryOp { operand, .. } => vec![negated(self.terms(operand), part.total)],
            PartKind::BinaryOp { .. } => self.arithmetic(part),
            PartKind::FunctionCall { name, args } => {
                vec![function(name, args.iter().map(|arg| self.roll(arg)).collect(), part.total)]
            }
            PartKind::Versus { roll: inner, .. }
            | PartKind::Sort { target: inner, .. }
            | PartKind::CritThreshold { target: inner, .. }
            | PartKind::Match { target: inner, counted: false, .. } => self.terms(inner),
            PartKind::Margin { threshold, target } => {
                let mut sides = [self.terms(target), vec![number(threshold.value)]];
                sides.rotate_left(usize::from(matches!(threshold.operator, Comparator::Less | Comparator::AtMost)));
                vec![parenthesis(sides.join(&operator("-")), part.total)]
            }
            _ => vec![self.pool(part).unwrap_or_else(|| self.dice(part))],
        };
        if let ([only], Some(label)) = (&mut terms[..], part.label) {
            only.options.flavor = Some(label.chars().filter(|character| !matches!(character, '[' | ']')).collect());
        }
        terms
    }

    fn arithmetic(self, part: Part<'_>) -> Vec<FoundryTerm> {
        let (first, operations) = part.operations();
        let mut terms = self.terms(first);
        for Operation { operator: sign, left, right } in operations {
            if sign == BinaryOperator::Power {
                let args = vec![FoundryRoll::new(terms, left.total), self.roll(right)];
                terms = vec![function("pow", args, left.total.powf(right.total) + 0.0)];
            } else {
                terms.push(operator(sign.name()));
                terms.extend(self.terms(right));
            }
        }
        terms
    }

    /// A group, with any modifiers that judge its members.
    fn pool(self, part: Part<'_>) -> Option<FoundryTerm> {
        let mut layers = std::iter::successors(Some(part), |layer| layer.target());
        let group = layers.clone().last()?;
        let PartKind::Group { parts, kept_indices } = group.kind else { return None };
        if parts.len() == 1 && part.target().is_some() && self.dialect.rules().lone_member_is_a_pool {
            return None;
        }
        let count = layers.find(|layer| matches!(layer.kind, PartKind::SuccessCount { .. } | PartKind::Tally { .. }));
        let (mut rolls, mut results) = (Vec::new(), Vec::new());
        for (member, index) in parts.iter().zip(0..) {
            let active = kept_indices.is_none_or(|kept| kept.binary_search(&index).is_ok());
            rolls.push(Converter { lost: self.lost || !active, ..self }.roll(member));
            let count = count.and_then(|count| counted(count, member.total));
            results.push(FoundryFace {
                result: member.total,
                active,
                count,
                discarded: flag(!active),
                ..FoundryFace::default()
            });
        }
        let sum = results.iter().map(FoundryFace::worth).sum();
        let terms = rolls.iter().map(|roll| roll.formula.clone()).collect();
        let modifiers = modifiers(part, "{1,1}", 0.0);
        Some(adjusted(vec![Class::PoolTerm { terms, modifiers, rolls, results }.into()], sum, part.total))
    }

    /// The dice of a part, as one term for each run of like dice.
    fn dice(self, part: Part<'_>) -> FoundryTerm {
        let dice: Vec<DieResult> = part.dice().into_iter().filter(|die| !die.is(DieModifier::Dc)).cloned().collect();
        if self.lost {
            self.revive(part, &dice);
        }
        let (count, coin) = match part.layers().last().map(|base| base.kind) {
            Some(PartKind::Dice { count, .. } | PartKind::FateDice { count, .. }) => (Some(count), false),
            Some(PartKind::Coin { count, .. }) => (Some(count), true),
            _ => (None, false),
        };
        let most = Dialect::Foundry.rules().max_dice_in_term;
        let whole = count.map(f64::abs).filter(|&count| count <= most);
        let runs = dice.chunk_by(|first, second| first.sides == second.sides);
        let (mut terms, mut sum) = (Vec::new(), 0.0);
        let layers: Vec<_> = part.layers().collect();
        for run in runs.flat_map(|run| run.chunks(if whole.is_some() { usize::MAX } else { most as usize })) {
            let results: Vec<_> = run.iter().map(|die| face(die, &layers)).collect();
            sum += results.iter().map(FoundryFace::worth).sum::<f64>();
            let (number, faces) = (whole.unwrap_or(run.len() as f64), run[0].sides);
            let modifiers = |head| if whole.is_some() { modifiers(part, head, faces) } else { Vec::new() };
            terms.extend((!terms.is_empty()).then(|| operator("+")));
            terms.push(FoundryTerm::from(match faces {
                _ if coin => Class::Coin { number, faces, modifiers: modifiers("dc"), results },
                0.0 => Class::FateDie { number, faces: 3.0, modifiers: modifiers("df"), results },
                _ => Class::Die { number, faces, modifiers: modifiers("d6"), results },
            }));
        }
        match count {
            _ if terms.is_empty() => number(part.total),
            Some(..0.0) => negated(vec![adjusted(terms, sum, 0.0 - part.total)], part.total),
            _ => adjusted(terms, sum, part.total),
        }
    }

    /// Puts dice back as they were before their group dropped them.
    fn revive(self, part: Part<'_>, dice: &[DieResult]) {
        dice.iter().for_each(|die| die.set_kept(!die.is(DieModifier::Rerolled)));
        for layer in part.layers().collect::<Vec<_>>().into_iter().rev() {
            let kept: Vec<_> = dice.iter().filter(|die| die.is(DieModifier::Kept)).collect();
            match layer.kind {
                PartKind::Modifier { specs, .. } => select(&kept, specs, self.dialect.rules(), &Bump::new()),
                PartKind::SuccessCount { .. } => kept.iter().for_each(|die| {
                    let count = counted(layer, self.dialect.rules().judged(die));
                    die.set_outcome(count == Some(1.0), count == Some(-1.0));
                }),
                _ => {}
            }
        }
    }
}

/// What a value is worth to a count.
fn counted(count: Part<'_>, value: f64) -> Option<f64> {
    match count.kind {
        PartKind::SuccessCount { threshold, .. } if threshold.holds(value) => Some(1.0),
        PartKind::SuccessCount { fail_threshold: Some(test), .. } if test.holds(value) => Some(-1.0),
        PartKind::Tally { rule, condition: Some(condition), .. } => rule.worth(value, condition),
        _ => Some(0.0),
    }
}

fn face(die: &DieResult, layers: &[Part<'_>]) -> FoundryFace {
    let [active, rerolled, success, failure] =
        [DieModifier::Kept, DieModifier::Rerolled, DieModifier::Success, DieModifier::Failure]
            .map(|modifier| die.is(modifier));
    let is_counted = layers.iter().any(|layer| matches!(layer.kind, PartKind::SuccessCount { .. }));
    let count = die.count.get().or(is_counted.then(|| f64::from(i8::from(success) - i8::from(failure))));
    // Foundry marks the die that set an explosion off, and not the one that it added.
    let exploded = layers.iter().any(|layer| match layer.kind {
        PartKind::Explode { threshold, once, .. } => {
            let triggers = threshold.map_or(die.face() == die.sides, |test| test.holds(die.face()));
            triggers && !rerolled && !(once && die.is(DieModifier::Exploded))
        }
        _ => false,
    });
    FoundryFace {
        result: die.face(),
        active,
        count: count.or(die.initial_result.get().map(|_| die.result.get())),
        success: flag(success),
        failure: flag(failure),
        discarded: flag(!active && !rerolled),
        rerolled: flag(rerolled || die.is(DieModifier::Min) || die.is(DieModifier::Max)),
        exploded: flag(exploded),
    }
}

/// Those of a part's modifiers that Foundry can spell, if it takes them after `head`.
fn modifiers(part: Part<'_>, head: &str, sides: f64) -> Vec<String> {
    let mut spelled = Vec::new();
    for argument in part.layers().collect::<Vec<_>>().into_iter().rev().flat_map(arguments) {
        let modifier = match argument.modifier {
            Modifier::Explode(_) => Modifier::Explode(ExplodeVariant::Standard),
            other => other,
        };
        // Foundry would run a bare `x` into the next modifier.
        let test = argument.test.or(modifier.explodes().then_some(Comparison::equal_to(sides)));
        if argument
            .amount
            .into_iter()
            .chain(test.map(|test| test.value))
            .all(|value| value >= 0.0 && value.fract() == 0.0)
        {
            spelled.extend(spell_argument(Dialect::Foundry.rules(), Argument { modifier, test, ..argument }));
        }
    }
    let sample = [head, &spelled.concat()].concat();
    if parse(&Source::new(&sample, None), Dialect::Foundry).is_ok() { spelled } else { Vec::new() }
}

/// `terms`, whose results make `sum`, as one term worth `total`.
fn adjusted(mut terms: Vec<FoundryTerm>, sum: f64, total: f64) -> FoundryTerm {
    if sum != total {
        terms.extend([operator(if total > sum { "+" } else { "-" }), number((total - sum).abs())]);
    }
    if terms.len() == 1 { terms.remove(0) } else { parenthesis(terms, total) }
}

fn negated(mut terms: Vec<FoundryTerm>, total: f64) -> FoundryTerm {
    if let [FoundryTerm { kind: Class::NumericTerm { number }, .. }] = &mut terms[..] {
        *number = total;
        return terms.remove(0);
    }
    terms.extend([operator("*"), number(-1.0)]);
    parenthesis(terms, total)
}

fn parenthesis(terms: Vec<FoundryTerm>, total: f64) -> FoundryTerm {
    let roll = Box::new(FoundryRoll::new(terms, total));
    Class::ParentheticalTerm { term: roll.formula.clone(), roll }.into()
}

fn function(name: &str, rolls: Vec<FoundryRoll>, result: f64) -> FoundryTerm {
    let terms = rolls.iter().map(|roll| roll.formula.clone()).collect();
    Class::FunctionTerm { r#fn: name.into(), terms, rolls, result }.into()
}

fn number(number: f64) -> FoundryTerm {
    Class::NumericTerm { number }.into()
}

fn operator(operator: &'static str) -> FoundryTerm {
    Class::OperatorTerm { operator }.into()
}

fn flag(on: bool) -> Option<bool> {
    on.then_some(true)
}
