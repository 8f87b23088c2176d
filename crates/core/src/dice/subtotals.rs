//! A total split by label, such as damage by type.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::operator::BinaryOperator;
use super::result::{Operation, PartKind, RollPart, RollResult, is_kept};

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
    let mut shares = Vec::new();
    share_out(result.parts, &mut shares);
    let mut totals = IndexMap::<_, f64, FxBuildHasher>::default();
    for Subtotal { label, total } in shares {
        *totals.entry(label).or_default() += total;
    }
    totals.into_iter().map(|(label, total)| Subtotal { label, total }).collect()
}

/// Appends the shares of a part.
fn share_out<'a>(part: &'a RollPart<'a>, shares: &mut Vec<Subtotal<'a>>) {
    let start = shares.len();
    match part.kind {
        PartKind::Grouped { inner } | PartKind::Versus { roll: inner, .. } => share_out(inner, shares),
        PartKind::UnaryOp { operand, .. } => {
            share_out(operand, shares);
            scale(&mut shares[start..], -1.0, 1.0);
        }
        PartKind::BinaryOp { .. } => arithmetic(part, shares),
        PartKind::Group { parts, kept_indices } => {
            for (index, member) in parts.iter().enumerate() {
                if is_kept(kept_indices, index) {
                    share_out(member, shares);
                }
            }
        }
        PartKind::Sort { target, .. } | PartKind::CritThreshold { target, .. } => share_out(target, shares),
        PartKind::Modifier { target, .. } if matches!(target.kind, PartKind::Group { kept_indices: Some(_), .. }) => {
            share_out(target, shares);
        }
        _ => {
            part.children(&mut |child| share_out(child, shares));
            unite(shares, start, part.total);
        }
    }
    shares[start..].iter_mut().for_each(|share| share.label = share.label.or(part.label));
}

fn arithmetic<'a>(part: &'a RollPart<'a>, shares: &mut Vec<Subtotal<'a>>) {
    let ((first, operations), start) = (part.operations(), shares.len());
    share_out(first, shares);
    for (index, &Operation { operator, left, right }) in operations.iter().enumerate() {
        let middle = shares.len();
        share_out(right, shares);
        let (so_far, next) = shares[start..].split_at_mut(middle - start);
        let unlabelled = |shares: &[Subtotal<'_>]| shares.iter().all(|share| share.label.is_none());
        match operator {
            BinaryOperator::Add => {}
            BinaryOperator::Subtract => scale(next, -1.0, 1.0),
            BinaryOperator::Multiply | BinaryOperator::Divide if unlabelled(next) => {
                let divides = operator == BinaryOperator::Divide;
                scale(so_far, if divides { 1.0 } else { right.total }, if divides { right.total } else { 1.0 });
                shares.truncate(middle);
            }
            BinaryOperator::Multiply if unlabelled(so_far) => {
                scale(next, left.total, 1.0);
                shares.copy_within(middle.., start);
                shares.truncate(shares.len() - (middle - start));
            }
            _ => unite(shares, start, operations.get(index + 1).map_or(part, |later| later.left).total),
        }
    }
}

fn scale(shares: &mut [Subtotal<'_>], factor: f64, divisor: f64) {
    shares.iter_mut().for_each(|share| share.total = share.total * factor / divisor);
}

/// Makes the shares from `start` on one.
fn unite(shares: &mut Vec<Subtotal<'_>>, start: usize, total: f64) {
    let mut labels = shares[start..].iter().filter_map(|share| share.label);
    let label = labels.next().filter(|&first| labels.all(|other| other == first));
    shares.truncate(start);
    shares.push(Subtotal { label, total });
}
