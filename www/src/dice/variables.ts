import { parseObject } from "../ui/json.js";

/** A comma, semicolon or line end that comes before another name. Any other belongs to a value. */
const SEPARATOR = /[,;\n](?=\s*[@#]?[\p{L}_][\p{L}\d_.-]*\s*[=:])/u;
const ASSIGNMENT = /^\s*@?([^\s=:]+)\s*[=:](.*)$/s;

/** Reads `str = 4, die = 1d8`, or a JSON object, as a context. Throws on anything else. */
export function parseVariables(text: string): Record<string, unknown> {
  const trimmed = text.trim().replace(/[,;]$/, "");
  if (trimmed === "") return {};
  return trimmed.startsWith("{") ? parseObject(trimmed) : Object.fromEntries(trimmed.split(SEPARATOR).map(assignment));
}

function assignment(text: string): [string, string | number] {
  const [, name, written = ""] = ASSIGNMENT.exec(text) ?? [];
  const value = written.trim().replace(/^[−–]/, "-");
  if (!name || !value) throw new Error("Give each variable a name and a value, as in `str = 4, dex = 2`.");
  return [name, /^[+-]?\d*\.?\d+$/.test(value) ? Number(value) : value];
}
