// Lays out a roll or a check on the felt: its score, its trees, and a key to its dice.
import { html, nothing, type TemplateResult } from "lit";
import type { Span, Subtotal } from "../../entries/dicewright.js";
import {
  type CheckView,
  type DieView,
  MARKS,
  type PartView,
  type RollView,
  type Speaker,
  type Verdict,
} from "../../entries/view.js";
import { dieTemplate } from "../die/drawing.js";
import { treeTemplate } from "./tree.js";

const MAX_SHARES = 8;
const MAX_ASIDE_DICE = 12;
/** A total of more characters than this is set smaller. */
const SHORT_TOTAL = 4;

export interface TrayStyle {
  speaker: Speaker;
  isCompact: boolean;
  /** `roll` is the name of a check's roll, and empty otherwise. */
  drawDie: (die: DieView, roll: string) => TemplateResult;
}

export function rollTray(
  view: RollView,
  shares: Subtotal[],
  pointed: Span | undefined,
  style: TrayStyle,
): TemplateResult {
  const { speaker } = style;
  const total = speaker.number(view.total);
  const shown = shares.length > 1 && shares.length <= MAX_SHARES && view.verdicts.length === 0 ? shares : [];
  return html`
    <span class="score">
      <span class="spoken">${speaker.say("total")}</span>
      <span class="total ${total.length > SHORT_TOTAL ? "long" : ""}" part="total">${total}</span>
      ${view.verdicts.map(verdict)}
      ${shown.map(({ label, total }) => share(html`<b>${speaker.number(total)}</b> ${label ?? speaker.say("other")}`))}
    </span>
    <span class="working">${tree(view.root, "", style)}</span>
    <span class="foot">
      <code class="written" part="notation">${written(view.notation, pointed)}</code>${legend(view.dice, style)}
    </span>
  `;
}

export function checkTray({ title, outcome, values, rolls }: CheckView, style: TrayStyle): TemplateResult {
  const thrown = rolls.filter(({ view }) => view.dice.length > 0 || view.total !== 0);
  return html`
    <span class="score">
      <span class="outcome ${outcome.tone}" part="outcome">${outcome.text}</span>
      ${values.map(({ label, value }) => share(html`${label} <b>${style.speaker.number(value)}</b>`))}
    </span>
    <span class="working">
      ${thrown.map(({ name, label, view, hasSymbols }) => {
        // Symbols lie in one pool, as their dice have no sums to show.
        const pool = { ...view.root, children: [], dice: view.dice.filter(({ aside }) => !aside) };
        const drawn = hasSymbols ? tree(pool, name, { ...style, isCompact: true }) : tree(view.root, name, style);
        return html`<span class="named"><span class="name">${label}</span>${drawn}</span>`;
      })}
    </span>
    <span class="foot">
      <span class="written" part="notation">${title}</span>${legend(
        thrown.flatMap(({ view }) => view.dice),
        style,
      )}
    </span>
  `;
}

function tree(root: PartView, roll: string, style: TrayStyle): TemplateResult {
  return treeTemplate(root, { ...style, drawDie: (die) => style.drawDie(die, roll) });
}

function verdict({ text, tone }: Verdict): TemplateResult {
  return html`<span class="verdict ${tone}" part="verdict">${text}</span>`;
}

function share(words: TemplateResult): TemplateResult {
  return html`<span class="share" part="value">${words}</span>`;
}

function written(notation: string, span: Span | undefined): unknown {
  if (!span) return notation;
  const { start, end } = span;
  return html`${notation.slice(0, start)}<mark>${notation.slice(start, end)}</mark>${notation.slice(end)}`;
}

/** A key to the marks and symbols of these dice, and the dice that were rolled only for a count or a threshold. */
function legend(dice: DieView[], { speaker, isCompact }: TrayStyle): unknown {
  if (isCompact) return nothing;
  const present = new Set(dice.flatMap(({ marks }) => marks));
  const symbols = new Map(dice.flatMap(({ symbols = [] }) => symbols.map(({ label, glyph }) => [label, glyph])));
  const aside = dice.filter((die) => die.aside).slice(0, MAX_ASIDE_DICE);
  return html`<span class="legend" part="legend">
    ${MARKS.filter((mark) => present.has(mark)).map(
      (mark) =>
        html`<span aria-hidden="true">${dieTemplate({ sides: 20, face: "", marks: [mark] })}${speaker.say(mark)}</span>`,
    )}
    ${[...symbols].map(([label, glyph]) => html`<span aria-hidden="true"><b>${glyph}</b>${label}</span>`)}
    ${aside.length > 0 ? html`<span class="aside">${aside.map(dieTemplate)}${speaker.say("aside")}</span>` : nothing}
  </span>`;
}
