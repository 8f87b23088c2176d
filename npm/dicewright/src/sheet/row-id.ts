/** In the order of their character codes, so that ids sort as their numbers do. */
const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz";

let lastTime = 0;

/** A new row id in Roll20's form, 20 characters long. Each sorts after those made before it. */
export function generateRowId(): string {
  lastTime = Math.max(lastTime + 1, Date.now());
  const random = Array.from({ length: 10 }, () => DIGITS[Math.floor(Math.random() * DIGITS.length)]);
  return `-${lastTime.toString(DIGITS.length).padStart(9, "0")}${random.join("")}`;
}
