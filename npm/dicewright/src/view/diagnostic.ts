import type { Diagnostic } from "../runtime/error.js";
import { de } from "./faults/de.js";
import { en, type Faults } from "./faults/en.js";
import { es } from "./faults/es.js";
import { fr } from "./faults/fr.js";
import { it } from "./faults/it.js";
import { pt } from "./faults/pt.js";
import { fill, type Language, paramsIn, type ViewOptions } from "./language.js";
import { speakerFor } from "./speaker.js";

const FAULTS: Record<Language, Faults> = { en, de, es, fr, it, pt };

/** A hint that names one of the package's options is of no use to a visitor. */
const NAMES_AN_OPTION = /`(?:options\.|limits\b|context\b|answers\b|dialect:|onMissingVariable)/;

/**
 * A diagnostic in a visitor's words and language, by its code and params. It keeps its English message if the
 * language has no sentence for its code, or if a param of that sentence is missing.
 */
export function translateDiagnostic(diagnostic: Diagnostic, options?: ViewOptions): Diagnostic {
  const speaker = speakerFor(options);
  const { severity = "error", code, message: english, hint, line, span, file, params } = diagnostic;
  const known: Record<string, string | undefined> = { line: line?.toString(), ...params };
  const sentence = [FAULTS[speaker.language][code] ?? []]
    .flat()
    .find((template) => paramsIn(template).every((name) => known[name] !== undefined));
  const message = sentence ? fill(sentence, (name) => known[name] ?? "") : asSentence(english);

  const { suggestion } = known;
  const ownHint = sentence || NAMES_AN_OPTION.test(hint ?? "") ? undefined : hint;
  const shownHint = ownHint ?? (suggestion && speaker.say("suggestion", { suggestion }));
  const rest = Object.entries({ hint: shownHint, span, file, line, params }).filter(([, value]) => value !== undefined);
  return { severity, code, message, ...Object.fromEntries(rest) };
}

function asSentence(message: string): string {
  return message.charAt(0).toUpperCase() + message.slice(1) + (/[.?!]$/.test(message) ? "" : ".");
}
