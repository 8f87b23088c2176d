//! Portuguese. The game's terms are those of 13ª Era, as its Foundry translations have them.

use super::meaning::Meaning::*;
use super::meaning::Stat::*;
use super::meaning::Status::*;
use super::table::{Language, Wording};
use crate::trigger::tag::{ABOVE, AT_LEAST, AT_MOST, BELOW, EQUAL};

#[rustfmt::skip]
pub static TABLE: Language = Language {
    code: "pt",
    endings: &["o", "a", "os", "as", "e", "es", "s"],
    words: &[
        (Even, "par, pares"),
        (Odd, "ímpar, ímpares"),
        (Hit, "acert~, acertar, acertam, acertou, acertad~, sucesso~, êxito, ating~, atingir, atingid~, golpe~, bem \
            sucedid~, acertando, atinj~, atingiu, atingindo, acertem"),
        (Miss, "err~, errar, erram, errou, errad~, falh~, falhar, falhou, falhad~, fracass~, errando, falhando, \
            errem"),
        (Crit, "crític~, acerto~/sucesso/golpe~ crític~"),
        (Fumble, "desastre, falha~/erro~/fracasso crític~"),
        (Shield, "escudo~"),
        (Natural, "naturais, sem modificador~"),
        (Roll, "rolagem, rolagens, rol~, rolar, rolou, rolad~, jogada~, lançamento, dado~, resultado~, número~, valor, \
            tir~, tirar, obter, obtiver, rolagem/jogada de ataque, rolando, tirando, obtendo, obtém"),
        (Total, "total, soma"),
        (Margin, "margem, margem de sucesso"),
        (Shortfall, "margem de falha/erro/fracasso"),
        (OutcomeIs, "desfecho"),
        (Attack, "ataque~, atac~, atacar"),
        (Escalation, "escalada, dado de/da escalada/escalonamento/escalação/intensidade/progressão/incremento"),
        (Defense, "defesa, dificuldade, cd"),
        (You, "você, tu, atacante, usuário, portador"),
        (YouAre, "você for/foi, você ser/seja/sendo/fosse, ao ser"),
        (Your, "seu~, sua~, teu, tua"),
        (It, "ele, ela"),
        (Target, "alvo~, vítima, defensor"),
        (Enemy, "inimig~, oponente~, adversári~, monstro~, criatura~"),
        (Other, "aliad~, companheir~, alguém, ninguém, capanga~"),
        (OtherRoll, "teste~, salvamento, salvaguarda, resistência, iniciativa, recarga"),
        (Incoming, "te, contra você/ti, acerta/erra/atinge/ataca você, alvo falha/erra/rola/ataca/acerta, você \
            atingid~/acertad~, você e atingid~/acertad~, lhe, em/a você, seu personagem, sua ca/df/dm/defesa, que o \
            acert~/err~/ating~/atinj~, atingi/acertá/errá lo/la"),
        (Compare(ABOVE), "mais, maior~, superior~, acima, melhor, supera~, excede, mais alt~, para cima, em diante"),
        (Compare(AT_LEAST), "pelo/ao menos, mínimo, no mínimo, a partir"),
        (Compare(BELOW), "menos, menor~, inferior~, abaixo, pior, mais baix~, para baixo"),
        (Compare(AT_MOST), "máximo, no máximo"),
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
        (Of, "de, do, da, dos, das, do que"),
        (By, "por, pelo, pela"),
        (Any, "qualquer, quaisquer, cada, todo, toda"),
        (Regardless, "mesmo se/que/em/com/quando/errando, ainda que, independentemente"),
        (Comma, "então"),
        (Times, "vez, vezes, uso~ por"),
        (Duration, "batalha~, combate~, turno~, rodada~, dia, encontro, cena"),
        (Effect, "até o final/fim/início, torna se, se torna, sofr~, receb~, caus~, inflig~, ganh~, fic~, perd~, pode, \
            faz, faça, recuper~, empurr~, metade, adicional, extra, efeito~, resistência/salvamento \
            encerra/termina/anula, teste de resistência encerra/termina/anula, dobro, derrubad~, cai no chão, deixa, \
            atordoa, entorpece, enfraquece"),
        (Unit, "dano~, ponto~, metros, quadrados"),
        (Detail, "pelas costas, por trás, forma, postura, segund~, terceir~, quart~, últim~, anterior, amb~, todos, \
            todas, mesm~, diferentes, outr~, corpo a corpo, distância, arma~, magia, primeiro ataque, dupl~, tripl~, \
            gême~, parcial, repetid~, consecutiv~, seguid~, de raspão"),
        (UpTo, "até"),
        (Filler, "o, os, as, este, esta, estiver, esteja, estão, está/estiver em, for, seja, são, há, tem, tiver, \
            tenha, vale, marca~, marcar, mostra~, mostrar, sair, cair, der, conseguir, apenas, só, somente, já, tanto, \
            exatamente, atual, primeir~, us~, usar, utiliz~, lut~, lutar, lutando, empunh~, empunhar, port~, carreg~, \
            equipad~, gatilho, nada, únic~, atributo, sido, usável"),
    ],
    numbers: &[
        (0, "zero"), (2, "dois, duas"), (3, "três"), (4, "quatro"), (5, "cinco"), (6, "seis"), (7, "sete"), (8, "oito"),
        (9, "nove"), (10, "dez"), (11, "onze"), (12, "doze"), (13, "treze"), (14, "catorze, quatorze"), (15, "quinze"),
        (16, "dezesseis, dezasseis"), (17, "dezessete, dezassete"), (18, "dezoito"), (19, "dezenove, dezanove"),
        (20, "vinte"),
    ],
    conditions: &[
        (Staggered, "cambaleante, cambaleantes, cambaleando, abalad~"),
        (Dazed, "entorpecido, entorpecid~, pasm~, tont~, aturdid~"),
        (Weakened, "enfraquecido, enfraquecid~, debilitad~"), (Stunned, "atordoado, atordoad~"),
        (Confused, "confuso, confus~"), (Hampered, "obstruído, obstruíd~, impedid~"),
        (Hindered, "atrapalhado, atrapalhad~"), (Stuck, "preso, pres~, imobilizad~"),
        (Vulnerable, "vulnerável, vulneráveis"), (Fear, "amedrontado, amedrontad~, assustad~, com medo"),
        (Helpless, "indefeso, indefes~"), (Grabbed, "agarrado, agarrad~"), (Shocked, "chocado, chocad~"),
        (Charmed, "enfeitiçado, enfeitiçad~"), (Unconscious, "inconsciente, inconscientes"),
    ],
    stats: &[
        (Strength, "Força"), (Constitution, "Constituição"), (Dexterity, "Destreza"), (Intelligence, "Inteligência"),
        (Wisdom, "Sabedoria"), (Charisma, "Carisma"), (Level, "nível"), (Ac, "CA, classe de armadura"),
        (Pd, "DF, defesa física"), (Md, "DM, defesa mental"),
    ],
    outcomes: &[
        ("strongHit", "acerto forte, sucesso total/forte"), ("weakHit", "acerto fraco, sucesso fraco"),
        ("partial", "sucesso parcial, acerto parcial"), ("successWithHope", "sucesso com esperança"),
        ("successWithFear", "sucesso com medo"), ("failureWithHope", "falha com esperança"),
        ("failureWithFear", "falha com medo"), ("messyCritical", "crítico bestial, crítico bagunçado"),
        ("criticalWin", "vitória crítica"), ("bestialFailure", "falha bestial"), ("totalFailure", "falha total"),
        ("extreme", "sucesso extremo"), ("hard", "sucesso difícil, sucesso sólido"), ("regular", "sucesso regular"),
        ("raise", "ampliação"), ("criticalGlitch", "complicação crítica"),
        ("glitchedSuccess", "sucesso com complicação"), ("glitchedFailure", "falha com complicação"),
    ],
    wording: Wording {
        natural: "a rolagem natural [não ]é #",
        escalation: "o dado de intensidade [não ]é #",
        total: "o total [não ]é #",
        margin: "a margem [não ]é #",
        value: "o valor de # [não ]é #",
        targets_value: "# do alvo",
        even: "par",
        odd: "ímpar",
        or_more: "# ou mais",
        or_less: "# ou menos",
        range: "de # a #",
        at_most_escalation: "igual ou inferior ao dado de intensidade",
        equal_to_escalation: "igual ao dado de intensidade",
        at_least_escalation: "igual ou superior ao dado de intensidade",
        at_most_value: "igual ou inferior ao valor de #",
        equal_to_value: "igual ao valor de #",
        at_least_value: "igual ou superior ao valor de #",
        above_value: "superior ao valor de #",
        hit: "o ataque acerta",
        miss: "o ataque erra",
        crit: "o ataque [não ]é um acerto crítico",
        fumble: "o ataque [não ]é uma falha crítica",
        outcome: "o desfecho [não ]é “#”",
        shield: "o atacante [não ]usa escudo",
        attacker: "o atacante [não ]está #",
        target: "o alvo [não ]está #",
        unknown: "outra condição se cumpre (a mesa decide)",
        and: " e ",
        or: " ou ",
    },
};
