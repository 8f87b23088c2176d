import { evaluate, matchTrigger, stripTriggerTags, type TriggerState, triggerState } from "dicewright";
import { compare, printTable } from "../measure.js";

const state: TriggerState = { natural: 16, hit: true, escalationDie: 3, shield: false };
const withFlags: TriggerState = { ...state, flags: { staggered: false }, targetFlags: { dazed: true } };

const start = performance.now();
matchTrigger("Natural even hit", state);
const firstCall = performance.now() - start;

const cases: [string, TriggerState][] = [
  ["{even hit}", state],
  ["{16+ ed3+|20}", state],
  ["{even hit ??}", state],
  ["{even hit >dazed}", withFlags],
  ["Natural even hit", state],
  ["Natural 16+ if the escalation die is 3+; otherwise natural 20", state],
  ["Natürlicher gerader Treffer gegen einen benommenen Gegner", state],
];

/** Calls `task` with texts that read like `text`, more of them than the package keeps. */
function unseen(text: string, task: (text: string) => unknown): () => unknown {
  const texts = Array.from({ length: 4096 }, (_, index) => `${text}: ${index}`);
  let call = 0;
  return () => task(texts[call++ % texts.length] as string);
}

printTable(
  "matchTrigger, in µs a call",
  ["text", "seen before", "never seen"],
  cases.map(([text, state]) => {
    const match = (text: string) => matchTrigger(text, state);
    const { seen, fresh } = compare({ seen: () => match(text), fresh: unseen(text, match) });
    return [`\`${text.replaceAll("|", "\\|")}\``, seen, fresh];
  }),
);
console.log(`\nThe first text of prose builds the word index, and took ${firstCall.toFixed(1)} ms.`);

const attack = evaluate("1d20+7 vs 15", { seed: 1 });
const { fromRoll } = compare({ fromRoll: () => triggerState(attack) });
printTable("triggerState, in µs a call", ["roll", "time"], [["`1d20+7 vs 15`", fromRoll]]);

const filled = (piece: string, bytes: number) => piece.repeat(bytes / piece.length);
// A short text is kept once it is read, so each call gets another.
let calls = 0;
const growing: [string, (bytes: number) => unknown, number][] = [
  ["one tag", (bytes) => matchTrigger(`{${filled("1+ ed30 ", bytes - 10)}even odd} ${calls++}`, state), 4096],
  ["a condition in prose", (bytes) => matchTrigger(`${filled("even hit or ", bytes)}dazed ${calls++}`, state), 500],
  ["a label and its effect", (bytes) => matchTrigger(`Hit: ${filled("damage ", bytes)}`, state), 1_000_000],
  ["stripping tags", (bytes) => stripTriggerTags(filled("a {hit} ", bytes)), 1_000_000],
];

printTable(
  "At the limits, in µs a call",
  ["input", "bytes", "a tenth of that", "all of it"],
  growing.map(([name, task, bytes]) => {
    const { tenth, all } = compare({ tenth: () => task(bytes / 10), all: () => task(bytes) });
    return [name, `${bytes}`, tenth, all];
  }),
);
