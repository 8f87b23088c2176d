//! The names of a check's outcomes.

use super::plain::folded;

/// An outcome's name as tags spell it, which is the same for `strongHit`, `strong_hit` and "Strong hit".
pub fn key(name: &str) -> String {
    folded(name).chars().filter(|letter| letter.is_alphanumeric()).collect()
}

/// How an attack ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Fumble,
    Miss,
    Hit,
    Crit,
}

impl Ending {
    /// What the last word of a name says, as in `weakHit`, `criticalFailure` and `successWithFear`.
    pub fn named(name: &str) -> Option<Ending> {
        let mut words = vec![String::new()];
        let mut follows_lower_case = false;
        for letter in name.chars() {
            if !letter.is_alphabetic() || letter.is_uppercase() && follows_lower_case {
                words.push(String::new());
            }
            words.last_mut()?.extend(letter.to_lowercase().filter(|letter| letter.is_alphabetic()));
            follows_lower_case = letter.is_lowercase();
        }
        let words: Vec<_> = words.iter().map(String::as_str).take_while(|&word| word != "with").collect();
        Some(match words[..] {
            [.., "fumble" | "botch"] | [.., "crit" | "critical", "miss" | "failure" | "fail"] => Ending::Fumble,
            [.., "crit" | "critical"] | [.., "crit" | "critical", "hit" | "success" | "win"] => Ending::Crit,
            [.., "miss" | "failure" | "fail"] => Ending::Miss,
            [.., "hit" | "success" | "win"] => Ending::Hit,
            _ => return None,
        })
    }

    pub fn hits(self) -> bool {
        matches!(self, Ending::Hit | Ending::Crit)
    }
}
