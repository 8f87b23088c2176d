// Loads the package's wasm, and holds work back until it is there.
import init from "dicewright";
import { notify, say } from "./words.js";

let isLoaded = false;

/** Whether the wasm loaded. It never rejects. */
export const ready: Promise<boolean> = init(new URL("./dicewright.wasm", import.meta.url)).then(
  () => {
    isLoaded = true;
    return true;
  },
  (error: unknown) => {
    logFailure(error);
    return false;
  },
);

/** Runs a task now if the wasm is loaded, later if it is loading, and never if it failed. A fault goes no further. */
export function whenReady(task: () => unknown): void {
  const run = async () => {
    if (isLoaded || (await ready)) await task();
  };
  run().catch(logFailure);
}

/** Tells the GM if the wasm did not load. */
export async function reportLoadFailure(): Promise<void> {
  if (!(await ready) && game.user.isGM) notify("error", say("loadFailed"), { permanent: true });
}

export function logFailure(error: unknown): void {
  console.warn("Dicewright |", error);
}
