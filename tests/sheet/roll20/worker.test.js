import { fileURLToPath } from "node:url";
import { describeRuleset, gurps, Sheet } from "dicewright/sheet";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { launch, serve } from "../../support/browser.ts";
import { cli } from "../../support/cli.ts";
import { row } from "../support.js";

const LISTINGS = describeRuleset(gurps).sections.length;
const script = (...args) => cli("sheet", "worker", ...args).stdout;
const [silent, withEvents] = [script("gurps"), script("gurps", "--events")];

const fighter = {
  dexterity_points: 40,
  ...row("skills", "-Sword", { name: "Sword", points: 8 }),
  ...row("spells", "a", { notes: "only an unknown field" }),
  ...row("melee", "m", { melee_skill_row_id: "-sword" }),
  ...row("defense", "d", { type: "Parry", defense_row_type: "Melee", defense_skill_row_id: "m" }),
};

let browser;
let site;
beforeAll(async () => {
  const folder = fileURLToPath(new URL(".", import.meta.url));
  [browser, site] = await Promise.all([
    launch(),
    serve({ folders: { "/": folder }, pages: { "/": "<!doctype html>" } }),
  ]);
});
afterAll(async () => {
  await browser?.close();
  site?.close();
});

describe.for([true, false])("where Roll20 tells the active character: %s", (tellsCharacter) => {
  /** Opens the characters, runs `act` in the page, and gives what the page then holds. */
  async function play(act, { worker = silent, characters = { ann: fighter } } = {}) {
    const page = await browser.newPage();
    await page.goto(site.url);
    const outcome = await page.evaluate(`(async () => {
      const { Table } = await import("/page.js");
      const table = new Table(...${JSON.stringify([worker, tellsCharacter, characters])});
      for (const name in table.characters) table.open(name);
      const opening = await table.settled();
      await (${act})(table);
      return { opening, calls: await table.settled(), logged: table.logged, ...table.characters };
    })()`);
    await page.close();
    return outcome;
  }

  function expectConsistent({ logged, ann }) {
    expect(logged).toEqual([]);
    expect(new Sheet(gurps, ann).open()).toEqual({});
  }

  test("opening and an edit each take the listings, one read and one silent write", async () => {
    const outcome = await play((table) => table.edit("ann", { dexterity_points: 80 }));
    const once = { getSectionIDs: LISTINGS, getAttrs: 1, "silent setAttrs": 1 };
    expect([outcome.opening, outcome.calls]).toEqual([once, once]);
    expect(outcome.ann).toMatchObject({ repeating_defense_d_skill: "11", spells_points: "1" });
    expectConsistent(outcome);
  });

  test("nothing is written when nothing is stale", async () => {
    expect((await play((table) => table.open("ann"))).calls).toEqual({ getSectionIDs: LISTINGS, getAttrs: 1 });
  });

  test("a removed row leaves its links dangling, and stays removed", async () => {
    const outcome = await play((table) => table.remove("ann", "repeating_skills_-sword"));
    expect(outcome.ann.repeating_melee_m_melee_skill_row_id_message).toBe("Could not find Skill.");
    expect(Object.keys(outcome.ann).filter((name) => name.includes("_-sword_"))).toEqual([]);
  });

  test("Combat Reflexes ticks the defenses when it changes, and only then", async () => {
    const ticked = await play((table) => table.edit("ann", { combat_reflexes: 1 }));
    expect(ticked.ann.repeating_defense_d_skill_final).toBe("11");
    const overridden = await play((table) => table.edit("ann", { repeating_defense_d_defense_combat_reflexes: 0 }), {
      characters: { ann: ticked.ann },
    });
    expect(overridden.ann.repeating_defense_d_skill_final).toBe("10");
  });

  test("quick edits of two characters are all kept, and don't mix", async () => {
    const act = (table) => {
      table.edit("ann", { dexterity_points: 60 });
      table.edit("bob", { dexterity_mod: -1 });
      table.edit("ann", { "repeating_skills_-sword_points": 12 });
    };
    const outcome = await play(act, { characters: { ann: fighter, bob: {} } });
    expect([outcome.ann.repeating_melee_m_skill, outcome.bob.dexterity, outcome.bob.skills_points]).toEqual([
      "16",
      "9",
      "0",
    ]);
    expectConsistent(outcome);
  });

  test("an edit that is undone while its write is on its way leaves nothing stale", async () => {
    const outcome = await play((table) => {
      table.beforeWrite = () => table.edit("ann", { dexterity_points: 40 });
      table.edit("ann", { dexterity_points: 80 });
    });
    expect(outcome.ann.repeating_melee_m_skill).toBe("14");
    expectConsistent(outcome);
  });

  test("a write on its way neither brings a row back nor buries an entry", async () => {
    const outcome = await play((table) => {
      table.beforeWrite = () => {
        table.remove("ann", "repeating_skills_-sword");
        table.edit("ann", { repeating_melee_m_skill: 6 });
      };
      table.edit("ann", { dexterity_points: 80 });
    });
    expect(outcome.ann).not.toHaveProperty("repeating_skills_-sword_level");
    expect(outcome.ann).toMatchObject({ repeating_melee_m_skill: "6", repeating_defense_d_skill: "6" });
    expectConsistent(outcome);
  });

  test("with events on, it ignores its echoes but not the sheet's own handlers", async () => {
    const own = 'on("change:dexterity", (event) => setAttrs({ health_mod: event.newValue - 12 }, {}));';
    const alone = await play((table) => table.edit("ann", { dexterity_points: 80 }), { worker: withEvents });
    expect(alone.calls).toEqual({ getSectionIDs: LISTINGS, getAttrs: 1, setAttrs: 1 });
    const shared = await play((table) => table.edit("ann", { dexterity_points: 80 }), { worker: withEvents + own });
    expect(shared.ann.health).toBe("12");
    expectConsistent(shared);
  });

  test("a newer character is left alone, and the next one works", async () => {
    const { ann, bob, logged } = await play(() => {}, { characters: { ann: { sheet_version: "3" }, bob: {} } });
    expect([ann, bob.dodge, logged]).toEqual([{ sheet_version: "3" }, "8", [expect.stringContaining("version 3")]]);
  });

  test("any ruleset can be built in", async () => {
    const characters = { ann: { sheet_version: 1, ...row("gear", "g", { weight: 30 }) } };
    const { ann } = await play((table) => table.edit("ann", { dexterity: 14 }), { worker: script("d20"), characters });
    expect(ann).toMatchObject({ sheet_version: "2", load: "3", armor_class: "12" });
  });

  test.runIf(tellsCharacter)("a burst of edits shares one write", async () => {
    const { calls, ann } = await play((table) => {
      for (let id = 0; id < 200; id++) table.edit("ann", { [`repeating_traits_${id}_points`]: 1 });
    });
    expect(calls).toEqual({ getSectionIDs: 2 * LISTINGS, getAttrs: 2, "silent setAttrs": 1 });
    expect(ann.advantages_points).toBe("200");
  });
});
