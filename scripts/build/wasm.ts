import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { root, run } from "../shell.js";
import { TARGET, wasmTools } from "../tools.js";
import { type Entry, entries, generated } from "./entries.js";

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "simd", "reference-types", "multivalue"];

/** Compiles an entry point's wasm and generates its glue, unless its sources are unchanged. */
export function buildWasm(entry: Entry): void {
  const stamp = join(generated, `${entry.name}.stamp`);
  const fingerprint = fingerprintOf(entry);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint) return;

  const env = wasmTools();
  compile(entry, env);

  const compiled = join(env.CARGO_TARGET_DIR ?? "", TARGET, "wasm/dicewright_wasm.wasm");
  const glue = ["--target", "web", "--omit-default-module-path", "--out-dir", generated, "--out-name", entry.name];
  // The last flag lets `runtime/loader.ts` start a fresh instance.
  run("wasm-bindgen", [compiled, ...glue, "--experimental-reset-state-function"], { env });

  // The input keeps its function names, for profiling.
  const [named, optimised] = [join(generated, `${entry.name}_bg.wasm`), join(generated, `${entry.name}.wasm`)];
  const enabled = FEATURES.map((feature) => `--enable-${feature}`);
  run("wasm-opt", [named, "-O3", "--strip-debug", "--strip-producers", ...enabled, "-o", optimised], { env });
  writeFileSync(stamp, fingerprint);
}

function compile(entry: Entry, tools: NodeJS.ProcessEnv): void {
  const flags = [
    "-Ctarget-feature=+simd128",
    // Panic locations would otherwise hold the builder's folders.
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`,
  ];
  const env = { ...tools, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
  const crate = ["--package", "dicewright-wasm", "--no-default-features", "--features", entry.name];
  // As a cdylib alone, because cargo skips link-time optimisation when it also makes an rlib.
  const form = ["--crate-type", "cdylib", "--target", TARGET, "--profile", "wasm"];
  run("cargo", ["rustc", "--locked", ...crate, ...form], { env });
}

/** A hash of all that goes into the entry's wasm. Cargo can't tell, as the entries share one output file. */
export function fingerprintOf(entry: Entry): string {
  const foreign = entries.flatMap(({ modules }) => modules).filter((name) => !entry.modules.includes(name));
  const sources = readdirSync(join(root, "crates"), { recursive: true, encoding: "utf8" })
    .filter((path) => !path.split(sep).some((folder) => folder === "tests" || foreign.includes(folder)))
    .map((path) => join("crates", path));
  const hash = createHash("sha256");
  for (const path of ["Cargo.toml", "Cargo.lock", "scripts/build/wasm.ts", ...sources.sort()]) {
    if (statSync(join(root, path)).isFile()) hash.update(path).update(readFileSync(join(root, path)));
  }
  return hash.digest("hex");
}
