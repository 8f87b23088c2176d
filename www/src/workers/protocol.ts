import type { Diagnostic } from "dicewright";

/** What a worker offers: functions of one plain argument, which may report their progress. */
export type Api = Record<string, (argument: never, report: (progress: unknown) => void) => unknown>;

export interface Request {
  id: number;
  name: string;
  argument: unknown;
}

/** An error crosses as a diagnostic, because a thrown one would lose its code and its span. */
export type Outcome<Value> = { value: Value; error?: never } | { error: Diagnostic; value?: never };

export type Reply = { id: number } & ({ outcome: Outcome<unknown> } | { progress: unknown });
