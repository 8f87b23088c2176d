//! Portuguese.

use super::{Language, Wording};

pub const TABLE: Language = Language {
    code: "pt",
    conditions: "cambaleante, cambaleantes, cambaleando, abalad~; pasmo, pasm~, tont~, aturdid~; enfraquecido, \
        enfraquecid~, debilitad~; atordoado, atordoad~; confuso, confus~; impedido, impedid~; atrapalhado, \
        atrapalhad~; preso, pres~, imobilizad~; vulnerável, vulneráveis; amedrontado, amedrontad~, \
        assustad~; indefeso, indefes~; agarrado, agarrad~; chocado, chocad~; enfeitiçado, enfeitiçad~; \
        inconsciente, inconscientes",
    wording: Wording {
        natural: "a rolagem natural [não ]é #",
        escalation: "o dado de escalada [não ]é #",
        even: "par",
        odd: "ímpar",
        or_more: "# ou mais",
        or_less: "# ou menos",
        range: "de # a #",
        at_most_escalation: "igual ou inferior ao dado de escalada",
        equal_to_escalation: "igual ao dado de escalada",
        at_least_escalation: "igual ou superior ao dado de escalada",
        hit: "o ataque acerta",
        miss: "o ataque erra",
        crit: "o ataque [não ]é um acerto crítico",
        fumble: "o ataque [não ]é uma falha crítica",
        shield: "o atacante [não ]usa escudo",
        attacker: "o atacante [não ]está #",
        target: "o alvo [não ]está #",
        unknown: "outra condição se cumpre (a mesa decide)",
        and: " e ",
        or: " ou ",
    },
};
