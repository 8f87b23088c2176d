import type { WasmSource } from "./source.js";

/** Compiles a source, fetching it if need be. A failure's message names the address and the cause. */
export async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is missing or switched off here");
  if (source instanceof WebAssembly.Module) return source;
  if (isA(source, "ArrayBuffer") || ArrayBuffer.isView(source)) return WebAssembly.compile(source as BufferSource);
  if (isAddress(source)) return fromResponse(await download(source));
  if (isA(source, "Response")) return fromResponse(source as Response);
  throw new Error("it is not an address, a Response, bytes or a WebAssembly.Module");
}

export function isAddress(source: WasmSource): source is string | URL {
  return typeof source === "string" || isA(source, "URL");
}

/** Unlike `instanceof`, this holds for another frame's objects, and needs no global that a sandbox may lack. */
function isA(value: unknown, kind: string): boolean {
  return Object.prototype.toString.call(value) === `[object ${kind}]`;
}

async function download(address: string | URL): Promise<Response> {
  try {
    return await fetch(address);
  } catch (cause) {
    throw new Error(`fetching ${address} failed: ${reason(cause)}`, { cause });
  }
}

async function fromResponse(response: Response): Promise<WebAssembly.Module> {
  const name = response.url || "the response";
  if (!response.ok) throw new Error(`${name} answered ${response.status}`);
  const type = response.headers.get("content-type");
  try {
    // Streaming insists on this type, which not every server sends.
    return await (type === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer()));
  } catch (cause) {
    throw new Error(`${name}, sent as ${type ?? "no type"}, did not compile: ${reason(cause)}`, { cause });
  }
}

/** The words of whatever was thrown. */
export function reason(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
