// Turns what an odds element was given into a job that can be posted to the worker.
import { type CheckInputs, normalize, splitRepeats } from "../../entries/dicewright.js";
import type { NotationRequest } from "../base/events.js";
import { checkText } from "../base/request.js";
import type { Job } from "./jobs.js";

/** A context may be huge, circular or a live sheet, so it stays here and the notations go with their values in. */
export function notationJob(notations: string[], options: NotationRequest["options"]): Job {
  const { dialect, limits, onMissingVariable, context, answers } = options;
  const resolved = (text: string) => {
    const { notation } = splitRepeats(text);
    return context || answers
      ? normalize(notation, { dialect, limits, onMissingVariable, context, answers })
      : notation;
  };
  return { notations: notations.map(resolved), options: { dialect, onMissingVariable, limits: { ...limits } } };
}

/** The inputs are copied, as a framework's proxy can't be posted. */
export function checkJob(check: string, inputs: CheckInputs | undefined): Job {
  return { check: checkText(check), inputs: { ...inputs } };
}
