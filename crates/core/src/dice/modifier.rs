//! The variants of modifiers, which the syntax tree and results share.

named_enum! {
    /// Whether chosen dice stay or go.
    SelectKind { Keep = "keep", Drop = "drop" }
}

named_enum! {
    /// From which end of a pool dice are chosen.
    Selector { Highest = "highest", Lowest = "lowest" }
}

named_enum! {
    /// `!`, `!!`, `!p` or `!!p`.
    ExplodeVariant {
        Standard = "standard", Compound = "compound", Penetrating = "penetrating",
        CompoundPenetrating = "compoundPenetrating",
    }
}

named_enum! {
    /// Which side of a die a bound limits.
    Bound { Min = "min", Max = "max" }
}

named_enum! {
    /// The direction of a sort.
    SortOrder { Ascending = "ascending", Descending = "descending" }
}

named_enum! {
    /// Foundry's `cf`, `df`, `sf`, `even`, `odd` and a coin's `c`.
    TallyRule {
        CountFailures = "countFailures", DeductFailures = "deductFailures", SubtractFailures = "subtractFailures",
        Even = "even", Odd = "odd", Call = "call",
    }
}
