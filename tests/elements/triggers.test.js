import { expect, test } from "vitest";
import { heard, set, texts, useElements } from "./page.js";

const open = useElements();
const outcomes = (page) =>
  expect.poll(() => page.locator("dw-triggers > p").evaluateAll((rows) => rows.map(({ dataset }) => dataset.outcome)));

const CARD = `<dw-triggers>
  <p><b>Frenzy:</b> Strike again. {even hit}</p>
  <p>Natural 16+:
     Knock it down.</p>
  <p>Rend {hit &gt;dazed}</p>
  <p>The orc is ugly.</p>
</dw-triggers>`;

test("lights each row, hides its tag and gives the reason", async () => {
  const page = await open(CARD, { isLoaded: false });
  await set(page, "dw-triggers", "{ state: { natural: 12, hit: true } }");
  await outcomes(page).toEqual(["full", "none", "partial", "none"]);
  await texts(page.locator("dw-triggers > p").first()).toEqual(["Frenzy: Strike again."]);
  await texts(page.locator(".outcome")).toEqual(["Fires", "No", "Maybe", ""]);
  await texts(page.locator(".row.partial .flag")).toEqual([
    "The attack hits: true.",
    "The target is dazed: not known.",
  ]);
  expect((await heard(page, "dw-match")).at(-1).matches).toHaveLength(4);

  // The hidden tags still count.
  await set(page, "dw-triggers", "{ state: { natural: 17, hit: false } }");
  await outcomes(page).toEqual(["none", "full", "none", "none"]);
});

test("follows its children, and gives a row that leaves its tag back", async () => {
  const page = await open(CARD);
  await set(page, "dw-triggers", "{ state: { natural: 12, hit: true } }");
  await page.evaluate(() => {
    const [first, second] = document.querySelectorAll("p");
    second.firstChild.data = "Now {even}";
    first.before(Object.assign(document.createElement("p"), { textContent: "<i>New</i> {miss}" }));
    document.querySelector("main").append(first);
  });
  await outcomes(page).toEqual(["none", "full", "partial", "none"]);
  await texts(page.locator("dw-triggers > p").first()).toEqual(["<i>New</i>"]);
  await texts(page.locator("main > p:not([data-outcome])")).toEqual(["Frenzy: Strike again. {even hit}"]);
});

test("reads a tag across elements, or from data-trigger, and skips data-ignore", async () => {
  const page = await open(`<dw-triggers>
    <p>{hit &gt;<a>dazed</a>} <b>hit</b> hard</p>
    <p data-trigger="{odd}">Natural even hit</p>
    <p>Shove {even}<button data-ignore>{odd}</button></p>
    <div data-ignore>A heading {odd}</div>
  </dw-triggers>`);
  await set(page, "dw-triggers", "{ state: { natural: 12, hit: true, targetFlags: { dazed: true } } }");
  await outcomes(page).toEqual(["full", "none", "full"]);
  await texts(page.locator("dw-triggers > p").first()).toEqual(["hit hard"]);
  await texts(page.locator("p > b, [data-ignore]")).toEqual(["hit", "{odd}", "A heading {odd}"]);
  expect(await page.getByText("A heading").isVisible()).toBe(true);
});

test("follows a roll", async () => {
  const page = await open(
    `${CARD.replace(">", ` for="attack" defense="15">`)}<dw-roll id="attack" notation="1d20+5"></dw-roll>`,
  );
  await set(page, "dw-triggers", "{ state: { targetFlags: { dazed: true } } }");
  await outcomes(page).toEqual([undefined, undefined, undefined, undefined]);
  await set(page, "dw-roll", "{ options: { faces: [10] } }");
  await page.getByRole("button").click();
  await outcomes(page).toEqual(["full", "none", "full", "none"]);
});

test("a bad state leaves the last lights on, as stale, and a bad tag is told in its row", async () => {
  const page = await open(`<dw-triggers lang="fr"><p>{even}</p><p>{even 16++}</p></dw-triggers>`);
  await set(page, "dw-triggers", "{ state: { natural: 12 } }");
  await texts(page.locator(".row .fault")).toEqual([expect.stringContaining("balise")]);
  await set(page, "dw-triggers", `{ state: { natural: "twelve" } }`);
  await texts(page.locator("dw-triggers[stale] .stale-note")).toEqual(["Pas à jour"]);
  await texts(page.locator(".outcome").first()).toEqual(["Déclenché"]);
});
