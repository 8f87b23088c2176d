// What `scripts/build/bundle.ts` supplies for the entry point and host that it is bundling.

/** The name of the entry point's wasm file, such as `./sheet.wasm`, written in as a literal. */
declare const WASM_FILE: string;

declare module "#host" {
  export const host: import("../loader.js").Host;
}

declare module "#base64" {
  export const base64: string;
}
