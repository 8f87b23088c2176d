//! As much of PCGen's formulas as a snapshot can answer: a number, or one variable.

use super::Snapshot;
use crate::catalog::Kind;
use crate::catalog::names::{same, starts_with};
use crate::catalog::text::{number, split, trim};

/// The terms that PCGen's engine computes. One that a character leaves out is unknown, not 0.
/// A term that ends in a dot starts a family of them.
const ENGINE_TERMS: &str = "ACCHECK ARMORACCHECK BAB BASECR BASEHD BASESPELLSTAT BL CASTERLEVEL CASTERLEVEL. CL CR ECL \
    ENCUMBERANCE EQTYPE. HANDS HD HP LEGS MAXCASTABLE MAXLEVEL MOVEBASE PROFACCHECK RACESIZE SCORE SHIELDACCHECK SIZE \
    SIZEMOD SKILL. SPELLBASESTAT SPELLBASESTATSCORE STAT. TL TOTALLEVELS VAR. WEIGHT.";

const USUAL_STATS: &str = "STR DEX CON INT WIS CHA";

impl Snapshot<'_> {
    /// The value of a formula, or `None` if it takes PCGen's engine to work out.
    pub fn evaluate(&self, formula: &str) -> Option<f64> {
        let formula = trim(formula);
        number(formula).or_else(|| self.variables.get(formula).copied()).or_else(|| {
            if let Some(stat) = formula.strip_suffix("SCORE").filter(|stat| self.is_stat(stat)) {
                return Some(self.score(stat));
            }
            (is_name(formula) && !self.is_engine_term(formula)).then_some(0.0)
        })
    }

    fn is_stat(&self, key: &str) -> bool {
        split(USUAL_STATS, b' ').any(|stat| stat == key) || self.store.pool(Kind::Stat).find(key).is_some()
    }

    /// The engine's terms are in capitals. A stat's key stands for its modifier.
    fn is_engine_term(&self, name: &str) -> bool {
        let stem = split(name, b'.').next().unwrap_or(name);
        let is_term = |term: &str| if term.ends_with('.') { starts_with(name, term) } else { same(name, term) };
        !stem.bytes().any(|byte| byte.is_ascii_lowercase())
            && (self.is_stat(stem) || split(ENGINE_TERMS, b' ').any(is_term))
    }
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | 0x80..))
}
