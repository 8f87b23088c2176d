import * as dicewright from "dicewright";
import { describe, expect, test, vi } from "vitest";

const { explainTrigger, matchTrigger, readTrigger, stripTriggerTags, validateTrigger } = dicewright;
const invalid = (name) => expect.objectContaining({ code: "INVALID_OPTION", message: expect.stringContaining(name) });

describe("wrong types", () => {
  const { describeTag, propertyTag, setTriggerTag, suggestTriggers } = dicewright;
  const reads = [matchTrigger, readTrigger, explainTrigger, suggestTriggers, validateTrigger];
  test.each([...reads, describeTag, stripTriggerTags, setTriggerTag, propertyTag])("%o needs a string", (call) => {
    for (const value of [undefined, null, 16, {}]) expect(() => call(value, {})).toThrow(invalid("string"));
  });

  test.each([
    [{ natural: "16" }, "state.natural"],
    [{ natural: 1.5 }, "state.natural"],
    [{ escalationDie: Number.NaN }, "state.escalationDie"],
    [{ hit: 1 }, "state.hit"],
    [{ flags: "dazed" }, "state.flags"],
    [{ targetFlags: { dazed: "yes" } }, "state.targetFlags"],
    [{ total: "20" }, "state.total"],
    [{ outcome: 3 }, "state.outcome"],
    [{ targetValues: { wisdom: "14" } }, "state.targetValues.wisdom"],
    [16, "state"],
  ])("the state %j is refused by name", (state, name) => {
    expect(() => matchTrigger("{hit >dazed}", state)).toThrow(invalid(name));
    expect(() => explainTrigger("{hit >dazed}", state)).toThrow(invalid(name));
  });

  test("so are options", () => {
    expect(() => readTrigger("Hit", { locale: 5 })).toThrow(invalid("options.locale"));
    expect(() => readTrigger("Hit", "es")).toThrow(invalid("options"));
  });

  test("null and what is left out are unknown", () => {
    for (const state of [undefined, null, { hit: null, flags: null }, { flags: { dazed: null } }]) {
      expect(matchTrigger("{hit dazed}", state).unknown).toEqual(["hit", "dazed"]);
    }
  });

  test("a getter that throws gives a clear error, and the next call works", () => {
    const state = Object.defineProperty({}, "hit", { enumerable: true, get: () => JSON.parse("") });
    expect(() => matchTrigger("{hit}", state)).toThrow(invalid("state"));
    expect(matchTrigger("{hit}", { hit: true }).outcome).toBe("full");
  });

  test("a misspelt field is reported once, and any other may hold anything", () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    const state = { hit: true, escalationdie: 3, actor: {} };
    state.actor.state = state;
    for (const _ of [1, 2]) expect(matchTrigger("{hit ed3}", state, { local: "es" }).unknown).toEqual(["ed3"]);
    dicewright.triggerState({ total: 20 }, { defence: 15 });
    const hints = warn.mock.calls.map(([message]) => /Did you mean `(\w+)`/.exec(message)[1]);
    warn.mockRestore();
    expect(hints).toEqual(["escalationDie", "locale", "defense"]);
  });

  test("a state and its flags may be of any class", () => {
    const state = new (class {
      hit = true;
      targetFlags = new Map([["Dazed", true]]);
    })();
    expect(matchTrigger("{hit >dazed}", state).outcome).toBe("full");
  });

  test("a getter may match other texts", () => {
    const get = () => matchTrigger("{miss}", { hit: false }).outcome === "full";
    expect(matchTrigger("{hit}", Object.defineProperty({}, "hit", { enumerable: true, get })).outcome).toBe("full");
  });

  test("a flag may be called __proto__", () => {
    expect(matchTrigger("{__proto__}", { flags: JSON.parse('{"__proto__": true}') }).outcome).toBe("full");
  });
});

describe("texts that were read before", () => {
  test("each result is the caller's own", () => {
    matchTrigger("{evn}", {}).diagnostics[0].span.start = 99;
    matchTrigger("{hit}", {}).unknown.push("more");
    expect([matchTrigger("{evn}", {}).diagnostics[0].span.start, matchTrigger("{hit}", {}).unknown]).toEqual([
      1,
      ["hit"],
    ]);
  });

  test("more texts than are kept never answer for each other", () => {
    for (let call = 0; call < 6000; call++) {
      const natural = (call * 7) % 2500;
      expect(matchTrigger(`{ed${natural}}`, { escalationDie: natural }).outcome).toBe("full");
    }
  });

  test("a text is read again in another locale", () => {
    const tagIn = (locale) => matchTrigger("nat once", {}, { locale }).tag;
    expect([tagIn("es"), tagIn("en"), tagIn("es")]).toEqual(["11", undefined, "11"]);
  });
});

describe("limits", () => {
  const tagOf = (bytes) => `{${"a".repeat(bytes - 2)}}`;

  test("tags may take 4,096 bytes together", () => {
    expect(readTrigger(tagOf(4096))).toMatchObject({ source: "tag", diagnostics: [] });
    expect(readTrigger(`Hit${tagOf(4000)}${tagOf(97)}`)).toMatchObject({
      tag: "hit",
      diagnostics: [{ code: "TAG_TOO_LONG" }],
    });
  });

  test("a label is read however long its effect is, but an endless condition is partial", () => {
    expect(readTrigger(`Natural 16+: ${"damage ".repeat(100_000)}`).tag).toBe("16+");
    expect(readTrigger(`Natural ${"16 or ".repeat(100)} 1`).tag).toBe("??");
  });

  const pieces = ["{", "}", "{}", "{a}", "[[", "]]{", "{{", "<a", "&", "(", "1-", "hit or ", "not ", "é", " {x}"];
  test.each(pieces)("a megabyte of %j does no harm", (piece) => {
    const text = piece.repeat(1_000_000 / piece.length);
    expect(matchTrigger(text, {}).outcome).not.toBe("full");
    expect(validateTrigger(text).length).toBeLessThanOrEqual(1);
    expect(stripTriggerTags(text).length).toBeLessThanOrEqual(text.length);
  });
});
