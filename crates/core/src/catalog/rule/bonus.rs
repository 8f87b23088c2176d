//! `BONUS:kind|target,target|formula|TYPE=type|PRE…`.

use super::formula::Formula;
use crate::catalog::names::{same, starts_with, strip_prefix};
use crate::catalog::text::{integer, split_outside, trim};

#[derive(Debug)]
pub struct Bonus {
    /// `VAR`, `COMBAT`, `SKILL` and so on, in capitals.
    pub kind: Box<str>,
    /// With `TYPE.x` for `TYPE=x`. `%LIST` stands for each pick of the object.
    pub targets: Vec<Box<str>>,
    pub formula: Formula,
    /// Empty for a bonus that has no type, and so always stacks.
    pub r#type: Box<str>,
    pub stacking: Stacking,
    /// Whether a target or the formula mentions the object's picks.
    pub uses_picks: bool,
}

/// What a bonus does beside others of its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stacking {
    /// Only the best counts, unless the game mode lets the type stack.
    Best,
    /// `.STACK`: it always counts.
    Stack,
    /// `.REPLACE`: these add up, and count in place of the others if they are more.
    Replace,
}

/// The targets that may be written with `=` or with `.`.
const GROUPS: [&str; 5] = ["CAST=", "CLASS=", "LEVEL=", "STAT=", "TYPE="];

impl Bonus {
    pub fn parse(value: &str) -> Option<Bonus> {
        let mut pieces = split_outside(value, '|').map(trim).skip_while(|piece| integer(piece).is_some());
        let (kind, targets) = (pieces.next()?, pieces.next()?);
        let formula = pieces.next().unwrap_or_default();
        let written = pieces.find_map(|piece| strip_prefix(piece, "TYPE=").or(strip_prefix(piece, "TYPE.")));
        let (r#type, stacking) = match written.unwrap_or_default().rsplit_once('.') {
            Some((r#type, flag)) if same(flag, "STACK") => (r#type, Stacking::Stack),
            Some((r#type, flag)) if same(flag, "REPLACE") => (r#type, Stacking::Replace),
            _ => (written.unwrap_or_default(), Stacking::Best),
        };
        let spelled = |target| match trim(target) {
            "LIST" => "%LIST".into(),
            target if GROUPS.iter().any(|group| starts_with(target, group)) => target.replace('=', ".").into(),
            target => Box::from(target),
        };
        let targets: Vec<Box<str>> = targets.split(',').map(spelled).collect();
        let uses_picks = formula.contains("%LIST") || targets.iter().any(|target| target.contains("%LIST"));
        let formula = Formula::parse(formula);
        Some(Bonus {
            kind: kind.to_ascii_uppercase().into(),
            targets,
            formula,
            r#type: r#type.into(),
            stacking,
            uses_picks,
        })
    }
}
