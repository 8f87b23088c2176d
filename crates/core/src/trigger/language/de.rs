//! German.

use super::meaning::Meaning::*;
use super::meaning::Stat::*;
use super::meaning::Status::*;
use super::table::{Language, Wording};
use crate::trigger::tag::{ABOVE, AT_LEAST, AT_MOST, BELOW, EQUAL};

#[rustfmt::skip]
pub static TABLE: Language = Language {
    code: "de",
    endings: &["e", "er", "en", "em", "es"],
    words: &[
        (Even, "gerad~, grad~, geradzahlig~"),
        (Odd, "ungerad~, ungrad~, ungeradzahlig~"),
        (Hit, "treffer, treffern, treffers, treffen, trifft, triffst, getroffen, erfolg~, erfolgreich~, gelingt, \
            gelungen~"),
        (Miss, "fehlschlag~, fehlschlägen, fehlschlägt, fehlgeschlagen~, fehlschuss, fehltreffer, fehlwurf, verfehl~, \
            verfehlt~, verfehlst, verfehlung, misserfolg~, daneben, misslingt, misslungen~, schlägt fehl, \
            trifft/triffst nicht, danebengeht, geht daneben, scheitert, gescheitert~"),
        (Crit, "krit, krits, kritisch~, volltreffer, kritisch~ treffer/treffern/erfolg~/trifft/triffst, trifft/triffst \
            kritisch"),
        (Fumble, "patzer, patzern, patzt, kritisch~ fehlschlag~/misserfolg/patzer/fehler"),
        (KindOfHit, "doppeltreffer, dreifachtreffer, mehrfachtreffer, streiftreffer, folgetreffer"),
        (KindOfMiss, "doppelfehlschlag~, dreifachfehlschlag~, doppelfehlschuss"),
        (Shield, "schild~, schilds"),
        (Natural, "natürlich~, unmodifiziert~"),
        (Roll, "wurf~, wurfs, würfel, würfeln, würfelst, würfelt, gewürfelt~, angriffswurf~, ergebnis, würfelergebnis, \
            wurfergebnis, zahl~, augenzahl, wert"),
        (Total, "gesamt~, insgesamt, summe, gesamtergebnis, gesamtwert, gesamtwurf"),
        (Margin, "differenz, erfolgsspanne"),
        (Shortfall, "fehlschlagsspanne"),
        (OutcomeIs, "ausgang"),
        (Attack, "angriff~, angriffs, attacke~, angreifst"),
        (Escalation, "eskalation, eskalationswürfel, eskalationswürfels, eskalations würfel, eskalationswert, ew"),
        (Defense, "verteidigung, schwierigkeit, sg"),
        (You, "du, ihr, angreifer, träger"),
        (YouAre, "wirst, wurdest"),
        (Your, "dein~"),
        (It, "es, er"),
        (Target, "ziel~, ziels, opfer, verteidiger"),
        (Enemy, "gegner, gegnern, gegners, feind~, feindlich~, gegnerisch~, monster, kreatur~"),
        (Other, "verbündet~, gefährt~, jemand, niemand, scherge~, handlanger"),
        (OtherRoll, "rettungswurf~, rettungswürfe, probe~, initiative, aufladen, aufladung, schadenswurf"),
        (Incoming, "von ein~ angriff/nahkampfangriff/fernkampfangriff/gegner/feind, dich, gegen dich, ziel \
            würfelt/verfehlt/trifft, euch, dein~ rk/kv/gv/verteidigung/charakter"),
        (Compare(ABOVE), "über, höher~, größer~, mehr, besser, darüber, drüber, oberhalb, aufwärts, übersteigt, \
            übertrifft"),
        (Compare(AT_LEAST), "mindestens, mind, wenigstens, ab, erreicht"),
        (Compare(BELOW), "unter, niedriger~, kleiner~, weniger, geringer, tiefer, schlechter, darunter, unterhalb, \
            abwärts"),
        (Compare(AT_MOST), "höchstens, maximal"),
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
        (By, "um"),
        (Any, "jed~, beliebig~, irgendein~"),
        (Regardless, "selbst wenn/bei, auch wenn, auch bei fehlschlag, auch bei einem fehlschlag, egal, unabhängig"),
        (Comma, "dann"),
        (Times, "einmal, zweimal, dreimal, mal"),
        (Duration, "kampf~, runde~, zug~, tag, begegnung, gefecht, schlacht"),
        (Effect, "bis zum ende/beginn, erleidet, erleidest, erhält, erhältst, verursacht, verursachst, nimmt, \
            verliert, kann, kannst, darf, darfst, heilt, halb~, effekt~, wirkung, rettungswurf beendet, doppelt~ \
            schaden, umgeworfen, geht zu boden, macht, lässt, schwächt"),
        (Unit, "schaden, schadens, trefferpunkt~, tp, punkt~, meter, felder, schadenspunkt~, giftschaden, \
            feuerschaden, kälteschaden, blitzschaden, säureschaden, donnerschaden, kraftschaden, energieschaden"),
        (Detail, "von hinten, gestalt, haltung, zweit~, dritt~, viert~, letzt~, vorherig~, beid~, alle, allen, selb~, \
            dasselbe, denselben, ander~, nahkampf, nahkampfangriff~, fernkampf, fernkampfangriff~, waffe~, zauber, \
            erst~ angriff, doppel, doppelt~, zweifach~, dreifach~, mehrfach~, knapp~, teilweis~, wiederholt~, \
            erneut~"),
        (UpTo, "bis, bis zu"),
        (Filler, "der, die, das, den, dem, des, sein~, dies~, ist, sind, bist, wird, wurde, hat, hast, als, wie, so, \
            ob, entweder, nur, genau, bereits, schon, aktuell~, erst~, pro, je, zeigt, zeigen, steht, liegt, beträgt, \
            fällt, ergibt, erzielst, erzielt, landest, kämpfst, kämpft, trägst, trägt, führst, führt, hältst, benutzt, \
            verwendest, nutzt, nutzbar, einsetzbar, verwendbar, ausgerüstet~, auslöser, nichts, attribut, \
            attributswert"),
    ],
    numbers: &[
        (0, "null"), (1, "eins"), (2, "zwei"), (3, "drei"), (4, "vier"), (5, "fünf"), (6, "sechs"), (7, "sieben"),
        (8, "acht"), (9, "neun"), (10, "zehn"), (11, "elf"), (12, "zwölf"), (13, "dreizehn"), (14, "vierzehn"),
        (15, "fünfzehn"), (16, "sechzehn"), (17, "siebzehn"), (18, "achtzehn"), (19, "neunzehn"), (20, "zwanzig"),
    ],
    conditions: &[
        (Staggered, "angeschlagen, angeschlagen~, taumelnd~, taumelt, wankend~"), (Dazed, "benommen, benommen~"),
        (Weakened, "geschwächt, geschwächt~"), (Stunned, "betäubt, betäubt~"), (Confused, "verwirrt, verwirrt~"),
        (Hampered, "behindert, behindert~, eingeschränkt~"), (Hindered, "gehemmt, gehemmt~"),
        (Stuck, "festgesetzt, festgesetzt~, feststeckend~, feststeckt"),
        (Vulnerable, "verwundbar, verwundbar~, anfällig~"), (Fear, "verängstigt, verängstigt~"),
        (Helpless, "hilflos, hilflos~"), (Grabbed, "gepackt, gepackt~, ergriffen~"), (Shocked, "geschockt, geschockt~"),
        (Charmed, "bezaubert, bezaubert~"), (Unconscious, "bewusstlos, bewusstlos~"),
    ],
    stats: &[
        (Strength, "Stärke, stärkewert"), (Constitution, "Konstitution, konstitutionswert"),
        (Dexterity, "Geschicklichkeit, geschicklichkeitswert"), (Intelligence, "Intelligenz, intelligenzwert"),
        (Wisdom, "Weisheit, weisheitswert"), (Charisma, "Charisma, charismawert"), (Level, "Stufe"),
        (Ac, "RK, rüstungsklasse"), (Pd, "KV, körperlich~ verteidigung"), (Md, "GV, geistig~ verteidigung"),
    ],
    outcomes: &[
        ("strongHit", "starker Treffer, stark~ treffer"), ("weakHit", "schwacher Treffer, schwach~ treffer"),
        ("partial", "Teilerfolg, teilerfolg~"), ("successWithHope", "Erfolg mit Hoffnung"),
        ("successWithFear", "Erfolg mit Furcht"), ("failureWithHope", "Fehlschlag mit Hoffnung"),
        ("failureWithFear", "Fehlschlag mit Furcht"), ("messyCritical", "chaotischer Erfolg, chaotisch~ erfolg"),
        ("criticalWin", "kritischer Sieg, kritisch~ sieg"),
        ("bestialFailure", "bestialischer Fehlschlag, bestialisch~ fehlschlag"),
        ("totalFailure", "totaler Fehlschlag, total~ fehlschlag"), ("extreme", "extremer Erfolg, extrem~ erfolg"),
        ("hard", "schwieriger Erfolg, schwierig~ erfolg"), ("regular", "regulärer Erfolg, regulär~ erfolg"),
        ("raise", "Steigerung"), ("criticalGlitch", "kritische Panne, kritisch~ panne"),
        ("glitchedSuccess", "Erfolg mit Panne"), ("glitchedFailure", "Fehlschlag mit Panne"),
    ],
    wording: Wording {
        natural: "der natürliche Wurf ist [nicht ]#",
        escalation: "der Eskalationswürfel ist [nicht ]#",
        total: "das Gesamtergebnis ist [nicht ]#",
        margin: "die Differenz ist [nicht ]#",
        value: "der Wert # ist [nicht ]#",
        targets_value: "# des Ziels",
        even: "gerade",
        odd: "ungerade",
        or_more: "# oder höher",
        or_less: "# oder niedriger",
        range: "# bis #",
        at_most_escalation: "höchstens so hoch wie der Eskalationswürfel",
        equal_to_escalation: "gleich dem Eskalationswürfel",
        at_least_escalation: "mindestens so hoch wie der Eskalationswürfel",
        at_most_value: "höchstens so hoch wie der Wert #",
        equal_to_value: "gleich dem Wert #",
        at_least_value: "mindestens so hoch wie der Wert #",
        above_value: "höher als der Wert #",
        hit: "der Angriff trifft",
        miss: "der Angriff verfehlt",
        crit: "der Angriff ist [k]ein kritischer Treffer",
        fumble: "der Angriff ist [k]ein Patzer",
        outcome: "der Ausgang ist [nicht ]„#“",
        shield: "der Angreifer trägt [k]einen Schild",
        attacker: "der Angreifer ist [nicht ]#",
        target: "das Ziel ist [nicht ]#",
        unknown: "eine weitere Bedingung gilt (die Gruppe entscheidet)",
        and: " und ",
        or: " oder ",
    },
};
