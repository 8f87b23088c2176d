import type { DwNotation } from "dicewright/elements";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { checkArguments, firstNotation, notationArguments } from "../../dice/code.js";
import { notationForm } from "../../dice/form.js";
import { guide } from "../../dice/guide.js";
import { currentReading } from "../../dice/reading.js";
import { isGame } from "../../dice/results.js";
import { lastResults } from "../../dice/rolling.js";
import { tray } from "../../dice/tray.js";
import { type CurrentCheck, currentCheck } from "../../games/current.js";
import { checkForm, gamePicker } from "../../games/form.js";
import { checkOdds } from "../../games/odds.js";
import { isSame } from "../../lib/json.js";
import type { NotationRoll } from "../../state/schema.js";
import { edit, open, state } from "../../state/store.js";
import { chip } from "../../ui/controls.js";
import { snippet } from "../../ui/snippet.js";

const PAIRS: Record<string, [string, string]> = {
  Advantage: ["2d20kh1", "1d20"],
  "Sword or axe": ["2d6 + 4", "1d12 + 4"],
  "Ability scores": ["4d6kh3", "3d6"],
  Exploding: ["1d4!", "1d6!"],
};

export function draw() {
  const check = currentCheck();
  return check ? ofCheck(check) : ofNotation();
}

function ofCheck(check: CurrentCheck) {
  const { rolled } = state;
  const isRolled = rolled && "check" in rolled && rolled.check === check.check;
  return html`
    <div class="columns even">
      <div class="panel">${gamePicker()} ${checkForm(check)} ${isRolled ? tray() : nothing}</div>
      ${checkOdds(check)}
    </div>
    ${snippet([
      `import init, { ${isGame(check.check) ? "checkOdds, games" : "checkOdds"} } from "dicewright";`,
      "",
      "await init();",
      `const { outcomes, values } = checkOdds(${checkArguments(check)});`,
    ])}
  `;
}

function ofNotation() {
  const reading = currentReading().value;
  const total = lastTotal();
  const follow = ({ currentTarget }: Event) => {
    const { value: compare, answers } = currentTarget as DwNotation;
    edit({ compare, answers: { ...state.answers, ...answers } });
  };
  const pairs = Object.entries(PAIRS).map(([name, [notation, compare]]) =>
    chip(name, () => open({ notation, compare, dialect: "standard", answers: {} })),
  );
  const chart = reading
    ? html`<dw-odds
        notation=${firstNotation(state)} compare=${state.compare} mode=${state.chart} mark=${total ?? nothing}
        .options=${reading.options} @dw-mode=${({ detail }: HTMLElementEventMap["dw-mode"]) => edit({ chart: detail.mode })}
      ></dw-odds>`
    : html`<p class="note">There are no odds to show until the variables can be read.</p>`;
  return html`
    <div class="panel">
      <div class="columns">
        <div class="stack">${gamePicker()} ${notationForm()}</div>
        <div class="stack">
          <div class="field"><span>Try a pair</span><div class="chips">${pairs}</div></div>
          <dw-notation
            label="Compare with" placeholder="A second roll, if you like"
            .value=${live(state.compare)} .options=${reading?.options} .answers=${state.answers} @input=${follow}
          ></dw-notation>
          ${total === undefined ? nothing : tray(true)}
        </div>
      </div>
      ${guide()}
    </div>
    ${reading?.statements && html`<p class="note">These are the odds of the macro’s first roll.</p>`} ${chart}
    ${snippet([
      `import init, { chanceAtLeast, distribution } from "dicewright";`,
      "",
      "await init();",
      `const odds = distribution(${notationArguments(state)}); // values, probabilities, mean, stdDev`,
      "chanceAtLeast(odds, 15);",
    ])}
  `;
}

/** The total of the last roll, if that was of what is charted. */
function lastTotal(): number | undefined {
  const { rolled } = state;
  if (!rolled || "check" in rolled || !isSame(meaningOf(rolled), meaningOf(state))) return undefined;
  const result = lastResults().value?.[0]?.result;
  return result && "total" in result ? result.total : undefined;
}

function meaningOf({ notation, dialect, variables, answers }: Omit<NotationRoll, "seed" | "rerolls">) {
  const given = Object.entries(answers).map(([prompt, answer]) => [
    prompt,
    typeof answer === "object" ? answer.value : answer,
  ]);
  return [notation, dialect, variables, given];
}
