import { describeRuleset, type Explanation, type Outline, Sheet } from "dicewright/sheet";
import { command, UsageError } from "../command.js";
import { print, printJson } from "../terminal.js";
import { readCharacterFile, readRuleset } from "./files.js";

const flags = {
  ruleset: { value: "RULESET", help: "gurps (the default), d20, 13th-age, or a ruleset file" },
  set: { value: "NAME=VALUE", multiple: true, help: "edit an attribute first; the file is left as it is" },
  json: { help: "print JSON" },
} as const;

export const show = command({
  name: "sheet show",
  operands: ["CHARACTER"],
  summary: "Print the derived values of a character file",
  flags: { ...flags, all: { help: "print every stored attribute, entered ones too" } },
  examples: ["knight.gcs --set dexterity_points=80", "hero.json --ruleset d20 --all --json"],
  run([file], { ruleset = "gurps", set = [], json, all }) {
    const rules = readRuleset(ruleset);
    if (rules === undefined) return 1;
    const sheet = openSheet(rules, file, set);
    const groups = all
      ? [{ prefix: "", names: Object.keys(sheet.attributes()) }]
      : derived(sheet, describeRuleset(rules));
    if (json) {
      const names = groups.flatMap(({ prefix, names }) => names.map((name) => prefix + name));
      printJson(Object.fromEntries(names.map((name) => [name, sheet.get(name)])));
      return 0;
    }
    for (const { prefix, names } of groups) {
      if (prefix) print(`\n${prefix.slice(0, -1)} ${shown(sheet.get(`${prefix}name`) ?? "")}`);
      for (const name of names) print(`${prefix && "  "}${name} = ${shown(sheet.get(prefix + name) ?? "")}`);
    }
    return 0;
  },
});

export const explain = command({
  name: "sheet explain",
  operands: ["CHARACTER", "ATTRIBUTE"],
  summary: "Print why a character's value is what it is",
  flags,
  examples: ["gargoyle.json current_dodge"],
  run([file, attribute = ""], { ruleset = "gurps", set = [], json }) {
    const rules = readRuleset(ruleset);
    if (rules === undefined) return 1;
    const explanation = openSheet(rules, file, set).explain(attribute);
    if (json) printJson(explanation);
    else printTree(explanation, "", "");
    return 0;
  },
});

function openSheet(ruleset: string, file: string, edits: string[]): Sheet {
  const entries = edits.map((edit) => {
    const equals = edit.indexOf("=");
    if (equals < 1) throw new UsageError(`--set takes NAME=VALUE, not "${edit}"`);
    return [edit.slice(0, equals).trim(), edit.slice(equals + 1)];
  });
  const sheet = new Sheet(ruleset, readCharacterFile(file, ruleset));
  sheet.open();
  sheet.set(Object.fromEntries(entries));
  return sheet;
}

/** The derived attributes that are not blank: the character's, and then each row's. */
function derived(sheet: Sheet, outline: Outline): { prefix: string; names: string[] }[] {
  const group = (prefix: string, names: string[]) => ({
    prefix,
    names: names.filter((name) => sheet.get(prefix + name) !== ""),
  });
  const rows = outline.sections.flatMap((section) =>
    sheet.rows(section.name).map((id) => group(`repeating_${section.name}_${id}_`, section.derived)),
  );
  return [group("", outline.derived), ...rows].filter(({ names }) => names.length > 0);
}

function printTree({ name, value, origin, rule, inputs, omitted }: Explanation, branch: string, trunk: string): void {
  const notes = [origin !== "derived" && origin, omitted && { repeated: "see above", tooDeep: "and so on" }[omitted]];
  const note = notes.filter(Boolean).join(", ");
  print(`${branch}${name} = ${shown(value)}${note && ` (${note})`}${rule && !omitted ? `  ← ${rule}` : ""}`);
  inputs.forEach((input, index) => {
    const isLast = index === inputs.length - 1;
    printTree(input, trunk + (isLast ? "└─ " : "├─ "), trunk + (isLast ? "   " : "│  "));
  });
}

/** Text is quoted, so that a blank shows and a line break can't pass for another attribute. */
function shown(value: string | number): string {
  return /^-?\d+(\.\d+)?$/.test(String(value)) ? String(value) : JSON.stringify(value);
}
