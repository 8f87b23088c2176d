// Draws a roll as its formula, with dice in place and a brace with a subtotal under each part.
import { html, nothing, type TemplateResult } from "lit";
import type { Span } from "../../entries/dicewright.js";
import { type DieView, formatOperator, type PartView, type Speaker } from "../../entries/view.js";

/** Past these, the rest are counted rather than drawn. */
const MAX_DICE = 200;
const MAX_PARTS = 200;
/** A pool of more dice than this draws them small. */
const LARGE_POOL = 12;

export interface TreeStyle {
  speaker: Speaker;
  /** Only the formula, with no braces. */
  isCompact: boolean;
  drawDie: (die: DieView) => TemplateResult;
}

export function treeTemplate(root: PartView, { speaker, isCompact, drawDie }: TreeStyle): TemplateResult {
  let [diceLeft, partsLeft] = [MAX_DICE, MAX_PARTS];

  function draw(part: PartView, parent?: PartView): TemplateResult {
    partsLeft--;
    const label = part.label === undefined ? nothing : html`<i class="label" part="label">${part.label}</i> `;
    const total = html`=&nbsp;<b>${speaker.number(part.total)}</b>`;
    const isNumber = part.type === "literal" || part.type === "variable";
    const brace = html`<span class="brace" part="caption">${part.caption} ${label}${isNumber ? nothing : total}</span>`;
    return html`<span class="part ${part.dropped ? "left-out" : ""}" data-start=${part.start} data-end=${part.end}>
      <span class="content">${contentOf(part)}${isCompact ? label : nothing}</span>
      ${part.dropped ? html`<span class="spoken">${speaker.say("dropped")}</span>` : nothing}
      ${!isCompact && hasBrace(part, parent) ? brace : nothing}
    </span>`;
  }

  function contentOf(part: PartView): unknown {
    switch (part.type) {
      case "literal":
      case "variable":
        return html`<span class="number">${speaker.number(part.total)}</span>`;
      case "grouped":
        return enclosed("(", children(part), ")");
      case "group":
        return enclosed("{", children(part), "}");
      case "functionCall":
        return isCompact ? enclosed(`${part.caption}(`, children(part), ")") : children(part);
      case "unaryOp":
        return [symbol("−"), children(part)];
      default:
        return [children(part), part.dice.length > 0 ? pool(part.dice) : nothing];
    }
  }

  /** An operator stays on the line of its operand. */
  function children(part: PartView): unknown {
    const drawn: TemplateResult[] = [];
    for (const child of part.children) {
      if (partsLeft <= 0) break;
      const joint = child.operator ? formatOperator(child.operator) : drawn.length > 0 && ",";
      drawn.push(joint ? html`<span class="step">${symbol(joint)}${draw(child, part)}</span>` : draw(child, part));
    }
    return [drawn, more(part.children.length - drawn.length)];
  }

  function pool(dice: DieView[]): TemplateResult {
    const shown = dice.slice(0, diceLeft);
    diceLeft -= shown.length;
    return html`<span class="pool ${dice.length > LARGE_POOL ? "large" : ""}">
      ${shown.map(drawDie)}${more(dice.length - shown.length)}
    </span>`;
  }

  function more(count: number): unknown {
    return count > 0 ? html`<span class="symbol">${speaker.say("more", { count })}</span>` : nothing;
  }

  return html`<span class="tree" part="tree">${draw(root)}</span>`;
}

/** The place in the notation of the part that an event happened in. */
export function spanAt({ target }: Event): Span | undefined {
  const part = (target as Element).closest<HTMLElement>(".part");
  return part ? { start: Number(part.dataset.start), end: Number(part.dataset.end) } : undefined;
}

/** The whole roll's total stands beside the tree, and parentheses share a brace with the arithmetic in them. */
function hasBrace({ type, label, children }: PartView, parent: PartView | undefined): boolean {
  if (label !== undefined) return true;
  if (type === "binaryOp") return parent !== undefined && parent.type !== "grouped";
  if (type === "grouped") return children[0]?.type === "binaryOp";
  return type !== "literal" && type !== "versus";
}

function symbol(text: string): TemplateResult {
  return html`<span class="symbol">${text}</span>`;
}

function enclosed(open: string, content: unknown, close: string): TemplateResult {
  return html`<span class="step">${symbol(open)}<span class="content">${content}</span>${symbol(close)}</span>`;
}
