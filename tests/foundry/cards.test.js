import { describe, expect, test } from "vitest";
import { MARKUP, RELEASES, useFoundry } from "./setup.js";

const open = useFoundry();
const orc = { name: "Orc", ac: 15, pd: 12, md: 10 };
const ogre = { name: "Ogre", ac: 22, pd: 20, md: 9 };

/** Each row's outcome, in order; "-" where the module left the row to the system. */
const outcomes = (rows) =>
  Object.values(rows)
    .map(({ outcome }) => outcome ?? "-")
    .join(" ");

const PROPERTIES = ["hit", "hitEven", "hitOdd", "miss", "missEven", "missOdd", "crit"];
const both = ["hit", "miss"];
const onTarget = { targets: [orc], rolls: [12] };

const CASES = {
  "an even hit": [{ ...onTarget, type: "power", rows: PROPERTIES }, "full full none none none none none"],
  "an odd miss": [
    { type: "power", rolls: [3], targets: [orc], rows: PROPERTIES },
    "none none none full none full none",
  ],
  "no target": [{ type: "power", rolls: [12], rows: PROPERTIES }, "partial partial none partial partial none none"],
  "a total that equals the defence": [{ rolls: [10], targets: [orc], rows: both }, "full none"],
  "the lower of two defences": [{ rolls: [5], versus: ["pd", "md"], targets: [ogre], rows: both }, "full none"],
  "a target whose name looks like a defence": [
    { rolls: [5], targets: [{ ...orc, name: "MD" }], rows: both },
    "none full",
  ],
  "a target that lacks the defence": [{ targets: [{ name: "Door" }], rows: both }, "partial partial"],
  "an automatic hit": [{ rolls: [], targets: [orc], rows: [...both, "crit", "Natural 16+"] }, "full none none partial"],
  "no Attack row": [{ rolls: null, rows: [...both, "Natural 16+"] }, "- - -"],
  advantage: [{ rolls: [[4, 17]], rows: ["Natural 16+", "Natural even roll"] }, "full none"],
  "each target on its own": [
    { rolls: [11, 4], targets: [orc, ogre], rows: ["Natural even hit", "Natural odd hit", "Natural even miss"] },
    "none full full",
  ],
  "a roll beyond the targets": [{ rolls: [2, 19], targets: [orc], rows: both }, "partial full"],
  "shuffled targets": [
    { rolls: [12, 11], targets: [orc, ogre], order: [1, 0], rows: ["a{even hit}", "b{odd hit}"] },
    "none full",
  ],
  "shuffled targets of a power, with commas and brackets in their names": [
    {
      ...{ type: "power", rolls: [12, 11], order: [1, 0], rows: ["hitEven", "hitOdd"] },
      targets: [
        { ...orc, name: "Grim, the (late) Orc" },
        { ...ogre, name: "Orc" },
      ],
    },
    "none full",
  ],
  "namesakes in order": [
    { rolls: [12, 11], targets: [ogre, { ...orc, name: "Ogre" }], rows: ["a{even hit}", "b{odd hit}"] },
    "none full",
  ],
  "shuffled namesakes that differ": [
    { rolls: [12, 11], targets: [orc, { ...ogre, name: "Orc" }], order: [1, 0], rows: ["a{even hit}"] },
    "partial",
  ],
  "a tag over its prose": [{ rolls: [3], rows: ["Natural even roll{odd}", "Hit{16+}"] }, "full none"],
  "a faulty tag, whose prose is read": [{ rolls: [17], rows: ["Natural 16+{16+ |}"] }, "full"],
  "a fixed label but for its braces": [{ rolls: [17], rows: ["Crit{odd}", ["Trigger{}", "Any hit"]] }, "full -"],
  "a label with a colon": [{ rolls: [17], rows: ["Rage: blood frenzy{16+}"] }, "full"],
  "prose in other languages": [
    { ...onTarget, rows: ["Impacto par natural", "Impacto impar natural", "Natürlicher gerader Treffer"] },
    "full none full",
  ],
  "a condition that only a person can judge": [
    { ...onTarget, rows: ["Natural even hit against a target in heavy armor"] },
    "partial",
  ],
  "the escalation die": [
    { rolls: [17], escalationDie: 3, rows: ["a{16+ ed3+}", "b{ed4+}", "c{edodd}"] },
    "full none full",
  ],
  "a shield": [{ attacker: { type: "character", shield: true }, rows: ["a{shield}"] }, "full"],
  "no shield": [{ attacker: { type: "character", shield: false }, rows: ["a{shield}"] }, "none"],
  "a monster's shield": [{ attacker: { shield: false }, rows: ["a{shield}"] }, "partial"],
  "the attacker's conditions": [
    {
      attacker: { statuses: ["dazed", "raging"] },
      rows: ["a{dazed}", "b{stuck}", "c{raging}", "d{flying}", "e{staggered}"],
    },
    "full none full partial none",
  ],
  "half hit points with no status": [{ attacker: { hp: 20 }, rows: ["a{staggered}"] }, "full"],
  "the target's conditions": [
    {
      ...{ rolls: [12], targets: [{ ...orc, statuses: ["dazed", "hindered"] }] },
      rows: ["Natural even hit against a *dazed* enemy", "b{>stuck}", "c{>hampered}", "d{dazed}"],
    },
    "full none full none",
  ],
  "conditions inside tags, which the system turns into links": [
    {
      ...{ rolls: [12], targets: [{ ...orc, statuses: ["dazed"] }], attacker: { statuses: ["weakened"] } },
      rows: ["a{hit >stuck}", "b{!>dazed}", "c{>*dazed*}", "d{!weakened}", "e{!>Stuck|dazed}", "f{>no-fear}"],
    },
    "none none full none full partial",
  ],
  "the total, the margin, and the target's own numbers": [
    {
      ...{ rolls: [12], targets: [{ ...orc, abilities: { wis: { value: 11 }, str: { value: 18 } } }] },
      rows: [
        "a{total>=17}",
        "b{margin>=3}",
        "Natural roll above target's Wisdom",
        "c{nat>target.strength}",
        "d{nat>target.luck}",
      ],
    },
    "full none full none partial",
  ],
  "the condition of a target that was missed": [
    { rolls: [12, 2], targets: [orc, { ...ogre, statuses: ["dazed"] }], rows: ["a{hit >dazed}"] },
    "none",
  ],
  "conditions with no target": [{ rows: ["a{>dazed}"] }, "partial"],
  "a power's Trigger row": [{ type: "power", rolls: [17], rows: [["trigger", "Natural 16+"]] }, "full"],
  "a flexible attack's own Trigger row": [
    { type: "power", powerType: "flexible", rolls: [17], rows: [["trigger", "Natural 16+"]] },
    "-",
  ],
  "rows that are no triggers": [
    {
      ...onTarget,
      critMod: 1,
      rows: [["effect", "On a natural even hit"], "always", "Limited use", ["trigger", "An enemy hits you"]],
    },
    "- - - - -",
  ],
};

