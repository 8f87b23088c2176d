import { fill, type Language, languageOf, type ViewOptions } from "./language.js";
import { de } from "./words/de.js";
import { en, type PhraseKey, type Phrases } from "./words/en.js";
import { es } from "./words/es.js";
import { fr } from "./words/fr.js";
import { it } from "./words/it.js";
import { pt } from "./words/pt.js";

const PHRASES: Record<Language, Phrases> = { en, de, es, fr, it, pt };

/** The least chance that two decimals of a percentage can show. */
const LEAST_SHOWN = 0.0001;
/** How far from 1 a sum of chances may be by rounding alone. */
const ROUNDING = 1e-12;

/** Phrases and numbers in one language. */
export class Speaker {
  readonly language: Language;
  readonly #decimal: Intl.NumberFormat;
  readonly #scientific: Intl.NumberFormat;
  readonly #percent: Intl.NumberFormat;

  constructor(language: Language) {
    this.language = language;
    this.#decimal = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });
    this.#scientific = new Intl.NumberFormat(language, { maximumFractionDigits: 2, notation: "scientific" });
    this.#percent = new Intl.NumberFormat(language, { maximumFractionDigits: 2, style: "percent" });
  }

  say(key: PhraseKey, params: Record<string, string | number> = {}): string {
    const phrase = PHRASES[this.language][key];
    const template = typeof phrase === "string" ? phrase : phrase[Math.abs(Number(params.count)) === 1 ? 0 : 1];
    return fill(template, (name) => {
      const param = params[name] ?? "";
      return typeof param === "number" ? this.number(param) : param;
    });
  }

  number(value: number): string {
    const size = Math.abs(value);
    const isExtreme = size >= 1e15 || (size > 0 && size < 0.01);
    // Adding zero turns −0 into 0.
    return (isExtreme ? this.#scientific : this.#decimal).format(value + 0).replaceAll("-", "−");
  }

  chance(chance: number): string {
    if (chance > 0 && chance < LEAST_SHOWN) return `<${this.#percent.format(LEAST_SHOWN)}`;
    if (chance > 1 - LEAST_SHOWN && chance < 1 - ROUNDING) return `>${this.#percent.format(1 - LEAST_SHOWN)}`;
    return this.#percent.format(chance);
  }
}

const speakers: Partial<Record<Language, Speaker>> = {};

/** The words of the view model and the elements, for a drawing of your own. */
export function speakerFor(options?: ViewOptions): Speaker {
  const language = languageOf(options);
  speakers[language] ??= new Speaker(language);
  return speakers[language];
}

/** A number for reading: two decimals at most, and a true minus sign. */
export function formatNumber(value: number, options?: ViewOptions): string {
  return speakerFor(options).number(value);
}

/** A chance from 0 to 1 as a percentage. Only the impossible reads 0%, and only the certain 100%. */
export function formatChance(chance: number, options?: ViewOptions): string {
  return speakerFor(options).chance(chance);
}
