import { DicewrightError, gurps, Sheet } from "dicewright/sheet";

export const HEADER = 'ruleset "Test" version "1" in sheet_version\n';

/** The attributes of one row. */
export function row(section, id, fields) {
  return Object.fromEntries(
    Object.entries(fields).map(([field, value]) => [`repeating_${section}_${id}_${field}`, value]),
  );
}

export function opened(attributes = {}, ruleset = gurps) {
  const sheet = new Sheet(ruleset, attributes);
  sheet.open();
  return sheet;
}

/** The error that a call throws. */
export function failure(run) {
  try {
    run();
  } catch (error) {
    if (error instanceof DicewrightError) return error;
    throw error;
  }
  throw new Error("nothing was thrown");
}

/** Techniques that are each one better than the one before. The first is based on DX. */
export function techniqueChain(length) {
  const attributes = {};
  for (let index = 0; index < length; index++) {
    const link = { technique_row_type: index ? "Technique" : "DX", technique_skill_row_id: `t${index - 1}` };
    Object.assign(attributes, row("techniquesrevised", `t${index}`, { ...link, default: 1, max_modifier: "" }));
  }
  return attributes;
}