describe.each(RELEASES)("Foundry $generation with system $system.version", (release) => {
  const isRewritten = release.system.version >= "1.41";

  test("rows get the outcome that the rules give", async () => {
    const { call } = await open(release);
    for (const [name, [card, expected]] of Object.entries(CASES)) {
      expect.soft(outcomes(await call("attack", card)), name).toBe(expected);
      expect.soft(outcomes(await call("saveLastAsDrawn")), `${name}, saved as drawn`).toBe(expected);
    }
  });

  test("a crit and a natural 1 overrule the total only where the system has them do so", async () => {
    const { call } = await open(release);
    const crit = await call("attack", { rolls: [20], bonus: 0, targets: [ogre], rows: both });
    const fumble = await call("attack", { rolls: [1], bonus: 20, targets: [orc], rows: [...both, "a{fumble}"] });
    expect([crit, fumble].map(outcomes)).toEqual(
      isRewritten ? ["full none", "none full full"] : ["none full", "full none full"],
    );
  });

  test("whatever the system rightly lit stays lit, on new cards and old", async () => {
    const { page } = await open(release);
    const { lit, lost } = await page.evaluate(async (fixed) => {
      const rows = [...fixed, "Natural even hit", "Natural odd miss", "Natural 16+", "Natural even roll"];
      const isLit = (html) => Array.from(html.querySelectorAll(".card-prop"), (row) => row.matches(".trigger-active"));
      const result = { lit: 0, lost: [] };
      for (let natural = 1; natural <= 20; natural++) {
        for (const targets of [
          [],
          [{ name: "A", ac: 15 }],
          [
            { name: "A", ac: 30 },
            { name: "A", ac: 2 },
          ],
        ]) {
          const card = { rolls: targets.length === 2 ? [natural, 7] : [natural], targets, rows };
          for (const how of ["attack", "oldAttack", "gone"]) {
            await table[how === "gone" ? "oldAttack" : how](card);
            if (how === "gone") table.redraw(-1, table.documents.clear());
            const [before, after] = [table.last().render(), table.last().element].map(isLit);
            result.lit += before.filter(Boolean).length;
            if (before.some((was, index) => was && !after[index])) result.lost.push({ natural, targets, how });
          }
        }
      }
      return result;
    }, PROPERTIES);
    expect(lost).toEqual([]);
    expect(lit).toBeGreaterThan(400);
  });

  test("the system's classes give way to the module's, and rows that it can't read keep theirs", async () => {
    const { call } = await open(release);
    const rows = await call("attack", {
      rolls: [4],
      targets: [orc],
      rows: [
        ["miss", "x", "trigger-unknown"],
        ["Natural odd roll", "x", "trigger-active trigger-miss"],
        ["a{even ??}", "x", "trigger-inactive"],
        ["spellLevel3", "x", "trigger-active"],
        ["Wild surge", "x", "trigger-unknown"],
      ],
    });
    expect(Object.values(rows).map(({ system }) => system)).toEqual([
      "active miss",
      "inactive",
      "",
      "active",
      "unknown",
    ]);
  });

  test("a reroll is judged afresh, with the tags and the die of the first roll", async () => {
    const { call, page } = await open(release);
    const card = { rolls: [3], escalationDie: 3, targets: [orc], rows: [...both, "Frenzy{16+ ed3+}"] };
    expect(outcomes(await call("attack", card))).toBe("none full none");
    await page.evaluate("table.combat.escalationDie = 0");
    const rows = await call("rerollLast", 17);
    expect(outcomes(rows)).toBe("full none full");
    expect(rows.Frenzy).toMatchObject({ tag: "16+ ed3+", source: "tag", system: "active" });
  });
});

