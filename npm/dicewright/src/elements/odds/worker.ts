// The script of the odds worker. The page sends its compiled wasm along, so nothing is downloaded twice.
import init from "../../entries/dicewright.js";
import { type Job, work } from "./jobs.js";

self.onmessage = ({ data: { wasm, job } }: MessageEvent<{ wasm: object; job: Job }>) => {
  // A rejection would go unheard, where an error reaches the page.
  init(wasm)
    .then(() => self.postMessage(work(job)))
    .catch(reportError);
};
self.onmessageerror = () => reportError(new Error("the page's wasm can't be shared with this worker"));
