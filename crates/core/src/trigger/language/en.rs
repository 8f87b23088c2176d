//! English.

use super::{Language, Wording};

pub const TABLE: Language = Language {
    code: "en",
    conditions: "staggered, bloodied; dazed; weakened; stunned; confused; hampered; hindered; stuck; vulnerable; \
        afraid, frightened, feared; helpless; grabbed, grappled; shocked; charmed; unconscious",
    wording: Wording {
        natural: "the natural roll is [not ]#",
        escalation: "the escalation die is [not ]#",
        even: "even",
        odd: "odd",
        or_more: "# or higher",
        or_less: "# or lower",
        range: "from # to #",
        at_most_escalation: "at most the escalation die",
        equal_to_escalation: "equal to the escalation die",
        at_least_escalation: "at least the escalation die",
        hit: "the attack hits",
        miss: "the attack misses",
        crit: "the attack is [not ]a critical hit",
        fumble: "the attack is [not ]a fumble",
        shield: "the attacker is [not ]using a shield",
        attacker: "the attacker is [not ]#",
        target: "the target is [not ]#",
        unknown: "a further condition holds (the table decides)",
        and: " and ",
        or: " or ",
    },
};