test("each row has its tag and its source in attributes", async () => {
  const { call } = await open();
  const rows = await call("attack", { rows: ["missEven", "Bite {Odd Hit}", "Natural 16+", "Limited use"] });
  expect(Object.values(rows).map(({ source, tag }) => [source, tag])).toEqual([
    ["property", "even miss"],
    ["tag", "odd hit"],
    ["prose", "16+"],
    [undefined, undefined],
  ]);
});

test("the Crit row has the real crit range", async () => {
  const { call } = await open();
  const crit = async (card) => (await call("attack", { rows: ["crit"], ...card })).Crit;
  const widened = { attacker: { critAttack: 1 }, critMod: 2, targets: [{ ...orc, critDefense: 1 }] };
  expect(await crit({ rolls: [19] })).toMatchObject({ tag: "20+", outcome: "none" });
  expect(await crit({ ...widened, rolls: [16] })).toMatchObject({ tag: "16+", outcome: "full" });
  expect(await crit({ ...widened, rolls: [15] })).toMatchObject({ tag: "16+", outcome: "none" });
  // The system forgets the item's modifier on a reroll.
  expect((await call("rerollLast", 16)).Crit.outcome).toBe("full");
  // A barbarian's two dice of 11 or more.
  expect(await crit({ rolls: [[12, 13]], isCrit: true })).toMatchObject({ tag: "crit", outcome: "full" });
  await call("set", "archmage.optionalBaseCritRange", true);
  expect(await crit({ rolls: [18] })).toMatchObject({ tag: "18+", outcome: "full" });
});

test("tags leave the visible text, and links and other braces stay", async () => {
  const { call, page } = await open();
  const rows = await call("attack", {
    type: "power",
    rolls: [16],
    rows: [
      ["Even {even *dazed*} while *dazed* {16+}", "{kept}"],
      ["trigger", "{16+} A high roll of [[5]]"],
    ],
    description: "<strong>Natural</strong> 16+ {kept}",
  });
  expect(Object.values(rows).slice(0, 2)).toMatchObject([
    { text: "Even while dazed: {kept}", tag: "even dazed|16+" },
    { text: "Trigger: A high roll of 5", tag: "16+" },
  ]);
  expect(await page.locator(".effect-link").last().innerText()).toBe("dazed");
  expect(
    await page
      .locator(".card-prop")
      .last()
      .evaluate((row) => row.outerHTML),
  ).toBe('<div class="card-prop"><strong>Natural</strong> 16+ {kept}</div>');
});

test("a tag straight after an inline roll, which Foundry draws as a label, is marked and not misread", async () => {
  const { call, page } = await open();
  const rows = ["Natural [[16]]{16+}", ["trigger", "[[2]]{even}"], "[[5]]{fire} {odd}"];
  expect(outcomes(await call("attack", { type: "power", rolls: [3], rows }))).toBe("- - full");
  await call("saveLastAsDrawn");
  expect(await page.getByRole("img", { name: "Put a space before the brace" }).count()).toBe(2);
});

