//! What modifiers mean, which dialects, the syntax tree and results share.

/// What a modifier means, whatever its spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Modifier {
    Select(SelectKind, Selector),
    Explode(ExplodeVariant),
    ExplodeOnce,
    Reroll,
    RerollOnce,
    Bound(Bound),
    Sort(SortOrder),
    Critical,
    Fumble,
    Successes,
    /// The `f` that follows a success count.
    Failures,
    Tally(TallyRule),
    Margin,
    Match,
    CountMatches,
}

impl Modifier {
    pub const KEEP_HIGHEST: Self = Self::Select(SelectKind::Keep, Selector::Highest);
    pub const KEEP_LOWEST: Self = Self::Select(SelectKind::Keep, Selector::Lowest);
    pub const DROP_HIGHEST: Self = Self::Select(SelectKind::Drop, Selector::Highest);
    pub const DROP_LOWEST: Self = Self::Select(SelectKind::Drop, Selector::Lowest);

    pub fn explodes(self) -> bool {
        matches!(self, Self::Explode(_) | Self::ExplodeOnce)
    }

    pub fn rerolls(self) -> bool {
        matches!(self, Self::Reroll | Self::RerollOnce)
    }

    pub fn adds_dice(self) -> bool {
        self.explodes() || self.rerolls()
    }

    /// Whether it acts on the 1s where it is written without a test.
    pub fn tests_ones(self) -> bool {
        self.rerolls() || matches!(self, Self::Tally(TallyRule::CountFailures | TallyRule::Call))
    }

    pub fn marks_crits(self) -> bool {
        matches!(self, Self::Critical | Self::Fumble)
    }
}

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
