use itertools::Itertools;
use serde::{Serialize, Serializer};
use strum::{EnumDiscriminants, EnumString};

use super::die::{DieModifier, DieResult};
use crate::Span;
use crate::dice::modifier::{Bound, ExplodeVariant, SelectKind, Selector, SortOrder, TallyRule};
use crate::dice::operator::{BinaryOperator, Comparison};

/// One piece of a roll, with its place in the notation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RollPart<'a> {
    /// What it is.
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", tsify(type = "(PartKind)"))]
    pub kind: PartKind<'a>,
    /// Its value.
    pub total: f64,
    /// Where it starts in the notation, in UTF-16 units.
    pub start: u32,
    /// Where it ends, before any label.
    pub end: u32,
    /// The `[text]` that follows it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<&'a str>,
}

/// The fields of each type of part. `docs/results.md` describes them one by one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, EnumDiscriminants)]
#[strum_discriminants(name(PartTag), derive(EnumString), strum(serialize_all = "camelCase"))]
#[strum_discriminants(doc = "Which type of part one is.")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), strum_discriminants(wasm_bindgen::prelude::wasm_bindgen()))]
#[serde(tag = "type", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum PartKind<'a> {
    /// A number.
    Literal { value: f64 },
    /// `@name`, or a plain number that was pasted in for it.
    Variable { name: &'a str, value: f64 },
    /// `2d6`. Its total stays the sum first rolled, whatever then happens to its dice.
    Dice { count: f64, sides: f64, rolls: &'a [&'a DieResult] },
    /// `2d[0,0,1,3]`.
    ListedDice { count: f64, faces: &'a [f64], rolls: &'a [&'a DieResult] },
    /// `4dF`.
    FateDice { count: f64, rolls: &'a [&'a DieResult] },
    /// Foundry's `3dc`.
    Coin { count: f64, rolls: &'a [&'a DieResult] },
    /// Parentheses, or an inline roll.
    Grouped { inner: &'a RollPart<'a> },
    /// Arithmetic.
    BinaryOp { operator: BinaryOperator, left: &'a RollPart<'a>, right: &'a RollPart<'a> },
    /// A minus sign.
    UnaryOp {
        #[cfg_attr(feature = "typescript", tsify(type = "\"-\""))]
        operator: BinaryOperator,
        operand: &'a RollPart<'a>,
    },
    /// `floor(…)`.
    FunctionCall { name: &'a str, args: &'a [&'a RollPart<'a>] },
    /// Braces. After a keep or drop among several members, its total is that of the kept ones.
    #[serde(rename_all = "camelCase")]
    Group {
        parts: &'a [&'a RollPart<'a>],
        #[serde(skip_serializing_if = "Option::is_none")]
        kept_indices: Option<&'a [u32]>,
    },
    /// `roll vs dc`.
    Versus { roll: &'a RollPart<'a>, dc: &'a RollPart<'a>, degree: u8 },
    /// Keeps and drops that judge the same pool.
    Modifier { specs: &'a [SelectSpec], target: &'a RollPart<'a> },
    /// An explosion. `once` and `cap` are Foundry's `xo` and the 2 of `x2=6`.
    Explode {
        variant: ExplodeVariant,
        rolls: &'a [&'a DieResult],
        target: &'a RollPart<'a>,
        #[serde(skip_serializing_if = "Option::is_none")]
        threshold: Option<Comparison>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(feature = "typescript", tsify(optional))]
        once: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        cap: Option<f64>,
    },
    /// A reroll. `otherConditions` are the rest of Roll20's `r2r4r6`.
    #[serde(rename_all = "camelCase")]
    Reroll {
        once: bool,
        condition: Comparison,
        rolls: &'a [&'a DieResult],
        target: &'a RollPart<'a>,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        #[cfg_attr(feature = "typescript", tsify(optional))]
        other_conditions: &'a [Comparison],
        #[serde(skip_serializing_if = "Option::is_none")]
        cap: Option<f64>,
    },
    /// `min2` or `max5`.
    DieBound { bound: Bound, value: f64, target: &'a RollPart<'a> },
    /// `s` or `sd`.
    Sort { order: SortOrder, rolls: &'a [&'a DieResult], target: &'a RollPart<'a> },
    /// What makes a die `critical` or a `fumble`.
    #[serde(rename_all = "camelCase")]
    CritThreshold {
        #[cfg_attr(feature = "typescript", tsify(type = "(Comparison | \"default\")[]"))]
        success_thresholds: &'a [CritThreshold],
        #[cfg_attr(feature = "typescript", tsify(type = "(Comparison | \"default\")[]"))]
        fail_thresholds: &'a [CritThreshold],
        target: &'a RollPart<'a>,
    },
    /// Successes less failures.
    #[serde(rename_all = "camelCase")]
    SuccessCount {
        threshold: Comparison,
        successes: u32,
        failures: u32,
        rolls: &'a [&'a DieResult],
        target: &'a RollPart<'a>,
        #[serde(skip_serializing_if = "Option::is_none")]
        fail_threshold: Option<Comparison>,
    },
    /// One of Foundry's other counts, which change what each die is worth.
    Tally {
        rule: TallyRule,
        target: &'a RollPart<'a>,
        #[serde(skip_serializing_if = "Option::is_none")]
        condition: Option<Comparison>,
    },
    /// Foundry's margin of success.
    Margin { threshold: Comparison, target: &'a RollPart<'a> },
    /// Roll20's sets of at least `size` equal dice. If they are `counted`, their number is the total.
    Match {
        size: f64,
        sets: u32,
        counted: bool,
        target: &'a RollPart<'a>,
        #[serde(skip_serializing_if = "Option::is_none")]
        condition: Option<Comparison>,
    },
}

