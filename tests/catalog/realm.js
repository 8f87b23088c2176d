// A small game with everything that a build applies.
import { campaign } from "./support.js";

export const realm = {
  STAT: `
    Strength  KEY:STR  STATMOD:floor(SCORE/2)-5
    Dexterity  KEY:DEX  STATMOD:floor(SCORE/2)-5  DEFINE:INITCOMP|0  BONUS:VAR|INITCOMP|DEX  BONUS:COMBAT|AC|10|TYPE=Base  BONUS:COMBAT|AC|DEX|TYPE=Ability
    Constitution  KEY:CON  STATMOD:floor(SCORE/2)-5  BONUS:HP|BONUS|CON
    Intelligence  KEY:INT  STATMOD:floor(SCORE/2)-5  BONUS:MODSKILLPOINTS|NUMBER|INT  BONUS:LANG|BONUS|INT`,
  SAVE: `
    Grit  BONUS:SAVE|Grit|CON
    Wits  BONUS:SAVE|Wits|INT`,
  SIZE: `
    Small  ABB:S  SIZENUM:1  BONUS:COMBAT|AC|1|TYPE=Size
    Medium  ABB:M  SIZENUM:2  ISDEFAULTSIZE:Y
    Large  ABB:L  SIZENUM:3  BONUS:COMBAT|AC|-1|TYPE=Size`,
  ABILITYCATEGORY: `
    ABILITYCATEGORY:Talent  CATEGORY:Talent  PLURAL:Talents
    ABILITYCATEGORY:Drill  CATEGORY:FEAT  TYPE:Combat  PLURAL:Drills`,
  LANGUAGE: "Trade\nBurrow\nRunes",
  WEAPONPROF: "Club  TYPE:Simple\nSling  TYPE:Simple\nPike  TYPE:Martial",
  SKILL: `
    Climb  KEYSTAT:STR  TYPE:Body
    Lore  KEYSTAT:INT  USEUNTRAINED:NO  BONUS:SKILL|Climb|2|PRESKILL:1,Lore=2|TYPE=Synergy`,
  RACE: `
    Molefolk  SIZE:S  MOVE:Walk,20,Burrow,5  STARTFEATS:1  BONUS:STAT|CON|2  AUTO:LANG|Burrow  LANGBONUS:Trade,Runes  ABILITY:Talent|AUTOMATIC|Tough Hide  TEMPLATE:CHOOSE:Pale|Dusky
    Ogre  SIZE:L  MOVE:Walk,40  MONSTERCLASS:Brute:2`,
  TEMPLATE:
    "Pale  VISIBLE:NO\nDusky  LEVEL:3:BONUS:SAVE|ALL|1\nGrown  BONUS:SIZEMOD|NUMBER|1  BONUS:MOVEADD|TYPE=Walk|10",
  DOMAIN: "Stone  CSKILL:Lore\nSky",
  DEITY: "Delver  DOMAINS:Stone",
  CLASS: `
    CLASS:Guard  HD:10  STARTSKILLPTS:2  CSKILL:Climb  AUTO:WEAPONPROF|TYPE=Simple  BONUS:COMBAT|BASEAB|CL|TYPE=Base.REPLACE  BONUS:SAVE|BASE.Grit|CL/2+2
    1:REPEATLEVEL:2  BONUS:ABILITYPOOL|Drill|1
    2  ABILITY:Talent|AUTOMATIC|Stance|PRESTAT:1,STR=15
    CLASS:Seer  HD:4  STARTSKILLPTS:2  FACT:SpellType|Arcane  SPELLSTAT:INT  ALLOWBASECLASS:NO  BONUS:COMBAT|BASEAB|CL/2|TYPE=Base.REPLACE  BONUS:DOMAIN|NUMBER|1
    SUBCLASS:Augur
    SUBCLASSLEVEL:1  AUTO:LANG|Runes
    CLASS:Seer
    1  CAST:3,1
    3  CAST:4,2,1
    CLASS:Adept  HD:6  PRESPELLTYPE:1,Arcane=2
    1  ADD:SPELLCASTER|Arcane
    CLASS:Brute  HD:8  TYPE:Monster`,
  ABILITY: `
    Tough Hide  CATEGORY:Talent  BONUS:COMBAT|AC|1|TYPE=NaturalArmor
    Stance  CATEGORY:Talent  DEFINE:Poise|0  BONUS:VAR|Poise|classlevel("Guard")+STR  DESC:Hold for %1 rounds.|Poise  SOURCEPAGE:p.7
    Cleave  CATEGORY:FEAT  TYPE:Combat  PREVARGTEQ:Poise,4
    Sidestep  CATEGORY:FEAT  TYPE:Combat  PRESTAT:1,DEX=13  BONUS:COMBAT|AC|1|TYPE=Dodge
    Thick Skin  CATEGORY:FEAT  BONUS:COMBAT|AC|2|TYPE=NaturalArmor
    Hardy  CATEGORY:FEAT  MULT:YES  STACK:YES  CHOOSE:NOCHOICE  BONUS:HP|CURRENTMAX|3
    Focus  CATEGORY:FEAT  TYPE:Combat  MULT:YES  CHOOSE:WEAPONPROFICIENCY|PC
    Knack  CATEGORY:FEAT  MULT:YES  CHOOSE:SKILL|ALL  BONUS:SKILL|%LIST|3
    Bookkeeping  CATEGORY:FEAT  VISIBLE:NO`,
  SPELL: "Glimpse  SCHOOL:Divination  CLASSES:Seer=1  DOMAINS:Sky=2",
};

