//! Turns parts into Foundry's terms. What Foundry can't say is carried by the results of the dice,
//! and any difference that is left by a number beside them, so the terms always add up.

use bumpalo::Bump;

use super::roll::{FoundryFace, FoundryRoll, FoundryTerm, FoundryTermKind as Class};
use crate::dice::dialect::Dialect;
use crate::dice::evaluate::select;
use crate::dice::modifier::ExplodeVariant;
use crate::dice::named_enum::Named;
use crate::dice::operator::{BinaryOperator, Comparator, Comparison};
use crate::dice::parse::parse;
use crate::dice::result::{DieModifier, DieResult, Operation, PartKind, RollPart, RollResult, is_kept};
use crate::dice::source::Source;
use crate::dice::tree::{Argument, Modifier};
use crate::dice::write::{arguments, spell_argument};

type Part<'a> = &'a RollPart<'a>;

/// The terms so far. Each part appends its own, and may then make several of those one.
type Terms = Vec<FoundryTerm>;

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

    fn terms(self, part: Part<'_>) -> Terms {
        let mut terms = Terms::new();
        self.append(part, &mut terms);
        terms
    }

    fn append(self, part: Part<'_>, terms: &mut Terms) {
        let start = terms.len();
        match part.kind {
            PartKind::Literal { .. } | PartKind::Variable { .. } => number(terms, part.total),
            PartKind::Grouped { inner } => {
                self.append(inner, terms);
                enclose(terms, start, part.total);
            }
            PartKind::UnaryOp { operand, .. } => {
                self.append(operand, terms);
                negate(terms, start, part.total);
            }
            PartKind::BinaryOp { .. } => self.arithmetic(part, terms),
            PartKind::FunctionCall { name, args } => {
                function(terms, name, args.iter().map(|arg| self.roll(arg)).collect(), part.total);
            }
            PartKind::Versus { roll: inner, .. }
            | PartKind::Sort { target: inner, .. }
            | PartKind::CritThreshold { target: inner, .. }
            | PartKind::Match { target: inner, counted: false, .. } => self.append(inner, terms),
            PartKind::Margin { threshold, target } => {
                if matches!(threshold.operator, Comparator::Less | Comparator::AtMost) {
                    number(terms, threshold.value);
                    operator(terms, "-");
                    self.append(target, terms);
                } else {
                    self.append(target, terms);
                    operator(terms, "-");
                    number(terms, threshold.value);
                }
                enclose(terms, start, part.total);
            }
            _ => self.term(part, terms),
        }
        if let ([only], Some(label)) = (&mut terms[start..], part.label) {
            only.options.flavor = Some(label.replace(['[', ']'], ""));
        }
    }

    fn arithmetic(self, part: Part<'_>, terms: &mut Terms) {
        let ((first, operations), start) = (part.operations(), terms.len());
        self.append(first, terms);
        for &Operation { operator: sign, left, right } in &operations {
            if sign == BinaryOperator::Power {
                let args = vec![take(terms, start, left.total), self.roll(right)];
                function(terms, "pow", args, left.total.powf(right.total) + 0.0);
            } else {
                operator(terms, sign.name());
                self.append(right, terms);
            }
        }
    }

    /// Dice or a group, with their modifiers.
    fn term(self, part: Part<'_>, terms: &mut Terms) {
        let layers: Vec<_> = part.layers().collect();
        let (mut under, mut count) = (part, None);
        while let Some(target) = under.target() {
            count =
                count.or(matches!(under.kind, PartKind::SuccessCount { .. } | PartKind::Tally { .. }).then_some(under));
            under = target;
        }
        let pools_dice = part.target().is_some() && self.dialect.rules().lone_member_is_a_pool;
        match under.kind {
            PartKind::Group { parts, kept_indices } if parts.len() != 1 || !pools_dice => {
                self.pool(&layers, parts, kept_indices, count, terms);
            }
            _ => self.dice(&layers, terms),
        }
    }

    /// A group whose members are judged by their totals, perhaps by a `count` among its layers.
    fn pool(
        self,
        layers: &[Part<'_>],
        members: &[Part<'_>],
        kept: Option<&[u32]>,
        count: Option<Part<'_>>,
        terms: &mut Terms,
    ) {
        let (mut rolls, mut results, mut sum) = (Vec::new(), Vec::new(), 0.0);
        for (index, member) in members.iter().enumerate() {
            let (active, count) = (is_kept(kept, index), count.and_then(|count| counted(count, member.total)));
            rolls.push(Converter { lost: self.lost || !active, ..self }.roll(member));
            let face =
                FoundryFace { result: member.total, active, count, discarded: flag(!active), ..FoundryFace::default() };
            sum += face.worth();
            results.push(face);
        }
        let (start, modifiers) = (terms.len(), modifiers(layers, "{1,1}", 0.0));
        push(terms, Class::PoolTerm { terms: formulas(&rolls), modifiers, rolls, results });
        adjust(terms, start, sum, layers[0].total);
    }

    /// The dice under some layers, as one term for each run of like dice.
    fn dice(self, layers: &[Part<'_>], terms: &mut Terms) {
        let part = layers[0];
        let dice: Vec<_> = part.dice().into_iter().filter(|die| !die.is(DieModifier::Dc)).cloned().collect();
        if dice.is_empty() {
            return number(terms, part.total);
        }
        if self.lost {
            self.revive(layers, &dice);
        }
        let (count, coin) = match layers[layers.len() - 1].kind {
            PartKind::Dice { count, .. } | PartKind::ListedDice { count, .. } | PartKind::FateDice { count, .. } => {
                (Some(count), false)
            }
            PartKind::Coin { count, .. } => (Some(count), true),
            _ => (None, false),
        };
        let most = Dialect::Foundry.rules().max_dice_in_term;
        let whole = count.map(f64::abs).filter(|&count| count <= most);
        let (start, mut sum, mut rest) = (terms.len(), 0.0, &dice[..]);
        while let [DieResult { sides: faces, listed, .. }, ..] = *rest {
            let (mut results, mut worth) = (Vec::new(), 0.0);
            while let [die, later @ ..] = rest
                && (die.sides, die.listed) == (faces, listed)
                && (whole.is_some() || results.len() < most as usize)
            {
                let face = face(die, layers);
                (worth, rest) = (worth + face.worth(), later);
                results.push(face);
            }
            sum += worth;
            if terms.len() > start {
                operator(terms, "+");
            }
            let head = if coin {
                "dc"
            } else if faces == 0.0 {
                "df"
            } else {
                "d6"
            };
            let modifiers = modifiers(if whole.is_some() && !listed { layers } else { &[] }, head, faces);
            let number = whole.unwrap_or(results.len() as f64);
            push(
                terms,
                match faces {
                    _ if coin => Class::Coin { number, faces, modifiers, results },
                    0.0 => Class::FateDie { number, faces: 3.0, modifiers, results },
                    _ => Class::Die { number, faces, modifiers, results },
                },
            );
        }
        if let Some(..0.0) = count {
            adjust(terms, start, sum, 0.0 - part.total);
            negate(terms, start, part.total);
        } else {
            adjust(terms, start, sum, part.total);
        }
    }

    /// Puts dice back as they were before their group dropped them.
    fn revive(self, layers: &[Part<'_>], dice: &[DieResult]) {
        dice.iter().for_each(|die| die.set_kept(!die.is(DieModifier::Rerolled)));
        for layer in layers.iter().rev() {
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
    // Foundry has no listed faces, so such a die shows the position of its face and counts as its value.
    let position = die.listed.then(|| match layers[layers.len() - 1].kind {
        PartKind::ListedDice { faces, .. } => {
            faces.iter().position(|&face| face == die.face()).unwrap_or(0) as f64 + 1.0
        }
        _ => die.face().round().max(1.0).min(die.sides),
    });
    let is_revalued = die.listed || die.initial_result.get().is_some();
    FoundryFace {
        result: position.unwrap_or(die.face()),
        active,
        count: count.or(is_revalued.then_some(die.result.get())),
        success: flag(success),
        failure: flag(failure),
        discarded: flag(!active && !rerolled),
        rerolled: flag(rerolled || die.is(DieModifier::Min) || die.is(DieModifier::Max)),
        exploded: flag(exploded),
    }
}

/// Those modifiers of some layers that Foundry can spell, if it takes them after `head`.
fn modifiers(layers: &[Part<'_>], head: &str, sides: f64) -> Vec<String> {
    let (mut spelled, mut sample) = (Vec::new(), String::from(head));
    for layer in layers.iter().rev() {
        for &argument in &arguments(layer) {
            let modifier = match argument.modifier {
                Modifier::Explode(_) => Modifier::Explode(ExplodeVariant::Standard),
                other => other,
            };
            // Foundry would run a bare `x` into the next modifier.
            let test = argument.test.or(modifier.explodes().then_some(Comparison::equal_to(sides)));
            let is_plain = |value: f64| value >= 0.0 && value.fract() == 0.0;
            if argument.amount.is_none_or(is_plain)
                && test.is_none_or(|test| is_plain(test.value))
                && let Some(text) = spell_argument(Dialect::Foundry.rules(), Argument { modifier, test, ..argument })
            {
                sample.push_str(&text);
                spelled.push(text);
            }
        }
    }
    if parse(&Source::new(&sample, None), Dialect::Foundry).is_ok() { spelled } else { Vec::new() }
}

/// Makes the terms from `start` on, whose results make `sum`, one term worth `total`.
fn adjust(terms: &mut Terms, start: usize, sum: f64, total: f64) {
    if sum != total {
        operator(terms, if total > sum { "+" } else { "-" });
        number(terms, (total - sum).abs());
    }
    if terms.len() > start + 1 {
        enclose(terms, start, total);
    }
}

fn negate(terms: &mut Terms, start: usize, total: f64) {
    if let [FoundryTerm { kind: Class::NumericTerm { number }, .. }] = &mut terms[start..] {
        *number = total;
        return;
    }
    operator(terms, "*");
    number(terms, -1.0);
    enclose(terms, start, total);
}

fn enclose(terms: &mut Terms, start: usize, total: f64) {
    let roll = Box::new(take(terms, start, total));
    push(terms, Class::ParentheticalTerm { term: roll.formula.clone(), roll });
}

/// The terms from `start` on, as a roll of their own.
fn take(terms: &mut Terms, start: usize, total: f64) -> FoundryRoll {
    FoundryRoll::new(terms.split_off(start), total)
}

fn function(terms: &mut Terms, name: &str, rolls: Vec<FoundryRoll>, result: f64) {
    push(terms, Class::FunctionTerm { r#fn: name.into(), terms: formulas(&rolls), rolls, result });
}

fn formulas(rolls: &[FoundryRoll]) -> Vec<String> {
    rolls.iter().map(|roll| roll.formula.clone()).collect()
}

fn number(terms: &mut Terms, number: f64) {
    push(terms, Class::NumericTerm { number });
}

fn operator(terms: &mut Terms, operator: &'static str) {
    push(terms, Class::OperatorTerm { operator });
}

fn push(terms: &mut Terms, kind: Class) {
    terms.push(kind.into());
}

fn flag(on: bool) -> Option<bool> {
    on.then_some(true)
}
