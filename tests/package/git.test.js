import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { root } from "../../scripts/shell.js";
import { targetFolder } from "../../scripts/tools.js";
import { answers, application, moduleOf } from "./examples.js";
import { Project } from "./project.js";

const project = new Project();

test("installing from a git URL builds the package, which then rolls", { timeout: 3_600_000 }, async () => {
  // A repository of the checkout as it is now, so that work which is not yet committed is tested too.
  const repository = project.path("dicewright.git");
  await project.run("git", ["init", "--bare", repository]);
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  const git = (...args) => project.run("git", ["--git-dir", repository, "--work-tree", root, ...author, ...args]);
  await git("add", "--all");
  await git("commit", "--quiet", "--message", "The checkout");

  // The checkout's cargo output saves compiling the dependencies again.
  const env = { DICEWRIGHT_TARGET_DIR: targetFolder };
  await project.install(`git+${pathToFileURL(repository)}`, { env });

  project.write({ ...application("src", moduleOf), "src/package.json": '{ "type": "module" }' });
  const { stdout } = await project.run(process.execPath, ["src/index.js"]);
  expect(stdout.trim().split("\n").sort()).toEqual(answers.toSorted());
  const rolled = await project.run("npm", ["exec", "--no", "--", "dicewright", "roll", "3d1+4", "--json"]);
  expect(JSON.parse(rolled.stdout).total).toBe(7);
});
