// What the view asks of its worker. A folder outlives the view, but not a reload, as a browser won't reopen one unasked.
import type { Choices, Progress } from "dicewright/catalog";
import { SAMPLE_BUILD } from "../../campaign/hero.js";
import { settle } from "../../lib/outcome.js";
import type { Build } from "../../state/schema.js";
import { edit, state } from "../../state/store.js";
import { type Answer, asking } from "../../ui/memo.js";
import { notify } from "../../ui/notices.js";
import { redraw } from "../../ui/redraw.js";
import { Background } from "../../workers/background.js";
import type { CatalogApi, Pick } from "./worker/catalog.worker.js";

type AnswerTo<Name extends keyof CatalogApi> = Awaited<ReturnType<CatalogApi[Name]>>;
export type Contents = AnswerTo<"contents">;
export type Summary = AnswerTo<"build">;

export const worker = new Background<CatalogApi>(
  () => new Worker(new URL("./worker/catalog.worker.ts", import.meta.url), { type: "module" }),
);

export const session: {
  folder?: AnswerTo<"openFolder">;
  /** Counts the folders that were opened, so that a question about the same files is asked afresh. */
  opening: number;
  progress?: Progress;
} = { opening: 0 };

export const currentBuild = (): Build => state.build ?? SAMPLE_BUILD;

/** Like `asking`, for a question about the current character in the current folder. */
export function askingAbout<Question, Value>(
  ask: (question: Build & Question) => Promise<Value>,
  subjectOf?: (question: Question) => unknown,
): (question: Question) => Answer<Value> {
  const asked = asking(
    ([, question]: [number, Build & Question]) => ask(question),
    ([opening, question]) => [opening, question.campaigns, subjectOf?.(question)],
  );
  return (question) => asked([session.opening, { ...currentBuild(), ...question }]);
}

const loaded = asking(([, campaigns]: [number, string[]]) => {
  session.progress = undefined;
  return worker.call("contents", campaigns, (progress: Progress) => {
    session.progress = progress;
    redraw();
  });
});

export const contents = () => loaded([session.opening, currentBuild().campaigns]);

const built = askingAbout((build: Build) => worker.call("build", build));

export const summary = () => built(currentBuild());

export function setChoices(changes: Choices): void {
  const { campaigns, choices } = currentBuild();
  edit({ build: { campaigns, choices: { ...choices, ...changes } } });
}

let picking = Promise.resolve(true);

/** Picks or takes back, and gives whether it could. Quick presses wait their turn, so that each builds on the last. */
export function change(name: "pick" | "unpick", pick: Pick): Promise<boolean> {
  picking = picking.then(async () => {
    const build = currentBuild();
    const { value: choices, error } = await settle(worker.call(name, { ...build, ...pick }));
    if (error) notify(error.message);
    else if (build === currentBuild()) edit({ build: { ...build, choices } });
    else notify("The character changed meanwhile, so try that again.");
    return currentBuild().choices === choices;
  });
  return picking;
}
