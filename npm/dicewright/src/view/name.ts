import { type Language, languageOf, type ViewOptions } from "./language.js";
import type { Verdict } from "./roll.js";
import { de } from "./terms/de.js";
import { en, type Terms } from "./terms/en.js";
import { es } from "./terms/es.js";
import { fr } from "./terms/fr.js";
import { it } from "./terms/it.js";
import { pt } from "./terms/pt.js";

const TERMS: Record<Language, Terms> = { en, de, es, fr, it, pt };

const BAD = /\b(fail(ure)?|miss|fumble|botch|glitch|loss)\b/i;
const GOOD = /\b(success|hit|win|crit(ical)?|raise)\b/i;
const MIXED = /\b(partial|weak|mixed)\b/i;

/** A name in a check, such as `strongHit`, for reading. Those of the package's games are translated. */
export function viewName(name: string, options?: ViewOptions): string {
  const terms = TERMS[languageOf(options)];
  if (Object.hasOwn(terms, name)) return terms[name] as string;
  const words = name.replace(/(\p{Ll})(\p{Lu})(?=\p{Ll})/gu, (_, end, start) => `${end} ${start.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1).replaceAll("_", " ");
}

/** A check's outcome for reading, with a tone if its English words give one. */
export function viewOutcome(name: string, options?: ViewOptions): Verdict {
  const english = viewName(name);
  const tone = BAD.test(english) ? "bad" : GOOD.test(english) && !MIXED.test(english) ? "good" : "plain";
  return { text: viewName(name, options), tone };
}
