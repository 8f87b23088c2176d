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

    /// Whether it matters if it acts together with the modifier before it or after that one: it counts from the end
    /// of the pool that the other has cut, or it may roll a face that the other has rerolled.
    pub fn overlaps(self, earlier: Self) -> bool {
        match (earlier, self) {
            (Self::Select(kind, one), Self::Select(_, other)) => (kind == SelectKind::Drop) == (one == other),
            _ => self.rerolls() && self == earlier,
        }
    }

    /// Whether the total after it is still the sum of the kept dice.
    pub fn sums_dice(self) -> bool {
        match self {
            Self::Select(..) | Self::Explode(_) | Self::ExplodeOnce | Self::Reroll | Self::RerollOnce => true,
            Self::Bound(_) | Self::Sort(_) | Self::Critical | Self::Fumble | Self::Match => true,
            Self::Successes | Self::Failures | Self::Tally(_) | Self::Margin | Self::CountMatches => false,
        }
    }

    /// Whether each die adds the same to the total after it, whatever the other dice show.
    pub fn takes_dice_singly(self) -> bool {
        match self {
            Self::Explode(_) | Self::ExplodeOnce | Self::Reroll | Self::RerollOnce | Self::Bound(_) => true,
            Self::Sort(_) | Self::Critical | Self::Fumble | Self::Match => true,
            Self::Successes | Self::Failures | Self::Tally(_) => true,
            Self::Select(..) | Self::Margin | Self::CountMatches => false,
        }
    }

    /// Whether later modifiers find other dice after it, or dice of another worth. A count of successes leaves its
    /// mark only in a dialect that `judges_faces`.
    #[cfg(feature = "odds")]
    pub fn changes_dice(self, judges_faces: bool) -> bool {
        match self {
            Self::Successes => judges_faces,
            Self::Select(..) | Self::Bound(_) | Self::Tally(_) | Self::Failures => true,
            Self::Explode(_) | Self::ExplodeOnce | Self::Reroll | Self::RerollOnce => true,
            Self::Critical | Self::Fumble | Self::Sort(_) | Self::Match | Self::CountMatches | Self::Margin => false,
        }
    }

    /// A stable name for it, and what it does in English.
    pub fn meaning(self) -> (&'static str, &'static str) {
        use {SelectKind::*, Selector::*};
        match self {
            Self::Select(Keep, Highest) => ("keepHighest", "Keep the highest"),
            Self::Select(Keep, Lowest) => ("keepLowest", "Keep the lowest"),
            Self::Select(Drop, Highest) => ("dropHighest", "Drop the highest"),
            Self::Select(Drop, Lowest) => ("dropLowest", "Drop the lowest"),
            Self::Explode(ExplodeVariant::Standard) => ("explode", "Add a die for each highest face"),
            Self::Explode(ExplodeVariant::Compound) => ("compound", "Explode into the same die"),
            Self::Explode(ExplodeVariant::Penetrating) => ("penetrate", "Explode, with each added die worth 1 less"),
            Self::Explode(ExplodeVariant::CompoundPenetrating) => {
                ("compoundPenetrate", "Explode into the same die, with each added roll worth 1 less")
            }
            Self::ExplodeOnce => ("explodeOnce", "Explode once"),
            Self::Reroll => ("reroll", "Reroll until the test fails"),
            Self::RerollOnce => ("rerollOnce", "Reroll once"),
            Self::Bound(Bound::Min) => ("minimum", "Raise each die to a minimum"),
            Self::Bound(Bound::Max) => ("maximum", "Lower each die to a maximum"),
            Self::Sort(SortOrder::Ascending) => ("sortAscending", "Sort from low to high"),
            Self::Sort(SortOrder::Descending) => ("sortDescending", "Sort from high to low"),
            Self::Critical => ("critical", "Say which dice are critical"),
            Self::Fumble => ("fumble", "Say which dice are fumbles"),
            Self::Successes => ("countSuccesses", "Count successes"),
            Self::Failures => ("failures", "Take failures from a count of successes"),
            Self::Tally(TallyRule::CountFailures) => ("countFailures", "Count failures"),
            Self::Tally(TallyRule::DeductFailures) => ("deductFailures", "Count each failure as -1"),
            Self::Tally(TallyRule::SubtractFailures) => ("subtractFailures", "Subtract the face of each failure"),
            Self::Tally(TallyRule::Even) => ("countEven", "Count even faces"),
            Self::Tally(TallyRule::Odd) => ("countOdd", "Count odd faces"),
            Self::Tally(TallyRule::Call) => ("call", "Count the coins that show a side"),
            Self::Margin => ("margin", "Give the margin of success"),
            Self::Match => ("match", "Mark sets of equal dice"),
            Self::CountMatches => ("countMatches", "Count sets of equal dice"),
        }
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
