const LANGUAGES = ["en", "de", "es", "fr", "it", "pt"] as const;

export type Language = (typeof LANGUAGES)[number];

export interface ViewOptions {
  /** A language tag such as `es` or `pt-BR`. The default, and the fallback for other languages, is English. */
  locale?: string | undefined;
}

export function languageOf(options: ViewOptions | undefined): Language {
  const [named] = String(options?.locale).toLowerCase().split(/[-_]/);
  return LANGUAGES.find((language) => language === named) ?? "en";
}

const PARAM = /\{(\w+)\}/g;

/** A template with each `{name}` replaced. */
export function fill(template: string, paramOf: (name: string) => string): string {
  return template.replace(PARAM, (_, name: string) => paramOf(name));
}

export function paramsIn(template: string): string[] {
  return Array.from(template.matchAll(PARAM), ([, name = ""]) => name);
}
