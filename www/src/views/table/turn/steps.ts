import { html } from "lit";
import { edit, state } from "../../../state/store.js";
import { button, panel } from "../../../ui/controls.js";
import { asking } from "../../../ui/memo.js";
import { problem } from "../../../ui/problems.js";
import { refocus } from "../../../ui/redraw.js";

/** What each of a turn's four steps shows. */
export type Stages = Record<"Choose" | "Derive" | "Roll" | "React", unknown>;

const FIRST_WEAPON = "Broadsword";

const loaded = asking(async () => {
  const { prepare, stages } = await import("./play.js");
  await prepare();
  return stages;
});

/** A whole turn of one d20 game. It needs the catalog and the sheet, so those wait until the visitor starts it. */
export function turnPanel() {
  const steps = Object.entries(currentStages()).map(
    ([title, stage]) =>
      html`<li><h3><a href="#${title.toLowerCase()}">${title}</a></h3><div class="stage">${stage}</div></li>`,
  );
  return panel("Take a turn in the Fenmarch", undefined, html`<ol class="turn" tabindex="-1">${steps}</ol>`);
}

function currentStages(): Stages {
  const { value: stages, error, isPending } = state.weapon ? loaded(undefined) : { isPending: false };
  const start = () => {
    edit({ weapon: FIRST_WEAPON });
    refocus(".turn");
  };
  const note = (words: string) => html`<p class="note">${words}</p>`;
  return (
    stages?.() ?? {
      Choose: error
        ? problem(error)
        : isPending
          ? note("Loading…")
          : button("Choose a weapon", start, { look: "button primary" }),
      Derive: note("The sheet works out your attack bonus with it."),
      Roll: note("A d20 and that bonus try to beat a bog knight’s armour."),
      React: note("The same d20 fires the weapon’s triggers."),
    }
  );
}
