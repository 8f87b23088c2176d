import type { CharacterFormat } from "../../generated/sheet.js";
import { type Diagnostic, DicewrightError, invalidOption } from "../runtime/error.js";
import { plain } from "../runtime/plain.js";
import { type Attributes, kindOf, put } from "./attributes.js";
import { compile, gurps } from "./rulesets.js";
import { wasm } from "./wasm.js";
import { escapedJson, unescaped, unescapedData } from "./wire.js";

/** A character that was read from a file. */
export interface ImportedCharacter {
  /** What kind of file it was. */
  format: CharacterFormat;
  /** For `new Sheet`. */
  attributes: Attributes;
  /** Warnings: what was left out, and each figure of the file that the ruleset works out differently. */
  diagnostics: Diagnostic[];
}

export interface ImportOptions {
  /** The ruleset that the character is meant for, and is checked against. By default, `gurps`. */
  ruleset?: string | undefined;
}

/**
 * Reads a `.gcs` file, an export of GURPS Character Assistant, or the flat map of `Sheet.attributes`.
 * It takes the file's text, its bytes, or its parsed value.
 */
export function readCharacter(source: string | Uint8Array | object, options: ImportOptions = {}): ImportedCharacter {
  if (kindOf(options) !== "an object") throw invalidOption(`\`options\` must be an object, not ${kindOf(options)}`);
  const { ruleset = gurps } = options;
  const text = escapedJson(textOf(source));
  const imported = wasm.call(() => compile(ruleset).import(text));
  const attributes: Attributes = {};
  for (const [name, value] of imported.attributes) put(attributes, unescaped(name), unescaped(value));
  return { format: imported.format, attributes, diagnostics: unescapedData(imported.diagnostics) };
}

/** The attributes that {@link readCharacter} gives, without its report. */
export function importCharacter(source: string | Uint8Array | object): Attributes {
  return readCharacter(source).attributes;
}

function textOf(source: unknown): string {
  if (typeof source === "string") return source;
  if (ArrayBuffer.isView(source) || source instanceof ArrayBuffer) return new TextDecoder().decode(source);
  return JSON.stringify(plain(source, "source") ?? null, (key, value) => {
    // NaN and the infinities are junk like any other, and as text they survive JSON.
    if (typeof value === "number" && !Number.isFinite(value)) return String(value);
    if (!["bigint", "function", "symbol"].includes(typeof value)) return value;
    const message = `\`${key || "source"}\` is ${kindOf(value)}, which no character holds`;
    throw new DicewrightError({ code: "INVALID_CHARACTER", message });
  });
}
