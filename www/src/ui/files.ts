import { html } from "lit";
import { button } from "./controls.js";

const MAX_FILE_MB = 8;

interface PickerOptions {
  /** The name of the hidden input. */
  label: string;
  isFolder?: boolean;
  look?: string;
}

/** A button that asks for a file, or for all the files of a folder. */
export function filePicker(caption: string, take: (files: File[]) => void, { label, isFolder, look }: PickerOptions) {
  const ask = ({ currentTarget }: Event) => ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  const change = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    take([...(input.files ?? [])]);
    // The same file may be picked again.
    input.value = "";
  };
  return html`${button(caption, ask, { look })}
    <input type="file" hidden aria-label=${label} ?webkitdirectory=${isFolder} @change=${change}>`;
}

/** Content on which files can be dropped. */
export function dropZone(take: (files: File[]) => void, content: unknown) {
  const follow = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    (event.currentTarget as Element).classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") take([...event.dataTransfer.files]);
  };
  return html`<div class="drop-zone" @dragover=${follow} @dragleave=${follow} @drop=${follow}>${content}</div>`;
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await withinLimit(file).arrayBuffer());
}

/** FileReader, unlike `File.text`, follows the byte-order mark of a file that Windows saved as UTF-16. */
export function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(withinLimit(file));
  });
}

function withinLimit(file: File): File {
  if (file.size > MAX_FILE_MB * 1e6) throw new Error(`A file can be ${MAX_FILE_MB} MB at most.`);
  return file;
}

export function download(name: string, value: unknown): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(value, null, 2)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
