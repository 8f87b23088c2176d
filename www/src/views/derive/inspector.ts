import { evaluate, render } from "dicewright";
import type { Changes } from "dicewright/sheet";
import { currentSheet } from "../../character/character.js";
import { rollAgainst, successRoll } from "../../character/success-roll.js";
import { iconButton } from "../../ui/controls.js";
import { type Child, fill, h } from "../../ui/dom.js";
import { problem, toDiagnostic } from "../../ui/problems.js";
import { changeList, explanation } from "./explanation.js";

export type Inspector = ReturnType<typeof inspector>;

/** What stands beside the sheet, or on a phone slides over it: a value's explanation or a roll, and the last edit. */
export function inspector() {
  const heading = h("h2", { tabindex: -1 });
  const [body, lastEdit] = [h("div", { class: "stack" }), h("div", { class: "last-edit" })];
  let explained: string | undefined;
  let opener: Element | null = null;

  const close = () => {
    element.classList.remove("asked");
    if (opener instanceof HTMLElement) opener.focus();
  };
  const element = h(
    "section",
    { class: "panel inspector", on: { keydown: ({ key }) => key === "Escape" && close() } },
    h("header", {}, heading, iconButton("cross", "Close", close)),
    body,
    lastEdit,
  );

  function show(title: string, name: string | undefined, content?: Child): void {
    explained = name;
    opener = document.activeElement;
    heading.textContent = title;
    body.ariaLive = name ? "off" : "polite";
    fill(body, name ? why(name) : content);
    element.classList.add("asked");
  }

  return {
    element,
    /** Starts on a new character. */
    reset(): void {
      show("Dodge", "dodge");
      fill(lastEdit, h("p", { class: "note" }, "Press any derived value to see where it comes from."));
      element.classList.remove("asked");
    },
    /** Takes the focus too, as the sheet is a long way to tab through. Escape gives it back. */
    explain(name: string, title: string): void {
      show(title, name);
      heading.focus({ preventScroll: true });
    },
    roll(title: string, level: number, damage: string): void {
      const roll = rollAgainst(level || 0);
      const felt = h("div", { class: "felt" }, successRoll(roll));
      show(title, undefined, [felt, roll.degree >= 2 && damage.trim() && damageRoll(damage)]);
    },
    edited(changes: Changes): void {
      if (explained) fill(body, why(explained));
      fill(lastEdit, changeList(changes));
    },
  };
}

function why(name: string): Child {
  const sheet = currentSheet();
  if (sheet.get(name) === undefined) return h("p", { class: "note" }, "This has no value now.");
  return explanation(sheet.explain(name));
}

function damageRoll(damage: string): HTMLElement {
  try {
    // GURPS writes six-sided dice as `2d+1`.
    return h("p", { class: "damage" }, "Damage: ", h("code", {}, render(evaluate(damage.replace(/\dd\b/g, "$&6")))));
  } catch (error) {
    return problem(toDiagnostic(error));
  }
}
