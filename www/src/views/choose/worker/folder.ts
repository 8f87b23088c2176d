/** A visitor's files, by their paths from PCGen's data folder and from its system folder. */
export interface Folder {
  name: string;
  data: Map<string, File>;
  system: Map<string, File>;
}

/** The files of a folder, each under its path from that folder's parent. */
export type Picked = [path: string, file: File][];

/** The data root is a folder called `data` if the campaigns are in one, and otherwise the folder that was picked. */
export function readFolder(picked: Picked): Folder {
  const folder: Folder = { name: picked[0]?.[0].split("/")[0] ?? "", data: new Map(), system: new Map() };
  for (const [path, file] of picked) {
    const [, root = "data", within = ""] = /^[^/]*\/(?:(data|system)\/)?(.*)$/is.exec(path) ?? [];
    folder[root.toLowerCase() === "system" ? "system" : "data"].set(within, file);
  }
  return folder;
}

/** Finds files in any letter case. If the folder `name` lies below the root, a path through it is followed from there. */
export function finderIn(files: Map<string, File>, name: string): (path: string) => File | undefined {
  const lowered = new Map([...files].map(([path, file]) => [path.toLowerCase(), file]));
  const marker = `/${name.toLowerCase()}/`;
  return (path) => {
    const [, ...within] = `/${path}`.toLowerCase().split(marker);
    return files.get(path) ?? lowered.get(path.toLowerCase()) ?? lowered.get(within.join(marker));
  };
}
