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
    /// There is no roll of that name, or it has nothing to roll.
    NO_ROLL,
    /// A file is not a character, or a part of it has the wrong form.
    INVALID_CHARACTER,
    /// A file is in a format, or a version of one, that is known but not read.
    UNSUPPORTED_FORMAT,
    /// A warning: a part of a file was not imported.
    LEFT_OUT,
    /// A warning: a figure of a file is not the one that the ruleset works out.
    FIGURE_DIFFERS,
    /// A warning: a value of a file was put into the form that the sheet needs.
    VALUE_CONVERTED,
    /// A warning: the ruleset knows none of a file's attributes.
    UNKNOWN_CHARACTER,
}
