import { type Diagnostic, DicewrightError } from "dicewright";

/** A value, or what kept it from being made. Unlike a thrown error, it crosses from a worker with its code and span. */
export type Outcome<Value> = { value: Value; error?: never } | { error: Diagnostic; value?: never };

/** Whatever was thrown, as plain data. */
export function toDiagnostic(thrown: unknown): Diagnostic {
  if (thrown instanceof DicewrightError) return thrown.toJSON();
  return { severity: "error", code: "PAGE_ERROR", message: thrown instanceof Error ? thrown.message : String(thrown) };
}

export function attempt<Value>(make: () => Value): Outcome<Value> {
  try {
    return { value: make() };
  } catch (error) {
    return { error: toDiagnostic(error) };
  }
}

export async function settle<Value>(making: Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { value: await making };
  } catch (error) {
    return { error: toDiagnostic(error) };
  }
}

/** The error of an outcome, as a list to show. */
export function faultsOf({ error }: { error?: Diagnostic }): Diagnostic[] {
  return error ? [error] : [];
}
