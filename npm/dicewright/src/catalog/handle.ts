import { RawCatalog } from "../../generated/catalog.js";
import { DicewrightError } from "../runtime/error.js";
import { type CatalogSource, fieldsOf, Reader } from "./files.js";
import { wasm } from "./wasm.js";

/** Counts the instances of the wasm. A fresh one is started after a call that was cut short. */
let instance = 0;
wasm.onRestart(() => instance++);

/** A catalog in the wasm. It keeps the files that it read, and loads them again into a fresh instance. */
export class Handle {
  #load: (() => RawCatalog) | undefined;
  #loaded: { raw: RawCatalog; instance: number } | undefined;

  constructor(source: CatalogSource) {
    const { files, system, entry, roots } = fieldsOf(source);
    const readers = [new Reader(files, "files"), system == null ? undefined : new Reader(system, "system")] as const;
    this.#load = () => new RawCatalog(entry, roots, readers[0].read, readers[1]?.read);
    this.call(() => {});
    const misfit = readers[0].misfit ?? readers[1]?.misfit;
    if (misfit === undefined) return;
    this.free();
    const message = `the file \`${misfit}\` is neither a string nor bytes`;
    const hint = "For files that arrive later, use `Catalog.loadAsync`.";
    throw new DicewrightError({ code: "INVALID_OPTION", message, hint });
  }

  call<T>(run: (raw: RawCatalog) => T): T {
    const load = this.#load;
    if (!load) throw new DicewrightError({ code: "CATALOG_FREED", message: "the catalog was used after `free()`" });
    return wasm.call(() => {
      if (this.#loaded?.instance !== instance) this.#loaded = { raw: load(), instance };
      return run(this.#loaded.raw);
    });
  }

  free(): void {
    const loaded = this.#loaded;
    this.#load = this.#loaded = undefined;
    if (loaded) wasm.call(() => loaded.instance === instance && loaded.raw.free());
  }
}
