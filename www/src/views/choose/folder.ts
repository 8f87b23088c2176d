/** A visitor's folder, by the path of each file from PCGen's data root. */
export interface Folder {
  name: string;
  files: Map<string, File>;
}

/** The data root is a folder called `data` if the campaigns are in one, and otherwise the folder that was picked. */
export function readFolder(picked: Iterable<File>): Folder {
  const useful = [...picked].filter(({ name }) => /\.(pcc|lst)$/i.test(name));
  const pathOf = (file: File) => file.webkitRelativePath || `files/${file.name}`;
  const name = useful.map(pathOf)[0]?.split("/")[0] ?? "";
  return { name, files: new Map(useful.map((file) => [pathOf(file).replace(/^[^/]*\/(data\/)?/i, ""), file])) };
}

export function campaignsIn({ files }: Folder): string[] {
  return [...files.keys()].filter((path) => /\.pcc$/i.test(path)).sort();
}

/** The campaign to start with: the longest, which is likelier to be a core book than a supplement. */
export function mainCampaignIn(folder: Folder): string | undefined {
  const size = (path: string) => folder.files.get(path)?.size ?? 0;
  return campaignsIn(folder).sort((a, b) => size(b) - size(a))[0];
}

/** Finds files in any letter case. If the folder lies below the data root, a path through it is followed from there. */
export function finderIn({ name, files }: Folder): (path: string) => File | undefined {
  const lowered = new Map([...files].map(([path, file]) => [path.toLowerCase(), file]));
  return (path) => {
    const [, ...within] = `/${path}`.toLowerCase().split(`/${name.toLowerCase()}/`);
    return files.get(path) ?? lowered.get(path.toLowerCase()) ?? lowered.get(within.join(`/${name.toLowerCase()}/`));
  };
}
