//! Three-valued logic: what can't be decided says what would settle it.

use super::work;

/// The outcome of a test.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    Fail,
    /// With the prerequisites or formulas that would settle it.
    Undecided(Vec<String>),
}

impl From<bool> for Verdict {
    fn from(passes: bool) -> Self {
        if passes { Verdict::Pass } else { Verdict::Fail }
    }
}

impl Verdict {
    /// The outcome of a test that may be undecided, for this reason.
    pub fn of(passes: Option<bool>, reason: &str) -> Verdict {
        passes.map_or_else(|| Verdict::Undecided(vec![reason.into()]), Verdict::from)
    }

    pub fn negated_if(self, negated: bool) -> Verdict {
        match self {
            Verdict::Pass => (!negated).into(),
            Verdict::Fail => negated.into(),
            undecided => undecided,
        }
    }

    pub fn and(self, other: Verdict) -> Verdict {
        match (self, other) {
            (Verdict::Fail, _) | (_, Verdict::Fail) => Verdict::Fail,
            (Verdict::Pass, verdict) | (verdict, Verdict::Pass) => verdict,
            (Verdict::Undecided(mut reasons), Verdict::Undecided(more)) => {
                add_new(&mut reasons, more);
                Verdict::Undecided(reasons)
            }
        }
    }

    pub fn or(self, other: Verdict) -> Verdict {
        self.negated_if(true).and(other.negated_if(true)).negated_if(true)
    }
}

/// Past this many notes, looking for repeats would take quadratic time.
const FEW_NOTES: usize = 64;

pub fn add_new(notes: &mut Vec<String>, more: Vec<String>) {
    for note in more {
        work::spend(8 + note.len() / 8);
        if notes.len() > FEW_NOTES || !notes.contains(&note) {
            notes.push(note);
        }
    }
}
