import { games, rollCheck } from "dicewright";
import { describe, expect, test } from "vitest";
import { MARKUP, useFoundry } from "./setup.js";

const open = useFoundry();
const system = { id: "dnd5e", version: "5.0.0" };
const rollData = { abilities: { str: { mod: 3 } }, scale: { die: "d1", sneak: "2d1" } };

const MODES = {
  13: { publicroll: "gm player other", gmroll: "gm player", blindroll: "gm", selfroll: "player" },
  14: { public: "gm player other", ic: "gm player other", gm: "gm player", blind: "gm", self: "player" },
};

/** What a screen reader hears of each die that the last message shows. */
const diceOf = (page) =>
  page
    .locator(".chat-message:last-child [part~=die][role=img]")
    .evaluateAll((dice) => dice.map((die) => die.getAttribute("aria-label")));

describe.each([13, 14])("Foundry %i", (generation) => {
  test("/dw posts one real roll, with the speaker's data", async () => {
    const { call, page } = await open({ generation, system });
    await call("speakAs", { name: "Ada", rollData });
    await call("type", "/dw 4d6kh3+@abilities.str.mod");
    const [message, ...others] = await call("saved");
    const [{ terms, total, formula }] = message.rolls;
    const kept = terms[0].results.filter(({ active }) => active).map(({ result }) => result);
    expect([others, message.speaker.alias, formula, kept.length]).toEqual([[], "Ada", "4d6kh3 + 3", 3]);
    expect(total).toBe(kept[0] + kept[1] + kept[2] + 3);
    expect(await page.locator(".dice-total").innerText()).toBe(String(total));

    const spoken = terms[0].results.map(
      ({ result, active }) => new RegExp(`^d6: ${result}\\b${active ? "(?!.*dropped)" : ".*dropped"}`),
    );
    expect(await diceOf(page)).toEqual(spoken.map((pattern) => expect.stringMatching(pattern)));
  });

  test("it takes what people and macros send", async () => {
    const { call } = await open({ generation, system });
    await call("speakAs", { rollData });
    const typed = {
      "/dw 5d1cs<2": 5,
      "/dw 5d1>=1": 5,
      "/DW\u00a03 × 2d1 − 1 ": 5,
      "/dw 1@scale.die + @scale.sneak + 2": 5,
      "/dw 5[#1 fan] # a note": 5,
    };
    const sent = ["/dw 5d1cs<2", "/dw 5d1cs&lt;2", "<p>/dw&nbsp;<strong>2</strong> +</p><p>3<br></p>", "/dw 2 +\n3"];
    for (const text of Object.keys(typed)) await call("type", text);
    for (const text of sent) await call("send", text);
    expect(await call("notices")).toEqual([]);
    expect((await call("saved")).map(({ rolls }) => rolls[0].total)).toEqual([...Object.values(typed), 5, 5, 5, 5]);
  });

  test("other input is left to Foundry", async () => {
    const { call } = await open({ generation, system });
    for (const text of ["/dwarf 1d6", "try /dw 1d6"]) await call("type", text);
    expect(await call("notices")).toEqual([{ level: "error", text: "That is not a valid chat message command." }]);
    expect(await call("saved")).toMatchObject([{ rolls: [], content: expect.stringContaining("try /dw 1d6") }]);
  });

  test("a bad notation gives a notice that points at the place, and posts nothing", async () => {
    const { call } = await open({ generation, system });
    const faults = {
      "2d6+*3": "2d6+▸*◂3 — at character 5",
      "3d6!+": "3d6!+▸◂ — at character 6",
      "1d20+@abilties.str": "1d20+▸@abilties.str◂ — at character 6",
      "1d6/0": "zero",
      "999999999d999999999": "▸999999999◂d999999999",
      [`${"1+".repeat(500)}$`]: `…${"1+".repeat(12)}▸$◂ — at character 1001`,
      [`1 ${MARKUP}`]: "1 <▸img◂ src=x",
      "": "Roll with /dw",
    };
    for (const notation of Object.keys(faults)) await call("type", `/dw ${notation}`);
    expect((await call("notices")).map(({ text }) => text)).toEqual(
      Object.values(faults).map((text) => expect.stringContaining(text)),
    );
    expect(await call("saved")).toEqual([]);
  });

  test.each(Object.entries(MODES[generation]))("mode %s is seen by: %s", async (mode, audience) => {
    const { call, page } = await open({ generation, system, isGM: false });
    await call("setMode", mode);
    await call("type", "/dw 77d1[fire] + 700[cold] # at the door");
    for (const user of ["gm", "player", "other"]) {
      await call("becomeUser", user);
      const html = await page.locator(".chat-message").evaluate(({ outerHTML }) => outerHTML);
      const shown = ["777", "77d1", "dw-roll", "fire"].map((text) => html.includes(text));
      expect(shown, user).toEqual(shown.map(() => audience.includes(user)));
    }
  });

  test("labels and notes stay text", async () => {
    const { call, page } = await open({ generation, system });
    await call("type", `/dw 1d6[${MARKUP}] + 1 # ${MARKUP}`);
    expect(await page.locator(".flavor-text").textContent()).toBe(MARKUP);
    expect(await page.locator("[part=label]").textContent()).toBe(MARKUP);
  });
});

