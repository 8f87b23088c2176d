import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { create, ts } from "@custom-elements-manifest/analyzer";
import { litPlugin } from "@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js";
import { root } from "../shell.js";
import { dist } from "./entries.js";
import { source } from "./esbuild.js";

/** Describes the tags to editors and catalogues, from their classes and comments. */
export function writeElementsManifest(): void {
  const folder = join(source, "elements");
  const modules = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith("element.ts"))
    .sort()
    .map((file) => ts.createSourceFile(file, readFileSync(join(folder, file), "utf8"), ts.ScriptTarget.Latest, true));
  const found = create({ modules, plugins: litPlugin() });

  // Users have the one bundle, and only its public members.
  const path = relative(root, join(dist, "elements.js")).replaceAll("\\", "/");
  const declarations = found.modules
    .flatMap((module) => module.declarations)
    .filter(({ tagName }) => tagName)
    .map((element) => ({
      ...element,
      superclass: { name: "LitElement", package: "lit" },
      // The analyzer takes the variables in the base class's calls of `dispatchEvent` for names.
      events: element.events?.filter(({ inheritedFrom }) => !inheritedFrom),
      members: element.members?.filter((member) => !member.static && (member.privacy ?? "public") === "public"),
    }));
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: "js", name, declaration: { name, module: path } },
    { kind: "custom-element-definition", name: tagName, declaration: { name, module: path } },
  ]);
  const manifest = { ...found, modules: [{ kind: "javascript-module", path, declarations, exports }] };
  writeFileSync(join(dist, "custom-elements.json"), `${JSON.stringify(manifest, undefined, 2)}\n`);
}
