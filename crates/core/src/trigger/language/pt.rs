//! Portuguese.

use super::Meaning::*;
use super::{ABOVE, BELOW, EQUAL, Language, Wording};

#[rustfmt::skip]
pub const TABLE: Language = Language {
    code: "pt",
    endings: "o a os as e es s",
    words: rows![
        (Even, "par, pares"),
        (Odd, "ímpar, ímpares"),
        (Hit, "acert~, acertar, acertam, acertou, acertad~, sucesso~, êxito, ating~, atingir, atingid~, golpe~, bem \
            sucedid~, acertando"),
        (Miss, "err~, errar, erram, errou, errad~, falh~, falhar, falhou, falhad~, fracass~, errando, falhando"),
        (Crit, "crític~, acerto~/sucesso/golpe~ crític~"),
        (Fumble, "desastre, falha~/erro~/fracasso crític~"),
        (Shield, "escudo~"),
        (Natural, "naturais, sem modificador~"),
        (Roll, "rolagem, rolagens, rol~, rolar, rolou, rolad~, jogada~, lançamento, dado~, resultado~, número~, \
            valor, tir~, tirar, obter, obtiver, rolagem/jogada de ataque, rolando, tirando, obtendo, obtém"),
        (Attack, "ataque~, atac~, atacar"),
        (Escalation, "escalada, dado de/da escalada/escalonamento/escalação/intensidade/progressão/incremento"),
        (You, "você, tu, atacante, usuário, portador"),
        (YouAre, "você for/foi"),
        (It, "ele, ela"),
        (Target, "alvo~, vítima, defensor"),
        (Enemy, "inimig~, oponente~, adversári~, monstro~, criatura~"),
        (Other, "aliad~, companheir~, alguém, ninguém"),
        (OtherRoll, "teste~, salvamento, salvaguarda, resistência, iniciativa, recarga"),
        (Incoming, "te, contra você/ti, acerta/erra/atinge/ataca você, alvo falha/erra/rola/ataca/acerta, você \
            atingid~/acertad~, você e atingid~/acertad~"),
        (Compare(ABOVE), "mais, maior~, superior~, acima, melhor, supera~, excede, mais alt~, para cima, em diante"),
        (Compare(ABOVE | EQUAL), "pelo/ao menos, mínimo, no mínimo, a partir"),
        (Compare(BELOW), "menos, menor~, inferior~, abaixo, pior, mais baix~, para baixo"),
        (Compare(BELOW | EQUAL), "máximo, no máximo"),
        (Compare(EQUAL), "igual~, iguais"),
        (One, "um, uma"),
        (To, "a, ao"),
        (Between, "entre"),
        (Multiple, "múltiplo~, divisível"),
        (And, "e, mas"),
        (Or, "ou, assim/bem como"),
        (Nor, "nem"),
        (Not, "não, nenhum~"),
        (Also, "também, além disso"),
        (Instead, "em vez disso, ao invés disso"),
        (Otherwise, "senão, caso/do contrário, de outr~ forma/modo"),
        (If, "se, quando, enquanto, caso, estando, sempre/desde/contanto que, toda/cada vez que, após"),
        (That, "que, cuj~"),
        (Unless, "exceto, excepto, salvo, a menos que, a não ser que, diferente de"),
        (With, "com, em, no, na, num, numa, durante, usando, empunhando, portando, segurando"),
        (Without, "sem"),
        (Against, "contra"),
        (Of, "de, do, da, dos, das, por, pelo, pela, do que"),
        (Any, "qualquer, quaisquer, cada, todo, toda"),
        (Regardless, "mesmo se/que/em/com/quando/errando, ainda que, independentemente"),
        (Comma, "então"),
        (Times, "vez, vezes, uso~ por"),
        (Duration, "batalha~, combate~, turno~, rodada~, dia, encontro, cena"),
        (Effect, "sofr~, receb~, caus~, inflig~, ganh~, fic~, perd~, pode, faz, faça, recuper~, empurr~, metade, \
            adicional, extra, efeito~"),
        (Unit, "dano~, ponto~, nível, metros, quadrados"),
        (Detail, "segund~, terceir~, quart~, últim~, anterior, amb~, todos, todas, mesm~, diferentes, outr~, corpo a \
            corpo, distância, arma~, magia, total, primeiro ataque"),
        (UpTo, "até"),
        (Filler, "o, os, as, seu~, sua~, este, esta, estiver, esteja, estão, está/estiver em, for, seja, são, há, \
            tem, tiver, tenha, vale, marca~, marcar, mostra~, mostrar, sair, cair, der, conseguir, apenas, só, \
            somente, já, tanto, exatamente, atual, primeir~, us~, usar, utiliz~, lut~, lutar, lutando, empunh~, \
            empunhar, port~, carreg~, equipad~, gatilho, nada, únic~"),
    ],
    numbers: "zero; ; dois, duas; três; quatro; cinco; seis; sete; oito; nove; dez; onze; doze; treze; catorze, \
        quatorze; quinze; dezesseis, dezasseis; dezessete, dezassete; dezoito; dezenove, dezanove; vinte",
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
