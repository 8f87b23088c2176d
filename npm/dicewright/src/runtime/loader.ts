import { compile, isAddress, reason } from "./compile.js";
import { DicewrightError, fromWasm } from "./error.js";
import type { Init, WasmSource } from "./source.js";

/** How one kind of host finds an entry point's wasm. The build picks one of `hosts/` for each file. */
export interface Host {
  /** The bytes, where they are at hand without waiting. The entry point then starts on import. */
  readonly bytes?: () => Uint8Array;
  /** The places that `init()` tries, in order. */
  readonly places: readonly Place[];
  /** The bytes at an address that is a file of this host's, which `fetch` can't read. */
  readonly readFile?: (address: string | URL) => Uint8Array | undefined;
}

/** One attempt to get the wasm. */
export interface Place {
  readonly description: string;
  readonly open: () => WasmSource | Promise<WasmSource>;
}

interface Glue {
  /** Starts an instance unless there is one, and gives its exports. */
  initSync(options: { module: WebAssembly.Module }): { readonly memory: WebAssembly.Memory };
  /** Puts a fresh instance in the place of the running one. Left out if the wasm holds what can't be made again. */
  reset?(): void;
}

/** One entry point's wasm: starts it, and guards the calls into it. */
export class Wasm {
  readonly #entry: string;
  readonly #glue: Glue;
  readonly #host: Host;
  #module: WebAssembly.Module | undefined;
  #memory: WebAssembly.Memory | undefined;
  #loading: { readonly source: unknown; readonly done: Promise<void> } | undefined;
  #failure: unknown;
  #runningCalls = 0;
  /** A trap, or a caller that ran out of stack, stops Rust halfway. Nothing in the instance can be trusted after it. */
  #wasCutShort = false;
  readonly #onRestart: (() => void)[] = [];

  constructor(entry: string, glue: Glue, host: Host) {
    this.#entry = entry;
    this.#glue = glue;
    this.#host = host;
    try {
      if (host.bytes) this.#start(new WebAssembly.Module(host.bytes() as BufferSource));
    } catch (error) {
      // Importing still succeeds, so that `init()` can mend it.
      this.#failure = error;
    }
  }

  /** The instance's memory. Throws if it has not started. */
  get memory(): WebAssembly.Memory {
    if (this.#memory) return this.#memory;
    throw this.#notInitialized();
  }

  /** The compiled wasm, which a worker can start an instance of. Throws if it has not started. */
  get module(): WebAssembly.Module {
    if (this.#module) return this.#module;
    throw this.#notInitialized();
  }

  #notInitialized(): DicewrightError {
    const message = `${this.#entry} was called before init() had loaded its wasm`;
    const hint = `First \`import init from "${this.#entry}"\` and \`await init()\`.`;
    return new DicewrightError({ code: "NOT_INITIALIZED", message, hint }, { cause: this.#failure });
  }

  /** Runs a call into the wasm, and throws its failure as a `DicewrightError`, with the `cause` that `caller` notes. */
  call<T>(run: () => T, caller?: { readonly cause: unknown }): T {
    void this.memory;
    this.#runningCalls++;
    try {
      if (this.#wasCutShort && this.#runningCalls === 1) this.#restart();
      return run();
    } catch (thrown) {
      // Noted before any call, for which the stack may have no room.
      this.#wasCutShort ||= thrown instanceof Error && thrown.name !== "DicewrightError";
      throw fromWasm(thrown, caller?.cause);
    } finally {
      this.#runningCalls--;
    }
  }

  /** Has `forget` called when a fresh instance is started, to drop whatever refers into the old one. */
  onRestart(forget: () => void): void {
    this.#onRestart.push(forget);
  }

  #restart(): void {
    if (this.#glue.reset && this.#module) {
      // Growing by nothing empties every view of the old memory, so that its holder asks for a new one.
      this.memory.grow(0);
      this.#glue.reset();
      this.#start(this.#module);
      for (const forget of this.#onRestart) forget();
    }
    this.#wasCutShort = false;
  }

  readonly init: Init = (source) => {
    if (this.#memory) return Promise.resolve();
    const running = this.#loading;
    // A call with a source of its own waits for the load that is running, and has its turn only if that fails.
    if (running && source != null && source !== running.source) return running.done.catch(() => this.init(source));
    this.#loading ??= {
      source,
      done: this.#load(source == null ? this.#host.places : [this.#given(source)]).finally(() => {
        this.#loading = undefined;
      }),
    };
    return this.#loading.done;
  };

  #given(source: WasmSource | Promise<WasmSource>): Place {
    const open = async () => {
      const given = await source;
      return (isAddress(given) && this.#host.readFile?.(given)) || given;
    };
    return { description: "the given source", open };
  }

  async #load(places: readonly Place[]): Promise<void> {
    const tried: string[] = [];
    for (const { description, open } of places) {
      try {
        this.#start(await compile(await open()));
        return;
      } catch (error) {
        this.#failure = error;
        tried.push(`${description} (${reason(error)})`);
      }
    }
    const message = `${this.#entry} could not load its wasm. Tried ${tried.join("; then ")}.`;
    const hint =
      `Call init() again with the address or bytes of ${WASM_FILE.split("/").pop()}, or import "${this.#entry}/inline". ` +
      "A Content-Security-Policy must allow 'wasm-unsafe-eval'.";
    // A console shows only the message of an error that nobody caught.
    throw new DicewrightError({ code: "LOAD_FAILED", message: `${message} ${hint}`, hint }, { cause: this.#failure });
  }

  #start(module: WebAssembly.Module): void {
    try {
      this.#memory = this.#glue.initSync({ module }).memory;
      this.#module = module;
    } catch (cause) {
      throw new Error(`it did not start, so it may belong to another entry point or release: ${reason(cause)}`, {
        cause,
      });
    }
  }
}
