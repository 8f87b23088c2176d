//! The codes of this module's diagnostics.

crate::codes! {
    /// What stands in the braces is not in the tag language.
    MALFORMED_TAG,
    /// The tags of one text are longer than the limit.
    TAG_TOO_LONG,
    /// A warning: a flag's name looks like a keyword that was mistyped.
    SUSPICIOUS_FLAG,
    /// A warning: no state makes an alternative true.
    NEVER_HOLDS,
    /// A text's tag says one thing and its words another.
    TAG_DISAGREES,
    /// A warning: what looks like a tag stands right after `]`, where the host takes it for a label.
    TAG_SHOWN_AS_LABEL,
}