test("the parts of a roll open as a tree with subtotals", async () => {
  const { call, page } = await open({ system });
  await call("type", "/dw 3d1kh2[fire] - 2*(1d1+4)");
  expect(await page.locator("[part=caption]").count()).toBe(0);
  await page.getByText("Parts of the roll").click();
  await page.locator("[part=caption]").first().waitFor();
  const captions = (await page.locator("[part=caption]").allTextContents()).map((text) =>
    text.replace(/\s+/g, " ").trim(),
  );
  expect(captions).toEqual(expect.arrayContaining(["keep highest 2 fire = 2", "= 5", "= 10"]));
});

test("degrees, counts and shares by label are shown, in the reader's language", async () => {
  const { call, page } = await open({ system, lang: "es" });
  for (const notation of ["1d1+20 vs 5", "3d1>=1", "2d1[fire]+3[cold]"]) await call("type", `/dw ${notation}`);
  const findings = await page.locator("[part=verdict], [part=value]").allTextContents();
  expect(findings).toEqual(["Éxito crítico", "3 éxitos", "2 fire", "3 cold"]);
});

test.each(["6x 4d1kh3", "6#4d1kh3"])("%s posts six rolls in one message", async (text) => {
  const { call, page } = await open({ system });
  await call("type", `/dw ${text} # Scores`);
  expect(await call("saved")).toMatchObject([{ flavor: "Scores", rolls: Array(6).fill({ total: 3 }) }]);
  expect(await page.locator(".dice-roll + .dicewright-roll").count()).toBe(6);
});

test("a game's check is rolled with the speaker's data, and its dice are Foundry's", async () => {
  const { call, page } = await open({ system });
  await call("speakAs", { rollData });
  await call("type", "/dw Blades pool = @abilities.str.mod + 1 # Prowl");
  const [{ flavor, rolls, flags, content }] = await call("saved");
  const faces = rolls[0].terms[0].results.map(({ result }) => result);
  const { outcome } = rollCheck(games.blades, { pool: 4 }, { faces });
  expect([flavor, JSON.parse(flags.dicewright.check).outcome]).toEqual(["Prowl", outcome]);
  expect(content.toLowerCase()).toContain(outcome);
  expect((await page.locator("[part=outcome]").textContent()).toLowerCase()).toContain(outcome);
});

test("a check with a missing, misspelt or impossible input names it, and posts nothing", async () => {
  const { call } = await open({ system });
  const faults = { gurps: "skill", "blades pol=2": "pol", "blades 3": "3", "blades pool=-1": "pool" };
  for (const text of Object.keys(faults)) await call("type", `/dw ${text}`);
  expect(await call("notices")).toEqual(
    Object.values(faults).map((name) => ({ level: "error", text: expect.stringContaining(name) })),
  );
  expect(await call("saved")).toEqual([]);
});

