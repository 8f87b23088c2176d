import type { DieResult } from "../dice/index.js";
import type { DieView } from "./die.js";

/**
 * Hands out the views of a result's dice to the parts that list them. After JSON, a part's dice are only copies of
 * those in `rolls`, but both come in the order of display. So each takes the first die like it that is still there.
 */
export class Stock {
  /** For each look of a die, the views that have it, with the first one last. */
  readonly #byLook = new Map<string, DieView[]>();

  constructor(dice: DieResult[], views: DieView[]) {
    for (const view of views.toReversed()) {
      const look = lookOf(dice[view.index] as DieResult);
      const alike = this.#byLook.get(look);
      if (alike) alike.push(view);
      else this.#byLook.set(look, [view]);
    }
  }

  /** The views of these dice, without those that were rolled for a count or threshold. */
  take(dice: DieResult[]): DieView[] {
    return dice
      .filter(({ modifiers }) => !modifiers.includes("meta"))
      .map((die) => {
        const view = this.#byLook.get(lookOf(die))?.pop();
        if (!view) throw new Error("a part has a die that `rolls` lacks");
        return view;
      });
  }

  /** The views that nobody took, in order. */
  rest(): DieView[] {
    return [...this.#byLook.values()].flat().sort((first, second) => first.index - second.index);
  }
}

function lookOf({ sides, result, initialResult, modifiers }: DieResult): string {
  return `${sides} ${result} ${initialResult} ${modifiers}`;
}
