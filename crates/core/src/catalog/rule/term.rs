//! The names in a formula: variables, and the terms that PCGen works out itself.

use crate::catalog::names::same;

/// A name in a formula. A variable of that name, where one is defined, comes before its meaning as a term.
#[derive(Clone, Debug, PartialEq)]
pub struct Name {
    pub text: Box<str>,
    pub term: Term,
    /// What follows the term's own word, as the `Wizard` of `CL=Wizard`.
    pub argument: Box<str>,
    /// Whether it is one, such as `CL=Wizard`, that makes PCGen leave the formula to its older parser.
    pub is_old_style: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    /// A variable, or a stat's modifier.
    Plain,
    /// `STRSCORE`, if the argument is a stat.
    Score,
    /// `STRSCORE.BASE` and `STR.BASE`.
    BaseScore,
    /// The score of the stat whose tag this is.
    OwnScore,
    /// `STAT.2.MOD`.
    Stat,
    /// The level that a game mode's formula is asked about.
    GivenLevel,
    Level,
    HitDice,
    BaseHitDice,
    EffectiveLevel,
    ClassLevel,
    LevelBefore,
    BonusLevel,
    FavoredClassLevel,
    HasClass,
    HasFeat,
    HasDeity,
    IsDefined,
    /// `VAR.Name`, or `VAR.Name.INTVAL` for its whole part.
    Variable,
    BaseAttack,
    HitPoints,
    ArmorClass,
    Save,
    Bonus,
    Size,
    RaceSize,
    SizeModifier,
    Legs,
    Hands,
    Reach,
    Age,
    BaseSpeed,
    Speed,
    Skill,
    SkillRank,
    SkillTotal,
    CasterLevel,
    TotalCasterLevel,
    SpellStatModifier,
    SpellStatScore,
    MaxCastable,
    MaxLevel,
    Count,
    MaxDexterity,
    ArmorCheck,
    SpellFailure,
    /// A figure of the equipment that is worn, which is 0 without any.
    Worn,
    /// A term that is not worked out here.
    Unsupported,
}

/// Each term by its whole spelling.
const WHOLE: &[(&str, Term)] = &[
    ("ACCHECK", Term::Worn),
    ("ACHECK", Term::Worn),
    ("AGE", Term::Age),
    ("ARMORACCHECK", Term::Worn),
    ("ARMORACHECK", Term::Worn),
    ("BAB", Term::BaseAttack),
    ("BASECR", Term::Unsupported),
    ("BASEHD", Term::BaseHitDice),
    ("BASESPELLSTAT", Term::SpellStatModifier),
    ("BL", Term::BonusLevel),
    ("CASTERLEVEL", Term::CasterLevel),
    ("CASTERLEVEL.TOTAL", Term::TotalCasterLevel),
    ("CL", Term::ClassLevel),
    ("CR", Term::Unsupported),
    ("ECL", Term::EffectiveLevel),
    ("ENCUMBERANCE", Term::Worn),
    ("FAVCLASSLEVEL", Term::FavoredClassLevel),
    ("HANDS", Term::Hands),
    ("HD", Term::HitDice),
    ("HP", Term::HitPoints),
    ("LEGS", Term::Legs),
    ("LEVEL", Term::GivenLevel),
    ("MAXCASTABLE", Term::MaxCastable),
    ("MAXDEX", Term::MaxDexterity),
    ("MAXLEVEL", Term::MaxLevel),
    ("MODEQUIPAC", Term::Worn),
    ("MODEQUIPACCHECK", Term::ArmorCheck),
    ("MODEQUIPMAXDEX", Term::MaxDexterity),
    ("MODEQUIPSPELLFAILURE", Term::SpellFailure),
    ("MOVEBASE", Term::BaseSpeed),
    ("PC.SIZE", Term::Size),
    ("PC.SIZE.INT", Term::Size),
    ("PROFACCHECK", Term::Worn),
    ("RACESIZE", Term::RaceSize),
    ("RACIALHDSIZE", Term::Unsupported),
    ("REACH.VAL", Term::Reach),
    ("SCORE", Term::OwnScore),
    ("SHIELDACCHECK", Term::Worn),
    ("SHIELDACHECK", Term::Worn),
    ("SIZE", Term::Size),
    ("SIZEMOD", Term::SizeModifier),
    ("SPELLBASESTAT", Term::SpellStatModifier),
    ("SPELLBASESTATSCORE", Term::SpellStatScore),
    ("SPELLFAILURE", Term::SpellFailure),
    ("TL", Term::Level),
    ("TOTALLEVELS", Term::Level),
];

/// Each term whose word is followed by `.`, `=`, `:` or `[`, and then an argument.
const WITH_ARGUMENT: &[(&str, Term)] = &[
    ("AC", Term::ArmorClass),
    ("ARMOR", Term::Worn),
    ("BL", Term::BonusLevel),
    ("BONUS", Term::Bonus),
    ("CHECK", Term::Save),
    ("CL", Term::ClassLevel),
    ("CL;BEFORELEVEL", Term::LevelBefore),
    ("CLASS", Term::HasClass),
    ("CLASSLEVEL", Term::ClassLevel),
    ("COUNT", Term::Count),
    ("EQTYPE", Term::Worn),
    ("HASDEITY", Term::HasDeity),
    ("HASFEAT", Term::HasFeat),
    ("MOVE", Term::Speed),
    ("SKILL", Term::Skill),
    ("SKILLRANK", Term::SkillRank),
    ("SKILLTOTAL", Term::SkillTotal),
    ("STAT", Term::Stat),
    ("VAR", Term::Variable),
    ("VARDEFINED", Term::IsDefined),
    ("WEIGHT", Term::Worn),
];

impl Name {
    pub fn new(text: &str) -> Name {
        let find = |table: &[(&str, Term)], word| table.iter().find(|(own, _)| same(own, word)).map(|(_, term)| *term);
        let (word, rest) = text.split_once(['.', '=', ':', '[']).unwrap_or((text, ""));
        let (term, argument) = match (find(WHOLE, text), find(WITH_ARGUMENT, word)) {
            (Some(term), _) => (term, ""),
            _ if word == text => scored_stat(text).map_or((Term::Plain, ""), |stat| (Term::Score, stat)),
            (_, Some(term)) => (term, rest.trim_end_matches(']')),
            _ if same(rest, "BASE") => (Term::BaseScore, scored_stat(word).unwrap_or(word)),
            _ if same(word, "MAXLEVELSTAT") => (Term::Plain, ""),
            _ => (Term::Unsupported, ""),
        };
        // Braces stand for the parentheses of a key, which a formula can't hold.
        let argument = argument.replace('{', "(").replace('}', ")").into();
        Name { text: text.into(), term, argument, is_old_style: text.contains(['=', ':', '[', '{', ' ']) }
    }
}

/// The `STR` of `STRSCORE`.
fn scored_stat(word: &str) -> Option<&str> {
    let (stat, end) = word.split_at_checked(word.len().checked_sub("SCORE".len())?)?;
    same(end, "SCORE").then_some(stat)
}
