import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { type Campaign, Catalog, listCampaigns } from "dicewright/catalog";
import { DicewrightError } from "../../runtime/error.js";
import { type Flag, UsageError } from "../command.js";

export const ROOT_FLAGS = {
  data: { value: "DIR", help: 'the data root (default: the folder "data" above PCC, or this folder, or that of PCC)' },
  vendor: { value: "DIR", help: "where &/ paths lead (default: the data root)" },
  homebrew: { value: "DIR", help: "where $/ paths lead (default: the data root)" },
  system: {
    value: "DIR",
    help: 'the system folder (default: the folder "system" beside the data root, if there is one)',
  },
} as const satisfies Record<string, Flag>;

export type RootFlags = Partial<Record<keyof typeof ROOT_FLAGS, string>>;

/** Loads campaigns from disk. No path in them, and no link, reaches outside the roots. */
export function loadCampaigns(typed: string[], flags: RootFlags): { catalog: Catalog; root: string } {
  const campaigns = typed.map((file) => campaignAt(file, flags.data));
  const root = flags.data === undefined ? guessRoot(campaigns[0] as string) : folderAt(flags.data, "data");
  const [vendor, homebrew] = (["vendor", "homebrew"] as const).map(
    (flag) => flags[flag] && folderAt(flags[flag], flag),
  );
  const roots = [
    { prefix: "@/", folder: root },
    ...(vendor ? [{ prefix: "&/", folder: vendor }] : []),
    ...(homebrew ? [{ prefix: "$/", folder: homebrew }] : []),
  ];
  const rootOf = (file: string) => roots.find(({ folder }) => isWithin(folder, file));

  const entry = campaigns.map((file) => {
    const found = rootOf(file);
    if (!found) throw new UsageError(`${file} is not under the data root, ${root}`);
    return found.prefix + relative(found.folder, file);
  });
  const files = readerOf(
    root,
    roots.map(({ folder }) => folder),
  );
  const systemFolder = flags.system === undefined ? besideData(root) : folderAt(flags.system, "system");
  const system = systemFolder === undefined ? undefined : readerOf(systemFolder, [systemFolder]);
  const fromRoot = (folder: string | undefined) => (folder ? relative(root, folder) : undefined);
  return {
    root,
    catalog: Catalog.load({ entry, files, system, roots: { vendor: fromRoot(vendor), homebrew: fromRoot(homebrew) } }),
  };
}

/** Every campaign under a data root. */
export function campaignsUnder(root: string): Campaign[] {
  const entries = readdirSync(root, { recursive: true, withFileTypes: true });
  const found = entries.filter((entry) => entry.isFile() && /\.pcc$/i.test(entry.name));
  const paths = found.map((entry) => join(entry.parentPath, entry.name));
  return listCampaigns(new Map(paths.map((path) => [relative(root, path).replaceAll(sep, "/"), readFileSync(path)])));
}

/** The folder "data" in this one, or in the nearest above a file that has one. */
export function dataRootNear(file: string): string | undefined {
  const folders = [resolve(".")];
  for (let folder = dirname(resolve(file)); folder !== dirname(folder); folder = dirname(folder)) folders.push(folder);
  return folders
    .map((folder) => join(folder, "data"))
    .find((data) => statSync(data, { throwIfNoEntry: false })?.isDirectory());
}

function besideData(root: string): string | undefined {
  const system = join(dirname(root), "system");
  return existsSync(join(system, "gameModes")) ? realpathSync(system) : undefined;
}

function readerOf(root: string, allowed: string[]) {
  return (path: string) => {
    const file = findLoosely(root, path);
    if (file === undefined) return undefined;
    const real = realpathSync(file);
    if (!allowed.some((folder) => isWithin(folder, real))) throw new Error("it is a link to a place outside the roots");
    if (!statSync(file).isFile()) throw new Error("it is not a file");
    return readFileSync(file);
  };
}

/** A campaign is named from the current folder, or else from the data root. */
function campaignAt(typed: string, data = "."): string {
  const file = [typed, typed.replaceAll("\\", "/")]
    .flatMap((path) => [resolve(path), resolve(data, path)])
    .find(existsSync);
  if (!file) throw new DicewrightError({ code: "UNREADABLE_FILE", message: "there is no such file", file: typed });
  return join(realpathSync(dirname(file)), basename(file));
}

export function folderAt(typed: string, flag: string): string {
  if (!statSync(typed, { throwIfNoEntry: false })?.isDirectory())
    throw new UsageError(`--${flag} "${typed}" is no folder`);
  return realpathSync(typed);
}

function guessRoot(campaign: string): string {
  const here = realpathSync(".");
  for (let folder = dirname(campaign); folder !== dirname(folder); folder = dirname(folder)) {
    if (basename(folder) === "data" || folder === here) return folder;
  }
  return dirname(campaign);
}

function isWithin(folder: string, file: string): boolean {
  const path = relative(folder, file);
  return path.split(sep)[0] !== ".." && !isAbsolute(path);
}

/** Data written on Windows may spell a name in another case. */
function findLoosely(root: string, path: string): string | undefined {
  if (existsSync(resolve(root, path))) return resolve(root, path);
  let found = root;
  for (const name of path.split("/")) {
    if (!statSync(found, { throwIfNoEntry: false })?.isDirectory()) return undefined;
    const spelling = name === ".." ? name : readdirSync(found).find((own) => own.toLowerCase() === name.toLowerCase());
    if (spelling === undefined) return undefined;
    found = join(found, spelling);
  }
  return found;
}
