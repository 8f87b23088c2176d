import { readdirSync, readFileSync } from "node:fs";
import { describeTag, matchTrigger, readTrigger, suggestTriggers, validateTrigger } from "dicewright";
import { describe, expect, test } from "vitest";
import { isRight } from "./states.js";
import { wordings } from "./wordings.js";

const LOCALES = ["en", "es", "pt", "fr", "de", "it"];
const tagsOf = (text) => suggestTriggers(text).map(({ tag }) => tag);

const files = readdirSync(new URL("fixtures", import.meta.url)).filter((file) => file.startsWith("wordings"));
test.each(files)("every line of %s is right, with its locale and without", (file) => {
  const rows = wordings(file);
  const wrong = rows.filter(({ text, tag, locale }) => !isRight(text, tag, { locale }) || !isRight(text, tag));
  expect(rows.length).toBeGreaterThan(100);
  expect(wrong.map(({ text, tag }) => `${text}: ${readTrigger(text).tag}, not ${tag}`)).toEqual([]);
});

test.each(LOCALES)("each kind of text in %s has its exact tag, with that locale and without", (locale) => {
  const rows = [...wordings("kinds.txt"), ...wordings("rows.txt")].filter((row) => row.locale === locale);
  const read = (options) => rows.map(({ text }) => [text, readTrigger(text, options).tag ?? null]);
  expect(rows.length).toBeGreaterThan(15);
  for (const options of [{ locale }, {}]) expect(read(options)).toEqual(rows.map(({ text, tag }) => [text, tag]));
});

test.each([
  ["Natural even hit against a *dazed* enemy", "even hit >dazed"],
  ["Hit against a weakened, stunned, or confused target", "hit >weakened|hit >stunned|hit >confused"],
  ["Hit against a foe that is not dazed or stuck", "hit !>dazed !>stuck"],
  ["Natural 16+ while you are staggered", "16+ staggered"],
  ["Natural 16+ if the target is staggered", "16+ >staggered"],
  ["Natural 16+ unless you are weakened", "16+ !weakened"],
  ["Natural 16+ if an ally is staggered", "16+ ??"],
  ["Crit against a target with a shield", "crit ??"],
  ["Éxito contra un enemigo atontado", "hit >dazed"],
  ["Treffer, während der Krieger angeschlagen ist", "hit staggered"],
  ["Colpito mentre il guerriero è barcollante", "hit staggered"],
  ["Natural odd hit when the escalation die is odd", "odd hit edodd"],
  ["Natural roll is equal to or lower than the escalation die", "nat<=ed"],
  ["The escalation die is higher than the natural roll", "!nat>=ed"],
  ["Natural 5, 10, 15, or 20", "5,10,15,20"],
  ["Hit or miss", "hit|miss"],
  ["Any natural roll", "1+"],
  ["Krit. Treffer", "crit"],
  ["Hit one or two targets", "hit ??"],
  ["Natural 1-5 once per battle", "1-5"],
  ["Natural 18 or 20 twice per battle", "18,20"],
  ["Natural 16+; hit or miss", "16+"],
  ["Natural 16+, even hit, or crit", "16+|even hit|crit"],
  ["Coup naturel pair", "even hit"],
  ["Colpo pari a segno", "even hit"],
  ["Natural 16+ (18+ if staggered)", "16+ !staggered|18+ staggered"],
  ["Natural even; with a shield, odd instead", "even !shield|odd shield"],
  ["Natural 16+ with a shield, 18+ without", "16+ shield|18+ !shield"],
  ["Natural 16+ if the escalation die is even, or 18+ if it is odd", "16+ edeven|18+ edodd"],
  ["If the escalation die is 3+ or you have a shield, natural 16+", "16+ ed3+|16+ shield"],
  ["Neither a crit nor a fumble", "!crit !fumble"],
  ["Natural roll + escalation die is 18+", "??"],
  ["Attack roll total of 25+", "total>=25"],
  ["Natural 16+ and target has 50 hp or less", "16+ ??"],
  ["When the ogre rolls a natural 20", "20"],
  ["Natrual even hit at escallation 2+", "even hit ed2+"],
])("%s is {%s}", (text, tag) => {
  expect(readTrigger(text)).toMatchObject({ source: "prose", tag });
});

test.each([
  "NATÜRLICHE 1–5",
  "naturliche 1—5",
  "Natuerliche 1 − 5",
  "Natu\u0308rliche\u00a01‑5",
  "\ufeffNatür\u00adliche １-５\r\n",
  "<p><em>Nat&uuml;rliche</em>&nbsp;1&ndash;5</p>",
  "**Nat&#252;rliche 1&#x2013;5:** 2W8+3 Schaden",
])("%j reads like the clean text", (text) => {
  expect(readTrigger(text).tag).toBe("1-5");
});

test("a condition may be a link", () => {
  expect(readTrigger("Hit against a @UUID[Item.even.20]{Dazed} enemy").tag).toBe("hit >dazed");
});

