import { toDiagnostic } from "../ui/problems.js";
import type { Api, Outcome, Reply, Request } from "./protocol.js";

interface Call {
  settle(outcome: Outcome<unknown>): void;
  report?(progress: unknown): void;
}

/** A worker that starts on its first call, and again on the first after a stop. */
export class Background<Offered extends Api> {
  readonly #create: () => Worker;
  readonly #calls = new Map<number, Call>();
  #worker: Worker | undefined;
  #lastId = 0;

  constructor(create: () => Worker) {
    this.#create = create;
  }

  call<Name extends keyof Offered & string, Progress>(
    name: Name,
    argument: Parameters<Offered[Name]>[0],
    report?: (progress: Progress) => void,
  ): Promise<Outcome<Awaited<ReturnType<Offered[Name]>>>> {
    const request: Request = { id: ++this.#lastId, name, argument };
    return new Promise((settle) => {
      this.#calls.set(request.id, { settle: settle as Call["settle"], report });
      this.#worker ??= this.#start();
      try {
        this.#worker.postMessage(request);
      } catch (error) {
        this.#receive({ id: request.id, outcome: { error: toDiagnostic(error) } });
      }
    });
  }

  /** Ends the worker, and fails the calls that it had not answered. */
  stop(reason = "The work was stopped."): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const id of this.#calls.keys()) this.#receive({ id, outcome: { error: toDiagnostic(reason) } });
  }

  #start(): Worker {
    const worker = this.#create();
    worker.addEventListener("message", ({ data }) => this.#receive(data));
    worker.addEventListener("error", () => this.stop("Part of the page could not be loaded. Try reloading it."));
    return worker;
  }

  #receive(reply: Reply): void {
    const call = this.#calls.get(reply.id);
    if ("progress" in reply) {
      call?.report?.(reply.progress);
    } else {
      this.#calls.delete(reply.id);
      call?.settle(reply.outcome);
    }
  }
}
