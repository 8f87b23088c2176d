//! Spanish.

use super::Meaning::*;
use super::{ABOVE, BELOW, EQUAL, Language, Wording};

#[rustfmt::skip]
pub const TABLE: Language = Language {
    code: "es",
    endings: "o a os as e es s",
    words: rows![
        (Even, "par, pares"),
        (Odd, "impar, impares, non, nones"),
        (Hit, "éxito~, exitos~, impact~, impactan, impactar, impactad~, aciert~, aciertan, acertar, acertad~, \
            golpe~, golpea~, golpear, golpead~, golpe/impacto exitoso/certero, da/das en el blanco, acertando, \
            impactando"),
        (Miss, "fall~, fallan, fallar, fallid~, fallad~, fracas~, yerr~, errar, errad~, golpe fallido/fallado, \
            fallando"),
        (Crit, "crític~, golpe~/éxito~/impacto~/acierto~ crític~"),
        (Fumble, "pifia~, fallo~/fracaso/falla/error crític~"),
        (Shield, "escudo~"),
        (Natural, "naturales, sin modificar/modificadores"),
        (Roll, "tirad~, tiro~, tira~, tirar, dado~, resultado~, número~, valor, lanzamiento, sac~, sacar, saques, \
            obtien~, obtener, obtengas, tirad~ de ataque, sacando, obteniendo, tirando, puntuación"),
        (Attack, "ataque~, atac~, atacar"),
        (Escalation, "escalada, dado de escalada/escalado/escalamiento/incremento/intensidad/escalación, dado de la \
            escalada"),
        (You, "atacante, usuario, portador"),
        (YouAre, "eres, seas, resultas"),
        (Target, "objetivo~, blanco~, víctima, defensor"),
        (Enemy, "enemig~, oponente~, adversari~, rival~, monstruo~, criatura~"),
        (Other, "aliad~, compañer~, alguien, nadie"),
        (OtherRoll, "salvación, salvaciones, prueba~, chequeo, iniciativa, recarga"),
        (Incoming, "te, contra ti, objetivo falla/saca/ataca/impacta"),
        (Compare(ABOVE), "más, mayor~, superior~, encima, arriba, mejor, supera~, excede, más alt~, en adelante"),
        (Compare(ABOVE | EQUAL), "al menos, por lo menos, mínimo, a partir, alcanza"),
        (Compare(BELOW), "menos, menor~, inferior~, debajo, abajo, peor, más baj~"),
        (Compare(BELOW | EQUAL), "máximo, como mucho, a lo sumo"),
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
        (Otherwise, "sino, caso contrario, de lo contrario, en otro caso, de otro modo, de no ser así, si no es así, en \
            caso contrario"),
        (If, "si, cuando, mientras, estando, siempre que, siempre y cuando, cada vez que, en caso de, tras"),
        (That, "que, cuy~"),
        (Unless, "salvo, excepto, a menos que, a no ser que, distint~ de"),
        (With, "con, en, durante, usando, llevando, empuñando, portando"),
        (Without, "sin"),
        (Against, "contra, frente a, sobre"),
        (Of, "de, del, por, desde"),
        (Any, "cualquier, cualquiera, cada, todo, toda"),
        (Regardless, "incluso, aunque, aun, sin importar, independientemente"),
        (Comma, "entonces"),
        (Times, "vez, veces, uso~ por"),
        (Duration, "combate~, batalla~, turno~, asalto~, ronda~, día, encuentro"),
        (Effect, "recib~, sufr~, inflig~, caus~, gan~, qued~, pierd~, pued~, hac~, recuper~, empuj~, mitad, adicional, \
            efecto~"),
        (Unit, "daño~, punto~, puntos de golpe, pg, nivel, metros, casillas"),
        (Detail, "segund~, tercer~, cuart~, últim~, anterior, amb~, todos, todas, mism~, distint~, otr~, cuerpo a \
            cuerpo, distancia, arma~, conjuro, hechizo, total, primer ataque"),
        (UpTo, "hasta"),
        (Filler, "el, la, los, las, lo, le, se, tu, tus, su, sus, este, esta, es, sea, son, estás, esté, estés, \
            están, está en, hay, ha, has, tien~, teng~, vale, marca, muestra, sale, salga, consigues, logras, solo, \
            solamente, únicamente, ya, ya sea, tanto, como, exactamente, actual, primer~, usar, usa~, úsalo, \
            utiliz~, luch~, luchando, peleas, llev~, empuñ~, port~, equipad~, desencadenante, activador, disparador, \
            nada, sola, únic~"),
    ],
    numbers: "cero; uno; dos; tres; cuatro; cinco; seis; siete; ocho; nueve; diez; once; doce; trece; catorce; \
        quince; dieciséis; diecisiete; dieciocho; diecinueve; veinte",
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
