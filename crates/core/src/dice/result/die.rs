use std::cell::Cell;

use serde::{Serialize, Serializer};

use crate::dice::dialect::Rules;
use crate::dice::named_enum::Named;

named_enum! {
    /// What happened to a die.
    DieModifier {
        Meta = "meta", Exploded = "exploded", Rerolled = "rerolled", Kept = "kept", Dropped = "dropped",
        Min = "min", Max = "max", Success = "success", Failure = "failure", Matched = "matched", Dc = "dc",
    }
}

/// A set of [`DieModifier`]s, one bit for each in their order. In JSON it is a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DieModifiers(pub u16);

impl Serialize for DieModifiers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl DieModifiers {
    /// Its members, in their order.
    pub fn iter(self) -> impl Iterator<Item = DieModifier> {
        DieModifier::ALL.iter().copied().filter(move |&modifier| self.0 & bit(modifier) != 0)
    }
}

const fn bit(modifier: DieModifier) -> u16 {
    1 << modifier as u16
}

/// One die in its final state. Every list that shows a die shares it.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DieResult {
    /// Its sides: 0 for a Fate die, 2 for a coin, and for listed faces their number.
    pub sides: f64,
    /// Its value, after any compounding, penetration or bound.
    pub result: Cell<f64>,
    /// What happened to it. It is always either `kept` or `dropped`.
    #[cfg_attr(feature = "typescript", tsify(type = "DieModifier[]"))]
    pub modifiers: Cell<DieModifiers>,
    /// It shows its highest face, or meets a `cs` threshold.
    pub critical: Cell<bool>,
    /// It shows a 1, or meets a `cf` threshold.
    pub fumble: Cell<bool>,
    /// The face that it rolled, if `result` is no longer that.
    #[serde(skip_serializing_if = "is_unset")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "number"))]
    pub initial_result: Cell<Option<f64>>,
    /// What it adds to the total in place of `result`, after one of Foundry's counting modifiers.
    #[serde(skip_serializing_if = "is_unset")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "number"))]
    pub count: Cell<Option<f64>>,
    /// Its faces are listed in the notation, and don't run from 1 to `sides`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub listed: bool,
    /// Which of the tree's lists those faces are.
    #[serde(skip)]
    pub(crate) list: u32,
    /// The number of its draw.
    #[serde(skip)]
    pub(crate) draw: u32,
    /// Its index in the result's `rolls`.
    #[serde(skip)]
    pub position: Cell<u32>,
    /// An explosion added it.
    #[serde(skip)]
    pub(crate) added: Cell<bool>,
    /// It belongs to a difficulty, a parameter or an inline roll, so modifiers around it pass it by.
    #[serde(skip)]
    pub(crate) sealed: Cell<bool>,
    /// Which crit thresholds it and the dice that it adds follow, counted from 1.
    #[serde(skip)]
    pub(crate) crit_rule: Cell<u16>,
}

/// Only what a stored result has of a die is compared.
impl PartialEq for DieResult {
    fn eq(&self, other: &Self) -> bool {
        let stored = |die: &Self| {
            let values = (die.sides, die.result.get(), die.initial_result.get(), die.count.get());
            (values, die.modifiers.get(), die.critical.get(), die.fumble.get(), die.listed)
        };
        stored(self) == stored(other)
    }
}

fn is_unset(cell: &Cell<Option<f64>>) -> bool {
    cell.get().is_none()
}

impl DieResult {
    /// A kept die that shows `face`.
    pub fn new(sides: f64, face: f64) -> Self {
        let modifiers = Cell::new(DieModifiers(bit(DieModifier::Kept)));
        DieResult { sides, result: Cell::new(face), modifiers, ..DieResult::default() }
    }

    /// Whether it has a modifier.
    pub fn is(&self, modifier: DieModifier) -> bool {
        self.modifiers.get().0 & bit(modifier) != 0
    }

    /// The face that it rolled.
    pub fn face(&self) -> f64 {
        self.initial_result.get().unwrap_or(self.result.get())
    }

    /// What it adds to its pool's total, while it is kept.
    pub fn worth(&self) -> f64 {
        self.count.get().unwrap_or(self.result.get())
    }

    /// Gives it a modifier, or takes one away.
    pub fn mark(&self, modifier: DieModifier, on: bool) {
        let others = self.modifiers.get().0 & !bit(modifier);
        self.modifiers.set(DieModifiers(if on { others | bit(modifier) } else { others }));
    }

    /// Whether a modifier around it would act on it.
    pub(crate) fn in_play(&self) -> bool {
        self.is(DieModifier::Kept) && !self.sealed.get()
    }

    /// Whether it is a d20 that gives a roll its natural, unless there are several such.
    pub(crate) fn can_be_natural(&self) -> bool {
        self.sides == 20.0 && !self.listed && self.in_play() && !self.added.get()
    }

    pub(crate) fn set_kept(&self, kept: bool) {
        self.mark(DieModifier::Kept, kept);
        self.mark(DieModifier::Dropped, !kept);
    }

    pub(crate) fn set_outcome(&self, success: bool, failure: bool) {
        self.mark(DieModifier::Success, success);
        self.mark(DieModifier::Failure, failure);
    }

    pub(crate) fn rewrite(&self, result: f64) {
        self.initial_result.set(Some(self.face()));
        self.result.set(result);
        self.count.set(None);
    }
}

impl Rules {
    /// The value by which modifiers judge a die.
    pub(crate) fn judged(&self, die: &DieResult) -> f64 {
        if self.judges_faces { die.face() } else { die.result.get() }
    }
}
