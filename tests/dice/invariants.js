import { expect } from "vitest";

/** A part's children, in the order of the notation. */
export function children(part) {
  const { inner, operand, left, right, roll, dc, target, args = [], parts = [] } = part;
  return [inner, operand, left, right, roll, dc, target, ...args, ...parts].filter(Boolean);
}

/** Every part under `root`, and `root` itself. */
export function allParts(root) {
  const found = [root];
  for (const part of found) found.push(...children(part));
  return found;
}

/** What holds of every result. */
export function expectInvariants(result) {
  expect(result.parts.total).toBe(result.total);
  expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
  const dice = new Set(result.rolls);
  expect(dice.size).toBe(result.rolls.length);
  for (const part of allParts(result.parts)) {
    expect(part.start >= 0 && part.start < part.end && part.end <= result.notation.length).toBe(true);
    expect(children(part).every(({ start, end }) => start >= part.start && end <= part.end)).toBe(true);
    expect((part.rolls ?? []).every((die) => dice.has(die))).toBe(true);
  }
  for (const { modifiers } of dice) expect(modifiers.includes("kept")).toBe(!modifiers.includes("dropped"));
}

/** The `DicewrightError` that `run` throws. */
export function thrown(run) {
  try {
    run();
  } catch (error) {
    expect(error.name).toBe("DicewrightError");
    return error;
  }
  throw new Error("it did not throw");
}
