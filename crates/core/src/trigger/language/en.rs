//! English.

use super::Meaning::*;
use super::{ABOVE, BELOW, EQUAL, Language, Wording};

#[rustfmt::skip]
pub const TABLE: Language = Language {
    code: "en",
    endings: "s",
    words: rows![
        (Even, "even~, even numbered"),
        (Odd, "odd~, uneven, odd numbered"),
        (Hit, "hit~, hitting, success, successes, successful, successfully, succeed~, connect~, land~, \
            successful/successfully hit~, land~ a hit, hits your target~"),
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
        (Attack, "attack~, attacking, strike~"),
        (Escalation, "escalation/esc die/dice, e die, e d"),
        (You, "you, attacker, wielder, user, self, i"),
        (YouAre, "you are/re/were/get, you would be, you have/ve been"),
        (It, "it, they, he, she"),
        (Target, "target~, defender, victim, someone, anyone"),
        (Enemy, "enemy, enemies, foe~, opponent~, monster~, creature~"),
        (Other, "ally, allies, allied, friend~, companion~, mook~, nobody, another creature, party member, pc~"),
        (OtherRoll, "save~, saving, check~, initiative, recharge, damage/recovery roll~"),
        (Incoming, "hits/misses/missed/crits/attacks/targets you, hits/misses/targets your, against/at you, against \
            your, critically hits you, target rolls/misses/hits/attacks/crits/fumbles, targeting you/your, your \
            ac/pd/md/defense~, nearby/your ally/allies, one of your allies"),
        (Compare(ABOVE), "above, over, higher, greater, more, better, up, upward~, exceed~, exceeding, beat~, beating, bigger, \
            larger"),
        (Compare(ABOVE | EQUAL), "at least, minimum, reaches, reached, meets or beats/exceeds, at or above/over, as high as"),
        (Compare(BELOW), "below, under, lower, less, fewer, worse, smaller, beneath, down"),
        (Compare(BELOW | EQUAL), "at most, maximum, at or below/under, no/not more/higher/greater than"),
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
        (Of, "of, by, from"),
        (Any, "any, anything, every, each"),
        (Regardless, "regardless, no matter"),
        (Comma, "then"),
        (Times, "once, twice, thrice, times, one time/use, uses per"),
        (Duration, "battle~, turn~, round~, day, daily, encounter, combat, scene, time, per/a/each fight"),
        (Effect, "take~, deal~, dealing, gain~, make~, become~, suffer~, heal~, regain~, lose~, push, pushes, pull~, \
            pop~, add~, inflict~, grant~, cause~, knock~, can, may, half, extra, double, effect~, save ends, is \
            also/now, as a/an free/quick/interrupt action"),
        (Unit, "damage, dmg, hit point~, point~, ongoing, feet, ft, square~, level~, bonus, penalty, st, nd, rd, th"),
        (Detail, "second, third, fourth, fifth, last, next, previous, both, all, same, different, another, other, \
            again, consecutive, melee, ranged, weapon~, spell~, opportunity, total, first attack/round, in a row, \
            number of, twice this"),
        (Unrelated, "hit die/dice, to hit, crit/critical range, even the odds, the odds"),
        (UpTo, "up to"),
        (Filler, "a, an, the, this, your, its, their, his, her, my, s, is, are, was, be, been, being, re, has, have, \
            having, had, do, does, than, as, either, whether, only, just, exactly, first, per, use~, usable, used, \
            limit, limited to, must, already, currently, current, still, now, show~, showing, shown, come~ up, land~ \
            on, get~, got, getting, score~, scored, scoring, fight~, fighting, wield~, hold~, carry, carries, wear~, \
            equipped, armed, in hand, range, inclusive, triggers, triggered, triggering, flexible, normally, \
            usually, there, ends up, turns up, for, required, needed, nothing"),
    ],
    numbers: "zero; one; two; three; four; five; six; seven; eight; nine; ten; eleven; twelve; thirteen; fourteen; \
        fifteen; sixteen; seventeen; eighteen; nineteen; twenty, twenties",
    conditions: "staggered, bloodied; dazed; weakened; stunned; confused; hampered; hindered; stuck; vulnerable; \
        afraid, frightened, feared; helpless; grabbed, grappled; shocked; charmed; unconscious",
    wording: Wording {
        natural: "the natural roll is [not ]#",
        escalation: "the escalation die is [not ]#",
        even: "even",
        odd: "odd",
        or_more: "# or higher",
        or_less: "# or lower",
        range: "from # to #",
        at_most_escalation: "at most the escalation die",
        equal_to_escalation: "equal to the escalation die",
        at_least_escalation: "at least the escalation die",
        hit: "the attack hits",
        miss: "the attack misses",
        crit: "the attack is [not ]a critical hit",
        fumble: "the attack is [not ]a fumble",
        shield: "the attacker is [not ]using a shield",
        attacker: "the attacker is [not ]#",
        target: "the target is [not ]#",
        unknown: "a further condition holds (the table decides)",
        and: " and ",
        or: " or ",
    },
};
