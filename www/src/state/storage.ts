// localStorage, which a browser may forbid or find full. The page then works on from memory, and says so.
import { notify } from "../ui/notices.js";

let isFailing = false;

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Stores a text, or removes it if that is `null`. Gives whether the browser did so. */
export function store(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    if (!isFailing) notify("Your browser would not save your work. Copy a link to keep it.");
    isFailing = true;
    return false;
  }
}
