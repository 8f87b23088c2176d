//! From a finished roll or check to a state. Both arrive as plain data, so this module needs neither.

use serde::Deserialize;

use super::outcome::Ending;
use super::{Attack, Named, Roll, TriggerState};

/// What triggers read of a roll, of a check, or of a host's own dice.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
pub struct Rolled {
    /// The roll, or a check's first.
    pub roll: Option<RolledDice>,
    /// What the check or the host says of it.
    pub facts: RolledFacts,
    /// A check's outcome.
    pub outcome: Option<String>,
    /// A check's values.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    pub values: Named<f64>,
}

/// What a check or a host says of a roll. It outranks what the dice show.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
pub struct RolledFacts {
    /// The face of the d20.
    pub natural: Option<i32>,
    /// The roll with its bonuses.
    pub total: Option<f64>,
    /// The total less the defense.
    pub margin: Option<f64>,
    /// Whether it hit.
    pub hit: Option<bool>,
    /// Whether it is a critical hit.
    pub crit: Option<bool>,
    /// Whether it is a fumble.
    pub fumble: Option<bool>,
}

/// One rolled notation.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RolledDice {
    /// Its total.
    pub total: f64,
    /// The far side of its `vs`.
    #[serde(default)]
    pub dc: Option<f64>,
    /// Its dice.
    pub rolls: Vec<RolledDie>,
}

/// The fields of a result's die that say whether it is the natural roll.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RolledDie {
    sides: f64,
    /// Its faces are a list, as in `1d[0,0,1]`.
    #[serde(default)]
    listed: bool,
    result: f64,
    #[serde(default)]
    initial_result: Option<f64>,
    modifiers: Vec<String>,
    critical: bool,
    fumble: bool,
}

/// What a roll is set against.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct TriggerStateOptions {
    /// The total that hits, in place of the difficulty of a `vs`. With neither, a hit is unknown.
    pub defense: Option<f64>,
    /// The lowest natural roll that crits, in place of 20 or of what a `cs` says.
    pub crit_range: Option<i32>,
    /// Only the total decides a hit. By default a crit always hits and a fumble always misses.
    pub total_only: Option<bool>,
}

impl RolledDie {
    fn face(&self) -> f64 {
        self.initial_result.unwrap_or(self.result)
    }

    fn can_be_natural(&self) -> bool {
        let is = |modifier| self.modifiers.iter().any(|own| own == modifier);
        // A die that compounded is marked as exploded too, and is worth more than its face.
        let was_added = is("exploded") && self.result <= self.face();
        self.sides == 20.0 && !self.listed && is("kept") && !is("meta") && !is("dc") && !was_added
    }
}

impl RolledDice {
    fn natural_die(&self) -> Option<&RolledDie> {
        let mut candidates = self.rolls.iter().filter(|die| die.can_be_natural());
        candidates.next().filter(|_| candidates.next().is_none())
    }
}

impl Rolled {
    /// The state that the roll leaves.
    pub fn state(self, options: TriggerStateOptions) -> TriggerState {
        let Rolled { roll, facts, outcome, values } = self;
        let die = roll.as_ref().and_then(RolledDice::natural_die);
        // The sum of a check's first roll means nothing where that is a pool.
        let roll = roll.as_ref().filter(|_| outcome.is_none() || die.is_some());
        let ending = outcome.as_deref().and_then(Ending::named);

        let natural = facts.natural.or(die.map(|die| die.face() as i32));
        let total = facts.total.or(values.get("total")).or(roll.map(|roll| roll.total));
        let margin_over = |defense: Option<f64>| Some(total? - defense?);
        let own_margin = facts.margin.or(values.get("margin")).or(margin_over(roll.and_then(|roll| roll.dc)));
        let margin = margin_over(options.defense).or(own_margin);

        let crit = facts.crit.or(ending.map(|ending| ending == Ending::Crit));
        let given = TriggerState {
            crit: crit.filter(|&crit| crit || options.crit_range.and(natural).is_none()),
            fumble: facts.fumble.or(ending.map(|ending| ending == Ending::Fumble)),
            crit_range: options.crit_range,
            ..TriggerState::default()
        };
        let (critical, fumble) = die.map(|die| (die.critical, die.fumble)).unzip();
        let mut attack = Attack::new(given, options.total_only.unwrap_or(false));
        let state = attack.after(Roll { natural, total, margin, critical, fumble });

        // A check's own verdict stands, unless the caller changes the terms.
        let verdict = facts.hit.or(ending.map(Ending::hits));
        let is_judged_anew = margin_over(options.defense).is_some() || state.crit == Some(true) && crit == Some(false);
        let hit = if is_judged_anew { state.hit.or(verdict) } else { verdict.or(state.hit) };
        TriggerState { hit, crit_range: None, outcome, values, ..state.clone() }
    }
}
