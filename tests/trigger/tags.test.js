import {
  describeTag,
  explainTrigger,
  matchTrigger,
  propertyTag,
  readTrigger,
  setTriggerTag,
  stripTriggerTags,
} from "dicewright";
import { describe, expect, test } from "vitest";

describe("outcomes", () => {
  test.each([
    ["even hit", { natural: 16, hit: true }, "full", []],
    ["even hit", { natural: 16 }, "partial", ["hit"]],
    ["even hit", { natural: 15 }, "none", []],
    ["miss", { hit: false }, "full", []],
    ["!hit", {}, "partial", ["hit"]],
    ["1-5,20", { natural: 20 }, "full", []],
    ["1-5,20", { natural: 6 }, "none", []],
    ["5- 3+", { natural: 4 }, "full", []],
    ["!5,10", { natural: 10 }, "none", []],
    ["16+ ed3+|20", { natural: 20 }, "full", []],
    ["16+ ed3+|odd shield|2 hit", { natural: 17 }, "partial", ["ed3+", "shield"]],
    ["hit ??|hit ??", { hit: true }, "partial", ["??"]],
    ["crit", { natural: 19 }, "none", []],
    ["crit", { natural: 18, critRange: 18 }, "full", []],
    ["crit", { natural: 20, crit: false }, "none", []],
    ["crit", { hit: true }, "partial", ["crit"]],
    ["fumble", { natural: 1 }, "full", []],
    ["fumble", { natural: 2, fumble: true }, "full", []],
    ["edeven|edodd", { escalationDie: 0 }, "none", []],
    ["edeven", { escalationDie: 8 }, "full", []],
    ["ed2-", { escalationDie: -1 }, "full", []],
    ["nat<=ed", { natural: 8, escalationDie: 8 }, "full", []],
    ["nat<ed", { natural: 8, escalationDie: 8 }, "none", []],
    ["nat>ed", { natural: 9, escalationDie: 8 }, "full", []],
    ["nat=ed", { natural: 9 }, "partial", ["nat=ed"]],
    ["staggered", { flags: { Staggered: true } }, "full", []],
    ["staggered", { flags: {}, targetFlags: { staggered: true } }, "partial", ["staggered"]],
    ["!>dazed", { targetFlags: { dazed: false } }, "full", []],
    ["total>=20", { total: 20 }, "full", []],
    ["total>20", { total: 20.5 }, "full", []],
    ["total<20", { total: 20 }, "none", []],
    ["total=7-9,12", { total: 12 }, "full", []],
    ["margin<=-5", { margin: -5 }, "full", []],
    ["margin>=5 total>=20", { total: 20 }, "partial", ["margin>=5"]],
    ["outcome=weakHit", { outcome: "Weak hit" }, "full", []],
    ["outcome=hit", { outcome: "weakHit" }, "none", []],
    ["successes>=difficulty", { values: { Successes: 3, difficulty: 3 } }, "full", []],
    ["nat>target.wisdom", { natural: 14, targetValues: { Wisdom: 14 } }, "none", []],
    ["nat>target.wisdom", { natural: 15, values: { wisdom: 14 } }, "partial", ["nat>target.wisdom"]],
    ["target.hp<=50", { targetValues: { hp: Number.NaN } }, "partial", ["target.hp<=50"]],
    ["constructor >__proto__", { flags: {}, targetFlags: {} }, "partial", ["constructor", ">__proto__"]],
  ])("{%s} in %j is %s", (tag, state, outcome, unknown) => {
    expect(matchTrigger(`{${tag}}`, state)).toMatchObject({ outcome, unknown, source: "tag", diagnostics: [] });
  });

  test.each([
    ["żar", "Żar"],
    ["zar", "Z\u0307AR"],
    ["łuk", "ŁUK"],
    ["dod", "Død"],
    ["σοφός", "ΣΟΦΟΣ"],
    ["їжак", "ЇЖАК"],
    ["straße", "STRAẞE"],
    ["ateşli", "ATEŞLİ"],
    ["choáng", "CHOÁNG"],
    ["ガード", "ガード".normalize("NFD")],
  ])("{%s} is the flag %s", (name, flag) => {
    const state = { flags: { [flag]: true }, targetFlags: { [flag]: true } };
    expect(matchTrigger(`{${name} >${name}}`, state).outcome).toBe("full");
  });

  test("a mark that makes another letter makes another name", () => {
    expect(matchTrigger("{ガード|злой}", { flags: { カード: true, злои: true } }).unknown).toEqual(["ガード", "злой"]);
  });

  test("a text that is no condition has no tag", () => {
    expect(matchTrigger("Effect", {})).toStrictEqual({ outcome: "none", source: "none", unknown: [], diagnostics: [] });
  });

  test("with a tag, the words are not read", () => {
    expect(matchTrigger("Natural odd{even}", { natural: 3 }).outcome).toBe("none");
  });
});

