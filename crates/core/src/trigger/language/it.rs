//! Italian.

use super::Meaning::*;
use super::{ABOVE, BELOW, EQUAL, Language, Wording};

#[rustfmt::skip]
pub const TABLE: Language = Language {
    code: "it",
    endings: "o a i e",
    words: rows![
        (Even, "pari"),
        (Odd, "dispari"),
        (Hit, "colpit~, colpisc~, colpiscono, colpire, colpo, colpi, success~, riuscit~, riesce, a segno, \
            colpo/colpi riuscit~, colpo/colpi a segno, colpo andato a segno, colpendo"),
        (Miss, "mancat~, manca, manchi, mancano, mancare, mancamento, falliment~, fallit~, fallisc~, insuccesso, a \
            vuoto, colpo/colpi mancat~/fallit~, colpo a vuoto, mancando, fallendo"),
        (Crit, "critic~, colpo/colpi/success~ critic~"),
        (Fumble, "maldestro, falliment~/mancato/errore critic~, colpo/tiro maldestro"),
        (Shield, "scud~"),
        (Natural, "natural~, non modificat~"),
        (Roll, "tir~, tirare, lanci~, dad~, risultat~, numer~, valore, ottien~, ottenere, esce, fai, tir~ per \
            colpire, tir~ di/d attacco, ottenendo, tirando, punteggio"),
        (Attack, "attacc~, attacchi"),
        (Escalation, "dado escalation, dado di/d/dell escalation/intensità/incremento/intensificazione/progressione, dado \
            intensità/incremento"),
        (You, "tu, attaccante, portatore"),
        (YouAre, "vieni"),
        (Target, "bersagli~, obiettiv~, vittima, difensore"),
        (Enemy, "nemic~, avversari~, mostro, mostri, creatur~"),
        (Other, "alleat~, compagn~, qualcuno, nessuno"),
        (OtherRoll, "salvezza, ts, prov~, iniziativa, ricarica"),
        (Incoming, "ti, contro di te, sei colpit~/mancat~, bersaglio fallisce/manca/ottiene/attacca/colpisce"),
        (Compare(ABOVE), "più, superior~, maggior~, sopra, oltre, meglio, supera, più alt~, in su"),
        (Compare(ABOVE | EQUAL), "almeno, minimo, a partire, raggiunge, pari o superior~/maggior~, superior~/maggior~ o pari"),
        (Compare(BELOW), "meno, inferior~, minor~, sotto, peggio, più bass~, in giù"),
        (Compare(BELOW | EQUAL), "massimo, al più, pari o inferior~/minor~, inferior~/minor~ o pari"),
        (Compare(EQUAL), "ugual~, corrisponde, eguaglia"),
        (One, "un, una, uno"),
        (To, "a, al, alla, all, ad"),
        (Between, "tra, fra"),
        (Multiple, "multipl~, divisibile"),
        (And, "e, ma"),
        (Or, "o, oppure, od, così come"),
        (Nor, "né"),
        (Not, "non, no, nessun, nessuna"),
        (Also, "anche, inoltre, pure"),
        (Instead, "invece"),
        (Otherwise, "altrimenti, sennò, in caso contrario, diversamente"),
        (If, "se, se/quando/mentre sei, quando, mentre, finché, purché, qualora, ogni volta che, a \
            patto/condizione che"),
        (That, "che, cui"),
        (Unless, "tranne, eccetto, salvo, a meno che, a meno che non, divers~ da"),
        (With, "con, col, su, sul, in, nel, durante, usando, impugnando, in caso"),
        (Without, "senza"),
        (Against, "contro"),
        (Of, "di, d, del, dell, dello, della, dei, da, dal, per"),
        (Any, "qualsiasi, qualunque, ogni"),
        (Regardless, "anche se, persino, indipendentemente"),
        (Comma, "allora"),
        (Times, "volta, volte, us~ per"),
        (Duration, "battagli~, combattiment~, scontr~, turn~, round, giorno, incontro"),
        (Effect, "subisc~, infligg~, caus~, guadagn~, perd~, può, puoi, diventa, ricev~, effettu~, recuper~, sping~, \
            metà, extra, aggiuntiv~, effett~"),
        (Unit, "dann~, punt~, pf, livello, metri, caselle"),
        (Detail, "second~, terz~, quart~, ultim~, precedente, entramb~, tutt~, stess~, divers~, altr~, mischia, \
            distanza, arma, armi, incantesimo, totale, primo attacco"),
        (UpTo, "fino a"),
        (Unrelated, "alla pari"),
        (Filler, "il, lo, la, l, i, gli, le, tuo, tua, suo, sua, quest~, si, sia, sono, ha, hai, abbia, stai, viene, \
            va, vale, mostra, segna, indica, solo, soltanto, solamente, già, esattamente, attuale, compres~, prim~, \
            us~, usare, utilizz~, utilizzabile, combatt~, combattendo, impugn~, imbracci~, port~, indoss~, \
            equipaggiat~, innesco, attivazione, niente, nulla, sola"),
    ],
    numbers: "zero; ; due; tre; quattro; cinque; sei; sette; otto; nove; dieci; undici; dodici; tredici; \
        quattordici; quindici; sedici; diciassette; diciotto; diciannove; venti",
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
