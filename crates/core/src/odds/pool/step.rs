//! The modifiers of a pool, one step at a time.

use crate::dice::ExplodeVariant;
use crate::dice::tree::{Modifier, NodeId, Suffix};

/// One modifier of a pool, with those that act together with it.
#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    pub target: NodeId,
    pub first: &'a Suffix,
    pub rest: &'a [Suffix],
}

impl<'a> Step<'a> {
    pub fn suffixes(self) -> impl Iterator<Item = &'a Suffix> {
        std::iter::once(self.first).chain(self.rest)
    }

    pub fn selects(&self) -> bool {
        matches!(self.first.modifier, Modifier::Select(..))
    }

    pub fn counts_sets(&self) -> bool {
        self.first.modifier == Modifier::CountMatches
    }

    pub fn is_capped(&self) -> bool {
        (self.first.modifier.explodes() || self.first.modifier.rerolls()) && self.first.amount.is_some()
    }

    /// Whether what it does to one die depends on the others.
    pub fn is_joint(&self) -> bool {
        self.selects() || self.counts_sets() || self.is_capped()
    }

    /// Whether it adds dice beside those that it finds.
    pub fn adds_dice(&self) -> bool {
        use ExplodeVariant::{Compound, CompoundPenetrating};
        self.first.modifier.explodes()
            && !matches!(self.first.modifier, Modifier::Explode(Compound | CompoundPenetrating))
    }

    /// Whether the dice that it rolls are tested too.
    pub fn repeats(&self) -> bool {
        !matches!(self.first.modifier, Modifier::ExplodeOnce | Modifier::RerollOnce)
    }
}