/// One keep or drop.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SelectSpec {
    /// Whether the chosen dice stay or go.
    pub kind: SelectKind,
    /// From which end they are chosen.
    pub selector: Selector,
    /// How many.
    pub count: f64,
}

/// A comparison, or `"default"` for a bare `cs` or `cf`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CritThreshold(pub Option<Comparison>);

impl Serialize for CritThreshold {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Some(comparison) => comparison.serialize(serializer),
            None => serializer.serialize_str("default"),
        }
    }
}

/// The target of a modifier, borrowed as `$kind` is.
macro_rules! target_of {
    ($kind:expr) => {
        match $kind {
            PartKind::Modifier { target, .. }
            | PartKind::Explode { target, .. }
            | PartKind::Reroll { target, .. }
            | PartKind::DieBound { target, .. }
            | PartKind::Sort { target, .. }
            | PartKind::CritThreshold { target, .. }
            | PartKind::SuccessCount { target, .. }
            | PartKind::Tally { target, .. }
            | PartKind::Margin { target, .. }
            | PartKind::Match { target, .. } => Some(target),
            PartKind::Literal { .. }
            | PartKind::Variable { .. }
            | PartKind::Dice { .. }
            | PartKind::ListedDice { .. }
            | PartKind::FateDice { .. }
            | PartKind::Coin { .. }
            | PartKind::Grouped { .. }
            | PartKind::BinaryOp { .. }
            | PartKind::UnaryOp { .. }
            | PartKind::FunctionCall { .. }
            | PartKind::Group { .. }
            | PartKind::Versus { .. } => None,
        }
    };
}

impl<'a> PartKind<'a> {
    pub(crate) fn target_mut(&mut self) -> Option<&mut &'a RollPart<'a>> {
        target_of!(self)
    }
}

impl<'a> RollPart<'a> {
    /// Stands in for a part that is not there.
    pub const NOTHING: &'a Self =
        &RollPart { kind: PartKind::Literal { value: 0.0 }, total: 0.0, start: 0, end: 0, label: None };

    /// Its place in the notation.
    pub fn span(&self) -> Span {
        Span { start: self.start, end: self.end }
    }

    /// What it acts on, if it is a modifier.
    pub fn target(&self) -> Option<&'a RollPart<'a>> {
        target_of!(self.kind)
    }

