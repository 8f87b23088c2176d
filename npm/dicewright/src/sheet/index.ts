export type { Explanation, Omission, Origin, Outline, SectionOutline } from "../../generated/sheet.js";
export type { Attributes, Changes } from "./attributes.js";
export { importCharacter } from "./import.js";
export { generateRowId } from "./row-id.js";
export { d20, describeRuleset, gurps } from "./rulesets.js";
export { Sheet } from "./sheet.js";
