// Callers may pass extra fields among their options, so only one that is close to a real option is taken for a
// mistake, and then it is a warning.
import type { Diagnostic } from "./error.js";

/** The export of that name in each entry point's wasm. */
type NearMiss = (name: string, candidates: string[]) => string | undefined;

const MAX_REMEMBERED = 100;

/** The messages that the console has had. */
const reported = new Set<string>();

/** A warning for each field of `options` that is a near miss of a `known` option which is not given. */
export function misspelt(options: unknown, known: readonly string[], nearMiss: NearMiss): Diagnostic[] {
  const warnings: Diagnostic[] = [];
  if (typeof options !== "object" || options === null) return warnings;
  for (const name in options) {
    if (known.includes(name)) continue;
    const meant = nearMiss(name, [...known]);
    if (meant === undefined || meant in options) continue;
    warnings.push({
      severity: "warning",
      code: "UNKNOWN_OPTION",
      message: `there is no option \`${name}\`, so it is ignored`,
      hint: `Did you mean \`${meant}\`?`,
      params: { name, meant },
    });
  }
  return warnings;
}

/** Writes each of {@link misspelt}'s warnings to the console, once. */
export function warnOfMisspelt(options: unknown, known: readonly string[], nearMiss: NearMiss): void {
  for (const { message, hint } of misspelt(options, known, nearMiss)) {
    if (reported.has(message) || reported.size >= MAX_REMEMBERED) continue;
    reported.add(message);
    console.warn(`dicewright: ${message}. ${hint}`);
  }
}
