// What the module says, in each client's language.
import type { Diagnostic } from "dicewright";
import { translateDiagnostic } from "dicewright/view";
import type english from "../lang/en.json";
import { escapeHtml } from "./dom.js";

/** A key of the language files. */
export type Phrase = keyof typeof english extends `DICEWRIGHT.${infer Key}` ? Key : never;

export function keyOf(phrase: Phrase): string {
  return `DICEWRIGHT.${phrase}`;
}

/** A phrase as plain text, with `values` in its placeholders. */
export function say(phrase: Phrase, values: Record<string, string | number> = {}): string {
  const texts = Object.entries(values).map(([name, value]) => [name, String(value)]);
  return game.i18n.format(keyOf(phrase), Object.fromEntries(texts));
}

/** The options that make the package describe tags in this client's language. */
export function inOwnLanguage(): { locale: string } {
  return { locale: game.i18n.lang };
}

/** A diagnostic's cause and hint, in this client's language. */
export function sayFault(diagnostic: Diagnostic): string {
  const { message, hint = "" } = translateDiagnostic(diagnostic, inOwnLanguage());
  return `${message}. ${hint}`.trim();
}

/** Shows plain text as a notice. */
export function notify(level: "info" | "warn" | "error", text: string, options?: { permanent: boolean }): void {
  ui.notifications[level](escapeHtml(text), options);
}

/** Shows a progress bar, and returns the function that moves it. It goes when all is done. */
export function progress(phrase: Phrase, total: number): (done: number) => void {
  const bar = ui.notifications.info(say(phrase, { done: 0, total }), { progress: true });
  return (done) => bar?.update?.({ pct: total ? done / total : 1, message: say(phrase, { done, total }) });
}
