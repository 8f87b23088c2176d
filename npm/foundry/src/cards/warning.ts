// Marks a row whose tag Foundry has taken for the label of an inline roll, and which is therefore not read.
import { readTrigger } from "dicewright";
import { element } from "../dom.js";
import { sayFault } from "../words.js";
import { type Row, textAfterLabel } from "./markup.js";

export function markLostTag(row: Row): void {
  row.element.querySelector(".dicewright-warning")?.remove();
  const text = row.field === "trigger" ? textAfterLabel(row) : row.label;
  if (!text.includes("]{")) return;
  const fault = readTrigger(text).diagnostics.find(({ code }) => code === "TAG_SHOWN_AS_LABEL");
  if (fault) row.element.append(element("span", { class: "dicewright-warning", role: "img", title: sayFault(fault) }));
}
