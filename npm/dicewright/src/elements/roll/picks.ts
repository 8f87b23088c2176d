import type { PickedDice, Roll } from "../base/events.js";

/** The dice that a visitor has picked, by the name of their roll. A plain roll's name is empty. */
export class Picks {
  readonly #byRoll = new Map<string, Set<number>>();

  get count(): number {
    return [...this.#byRoll.values()].reduce((sum, { size }) => sum + size, 0);
  }

  has(roll: string, index: number): boolean {
    return this.#byRoll.get(roll)?.has(index) ?? false;
  }

  toggle(roll: string, index: number): void {
    const picked = this.#byRoll.get(roll) ?? new Set();
    if (!picked.delete(index)) picked.add(index);
    this.#byRoll.set(roll, picked);
  }

  clear(): void {
    this.#byRoll.clear();
  }

  /** The picks as `reroll` or `rerollCheck` takes them. */
  of(result: Roll): PickedDice {
    const sorted = (roll: string) => [...(this.#byRoll.get(roll) ?? [])].sort((first, second) => first - second);
    if (!("outcome" in result)) return sorted("");
    const rolls = [...this.#byRoll.keys()].map((roll) => [roll, sorted(roll)] as const);
    return Object.fromEntries(rolls.filter(([, dice]) => dice.length > 0));
  }
}
