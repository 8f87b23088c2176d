import type { BinaryOperator, DieResult, RollPart, RollResult } from "../dice/index.js";
import { captionOf } from "./caption.js";
import type { DieView } from "./die.js";
import type { Speaker } from "./speaker.js";
import { Stock } from "./stock.js";

/** One piece of a roll, ready to draw. A run of `+` and `-`, or of `*`, `/` and `%`, is one `binaryOp`. */
export interface PartView {
  type: RollPart["type"];
  total: number;
  start: number;
  end: number;
  /** Its stretch of the notation. */
  text: string;
  /** What it is or does, such as `2d6` or `keep highest 3`. Arithmetic has none. */
  caption: string;
  label?: string;
  /** What joins it to the sibling before it. */
  operator?: BinaryOperator | "vs";
  /** It is a member that its group did not keep. */
  dropped: boolean;
  /** A dice term's final pool, added dice included. A modifier has only the dice that it added to several terms. */
  dice: DieView[];
  /** A modifier's only child is its target. */
  children: PartView[];
}

type Branch = { part: RollPart } & Partial<Pick<PartView, "operator" | "dropped">>;

const PRECEDENCE: Record<BinaryOperator, number> = { "+": 1, "-": 1, "*": 2, "/": 2, "%": 2, "**": 3 };

/** The tree of a result, in which each of `dice` that is not aside stands once. */
export function viewParts({ notation, parts, rolls }: RollResult, dice: DieView[], speaker: Speaker): PartView {
  /** `pool` is a term's dice as the outermost modifier above it left them. */
  function view({ part, operator, dropped = false }: Branch, stock: Stock, pool?: DieResult[]): PartView {
    const { type, total, start, end, label } = part;
    if (![total, start, end].every(Number.isFinite)) throw new Error("a part lacks its total or its place");
    const text = notation.slice(start, end);
    const caption = captionOf(part, text, speaker);
    if (caption === undefined) throw new Error(`there is no type of part "${type}"`);
    const joints = { ...(label !== undefined && { label }), ...(operator && { operator }) };
    return { type, total, start, end, text, caption, ...joints, dropped, ...contentOf(part, stock, pool) };
  }

  function contentOf(part: RollPart, stock: Stock, pool?: DieResult[]): Pick<PartView, "dice" | "children"> {
    if (isTerm(part)) return { dice: stock.take(pool ?? part.rolls), children: [] };
    const own = part.type === "explode" || part.type === "reroll" || part.type === "sort" ? part.rolls : undefined;
    const children = (from: Stock, passed?: DieResult[]) =>
      branchesOf(part).map((branch) => view(branch, from, passed));
    if (!own || isTerm(coreOf(part))) return { dice: [], children: children(stock, pool ?? own) };
    const shared = new Stock(rolls, stock.take(own));
    return { children: children(shared), dice: shared.rest() };
  }

  return view({ part: parts }, new Stock(rolls, dice));
}

function isTerm(part: RollPart): part is Exclude<Extract<RollPart, { rolls: DieResult[] }>, { target: RollPart }> {
  return "rolls" in part && !("target" in part);
}

/** What lies under a part's modifiers and parentheses. */
function coreOf(part: RollPart): RollPart {
  if ("target" in part) return coreOf(part.target);
  return part.type === "grouped" ? coreOf(part.inner) : part;
}

function branchesOf(part: RollPart): Branch[] {
  switch (part.type) {
    case "binaryOp":
      return termsOf(part);
    case "grouped":
      return [{ part: part.inner }];
    case "unaryOp":
      return [{ part: part.operand }];
    case "functionCall":
      return part.args.map((argument) => ({ part: argument }));
    case "group": {
      const kept = part.keptIndices && new Set(part.keptIndices);
      return part.parts.map((member, index) => ({ part: member, dropped: kept?.has(index) === false }));
    }
    case "versus":
      return [{ part: part.roll }, { part: part.dc, operator: "vs" }];
    default:
      return "target" in part ? [{ part: part.target }] : [];
  }
}

/** A long sum is a deep tree, so it is walked in a loop. */
function termsOf(last: RollPart & { type: "binaryOp" }): Branch[] {
  const terms: Branch[] = [{ part: last.right, operator: last.operator }];
  const seen = new Set<RollPart>();
  let first = last.left;
  while (first.type === "binaryOp" && PRECEDENCE[first.operator] === PRECEDENCE[last.operator] && !first.label) {
    if (seen.has(first)) throw new Error("a sum contains itself");
    seen.add(first);
    terms.push({ part: first.right, operator: first.operator });
    first = first.left;
  }
  return [{ part: first }, ...terms.reverse()];
}
