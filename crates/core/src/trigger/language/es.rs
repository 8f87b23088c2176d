//! Spanish.

use super::{Language, Wording};

pub const TABLE: Language = Language {
    code: "es",
    conditions: "tambaleante, tambaleantes, tambaleándose, malherid~; atontado, atontad~; debilitado, debilitad~; \
        aturdido, aturdid~; confuso, confus~, confundid~; obstaculizado, obstaculizad~, impedid~; \
        entorpecido, entorpecid~; atascado, atascad~, atrapad~, inmovilizad~; vulnerable, vulnerables; \
        asustado, asustad~, atemorizad~; indefenso, indefens~; agarrado, agarrad~, apresad~; conmocionado, \
        conmocionad~; hechizado, hechizad~; inconsciente, inconscientes",
    wording: Wording {
        natural: "la tirada natural [no ]es #",
        escalation: "el dado de escalada [no ]es #",
        even: "par",
        odd: "impar",
        or_more: "# o más",
        or_less: "# o menos",
        range: "de # a #",
        at_most_escalation: "igual o inferior al dado de escalada",
        equal_to_escalation: "igual al dado de escalada",
        at_least_escalation: "igual o superior al dado de escalada",
        hit: "el ataque impacta",
        miss: "el ataque falla",
        crit: "el ataque [no ]es un crítico",
        fumble: "el ataque [no ]es una pifia",
        shield: "el atacante [no ]lleva escudo",
        attacker: "el atacante [no ]está #",
        target: "el objetivo [no ]está #",
        unknown: "se cumple otra condición (decide la mesa)",
        and: " y ",
        or: " o ",
    },
};
