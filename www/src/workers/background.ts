import { DicewrightError } from "dicewright";
import type { Api, Reply, Request } from "./protocol.js";

interface Call extends PromiseWithResolvers<unknown> {
  report?(progress: unknown): void;
}

/** A worker that starts on its first call, and again on the first after it has failed. */
export class Background<Offered extends Api> {
  readonly #create: () => Worker;
  readonly #calls = new Map<number, Call>();
  #worker: Worker | undefined;
  #lastId = 0;

  constructor(create: () => Worker) {
    this.#create = create;
  }

  async call<Name extends keyof Offered & string, Progress>(
    name: Name,
    argument: Parameters<Offered[Name]>[0],
    report?: (progress: Progress) => void,
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    const request: Request = { id: ++this.#lastId, name, argument };
    this.#worker ??= this.#start();
    this.#worker.postMessage(request);
    const call: Call = { ...Promise.withResolvers(), report };
    this.#calls.set(request.id, call);
    return call.promise as Promise<Awaited<ReturnType<Offered[Name]>>>;
  }

  #start(): Worker {
    const worker = this.#create();
    worker.addEventListener("message", ({ data }) => this.#receive(data));
    worker.addEventListener("messageerror", () => this.#fail("The answer is too large to show."));
    worker.addEventListener("error", () => {
      worker.terminate();
      this.#worker = undefined;
      this.#fail("Part of the page could not be loaded. Try reloading it.");
    });
    return worker;
  }

  #receive(reply: Reply): void {
    const call = this.#calls.get(reply.id);
    if ("progress" in reply) {
      call?.report?.(reply.progress);
      return;
    }
    this.#calls.delete(reply.id);
    const { value, error } = reply.outcome;
    if (error) call?.reject(new DicewrightError(error));
    else call?.resolve(value);
  }

  #fail(reason: string): void {
    for (const { reject } of this.#calls.values()) reject(new Error(reason));
    this.#calls.clear();
  }
}
