//! French.

use super::meaning::Meaning::*;
use super::meaning::Stat::*;
use super::meaning::Status::*;
use super::table::{Language, Wording};
use crate::trigger::tag::{ABOVE, AT_LEAST, AT_MOST, BELOW, EQUAL};

#[rustfmt::skip]
pub static TABLE: Language = Language {
    code: "fr",
    endings: &["e", "s", "es"],
    words: &[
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
        (Total, "total, somme"),
        (Margin, "marge, marge de réussite/succès"),
        (Shortfall, "marge d échec"),
        (OutcomeIs, "issue"),
        (Attack, "attaqu~, attaquez"),
        (Escalation, "escalade, dé d/de escalade/intensité/progression, le/au/du dé d/de \
            escalade/intensité/progression"),
        (Defense, "défense, difficulté, dd"),
        (You, "vous, tu, attaquant, porteur"),
        (YouAre, "vous êtes, tu es, vous avez été"),
        (Your, "votre, vos, ton, ta"),
        (It, "il, elle"),
        (Target, "cible~, victime, défenseur"),
        (Enemy, "ennemi~, adversaire~, monstre~, créature~"),
        (Other, "allié~, compagnon~, quelqu un, personne, sbire~"),
        (OtherRoll, "sauvegarde~, test~, initiative, recharge"),
        (Incoming, "te, contre vous/toi, vous touche/rate/manque/attaque/cible, cible rate/échoue/obtient/attaque, qui \
            vous, vous a/ont/ait touché~/raté~/manqué~, vous \
            touchant/ratant/manquant/visant/ciblant/touchent/ratent/atteint, votre ca/dp/dm/défense/personnage"),
        (Compare(ABOVE), "plus, supérieur~, dessus, au delà, mieux, davantage, dépass~, dépassant, bat, plus \
            haut~/élevé~/grand~"),
        (Compare(AT_LEAST), "au moins, minimum, à partir, atteint"),
        (Compare(BELOW), "moins, inférieur~, dessous, en dessous, sous, plus bas/basse/petit~/faible"),
        (Compare(AT_MOST), "au plus, maximum"),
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
        (Of, "du, des"),
        (By, "par"),
        (OfOrBy, "de, d"),
        (Any, "tout, toute, chaque, n importe quel/quelle, quelconque"),
        (Regardless, "même si/s/en/sur, peu importe"),
        (Comma, "alors"),
        (Times, "fois, utilisation~ par"),
        (Duration, "combat~, bataille~, tour~, round~, jour, rencontre"),
        (Effect, "jusqu à la fin, jusqu au début, se retrouve, subit, subissez, inflig~, infligez, gagn~, gagnez, \
            perd, perdez, peut, pouvez, devient, reçoit, effectu~, récupèr~, repouss~, moitié, supplémentaire~, \
            effet~, sauvegarde annule, sauvegarde met fin, dégâts doublés, renversé~, tombe à terre, laisse, rend, \
            étourdit, affaiblit"),
        (Unit, "dégât~, dommage~, point~, mètres, cases"),
        (Detail, "dans le dos, par derrière, forme, posture, er, ème, deuxième, second~, troisième, quatrième, \
            dernier~, précédent~, les deux, tous, toutes, même, différent~, autre~, corps à corps, mêlée, distance, \
            arme~, sort, première attaque, doubl~, tripl~, jumel~, partiel, partielle, répété~, consécutif~, de \
            justesse"),
        (UpTo, "jusqu à"),
        (Filler, "le, la, les, l, ce, cet, cette, son, sa, ses, ne, n, que, qu, se, y, est, sont, soit, soyez, était, \
            avez, as, ayez, vaut, fait, affiche, indique, montre, donne, seulement, uniquement, déjà, exactement, \
            strictement, actuel~, actuelle, compris~, premier~, utilis~, utilisez, utilisable, combattez, vous battez, \
            portez, port~, portant, maniez, mani~, maniant, tenez, tenant, déclencheur, rien, seul~, caractéristique, \
            attribut"),
    ],
    numbers: &[
        (0, "zéro"), (2, "deux"), (3, "trois"), (4, "quatre"), (5, "cinq"), (6, "six"), (7, "sept"), (8, "huit"),
        (9, "neuf"), (10, "dix"), (11, "onze"), (12, "douze"), (13, "treize"), (14, "quatorze"), (15, "quinze"),
        (16, "seize"), (17, "dix sept"), (18, "dix huit"), (19, "dix neuf"), (20, "vingt"),
    ],
    conditions: &[
        (Staggered, "chancelant, chancelant~, titubant~"), (Dazed, "hébété, hébété~"),
        (Weakened, "affaibli, affaibli~"), (Stunned, "étourdi, étourdi~, sonné~"), (Confused, "confus, confus~"),
        (Hampered, "entravé, entravé~"), (Hindered, "gêné, gêné~"), (Stuck, "bloqué, bloqué~, coincé~, immobilisé~"),
        (Vulnerable, "vulnérable, vulnérables"), (Fear, "effrayé, effrayé~, apeuré~"), (Helpless, "sans défense"),
        (Grabbed, "agrippé, agrippé~, empoigné~"), (Shocked, "choqué, choqué~"), (Charmed, "charmé, charmé~"),
        (Unconscious, "inconscient, inconscient~"),
    ],
    stats: &[
        (Strength, "Force"), (Constitution, "Constitution"), (Dexterity, "Dextérité"), (Intelligence, "Intelligence"),
        (Wisdom, "Sagesse"), (Charisma, "Charisme"), (Level, "niveau"), (Ac, "CA, classe d armure"),
        (Pd, "DP, défense physique"), (Md, "DM, défense mentale"),
    ],
    outcomes: &[
        ("strongHit", "coup fort, réussite totale"), ("weakHit", "coup faible, réussite faible"),
        ("partial", "réussite partielle, succès partiel"),
        ("successWithHope", "réussite avec espoir, succès avec espoir"),
        ("successWithFear", "réussite avec peur, succès avec peur"), ("failureWithHope", "échec avec espoir"),
        ("failureWithFear", "échec avec peur"), ("messyCritical", "réussite brutale"),
        ("criticalWin", "victoire critique"), ("bestialFailure", "échec bestial"), ("totalFailure", "échec total"),
        ("extreme", "réussite extrême"), ("hard", "réussite majeure, réussite difficile"),
        ("regular", "réussite ordinaire"), ("raise", "prouesse"), ("criticalGlitch", "complication critique"),
        ("glitchedSuccess", "réussite avec complication"), ("glitchedFailure", "échec avec complication"),
    ],
    wording: Wording {
        natural: "le jet naturel [n’]est [pas ]#",
        escalation: "le dé d’escalade [n’]est [pas ]#",
        total: "le total [n’]est [pas ]#",
        margin: "la marge [n’]est [pas ]#",
        value: "la valeur de # [n’]est [pas ]#",
        targets_value: "# de la cible",
        even: "pair",
        odd: "impair",
        or_more: "de # ou plus",
        or_less: "de # ou moins",
        range: "de # à #",
        at_most_escalation: "inférieur ou égal au dé d’escalade",
        equal_to_escalation: "égal au dé d’escalade",
        at_least_escalation: "supérieur ou égal au dé d’escalade",
        at_most_value: "au plus la valeur de #",
        equal_to_value: "égal à la valeur de #",
        at_least_value: "au moins la valeur de #",
        above_value: "au-dessus de la valeur de #",
        hit: "l’attaque touche",
        miss: "l’attaque rate",
        crit: "l’attaque [n’]est [pas ]un coup critique",
        fumble: "l’attaque [n’]est [pas ]un échec critique",
        outcome: "l’issue [n’]est [pas ]« # »",
        shield: "l’attaquant [n’]est [pas ]équipé d’un bouclier",
        attacker: "l’attaquant [n’]est [pas ]#",
        target: "la cible [n’]est [pas ]dans l’état #",
        unknown: "une autre condition est remplie (la table décide)",
        and: " et ",
        or: " ou ",
    },
};
