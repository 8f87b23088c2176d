import { describe, expect, test } from "vitest";
import { MARKUP, useFoundry } from "./setup.js";

const open = useFoundry();
const AMBIGUOUS = "Natural even hit or miss while the warrior is staggered";

async function typeInto(page, name, text) {
  const field = page.locator(`[name="${name}"]`).last();
  await field.fill(text);
  await field.blur();
  await page.evaluate("table.settle()");
}

async function press(page, label) {
  await page.getByRole("button", { name: label, exact: true }).click();
  await page.evaluate("table.settle()");
}

const dialogs = (page) => page.locator("dialog").count();

describe.each([
  { generation: 13, isOldStyle: true },
  { generation: 13, isOldStyle: false },
  { generation: 14, isOldStyle: false },
])("the suggestion dialog in Foundry $generation, old-style sheet: $isOldStyle", ({ generation, isOldStyle }) => {
  test("offers the readings in plain words, and adds the chosen tag on confirmation", async () => {
    const { call, page } = await open({ generation });
    await call("editItem", { name: "Axe" }, isOldStyle);
    await typeInto(page, "system.hit2.name", AMBIGUOUS);
    expect([await dialogs(page), await page.getByRole("radio").count(), await call("written")]).toEqual([1, 3, []]);
    const choice = page.locator("label", { hasText: "{even hit|miss staggered}" });
    expect(await choice.innerText()).toContain("or the attack misses and the attacker is staggered");
    await choice.click();
    await press(page, "Add tag");
    expect(await call("written")).toEqual([
      { name: "Axe", "system.hit2.name": `${AMBIGUOUS}{even hit|miss staggered}` },
    ]);
  });

  test("tags a power's trigger", async () => {
    const { call, page } = await open({ generation, lang: "fr" });
    await call("editItem", { name: "Bash", type: "power" }, isOldStyle);
    await typeInto(page, "system.trigger.value", "Natural 16+");
    await press(page, "Ajouter la balise");
    expect(await call("written")).toEqual([{ name: "Bash", "system.trigger.value": "Natural 16+{16+}" }]);
  });
});

test("a tag typed straight after an inline roll gets a warning, also with suggestions off", async () => {
  const { call, page } = await open({ settings: { "dicewright.suggestTags": false } });
  await call("editItem", {});
  await typeInto(page, "system.hit1.name", "Natural [[16]]{16+}");
  expect(await call("notices")).toEqual([
    { level: "warn", text: expect.stringContaining("Put a space before the brace") },
  ]);
});

describe("the suggestion dialog", () => {
  test("writes nothing if declined or closed, and doesn't ask twice, even after a reload", async () => {
    const { call, page } = await open();
    await call("editItem", {});
    await typeInto(page, "system.hit1.name", "Natural 16+");
    await press(page, "Leave as it is");
    await typeInto(page, "system.hit1.name", "Natural odd hit");
    await page
      .locator("dialog")
      .evaluate((dialog) => new Promise((done) => dialog.addEventListener("close", done, dialog.close())));
    await typeInto(page, "system.hit2.name", " natural  16+");
    expect([await dialogs(page), await call("written")]).toEqual([0, []]);

    const reloaded = await open({ settings: await page.evaluate("game.settings.values") });
    await reloaded.call("editItem", {});
    await typeInto(reloaded.page, "system.hit1.name", "Natural odd hit");
    expect(await dialogs(reloaded.page)).toBe(0);
  });

  test("keeps quiet about tagged texts, texts that are no trigger and other fields, and when it is off", async () => {
    const { call, page } = await open();
    await call("editItem", {});
    for (const text of ["Natural 16+{16+}", "Limited use", ""]) await typeInto(page, "system.hit1.name", text);
    await typeInto(page, "system.hit1.value", "Natural 16+");
    await call("set", "dicewright.suggestTags", false);
    await typeInto(page, "system.hit1.name", "Natural 16+");
    expect([await dialogs(page), await call("notices")]).toEqual([0, []]);
  });

  test("warns of a faulty tag", async () => {
    const { call, page } = await open();
    await call("editItem", {});
    await typeInto(page, "system.hit1.name", "Bite{evn hit}");
    expect(await call("notices")).toEqual([{ level: "warn", text: expect.stringContaining("Did you mean `even`?") }]);
  });

  test("doesn't overwrite what was typed while it was open", async () => {
    const { call, page } = await open();
    await call("editItem", {});
    await typeInto(page, "system.hit1.name", "Natural 16+");
    await typeInto(page, "system.hit1.name", "Limited use");
    await press(page, "Add tag");
    expect(await call("written")).toEqual([]);
    expect((await call("notices"))[0].text).toContain("edited meanwhile");
  });

  test("shows a text as text", async () => {
    const { call, page } = await open();
    await call("editItem", {});
    await typeInto(page, "system.hit1.name", `Natural 16+ ${MARKUP}`);
    expect(await page.locator("blockquote").textContent()).toBe(`Natural 16+ ${MARKUP}`);
  });
});

