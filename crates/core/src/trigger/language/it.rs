//! Italian.

use super::{Language, Wording};

pub const TABLE: Language = Language {
    code: "it",
    conditions: "barcollante, barcollanti, vacillant~; frastornato, frastornat~; indebolito, indebolit~; stordito, \
        stordit~; confuso, confus~; ostacolato, ostacolat~; intralciato, intralciat~; bloccato, bloccat~, \
        immobilizzat~; vulnerabile, vulnerabili; spaventato, spaventat~, impaurit~; indifeso, indifes~; \
        afferrato, afferrat~; scosso, scoss~; affascinato, affascinat~; privo di sensi, incoscient~, svenut~",
    wording: Wording {
        natural: "il tiro naturale [non ]è #",
        escalation: "il dado escalation [non ]è #",
        even: "pari",
        odd: "dispari",
        or_more: "# o più",
        or_less: "# o meno",
        range: "da # a #",
        at_most_escalation: "pari o inferiore al dado escalation",
        equal_to_escalation: "uguale al dado escalation",
        at_least_escalation: "pari o superiore al dado escalation",
        hit: "l’attacco colpisce",
        miss: "l’attacco manca",
        crit: "l’attacco [non ]è un colpo critico",
        fumble: "l’attacco [non ]è un fallimento critico",
        shield: "l’attaccante [non ]ha uno scudo",
        attacker: "l’attaccante [non ]è #",
        target: "il bersaglio [non ]è #",
        unknown: "vale un’altra condizione (decide il tavolo)",
        and: " e ",
        or: " o ",
    },
};
