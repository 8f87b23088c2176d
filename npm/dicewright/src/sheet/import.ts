import { DicewrightError } from "../runtime/error.js";
import { plain } from "../runtime/plain.js";
import { type Attributes, kindOf, put } from "./attributes.js";
import { importedRowId } from "./row-id.js";

type Fields = Record<string, unknown>;

const LEVEL_DIFFICULTIES = new Map([
  ["E", "-1"],
  ["A", "-2"],
  ["H", "-3"],
  ["VH", "-4"],
  ["WC", "-5 + 1"],
  ["T/H", "0"],
]);

/** By section: what the sheet stores for each of the exporter's difficulties. */
const DIFFICULTIES = new Map([
  ["skills", LEVEL_DIFFICULTIES],
  ["spells", LEVEL_DIFFICULTIES],
  [
    "techniquesrevised",
    new Map([
      ["A", "Average"],
      ["H", "Hard"],
    ]),
  ],
]);

/** Keys that tell an export from a flat map of attributes. */
const EXPORT_KEY = /^(CharacterName|Repeating[A-Z][A-Za-z]*|[A-Z][a-z][A-Za-z]*(Points|Mod))$/;

/**
 * The attributes of a character, from JSON text or its parsed value. That is either an export made
 * for Roll20's GURPS sheet, as GURPS Character Assistant writes, or the flat map of `Sheet.attributes`.
 */
export function importCharacter(source: string | object): Attributes {
  const character = requireFields(typeof source === "string" ? parse(source) : plain(source, "source"), "a character");
  const isExport = Object.keys(character).some((key) => EXPORT_KEY.test(key));
  const attributes: Attributes = {};
  let rows = 0;
  for (const [key, value] of Object.entries(character)) {
    const section = isExport ? /^Repeating([A-Z][A-Za-z]*)$/.exec(key)?.[1]?.toLowerCase() : undefined;
    if (value === null) continue;
    if (section === undefined) {
      put(attributes, isExport ? snakeCase(key) : key, scalar(value, key));
      continue;
    }
    if (!Array.isArray(value)) throw invalid(`\`${key}\` must be an array of rows, not ${kindOf(value)}`);
    value.forEach((row, index) => {
      const prefix = `repeating_${section}_${importedRowId(++rows)}_`;
      for (const [field, stored] of rowFields(section, row, `${key}[${index}]`)) attributes[prefix + field] = stored;
    });
  }
  return attributes;
}

function* rowFields(section: string, row: unknown, place: string): Generator<[string, string | number]> {
  for (const [key, value] of Object.entries(requireFields(row, `\`${place}\``))) {
    const field = snakeCase(key);
    // The exporter's own level, which the sheet works out again.
    if (value === null || (field === "skill" && (section === "skills" || section === "spells"))) continue;
    const stored = scalar(value, `${place}.${key}`);
    if (field !== "difficulty") yield [field, stored];
    else if (stored !== "") yield [field, difficulty(section, stored, `${place}.${key}`)];
    // The exporter gives a language's cost, which the sheet totals under another name.
    if (section === "languages" && (field === "spoken" || field === "written")) yield [`${field}_points`, stored];
  }
}

function difficulty(section: string, written: string | number, place: string): string | number {
  const codes = DIFFICULTIES.get(section);
  if (!codes) return written;
  const code = String(written).trim().toUpperCase();
  const stored = codes.get(code) ?? [...codes.values()].find((stored) => stored.toUpperCase() === code);
  if (stored !== undefined) return stored;
  throw invalid(`\`${place}\` is "${written}", which is not one of ${[...codes.keys()].join(", ")}`);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch (error) {
    throw invalid(`the character is not JSON: ${(error as Error).message}`);
  }
}

function requireFields(value: unknown, what: string): Fields {
  if (kindOf(value) === "an object") return value as Fields;
  throw invalid(`${what} must be an object, not ${kindOf(value)}`);
}

function scalar(value: unknown, place: string): string | number {
  if (typeof value === "string") return value;
  if (typeof value === "boolean") return Number(value);
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  throw invalid(`\`${place}\` must be a text, a number or a boolean, not ${kindOf(value)}`);
}

function snakeCase(key: string): string {
  return key.replace(/([a-z\d])([A-Z])/g, "$1_$2").toLowerCase();
}

function invalid(message: string): DicewrightError {
  return new DicewrightError({ code: "INVALID_CHARACTER", message });
}
