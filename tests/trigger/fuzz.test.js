import {
  describeTag,
  explainTrigger,
  matchTrigger,
  readTrigger,
  setTriggerTag,
  stripTriggerTags,
  suggestTriggers,
  validateTrigger,
} from "dicewright";
import fc from "fast-check";
import { expect, test } from "vitest";
import { wordings } from "./wordings.js";

const numRuns = Number(process.env.FUZZ_CASES ?? 1000);
const fuzz = (name, ...property) => test(name, () => fc.assert(fc.property(...property), { numRuns, seed: 13 }), 0);

const joined = (pieces, glue, maxLength) => fc.array(pieces, { maxLength, size: "max" }).map((list) => list.join(glue));
const number = fc.integer({ min: 0, max: 22 });
const states = fc.record(
  {
    natural: fc.integer({ min: 1, max: 20 }),
    escalationDie: fc.integer({ min: -1, max: 9 }),
    hit: fc.boolean(),
    shield: fc.boolean(),
    crit: fc.boolean(),
    critRange: number,
    flags: fc.dictionary(fc.constant("dazed"), fc.boolean()),
    targetFlags: fc.dictionary(fc.constant("dazed"), fc.boolean()),
  },
  { requiredKeys: [], noNullPrototype: true },
);

// Each flag comes with its meaning, written from the manual: true, false, or undefined for unknown.
const known = (value, judge) => (value === undefined ? undefined : judge(value));
const intervals = fc.tuple(number, number, fc.nat(3)).map(
  ([a, b, form]) =>
    [
      [`${a}`, a, a],
      [`${a}+`, a, 99],
      [`${a}-`, -99, a],
      [`${a}-${a + b + 1}`, a, a + b + 1],
    ][form],
);
const among = fc
  .tuple(fc.boolean(), fc.array(intervals, { minLength: 1, maxLength: 3 }))
  .map(([isEscalation, list]) => [
    (isEscalation ? "ed" : "") + list.map(([text]) => text).join(),
    (state) =>
      known(isEscalation ? state.escalationDie : state.natural, (face) =>
        list.some(([, low, high]) => low <= face && face <= high),
      ),
  ]);
const words = fc.constantFrom(
  ["even", (state) => known(state.natural, (face) => face % 2 === 0)],
  ["edodd", (state) => known(state.escalationDie, (face) => face % 2 === 1)],
  ["miss", (state) => known(state.hit, (hit) => !hit)],
  ["crit", (state) => state.crit ?? known(state.natural, (face) => face >= (state.critRange ?? 20))],
  ["shield", (state) => state.shield],
  ["nat<=ed", (state) => known(state.natural, (face) => known(state.escalationDie, (die) => face <= die))],
  ["dazed", (state) => state.flags?.dazed],
  [">dazed", (state) => state.targetFlags?.dazed],
);
const terms = fc
  .tuple(fc.oneof(among, words), fc.boolean())
  .map(([[text, holds], not]) =>
    not ? [`!${text}`, (state) => known(holds(state), (value) => !value)] : [text, holds],
  );
const tags = fc.array(fc.array(terms, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });

fuzz(
  "a generated tag is its own canonical form, and has the outcome that the manual gives",
  tags,
  states,
  (alternatives, state) => {
    const tag = alternatives.map((flags) => flags.map(([text]) => text).join(" ")).join("|");
    const rank = ([, holds]) => [false, undefined, true].indexOf(holds(state));
    const outcome = ["none", "partial", "full"][Math.max(...alternatives.map((flags) => Math.min(...flags.map(rank))))];
    expect(matchTrigger(`Bite {${tag.toUpperCase()}}`, state)).toMatchObject({ outcome, tag });
  },
);

/** What must hold of any text at all. */
function isHandled(text, state) {
  const match = matchTrigger(text, state);
  expect(match.unknown.length > 0).toBe(match.outcome === "partial");
  expect(explainTrigger(text, state).some(({ outcome }) => outcome === match.outcome)).toBe(match.source !== "none");
  for (const { span } of validateTrigger(text)) expect(span.start < span.end && span.end <= text.length).toBe(true);
  const stripped = stripTriggerTags(text);
  expect(stripped.length).toBeLessThanOrEqual(text.length);

  const suggestions = suggestTriggers(text);
  expect(suggestions[0]?.tag).toBe(match.tag);
  for (const { tag, description } of suggestions) {
    expect(describeTag(tag)).toBe(description);
    const tagged = readTrigger(setTriggerTag(text, tag));
    expect([tagged.source, tagged.tag]).toEqual(["tag", tag]);
    const faults = tagged.diagnostics.filter(({ code }) => code !== "TAG_SHOWN_AS_LABEL");
    if (match.source === "prose") expect(faults).toEqual([]);
  }
}

const tagPieces = fc.constantFrom(
  ..."{{{}}}[]|!>?,+-– \n.é🎲\0\ud800",
  "[[",
  "]]",
  "??",
  "ed",
  "16",
  "5",
  "hit",
  "evn",
  "nat<",
  "&gt;",
);
fuzz("any run of braces and tag pieces is handled", joined(tagPieces, "", 14), states, isHandled);

const rows = wordings("wordings-1.txt");
const vocabularies = ["en", "es", "pt", "fr", "de", "it"].map((locale) =>
  fc.constantFrom(
    ...rows.filter((row) => row.locale === locale).flatMap(({ text }) => text.split(" ")),
    ..."(),;:.-—+/",
  ),
);
fuzz(
  "any run of one language's words is handled",
  fc.oneof(...vocabularies.map((word) => joined(word, " ", 16))),
  states,
  isHandled,
);

const grammarWords =
  "even odd hit miss crit 1 16+ 5- ED shield dazed foe or or and not unless otherwise if instead any , , ; x";
fuzz("any run of keywords is handled", joined(fc.constantFrom(...grammarWords.split(" ")), " ", 40), states, isHandled);

fuzz("any string is handled", fc.string({ unit: "binary" }), states, isHandled);
