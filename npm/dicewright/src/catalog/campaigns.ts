import * as core from "../../generated/catalog.js";
import { invalidOption } from "../runtime/error.js";
import { plain } from "../runtime/plain.js";
import { bytesOf, type FileContent, Reader } from "./files.js";
import { wasm } from "./wasm.js";

/** The campaigns of a data folder by name, each with what it needs. Of the files given, only the `.pcc` are read. */
export function listCampaigns(
  files: Readonly<Record<string, FileContent>> | ReadonlyMap<string, FileContent>,
): core.Campaign[] {
  if (typeof files !== "object" || files === null) throw invalidOption("`files` must be an object of files by path");
  const paths = (files instanceof Map ? [...files.keys()] : Object.keys(files)).filter((path) => /\.pcc$/i.test(path));
  const reader = new Reader(files, "files");
  const campaigns = wasm.call(() => core.listCampaigns(paths, reader.read));
  if (reader.misfit !== undefined) throw invalidOption(`the file \`${reader.misfit}\` is neither a string nor bytes`);
  return campaigns;
}

/** The campaigns that a `.pcg` file needs. Given those of a data folder, it also finds their paths. */
export function campaignsOf(pcg: FileContent, campaigns: readonly core.Campaign[] = []): core.CampaignsNeeded {
  const [bytes, known] = [savedBytes(pcg), plain(campaigns, "campaigns")];
  return wasm.call(() => core.campaignsOf(bytes, known));
}

export function savedBytes(pcg: FileContent): Uint8Array {
  const bytes = bytesOf(pcg);
  if (!bytes) throw invalidOption("`pcg` must be the text or the bytes of a `.pcg` file");
  return bytes;
}
