import { html, nothing } from "lit";
import { DicewrightError } from "../../entries/dicewright.js";
import type { FormRoll, Sheet } from "../../entries/sheet.js";
import { icon } from "../base/icons.js";
import { ANY_EDIT } from "./binding.js";
import type { FormContext } from "./context.js";

/** A roll that has nothing to roll, such as a bow's parry, gets its button once an edit gives it something. */
export function rollButton(context: FormContext, roll: FormRoll, prefix = ""): unknown {
  const { binding, speaker } = context;
  const [name, verb] = [prefix + roll.name, speaker.say("roll")];
  const button = html`<button class="button roll" part="roll-button" data-roll=${name} @click=${() => context.roll(name)}>
    ${icon("die")}${roll.label === verb ? nothing : html`<span class="spoken">${verb}</span>`}${roll.label}
  </button>`;
  if (!isEmpty(binding.sheet, name)) return button;
  return binding.watch(ANY_EDIT, () => (isEmpty(binding.sheet, name) ? nothing : button));
}

/** Any other fault is told when the button is pressed. */
function isEmpty(sheet: Sheet, name: string): boolean {
  try {
    sheet.roll(name);
    return false;
  } catch (thrown) {
    return thrown instanceof DicewrightError && thrown.code === "NO_ROLL";
  }
}