describe("the review", () => {
  const action = (name, ...texts) => ({
    name,
    system: Object.fromEntries(texts.map((text, index) => [`hit${index + 1}.name`, text])),
  });
  const items = [
    action("Axe", "Natural 16+", "Limited use", "Bite{odd}", AMBIGUOUS),
    action(MARKUP, "Natural 16+", "Natural odd miss"),
    { name: "Bash", type: "power", system: { "trigger.value": "Any hit" } },
  ];

  /** Presses the module's entry in a window's title bar, and says whether there was one. */
  const pressControl = (page, hook, data) =>
    page.evaluate(
      async ([hook, data]) => {
        const controls = [];
        const app = data.title ? { collection: table.createPack(data) } : { document: table.createActor(data) };
        Hooks.callAll(hook, app, controls);
        await table.settle((controls[0]?.onClick ?? controls[0]?.onclick)?.());
        return controls.length === 1;
      },
      [hook, data],
    );

  test.each(["getHeaderControlsActorSheetV2", "getActorSheetHeaderButtons"])(
    "previews an actor from %s, then writes what is chosen",
    async (hook) => {
      const { call, page } = await open();
      await pressControl(page, hook, { name: MARKUP, items });
      expect([await page.getByRole("checkbox").count(), await call("written")]).toEqual([4, []]);
      await page.getByRole("checkbox", { name: "Natural odd miss" }).uncheck();
      await page.locator("label", { hasText: "{even hit|miss staggered}" }).click();
      await press(page, "Add tags");
      expect(await call("written")).toEqual([
        {
          name: "Axe",
          "system.hit1.name": "Natural 16+{16+}",
          "system.hit4.name": `${AMBIGUOUS}{even hit|miss staggered}`,
        },
        { name: "Bash", "system.trigger.value": "Any hit{hit}" },
        { name: MARKUP, "system.hit1.name": "Natural 16+{16+}" },
      ]);
      expect((await call("notices")).at(-1).text).toBe("Tags added: 4.");
    },
  );

  test("tags a compendium of actors, with progress", async () => {
    const { call, page } = await open();
    const actors = Array.from({ length: 250 }, () => ({ items: [action("Claw", "Natural even hit")] }));
    await pressControl(page, "getHeaderControlsCompendium", { title: "Monsters", actors });
    await press(page, "Add tags");
    const [reading, writing] = await call("notices");
    expect(await call("written")).toHaveLength(250);
    for (const { steps } of [reading, writing]) expect([steps.length > 2, steps.at(-1)]).toEqual([true, 1]);
  });

  test("is reached by /dw tag, and writes nothing if cancelled", async () => {
    const { call, page } = await open();
    await page.evaluate((items) => {
      table.createActor({ name: "Ada" });
      table.createPack({ title: "Powers", items });
      table.createPack({ title: "The system's", packageType: "system", items });
    }, items);
    await call("type", "/dw tag");
    expect(await page.locator("option").allTextContents()).toEqual(["Ada", "Powers"]);
    await page.getByRole("combobox").selectOption("Powers");
    await press(page, "Review");
    expect(await page.getByRole("checkbox").count()).toBe(4);
    await press(page, "Cancel");
    expect([await call("written"), await call("saved")]).toEqual([[], []]);
  });

  test("goes on past an item that was edited or can't be saved, and says so", async () => {
    const { call, page, faults } = await open();
    const items = [{ ...action("A", "Any hit"), isBroken: true }, action("B", "Any hit"), action("C", "Any hit")];
    await pressControl(page, "getHeaderControlsCompendium", { title: "Powers", items });
    await page.evaluate("[...table.documents.values()][1].system.hit1.name = 'Any miss'");
    await press(page, "Add tags");
    expect(await call("written")).toEqual([{ name: "C", "system.hit1.name": "Any hit{hit}" }]);
    expect((await call("notices")).at(-1)).toEqual({ level: "warn", text: expect.stringMatching(/added: 1\..*: 2\./) });
    expect(faults.splice(0)).toEqual([expect.stringContaining("refused")]);
  });

  test("is refused for players, and for compendia that are locked or not the world's", async () => {
    const { call, page } = await open();
    const review = (pack) =>
      page.evaluate((pack) => game.modules.get("dicewright").api.reviewTags(table.createPack(pack)), {
        items,
        ...pack,
      });
    expect([await review({ locked: true }), await review({ packageType: "module" })]).toEqual([0, 0]);
    await call("becomeUser", "player");
    expect([await review({}), await pressControl(page, "getHeaderControlsActorSheetV2", { items })]).toEqual([
      0,
      false,
    ]);
    const texts = (await call("notices")).map(({ text }) => text);
    expect(texts).toEqual(["locked", "this world", "Only a GM"].map((text) => expect.stringContaining(text)));
  });
});

test.each(["renderActorSheet", "renderActorSheetV2", "renderApplication"])(
  "tags are hidden on sheets, through %s and later redraws",
  async (hook) => {
    const { page } = await open();
    const seen = await page.evaluate(async (hook) => {
      const sheet = document.createElement("div");
      sheet.innerHTML = `<div class="action-hit2"><em>Natural 16+{16+}:</em> <span>{kept}</span></div><input value="a{odd}">`;
      class ArchmageCompendiumBrowserApplication {}
      Hooks.callAll(hook, new ArchmageCompendiumBrowserApplication(), hook.endsWith("V2") ? sheet : [sheet]);
      const first = sheet.textContent;
      sheet.querySelector("em").firstChild.data = "Any hit {hit}:";
      sheet.insertAdjacentHTML(
        "beforeend",
        '<div class="power-trigger"> <strong>Trigger:</strong> Odd{odd} @UUID[x]{Dazed}</div>',
      );
      await table.settle();
      return [first, sheet.textContent, sheet.querySelector("input").value];
    }, hook);
    expect(seen).toEqual(["Natural 16+: {kept}", "Any hit: {kept} Trigger: Odd @UUID[x]{Dazed}", "a{odd}"]);
  },
);