test("flexible attacks are listed by the card's roll, unless they are used up", async () => {
  const { call, page } = await open();
  const rows = await call("attack", {
    ...{ type: "power", rolls: [12], targets: [orc], attacker: { type: "character", shield: true } },
    flexibles: [
      ["Natural 16+; if you fight with a shield, also any natural even roll", "Shield bash", "trigger-inactive"],
      ["Any natural odd roll", "Carve an opening"],
      ["Any hit{hit}", "Spent", "trigger-inactive trigger-fixed"],
    ],
  });
  expect(outcomes(rows)).toBe("full none -");
  expect(rows["Any hit"].system).toBe("fixed inactive");
  expect(await page.locator(".flexible-attack-row:visible").allInnerTexts()).toEqual([
    expect.stringContaining("Shield bash"),
  ]);
});

test("a tooltip says why, what was unknown, and where the tag came from", async () => {
  const { call } = await open();
  const rows = await call("attack", { rolls: [16], rows: ["Bite{16+}", "Natural even hit", "missOdd"] });
  expect(Object.values(rows).map(({ tooltip }) => tooltip.split("\n"))).toEqual([
    [
      "This row applies.",
      "Natural 16, with no target",
      "  True: The natural roll is 16 or higher",
      "From its tag: 16+",
    ],
    [
      "This row may apply.",
      "Natural 16, with no target",
      "  True: The natural roll is even",
      "  Unknown: The attack hits",
      "From its prose, read as: even hit",
    ],
    [
      "This row is ruled out.",
      "Natural 16, with no target",
      "  False: The natural roll is odd",
      "From its property: odd miss",
    ],
  ]);
});

test.each(["light", "dark"])("the outcomes differ by more than colour in the %s theme", async (theme) => {
  const { call, page } = await open({ theme });
  await call("attack", { rows: ["a{even}", "b{hit}", "c{odd}"] });
  const looks = await page
    .locator("[data-dicewright-tag]")
    .evaluateAll((rows) =>
      rows.map((row) => [
        getComputedStyle(row, "::before").content,
        getComputedStyle(row).borderStyle,
        getComputedStyle(row.firstChild).textDecorationLine,
      ]),
    );
  expect(looks).toEqual([
    ['"✓"', "solid", "none"],
    ['"?"', "dashed", "none"],
    ['"✕"', "solid", "line-through"],
  ]);
});

test("with prose off, only tags and properties count, even on a card that was saved as drawn", async () => {
  const { call } = await open();
  await call("attack", { ...onTarget, rows: ["hit", "a{even}", ["Natural odd roll", "x", "trigger-active"]] });
  expect(outcomes(await call("saveLastAsDrawn"))).toBe("full full none");
  await call("set", "dicewright.readProse", false);
  const rows = await call("redraw");
  expect(outcomes(rows)).toBe("full full -");
  expect(rows["Natural odd roll"]).toMatchObject({ system: "active", tag: undefined, tooltip: "" });
});

test("an old card keeps the state that it was rolled under", async () => {
  const { call, page } = await open();
  const before = await call("attack", {
    ...{ rolls: [12], escalationDie: 2, attacker: { type: "character", shield: true } },
    ...{ targets: [{ ...orc, statuses: ["dazed"] }], rows: ["a{ed2}", "b{shield}", "c{hit >dazed}", "d{stuck}"] },
  });
  await page.evaluate(() => {
    table.combat.escalationDie = 5;
    for (const actor of game.actors.values()) {
      actor.statuses = new Set(["stuck"]);
      Object.assign(actor.system.attributes, { ac: { value: 40 }, weapon: { melee: { shield: false } } });
    }
  });
  expect(outcomes(before)).toBe("full full full none");
  expect(await call("redraw")).toEqual(before);
});

test("a card from before the module has the system's hits, and an unknown escalation die", async () => {
  const { call, page } = await open();
  await page.evaluate("table.combat.escalationDie = 5");
  const card = { ...onTarget, rows: ["hit", "a{ed3+}", "b{even hit}"] };
  expect(outcomes(await call("oldAttack", card))).toBe("full partial full");
  await page.evaluate("for (const actor of game.actors.values()) actor.system.attributes.ac.value = 40");
  expect(outcomes(await call("redraw"))).toBe("full partial full");
  expect(outcomes(await call("oldAttack", { ...onTarget, rows: ["a{odd hit}", "b{even hit}"] }))).toBe("none full");
});

