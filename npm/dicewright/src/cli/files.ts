import { readFileSync } from "node:fs";
import { DicewrightError } from "../runtime/error.js";

/** Reads a UTF-8 file, without its byte-order mark. */
export function readText(file: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    const hint = error instanceof TypeError ? { hint: "Save the file as UTF-8." } : {};
    throw new DicewrightError({ code: "UNREADABLE_FILE", message: (error as Error).message, file, ...hint });
  }
}

/** Reads a JSON file. */
export function readJson(file: string): unknown {
  const text = readText(file);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new DicewrightError({ code: "UNREADABLE_FILE", message: `not JSON: ${(error as Error).message}`, file });
  }
}
