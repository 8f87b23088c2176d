// Finding, reading and replacing the files of a compendium's sources.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { DicewrightError } from "../../runtime/error.js";
import { readText } from "../files.js";
import { printError, report } from "../terminal.js";
import { Lines } from "./edits.js";
import type { Pack } from "./pack.js";
import { jsonTriggers } from "./pack-json.js";
import { yamlTriggers } from "./pack-yaml.js";

const PACK_FILE = /\.(ya?ml|json)$/i;
const BYTE_ORDER_MARK = "\ufeff";

const MAX_FILE_BYTES = 8_000_000;

/**
 * Visits each pack file in `paths`, which are files and folders. A file that can't be read or written
 * is reported, and doesn't stop the rest. Returns how many were.
 */
export function eachPack(paths: string[], visit: (pack: Pack) => void): number {
  const seen = new Set<string>();
  let failures = 0;

  function walk(path: string, isNamed: boolean): void {
    try {
      const entry = fs.statSync(path);
      const isWanted = entry.isDirectory() || isNamed || PACK_FILE.test(path);
      const real = fs.realpathSync(path);
      if (!isWanted || seen.has(real)) return;
      seen.add(real);
      if (entry.isDirectory()) {
        const names = fs.readdirSync(path).filter((name) => !name.startsWith(".") && name !== "node_modules");
        for (const name of names.sort()) walk(join(path, name), false);
      } else {
        visit(readPack(path, entry));
      }
    } catch (error) {
      failures++;
      const isKnown = error instanceof DicewrightError;
      printError(report((isKnown ? error : fileError("UNREADABLE_FILE", path, error)).toJSON()));
    }
  }

  for (const path of paths) walk(path, true);
  return failures;
}

function readPack(file: string, entry: fs.Stats): Pack {
  if (!entry.isFile()) throw new Error("not an ordinary file");
  if (entry.size > MAX_FILE_BYTES) {
    const message = `a pack file may have at most ${MAX_FILE_BYTES} bytes`;
    throw new DicewrightError({ code: "FILE_TOO_LARGE", message, file, hint: "Unpack it to one file for each entry." });
  }
  const text = readText(file);
  const mark = Buffer.byteLength(text) < entry.size ? BYTE_ORDER_MARK : "";
  const lines = new Lines(text);
  const triggers = /\.json$/i.test(file) ? jsonTriggers(text) : yamlTriggers(file, text, lines);
  return { file, mark, text, lines, triggers };
}

/** Gives a pack a new text in one step, so that an interruption leaves the old file or the new one. */
export function replacePack({ file, mark }: Pack, text: string): void {
  const real = fs.realpathSync(file);
  // The file's own name may be as long as a name can be.
  const draft = join(dirname(real), `.dicewright-${process.pid}.tmp`);
  try {
    // A rename would go through even where the file is read-only.
    fs.accessSync(real, fs.constants.W_OK);
    fs.writeFileSync(draft, mark + text, { flush: true });
    fs.chmodSync(draft, fs.statSync(real).mode);
    fs.renameSync(draft, real);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw fileError("UNWRITABLE_FILE", file, error);
  }
}

function fileError(code: string, file: string, cause: unknown): DicewrightError {
  return new DicewrightError({ code, message: (cause as Error).message, file });
}