test("a message that doesn't list its targets keeps the system's hits", async () => {
  const { page } = await open();
  const drawn = await page.evaluate(async (target) => {
    const post = (card) => ChatMessage.create({ ...table.cardData({ ...card, rows: ["hit", "miss"] }), flags: {} });
    const cards = [
      await post({ rolls: [12], targets: [target] }),
      await post({ rolls: [12, 13], targets: [target, target] }),
    ];
    return cards.map((message) => Object.values(table.rows(message)).map(({ system }) => system));
  }, orc);
  expect(drawn).toEqual([
    ["active", "inactive"],
    ["active", "inactive"],
  ]);
});

test("drawing twice changes nothing", async () => {
  const { call, page } = await open();
  await call("attack", { ...onTarget, rows: [...PROPERTIES, "a {even ??}", "Natural 16+", "{odd}", "b{5-1}"] });
  const drawings = await page.evaluate(async () => {
    const html = () => table.last().element.outerHTML;
    const first = html();
    Hooks.callAll("renderChatMessageHTML", table.last(), table.last().element, {});
    const second = html();
    await table.saveLastAsDrawn();
    return [first, second, html()];
  });
  expect(drawings).toEqual([drawings[0], drawings[0], drawings[0]]);
});

test("a card is read in its author's language and explained in its reader's", async () => {
  const author = await open({ lang: "de" });
  await author.call("attack", {
    ...onTarget,
    type: "power",
    versus: ["pd"],
    rows: ["hitEven", "hitOdd", "miss", "crit"],
  });
  const reader = await open({ lang: "es", messages: await author.call("saved") });
  const rows = await reader.call("rows");
  expect(outcomes(rows)).toBe("- - full none none none");
  expect(rows["Erfolg G"].tooltip).toContain("12 natural contra Orc\n  Cierto: La tirada natural es par");
});

test("an old Spanish card is read by an English client", async () => {
  const author = await open({ lang: "es" });
  await author.call("oldAttack", {
    rolls: [11],
    targets: [orc],
    rows: ["hit", ["hitEven", "x", "trigger-active"], "hitOdd"],
  });
  const reader = await open({ messages: await author.call("saved"), settings: { "dicewright.readProse": false } });
  expect(outcomes(await reader.call("rows"))).toBe("- full none full");
});

test.each([13, 14])("a blind card on Foundry %i shows its author no roll and no lit row", async (generation) => {
  const { call, page } = await open({ generation, isGM: false });
  const mode = { whisper: ["gm"], blind: true };
  const rows = await call("attack", { rolls: [16], targets: [orc], mode, rows: [...both, "Bite{even}"] });
  expect(Object.values(rows).map(({ system, tooltip }) => system + tooltip)).toEqual(["", "", ""]);
  expect(await page.locator(".chat-card").innerText()).not.toMatch(/\d|\{|Hit: \(/);
  await call("saveLastAsDrawn");
  await call("becomeUser", "gm");
  expect(outcomes(await call("rows"))).toBe("full none full");
  expect(await page.locator(".chat-card").innerText()).toContain("21");
});

test("labels and names stay text", async () => {
  const { call } = await open();
  const rows = await call("attack", { rolls: [12], targets: [{ ...orc, name: MARKUP }], rows: [`${MARKUP}{hit}`] });
  await call("saveLastAsDrawn");
  expect(rows[MARKUP].tooltip).toContain(`against ${MARKUP}`);
});

test("markup that the module doesn't recognise is left as it was", async () => {
  const { page } = await open();
  const changed = await page.evaluate(async () => {
    const { content, flags } = table.cardData({ rolls: [12], rows: ["hit", "Natural even roll"] });
    const contents = [
      "<p>Natural 16+{16+}</p>",
      '<div class="archmage chat-card"></div>',
      '<div class="archmage chat-card"><div class="card-prop">Hit: {hit}</div></div>',
      content.replace("archmage chat-card", "other chat-card"),
      ...["", "%7B", "null", escape('{"terms":[{"faces":20}]}'), escape('{"terms":[{"faces":20,"results":[]}]}')].map(
        (roll) => content.replace(/data-roll="[^"]*"/, `data-roll="${roll}"`),
      ),
    ];
    for (const content of contents) await ChatMessage.create({ content, flags });
    return table.messages.flatMap((message) => {
      const plain = message.render();
      table.onRenderMessage(message, plain);
      return plain.outerHTML === message.element.outerHTML ? [] : message.content;
    });
  });
  expect(changed).toEqual([]);
});

test("in another system, cards are none of the module's business", async () => {
  const author = await open();
  await author.call("oldAttack", { rows: ["a{even}"] });
  const { call } = await open({ system: { id: "dnd5e", version: "5.0.0" }, messages: await author.call("saved") });
  expect(await call("rows")).toMatchObject({ "a{even}": { outcome: undefined } });
});
