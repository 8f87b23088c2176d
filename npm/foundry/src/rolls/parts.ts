// Folds a result's parts into the lines that a reader wants: one for a whole sum, one for dice with their modifiers.
import type { DieResult, RollPart } from "dicewright";

export interface Branch {
  part: RollPart;
  /** What joins it to the branch before. */
  operator?: string;
  /** It is a member of a group that was not kept. */
  isDropped?: boolean;
}

const PRECEDENCE: Record<string, number> = { "+": 1, "-": 1, "*": 2, "/": 2, "%": 2 };

/** A part, then what lies under each of its modifiers and parentheses. */
function layersOf(part: RollPart): RollPart[] {
  const layers = [];
  for (let layer: RollPart | undefined = part; layer; ) {
    layers.push(layer);
    layer = "target" in layer ? layer.target : "inner" in layer ? layer.inner : undefined;
  }
  return layers;
}

/** The dice of a term in their final state, added ones included. Other parts have none of their own. */
export function diceOf(part: RollPart): DieResult[] {
  const layers = layersOf(part);
  const isTerm = "rolls" in (layers.at(-1) ?? part);
  const shown = layers.find((layer) => "rolls" in layer && (isTerm || layer.type !== "successCount"));
  return shown && "rolls" in shown ? shown.rolls.filter(({ modifiers }) => !modifiers.includes("meta")) : [];
}

/** What a part is made of. */
export function branchesOf(part: RollPart): Branch[] {
  const core = layersOf(part).at(-1) ?? part;
  switch (core.type) {
    case "binaryOp":
      return chainOf(core);
    case "unaryOp":
      return [{ part: core.operand }];
    case "functionCall":
      return core.args.map((part) => ({ part }));
    case "group":
      return core.parts.map((part, index) => ({ part, isDropped: core.keptIndices?.includes(index) === false }));
    case "versus":
      return [{ part: core.roll }, { part: core.dc, operator: "vs" }];
    default:
      return [];
  }
}

/** A long sum is a deep tree, so it is walked with a loop. */
function chainOf(chain: RollPart & { type: "binaryOp" }): Branch[] {
  const branches: Branch[] = [];
  const continues = (part: RollPart & { type: "binaryOp" }) =>
    part === chain || (part.label === undefined && PRECEDENCE[part.operator] === PRECEDENCE[chain.operator]);
  let part: RollPart = chain;
  for (; part.type === "binaryOp" && continues(part); part = part.left) {
    branches.push({ part: part.right, operator: part.operator });
  }
  return [...branches, { part }].reverse();
}
