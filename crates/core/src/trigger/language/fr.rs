//! French.

use super::{Language, Wording};

pub const TABLE: Language = Language {
    code: "fr",
    conditions: "chancelant, chancelant~, titubant~; hébété, hébété~; affaibli, affaibli~; étourdi, étourdi~, sonné~; \
        confus, confus~; entravé, entravé~; gêné, gêné~; bloqué, bloqué~, coincé~, immobilisé~; vulnérable, \
        vulnérables; effrayé, effrayé~, apeuré~; sans défense; agrippé, agrippé~, empoigné~; choqué, \
        choqué~; charmé, charmé~; inconscient, inconscient~",
    wording: Wording {
        natural: "le jet naturel [n’]est [pas ]#",
        escalation: "le dé d’escalade [n’]est [pas ]#",
        even: "pair",
        odd: "impair",
        or_more: "de # ou plus",
        or_less: "de # ou moins",
        range: "de # à #",
        at_most_escalation: "inférieur ou égal au dé d’escalade",
        equal_to_escalation: "égal au dé d’escalade",
        at_least_escalation: "supérieur ou égal au dé d’escalade",
        hit: "l’attaque touche",
        miss: "l’attaque rate",
        crit: "l’attaque [n’]est [pas ]un coup critique",
        fumble: "l’attaque [n’]est [pas ]un échec critique",
        shield: "l’attaquant [n’]est [pas ]équipé d’un bouclier",
        attacker: "l’attaquant [n’]est [pas ]#",
        target: "la cible [n’]est [pas ]dans l’état #",
        unknown: "une autre condition est remplie (la table décide)",
        and: " et ",
        or: " ou ",
    },
};
