//! The codes of the diagnostics that dice give.

crate::codes! {
    /// A character or word that the dialect does not have.
    UNEXPECTED_CHARACTER,
    /// Something that can't stand where it does.
    UNEXPECTED_TOKEN,
    /// The notation is empty or stops short.
    UNEXPECTED_END,
    /// A function that the dialect does not have.
    UNKNOWN_FUNCTION,
    /// A function with too few or too many arguments.
    INVALID_FUNCTION_ARITY,
    /// A modifier that lacks its number, or follows something that it can't act on.
    INVALID_MODIFIER,
    /// A Roll20 group whose members are of different kinds.
    INVALID_GROUP,
    /// A `vs` inside another, in a count or threshold, or beside another.
    NESTED_VERSUS,
    /// A variable that the context lacks.
    UNDEFINED_VARIABLE,
    /// A variable whose value the dialect can't use.
    INVALID_VARIABLE_VALUE,
    /// A Roll20 query with no answer and no default.
    UNANSWERED_QUERY,
    /// An answer that names a value which no option of its drop-down has.
    UNKNOWN_CHOICE,
    /// A number of repeats that is out of range.
    INVALID_REPEATS,
    /// A warning: notation that rolls, but hardly as it was meant to.
    SURPRISING_NOTATION,
    /// Roll20 attributes that refer to each other in a circle.
    CIRCULAR_REFERENCE,
    /// Pasted data that grows past the limits.
    EXPANSION_LIMIT_EXCEEDED,
    /// A number of dice that is negative or not whole.
    INVALID_DICE_COUNT,
    /// A number of sides that is not whole, or out of range.
    INVALID_DICE_SIDES,
    /// A number to keep or drop that is negative or not whole.
    INVALID_KEEP_DROP_COUNT,
    /// `/` by zero.
    DIVISION_BY_ZERO,
    /// `%` by zero.
    MODULO_BY_ZERO,
    /// A part whose total is infinite or not a number.
    NON_FINITE_RESULT,
    /// The text is too long, or has too many terms in a row.
    MAX_LENGTH_EXCEEDED,
    /// The notation is nested too deeply.
    MAX_DEPTH_EXCEEDED,
    /// Too many dice.
    DICE_LIMIT_EXCEEDED,
    /// One die explodes too often.
    EXPLODE_LIMIT_EXCEEDED,
    /// One die is rerolled too often.
    REROLL_LIMIT_EXCEEDED,
    /// Scripted faces ran out, were left over or were off the die, or the host's dice misbehaved.
    INVALID_FACE,
    /// The platform has no source of randomness.
    NO_ENTROPY,
    /// An option out of its range.
    INVALID_OPTION,
    /// Something given as a roll result is not one.
    INVALID_RESULT,
    /// A stored total or mark that does not follow from the notation and the faces.
    RESULT_MISMATCH,
    /// A stored result that lacks something which a replay needs.
    UNVERIFIABLE_RESULT,
}
