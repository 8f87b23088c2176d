import "./turn.css";
import { state, watch } from "../../../state/store.js";
import { button, panel } from "../../../ui/controls.js";
import { type Child, fill, h } from "../../../ui/dom.js";
import { problem, toDiagnostic } from "../../../ui/problems.js";

/** The places where a turn's four steps are shown. */
export type Steps = Record<"choose" | "derive" | "roll" | "react", HTMLElement>;

/** A whole turn in four steps. It needs the catalog and the sheet, so those wait until the visitor starts it. */
export function turnPanel(): HTMLElement {
  const waiting = (words: string) => h("div", { class: "stage" }, h("p", { class: "note" }, words));
  const starter = button("Choose a weapon", () => start(true), { class: "button primary" });
  const steps: Steps = {
    choose: h("div", { class: "stage" }, starter),
    derive: waiting("The character sheet works out your skill with it."),
    roll: waiting("Three dice try to stay at or under that skill."),
    react: waiting("The roll fires one of the weapon’s triggers."),
  };
  let isStarted = false;

  async function start(isAsked: boolean): Promise<void> {
    if (isStarted) return;
    isStarted = true;
    starter.textContent = "Loading…";
    try {
      const { play } = await import("./play.js");
      await play(steps);
      if (isAsked) steps.choose.querySelector("button")?.focus();
    } catch (error) {
      isStarted = false;
      starter.textContent = "Try again";
      fill(steps.choose, starter, problem(toDiagnostic(error)));
    }
  }
  watch(["weapon"], () => state.weapon && start(false));

  const step = (title: string, view: string, stage: Child) =>
    h("li", {}, h("h3", {}, h("a", { href: `#${view}` }, title)), stage);
  return panel(
    "Take a turn",
    undefined,
    h(
      "ol",
      { class: "turn" },
      step("Choose", "choose", steps.choose),
      step("Derive", "derive", steps.derive),
      step("Roll", "roll", steps.roll),
      step("React", "react", steps.react),
    ),
  );
}
