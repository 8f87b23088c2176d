import { DicewrightError, fromWasm } from "./error.js";

/** Where the wasm comes from: an address, a response, its bytes, or a compiled module. */
export type WasmSource = string | URL | Response | ArrayBuffer | ArrayBufferView | WebAssembly.Module;

/** How one kind of host finds an entry point's wasm. The build picks one of `hosts/` for each file. */
export interface Host {
  /** The bytes, where they are at hand without waiting. The entry point then starts on import. */
  readonly bytes?: () => Uint8Array;
  /** The places that `init()` tries, in order. */
  readonly places?: readonly Place[];
}

/** One attempt to get the wasm. */
export interface Place {
  readonly description: string;
  readonly open: () => WasmSource | Promise<WasmSource>;
}

interface Glue {
  initSync(options: { module: WebAssembly.Module | BufferSource }): { readonly memory: WebAssembly.Memory };
}

/** One entry point's wasm: starts it, and guards the calls into it. */
export class Wasm {
  readonly #entry: string;
  readonly #glue: Glue;
  readonly #host: Host;
  #memory: WebAssembly.Memory | undefined;
  #loading: Promise<void> | undefined;
  #failure: unknown;

  constructor(entry: string, glue: Glue, host: Host) {
    this.#entry = entry;
    this.#glue = glue;
    this.#host = host;
    try {
      if (host.bytes) this.#memory = glue.initSync({ module: host.bytes() as BufferSource }).memory;
    } catch (error) {
      // Importing still succeeds, so that `init(source)` can mend it.
      this.#failure = error;
    }
  }

  /** The instance's memory. Throws if it has not started. */
  get memory(): WebAssembly.Memory {
    if (this.#memory) return this.#memory;
    const message = `${this.#entry} was called before its wasm was loaded`;
    const hint = `First \`import init from "${this.#entry}"\` and \`await init()\`.`;
    throw new DicewrightError({ code: "NOT_INITIALIZED", message, hint }, { cause: this.#failure });
  }

  /** Runs a call into the wasm, and throws its failure as a `DicewrightError`. */
  call<T>(run: () => T): T {
    void this.memory;
    try {
      return run();
    } catch (thrown) {
      throw fromWasm(thrown);
    }
  }

  /** Loads the wasm once, however often it is called. After a failure it can be called again. */
  readonly init = (source?: WasmSource | Promise<WasmSource>): Promise<void> => {
    if (this.#memory) return Promise.resolve();
    this.#loading ??= this.#load(source).finally(() => {
      this.#loading = undefined;
    });
    return this.#loading;
  };

  async #load(source: WasmSource | Promise<WasmSource> | undefined): Promise<void> {
    const { bytes, places = [] } = this.#host;
    const own = bytes ? [{ description: "the wasm that came with the package", open: bytes }] : places;
    const tried: string[] = [];
    for (const place of source === undefined ? own : [{ description: "the given source", open: () => source }]) {
      try {
        this.#memory = this.#glue.initSync({ module: await compile(await place.open()) }).memory;
        return;
      } catch (error) {
        this.#failure = error;
        tried.push(`${place.description} (${error instanceof Error ? error.message : error})`);
      }
    }
    const message = `${this.#entry} could not load its wasm. Tried ${tried.join("; then ")}.`;
    const hint =
      `Call init() again with the address or bytes of the .wasm file, or import "${this.#entry}/inline". ` +
      "A Content-Security-Policy must allow 'wasm-unsafe-eval'.";
    throw new DicewrightError({ code: "LOAD_FAILED", message, hint }, { cause: this.#failure });
  }
}

async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  const found = typeof source === "string" || source instanceof URL ? await download(source) : source;
  if (typeof Response === "undefined" || !(found instanceof Response)) {
    return WebAssembly.compile(found as BufferSource);
  }
  if (!found.ok) throw new Error(`${found.url} answered ${found.status}`);
  // Streaming insists on this type, which not every server sends.
  return found.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(found)
    : WebAssembly.compile(await found.arrayBuffer());
}

function download(address: string | URL): Promise<Response> {
  return fetch(address).catch((error: unknown) => {
    throw new Error(`fetching ${address} failed: ${error}`);
  });
}
