//! Italian.

use super::meaning::Meaning::*;
use super::meaning::Stat::*;
use super::meaning::Status::*;
use super::table::{Language, Wording};
use crate::trigger::tag::{ABOVE, AT_LEAST, AT_MOST, BELOW, EQUAL};

#[rustfmt::skip]
pub static TABLE: Language = Language {
    code: "it",
    endings: &["o", "a", "i", "e"],
    words: &[
        (Even, "pari"),
        (Odd, "dispari"),
        (Hit, "colpit~, colpisc~, colpiscono, colpire, colpo, colpi, success~, riuscit~, riesce, a segno, colpo/colpi \
            riuscit~, colpo/colpi a segno, colpo andato a segno, colpendo"),
        (Miss, "mancat~, manca, manchi, mancano, mancare, mancamento, falliment~, fallit~, fallisc~, insuccesso, a \
            vuoto, colpo/colpi mancat~/fallit~, colpo a vuoto, mancando, fallendo"),
        (Crit, "critic~, colpo/colpi/success~ critic~"),
        (Fumble, "maldestro, falliment~/mancato/errore critic~, colpo/tiro maldestro"),
        (Shield, "scud~"),
        (Natural, "natural~, non modificat~"),
        (Roll, "tir~, tirare, lanci~, dad~, risultat~, numer~, valore, ottien~, ottenere, esce, fai, tir~ per colpire, \
            tir~ di/d attacco, ottenendo, tirando, punteggio"),
        (Total, "totale, somma"),
        (Margin, "margine, margine di successo"),
        (Shortfall, "margine di fallimento"),
        (OutcomeIs, "esito"),
        (Attack, "attacc~, attacchi"),
        (Escalation, "dado escalation, dado di/d/dell escalation/intensità/incremento/intensificazione/progressione, \
            dado intensità/incremento"),
        (Defense, "difesa, difficoltà, cd"),
        (You, "tu, attaccante, portatore"),
        (YouAre, "vieni, essere, sei stat~"),
        (Your, "tuo, tua"),
        (Target, "bersagli~, obiettiv~, vittima, difensore"),
        (Enemy, "nemic~, avversari~, mostro, mostri, creatur~"),
        (Other, "alleat~, compagn~, qualcuno, nessuno, gregari~, sgherr~"),
        (OtherRoll, "salvezza, ts, prov~, iniziativa, ricarica"),
        (Incoming, "ti, te, contro di te, sei colpit~/mancat~, bersaglio fallisce/manca/ottiene/attacca/colpisce, vi \
            colpisc~/manca/manchi, tua ca/df/dm/difesa, tuo personaggio, colpirti, mancarti, attaccarti"),
        (Compare(ABOVE), "più, superior~, maggior~, sopra, oltre, meglio, supera, più alt~, in su"),
        (Compare(AT_LEAST), "almeno, minimo, a partire, raggiunge, pari o superior~/maggior~, superior~/maggior~ o \
            pari"),
        (Compare(BELOW), "meno, inferior~, minor~, sotto, peggio, più bass~, in giù"),
        (Compare(AT_MOST), "massimo, al più, pari o inferior~/minor~, inferior~/minor~ o pari"),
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
        (If, "se, se/quando/mentre sei, quando, mentre, finché, purché, qualora, ogni volta che, a patto/condizione \
            che"),
        (That, "che, cui"),
        (Unless, "tranne, eccetto, salvo, a meno che, a meno che non, divers~ da"),
        (With, "con, col, su, sul, in, nel, durante, usando, impugnando, in caso"),
        (Without, "senza"),
        (Against, "contro"),
        (Of, "del, dell, dello, della, dei, dal, per"),
        (OfOrBy, "di, d, da"),
        (By, "da un/una"),
        (Any, "qualsiasi, qualunque, ogni"),
        (Regardless, "anche se, persino, indipendentemente"),
        (Comma, "allora"),
        (Times, "volta, volte, us~ per"),
        (Duration, "battagli~, combattiment~, scontr~, turn~, round, giorno, incontro"),
        (Effect, "fino alla fine, fino all inizio, subisc~, infligg~, caus~, guadagn~, perd~, può, puoi, diventa, \
            ricev~, effettu~, recuper~, sping~, metà, extra, aggiuntiv~, effett~, salvezza termina/annulla, tiro \
            salvezza termina/annulla, ts termina/annulla, danni raddoppiati, cade a terra, lascia, rende, stordisce, \
            indebolisce"),
        (Unit, "dann~, punt~, pf, metri, caselle"),
        (Detail, "alle spalle, da dietro, forma, postura, second~, terz~, quart~, ultim~, precedente, entramb~, tutt~, \
            stess~, divers~, altr~, mischia, distanza, arma, armi, incantesimo, primo attacco, doppi~, duplice, \
            tripl~, gemell~, parziale, ripetut~, consecutiv~, di striscio"),
        (UpTo, "fino a"),
        (Unrelated, "alla pari"),
        (Filler, "il, lo, la, l, i, gli, le, suo, sua, quest~, si, sia, sono, ha, hai, abbia, stai, viene, va, vale, \
            mostra, segna, indica, solo, soltanto, solamente, già, esattamente, attuale, compres~, prim~, us~, usare, \
            utilizz~, utilizzabile, combatt~, combattendo, impugn~, imbracci~, port~, indoss~, equipaggiat~, innesco, \
            attivazione, niente, nulla, sola, caratteristica, attributo"),
    ],
    numbers: &[
        (0, "zero"), (2, "due"), (3, "tre"), (4, "quattro"), (5, "cinque"), (6, "sei"), (7, "sette"), (8, "otto"),
        (9, "nove"), (10, "dieci"), (11, "undici"), (12, "dodici"), (13, "tredici"), (14, "quattordici"),
        (15, "quindici"), (16, "sedici"), (17, "diciassette"), (18, "diciotto"), (19, "diciannove"), (20, "venti"),
    ],
    conditions: &[
        (Staggered, "barcollante, barcollanti, vacillant~"), (Dazed, "frastornato, frastornat~"),
        (Weakened, "indebolito, indebolit~"), (Stunned, "stordito, stordit~"), (Confused, "confuso, confus~"),
        (Hampered, "ostacolato, ostacolat~"), (Hindered, "intralciato, intralciat~"),
        (Stuck, "bloccato, bloccat~, immobilizzat~"), (Vulnerable, "vulnerabile, vulnerabili"),
        (Fear, "spaventato, spaventat~, impaurit~"), (Helpless, "indifeso, indifes~"),
        (Grabbed, "afferrato, afferrat~"), (Shocked, "scosso, scoss~"), (Charmed, "affascinato, affascinat~"),
        (Unconscious, "privo di sensi, incoscient~, svenut~"),
    ],
    stats: &[
        (Strength, "Forza"), (Constitution, "Costituzione"), (Dexterity, "Destrezza"), (Intelligence, "Intelligenza"),
        (Wisdom, "Saggezza"), (Charisma, "Carisma"), (Level, "livello"), (Ac, "CA, classe armatura"),
        (Pd, "DF, difesa fisica"), (Md, "DM, difesa mentale"),
    ],
    outcomes: &[
        ("strongHit", "successo pieno, colpo forte"), ("weakHit", "successo debole, colpo debole"),
        ("partial", "successo parziale"), ("successWithHope", "successo con speranza"),
        ("successWithFear", "successo con paura"), ("failureWithHope", "fallimento con speranza"),
        ("failureWithFear", "fallimento con paura"), ("messyCritical", "critico caotico"),
        ("criticalWin", "vittoria critica"), ("bestialFailure", "fallimento bestiale"),
        ("totalFailure", "fallimento totale"), ("extreme", "successo estremo"),
        ("hard", "successo arduo, successo difficile"), ("regular", "successo normale"), ("raise", "incremento"),
        ("criticalGlitch", "anomalia critica"), ("glitchedSuccess", "successo con anomalia"),
        ("glitchedFailure", "fallimento con anomalia"),
    ],
    wording: Wording {
        natural: "il tiro naturale [non ]è #",
        escalation: "il dado escalation [non ]è #",
        total: "il totale [non ]è #",
        margin: "il margine [non ]è #",
        value: "il valore di # [non ]è #",
        targets_value: "# del bersaglio",
        even: "pari",
        odd: "dispari",
        or_more: "# o più",
        or_less: "# o meno",
        range: "da # a #",
        at_most_escalation: "pari o inferiore al dado escalation",
        equal_to_escalation: "uguale al dado escalation",
        at_least_escalation: "pari o superiore al dado escalation",
        at_most_value: "pari o inferiore al valore di #",
        equal_to_value: "uguale al valore di #",
        at_least_value: "pari o superiore al valore di #",
        above_value: "superiore al valore di #",
        hit: "l’attacco colpisce",
        miss: "l’attacco manca",
        crit: "l’attacco [non ]è un colpo critico",
        fumble: "l’attacco [non ]è un fallimento critico",
        outcome: "l’esito [non ]è «#»",
        shield: "l’attaccante [non ]ha uno scudo",
        attacker: "l’attaccante [non ]è #",
        target: "il bersaglio [non ]è #",
        unknown: "vale un’altra condizione (decide il tavolo)",
        and: " e ",
        or: " o ",
    },
};
