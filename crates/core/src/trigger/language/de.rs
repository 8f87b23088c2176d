//! German.

use super::{Language, Wording};

pub const TABLE: Language = Language {
    code: "de",
    conditions: "angeschlagen, angeschlagen~, taumelnd~, taumelt, wankend~; benommen, benommen~; geschwächt, \
        geschwächt~; betäubt, betäubt~; verwirrt, verwirrt~; behindert, behindert~, eingeschränkt~; gehemmt, \
        gehemmt~; festgesetzt, festgesetzt~, feststeckend~, feststeckt; verwundbar, verwundbar~, anfällig~; \
        verängstigt, verängstigt~; hilflos, hilflos~; gepackt, gepackt~, ergriffen~; geschockt, geschockt~; \
        bezaubert, bezaubert~; bewusstlos, bewusstlos~",
    wording: Wording {
        natural: "der natürliche Wurf ist [nicht ]#",
        escalation: "der Eskalationswürfel ist [nicht ]#",
        even: "gerade",
        odd: "ungerade",
        or_more: "# oder höher",
        or_less: "# oder niedriger",
        range: "# bis #",
        at_most_escalation: "höchstens so hoch wie der Eskalationswürfel",
        equal_to_escalation: "gleich dem Eskalationswürfel",
        at_least_escalation: "mindestens so hoch wie der Eskalationswürfel",
        hit: "der Angriff trifft",
        miss: "der Angriff verfehlt",
        crit: "der Angriff ist [k]ein kritischer Treffer",
        fumble: "der Angriff ist [k]ein Patzer",
        shield: "der Angreifer trägt [k]einen Schild",
        attacker: "der Angreifer ist [nicht ]#",
        target: "das Ziel ist [nicht ]#",
        unknown: "eine weitere Bedingung gilt (die Gruppe entscheidet)",
        and: " und ",
        or: " oder ",
    },
};
