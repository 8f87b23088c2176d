import { evaluate, render } from "dicewright";
import type { Changes } from "dicewright/sheet";
import { currentSheet } from "../../character/character.js";
import { rollAgainst, successRoll } from "../../character/success-roll.js";
import { iconButton } from "../../ui/controls.js";
import { type Child, fill, h } from "../../ui/dom.js";
import { counted } from "../../ui/format.js";
import { problem, toDiagnostic } from "../../ui/problems.js";
import { explanation } from "./explanation.js";

export type Inspector = ReturnType<typeof inspector>;

/** What stands beside the sheet, or on a phone slides over it: a value's explanation, or a roll. */
export function inspector() {
  const [heading, body, status] = [h("h2"), h("div", { class: "stack" }), h("p", { class: "note", role: "status" })];
  const close = iconButton("cross", "Close", () => element.classList.remove("asked"));
  const element = h("section", { class: "panel inspector" }, h("header", {}, heading, close), body, status);
  let explained: string | undefined;

  function show(title: string, name: string | undefined, content?: Child): void {
    explained = name;
    heading.textContent = title;
    body.ariaLive = name ? "off" : "polite";
    fill(body, name ? why(name) : content);
  }

  return {
    element,
    /** Starts on a new character. */
    reset(): void {
      show("Dodge", "dodge");
      status.textContent = "Press any derived value to see where it comes from.";
      element.classList.remove("asked");
    },
    explain(name: string, title: string): void {
      show(title, name);
      element.classList.add("asked");
    },
    roll(title: string, level: number, damage: string): void {
      const roll = rollAgainst(level || 0);
      const felt = h("div", { class: "felt" }, successRoll(roll));
      show(title, undefined, [felt, roll.degree >= 2 && damage.trim() && damageRoll(damage)]);
      element.classList.add("asked");
    },
    edited(changes: Changes): void {
      if (explained) fill(body, why(explained));
      status.textContent = `That edit changed ${counted(Object.keys(changes).length, "attribute")}.`;
    },
  };
}

function why(name: string): Child {
  const sheet = currentSheet();
  // A row's attribute goes by the row's name.
  const nameOf = (attribute: string) =>
    attribute.replace(/^(repeating_[^_]+_[^_]+)_(.*)|.*/s, (whole, row, field) =>
      row ? `${sheet.get(`${row}_name`) ?? "row"} · ${field}` : whole,
    );
  if (sheet.get(name) === undefined) return h("p", { class: "note" }, "This has no value now.");
  return explanation(sheet.explain(name), nameOf);
}

function damageRoll(damage: string): HTMLElement {
  try {
    // GURPS writes six-sided dice as `2d+1`.
    return h("p", { class: "damage" }, "Damage: ", h("code", {}, render(evaluate(damage.replace(/\dd\b/g, "$&6")))));
  } catch (error) {
    return problem(toDiagnostic(error));
  }
}