export const guard = {
  race: "Molefolk",
  classes: { Guard: 3 },
  levels: [10, 4, 7].map((hpRoll) => ({ class: "Guard", hpRoll })),
  baseStats: { STR: 16, DEX: 14, CON: 12, INT: 10 },
  skills: { Climb: 6, Lore: 2 },
  abilities: [{ key: "Thick Skin" }, { key: "Hardy", choices: [""] }, { key: "Sidestep", category: "Drill" }],
  templates: ["Dusky"],
};

/** The guard, as PCGen would save it. */
export const savedGuard = `PCGVERSION:2.0
CAMPAIGN:Realm
GAMEMODE:Grim
CHARACTERNAME:Tam &amp; Co
STAT:STR|SCORE:16
STAT:DEX|SCORE:14
STAT:CON|SCORE:12
STAT:INT|SCORE:10
RACE:Molefolk
CLASS:Guard|LEVEL:3|SKILLPOOL:0
CLASSABILITIESLEVEL:Guard=1|HITPOINTS:10|SKILLSGAINED:8
CLASSABILITIESLEVEL:Guard=2|HITPOINTS:4|SKILLSGAINED:2
CLASSABILITIESLEVEL:Guard=3|HITPOINTS:7|SKILLSGAINED:2
TEMPLATESAPPLIED:[NAME:Dusky]
SKILL:Climb|CLASSBOUGHT:[CLASS:Guard|RANKS:4.0|COST:1]CLASSBOUGHT:[CLASS:Guard|RANKS:2.0|COST:1]
SKILL:Lore|CLASSBOUGHT:[CLASS:Guard|RANKS:2.0|COST:2]
LANGUAGE:Burrow
ABILITY:FEAT|TYPE:NORMAL|CATEGORY:FEAT|KEY:Thick Skin|TYPE:General
ABILITY:FEAT|TYPE:NORMAL|CATEGORY:FEAT|KEY:Hardy|APPLIEDTO:|TYPE:General
ABILITY:Drill|TYPE:NORMAL|CATEGORY:FEAT|KEY:Sidestep|TYPE:Combat
EQUIPNAME:Pike|QUANTITY:1.0
`;

/** The source of the game as a campaign that the saved guard names. */
export function realmSource() {
  const source = campaign(realm);
  source.files["main.pcc"] += "\nCAMPAIGN:Realm\nGAMEMODE:Grim";
  return source;
}
