import { describeRuleset, gurps } from "dicewright/sheet";
import fc from "fast-check";
import { expect, test } from "vitest";
import { opened } from "./support.js";

const outline = describeRuleset(gurps);
const LINKED = { techniquesrevised: "technique", melee: "melee", ranged: "ranged", defense: "defense" };
const SECTIONS = ["skills", "spells", "item", ...Object.keys(LINKED)];

const id = fc.constantFrom("a", "b", "c", "A");
const amount = fc.oneof(fc.integer({ min: -12, max: 40 }), fc.constantFrom("", "1", "0.1", " 7", "12x"));
const linkType = fc.constantFrom("Skill", "Spell", "Technique", "Technique", "Melee", "DX", "ST", "CURRENT_DODGE", "");

function valueFor(name) {
  if (name.endsWith("row_type")) return linkType;
  if (name.endsWith("row_id")) return fc.oneof(id, fc.constant(""));
  if (name.endsWith("base")) return fc.constantFrom("@{dexterity}", "@{willpower}", "10");
  return name === "type" ? fc.constantFrom("Parry", "Power Dodge") : amount;
}

const write = (prefix, names) =>
  fc
    .tuple(prefix, fc.constantFrom(...names))
    .chain(([start, name]) => fc.tuple(fc.constant(start + name), valueFor(name)));
const rowWrite = (section, names) =>
  write(
    id.map((id) => `repeating_${section}_${id}_`),
    names,
  );
const anyWrite = fc.oneof(
  write(
    fc.constant(""),
    [...outline.inputs, ...outline.derived].filter((name) => name !== "sheet_version"),
  ),
  write(fc.constant(""), ["dexterity_points", "intelligence_mod", "hit_points", "fatigue_points", "combat_reflexes"]),
  ...outline.sections
    .filter(({ name }) => SECTIONS.includes(name))
    .map(({ name, inputs, derived }) => rowWrite(name, [...inputs, ...derived, "notes"])),
  ...Object.entries(LINKED).map(([section, link]) => ({
    arbitrary: rowWrite(section, [`${link}_row_type`, `${link}_skill_row_id`]),
    weight: link === "technique" ? 6 : 2,
  })),
);
const edit = fc.oneof(
  {
    arbitrary: fc.array(anyWrite, { maxLength: 8 }).map((entries) => ({ set: Object.fromEntries(entries) })),
    weight: 6,
  },
  {
    arbitrary: fc.tuple(fc.constantFrom(...SECTIONS), id).map((parts) => ({ remove: `repeating_${parts.join("_")}` })),
    weight: 1,
  },
);

const asText = (attributes) =>
  Object.fromEntries(Object.entries(attributes).map(([name, value]) => [name.toLowerCase(), String(value)]));

/** Without what can only be derived. What a link may keep is an input too. */
function inputsOf(attributes) {
  const isInput = (name) => {
    const [, section, field = name] = /^repeating_([^_]+)_[^_]+_(.*)$/.exec(name) ?? [];
    const { inputs, derived } = outline.sections.find(({ name }) => name === section) ?? outline;
    return inputs.includes(field) || !derived.includes(field);
  };
  const inputs = Object.entries(attributes).filter(([name]) => isInput(name));
  // A row that holds only derived values is still a row.
  const rows = Object.keys(attributes).flatMap((name) => /^repeating_[^_]+_[^_]+_/.exec(name) ?? []);
  return { inputs: Object.fromEntries(inputs), markers: Object.fromEntries(rows.map((row) => [`${row}marker`, ""])) };
}

test("edits end where opening their inputs afresh would, and Changes holds exactly what changed", () => {
  const property = fc.property(fc.array(edit, { minLength: 10, maxLength: 30 }), (edits) => {
    const sheet = opened();
    for (const { set, remove } of edits) {
      const before = sheet.attributes();
      const changes = set ? sheet.set(set) : sheet.removeRow(remove);
      const after = sheet.attributes();
      expect(changes).toEqual(
        Object.fromEntries(Object.entries(after).filter(([name, value]) => before[name] !== value)),
      );
      expect(Object.keys(changes).filter((name) => String(before[name]) === String(after[name]))).toEqual([]);

      const { inputs, markers } = inputsOf(after);
      expect(asText(opened({ ...inputs, ...markers }).attributes())).toEqual(asText({ ...after, ...markers }));
    }
  });
  fc.assert(property, { seed: 5, numRuns: Number(process.env.FUZZ_CASES ?? 6000) / 100 });
});
