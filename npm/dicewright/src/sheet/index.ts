export type {
  CharacterFormat,
  Choice,
  Explanation,
  FieldKind,
  FieldType,
  Form,
  FormField,
  FormGroup,
  FormRoll,
  FormSection,
  Omission,
  Origin,
  Outline,
  RollKind,
  SectionOutline,
  SheetRoll,
  TriggerRow,
} from "../../generated/sheet.js";
export type { Attributes, Changes } from "./attributes.js";
export { type ImportedCharacter, type ImportOptions, importCharacter, readCharacter } from "./import.js";
export { generateRowId } from "./row-id.js";
export { d20, describeForm, describeRuleset, gurps, thirteenthAge } from "./rulesets.js";
export { Sheet } from "./sheet.js";
