// One worker serves every odds element of a page, a job at a time.
import { compiledWasm } from "../../entries/dicewright.js";
import { type Answer, type Job, work } from "./jobs.js";

let worker: Worker | undefined;
let isWorkerRefused = false;
let queue: Promise<unknown> = Promise.resolve();

/** Answers a job in its turn, or gives `undefined` if it was called off by then. The wasm must be loaded. */
export function calculate(job: Job, signal: AbortSignal): Promise<Answer | undefined> {
  const answer = queue.then(() => (signal.aborted ? undefined : anywhere(job)));
  queue = answer.catch(() => undefined);
  return answer.then((answered) => (signal.aborted ? undefined : answered));
}

/** A bundler may have left the worker's script behind, and a policy or another origin may forbid it. */
async function anywhere(job: Job): Promise<Answer> {
  if (!isWorkerRefused) {
    try {
      return await inWorker(job);
    } catch (refusal) {
      // Inputs that can't be posted are no fault of the worker's.
      isWorkerRefused = !(refusal instanceof DOMException && refusal.name === "DataCloneError");
      if (isWorkerRefused) worker?.terminate();
    }
  }
  return work(job);
}

function inWorker(job: Job): Promise<Answer> {
  return new Promise((resolve, reject) => {
    // Vite and webpack recognise this very form, and bundle the script.
    worker ??= new Worker(new URL("./elements.worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    worker.postMessage({ wasm: compiledWasm(), job });
  });
}
