import { readFileSync } from "node:fs";

/** The `{ locale, text, tag }` of each line of a file of wordings. */
export function wordings(file) {
  let locale;
  return readFileSync(new URL(`fixtures/${file}`, import.meta.url), "utf8")
    .split("\n")
    .flatMap((line) => {
      locale = /^\[(\w+)\]$/.exec(line)?.[1] ?? locale;
      const [, text, tag] = /^([^#].*) => (.+)$/.exec(line) ?? [];
      return text ? [{ locale, text, tag: tag === "-" ? null : tag }] : [];
    });
}
