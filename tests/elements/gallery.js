// Every element in each of its main states, on one page.
import { loadSheets, set } from "./page.js";

const MARKUP = `
  <dw-notation id="box" label="Attack" value="2d20kh1 + floor(1d4[bless] / 2) + @str vs 17"></dw-notation>
  <dw-notation id="bad" value="4d6kh3 + $"></dw-notation>
  <dw-notation dialect="roll20" value="1d20 + ?{Bonus|2} + ?{Cover|None,0|Half,-2}"></dw-notation>
  <dw-roll id="attack" for="box" rerollable></dw-roll>
  <dw-roll id="pool"></dw-roll>
  <dw-roll id="symbols"></dw-roll>
  <dw-roll id="stale"></dw-roll>
  <p>Maren hits for <dw-roll id="line" compact></dw-roll> and bites: <dw-roll id="checked" compact></dw-roll></p>
  <p id="rendered"></p><link rel="stylesheet" href="/lib/render.css">
  <dw-triggers for="attack">
    <p><b>Even hit:</b> The target is knocked prone. {even hit}</p>
    <p><b>Against a dazed foe:</b> 2d6 extra damage. {hit &gt;dazed | 20}</p>
    <p><b>Natural odd miss:</b> You stumble back a step.</p>
    <p><b>Effect:</b> You shout.</p>
  </dw-triggers>
  <dw-triggers compact state='{"natural": 4}'><li>Natural even roll</li><li>{odd 3++}</li></dw-triggers>
  <dw-odds for="attack"></dw-odds>
  <dw-odds notation="2d6+4" compare="1d12+4" mode="atLeast"></dw-odds>
  <dw-odds compact check="vampire5e" inputs='{"pool": 6, "hunger": 2, "difficulty": 3}'></dw-odds>
  <dw-sheet></dw-sheet>`;

const HERO = {
  character_name: "Maren",
  strength: 16,
  repeating_attacks_a_name: "Sword",
  repeating_attacks_a_effects: "Natural 16+: Daze it.",
};

export async function openGallery(open, colorScheme, width) {
  const page = await open(MARKUP);
  await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
  await page.setViewportSize({ width, height: 800 });
  const show = (id, source) => set(page, id, `{ result: ${source} }`);
  await set(page, "#box", "{ options: { context: { str: 4 }, faces: [7, 18, 3] } }");
  await page.locator("#attack .primary").click();
  await page.locator("#attack .pick").first().click();
  await show("#pool", `dw.evaluate("(6d10!)>=8f1", { faces: [10, 3, 8, 1, 4, 7, 9] })`);
  await show(
    "#symbols",
    "dw.rollCheck(dw.games.genesys, { ability: 2, proficiency: 1, difficulty: 2, setback: 1 }, { seed: 3 })",
  );
  await show("#stale", `dw.evaluate("{2d8[fire] + 3, 4dF, (1d4)d12}kh2", { seed: 1 })`);
  await show("#stale", "{}");
  await show("#line", `dw.evaluate("4d6kh3[fire] + 2", { faces: [6, 1, 4, 3] })`);
  await show("#checked", "dw.rollCheck(dw.games.vampire5e, { pool: 5, hunger: 2, difficulty: 2 }, { seed: 2 })");
  await set(
    page,
    "#rendered",
    `{ innerHTML: dw.render(dw.evaluate("4d6kh3[fire] + 2", { faces: [6, 1, 4, 3] }), "html") }`,
  );
  await loadSheets(page);
  await set(
    page,
    "dw-sheet",
    `{ sheet: new sheets.Sheet(sheets.thirteenthAge, ${JSON.stringify(HERO)}), options: { faces: [17] } }`,
  );
  await page.locator("dw-sheet .unfold").first().click();
  await page.locator("[data-roll=repeating_attacks_a_attack]").click();
  await page.evaluate(() => Promise.all([...document.querySelectorAll("main > *")].map((each) => each.updateComplete)));
  return page;
}
