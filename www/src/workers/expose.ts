import { toDiagnostic } from "../lib/outcome.js";
import type { Api, Reply, Request } from "./protocol.js";

/** Answers the page's calls from inside a worker, once `init` has loaded its wasm. */
export function expose(api: Api, init: () => Promise<void>): void {
  const reply = (message: Reply) => postMessage(message);
  addEventListener("message", async ({ data: { id, name, argument } }: MessageEvent<Request>) => {
    try {
      await init();
      reply({ id, outcome: { value: await api[name]?.(argument as never, (progress) => reply({ id, progress })) } });
    } catch (error) {
      reply({ id, outcome: { error: toDiagnostic(error) } });
    }
  });
}