test.each([
  ["{ EVEN\u00a0 Hit }", "even hit"],
  ["{5, 10 ,15–17 | ED3—}", "5,10,15-17|ed3-"],
  ["a{16+} b {shield even}", "16+|shield even"],
  ["{hit&nbsp;&gt;HÉBÉTÉ nat&lt;=ed}", "hit >hebete nat<=ed"],
  ["{nat<ed|!nat>ed}", "!nat>=ed|nat<=ed"],
  ["{two-handed edge ed2x}", "two-handed edge ed2x"],
  ["{ unclosed {hit}", "hit"],
  ["[[ unclosed {hit} [[1d6]]", "hit"],
  ["[[1d6]]{label}{hit}", "hit"],
  ["{nat<ed\u00a0>dazed|nat<ed hit ??}", "!nat>=ed >dazed|!nat>=ed hit ??"],
  ["{Total >= 20 margin > -3 nat>=16 ed<=2}", "total>=20 !margin<=-3 16+ ed2-"],
  ["{nat < target.Level}", "!nat>=target.level"],
  ['{even hit &gt;<a class="effect-link" title="">\n   <img src="a.svg">\n   stuck</a>}', "even hit >stuck"],
  ['{hit !<a class="effect-link">\n <img src="a.svg">\n dazed</a> <em>16+</em>}', "hit !dazed 16+"],
  ["{20 >\n   stuck !\n   dazed raging > dead}", "20 >stuck !dazed raging >dead"],
])("%s has the canonical tag %s", (text, tag) => {
  expect(readTrigger(text)).toMatchObject({ source: "tag", tag, diagnostics: [] });
});

describe("diagnostics", () => {
  const malformed = [
    "16+ |",
    "5-1",
    "!??",
    "",
    "!",
    "!!hit",
    ">",
    ">5",
    "ed",
    "ed 3+",
    "5,",
    "1-2-3",
    "a{b}c",
    "9999999",
    "hit>dazed",
    "raging>dazed",
    "na<=ed",
    "total>=",
    "nat>=-1",
    "outcome=5",
    "margin=-1--4",
  ];
  test.each(malformed)("{%s} is malformed, and stripped like any other", (inner) => {
    const text = `🎲 Bite {${inner}}.`;
    const { source, diagnostics } = matchTrigger(text, {});
    expect(source).toBe("none");
    expect(diagnostics).toMatchObject([{ severity: "error", code: "MALFORMED_TAG" }]);
    expect(text.slice(diagnostics[0].span.start, diagnostics[0].span.end)).toBe(`{${inner}}`);
    expect(stripTriggerTags(text)).toBe("🎲 Bite.");
  });

  test.each([
    ["é {evn hit}", "SUSPICIOUS_FLAG", "evn"],
    ["{crit or fumble}", "SUSPICIOUS_FLAG", "or"],
    ["{hit totl>=20}", "SUSPICIOUS_FLAG", "totl>=20"],
    ["{total>=20 total<=10}", "NEVER_HOLDS", "total>=20 total<=10"],
    ["{outcome=a outcome=b}", "NEVER_HOLDS", "outcome=a outcome=b"],
    ["{20|even odd}", "NEVER_HOLDS", "even odd"],
    ["{hit miss}", "NEVER_HOLDS", "hit miss"],
    ["{!hit 16+ !miss}", "NEVER_HOLDS", "!hit 16+ !miss"],
    ["{!odd ?? !even}", "NEVER_HOLDS", "!odd ?? !even"],
    ["{>dazed !>dazed}", "NEVER_HOLDS", ">dazed !>dazed"],
    ["{even 13,15}", "NEVER_HOLDS", "even 13,15"],
    ["{ed0 edeven}", "NEVER_HOLDS", "ed0 edeven"],
    ["{16+ nat<=ed ed6-}", "NEVER_HOLDS", "16+ nat<=ed ed6-"],
  ])("%s warns of %s", (text, code, place) => {
    const { source, diagnostics } = matchTrigger(text, {});
    expect([source, diagnostics]).toMatchObject(["tag", [{ severity: "warning", code }]]);
    expect(text.slice(diagnostics[0].span.start, diagnostics[0].span.end)).toBe(place);
  });

  test.each(["{12 crit}", "{ed41+ edeven}", "{?? ??}"])("%s can hold", (text) => {
    expect(readTrigger(text).diagnostics).toEqual([]);
  });

  test.each(["{16+}", "{even hit}", "{Hit >Dazed}"])("%s right after a roll is a label, with a warning", (label) => {
    const span = { start: 14, end: 14 + label.length };
    expect(readTrigger(`Natural [[16]]${label}`).diagnostics).toMatchObject([{ code: "TAG_SHOWN_AS_LABEL", span }]);
  });

  test.each(["{damage}", "{Hit}", "{5 damage}", "{+2}"])("the label %s gets no warning", (label) => {
    expect(readTrigger(`[[2d6]]${label}`).diagnostics).toEqual([]);
  });

  test("a sound tag is used beside a malformed one", () => {
    expect(readTrigger("{20} {5-1}")).toMatchObject({ tag: "20", diagnostics: [{ code: "MALFORMED_TAG" }] });
  });
});

