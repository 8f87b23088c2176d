import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { attempt, fail, root, run } from "../shell.js";
import { hasRustSource, TARGET, wasmTools } from "../tools.js";
import { type Entry, entries, generated } from "./entries.js";

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "simd", "reference-types", "multivalue"];

/** Large functions compress worse than the small ones they are made of, and like functions better side by side. */
const OPTIMISER = [
  "-Oz",
  "-Oz",
  "--one-caller-inline-max-function-size=20",
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
];

/** How to compile. */
interface Recipe {
  readonly env: NodeJS.ProcessEnv;
  readonly cargo: readonly string[];
  readonly rustc: readonly string[];
  /** rustc's `opt-level`, in the place of the entry's own. */
  readonly optLevel?: Entry["optLevel"];
}

/** Stable Rust can't pick out the hot functions, so all are compiled for a balance of size and speed. */
const STOCK: Recipe = { env: {}, cargo: [], rustc: [], optLevel: "s" };

/** These flags are not stable yet. */
const TUNED: Recipe = {
  env: { RUSTC_BOOTSTRAP: "1" },
  // The standard library is built from source, without the panic messages that nothing in wasm can print.
  cargo: ["-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size"],
  rustc: [
    "-Zunstable-options",
    "-Cpanic=immediate-abort",
    "-Zfmt-debug=none",
    // Turns on `optimize(speed)` for the functions that are marked with it.
    "--cfg=tuned",
    // Strength reduction gives loops more variables, which in wasm cost bytes and gain nothing.
    "-Cllvm-args=-disable-lsr",
  ],
};

/** Compiles an entry point's wasm and generates its glue, unless its sources are unchanged. */
export function buildWasm(entry: Entry): void {
  const stamp = join(generated, `${entry.name}.stamp`);
  const fingerprint = fingerprintOf(entry);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint) return;

  const env = wasmTools();
  if (!hasRustSource(env) || !compile(entry, env, TUNED)) {
    console.error(
      "Building with stable Rust's flags alone, which makes larger wasm. The tuned build needs rust-src and Rust 1.92.",
    );
    if (!compile(entry, env, STOCK)) fail("cargo failed.");
  }

  const compiled = join(env.CARGO_TARGET_DIR ?? "", TARGET, "wasm/dicewright_wasm.wasm");
  const glue = ["--target", "web", "--omit-default-module-path", "--out-dir", generated, "--out-name", entry.name];
  // The last flag lets `runtime/loader.ts` start a fresh instance.
  run("wasm-bindgen", [compiled, ...glue, "--experimental-reset-state-function"], { env });

  // The input keeps its function names, for profiling.
  const [named, optimised] = [join(generated, `${entry.name}_bg.wasm`), join(generated, `${entry.name}.wasm`)];
  const enabled = FEATURES.map((feature) => `--enable-${feature}`);
  run("wasm-opt", [named, ...OPTIMISER, ...enabled, "-o", optimised], { env });
  writeFileSync(stamp, fingerprint);
}

function compile(entry: Entry, tools: NodeJS.ProcessEnv, recipe: Recipe): boolean {
  const flags = [
    "-Ctarget-feature=+simd128",
    // Panic locations would otherwise hold the builder's folders.
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`,
    ...recipe.rustc,
  ];
  const env = {
    ...tools,
    ...recipe.env,
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  };
  const crate = ["--package", "dicewright-wasm", "--no-default-features", "--features", entry.name];
  // As a cdylib alone, because cargo skips link-time optimisation when it also makes an rlib.
  const form = ["--crate-type", "cdylib", "--target", TARGET, "--profile", "wasm"];
  // For our own crates alone, so that the entry points share the rest of the build.
  const level = ["core", "wasm"].map(
    (name) => `--config=profile.wasm.package.dicewright-${name}.opt-level="${recipe.optLevel ?? entry.optLevel}"`,
  );
  return attempt("cargo", ["rustc", "--locked", ...recipe.cargo, ...level, ...crate, ...form], { env });
}

/** A hash of all that goes into the entry's wasm. Cargo can't tell, as the entries share one output file. */
function fingerprintOf(entry: Entry): string {
  const foreign = entries.filter((other) => other !== entry).flatMap((other) => other.modules);
  const sources = readdirSync(join(root, "crates"), { recursive: true, encoding: "utf8" })
    .filter((path) => !path.split(sep).some((folder) => folder === "tests" || foreign.includes(folder)))
    .map((path) => join("crates", path));
  const hash = createHash("sha256").update(entry.optLevel);
  for (const path of ["Cargo.toml", "Cargo.lock", "scripts/build/wasm.ts", ...sources.sort()]) {
    if (statSync(join(root, path)).isFile()) hash.update(path).update(readFileSync(join(root, path)));
  }
  return hash.digest("hex");
}
