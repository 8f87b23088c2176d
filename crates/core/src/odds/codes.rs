//! The codes of the diagnostics that odds give, besides those of dice.

crate::codes! {
    /// The exact answer would take more than [`MAX_STEPS`](super::MAX_STEPS).
    ODDS_BUDGET_EXCEEDED,
    /// An endless tail grows too fast to be cut, as that of `2**1d6!` does.
    ODDS_TAIL_TOO_HEAVY,
}
