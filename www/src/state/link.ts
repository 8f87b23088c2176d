// A link is `#<view>?v=2&<input>=<value>&…`. A text is written as it is, and any other value as JSON.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { INITIAL, type State, sift, VERSION } from "./schema.js";
import { upgrade } from "./upgrade.js";

/** These are long, so their JSON is also deflated and put in base64url. `character` is from version 1. */
const PACKED = ["check", "card", "sheet", "build", "hero", "character"];
/** `result` is from version 1. */
const TEXTS = [...Object.keys(INITIAL).filter((key) => typeof INITIAL[key as keyof State] === "string"), "result"];
const MAX_UNPACKED_BYTES = 4_000_000;

/** Stands for a value that can't be read, and fits no input. */
const UNREADABLE = Symbol("unreadable");

export interface Link {
  view: string;
  /** The inputs that could be read. A bare address has none. */
  inputs?: Partial<State>;
  /** What was wrong with the rest. */
  fault?: string;
}

export function writeLink(view: string, inputs: Partial<State>): string {
  const query = new URLSearchParams({ v: String(VERSION) });
  for (const [key, value] of Object.entries(inputs)) {
    if (PACKED.includes(key)) query.set(key, pack(JSON.stringify(value)));
    else query.set(key, typeof value === "string" ? value : JSON.stringify(value));
  }
  return `#${view}?${query}`;
}

export function readLink(hash: string): Link {
  const [, view = "", query = ""] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  if (query === "") return { view };
  const parameters = new URLSearchParams(query);
  const version = Number(parameters.get("v"));
  if (version !== 1 && version !== VERSION) {
    return { view, fault: "This link is broken, or from another version of this page." };
  }
  const values = Object.fromEntries([...parameters].map(([key, text]) => [key, decode(key, text)]));
  const { inputs, damaged } = sift(version === 1 ? upgrade(values) : values);
  const fault = `This link is broken, so part of it was left out: ${damaged.join(", ")}.`;
  return damaged.length ? { view, inputs, fault } : { view, inputs };
}

function decode(key: string, text: string): unknown {
  // This is what URLSearchParams makes of an escape that was cut short.
  if (text.includes("\ufffd")) return UNREADABLE;
  if (TEXTS.includes(key)) return text;
  try {
    return JSON.parse(PACKED.includes(key) ? unpack(text) : text);
  } catch {
    return UNREADABLE;
  }
}

function pack(json: string): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(json)), true));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpack(packed: string): string {
  const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
  return strFromU8(inflateSync(bytes, { out: new Uint8Array(MAX_UNPACKED_BYTES) }));
}
