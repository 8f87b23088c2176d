import { rowName } from "../../character/character.js";
import { type Choices, options } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import type { Cells } from "./cells.js";

/** The sections that a row can be linked to, by the ruleset's name for each type of link. */
const TARGET_SECTIONS = { Skill: "skills", Technique: "techniquesrevised", Spell: "spells" };
const TARGET_SCORES = { ST: "ST", DX: "DX", IQ: "IQ", HT: "HT", WILL: "Will", DODGE: "Dodge" };

/** Everything that a row can be linked to, by group. Each value is `<type>:<id>`. */
export function linkTargets(cells: Cells): [group: string, choices: Choices][] {
  const rows = Object.entries(TARGET_SECTIONS).map(([type, section]): [string, Choices] => [
    `${type}s`,
    cells.sheet.rows(section).map((id) => [`${type}:${id}`, cells.text(`${rowName(section, id)}_name`) || "Unnamed"]),
  ]);
  return [
    ...rows,
    ["Attributes", Object.entries(TARGET_SCORES).map(([type, caption]) => [`${type}:${type}`, caption])],
  ];
}

/** The select that links a row to another, and the ruleset's message if the link dangles. */
export function linkCell(
  cells: Cells,
  prefix: string,
  label: () => string,
  targets: () => ReturnType<typeof linkTargets>,
) {
  const [typeName, idName] = [`${prefix}_row_type`, `${prefix}_skill_row_id`];
  const relink = () => {
    const [type = "", ...id] = select.value.split(":");
    cells.set({ [typeName]: type || "Skill", [idName]: id.join(":") });
  };
  const select = h("select", { "data-key": idName, on: { change: relink } });
  let drawn: unknown[] = [];
  cells.follow(() => {
    const [id, message, groups] = [cells.text(idName), cells.text(`${idName}_message`), targets()];
    const value = id && `${cells.text(typeName) || "Skill"}:${id}`;
    if ([groups, value, message].every((part, index) => part === drawn[index])) return;
    drawn = [groups, value, message];
    const isListed = !id || groups.some(([, choices]) => choices.some(([other]) => other === value));
    fill(
      select,
      options(
        isListed
          ? [["", "Nothing"]]
          : [
              ["", "Nothing"],
              [value, message || id],
            ],
      ),
      groups.map(([group, choices]) => h("optgroup", { label: group }, options(choices))),
    ).value = value;
    select.setAttribute("aria-invalid", String(!!id && message.startsWith("Could not find")));
  });
  return cells.labelled(select, label);
}
