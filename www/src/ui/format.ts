import { formatNumber } from "dicewright/view";

/** "1 file", "2 files". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${Math.abs(count) === 1 ? one : many}`;
}

/** "+2", "−1". */
export function signed(value: number): string {
  return `${value >= 0 ? "+" : ""}${formatNumber(value)}`;
}

export function capitalised(text: string): string {
  return text.replace(/^\p{Ll}/u, (initial) => initial.toUpperCase());
}

/** Whether a text has every word of a search, in any case and order. */
export function matches(text: string, search: string): boolean {
  const lowered = text.toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => lowered.includes(word));
}
