//! The state of a roll in progress. The other files of this folder add the steps.

use std::mem::ManuallyDrop;

use bumpalo::Bump;
use bumpalo::collections::Vec as ArenaVec;

use crate::dice::dialect::Rules;
use crate::dice::formula::Formula;
use crate::dice::limits::MAX_MODIFIED_DICE;
use crate::dice::operator::finite;
use crate::dice::random::Dice;
use crate::dice::result::{CritThreshold, DieResult, PartKind, RollPart};
use crate::dice::tree::{Node, Tree};
use crate::{Result, Span};

pub(super) type Part<'a> = &'a RollPart<'a>;
pub(super) type DiceList<'a> = &'a [&'a DieResult];

/// A part's fields and its total.
pub(super) type Outcome<'a> = Result<(PartKind<'a>, f64)>;

/// The thresholds for `critical` and for `fumble`. An empty list is the default.
pub(super) type CritRule<'a> = [&'a [CritThreshold]; 2];

/// One member of a group.
pub(super) struct Member {
    /// A die that shows the member's total, so that members are kept and counted just as dice are.
    pub stand_in: DieResult,
    /// How many dice it rolled.
    pub dice: usize,
}

pub(crate) struct Evaluator<'a, 'd> {
    pub(super) formula: &'a Formula<'a>,
    pub(super) tree: &'a Tree,
    pub(super) rules: &'static Rules,
    pub(super) arena: &'a Bump,
    pub(super) dice: &'d mut dyn Dice,
    /// Every die so far. The dice of the node being rolled are always at its end.
    pub rolls: ArenaVec<'a, &'a DieResult>,
    // The arena frees these.
    /// Every face so far, in draw order.
    pub(super) drawn: ManuallyDrop<ArenaVec<'a, f64>>,
    pub(super) inline_rolls: ManuallyDrop<ArenaVec<'a, (Part<'a>, DiceList<'a>)>>,
    pub(super) crit_rules: ManuallyDrop<ArenaVec<'a, CritRule<'a>>>,
    /// The members of the group that was rolled last.
    pub(super) members: &'a [Member],
    pub(super) dice_left: u32,
    pub(super) modified_dice_left: usize,
    /// Explosions and rerolls happen.
    pub adds_dice: bool,
}

impl<'a, 'd> Evaluator<'a, 'd> {
    pub fn new(formula: &'a Formula<'a>, dice: &'d mut dyn Dice, arena: &'a Bump) -> Self {
        Evaluator {
            formula,
            tree: formula.tree(),
            rules: formula.tree().rules,
            arena,
            dice,
            rolls: ArenaVec::with_capacity_in(16, arena),
            drawn: ManuallyDrop::new(ArenaVec::with_capacity_in(16, arena)),
            inline_rolls: ManuallyDrop::new(ArenaVec::new_in(arena)),
            crit_rules: ManuallyDrop::new(ArenaVec::new_in(arena)),
            members: &[],
            dice_left: formula.limits.max_dice,
            modified_dice_left: MAX_MODIFIED_DICE,
            adds_dice: true,
        }
    }

    #[inline]
    pub(super) fn make(&self, node: &'a Node, kind: PartKind<'a>, total: f64) -> Result<Part<'a>> {
        let (Span { start, end }, total) = (node.span, finite(total, node.span)?);
        Ok(self.arena.alloc(RollPart { kind, total, start, end, label: node.label.as_deref() }))
    }

    /// A lasting copy of the dice from an index to the end.
    pub(super) fn dice_from(&self, start: usize) -> &'a mut [&'a DieResult] {
        // Engines call out of wasm for a copy of unknown length, which costs more than making a die.
        match self.rolls[start..] {
            [one] => self.arena.alloc([one]),
            [one, two] => self.arena.alloc([one, two]),
            ref dice => self.arena.alloc_slice_copy(dice),
        }
    }
}
