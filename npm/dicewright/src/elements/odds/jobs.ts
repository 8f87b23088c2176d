// The work that the odds element hands to its worker. Jobs and answers are flat data, whatever their size.
import {
  type CheckInputs,
  type CheckOdds,
  checkOdds,
  type Diagnostic,
  DicewrightError,
  degreeChances,
  distribution,
  type NotationOptions,
} from "../../entries/dicewright.js";
import type { NotationOdds } from "../base/events.js";

export type Job =
  | { notations: string[]; options: Pick<NotationOptions, "dialect" | "limits" | "onMissingVariable"> }
  | { check: string; inputs: CheckInputs };

export type Answer = { odds: NotationOdds[] | CheckOdds } | { fault: Diagnostic };

export function work(job: Job): Answer {
  try {
    if ("check" in job) return { odds: checkOdds(job.check, job.inputs) };
    const { notations, options } = job;
    return {
      odds: notations.map((text) => ({
        distribution: distribution(text, options),
        degrees: degreeChances(text, options),
      })),
    };
  } catch (thrown) {
    if (thrown instanceof DicewrightError) return { fault: thrown.toJSON() };
    throw thrown;
  }
}
