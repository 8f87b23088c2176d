//! Spanish. The row labels, the stats and the escalation die are as the Foundry system has them.

use super::meaning::Meaning::*;
use super::meaning::Stat::*;
use super::meaning::Status::*;
use super::table::{Language, Wording};
use crate::trigger::tag::{ABOVE, AT_LEAST, AT_MOST, BELOW, EQUAL};

#[rustfmt::skip]
pub static TABLE: Language = Language {
    code: "es",
    endings: &["o", "a", "os", "as", "e", "es", "s"],
    words: &[
        (Even, "par, pares"),
        (Odd, "impar, impares, non, nones"),
        (Hit, "éxito~, exitos~, impact~, impactan, impactar, impactad~, aciert~, aciertan, acertar, acertad~, golpe~, \
            golpea~, golpear, golpead~, golpe/impacto exitoso/certero, da/das en el blanco, acertando, impactando"),
        (Miss, "fall~, fallan, fallar, fallid~, fallad~, fracas~, yerr~, errar, errad~, golpe fallido/fallado, \
            fallando"),
        (Crit, "crític~, golpe~/éxito~/impacto~/acierto~ crític~"),
        (Fumble, "pifia~, fallo~/fracaso/falla/error crític~"),
        (Shield, "escudo~"),
        (Natural, "naturales, sin modificar/modificadores"),
        (Roll, "tirad~, tiro~, tira~, tirar, dado~, resultado~, número~, valor, lanzamiento, sac~, sacar, saques, \
            obtien~, obtener, obtengas, tirad~ de ataque, sacando, obteniendo, tirando, puntuación"),
        (Total, "total, suma"),
        (Margin, "margen, margen de éxito"),
        (Shortfall, "margen de fallo/fracaso"),
        (OutcomeIs, "desenlace"),
        (Attack, "ataque~, atac~, atacar"),
        (Escalation, "escalada, dado de escalada/escalado/escalamiento/incremento/intensidad/escalación, dado de la \
            escalada"),
        (Defense, "defensa, dificultad, cd"),
        (You, "atacante, usuario, portador"),
        (YouAre, "eres, seas, resultas, ser, fueras, has sido"),
        (Your, "tu, tus"),
        (Target, "objetivo~, blanco~, víctima, defensor"),
        (Enemy, "enemig~, oponente~, adversari~, rival~, monstruo~, criatura~"),
        (Other, "aliad~, compañer~, alguien, nadie, esbirro~, secuaz, secuaces"),
        (OtherRoll, "salvación, salvaciones, prueba~, chequeo, iniciativa, recarga"),
        (Incoming, "te, contra ti, objetivo falla/saca/ataca/impacta, os, a/contra ti/usted, le \
            falla/falle/impacta/impacte/golpea/golpee/acierta/acierte, tu ca/df/dm/defensa, a tu personaje, \
            impactarte, golpearte, acertarte, atacarte"),
        (Compare(ABOVE), "más, mayor~, superior~, encima, arriba, mejor, supera~, excede, más alt~, en adelante"),
        (Compare(AT_LEAST), "al menos, por lo menos, mínimo, a partir, alcanza"),
        (Compare(BELOW), "menos, menor~, inferior~, debajo, abajo, peor, más baj~"),
        (Compare(AT_MOST), "máximo, como mucho, a lo sumo"),
        (Compare(EQUAL), "igual~, coincide"),
        (One, "un, una"),
        (To, "a, al"),
        (Between, "entre"),
        (Multiple, "múltiplo~, divisible, divisible entre"),
        (And, "y, e, pero"),
        (Or, "o, u, o bien, así como"),
        (Nor, "ni"),
        (Not, "no, ningún, ninguna"),
        (Also, "también, además"),
        (Instead, "en su lugar, en cambio"),
        (Otherwise, "sino, caso contrario, de lo contrario, en otro caso, de otro modo, de no ser así, si no es así, \
            en caso contrario"),
        (If, "si, cuando, mientras, estando, siempre que, siempre y cuando, cada vez que, en caso de, tras"),
        (That, "que, cuy~"),
        (Unless, "salvo, excepto, a menos que, a no ser que, distint~ de"),
        (With, "con, en, durante, usando, llevando, empuñando, portando"),
        (Without, "sin"),
        (Against, "contra, frente a, sobre"),
        (Of, "de, del, desde"),
        (By, "por"),
        (Any, "cualquier, cualquiera, cada, todo, toda"),
        (Regardless, "incluso, aunque, aun, sin importar, independientemente"),
        (Comma, "entonces"),
        (Times, "vez, veces, uso~ por"),
        (Duration, "combate~, batalla~, turno~, asalto~, ronda~, día, encuentro"),
        (Effect, "hasta el final/inicio/comienzo, se vuelve, recib~, sufr~, inflig~, caus~, gan~, qued~, pierd~, \
            pued~, hac~, recuper~, empuj~, mitad, adicional, efecto~, salvación termina/anula/finaliza, doble de daño, \
            daño doble, derribad~, cae al suelo, deja, aturde, atonta, debilita"),
        (Unit, "daño~, punto~, puntos de golpe, pg, metros, casillas"),
        (Detail, "por la espalda, por detrás, forma, postura, segund~, tercer~, cuart~, últim~, anterior, amb~, todos, \
            todas, mism~, distint~, otr~, cuerpo a cuerpo, distancia, arma~, conjuro, hechizo, primer ataque, doble~, \
            dual, triple~, gemel~, múltiple~, parcial, repetid~, consecutiv~, seguid~, rozante"),
        (UpTo, "hasta"),
        (Filler, "el, la, los, las, lo, le, se, su, sus, este, esta, es, sea, son, estás, esté, estés, están, está en, \
            hay, ha, has, tien~, teng~, vale, marca, muestra, sale, salga, consigues, logras, solo, solamente, \
            únicamente, ya, ya sea, tanto, como, exactamente, actual, primer~, usar, usa~, úsalo, utiliz~, luch~, \
            luchando, peleas, llev~, empuñ~, port~, equipad~, desencadenante, activador, disparador, nada, sola, \
            únic~, atributo, característica, haya, activación"),
    ],
    numbers: &[
        (0, "cero"), (1, "uno"), (2, "dos"), (3, "tres"), (4, "cuatro"), (5, "cinco"), (6, "seis"), (7, "siete"),
        (8, "ocho"), (9, "nueve"), (10, "diez"), (11, "once"), (12, "doce"), (13, "trece"), (14, "catorce"),
        (15, "quince"), (16, "dieciséis"), (17, "diecisiete"), (18, "dieciocho"), (19, "diecinueve"), (20, "veinte"),
    ],
    conditions: &[
        (Staggered, "tambaleante, tambaleantes, tambaleándose, malherid~"), (Dazed, "atontado, atontad~"),
        (Weakened, "debilitado, debilitad~"), (Stunned, "aturdido, aturdid~"),
        (Confused, "confuso, confus~, confundid~"), (Hampered, "obstaculizado, obstaculizad~, impedid~"),
        (Hindered, "entorpecido, entorpecid~"), (Stuck, "atascado, atascad~, atrapad~, inmovilizad~"),
        (Vulnerable, "vulnerable, vulnerables"), (Fear, "asustado, asustad~, atemorizad~"),
        (Helpless, "indefenso, indefens~"), (Grabbed, "agarrado, agarrad~, apresad~"),
        (Shocked, "conmocionado, conmocionad~"), (Charmed, "hechizado, hechizad~"),
        (Unconscious, "inconsciente, inconscientes"),
    ],
    stats: &[
        (Strength, "Fuerza"), (Constitution, "Constitución"), (Dexterity, "Destreza"), (Intelligence, "Inteligencia"),
        (Wisdom, "Sabiduría"), (Charisma, "Carisma"), (Level, "nivel"), (Ac, "CA, clase de armadura"),
        (Pd, "DF, defensa física"), (Md, "DM, defensa mental"),
    ],
    outcomes: &[
        ("strongHit", "éxito total, éxito/impacto/golpe fuerte"), ("weakHit", "éxito débil, impacto/golpe débil"),
        ("partial", "éxito parcial"), ("successWithHope", "éxito con esperanza"),
        ("successWithFear", "éxito con miedo"), ("failureWithHope", "fallo con esperanza, fracaso con esperanza"),
        ("failureWithFear", "fallo con miedo, fracaso con miedo"),
        ("messyCritical", "crítico conflictivo, crítico sucio"), ("criticalWin", "victoria crítica"),
        ("bestialFailure", "fallo bestial, fracaso bestial"), ("totalFailure", "fallo total, fracaso total"),
        ("extreme", "éxito extremo"), ("hard", "éxito difícil"), ("regular", "éxito regular"), ("raise", "aumento"),
        ("criticalGlitch", "complicación crítica"), ("glitchedSuccess", "éxito con complicación"),
        ("glitchedFailure", "fallo con complicación"),
    ],
    wording: Wording {
        natural: "la tirada natural [no ]es #",
        escalation: "el dado de incremento [no ]es #",
        total: "el total [no ]es #",
        margin: "el margen [no ]es #",
        value: "el valor de # [no ]es #",
        targets_value: "# del objetivo",
        even: "par",
        odd: "impar",
        or_more: "# o más",
        or_less: "# o menos",
        range: "de # a #",
        at_most_escalation: "igual o inferior al dado de incremento",
        equal_to_escalation: "igual al dado de incremento",
        at_least_escalation: "igual o superior al dado de incremento",
        at_most_value: "igual o inferior al valor de #",
        equal_to_value: "igual al valor de #",
        at_least_value: "igual o superior al valor de #",
        above_value: "superior al valor de #",
        hit: "el ataque impacta",
        miss: "el ataque falla",
        crit: "el ataque [no ]es un crítico",
        fumble: "el ataque [no ]es una pifia",
        outcome: "el desenlace [no ]es «#»",
        shield: "el atacante [no ]lleva escudo",
        attacker: "el atacante [no ]está #",
        target: "el objetivo [no ]está #",
        unknown: "se cumple otra condición (decide la mesa)",
        and: " y ",
        or: " o ",
    },
};