test("the setting picks the dialect", async () => {
  const { call } = await open({ system });
  for (const dialect of ["auto", "standard", "roll20", "foundry"]) {
    await call("set", "dicewright.dialect", dialect);
    await call("type", "/dw 3d1>1");
  }
  expect((await call("saved")).map(({ rolls }) => rolls[0].total)).toEqual([0, 0, 3]);
  expect(await call("notices")).toHaveLength(1);
});

test("roll data may come from a class's getters, and not from Object's", async () => {
  const { call, page } = await open({ system });
  await page.evaluate(() => {
    class Ability {
      get mod() {
        return 4;
      }
    }
    table.speakAs({ rollData: { str: new Ability() } });
  });
  for (const notation of ["@str.mod", "@constructor.length"]) await call("type", `/dw ${notation}`);
  expect((await call("saved")).map(({ rolls }) => rolls[0].total)).toEqual([4]);
});

test("a long sum keeps its tree, and a huge pool is posted without one", async () => {
  const { call, page } = await open({ system });
  await call("type", `/dw 1${"+1".repeat(999)}`);
  expect(await page.locator("[part=tree]").count()).toBe(1);
  await call("type", "/dw 9000d1");
  expect([await diceOf(page), (await call("saved"))[1].rolls[0].total]).toEqual([[], 9000]);
});

test("a roll that is saved as drawn has one tree, and none once its total is another", async () => {
  const { call, page } = await open();
  await call("type", "/dw 2d1");
  for (const [total, trees] of [
    [2, 1],
    [9, 0],
  ]) {
    await page.evaluate((total) => {
      const content = table.last().element.querySelector(".message-content");
      content.querySelector(".dice-total").textContent = total;
      return table.last().update({ content: content.innerHTML });
    }, total);
    expect(await page.locator(".dicewright-roll").count()).toBe(trees);
  }
});

test.each(["5d6!p", "2d6!!", "(1d4)d6", "1d20+5 vs 15"])(
  "the system's Reroll menu rolls %s again, and not the formula that Foundry shows",
  async (notation) => {
    const { call, page } = await open();
    await call("type", `/dw ${notation}`);
    const seen = new Set();
    for (let round = 0; round < 12; round++) {
      await call("rerollLastShown");
      const [{ flags, rolls }] = await call("saved");
      const { total, notation: rolled } = JSON.parse(flags.dicewright.result);
      const shown = Number(await page.locator(".dice-total").innerText());
      expect([rolled, rolls[0].total, shown]).toEqual([notation, total, total]);
      seen.add(flags.dicewright.result);
    }
    expect(seen.size).toBeGreaterThan(1);
  },
);

test("the system's own reroll stands where Foundry has the same formula, without the parts of the first", async () => {
  const { call, page } = await open();
  await call("type", "/dw 2d1kh + 3");
  await call("rerollLastShown");
  expect((await call("saved"))[0].content).toContain("dice-total");
  expect([await page.locator(".dice-total").innerText(), await page.locator(".dicewright-roll").count()]).toEqual([
    "4",
    0,
  ]);
});

test("the system's Reroll menu rolls one of several repeats", async () => {
  const { call } = await open();
  await call("type", "/dw 3x 20d100!p");
  const totals = async () => (await call("saved"))[0].rolls.map(({ terms }) => JSON.stringify(terms));
  const [first, ...others] = await totals();
  await call("rerollLastShown");
  expect(await totals()).toEqual([expect.not.stringContaining(first), ...others]);
});

test("a macro can post a roll and use its result", async () => {
  const { call, page } = await open({ system });
  const total = await page.evaluate(async () => {
    const { postRoll } = game.modules.get("dicewright").api;
    return (await postRoll("3d1>1", { dialect: "roll20", flavor: "Volley" })).total;
  });
  expect(total).toBe(3);
  expect(await call("saved")).toMatchObject([{ flavor: "Volley", rolls: [{ total: 3 }] }]);
});
