import { parseObject } from "../lib/json.js";

const NAME = String.raw`[@#]?[\p{L}_][\p{L}\d_.|-]*\s*[=:]`;
/** A line end; or, before another name, a comma, a semicolon or the space after a number. Any other is in a value. */
const SEPARATOR = new RegExp(
  String.raw`[,;]?[ \t]*[\r\n]\s*|[,;](?=\s*${NAME})|(?<=[=:]\s*[+−–-]?\d+)\s+(?=${NAME})`,
  "u",
);
const ASSIGNMENT = /^\s*@?([^\s=:]+)\s*[=:](.*)$/s;

/** Reads `str = 4, die = 1d8`, or a JSON object, as a context. Throws on anything else. */
export function parseVariables(text: string): Record<string, unknown> {
  const trimmed = tidied(text);
  if (trimmed === "") return {};
  return trimmed.startsWith("{") ? parseObject(trimmed) : Object.fromEntries(trimmed.split(SEPARATOR).map(assignment));
}

/** Adds the variables that a text lacks, and leaves all that it has. Throws if it is malformed. */
export function withVariables(text: string, wanted: Record<string, string | number>): string {
  const own = parseVariables(text);
  const missing = Object.entries(wanted).filter(([name]) => !has(own, name));
  if (missing.length === 0) return text;
  if (tidied(text).startsWith("{")) return JSON.stringify({ ...own, ...Object.fromEntries(missing) });
  return [tidied(text), ...missing.map(([name, value]) => `${name} = ${value}`)].filter(Boolean).join(", ");
}

function has(context: Record<string, unknown>, path: string): boolean {
  const nested = path.split(".").reduce<unknown>((held, name) => Object(held)[name], context);
  return Object.hasOwn(context, path) || nested !== undefined;
}

function tidied(text: string): string {
  return text.trim().replace(/[,;]$/, "");
}

function assignment(text: string): [string, string | number] {
  const [, name, written = ""] = ASSIGNMENT.exec(text) ?? [];
  const value = written.trim().replace(/^[−–]/, "-");
  if (!name || !value) throw new Error("Give each variable a name and a value, as in `str = 4, dex = 2`.");
  return [name, /^[+-]?\d*\.?\d+$/.test(value) ? Number(value) : value];
}
