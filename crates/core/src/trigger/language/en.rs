//! English.

use super::meaning::Meaning::*;
use super::meaning::Stat::*;
use super::meaning::Status::*;
use super::table::{Language, Wording};
use crate::trigger::tag::{ABOVE, AT_LEAST, AT_MOST, BELOW, EQUAL};

#[rustfmt::skip]
pub static TABLE: Language = Language {
    code: "en",
    endings: &["s"],
    words: &[
        (Even, "even~, even numbered"),
        (Odd, "odd~, uneven, odd numbered"),
        (Hit, "hit~, hitting, success, successes, successful, successfully, succeed~, connect~, land~, \
            successful/successfully hit~, land~ a hit, hits your target~, win, wins"),
        (Miss, "miss, misses, missed, missing, whiff~, unsuccessful, failure, failed attack~, attack fails, fail~ to \
            hit"),
        (Crit, "critical~, critically, critting, critical/critically/crit hit~, critical success/strike, hit~ \
            critically"),
        (Fumble, "fumbles, fumbled, botch, botches, critical/crit/critically miss/misses/failure/fail~/fumble"),
        (PlainHit, "non critical/crit hit~, noncritical hit~"),
        (Shield, "shield~, shielded, buckler"),
        (Natural, "naturals, nats, naturally, natty, unmodified, raw"),
        (Roll, "roll~, rolled, rolling, die, dice, result~, number~, value~, face, attack/hit roll~, to hit roll~, \
            throw"),
        (Total, "total~, totaling, totalling, sum, modified roll/result"),
        (Margin, "margin, margin of success"),
        (Shortfall, "margin of failure, fail~/failed by, fall~ short by"),
        (OutcomeIs, "outcome"),
        (Attack, "attack~, attacking, strike~"),
        (Escalation, "escalation/esc die/dice, e die, e d"),
        (Defense, "defense~, defence~, dc, difficulty, target number"),
        (You, "you, attacker, wielder, user, self, i"),
        (YouAre, "you are/re/were/get, you would be, you have/ve been, when/after/on being, you got"),
        (Your, "your, your own"),
        (It, "it, they, he, she"),
        (Target, "target~, defender, victim, someone, anyone"),
        (Enemy, "enemy, enemies, foe~, opponent~, monster~, creature~"),
        (Other, "ally, allies, allied, friend~, companion~, mook~, nobody, another creature, party member, pc~"),
        (OtherRoll, "save~, saving, check~, initiative, recharge, damage/recovery roll~"),
        (Incoming, "hits/misses/missed/crits/attacks/targets you, hits/misses/targets your, against/at you, against \
            your, critically hits you, target rolls/misses/hits/attacks/crits/fumbles, targeting you/your, your \
            ac/pd/md/defense~, nearby/your ally/allies, one of your allies, hitting/missing/attacking/targeted you, \
            hit/miss your"),
        (Compare(ABOVE), "above, over, higher, greater, more, better, up, upward~, exceed~, exceeding, beat~, beating, \
            bigger, larger"),
        (Compare(AT_LEAST), "at least, minimum, reaches, reached, meets or beats/exceeds, at or above/over, as high \
            as"),
        (Compare(BELOW), "below, under, lower, less, fewer, worse, smaller, beneath, down"),
        (Compare(AT_MOST), "at most, maximum, at or below/under, no/not more/higher/greater than"),
        (Compare(EQUAL), "equal~, equaling, match, matches, matching, same as, same number/value as"),
        (OrMore, "plus"),
        (To, "to, through, thru, until"),
        (Between, "between"),
        (Multiple, "multiple~, divisible"),
        (And, "and, but, while also"),
        (Or, "or, and or, as well as, alternatively"),
        (Nor, "nor"),
        (Not, "not, no, non, neither, never, isn t, aren t, doesn t, don t, didn t, wasn t, hasn t, haven t, isnt, \
            doesnt, dont, lack~"),
        (Also, "also, too, additionally, in addition, as well"),
        (Instead, "instead"),
        (Otherwise, "otherwise, else, or else/otherwise, failing that"),
        (If, "if, when, whenever, while, whilst, provided, providing, assuming, where, after, as/so long as, \
            any/each/every time, anytime, once the/you, require~, should, in case, in the event"),
        (That, "that, which, who, whose"),
        (Unless, "unless, except, excluding, other than, apart/aside from, anything/all but, but not if/when/while"),
        (With, "with, on, upon, at, in, during, using, wielding, holding, carrying, wearing"),
        (Without, "without, sans"),
        (Against, "against, v"),
        (Of, "of, from"),
        (By, "by"),
        (Any, "any, anything, every, each"),
        (Regardless, "regardless, no matter"),
        (Comma, "then"),
        (Times, "once, twice, thrice, times, one time/use, uses per"),
        (Duration, "battle~, turn~, round~, day, daily, encounter, combat, scene, time, per/a/each fight"),
        (Effect, "must save, force~/trigger~ a save, until the end/start/beginning, take~, deal~, dealing, gain~, \
            make~, become~, suffer~, heal~, regain~, lose~, push, pushes, pull~, pop~, add~, inflict~, grant~, cause~, \
            knock~, can, may, half, extra, effect~, save ends, is also/now, as a/an free/quick/interrupt action, \
            double/triple damage, knocked, pushed, pulled, thrown, fall~ prone, start~ making, die~ instantly, must \
            make/take/roll, leaves, renders, dazes, stuns, weakens, confuses, hampers, hinders"),
        (Unit, "damage, dmg, hit point~, point~, ongoing, feet, ft, square~, bonus, penalty, levels"),
        (Detail, "behind, hiding, hidden, underwater, badly, form, stance, st, nd, rd, th, second, third, fourth, \
            fifth, last, next, previous, both, all, same, different, another, other, again, consecutive, melee, \
            ranged, weapon~, spell~, opportunity, first attack/round, in a row, number of, twice this, dual, double, \
            triple, twin, paired, multi, repeat, repeated, follow up, main hand, off hand, partial, close, narrow, \
            glancing, grazing, solid, complete"),
        (Unrelated, "hit die/dice, to hit, crit/critical range, even the odds, the odds, near miss"),
        (UpTo, "up to"),
        (Filler, "a, an, the, this, its, their, his, her, my, s, is, are, was, be, been, being, re, has, have, having, \
            had, do, does, than, as, either, whether, only, just, exactly, first, per, use~, usable, used, limit, \
            limited to, must, already, currently, current, still, now, show~, showing, shown, come~ up, land~ on, \
            get~, got, getting, score~, scored, scoring, fight~, fighting, wield~, hold~, carry, carries, wear~, \
            equipped, armed, in hand, range, inclusive, triggers, triggered, triggering, flexible, normally, usually, \
            there, ends up, turns up, for, required, needed, nothing, attribute, stat, ability score, would"),
    ],
    numbers: &[
        (0, "zero"), (1, "one"), (2, "two"), (3, "three"), (4, "four"), (5, "five"), (6, "six"), (7, "seven"),
        (8, "eight"), (9, "nine"), (10, "ten"), (11, "eleven"), (12, "twelve"), (13, "thirteen"), (14, "fourteen"),
        (15, "fifteen"), (16, "sixteen"), (17, "seventeen"), (18, "eighteen"), (19, "nineteen"),
        (20, "twenty, twenties"),
    ],
    conditions: &[
        (Staggered, "staggered, bloodied"), (Dazed, "dazed"), (Weakened, "weakened"), (Stunned, "stunned"),
        (Confused, "confused"), (Hampered, "hampered"), (Hindered, "hindered"), (Stuck, "stuck"),
        (Vulnerable, "vulnerable"), (Fear, "afraid, frightened, feared"), (Helpless, "helpless"),
        (Grabbed, "grabbed, grappled"), (Shocked, "shocked"), (Charmed, "charmed"), (Unconscious, "unconscious"),
    ],
    stats: &[
        (Strength, "Strength, str"), (Constitution, "Constitution, con"), (Dexterity, "Dexterity, dex"),
        (Intelligence, "Intelligence, int"), (Wisdom, "Wisdom, wis"), (Charisma, "Charisma, cha"), (Level, "level"),
        (Ac, "AC, armor/armour class"), (Pd, "PD, physical defense/defence"), (Md, "MD, mental defense/defence"),
    ],
    outcomes: &[
        ("strongHit", "strong hit, strong hits"), ("weakHit", "weak hit, weak hits"),
        ("partial", "partial success, partial hit, mixed success"), ("successWithHope", "success with hope"),
        ("successWithFear", "success with fear"), ("failureWithHope", "failure with hope"),
        ("failureWithFear", "failure with fear"), ("messyCritical", "messy critical, messy crit"),
        ("criticalWin", "critical win"), ("bestialFailure", "bestial failure"), ("totalFailure", "total failure"),
        ("extreme", "extreme success"), ("hard", "hard success"), ("regular", "regular success"), ("raise", "raise"),
        ("criticalGlitch", "critical glitch"), ("glitchedSuccess", "glitched success"),
        ("glitchedFailure", "glitched failure"),
    ],
    wording: Wording {
        natural: "the natural roll is [not ]#",
        escalation: "the escalation die is [not ]#",
        total: "the total is [not ]#",
        margin: "the margin is [not ]#",
        value: "# is [not ]#",
        targets_value: "the target’s #",
        even: "even",
        odd: "odd",
        or_more: "# or higher",
        or_less: "# or lower",
        range: "from # to #",
        at_most_escalation: "at most the escalation die",
        equal_to_escalation: "equal to the escalation die",
        at_least_escalation: "at least the escalation die",
        at_most_value: "at most #",
        equal_to_value: "equal to #",
        at_least_value: "at least #",
        above_value: "above #",
        hit: "the attack hits",
        miss: "the attack misses",
        crit: "the attack is [not ]a critical hit",
        fumble: "the attack is [not ]a fumble",
        outcome: "the outcome is [not ]“#”",
        shield: "the attacker is [not ]using a shield",
        attacker: "the attacker is [not ]#",
        target: "the target is [not ]#",
        unknown: "a further condition holds (the table decides)",
        and: " and ",
        or: " or ",
    },
};
