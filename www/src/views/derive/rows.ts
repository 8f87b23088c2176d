import { type Changes, generateRowId } from "dicewright/sheet";
import { rowName } from "../../character/character.js";
import { button, iconButton } from "../../ui/controls.js";
import { type Child, h } from "../../ui/dom.js";
import { numeral } from "../../ui/format.js";
import { icon } from "../../ui/icons.js";
import type { Cells } from "./cells.js";
import { linkCell, linkTargets } from "./link.js";
import { type Column, SECTIONS, type Section } from "./sections.js";

const MAX_ROWS = 200;

/** Draws the sheet again after rows came or went, and focuses the control with that `data-key`. */
export type Redraw = (changes: Changes, focus: string) => void;

/** The repeating sections, with their rows. */
export function sections(cells: Cells, redraw: Redraw): Child {
  // The list keeps its identity until a target is renamed, so that the selects are seldom rebuilt.
  let targets = linkTargets(cells);
  cells.follow(() => {
    const latest = linkTargets(cells);
    if (JSON.stringify(latest) !== JSON.stringify(targets)) targets = latest;
  });

  function draw(section: Section): HTMLElement {
    const add = () => {
      const row = rowName(section.name, generateRowId());
      const fresh = Object.entries({ name: `New ${section.noun}`, ...section.fresh });
      redraw(cells.set(Object.fromEntries(fresh.map(([name, value]) => [`${row}_${name}`, value]))), `${row}_name`);
    };
    const adder = button([icon("plus"), `Add ${section.noun}`], add, {
      class: "button quiet",
      "data-key": section.name,
    });
    const ids = cells.sheet.rows(section.name);
    return h(
      "section",
      { class: "section" },
      h("header", { class: "spread" }, h("h2", {}, section.title), adder),
      h(
        "ul",
        {},
        ids.slice(0, MAX_ROWS).map((id) => drawRow(section, rowName(section.name, id))),
      ),
      ids.length > MAX_ROWS &&
        h("p", { class: "note" }, `${numeral(ids.length - MAX_ROWS)} more are kept but not shown.`),
    );
  }

  function drawRow(section: Section, row: string): HTMLElement {
    const title = () => cells.text(`${row}_name`) || `Unnamed ${section.noun}`;
    const level = `${row}_${section.level}`;
    const roll = () => cells.inspector.roll(title(), Number(cells.text(level)), cells.text(`${row}_damage`));
    const remove = () =>
      redraw(
        cells.change((sheet) => sheet.removeRow(row)),
        section.name,
      );
    const columns: Column[] = [{ kind: "text", caption: "Name", name: "name" }, ...section.columns];
    return h(
      "li",
      { class: "row" },
      columns.map((column) => {
        const label = () => `${title()} ${column.caption.toLowerCase()}`;
        return cell(
          column.name === "name" ? "name" : column.kind,
          column.caption,
          control(column, `${row}_${column.name}`, label),
        );
      }),
      cell(
        "level",
        "Level",
        cells.value(level, () => `${title()} level`),
      ),
      h(
        "div",
        { class: "actions" },
        cells.labelled(iconButton("die", "Roll", roll, { class: "icon-button roll" }), () => `Roll ${title()}`),
        cells.labelled(iconButton("cross", "Remove", remove), () => `Remove ${title()}`),
      ),
    );
  }

  function control(column: Column, name: string, label: () => string): Child {
    if (column.kind === "link") return linkCell(cells, name, label, () => targets);
    if (column.kind === "choice") return cells.choice(name, label, column.choices);
    return cells.input(name, label, { type: column.kind });
  }

  return SECTIONS.map(draw);
}

function cell(kind: string, caption: string, content: Child): HTMLElement {
  return h("div", { class: `cell ${kind}` }, h("span", { class: "caption", "aria-hidden": "true" }, caption), content);
}
