// What later releases must keep: add to these lists and fixtures, and never take from them.
import { readFileSync } from "node:fs";
import * as dicewright from "dicewright";
import { expect, test } from "vitest";
import { useFoundry } from "../foundry/setup.js";

const open = useFoundry();
const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/foundry/${name}`, import.meta.url), "utf8"));

test("the API beyond the package's, and the settings", async () => {
  const { page } = await open();
  const names = await page.evaluate("Object.keys(game.modules.get('dicewright').api)");
  expect(names.filter((name) => !(name in dicewright)).sort()).toEqual([
    "postCheck",
    "postCheckOdds",
    "postOdds",
    "postRoll",
    "ready",
    "reviewTags",
  ]);
  expect(await page.evaluate("game.settings.definitions")).toMatchObject({
    "dicewright.readProse": { scope: "world", default: true },
    "dicewright.suggestTags": { scope: "client", default: true },
    "dicewright.dialect": { scope: "world", default: "auto" },
    "dicewright.askedTexts": { scope: "client", default: [] },
  });
});

test("messages of version 1 open with no actor or token left: a card, the same saved as drawn, and a roll", async () => {
  const messages = fixture("messages-1.json");
  const { call, page } = await open({ messages });
  for (const index of [0, 1]) {
    expect(await call("rowsAt", index)).toMatchObject({
      Crítico: { outcome: "full", source: "property", tag: "18+" },
      "Fallo par": { outcome: "full", source: "property", tag: "even miss" },
      Furia: { outcome: "full", source: "tag", tag: "ed3 shield dazed hit >stuck" },
      Calma: { outcome: "none", source: "tag", tag: "ed4+" },
    });
  }
  const faces = messages[2].rolls[0].terms[0].results.map(({ result }) => String(result));
  expect(await page.locator("[part~=die][role=img] text").allTextContents()).toEqual(faces);
});

test("a new card stores what version 1 stored", async () => {
  const { call } = await open({ lang: "es" });
  await call("attack", {
    rolls: [18, 4],
    escalationDie: 3,
    attacker: { type: "character", shield: true, statuses: ["dazed"], critAttack: 2 },
    targets: [
      { name: "Orco", ac: 15, statuses: ["stuck"] },
      { name: "Ogro", ac: 22 },
    ],
    rows: ["crit", "missEven"],
  });
  expect((await call("saved"))[0].flags.dicewright).toMatchObject(fixture("messages-1.json")[0].flags.dicewright);
});

test("flags of an unknown version are not trusted", async () => {
  const messages = fixture("messages-1.json");
  for (const { flags } of messages) flags.dicewright.version = 1000;
  const { call, page } = await open({ messages });
  expect((await call("rowsAt", 0)).Calma.outcome).toBe("partial");
  expect(await page.locator(".dicewright-roll").count()).toBe(0);
});

test("settings of version 1 are honoured", async () => {
  const { call, page } = await open({ settings: fixture("settings-1.json") });
  expect((await call("attack", { rows: ["Natural 16+"] }))["Natural 16+"].outcome).toBeUndefined();
  await call("type", "/dw 3d1>1");
  expect((await call("saved"))[1].rolls[0].total).toBe(3);
  await call("editItem", {});
  for (const [index, text] of ["Natural 16+", "Natural 17+"].entries()) {
    await page.locator("input").nth(index).fill(text);
    await page.locator("input").nth(index).blur();
  }
  expect(await page.locator("blockquote").allTextContents()).toEqual(["Natural 17+"]);
});

test("a stored check, repeated roll and charts open", async () => {
  const { page } = await open({ messages: fixture("messages-checks-1.json") });
  expect(await page.locator("[part=outcome]").allInnerTexts()).toEqual(["Partial success"]);
  expect(await page.locator("[part=total]").allInnerTexts()).toEqual(["6", "7", "5"]);
  expect(await page.locator("dw-odds [part=figures]").first().innerText()).toMatch(/Mean\s+5\b/);
  expect(await page.locator("dw-odds [part=outcomes]").innerText()).toMatch(/Failure\s+25%/);
});
