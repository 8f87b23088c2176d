import type { NotationOptions } from "dicewright";
import { Background } from "../../workers/background.js";
import type { Outcome } from "../../workers/protocol.js";
import type { Odds, OddsApi } from "./odds.worker.js";

/** How long a question that is out of date may hold up the next, before its worker is ended. */
const PATIENCE_MS = 500;

/** Works out the odds of one input in a worker. Only the latest question counts, and earlier ones get no answer. */
export class Calculator {
  readonly #worker = new Background<OddsApi>(
    () => new Worker(new URL("./odds.worker.ts", import.meta.url), { type: "module" }),
  );
  #running: Promise<unknown> | undefined;
  #questions = 0;

  async ask(notation: string, options: NotationOptions): Promise<Outcome<Odds> | undefined> {
    const question = ++this.#questions;
    if (this.#running) {
      const timer = setTimeout(() => this.#worker.stop(), PATIENCE_MS);
      await this.#running;
      clearTimeout(timer);
      if (question !== this.#questions) return undefined;
    }
    const call = this.#worker.call("odds", { notation, options });
    this.#running = call;
    const outcome = await call;
    this.#running = undefined;
    return question === this.#questions ? outcome : undefined;
  }

  /** Drops the question that is being worked on. */
  forget(): void {
    this.#questions++;
  }
}
