import { expect, test } from "vitest";
import { drawn, eventually, labelled, press, roll, usePage } from "./page.js";

const open = usePage();
const notices = (page) => page.locator(".notice p").allInnerTexts();
const hashOf = (address) => new URL(address).hash;

test.each([
  ["table", "Notation", "3d6 + 1[ö & #]"],
  ["roll", "Variables", "str = 9"],
  ["odds", "Compare with", "1d12"],
  ["react", "Card: a title, then one row to a line", "Klaue\nNatürlicher Treffer"],
  ["derive", "Character name", "Zoë"],
  ["choose", "CHOOSE token", "CHOOSE:SKILL|ALL"],
])("work on %s survives a reload and travels in a link", async (view, label, text) => {
  const page = await open(`#${view}`, { permissions: ["clipboard-read", "clipboard-write"] });
  await labelled(page, label).fill(text);
  await press(page, "Copy link");
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  const link = hashOf(page.url());

  await page.evaluate((bare) => history.replaceState(null, "", bare), `#${view}`);
  await page.reload();
  expect(await labelled(page, label).inputValue()).toBe(text);

  const elsewhere = await open(link);
  expect(await labelled(elsewhere, label).inputValue()).toBe(text);
  expect(await notices(elsewhere)).toEqual([]);
});

test("a link shows the very roll that was made", async () => {
  const page = await open();
  await roll(page, "20d100");
  const elsewhere = await open(hashOf(page.url()));
  expect(await elsewhere.locator(".tree").textContent()).toBe(await page.locator(".tree").textContent());
});

test("going back keeps the newer work", async () => {
  const page = await open();
  await labelled(page, "Notation").fill("1d4");
  await page.getByRole("navigation").getByText("Odds").click();
  await labelled(page, "Compare with").waitFor();
  await labelled(page, "Notation").fill("1d8");
  await page.goBack();
  await page.getByText("Take a turn").waitFor();
  expect(await labelled(page, "Notation").inputValue()).toBe("1d8");
});

test("a link that replaces the visitor's own work offers it back", async () => {
  const page = await open("#table?v=1&rows=Theirs", { saved: '{"version":1,"inputs":{"rows":"Mine"}}' });
  expect(await page.getByLabel("Trigger rows").inputValue()).toBe("Theirs");
  await press(page, "Undo");
  expect(await page.getByLabel("Trigger rows").inputValue()).toBe("Mine");
});

test("two tabs keep each other's work", async () => {
  const first = await open();
  const second = await first.context().newPage();
  await second.goto(first.url());
  await second.getByLabel("Trigger rows").fill("From the second");
  await eventually(() => first.evaluate(() => localStorage.dicewright)).toContain("From the second");
  await roll(first, "1d6");
  await first.reload();
  await drawn(first);
  expect(await first.getByLabel("Trigger rows").inputValue()).toBe("From the second");
});

test("a broken link opens the page with a notice", async () => {
  const page = await open("#roll?v=1&dialect=klingon&notation=1d7");
  expect(await notices(page)).toEqual(["This link is broken, so part of it was left out: dialect."]);
  expect(await labelled(page, "Notation").inputValue()).toBe("1d7");
  for (const hash of [
    "#nowhere",
    "#%E0%A4%A",
    "#roll?notation=1d6",
    "#roll?v=99&notation=1d6",
    "#roll?v=1&notation=%E2%82",
    '#roll?v=1&rolled={"notation":',
    "#react?v=1&natural=21",
    "#derive?v=1&character=AAAA!",
  ]) {
    await press(page, "Dismiss");
    await page.goto(new URL(hash, page.url()).href);
    await eventually(() => notices(page)).toEqual([expect.stringContaining("link is broken")]);
    await drawn(page);
  }
});

test("damaged state opens the page with a notice, and is set aside", async () => {
  const page = await open("#roll");
  for (const saved of ["{", "null", '{"version":2,"inputs":{}}', '{"version":1,"inputs":{"history":[{}]}}']) {
    await page.evaluate((text) => localStorage.setItem("dicewright", text), saved);
    await page.reload();
    await drawn(page);
    expect(await notices(page), saved).toEqual([expect.stringContaining("saved work")]);
    expect(await page.evaluate(() => localStorage["dicewright.damaged"])).toBe(saved);
  }
});

test("damage to one input spares the rest", async () => {
  const page = await open("", { saved: '{"version":1,"inputs":{"notation":"9d9","natural":"x"}}' });
  expect(await labelled(page, "Notation").inputValue()).toBe("9d9");
});

test("the page works, and says so, when it can't save", async () => {
  const page = await open();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await roll(page, "7");
  expect(await labelled(page, "Total").innerText()).toBe("7");
  expect(await notices(page)).toEqual([expect.stringContaining("would not save")]);
});

test("markup stays text in every view", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const rolled = { notation: `1d6[${markup}]`, dialect: "standard", variables: "", answers: {}, seed: markup };
  const inputs = {
    ...rolled,
    rolled,
    history: [{ roll: rolled, total: 1 }],
    compare: markup,
    rows: `${markup} {hit}`,
    card: `${markup}\nHit: ${markup}`,
    character: { repeating_skills_a_name: markup, repeating_melee_b_name: markup },
    token: `CHOOSE:STRING|${markup}`,
    hero: JSON.stringify({ race: markup }),
  };
  const saved = JSON.stringify({ version: 1, inputs });
  const places = {
    table: ".trigger",
    roll: ".tree",
    odds: ".figures",
    react: ".card h2",
    derive: "option",
    choose: ".option",
  };
  const page = await open("", { saved });
  for (const [view, place] of Object.entries(places)) {
    await page.locator(`nav [href="#${view}"]`).click();
    await eventually(() => page.locator(place, { hasText: markup }).count()).toBe(1);
    expect(await page.locator("img").count()).toBe(0);
  }
});
