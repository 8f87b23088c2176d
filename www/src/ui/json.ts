import { isObject } from "../state/fields.js";

/** Reads a JSON object. Throws on anything else. */
export function parseObject(json: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(json.trim());
  } catch (error) {
    throw new Error(`This is not valid JSON: ${(error as Error).message}`);
  }
  if (!isObject(value)) throw new Error("This must be a JSON object, in braces.");
  return value;
}