describe("stripping", () => {
  test.each([
    ["{16+} Natural 16+", "Natural 16+"],
    ["a {x} b", "a b"],
    ["a{x} b", "a b"],
    ["a {x}b", "a b"],
    ["a{x}b", "ab"],
    ["a {x} {y} b", "a b"],
    ["a {x} , b", "a, b"],
    ["(a {x})", "(a)"],
    ["  a  b {x} ", "  a  b"],
    ["a {x}\r\n{y} b", "a\r\nb"],
    ["\ufeffa\ud800 \uffffd800\0{x}", "\ufeffa\ud800 \uffffd800\0"],
  ])("%j becomes %j", (text, stripped) => {
    expect(stripTriggerTags(text)).toBe(stripped);
  });

  const hosts = [
    "@UUID[a.b]{Dazed}",
    "[[/r 1d6]]{damage}",
    "[[{1d6,1d8}kh + [[2]] + {3}]]",
    "{{name}}",
    "{{{a}}}",
    "a {b",
    "{1d6} damage",
  ];
  test.each(hosts)("%s is the host's", (text) => {
    expect([stripTriggerTags(text), readTrigger(text).source]).toEqual([text, "none"]);
  });
});

test.each([
  ["Bite", "Bite{even hit}"],
  ["Bite {odd}.\n", "Bite.{even hit}\n"],
  ["<p><b>Bite</b> </p>", "<p><b>Bite{even hit}</b> </p>"],
  ["Bite [[1d6]]", "Bite [[1d6]] {even hit}"],
])("setTriggerTag makes %j into %j", (text, tagged) => {
  expect(setTriggerTag(text, "{Even Hit}")).toBe(tagged);
});

test("a malformed tag can't be set or described", () => {
  expect(() => setTriggerTag("Bite", "hit} {miss")).toThrow(expect.objectContaining({ code: "MALFORMED_TAG" }));
  expect(() => describeTag("5-1")).toThrow(expect.objectContaining({ span: { start: 0, end: 3 } }));
});

test("property rows have tags", () => {
  const rows = ["hit", "miss", "hitEven", "hitOdd", "missEven", "missOdd", "crit", "critMod", "toString"];
  const tags = ["hit", "miss", "even hit", "odd hit", "even miss", "odd miss", "crit", undefined, undefined];
  expect(rows.map((row) => propertyTag(row))).toEqual(tags);
  expect(propertyTag("crit", { critRange: 17 })).toBe("17+");
});

test("a reading names the numbers that it asks for", () => {
  expect(readTrigger("{nat>target.wisdom level>=3|total>=target.wisdom}")).toMatchObject({
    values: ["level"],
    targetValues: ["wisdom"],
  });
});

test.each([
  ["en", "The natural roll is above the target’s Wisdom, the margin is -5 or lower and the outcome is not “weak hit”"],
  [
    "pt",
    "A rolagem natural é superior ao valor de Sabedoria do alvo, a margem é -5 ou menos e o desfecho não é “acerto fraco”",
  ],
])("figures are described in %s", (locale, description) => {
  expect(describeTag("nat>target.wisdom margin<=-5 !outcome=weakHit", { locale })).toBe(description);
});

test("an explanation judges and describes each flag", () => {
  expect(explainTrigger("{1-3,18+ !shield|>dazed}", { natural: 2, shield: true }, { locale: "de" })).toEqual([
    {
      outcome: "none",
      flags: [
        { outcome: "full", tag: "1-3,18+", description: "Der natürliche Wurf ist 1 bis 3 oder 18 oder höher" },
        { outcome: "none", tag: "!shield", description: "Der Angreifer trägt keinen Schild" },
      ],
    },
    { outcome: "partial", flags: [{ outcome: "partial", tag: ">dazed", description: "Das Ziel ist benommen" }] },
  ]);
});
