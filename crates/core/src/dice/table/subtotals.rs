use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::dice::{BinaryOperator, PartKind, RollPart, RollResult};

/// The share of a total that one label has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Subtotal<'a> {
    /// The label. The share that has none lacks it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<&'a str>,
    /// The share.
    pub total: f64,
}

/// A result's total split by label, in the order of first mention. The shares add up to the total.
///
/// The innermost label wins. Shares follow sums, signs, kept members, and products and quotients with
/// an unlabelled number. Anything else is one share, which has a label if all within it have the same.
pub fn subtotals<'a>(result: &RollResult<'a>) -> Vec<Subtotal<'a>> {
    let (mut merged, mut places) = (Vec::<Subtotal<'a>>::new(), FxHashMap::default());
    for share in shares(result.parts) {
        let place = *places.entry(share.label).or_insert(merged.len());
        match merged.get_mut(place) {
            Some(earlier) => earlier.total += share.total,
            None => merged.push(Subtotal { total: share.total + 0.0, ..share }),
        }
    }
    merged
}

fn shares<'a>(part: &'a RollPart<'a>) -> Vec<Subtotal<'a>> {
    let mut found = match part.kind {
        PartKind::Grouped { inner } | PartKind::Versus { roll: inner, .. } => shares(inner),
        PartKind::UnaryOp { operand, .. } => scaled(shares(operand), |total| -total),
        PartKind::BinaryOp { .. } => arithmetic(part),
        PartKind::Group { parts, kept_indices } => {
            let kept = |index: &u32| kept_indices.is_none_or(|kept| kept.binary_search(index).is_ok());
            (0..).zip(parts).filter(|(index, _)| kept(index)).flat_map(|(_, member)| shares(member)).collect()
        }
        PartKind::Sort { target, .. } | PartKind::CritThreshold { target, .. } => shares(target),
        PartKind::Modifier { target, .. } if matches!(target.kind, PartKind::Group { kept_indices: Some(_), .. }) => {
            shares(target)
        }
        _ => {
            let mut inside = Vec::new();
            part.children(&mut |child| inside.extend(shares(child)));
            undivided(&inside, part.total)
        }
    };
    found.iter_mut().for_each(|share| share.label = share.label.or(part.label));
    found
}

fn arithmetic<'a>(part: &'a RollPart<'a>) -> Vec<Subtotal<'a>> {
    let (first, operations) = part.operations();
    let mut so_far = shares(first);
    for (index, operation) in operations.iter().enumerate() {
        let (left, right, next) = (operation.left.total, operation.right.total, shares(operation.right));
        let unlabelled = |shares: &[Subtotal<'_>]| shares.iter().all(|share| share.label.is_none());
        match operation.operator {
            BinaryOperator::Add => so_far.extend(next),
            BinaryOperator::Subtract => so_far.extend(scaled(next, |total| -total)),
            BinaryOperator::Multiply if unlabelled(&next) => so_far = scaled(so_far, |total| total * right),
            BinaryOperator::Multiply if unlabelled(&so_far) => so_far = scaled(next, |total| left * total),
            BinaryOperator::Divide if unlabelled(&next) => so_far = scaled(so_far, |total| total / right),
            _ => {
                so_far.extend(next);
                so_far = undivided(&so_far, operations.get(index + 1).map_or(part, |later| later.left).total);
            }
        }
    }
    so_far
}

fn scaled(mut shares: Vec<Subtotal<'_>>, scale: impl Fn(f64) -> f64) -> Vec<Subtotal<'_>> {
    shares.iter_mut().for_each(|share| share.total = scale(share.total));
    shares
}

fn undivided<'a>(inside: &[Subtotal<'a>], total: f64) -> Vec<Subtotal<'a>> {
    let mut labels = inside.iter().filter_map(|share| share.label);
    let label = labels.next().filter(|&first| labels.all(|other| other == first));
    vec![Subtotal { label, total }]
}
