//! German.

use super::Meaning::*;
use super::{ABOVE, BELOW, EQUAL, Language, Wording};

#[rustfmt::skip]
pub const TABLE: Language = Language {
    code: "de",
    endings: "e er en em es",
    words: rows![
        (Even, "gerad~, grad~, geradzahlig~"),
        (Odd, "ungerad~, ungrad~, ungeradzahlig~"),
        (Hit, "treffer, treffern, treffers, treffen, trifft, triffst, getroffen, erfolg~, erfolgreich~, gelingt, \
            gelungen~"),
        (Miss, "fehlschlag~, fehlschlägen, fehlschlägt, fehlgeschlagen~, fehlschuss, fehltreffer, fehlwurf, \
            verfehl~, verfehlt~, verfehlst, verfehlung, misserfolg~, daneben, misslingt, misslungen~, schlägt fehl, \
            trifft/triffst nicht, danebengeht, geht daneben, scheitert, gescheitert~"),
        (Crit, "krit, krits, kritisch~, volltreffer, kritisch~ treffer/treffern/erfolg~/trifft/triffst, \
            trifft/triffst kritisch"),
        (Fumble, "patzer, patzern, patzt, kritisch~ fehlschlag~/misserfolg/patzer/fehler"),
        (Shield, "schild~, schilds"),
        (Natural, "natürlich~, unmodifiziert~"),
        (Roll, "wurf~, wurfs, würfel, würfeln, würfelst, würfelt, gewürfelt~, angriffswurf~, ergebnis, \
            würfelergebnis, wurfergebnis, zahl~, augenzahl, wert"),
        (Attack, "angriff~, angriffs, attacke~, angreifst"),
        (Escalation, "eskalation, eskalationswürfel, eskalationswürfels, eskalations würfel, eskalationswert, ew"),
        (You, "du, ihr, angreifer, träger"),
        (YouAre, "wirst"),
        (It, "es, er"),
        (Target, "ziel~, ziels, opfer, verteidiger"),
        (Enemy, "gegner, gegnern, gegners, feind~, monster, kreatur~"),
        (Other, "verbündet~, gefährt~, jemand, niemand"),
        (OtherRoll, "rettungswurf~, rettungswürfe, probe~, initiative, aufladen, aufladung, schadenswurf"),
        (Incoming, "dich, gegen dich, ziel würfelt/verfehlt/trifft"),
        (Compare(ABOVE), "über, höher~, größer~, mehr, besser, darüber, drüber, oberhalb, aufwärts, übersteigt, übertrifft"),
        (Compare(ABOVE | EQUAL), "mindestens, mind, wenigstens, ab, erreicht"),
        (Compare(BELOW), "unter, niedriger~, kleiner~, weniger, geringer, tiefer, schlechter, darunter, unterhalb, abwärts"),
        (Compare(BELOW | EQUAL), "höchstens, maximal"),
        (Compare(EQUAL), "gleich, entspricht, so hoch wie"),
        (One, "ein, eine, einer, einen, einem, eines"),
        (To, "zu"),
        (Between, "zwischen"),
        (Multiple, "vielfach~, teilbar durch"),
        (And, "und, aber"),
        (Or, "oder, bzw, sowie"),
        (Nor, "noch"),
        (Not, "nicht, kein~, weder"),
        (Also, "auch, außerdem, zudem, ebenfalls, zusätzlich~"),
        (Instead, "stattdessen"),
        (Otherwise, "sonst, ansonsten, andernfalls, anderenfalls"),
        (If, "wenn, falls, während, solange, sofern, sobald, jedes mal wenn"),
        (That, "welch~, dessen"),
        (Unless, "außer, ausgenommen, es sei denn, ungleich"),
        (With, "mit, bei, beim, auf, in, im"),
        (Without, "ohne"),
        (Against, "gegen"),
        (Of, "von, vom, durch"),
        (Any, "jed~, beliebig~, irgendein~"),
        (Regardless, "selbst wenn/bei, auch wenn, auch bei fehlschlag, auch bei einem fehlschlag, egal, unabhängig"),
        (Comma, "dann"),
        (Times, "einmal, zweimal, dreimal, mal"),
        (Duration, "kampf~, runde~, zug~, tag, begegnung, gefecht, schlacht"),
        (Effect, "erleidet, erleidest, erhält, erhältst, verursacht, verursachst, nimmt, verliert, kann, kannst, \
            darf, darfst, heilt, halb~, effekt~, wirkung"),
        (Unit, "schaden, schadens, trefferpunkt~, tp, punkt~, stufe, meter, felder"),
        (Detail, "zweit~, dritt~, viert~, letzt~, vorherig~, beid~, alle, allen, selb~, dasselbe, denselben, ander~, \
            nahkampf, nahkampfangriff~, fernkampf, fernkampfangriff~, waffe~, zauber, erst~ angriff, um"),
        (UpTo, "bis, bis zu"),
        (Filler, "der, die, das, den, dem, des, dein~, sein~, dies~, ist, sind, bist, wird, wurde, hat, hast, als, \
            wie, so, ob, entweder, nur, genau, bereits, schon, aktuell~, erst~, pro, je, zeigt, zeigen, steht, \
            liegt, beträgt, fällt, ergibt, erzielst, erzielt, landest, kämpfst, kämpft, trägst, trägt, führst, \
            führt, hältst, benutzt, verwendest, nutzt, nutzbar, einsetzbar, verwendbar, ausgerüstet~, auslöser, \
            nichts"),
    ],
    numbers: "null; eins; zwei; drei; vier; fünf; sechs; sieben; acht; neun; zehn; elf; zwölf; dreizehn; vierzehn; \
        fünfzehn; sechzehn; siebzehn; achtzehn; neunzehn; zwanzig",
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
