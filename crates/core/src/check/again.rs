//! A check that is judged again: with some dice rerolled, or with other inputs, as when it is pushed.

use indexmap::IndexMap;

use super::roll::{Fresh, Thrower};
use crate::dice::codes::INVALID_OPTION;
use crate::dice::tree::{Kind, Sides, Tree};
use crate::dice::{Bump, Formula, Options, Replay, RollResult};
use crate::{Diagnostic, Result, near_miss};

/// For some rolls by name, the indices of the dice in their `rolls` that get new faces.
pub type Chosen = IndexMap<String, Vec<usize>>;

struct Earlier<'a> {
    formula: Formula<'a>,
    replay: Replay<'a>,
    chosen: &'a [usize],
}

/// Shows each die of an earlier result again, unless it was chosen. Only what is new is rolled.
pub struct Again<'a> {
    earlier: IndexMap<&'a str, Earlier<'a>>,
    fresh: Fresh<'a>,
}

impl<'a> Again<'a> {
    /// Fails unless each of the `rolls` follows from its faces, and has the dice that are `chosen`.
    pub fn new(rolls: &'a [(String, RollResult<'a>)], chosen: &'a Chosen, fresh: Fresh<'a>) -> Result<Self> {
        let (mut earlier, options) = (IndexMap::new(), Options::default());
        for (name, result) in rolls {
            let (replay, formula) = (Replay::of(result, &options)?, Formula::new(result.notation, &options)?);
            earlier.insert(&**name, Earlier { formula, replay, chosen: chosen.get(name).map_or(&[], Vec::as_slice) });
        }
        let Some(name) = chosen.keys().find(|name| !earlier.contains_key(name.as_str())) else {
            return Ok(Again { earlier, fresh });
        };
        let error = Diagnostic::error(INVALID_OPTION, format!("the result has no roll `{name}`")).param("roll", name);
        Err(match near_miss(name, earlier.keys().copied()) {
            Some(meant) => error.hint(format!("Did you mean `{meant}`?")).param("meant", meant),
            None => error.hint("Name one of the keys of its `rolls`."),
        })
    }
}

impl Thrower for Again<'_> {
    fn throw<'r>(&mut self, name: &str, formula: &'r Formula<'_>, arena: &'r Bump) -> Result<RollResult<'r>> {
        let earlier = self.earlier.get(name).filter(|earlier| has_the_same_dice(&earlier.formula, formula));
        let Some(Earlier { replay, chosen, .. }) = earlier else { return self.fresh.throw(name, formula, arena) };
        let result = formula.roll(&mut replay.rerolling(chosen, self.fresh.dice)?, arena)?;
        (self.fresh.visit)(name, &result);
        Ok(result)
    }
}

/// Whether each term that two formulas share rolls the same kind of die. The face of a d6 is no fair face of a d8.
fn has_the_same_dice(earlier: &Formula<'_>, now: &Formula<'_>) -> bool {
    let (one, other) = (earlier.tree(), now.tree());
    let size = |tree: &Tree, id| if let Kind::Number(sides) = tree[id].kind { Some(sides) } else { None };
    earlier.notation == now.notation
        || one.nodes.iter().zip(&other.nodes).all(|(old, new)| match (&old.kind, &new.kind) {
            (&Kind::Dice { sides: before, .. }, &Kind::Dice { sides: after, .. }) => match (before, after) {
                (Sides::Numbered(before), Sides::Numbered(after)) => {
                    size(one, before).is_some() && size(one, before) == size(other, after)
                }
                (Sides::Listed(before), Sides::Listed(after)) => one.faces(before) == other.faces(after),
                _ => before == after,
            },
            _ => true,
        })
}
