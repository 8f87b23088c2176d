//! The codes of the catalog's diagnostics.

crate::codes! {
    /// A file that a campaign lists is not there.
    MISSING_FILE,
    /// A file is there but could not be read.
    UNREADABLE_FILE,
    /// A path leads out of its root.
    PATH_OUTSIDE_ROOT,
    /// Campaigns include each other.
    INCLUDE_CYCLE,
    /// A file is not plain UTF-8. It was loaded all the same.
    FILE_ENCODING,
    /// A line that could not be used.
    MALFORMED_LINE,
    /// A cell that is not `TAG:value`.
    MALFORMED_TAG,
    /// A key holds a character that references can't spell.
    SUSPICIOUS_KEY,
    /// A `.MOD` or `.COPY` of an object that does not exist.
    MISSING_TARGET,
    /// An ability's line names no category.
    MISSING_CATEGORY,
    /// A CHOOSE on a kind of object that can't have one.
    MISPLACED_CHOOSE,
    /// An ability's `MULT`, `STACK` and CHOOSE don't agree.
    MULT_MISMATCH,
    /// A token's separators, brackets or arguments are wrong.
    CHOOSE_SYNTAX,
    /// A token asks for something that can't be chosen.
    UNKNOWN_SUBTOKEN,
    /// A primitive, qualifier or key is written wrongly.
    INVALID_OPERAND,
    /// Operands that may not be joined.
    INVALID_COMBINATION,
    /// The same operand twice.
    DUPLICATE_OPERAND,
    /// A spelling that PCGen has replaced. It still works.
    OLD_SPELLING,
    /// A key or spell list that the catalog lacks.
    UNKNOWN_KEY,
    /// An ability category that the catalog lacks.
    UNKNOWN_CATEGORY,
    /// A `TYPE=` group with no members.
    EMPTY_TYPE,
    /// An `ABILITY=` or `FEAT=` whose target chooses another kind of thing, or nothing.
    WRONG_CHOICE_KIND,
    /// An ability offers selections of itself.
    CHOICE_CYCLE,
    /// A formula that the character does not give the value of.
    UNDECIDED_FORMULA,
    /// The object has no CHOOSE.
    NOTHING_TO_CHOOSE,
    /// A pick is missing, or is not among the options.
    INVALID_PICK,
    /// More picks than `NUMCHOICES` or `MULT` allows.
    TOO_MANY_PICKS,
    /// The same pick twice, without `STACK:YES`.
    REPEATED_PICK,
    /// The character took something whose prerequisite fails, or can't be decided.
    UNMET_PREREQUISITE,
    /// A grouping is written wrongly.
    INVALID_GROUPING,
    /// A character holds a number that is not finite.
    INVALID_CHARACTER,
    /// A campaign needs another that is not loaded.
    MISSING_CAMPAIGN,
    /// A `PRExxx` tag that PCGen would refuse.
    MALFORMED_PREREQUISITE,
    /// A character has a field that means nothing here.
    UNKNOWN_FIELD,
    /// A snapshot lacks a variable that the data would have derived, so it was read as 0.
    UNDERIVED_VARIABLE,
    /// A bonus depends on the value that it adds to, and was worked out without itself.
    CIRCULAR_FORMULA,
    /// An object is granted under a condition that can't be decided, or that its own grant overturns.
    UNDECIDED_GRANT,
    /// More was picked than a pool, or the skill points, allow.
    POOL_OVERSPENT,
    /// A part of the choices, such as bought equipment, that a build leaves out.
    NOT_APPLIED,
    /// There is no value of that name to explain.
    UNKNOWN_VALUE,
    /// Input past one of the [`limits`](super::limits).
    CATALOG_LIMIT,
}
