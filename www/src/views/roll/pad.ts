import { tokenize } from "dicewright";
import { html } from "lit";
import { edit, open, state } from "../../state/store.js";
import { button, iconButton } from "../../ui/controls.js";

const SIDES = [4, 6, 8, 10, 12, 20, 100];

/** Dice to tap, for building a notation without a keyboard. */
export function dicePad() {
  const add = (sides: number) =>
    button(
      html`<dw-die aria-hidden="true" sides=${sides} face=${sides}></dw-die>`,
      () => edit({ notation: withDie(state.notation, sides) }),
      {
        look: "pad-die",
        label: `Add a die of ${sides} sides`,
      },
    );
  const clear = () => open({ notation: "", answers: {} });
  return html`<div class="pad">${SIDES.map(add)} ${iconButton("cross", "Start again", clear)}</div>`;
}

/** One more die in the pool that the roll ends with, or else a new pool. The difficulty of a `vs` stays as it is. */
function withDie(notation: string, sides: number): string {
  const { start = notation.length } =
    tokenize(notation, { dialect: state.dialect }).find(
      ({ kind, start, end }) => kind === "comment" || notation.slice(start, end).toLowerCase() === "vs",
    ) ?? {};
  const [roll, rest] = [notation.slice(0, start).trim(), notation.slice(start)];
  const [, before, count] = new RegExp(`^(|.*\\+\\s*|\\d+[x#]\\s+)(\\d*)d${sides}$`).exec(roll) ?? [];
  const joined = roll === "" || /[-+*/(]$/.test(roll) ? roll : `${roll} +`;
  const added = before === undefined ? `${joined} 1d${sides}` : `${before}${Number(count || 1) + 1}d${sides}`;
  return `${added} ${rest}`.trim();
}
