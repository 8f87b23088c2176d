// Puts the module's highlight on a row in place of the system's, in a way that can be undone.
import type { TriggerOutcome } from "dicewright";

const SYSTEM_CLASSES = ["trigger-active", "trigger-miss", "trigger-unknown", "trigger-inactive"];

/** `hidden` is a row of a roll that this user may not see. */
type Highlight = TriggerOutcome | "hidden";

/** The system's own styles, and its list of flexible attacks, go by the first class. */
const CLASSES: Record<Highlight, string[]> = {
  full: ["trigger-active", "dicewright-full"],
  partial: ["dicewright-partial"],
  none: ["trigger-inactive", "dicewright-none"],
  hidden: ["dicewright-hidden"],
};

export function highlight(row: HTMLElement, how: Highlight, options?: { isMiss: boolean; tooltip: string }): void {
  row.dataset.dicewrightReplaced = systemClassesOf(row).join(" ");
  row.classList.remove(...SYSTEM_CLASSES);
  row.classList.add(...CLASSES[how]);
  row.classList.toggle("trigger-miss", options?.isMiss === true);
  if (options) row.title = options.tooltip;
}

/** Gives a row back to the system. */
export function removeHighlight(row: HTMLElement): void {
  const replaced = row.dataset.dicewrightReplaced;
  if (replaced === undefined) return;
  const own = Object.values(CLASSES).find((names) => row.classList.contains(names.at(-1) ?? "")) ?? [];
  // After a reroll the system has judged the row again, and that verdict is the one to keep.
  const isJudgedAgain = systemClassesOf(row).some((name) => name !== "trigger-miss" && !own.includes(name));
  const restored = isJudgedAgain ? systemClassesOf(row) : replaced.split(" ").filter(Boolean);
  row.classList.remove(...own, ...SYSTEM_CLASSES);
  row.classList.add(...restored);
  row.removeAttribute("title");
  delete row.dataset.dicewrightReplaced;
}

/** Whether the system either lit a row or ruled it out. */
export function isDecidedBySystem(row: HTMLElement): boolean {
  return row.matches(".trigger-active, .trigger-inactive");
}

function systemClassesOf(row: HTMLElement): string[] {
  return SYSTEM_CLASSES.filter((name) => row.classList.contains(name));
}
