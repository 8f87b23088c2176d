import { generateRowId } from "dicewright/sheet";
import { currentSheet, edit, rowName } from "../../../character/character.js";
import { button, iconButton } from "../../../ui/controls.js";
import { type Child, h } from "../../../ui/dom.js";
import { counted, numeral } from "../../../ui/format.js";

/** The Derive view's character's skill of that name, if they have it. */
export function skillNamed(name: string): { row: string; level: number; points: number } | undefined {
  const sheet = currentSheet();
  const rows = sheet.rows("skills").map((id) => rowName("skills", id));
  const row = rows.find(
    (other) =>
      String(sheet.get(`${other}_name`))
        .trim()
        .toLowerCase() === name.toLowerCase(),
  );
  const number = (field: string) => Number(sheet.get(`${row}_${field}`)) || 0;
  return row === undefined ? undefined : { row, level: number("level"), points: number("points") };
}

/** The skill's level, with buttons to spend points on it. */
export function skillStage(name: string): Child {
  const skill = skillNamed(name);
  const who = String(currentSheet().get("character_name") || "Your character");
  if (!skill) {
    const row = rowName("skills", generateRowId());
    const learn = () => edit((sheet) => sheet.set({ [`${row}_name`]: name, [`${row}_points`]: 1 }));
    return [
      h("p", { class: "note" }, `${who} has no ${name} skill.`),
      button("Learn it", learn, { "data-key": "plus" }),
    ];
  }
  const { row, level, points } = skill;
  const spend = (to: number) => () => edit((sheet) => sheet.set({ [`${row}_points`]: to }));
  // Levels cost 1, 2, 4, 8, 12 points and so on.
  const [fewer, more] = [
    points > 4 ? Math.max(4, points - 4) : Math.ceil(points / 2),
    Math.min(points * 2 || 1, points + 4),
  ];
  return [
    h(
      "p",
      { class: "skill", "aria-live": "polite" },
      h("b", {}, numeral(level)),
      h("span", {}, ` ${name} skill of ${who}`),
    ),
    h(
      "div",
      { class: "chips" },
      iconButton("minus", "Spend fewer points", spend(fewer), { class: "button", "data-key": "minus" }),
      iconButton("plus", "Spend more points", spend(more), { class: "button", "data-key": "plus" }),
      h("span", { class: "note" }, counted(points, "point")),
    ),
  ];
}
