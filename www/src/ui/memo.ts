// The page is drawn whole after each change. These keep it from working out again what has not changed.
import type { Diagnostic } from "dicewright";
import { isSame } from "../lib/json.js";
import { settle } from "../lib/outcome.js";
import { redraw } from "./redraw.js";

/** Gives the same object for as long as the argument is equal to the last. */
export function memo<Argument, Value>(make: (argument: Argument) => Value): (argument: Argument) => Value {
  let last: { argument: Argument; value: Value } | undefined;
  return (argument) => {
    if (!last || !isSame(last.argument, argument)) last = { argument, value: make(argument) };
    return last.value;
  };
}

export interface Answer<Value> {
  /** The answer to the question, or while it `isPending` to the one before, if that had the same subject. */
  value?: Value;
  error?: Diagnostic;
  isPending: boolean;
}

/** Like `memo`, for an answer that takes time. The page is drawn again when the latest question has its answer. */
export function asking<Question, Value>(
  ask: (question: Question) => Promise<Value>,
  subjectOf: (question: Question) => unknown = (question) => question,
): (question: Question) => Answer<Value> {
  let latest: { subject: unknown; answer: Answer<Value> } | undefined;
  return memo((question) => {
    const subject = subjectOf(question);
    const answer: Answer<Value> = { isPending: true };
    if (isSame(latest?.subject, subject)) answer.value = latest?.answer.value;
    latest = { subject, answer };
    void settle(ask(question)).then(({ value, error }) => {
      Object.assign(answer, { value, error, isPending: false });
      redraw();
    });
    return answer;
  });
}
