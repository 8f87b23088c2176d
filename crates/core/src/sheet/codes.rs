//! The codes of this module's diagnostics.

crate::codes! {
    /// A ruleset does not follow the grammar.
    RULESET_SYNTAX,
    /// A ruleset uses a name that it does not declare.
    UNKNOWN_NAME,
    /// A ruleset declares a name twice.
    DUPLICATE_NAME,
    /// A rule is well formed, but not allowed where it stands.
    INVALID_RULE,
    /// A value depends on itself.
    CIRCULAR_RULE,
    /// A ruleset is past one of its limits.
    RULESET_TOO_LARGE,
    /// A character is past its limit.
    SHEET_TOO_LARGE,
    /// A character was saved by a newer version of the ruleset.
    NEWER_VERSION,
    /// A text that should name a row does not have that form.
    INVALID_ROW,
    /// There is no attribute of that name to explain.
    UNKNOWN_ATTRIBUTE,
}
