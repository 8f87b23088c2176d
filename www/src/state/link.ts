// A link is `#<view>?v=1&<input>=<value>&…`. A text is written as it is, and any other value as JSON.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { INITIAL, type State, sift, VERSION } from "./schema.js";

/** These are long, so their JSON is also deflated and put in base64url. */
const PACKED: readonly string[] = ["character", "card", "hero"] satisfies (keyof State)[];
const MAX_UNPACKED_BYTES = 2_000_000;

export function writeLink(view: string, inputs: Partial<State>): string {
  const query = new URLSearchParams({ v: String(VERSION) });
  for (const [key, value] of Object.entries(inputs)) {
    if (PACKED.includes(key)) query.set(key, pack(JSON.stringify(value)));
    else query.set(key, typeof value === "string" ? value : JSON.stringify(value));
  }
  return `#${view}?${query}`;
}

/** The view that a link names, the inputs that could be read, and what was wrong with the rest. */
export function readLink(hash: string): { view: string; inputs: Partial<State>; fault?: string } {
  const [, view = "", query = ""] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  if (query === "") return { view, inputs: {} };
  const parameters = new URLSearchParams(query);
  if (parameters.get("v") !== String(VERSION)) {
    return { view, inputs: {}, fault: "This link is broken, or from another version of this page." };
  }
  const { inputs, damaged } = sift(Object.fromEntries([...parameters].map(([key, text]) => [key, decode(key, text)])));
  const fault = `This link is broken, so part of it was left out: ${damaged.join(", ")}.`;
  return damaged.length ? { view, inputs, fault } : { view, inputs };
}

function decode(key: string, text: string): unknown {
  // This is what URLSearchParams makes of an escape that was cut short.
  if (text.includes("\ufffd")) return undefined;
  if (typeof INITIAL[key as keyof State] === "string") return text;
  try {
    return JSON.parse(PACKED.includes(key) ? unpack(text) : text);
  } catch {
    return undefined;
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
