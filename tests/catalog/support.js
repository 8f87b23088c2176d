import { Catalog, DicewrightError } from "dicewright/catalog";

/** The keys that a choice offers, sorted. */
export const keys = ({ options }) => options.map(({ key }) => key).sort();

/** The error that a call throws, if it throws. Anything but a deliberate refusal fails the test. */
export function thrown(call) {
  try {
    call();
  } catch (error) {
    if (error instanceof DicewrightError && error.code !== "INTERNAL_ERROR") return error;
    throw error;
  }
}

/** Lines of a data file, written with two or more spaces for each tab. */
export const lst = (text) => text.replace(/^\n/, "").replace(/^ +/gm, "").replace(/ {2,}/g, "\t");

/** The source of a campaign that has one file for each tag. */
export function campaign(texts) {
  const names = Object.keys(texts).map((tag) => [tag, `${tag.toLowerCase()}.lst`]);
  const files = Object.fromEntries(names.map(([tag, file]) => [file, lst(texts[tag])]));
  return { entry: "main.pcc", files: { ...files, "main.pcc": names.map((line) => line.join(":")).join("\n") } };
}

export const load = (texts) => Catalog.load(campaign(texts));

/** Each diagnostic as `CODE file:line`. */
export const places = ({ diagnostics }) => diagnostics.map(({ code, file, line }) => `${code} ${file}:${line}`);
