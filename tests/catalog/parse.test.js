import { parseChoose } from "dicewright/catalog";
import { expect, test } from "vitest";
import { thrown } from "./support.js";

test.each([
  [" language|orc|Elven|!PC,TYPE.b.A\r\n", "LANG|!PC,TYPE=A.b|Elven|orc"],
  ['NUMCHOICES=max(1,2)|SKILL|Hide|TITLE="One, [or] two"', "NUMCHOICES=max(1,2)|SKILL|Hide|TITLE=One, [or] two"],
  ["WEAPONPROF|TYPE.b.a|TYPE.c|TYPE=c|!TYPE.d", "WEAPONPROFICIENCY|!TYPE=d|TYPE.a.b|TYPE.c|TYPE=c"],
  ["FEAT|FEAT=Bonus|PC[FEAT=Other]", "ABILITY|FEAT|ABILITY=FEAT[Bonus]|PC[FEAT=Other]"],
  ["STRING|b|FEAT=Foe|a|b", "STRING|a|b|FEAT=Foe"],
  ["SPELL|CLASS=Bard[LEVELMIN=1;LEVELMAX=2;KNOWN=NO]", "SPELLS|CLASSLIST=Bard[KNOWN=NO;LEVELMAX=2;LEVELMIN=1]"],
  ["EQUIPMENT|WIELD=twohanded|WIELD=OneHanded", "EQUIPMENT|WIELD=1 Handed|WIELD=2 Handed"],
  ["CLASS|SPELLTYPE=Arcane", "CLASS|SpellType=Arcane"],
  ["DOMAIN|QUALIFY", "DOMAIN|!PC,QUALIFIED"],
  ["USERINPUT|1|TITLE=Name", "USERINPUT|TITLE=Name"],
  ["SCHOOLS", "SCHOOLS|ALL"],
  ["SPELLLEVEL|ANY[Bard]|0|MAXLEVEL", "SPELLLEVEL|Bard|0|MAXLEVEL"],
  // An implied ANY or [ALL] goes,
  ["DOMAIN|PC[ALL]", "DOMAIN|PC"],
  ["DOMAIN|ANY", "DOMAIN|ALL"],
  ["DOMAIN|ANY[ALL]", "DOMAIN|ALL"],
  ["DOMAIN|ANY[Sun|Air]|Air", "DOMAIN|Air|Sun"],
  ["DOMAIN|ANY[TYPE=b,FEAT=a],PC", "DOMAIN|ABILITY=FEAT[a],PC,TYPE=b"],
  // but not where that would change the meaning, or make the token invalid.
  ["DOMAIN|ANY[Air|Sun],PC", "DOMAIN|ANY[Air|Sun],PC"],
  ["DOMAIN|ANY[ALL]|Air", "DOMAIN|Air|ANY[ALL]"],
  ["DOMAIN|!ANY[ALL]", "DOMAIN|!ANY[ALL]"],
  ["DOMAIN|ANY[PC]", "DOMAIN|ANY[PC]"],
  ["SPELLS|QUALIFIED[ALL]", "SPELLS|QUALIFIED[ALL]"],
])("the canonical form of %j", (token, expected) => {
  expect(parseChoose(token).canonical).toBe(`CHOOSE:${expected}`);
  expect(parseChoose(`CHOOSE:${expected}`)).toMatchObject({ canonical: `CHOOSE:${expected}`, diagnostics: [] });
});

test("the tree is in the order written, with spans in UTF-16 units", () => {
  const token = "SKILL|🎲|!RANKS=4[Craft%]";
  expect(parseChoose(token)).toEqual({
    canonical: "CHOOSE:SKILL|!RANKS=4[Craft%]|🎲",
    subtoken: "SKILL",
    diagnostics: [],
    expression: [
      [{ type: "key", name: "🎲", negated: false, span: { start: 6, end: 8 } }],
      [
        {
          ...{ type: "qualifier", name: "RANKS", negated: true, value: "4", span: { start: 9, end: 25 } },
          inner: [[{ type: "pattern", name: "Craft%", negated: false, span: { start: 18, end: 24 } }]],
        },
      ],
    ],
  });
});

// The place of each fault is between « and ».
test.each([
  ["CHOOSE:«»", "UNKNOWN_SUBTOKEN", "missing"],
  ["«SKILLS»|ALL", "UNKNOWN_SUBTOKEN", "no subtoken"],
  ["«NUMCHOICES=»|SKILL|ALL", "CHOOSE_SYNTAX", "formula"],
  ["«SKILL»", "CHOOSE_SYNTAX", "needs"],
  ["SKILL|a«|»", "CHOOSE_SYNTAX", "nothing follows"],
  ["SKILL|a|«|»b", "CHOOSE_SYNTAX", "missing before"],
  ["SKILL|a «(»b|c", "CHOOSE_SYNTAX", "not closed"],
  ["SKILL|ANY«[»a", "CHOOSE_SYNTAX", "not closed"],
  ["SKILL|a«]»", "CHOOSE_SYNTAX", "closes nothing"],
  ["SKILL|ANY[«]»", "CHOOSE_SYNTAX", "empty"],
  ["SKILL|ANY[a]«b»", "CHOOSE_SYNTAX", "follows"],
  ["SKILL|ANY[«CLASS[a]»]", "CHOOSE_SYNTAX", "nest"],
  ["SKILL|a«\t»b", "CHOOSE_SYNTAX", "tab"],
  ["STRING|a«,»b", "CHOOSE_SYNTAX", "can't hold"],
  ["SKILL|«RANKS=x»", "INVALID_OPERAND", "whole number"],
  ["SKILL|«!NORANK»", "INVALID_OPERAND", "negated"],
  ["SPELLS|«!SCHOOL=x»", "INVALID_OPERAND", "negated"],
  ["SKILL|«TITLE=x»|a", "INVALID_OPERAND", "last"],
  ["RACE|«Home=Hills»", "INVALID_OPERAND", "no primitive"],
  ["SKILL|a|«ALL»", "INVALID_COMBINATION", "alone"],
  ["SKILL|CLASS,«a»", "INVALID_COMBINATION", "one object"],
  ["SIZE|TYPE=a,«TYPE=b»", "INVALID_COMBINATION", "`,`"],
  ["SKILL|TYPE=a.b|«TYPE.b.a»", "DUPLICATE_OPERAND", "twice"],
])("%j is refused", (marked, code, words) => {
  const span = { start: marked.indexOf("«"), end: marked.indexOf("»") - 1 };
  expect(thrown(() => parseChoose(marked.replace(/[«»]/g, "")))).toMatchObject({
    code,
    span,
    message: expect.stringContaining(words),
  });
});
