// Draws a result as its formula, with dice in place and a brace with a subtotal under each part.
import "./tree.css";
import type { DieResult, RollPart, Span } from "dicewright";
import { button } from "../ui/controls.js";
import { type Child, classes, h, styled } from "../ui/dom.js";
import { numeral } from "../ui/format.js";
import { captionOf, type ModifierPart, sign } from "./captions.js";
import { rolledDie } from "./die.js";

/** Past these, the rest are counted rather than drawn. */
const MAX_DICE = 200;
const MAX_PARTS = 200;
/** A pool of more dice than this draws them small. */
const LARGE_POOL = 12;

const PRECEDENCE = { "+": 1, "-": 1, "*": 2, "/": 2, "%": 2, "**": 3 };

type Operation = Extract<RollPart, { type: "binaryOp" }>;

/** `point` hears the place of the part under the pointer or the focus, and `undefined` when there is none. */
export function tree(root: RollPart, notation: string, point: (span: Span | undefined) => void): HTMLElement {
  const spans = new WeakMap<Element, Span>();
  let [diceLeft, partsLeft] = [MAX_DICE, MAX_PARTS];

  /** `pool` is the dice as the outermost modifier above left them, with those that it added. */
  function draw(part: RollPart, pool?: DieResult[]): HTMLElement {
    partsLeft--;
    if ("target" in part) return modified(part, pool);
    switch (part.type) {
      case "literal":
        return node(part, number(part.value), part.label === undefined ? undefined : "");
      case "variable":
        return node(part, number(part.value), notation.slice(part.start, part.end), false);
      case "dice":
      case "fateDice":
      case "coin": {
        const sides = part.type === "dice" ? part.sides : { fateDice: "F", coin: "c" }[part.type];
        return node(part, dice(pool ?? part.rolls), `${part.count}d${sides}`);
      }
      case "grouped": {
        // The parentheses and the arithmetic in them share one brace.
        const { inner } = part;
        const content = inner.type === "binaryOp" ? chain(inner) : draw(inner, pool);
        return node(
          part,
          h("div", { class: "step" }, symbol("("), h("div", { class: "content" }, content), symbol(")")),
          "",
        );
      }
      case "binaryOp":
        return node(part, chain(part), part === root && part.label === undefined ? undefined : "");
      case "unaryOp":
        return node(part, [symbol("−"), draw(part.operand)], "");
      case "functionCall":
        return node(part, list(part.args), part.name);
      case "group":
        return node(part, [symbol("{"), list(part.parts, part.keptIndices), symbol("}")], "group");
      case "versus":
        return node(part, [draw(part.roll), step("vs", draw(part.dc))]);
    }
  }

  function modified(part: ModifierPart, pool: DieResult[] | undefined): HTMLElement {
    const own = "rolls" in part && part.type !== "successCount" ? part.rolls : undefined;
    return node(part, draw(part.target, pool ?? own), captionOf(part));
  }

  /** A run of operators of one precedence side by side, which also keeps a long sum from recursing. */
  function chain(last: Operation): Child {
    const steps = [last];
    let first = last.left;
    while (first.type === "binaryOp" && PRECEDENCE[first.operator] === PRECEDENCE[last.operator] && !first.label) {
      steps.push(first);
      first = first.left;
    }
    const drawStep = ({ operator, right }: Operation) => step(sign(operator), draw(right));
    return [draw(first), some(steps.reverse(), drawStep)];
  }

  function list(parts: RollPart[], keptIndices?: number[]): Child {
    return some(parts, (part, index) => {
      const member = draw(part);
      member.classList.toggle("left-out", keptIndices?.includes(index) === false);
      return [index > 0 && symbol(","), member];
    });
  }

  function some<Item>(items: Item[], drawItem: (item: Item, index: number) => Child): Child {
    const drawn: Child[] = [];
    for (const item of items) if (partsLeft > 0) drawn.push(drawItem(item, drawn.length));
    return [drawn, more(items.length - drawn.length)];
  }

  function dice(rolls: DieResult[]): HTMLElement {
    const pool = rolls.filter(({ modifiers }) => !modifiers.includes("meta"));
    const shown = pool.slice(0, diceLeft).map((die, index) => styled(rolledDie(die), { "--order": index % 8 }));
    diceLeft -= shown.length;
    return h(
      "div",
      { class: classes("pool", pool.length > LARGE_POOL && "large") },
      shown,
      more(pool.length - shown.length),
    );
  }

  /** A part's content, over a brace with its caption unless there is none. */
  function node(part: RollPart, content: Child, caption?: string, withTotal = part.type !== "literal"): HTMLElement {
    const words = [
      caption && `${caption} `,
      part.label && [h("i", {}, part.label), " "],
      withTotal && ["=\u00a0", h("b", {}, numeral(part.total))],
    ];
    const element = h(
      "div",
      { class: "part", "data-type": part.type },
      h("div", { class: "content" }, content),
      caption !== undefined && button(words, () => point(part), { class: "brace" }),
    );
    spans.set(element, part);
    return element;
  }

  const enter = ({ target }: Event) => point(spans.get((target as Element).closest(".part") ?? element));
  const leave = () => point(undefined);
  const on = { pointerover: enter, focusin: enter, pointerleave: leave, focusout: leave };
  const element = h("div", { class: "tree", on }, draw(root));
  return element;
}

function number(value: number): HTMLElement {
  return h("span", { class: "number" }, numeral(value));
}

function symbol(text: string): HTMLElement {
  return h("span", { class: "symbol" }, text);
}

/** An operator stays on the line of its operand. */
function step(operator: string, operand: HTMLElement): HTMLElement {
  return h("div", { class: "step" }, symbol(operator), operand);
}

function more(count: number): Child {
  return count > 0 && h("span", { class: "more" }, `and ${numeral(count)} more`);
}