test("the words are read in place of a malformed tag", () => {
  const match = matchTrigger("Natural 16+{5-1}", { natural: 16 });
  expect(match).toMatchObject({ outcome: "full", source: "prose", diagnostics: [{ code: "MALFORMED_TAG" }] });
});

test("what was not understood is quoted as it was typed", () => {
  expect(readTrigger("Crít against a target in Héavy armor").unread).toEqual(["Héavy armor"]);
});

describe("suggestions", () => {
  test("a guard after a list has three readings", () => {
    expect(tagsOf("Natural even hit or miss while the warrior is staggered")).toEqual([
      "even staggered",
      "even hit|even miss staggered",
      "even hit|miss staggered",
    ]);
  });

  test("a guard after two alternatives has two", () => {
    expect(tagsOf("Even hit or odd miss with a shield")).toEqual([
      "even hit shield|odd miss shield",
      "even hit|odd miss shield",
    ]);
  });

  test.each([
    ["Natural even hit or miss", ["even"]],
    ["Natural 19+, or natural 18+ with a shield", ["19+|18+ shield"]],
    ["Natural odd{even}", ["even"]],
    ["Effect", []],
  ])("%s has no second reading", (text, tags) => {
    expect(tagsOf(text)).toEqual(tags);
  });

  test.each([
    ["Natural even it or miss", "it", "even ??", "even"],
    ["Natural even his", "his", "even ??", "even hit"],
    ["Natural evn hit", "evn", "hit ??", "even hit"],
    ["Natural od miss", "od", "miss ??", "odd miss"],
    ["Natural add hit", "add", "hit ??", "odd hit"],
    ["Crit or natural even mis", "mis", "crit|even miss ??|even ??", "crit|even miss"],
    ["Éxito o falo par natural", "falo", "even ??", "even"],
    ["Qualquer ero par natural", "ero", "even ??", "even miss"],
    ["Réussite ou échc sur un pair naturel", "échc", "even ??", "even"],
    ["Natürlicher gerader Trefer oder Fehlschlag", "Trefer", "even ??", "even"],
    ["Colpito o mncato con pari naturale", "mncato", "even ??", "even"],
  ])("the slip in %s fires on no guess, and is offered mended", (text, word, ...tags) => {
    expect([readTrigger(text).unread, tagsOf(text)]).toEqual([[word], tags]);
  });

  test("descriptions are in the caller's language, not the text's", () => {
    expect(suggestTriggers("Natural 16+ miss", { locale: "fr-CA" })).toEqual([
      { tag: "16+ miss", description: "Le jet naturel est de 16 ou plus et l’attaque rate" },
    ]);
  });
});

const described = [
  "even hit",
  "16+ ed3+|20",
  "1-5 miss !shield",
  "odd edeven",
  "nat<=ed",
  "hit !crit",
  "fumble|5,10",
  "total>=20",
];
test.each(LOCALES)("a description in %s reads back as its tag", (locale) => {
  const wrong = described.filter((tag) => !isRight(describeTag(tag, { locale }), tag, { locale }));
  expect(wrong.map((tag) => [describeTag(tag, { locale }), readTrigger(describeTag(tag, { locale })).tag])).toEqual([]);
});

test.each([
  ["Natural odd hit{even hit}", true],
  ["Natural 16+{15+}", true],
  ["Natural even hit against an ally{odd hit ??}", true],
  ["Hit against a dazed enemy{hit >stuck}", true],
  ["Hit against a dazed enemy{hit}", true],
  ["Hit against a dazed enemy{hit ??}", false],
  ["Hit against a target in heavy armor{hit >armored}", false],
  ["Even hit or miss while staggered{even hit|miss staggered}", false],
  ["Escalation die is odd{ed1,3,5}", false],
  ["Venom{even hit}", false],
  ["Miss by 5 or more{miss margin<=-3}", true],
  ["Miss by 5 or more{miss margin<-4}", false],
  ["Miss by 5 or more{miss ??}", false],
  ["Natural roll above target's Wisdom{nat>=target.wisdom}", true],
  ["Natural roll above target's Wisdom{13+}", false],
  ["Weak hit{hit outcome=strongHit}", true],
])("%s disagrees with its words: %s", (text, disagrees) => {
  expect(validateTrigger(text).map(({ code }) => code)).toEqual(disagrees ? ["TAG_DISAGREES"] : []);
});

test("the manual's table of examples is right", () => {
  const manual = readFileSync(new URL("../../docs/prose.md", import.meta.url), "utf8");
  const rows = [...manual.matchAll(/^\|[^|]*\| ([^|]+?) +\| `(.+)` +\|$/gm)];
  expect(rows.length).toBeGreaterThan(15);
  expect(rows.map(([, text]) => readTrigger(text).tag)).toEqual(rows.map(([, , tag]) => tag.replaceAll("\\|", "|")));
});
