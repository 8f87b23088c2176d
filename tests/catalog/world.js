/** A small campaign with what real data sets have and the tests need. */
export const world = {
  ALIGNMENT: "Lawful Good  KEY:LG\nChaotic Evil  KEY:CE",
  SIZE: "Small  ABB:S\nMedium  ABB:M\nLarge  ABB:L",
  STAT: "Strength  KEY:STR\nWisdom  KEY:WIS",
  LANGUAGE: "Common  TYPE:Spoken\nElven  TYPE:Spoken.Written\nRunes  TYPE:Written",
  RACE: `
    Elf  TYPE:Humanoid.PC  RACETYPE:Humanoid  RACESUBTYPE:Elf|Fey  FACT:BaseSize|M  LANGBONUS:Runes  MOVE:Walk,30
    Sprite  TYPE:Fey  RACETYPE:Fey  SIZE:S  HANDS:4  MOVE:Walk,20,Fly,60  LANGBONUS:TYPE=Spoken
    Human  SIZE:M  CHOOSE:SKILL|ALL  CSKILL:LIST`,
  TEMPLATE: "Ghost  RACETYPE:Undead  RACESUBTYPE:Airy|.REMOVE.Fey  FACT:Spooky|True\nGiant  SIZE:L",
  DEITY: `
    Sol  ALIGN:LG  FACTSET:Pantheon|Sky|Old  DEITYWEAP:Sword|Bow  DOMAINS:Sun  DOMAINS:War|PREALIGN:LG
    Nyx  ALIGN:CE  PANTHEON:Old  DEITYWEAP:ANY  DOMAINS:Sun  DOMAINS:.CLEAR  DOMAINS:War|PREAGESET:1,Old`,
  DOMAIN: "Sun  CSKILL:Craft%\nWar  SPELLLEVEL:DOMAIN|War=2|Bolt",
  SKILL: `
    Climb  TYPE:Body
    Craft (Bows)  TYPE:Craft
    Craft (Rope)  TYPE:Craft
    Listen  CLASSES:ALL|!Mage
    Scry  EXCLUSIVE:YES  USEUNTRAINED:NO  CLASSES:Mage`,
  CLASS: `
    CLASS:Knight  TYPE:Base  CSKILL:TYPE=Body
    CLASS:Mage  TYPE:Base  SPELLSTAT:WIS  FACT:SpellType|Arcane  PROHIBITSPELL:SCHOOL.Death|PREVARGTEQ:Ban,1
    CLASS:Priest  SPELLSTAT:WIS  SPELLTYPE:Divine  MEMORIZE:NO  PROHIBITSPELL:ALIGNMENT.Evil
    CLASS:Mimic  FACT:SpellType|Arcane  SPELLLIST:1|Mage
    CLASS:Dabbler  FACT:SpellType|Arcane  SPELLLIST:1|Mage|Priest
    CLASS:Beast  TYPE:Monster`,
  SPELL: `
    Spark  SCHOOL:Force  CLASSES:Mage,Priest=0
    Bolt  SCHOOL:Force  CLASSES:Mage=3  DESCRIPTOR:Fire|Light
    Rot  SCHOOL:Death  CLASSES:Mage=2|Priest=1  DESCRIPTOR:Evil
    Dawn  SCHOOL:Force  SUBSCHOOL:Glow  DOMAINS:Sun=1  CLASSES:Priest=2[PRERACE:1,Elf]
    Bolt.COPY=Greater Bolt  CLASSES:Mage=-1|Mage=5
    Ward  CLASSES:TYPE.Divine=4  PREALIGN:LG
    Lost  CLASSES:ALL=1
    Lost.MOD  CLASSES:.CLEARALL`,
  WEAPONPROF:
    "Knife  TYPE:Simple.Melee\nSword  TYPE:Martial.Melee\nBow  TYPE:Martial  HANDS:2\nWhip  TYPE:Exotic.Melee",
  ARMORPROF: "Mail  TYPE:Heavy",
  SHIELDPROF: "Targe",
  EQUIPMENT: `
    Knife  TYPE:Weapon.Blade  WIELD:Light  PROFICIENCY:WEAPON|Knife  GROUP:Sharp|Small
    Sword  TYPE:Weapon.Blade  WIELD:OneHanded  PROFICIENCY:WEAPON|Sword  GROUP:Sharp
    Sword.COPY=Huge Sword  SIZE:L  ALTDAMAGE:1d4  PART:2|GROUP:Pommel
    Bow  TYPE:Weapon  WIELD:OneHanded  PROFICIENCY:WEAPON|Bow
    Whip  TYPE:Weapon  WIELD:OneHandOnly  PROFICIENCY:WEAPON|Whip
    Stick  TYPE:Weapon  SIZE:S
    Mail  TYPE:Armor.Heavy  PROFICIENCY:ARMOR|Mail
    Targe  TYPE:Shield.Heavy  PROFICIENCY:SHIELD|Targe`,
  FEAT: `
    Dodge  TYPE:Combat  PRESTAT:1,STR=13  BONUS:COMBAT|AC|1
    Training  TYPE:Combat  MULT:YES  CHOOSE:WEAPONPROFICIENCY|!PC[TYPE=Martial]  AUTO:WEAPONPROF|%LIST  DESC:%1|%LIST
    Focus  TYPE:Combat  MULT:YES  CHOOSE:WEAPONPROFICIENCY|PC|TITLE="A weapon"  BONUS:WEAPONPROF=%LIST|TOHIT|1
    Tough  MULT:YES  STACK:YES  CHOOSE:NUMCHOICES=2|NOCHOICE
    Study  MULT:YES  STACK:YES  CHOOSE:SKILL|ALL  CSKILL:LIST  BONUS:SKILLRANK|%LIST|1.5  BONUS:SKILLRANK|LIST|TL
    Tongues  MULT:YES  CHOOSE:NUMCHOICES=Gift|LANG|!PC  AUTO:LANG|%LIST|Common  AUTO:LANG|%LIST|PREALIGN:CE
    Kit  MULT:YES  CHOOSE:EQUIPMENT|TYPE=Blade  AUTO:EQUIP|%LIST
    Foe  MULT:YES  CHOOSE:STRING|Orc|Imp
    Motto  MULT:YES  CHOOSE:USERINPUT
    Bonus  MULT:YES  CHOOSE:ABILITYSELECTION|FEAT|QUALIFIED[Dodge|Foe|Bonus]
    Lasher  CHANGEPROF:Whip=Martial  CCSKILL:Scry
    Nimble  SERVESAS:ABILITY=FEAT|Dodge  SERVESAS:CLASS|Knight
    Gifted  QUALIFY:ABILITY=FEAT|Dodge`,
};

/** A character's `abilities`, from feats by key and their picks. */
export const feats = (picks) => ({ abilities: Object.entries(picks).map(([key, choices]) => ({ key, choices })) });