    /// Itself, then whatever lies under each modifier or pair of parentheses in turn.
    pub(crate) fn layers(&'a self) -> impl Iterator<Item = &'a RollPart<'a>> {
        std::iter::successors(Some(self), |part| match part.kind {
            PartKind::Grouped { inner } => Some(inner),
            _ => part.target(),
        })
    }

    /// Its first operand, and each `binaryOp` that is then applied. A long sum is a deep tree, which
    /// is too much to recurse into.
    pub fn operations(&'a self) -> (&'a RollPart<'a>, Vec<Operation<'a>>) {
        let (mut part, mut operations) = (self, Vec::new());
        while let PartKind::BinaryOp { operator, left, right } = part.kind {
            operations.push(Operation { operator, left, right });
            part = left;
        }
        operations.reverse();
        (part, operations)
    }

    /// Visits its children, with the operands of a long sum as the children of one part.
    pub(crate) fn children(&'a self, visit: &mut dyn FnMut(&'a RollPart<'a>)) {
        match self.kind {
            PartKind::Grouped { inner: only } | PartKind::UnaryOp { operand: only, .. } => visit(only),
            PartKind::BinaryOp { .. } => {
                let (first, operations) = self.operations();
                visit(first);
                operations.iter().for_each(|operation| visit(operation.right));
            }
            PartKind::FunctionCall { args: list, .. } | PartKind::Group { parts: list, .. } => {
                list.iter().for_each(|part| visit(part));
            }
            PartKind::Versus { roll, dc, .. } => [roll, dc].into_iter().for_each(visit),
            _ => self.target().into_iter().for_each(visit),
        }
    }

    /// Its own `rolls`, if it is a dice term.
    pub(crate) fn term_dice(&self) -> Option<&'a [&'a DieResult]> {
        match self.kind {
            PartKind::Dice { rolls, .. }
            | PartKind::ListedDice { rolls, .. }
            | PartKind::FateDice { rolls, .. }
            | PartKind::Coin { rolls, .. } => Some(rolls),
            _ => None,
        }
    }

    /// Itself and every part under it, children before their parents. A long sum is one part, as in [`Self::children`].
    pub(crate) fn descendants(&'a self) -> Vec<&'a RollPart<'a>> {
        let (mut waiting, mut found) = (vec![self], Vec::new());
        while let Some(part) = waiting.pop() {
            found.push(part);
            part.children(&mut |child| waiting.push(child));
        }
        found.reverse();
        found
    }

    /// The dice that it shows, added ones included and meta dice left out.
    pub fn dice(&'a self) -> Vec<&'a DieResult> {
        fn gather<'a>(part: &'a RollPart<'a>, dice: &mut Vec<&'a DieResult>) {
            let own = match part.kind {
                PartKind::Explode { rolls, .. } | PartKind::Reroll { rolls, .. } | PartKind::Sort { rolls, .. } => {
                    Some(rolls)
                }
                _ => part.term_dice(),
            };
            match own {
                Some(rolls) => dice.extend(rolls.iter().filter(|die| !die.is(DieModifier::Meta))),
                None => part.children(&mut |child| gather(child, dice)),
            }
        }
        let mut dice = Vec::new();
        gather(self, &mut dice);
        dice
    }

    /// The face of its one kept d20, not counting any that an explosion added.
    pub fn natural(&'a self) -> Option<f64> {
        natural(&self.dice())
    }
}

/// The face of the one die among `dice` that can give a roll its natural.
pub(crate) fn natural(dice: &[&DieResult]) -> Option<f64> {
    dice.iter().filter(|die| die.can_be_natural()).exactly_one().ok().map(|die| die.face())
}

/// Whether a group with these `kept_indices` keeps a member.
pub(crate) fn is_kept(kept_indices: Option<&[u32]>, member: usize) -> bool {
    kept_indices.is_none_or(|kept| kept.binary_search(&(member as u32)).is_ok())
}

/// One step of a chain of arithmetic.
#[derive(Clone, Copy, Debug)]
pub struct Operation<'a> {
    /// The operator.
    pub operator: BinaryOperator,
    /// The chain so far.
    pub left: &'a RollPart<'a>,
    /// The next operand.
    pub right: &'a RollPart<'a>,
}
