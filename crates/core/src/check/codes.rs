//! The codes of the diagnostics that checks give, besides those of dice and odds.

crate::codes! {
    /// A check does not follow the grammar.
    CHECK_SYNTAX,
    /// A check is past one of its limits.
    CHECK_TOO_LARGE,
    /// A check uses a name that it does not declare.
    UNKNOWN_NAME,
    /// A check declares a name twice.
    DUPLICATE_NAME,
    /// A formula is well formed, but makes no sense where it stands.
    INVALID_RULE,
    /// A value or a roll depends on itself.
    CIRCULAR_RULE,
    /// An input that has no default was not given.
    MISSING_INPUT,
    /// An input was given that the check does not have.
    UNKNOWN_INPUT,
    /// An input is of the wrong kind, or out of its range.
    INVALID_INPUT,
    /// A formula reads the natural or the degree of a roll that has none.
    NO_SUCH_FIGURE,
}
