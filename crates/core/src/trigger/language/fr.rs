//! French.

use super::Meaning::*;
use super::{ABOVE, BELOW, EQUAL, Language, Wording};

#[rustfmt::skip]
pub const TABLE: Language = Language {
    code: "fr",
    endings: "e s es",
    words: rows![
        (Even, "pair~"),
        (Odd, "impair~"),
        (Hit, "réussite~, réussi~, réussit, réussissez, succès, touch~, touchée~, touchez, toucher, touchent, coup \
            réussi/porté, coup au but, touchant, coup~"),
        (Miss, "échec~, échou~, échouez, rat~, ratée~, ratez, rater, ratent, manqu~, manquez, coup raté/manqué, \
            touch~/touchez pas, ratant"),
        (Crit, "critique~, coup~/réussite~/succès/touche critique~"),
        (Fumble, "maladresse~, échec~/raté critique~"),
        (Shield, "bouclier~"),
        (Natural, "naturel~, naturell~, naturellement, non modifié~"),
        (Roll, "jet~, lancer~, lancez, résultat~, nombre~, chiffre~, valeur, score, le/au/du dé, obtenez, obtient, \
            obtiens, obtenu, faites, jet~ d attaque, obtenant, obtenir, faisant"),
        (Attack, "attaqu~, attaquez"),
        (Escalation, "escalade, dé d/de escalade/intensité/progression, le/au/du dé d/de escalade/intensité/progression"),
        (You, "vous, tu, attaquant, porteur"),
        (YouAre, "vous êtes, tu es"),
        (It, "il, elle"),
        (Target, "cible~, victime, défenseur"),
        (Enemy, "ennemi~, adversaire~, monstre~, créature~"),
        (Other, "allié~, compagnon~, quelqu un, personne"),
        (OtherRoll, "sauvegarde~, test~, initiative, recharge"),
        (Incoming, "te, contre vous/toi, vous touche/rate/manque/attaque/cible, cible rate/échoue/obtient/attaque"),
        (Compare(ABOVE), "plus, supérieur~, dessus, au delà, mieux, davantage, dépass~, dépassant, bat, plus \
            haut~/élevé~/grand~"),
        (Compare(ABOVE | EQUAL), "au moins, minimum, à partir, atteint"),
        (Compare(BELOW), "moins, inférieur~, dessous, en dessous, sous, plus bas/basse/petit~/faible"),
        (Compare(BELOW | EQUAL), "au plus, maximum"),
        (Compare(EQUAL), "égal~, égaux, correspond"),
        (One, "un, une"),
        (To, "à, au"),
        (Between, "entre"),
        (Multiple, "multiple~, divisible"),
        (And, "et, mais"),
        (Or, "ou, ou bien, ainsi que"),
        (Nor, "ni"),
        (Not, "pas, non, aucun~"),
        (Also, "aussi, également, en outre"),
        (Instead, "à la place, plutôt"),
        (Otherwise, "sinon, autrement, dans le cas contraire, à défaut"),
        (If, "si, s, quand, lorsque, lorsqu, tant/alors/pendant/dès que/qu, à condition, chaque fois que/qu"),
        (That, "qui, dont"),
        (Unless, "sauf, excepté, hormis, à moins que/qu/de/d, autre que/qu, différent~ de"),
        (With, "avec, sur, en, dans, lors, pendant, en cas, muni~, équipé~, armé de/d"),
        (Without, "sans"),
        (Against, "contre, face à"),
        (Of, "de, d, du, des, par"),
        (Any, "tout, toute, chaque, n importe quel/quelle, quelconque"),
        (Regardless, "même si/s/en/sur, peu importe"),
        (Comma, "alors"),
        (Times, "fois, utilisation~ par"),
        (Duration, "combat~, bataille~, tour~, round~, jour, rencontre"),
        (Effect, "subit, subissez, inflig~, infligez, gagn~, gagnez, perd, perdez, peut, pouvez, devient, reçoit, \
            effectu~, récupèr~, repouss~, moitié, supplémentaire~, effet~"),
        (Unit, "dégât~, dommage~, point~, niveau, mètres, cases, er, ème"),
        (Detail, "deuxième, second~, troisième, quatrième, dernier~, précédent~, les deux, tous, toutes, même, \
            différent~, autre~, corps à corps, mêlée, distance, arme~, sort, total, première attaque"),
        (UpTo, "jusqu à"),
        (Filler, "le, la, les, l, ce, cet, cette, votre, vos, ton, ta, son, sa, ses, ne, n, que, qu, se, y, est, \
            sont, soit, soyez, était, avez, as, ayez, vaut, fait, affiche, indique, montre, donne, seulement, \
            uniquement, déjà, exactement, strictement, actuel~, actuelle, compris~, premier~, utilis~, utilisez, \
            utilisable, combattez, vous battez, portez, port~, portant, maniez, mani~, maniant, tenez, tenant, \
            déclencheur, rien, seul~"),
    ],
    numbers: "zéro; ; deux; trois; quatre; cinq; six; sept; huit; neuf; dix; onze; douze; treize; quatorze; \
        quinze; seize; dix sept; dix huit; dix neuf; vingt",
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
