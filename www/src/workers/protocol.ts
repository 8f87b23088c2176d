import type { Outcome } from "../lib/outcome.js";

/** What a worker offers: functions of one plain argument, which may report their progress. */
export type Api = Record<string, (argument: never, report: (progress: unknown) => void) => unknown>;

export interface Request {
  id: number;
  name: string;
  argument: unknown;
}

export type Reply = { id: number } & ({ outcome: Outcome<unknown> } | { progress: unknown });
