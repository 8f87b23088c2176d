// Finds the tools that the build needs, and installs those that are missing.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { attempt, fail, output, root, which } from "./shell.js";

export const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const MIN_BINARYEN = 117;

/** Installed tools live outside the checkout, so that every clone shares them. */
export const cache =
  process.env.DICEWRIGHT_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "dicewright");

/** Where cargo's output for wasm is kept. A second clone that names the first one's folder reuses its work. */
export const targetFolder = process.env.DICEWRIGHT_TARGET_DIR ?? join(root, "target");

type Env = NodeJS.ProcessEnv;

function withFolder(env: Env, folder: string): Env {
  return { ...env, PATH: folder + delimiter + (env.PATH ?? env.Path) };
}

interface Tool {
  readonly name: string;
  works(env: Env): boolean;
  install(folder: string): boolean;
}

/** `env` with a tool on its PATH: as it is, or from the cache folder `name`, installed there if need be. */
function find(env: Env, tool: Tool): Env | undefined {
  const folder = join(cache, tool.name);
  const working = () => [env, withFolder(env, join(folder, "bin"))].find(tool.works);
  return working() ?? (tool.install(folder) ? working() : undefined);
}

/** {@link find} for a tool that the script can't do without. */
function provide(env: Env, tool: Tool & { advice: string }): Env {
  return find(env, tool) ?? fail(`${tool.name} is missing and could not be installed. ${tool.advice}`);
}

/** Installs conda-forge's packages into a folder, if there is a conda to do it. */
export function conda(folder: string, ...packages: string[]): boolean {
  const manager = ["micromamba", "mamba", "conda"].find((program) => which(program));
  return !!manager && attempt(manager, ["create", "-y", "-q", "-p", folder, "-c", "conda-forge", ...packages]);
}

function cargoInstall(env: Env, folder: string, ...crate: string[]): boolean {
  return attempt("cargo", ["install", ...crate, "--debug", "--root", folder], { env });
}

/** An environment with cargo, rustfmt and clippy for this machine's own target. */
export function nativeTools(): Env {
  const works = (env: Env) => ["fmt", "clippy"].every((tool) => output("cargo", [tool, "--version"], env));
  if (works(process.env)) return process.env;
  if (which("rustup")) attempt("rustup", ["component", "add", "rustfmt", "clippy"]);
  const env = wasmRust();
  return works(env) ? env : fail("rustfmt and clippy are missing. Install both for your Rust toolchain.");
}

function hasTarget(env: Env): boolean {
  return existsSync(output("rustc", ["--print", "target-libdir", "--target", TARGET], env) ?? "");
}

function wasmRust(): Env {
  return provide(process.env, {
    name: `rust-wasm-${CONDA_RUST}`,
    works: hasTarget,
    install: (folder) =>
      (!!which("rustup") && attempt("rustup", ["target", "add", TARGET], { timeout: 180_000 })) ||
      conda(folder, `rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`),
    advice: `Install Rust with rustup and run \`rustup target add ${TARGET}\`, or install micromamba.`,
  });
}

/** An environment with a Rust that compiles to wasm, wasm-bindgen and wasm-opt. */
export function wasmTools(): Env {
  const rust = wasmRust();
  const lockFile = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lockFile)?.[1] ?? "";
  const withBindgen = provide(rust, {
    name: `wasm-bindgen-${version}`,
    works: (env) => output("wasm-bindgen", ["--version"], env)?.split(" ")[1] === version,
    install: (folder) => cargoInstall(rust, folder, "wasm-bindgen-cli", "--version", version),
    advice: `Run \`cargo install wasm-bindgen-cli --version ${version}\`.`,
  });
  const withOptimizer = provide(withBindgen, {
    name: "binaryen",
    works: (env) => Number(/\d+/.exec(output("wasm-opt", ["--version"], env) ?? "")) >= MIN_BINARYEN,
    install: (folder) =>
      conda(folder, "binaryen") ||
      attempt("npm", [
        "install",
        "--global",
        "--prefix",
        join(folder, process.platform === "win32" ? "bin" : ""),
        "binaryen",
      ]),
    advice: `Put wasm-opt, from Binaryen ${MIN_BINARYEN} or later, on the PATH.`,
  });
  // A folder apart, because this compiler may not be the native one, and each would undo the other's work.
  return { ...withOptimizer, CARGO_TARGET_DIR: join(targetFolder, "web") };
}

/** `env` with wasm-pack. */
export function withWasmPack(env: Env): Env {
  return provide(env, {
    name: "wasm-pack",
    works: (candidate) => !!output("wasm-pack", ["--version"], candidate),
    install: (folder) => conda(folder, "wasm-pack") || cargoInstall(env, folder, "wasm-pack"),
    advice: "Run `cargo install wasm-pack`.",
  });
}
