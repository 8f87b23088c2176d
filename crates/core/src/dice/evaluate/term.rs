//! Rolls a dice term, and the single dice that modifiers add to one.

use super::evaluator::{Evaluator, Part};
use super::pool::Pool;
use crate::dice::codes::DICE_LIMIT_EXCEEDED;
use crate::dice::random::{Cause, Faces};
use crate::dice::result::{DieResult, PartKind};
use crate::dice::tree::{ListId, NodeId, Sides};
use crate::{Diagnostic, Result, Span};

/// How many faces are drawn at a time.
const HANDFUL: usize = 8;

impl<'a> Evaluator<'a, '_> {
    #[inline(never)]
    pub(super) fn dice_term(&mut self, id: NodeId, count_id: NodeId, kind: Sides) -> Result<Part<'a>> {
        let node = &self.tree[id];
        let early = if self.rules.sides_before_count { None } else { Some(self.parameter(count_id)?) };
        let numbered = |sides| (sides, Faces { lowest: 1.0, count: sides });
        let (sides, faces) = match kind {
            Sides::Numbered(id) => numbered(self.rules.sides(self.parameter(id)?, self.tree[id].span)?),
            Sides::Listed(list) => numbered(self.tree.faces(list).len() as f64),
            Sides::Fate => (0.0, Faces::FATE),
            Sides::Coin => (2.0, Faces::COIN),
        };
        let count = if let Some(count) = early { count } else { self.parameter(count_id)? };
        let count = self.rules.dice_count(count, self.tree[count_id].span)?;
        let rolled = if faces.count == 0.0 { 0 } else { self.spend(count.abs(), node.span)? };

        let (start, mut sum) = (self.rolls.len(), 0.0);
        let list = if let Sides::Listed(list) = kind { Some(list) } else { None };
        self.dice.announce(Cause { node: id, ..Cause::default() });
        self.rolls.reserve(rolled);
        for done in (0..rolled).step_by(HANDFUL) {
            let handful = &mut [0.0; HANDFUL][..HANDFUL.min(rolled - done)];
            self.draw(faces, list, handful).map_err(|error| error.at(node.span))?;
            for &mut face in handful {
                let die = self.new_die(sides, faces, list, face);
                self.rolls.push(die);
                sum += face;
            }
        }
        let rolls = self.dice_from(start);
        let part = match kind {
            Sides::Numbered(_) => PartKind::Dice { count, sides, rolls },
            Sides::Listed(list) => PartKind::ListedDice { count, faces: self.tree.faces(list), rolls },
            Sides::Fate => PartKind::FateDice { count, rolls },
            Sides::Coin => PartKind::Coin { count, rolls },
        };
        self.make(node, part, if count < 0.0 { -sum } else { sum })
    }

    /// Rolls one more die like `parent`. The caller lists it next, or compounds it `onto` another.
    pub(super) fn another_die(
        &mut self,
        pool: &Pool<'a>,
        parent: &DieResult,
        onto: Option<&DieResult>,
    ) -> Result<&'a DieResult> {
        self.spend(1.0, pool.span)?;
        self.dice.announce(Cause {
            node: pool.modifier,
            parent: Some(parent.draw),
            index: self.rolls.len() - pool.start,
            onto: onto.map(|die| (die.draw, die.result.get())),
        });
        let (faces, list, mut face) = (Faces::of(parent.sides), parent.listed.then_some(ListId(parent.list)), [0.0]);
        self.draw(faces, list, &mut face).map_err(|error| error.at(pool.span))?;
        let die = self.new_die(parent.sides, faces, list, face[0]);
        die.crit_rule.set(parent.crit_rule.get());
        self.mark_crits(die);
        Ok(die)
    }

    /// The highest face that a die can show.
    pub(super) fn highest_face(&self, die: &DieResult) -> f64 {
        if die.listed {
            self.tree.faces(ListId(die.list)).iter().copied().fold(f64::MIN, f64::max)
        } else {
            Faces::of(die.sides).highest()
        }
    }

    fn draw(&mut self, faces: Faces, list: Option<ListId>, drawn: &mut [f64]) -> Result<()> {
        let Some(list) = list else { return self.dice.draw_all(faces, drawn) };
        for face in drawn {
            *face = self.dice.draw_listed(self.tree.faces(list))? + 0.0;
        }
        Ok(())
    }

    /// Notes a face as drawn, and makes its die.
    #[inline(always)]
    fn new_die(&mut self, sides: f64, faces: Faces, list: Option<ListId>, face: f64) -> &'a DieResult {
        let (numbered, draw) = (list.is_none() && faces.lowest == 1.0 && sides > 1.0, self.drawn.len() as u32);
        self.drawn.push(face);
        self.arena.alloc_with(|| DieResult {
            // `&` has no branch, which a random face would keep mispredicting.
            critical: (numbered & (face == sides)).into(),
            fumble: (numbered & (face == 1.0)).into(),
            listed: list.is_some(),
            list: list.map_or(0, |ListId(list)| list),
            draw,
            ..DieResult::new(sides, face)
        })
    }

    fn spend(&mut self, dice: f64, span: Span) -> Result<usize> {
        if dice > f64::from(self.dice_left) {
            let limit = self.formula.limits.max_dice;
            let error = Diagnostic::error(DICE_LIMIT_EXCEEDED, format!("this takes the roll past {limit} dice"));
            return Err(error.param("limit", limit).at(span).hint("`limits.maxDice` raises that."));
        }
        self.dice_left -= dice as u32;
        Ok(dice as usize)
    }
}
