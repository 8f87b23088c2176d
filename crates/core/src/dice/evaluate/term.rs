//! Rolls a dice term, and the single dice that modifiers add to one.

use super::{Evaluator, Part};
use crate::dice::codes::DICE_LIMIT_EXCEEDED;
use crate::dice::tree::{Node, NodeId, Sides};
use crate::dice::{DieResult, Faces, PartKind};
use crate::{Diagnostic, Result, Span};

/// How many faces are drawn at a time.
const HANDFUL: usize = 12;

impl<'a> Evaluator<'a, '_> {
    pub(super) fn dice_term(&mut self, node: &'a Node, count_id: NodeId, kind: Sides) -> Result<Part<'a>> {
        let span = node.span;
        let early = if self.rules.sides_before_count { None } else { Some(self.parameter(count_id)?) };
        let (sides, faces) = match kind {
            Sides::Numbered(id) => {
                let sides = self.rules.sides(self.parameter(id)?, self.tree[id].span)?;
                (sides, Faces { lowest: 1.0, count: sides })
            }
            Sides::Listed(list) => (self.tree.faces(list).len() as f64, Faces::of(self.tree.faces(list).len() as f64)),
            Sides::Fate => (0.0, Faces::FATE),
            Sides::Coin => (2.0, Faces::COIN),
        };
        let count = if let Some(count) = early { count } else { self.parameter(count_id)? };
        let count = self.rules.dice_count(count, self.tree[count_id].span)?;

        let rolled = if faces.count == 0.0 { 0 } else { self.spend(count.abs(), span)? };
        let (start, mut left, mut sum) = (self.rolls.len(), rolled as usize, 0.0);
        self.rolls.reserve(left);
        let mut handful = [0.0; HANDFUL];
        while left > 0 {
            let drawn = &mut handful[..left.min(HANDFUL)];
            self.dice.draw_all(faces, drawn).map_err(|error| error.at(span))?;
            left -= drawn.len();
            for &mut face in drawn {
                sum += face;
                self.rolls.push(self.arena.alloc_with(|| fresh_die(sides, faces, face)));
            }
        }
        let rolls = self.dice_from(start);
        self.make(node, if count < 0.0 { -sum } else { sum }, || match kind {
            Sides::Numbered(_) | Sides::Listed(_) => PartKind::Dice { count, sides, rolls },
            Sides::Fate => PartKind::FateDice { count, rolls },
            Sides::Coin => PartKind::Coin { count, rolls },
        })
    }

    /// Rolls one more die like `parent`, and lists it nowhere yet.
    pub(super) fn another_die(&mut self, parent: &DieResult, span: Span) -> Result<&'a DieResult> {
        self.spend(1.0, span)?;
        let faces = Faces::of(parent.sides);
        let face = self.dice.draw(faces).map_err(|error| error.at(span))?;
        let die = self.arena.alloc_with(|| fresh_die(parent.sides, faces, face));
        die.crit_rule.set(parent.crit_rule.get());
        self.mark_crits(die);
        Ok(die)
    }

    fn spend(&mut self, dice: f64, span: Span) -> Result<u32> {
        if dice > f64::from(self.dice_left) {
            return Err(self.too_many_dice(span));
        }
        self.dice_left -= dice as u32;
        Ok(dice as u32)
    }

    #[cold]
    fn too_many_dice(&self, span: Span) -> Box<Diagnostic> {
        let message = format!("this takes the roll past {} dice", self.formula.limits.max_dice);
        Diagnostic::error(DICE_LIMIT_EXCEEDED, message).at(span).hint("`limits.maxDice` raises that.")
    }
}

fn fresh_die(sides: f64, faces: Faces, face: f64) -> DieResult {
    let numbered = faces.lowest == 1.0 && sides > 1.0;
    let (critical, fumble) = ((numbered & (face == sides)).into(), (numbered & (face == 1.0)).into());
    DieResult { critical, fumble, ..DieResult::new(sides, face) }
}
