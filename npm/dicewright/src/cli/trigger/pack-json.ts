// The triggers of a JSON file. `JSON.parse` says which strings they are, and a second pass where they stand.
import { visit } from "jsonc-parser";
import { editBetween, respelled } from "./edits.js";
import { type PackTrigger, triggersOf } from "./pack.js";

const MAX_DEPTH = 256;

const READER = {
  get: (map: unknown, key: string) =>
    typeof map === "object" && map ? (Reflect.get(map, key) ?? undefined) : undefined,
  textOf: (node: unknown) => (typeof node === "string" ? node : undefined),
};

type Path = (string | number)[];

/** Throws if the file is not well-formed. */
export function jsonTriggers(json: string): PackTrigger[] {
  const texts = new Map<string, string>();
  collect(JSON.parse(json), [], texts);
  if (texts.size === 0) return [];

  // Of two values with one path, the later is the one that `JSON.parse` keeps.
  const triggers = new Map<string, PackTrigger>();
  const wanted = new Set(texts.values());
  visit(json, {
    onLiteralValue(text, start, length, _line, _column, pathOf) {
      const path = wanted.has(text) ? JSON.stringify(pathOf()) : "";
      if (texts.has(path)) triggers.set(path, triggerAt(text, json.slice(start, start + length), start));
    },
  });
  return [...triggers.values()].sort((one, other) => one.start - other.start);
}

/** Adds the text of each trigger in `value`, by its path. */
function collect(value: unknown, path: Path, texts: Map<string, string>): void {
  if (typeof value !== "object" || value === null) return;
  if (path.length > MAX_DEPTH) throw new Error(`it is nested more than ${MAX_DEPTH} deep`);
  for (const trigger of triggersOf<unknown>(value, READER)) {
    if (typeof trigger.node === "string") texts.set(JSON.stringify([...path, ...trigger.path]), trigger.node);
  }
  for (const [key, member] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    path.push(key);
    collect(member, path, texts);
    path.pop();
  }
}

function triggerAt(text: string, source: string, start: number): PackTrigger {
  const editFor = (wanted: string) =>
    editBetween(source, respelled(source, text, wanted, read) ?? JSON.stringify(wanted), start);
  return { text, source, start, editFor };
}

function read(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    return undefined;
  }
}
