import { expect, test } from "vitest";
import {
  buttonNamed,
  eventually,
  labelled,
  notices,
  optionsOf,
  press,
  reload,
  roll,
  textsOf,
  totals,
  usePage,
  valueIn,
  visit,
} from "./page.js";

const open = usePage();
const CARD = "Card: a title, then one row to a line";

test("two tabs share one history", async () => {
  const first = await open("#roll");
  const second = await open("#roll", { beside: first });
  await roll(first, "1");
  await roll(second, "2");
  await roll(first, "3");
  await textsOf(second, ".history b").toEqual(["3", "2", "1"]);
  await reload(first);
  await textsOf(first, ".history b").toEqual(["3", "2", "1"]);
});

test("two tabs that each start a card keep both", async () => {
  const first = await open("#react");
  const second = await open("#react", { beside: first });
  await labelled(first, CARD).fill("Claw");
  await labelled(second, CARD).fill("Bite");
  await optionsOf(first, "Your cards").toEqual(["Bite", "Claw", "The sample"]);
  await valueIn(first, CARD).toBe("Claw");
});

test("a tab follows another's edit of the same card, and can keep its own too", async () => {
  const first = await open("#react");
  await labelled(first, CARD).fill("Claw");
  const second = await open("#react", { beside: first });
  await labelled(second, CARD).fill("Bite");
  await valueIn(first, CARD).toBe("Bite");
  await press(first, "Keep this tab’s too");
  await optionsOf(second, "Your cards").toEqual(["Claw", "Bite", "The sample"]);
});

test("two tabs edit one character in turn, and neither edit is lost", async () => {
  const first = await open("#choose?v=2&step=stat");
  await labelled(first, "Strength").fill("17");
  const second = await open("#choose", { beside: first });
  await labelled(second, "Name").fill("Zoë");
  await valueIn(first, "Name").toBe("Zoë");
  await labelled(first, "Dexterity").fill("8");
  await valueIn(second, "Dexterity").toBe("8");
  await reload(second);
  await valueIn(second, "Strength").toBe("17");
  await optionsOf(second, "Your characters").toEqual(["Zoë, Human Warden 3", "The sample"]);
});

test("a double click removes one card, and a late Undo keeps every later edit", async () => {
  const page = await open("#react");
  for (const card of ["Claw", "Bite"]) {
    await press(page, "New");
    await labelled(page, CARD).fill(card);
  }
  await buttonNamed(page, "Remove").dblclick();
  await optionsOf(page, "Your cards").toEqual(["Claw", "The sample"]);
  await labelled(page, CARD).fill("Sharper claw");
  await press(page, "Undo");
  await optionsOf(page, "Your cards").toEqual(["Bite", "Sharper claw", "The sample"]);
});

test("a cleared history comes back under the rolls made since", async () => {
  const page = await open("#roll");
  await roll(page, "1");
  await press(page, "Clear");
  await roll(page, "2");
  await press(page, "Undo");
  await textsOf(page, ".history b").toEqual(["2", "1"]);
});

test("damaged work opens the page with a notice, is set aside, and spares the rest", async () => {
  const page = await open("#roll");
  const damage = async (key, text) => {
    await page.evaluate((entry) => localStorage.setItem(...entry), [key, text]);
    await reload(page);
    expect(await notices(page), text).toEqual([expect.stringContaining("saved work")]);
    expect(await page.evaluate((aside) => localStorage[aside], key.replace(/\w+/, "$&.damaged"))).toBe(text);
  };
  for (const text of ["{", "null", '{"version":3,"inputs":{}}', '{"version":1,"inputs":{"history":[{}]}}']) {
    await damage("dicewright", text);
  }
  await damage("dicewright", '{"version":2,"inputs":{"notation":"9d9","natural":"x"}}');
  await damage("dicewright.card.a", '{"at":1,"value":7}');
  await valueIn(page, "Notation").toBe("9d9");
});

test("a browser that won't save gets a notice, and keeps the last version's work as it was", async () => {
  const page = await open();
  const saved = '{"version":1,"inputs":{"card":"Old claw"}}';
  await page.evaluate((text) => localStorage.setItem("dicewright", text), saved);
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (key !== "dicewright") throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, text);
    };
  });
  await reload(page);
  await roll(page, "7");
  await totals(page).toEqual(["7"]);
  expect(await notices(page)).toEqual([expect.stringContaining("would not save")]);
  expect(await page.evaluate(() => localStorage.dicewright)).toBe(saved);
  await visit(page, "react");
  await valueIn(page, CARD).toBe("Old claw");
});

test("markup stays text in every view", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const rolled = { notation: `1d6[${markup}]`, dialect: "standard", variables: "", answers: {}, seed: markup };
  const inputs = {
    ...rolled,
    rolled,
    history: [{ roll: rolled, total: 1 }],
    rows: `${markup} {hit}`,
    card: `${markup}\nHit: ${markup}`,
    character: { character_name: markup },
    token: `CHOOSE:STRING|${markup}`,
    hero: JSON.stringify({ race: markup }),
  };
  const places = {
    table: ".trigger",
    roll: ".entry",
    odds: ".figures",
    react: ".card h2",
    derive: "option",
    choose: ".option",
  };
  const page = await open("", { saved: JSON.stringify({ version: 1, inputs }) });
  for (const [view, place] of Object.entries(places)) {
    await visit(page, view);
    await eventually(() => page.locator(place, { hasText: markup }).count()).toBe(1);
    expect(await page.locator("main img").count()).toBe(0);
  }
});
