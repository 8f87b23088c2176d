//! The rolls of an attack, as triggers tell them apart.

use std::collections::BTreeMap;

use super::budget::{Budget, Price};
use super::outcome::{NATURAL, OTHER_CRITICAL, OTHER_FUMBLE, Outcome, SEVERAL};
use super::solver::{Question, Solver};
use crate::Result;
use crate::dice::Formula;
use crate::dice::tree::{Kind, NodeId, Tree};

/// One way that an attack can go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AttackRoll {
    /// Its one kept d20, not counting those that explosions add.
    pub natural: Option<Natural>,
    /// Its total, which for a `vs` is that of its left side.
    pub total: f64,
    /// The defense that was given, or else the right side of its `vs`.
    pub defense: Option<f64>,
    /// The chance of it.
    pub chance: f64,
}

/// The d20 of an attack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Natural {
    /// The face that it rolled.
    pub face: u8,
    /// It shows 20, or meets a `cs` threshold.
    pub critical: bool,
    /// It shows 1, or meets a `cf` threshold.
    pub fumble: bool,
}

/// Every way that an attack can go.
pub fn attack_rolls(formula: &Formula<'_>, defense: Option<f64>) -> Result<Vec<AttackRoll>> {
    let (tree, mut budget) = (formula.tree(), Budget::new());
    budget.span = tree[tree.root()].span;
    let mut solver = Solver::new(formula, &mut budget);
    solver.reads_crit_marks = true;
    let versus = versus_in(tree, tree.root());
    if versus.is_some() {
        // The arithmetic around it is not used, but can still fail.
        solver.ask(Question::Preview, tree.root());
    }
    let rolls = solver.ask(Question::Naturals, versus.map_or(tree.root(), |(roll, _)| roll));
    let defenses = match versus {
        Some((_, dc)) if defense.is_none() => {
            solver.ask(Question::Totals, dc).iter().map(|dc| (Some(dc.value), dc.chance)).collect()
        }
        _ => vec![(defense, 1.0)],
    };
    budget.afford(rolls.len().saturating_mul(defenses.len()), Price::List);
    budget.check_up()?;
    let ways = itertools::iproduct!(rolls, defenses).map(|(roll, (defense, chance))| AttackRoll {
        natural: natural(roll),
        total: roll.value,
        defense,
        chance: roll.chance * chance,
    });
    Ok(ways.collect())
}

/// Gives `visit` each natural roll, whether the total reaches `defense` with it, and the chance of both.
///
/// ```
/// use dicewright_core::dice::{Formula, Options};
///
/// let mut hits = 0.0;
/// let formula = Formula::new("1d20+5", &Options::default())?;
/// dicewright_core::odds::attack(&formula, 16.0, &mut |_, reaches, chance| hits += f64::from(reaches) * chance)?;
/// assert!((hits - 0.5).abs() < 1e-12);
/// # Ok::<(), Box<dicewright_core::Diagnostic>>(())
/// ```
pub fn attack(formula: &Formula<'_>, defense: f64, visit: &mut dyn FnMut(Option<u8>, bool, f64)) -> Result<()> {
    let mut chances = BTreeMap::new();
    for AttackRoll { natural, total, chance, .. } in attack_rolls(formula, Some(defense))? {
        *chances.entry((natural.map(|natural| natural.face), total >= defense)).or_default() += chance;
    }
    chances.into_iter().for_each(|((natural, reaches), chance)| visit(natural, reaches, chance));
    Ok(())
}

fn natural(Outcome { mark, .. }: Outcome) -> Option<Natural> {
    let face = mark & NATURAL;
    let (critical, fumble) = ((face == 20) != (mark & OTHER_CRITICAL != 0), (face == 1) != (mark & OTHER_FUMBLE != 0));
    (mark != 0 && mark != SEVERAL).then_some(Natural { face, critical, fumble })
}

/// The two sides of the `vs` that gives every roll of a node its degree.
fn versus_in(tree: &Tree, id: NodeId) -> Option<(NodeId, NodeId)> {
    match &tree[id].kind {
        &Kind::Versus { roll, dc } => Some((roll, dc)),
        _ if tree[id].shape.degrees == 0 => None,
        kind => {
            let mut found = None;
            kind.operands(&mut |operand| found = found.or_else(|| versus_in(tree, operand)));
            found
        }
    }
}
