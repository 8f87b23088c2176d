// Scratch projects outside the checkout, which know the package only as a user does.
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { root, which } from "../../scripts/shell.js";

export const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** A user's environment: nothing that `npm test` added, so none of the checkout's programs. */
const userEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV$|NODE_PATH$|PATH$)/.test(name)),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.endsWith(join("node_modules", ".bin")))
    .join(delimiter),
};

/** A program from the checkout's development dependencies. */
export const tool = (name) => which(name, { PATH: join(root, "node_modules/.bin") });

/** An empty project, which is removed after the file's tests. */
export class Project {
  constructor() {
    beforeAll(() => {
      this.folder = realpathSync(mkdtempSync(join(tmpdir(), "dicewright-")));
      this.write({ "package.json": '{ "private": true }' });
    });
    afterAll(() => rmSync(this.folder, { recursive: true, force: true }));
  }

  path(...parts) {
    return join(this.folder, ...parts);
  }

  write(files) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), text);
    }
  }

  /** Runs a program, and gives what it printed. Any exit status but 0 is an error. */
  run(program, args, { cwd = "", env = {} } = {}) {
    const shell = (which(program) ?? program).endsWith(".cmd");
    const options = { cwd: this.path(cwd), env: { ...userEnv, ...env }, shell, maxBuffer: 1 << 26 };
    return new Promise((resolve, reject) => {
      execFile(program, args, options, (error, stdout, stderr) =>
        error ? reject(new Error(error.message + stdout)) : resolve({ stdout, stderr }),
      );
    });
  }

  install(source, options) {
    return this.run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", source], options);
  }
}

export const TARBALL = `dicewright-${manifest.version}.tgz`;

/** Where a project keeps the package's scripts and wasm. */
export const DIST = "node_modules/dicewright/npm/dicewright/dist";

/** A project that has installed the packed package before the file's tests. */
export function projectWithTarball() {
  const project = new Project();
  beforeAll(async () => {
    // npm 10 runs `prepare` despite `--ignore-scripts`, which would rebuild `dist` under the other tests.
    // So what is packed is a copy without scripts.
    project.write({ "staged/package.json": JSON.stringify({ ...manifest, scripts: undefined }) });
    for (const path of [...manifest.files, "LICENSE", "README.md"].filter((path) => existsSync(join(root, path)))) {
      cpSync(join(root, path), project.path("staged", path), { recursive: true });
    }
    await project.run("npm", ["pack", "./staged"]);
    rmSync(project.path("staged"), { recursive: true });
    await project.install(`./${TARBALL}`);
  });
  return project;
}
