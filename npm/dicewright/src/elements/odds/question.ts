// Turns what an odds element was given into a job that can be posted to the worker.
import { type CheckInputs, type Diagnostic, normalize, splitRepeats } from "../../entries/dicewright.js";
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

/** A place in a notation that was rewritten for the worker is no place in what the page wrote. */
export function faultAsWritten(fault: Diagnostic, job: Job, written: string[]): Diagnostic {
  const { span: _span, ...unplaced } = fault;
  return "notations" in job && job.notations.some((text, index) => text !== written[index]) ? unplaced : fault;
}

/** The inputs are copied, as a framework's proxy can't be posted. */
export function checkJob(check: string, inputs: CheckInputs | undefined): Job {
  return { check: checkText(check), inputs: { ...inputs } };
}
