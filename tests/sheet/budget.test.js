import { Sheet } from "dicewright/sheet";
import { expect, test } from "vitest";
import { failure, HEADER, opened, row, techniqueChain } from "./support.js";

const list = (count, item) => Array.from({ length: count }, (_, index) => item(index));
const rows = (count) => Object.assign({}, ...list(count, (id) => row("s", id, { a: id })));

test("an edit that would make too much text is refused, and changes nothing", () => {
  const sheet = opened(
    rows(200),
    `${HEADER} input t section s { input a ${list(100, (at) => `f${at} = a & t`).join(" ")} }`,
  );
  const before = sheet.attributes();
  expect(failure(() => sheet.set({ t: "x".repeat(4000) }))).toMatchObject({
    code: "SHEET_TOO_LARGE",
    params: { unit: "bytes of memory" },
  });
  expect(sheet.attributes()).toEqual(before);
  expect(sheet.set({ repeating_s_7_a: "y" }).repeating_s_7_f99).toBe("y");
});

test("so is an opening that would take too much work", () => {
  const sheet = new Sheet(`${HEADER} input t section s { input a  n = contains(t, a) }`, {
    t: "x".repeat(100_000),
    ...rows(2000),
  });
  expect(failure(() => sheet.open()).params.unit).toBe("steps of work");
  expect(sheet.get("sheet_version")).toBe("");
});

test("an edit that runs out of stack, wherever it does, is made in full or not at all", () => {
  const sheet = opened({ n: 0 }, `${HEADER} input n  a = n + 1  b = a & "!"`);
  const torn = [];
  let [made, cutShort] = [0, 0];
  function editOnTheWayBack() {
    try {
      editOnTheWayBack();
    } catch {}
    if (made > 0) return;
    try {
      sheet.set({ n: 1 });
      made++;
    } catch {
      cutShort++;
    }
  }
  editOnTheWayBack();
  for (const name of ["n", "a", "b"]) if (sheet.get(name) !== sheet.attributes()[name]) torn.push(name);
  expect([torn, cutShort > 0, sheet.attributes()]).toEqual([[], true, { sheet_version: "1", n: 1, a: 2, b: "2!" }]);
});

test("an evicted sheet spells new attributes as it would have", () => {
  const sheet = opened(
    { repeating_skills_Ab_points: 1, REPEATING_SKILLS_AB_name: "Bow" },
    `${HEADER}
    section skills { input name, points, bonus  extra = if bonus then 1 else keep  input extra }`,
  );
  const large = techniqueChain(3000);
  for (let count = 0; count < 8; count++) opened(large);
  expect(sheet.set({ repeating_skills_ab_bonus: 1 })).toEqual({
    repeating_skills_ab_bonus: 1,
    repeating_skills_Ab_extra: 1,
  });
});
