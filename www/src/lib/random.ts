/** 64 random bits as text, for a seed or a key. */
export function randomText(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join("");
}
