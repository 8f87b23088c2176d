// Callers may pass extra fields among their options, so only one that is close to a real option is taken for a
// mistake, and then it is a warning.
import type { Diagnostic } from "./error.js";

/** The export of that name in each entry point's wasm. */
type NearMiss = (name: string, candidates: string[]) => string | undefined;

const MAX_REMEMBERED = 100;

/** The messages that the console has had. */
const reported = new Set<string>();

/** For each list of options, the fields that were found to be like none of them. */
const unrelated = new WeakMap<readonly string[], Set<string>>();

/** A warning for each field of `options` that is a near miss of a `known` option which is not given. */
export function misspelt(options: unknown, known: readonly string[], nearMiss: NearMiss): Diagnostic[] {
  const warnings: Diagnostic[] = [];
  if (typeof options !== "object" || options === null) return warnings;
  for (const name in options) {
    if (known.includes(name)) continue;
    const meant = meantBy(name, known, nearMiss);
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

function meantBy(name: string, known: readonly string[], nearMiss: NearMiss): string | undefined {
  const fields = unrelated.get(known) ?? new Set();
  if (fields.has(name)) return undefined;
  const meant = nearMiss(name, [...known]);
  if (meant === undefined && fields.size < MAX_REMEMBERED) unrelated.set(known, fields.add(name));
  return meant;
}

/** Writes each of {@link misspelt}'s warnings to the console. */
export function warnOfMisspelt(options: unknown, known: readonly string[], nearMiss: NearMiss): void {
  warnOnce(misspelt(options, known, nearMiss));
}

/** Writes each warning to the console, unless it has had that one before. */
export function warnOnce(warnings: readonly Diagnostic[]): void {
  for (const { message, hint } of warnings) {
    if (reported.has(message) || reported.size >= MAX_REMEMBERED) continue;
    reported.add(message);
    console.warn(`dicewright: ${message}. ${hint}`);
  }
}
