// Opening and editing a GURPS character, beside HyperFormula on the same formulas.
import { type Attributes, describeRuleset, gurps, importCharacter, Sheet } from "dicewright/sheet";
import { HyperFormula, type RawCellContent, type SimpleCellAddress } from "hyperformula";
import { compare, printTable } from "../measure.js";

const SIZES = [120, 1200, 12_000];
/** The largest is left out, to keep the suite short. */
const PEER_SIZES = SIZES.slice(0, 2);

/** Of every 12 rows, 5 are skills (half of them on DX), 5 are spells, and 2 are attacks linked to a DX skill. */
function character(rows: number) {
  const list = <T>(twelfths: number, row: (index: number) => T) =>
    Array.from({ length: (rows * twelfths) / 12 }, (_, index) => row(index));
  const id = (index: number) => `-${String(index).padStart(19, "0")}`;
  const learned = (index: number) => ({ name: `No. ${index}`, difficulty: -2 - (index % 3), points: 1 + (index % 12) });
  return {
    skills: list(5, (index) => ({
      id: id(index),
      ...learned(index),
      base: index % 2 ? "@{intelligence}" : "@{dexterity}",
    })),
    spells: list(5, (index) => ({ id: id(index), ...learned(index) })),
    melee: list(2, (index) => ({ id: id(index), melee_skill_row_id: id(2 * index), melee_skill_row_id_modifier: 1 })),
  };
}

type Character = ReturnType<typeof character>;

function attributes(sections: Character): Attributes {
  const flat: Attributes = { dexterity_points: "40", intelligence_points: "20" };
  for (const [section, rows] of Object.entries(sections)) {
    for (const { id, ...fields } of rows) {
      for (const [field, value] of Object.entries(fields)) flat[`repeating_${section}_${id}_${field}`] = String(value);
    }
  }
  return flat;
}

/**
 * The formulas that lead to the levels, the attacks and the totals. That is less than the ruleset works
 * out, and the workbook has no text to read as numbers and no dangling links to keep a value for.
 */
function workbook({ skills, spells, melee }: Character): Record<string, RawCellContent[][]> {
  const scores = ["dexterity", "intelligence", "strength", "health", "willpower", "perception"];
  const score = (cell: string) => `SWITCH(${cell},${scores.map((name, row) => `"@{${name}}",Main!$C$${row + 1}`)},10)`;
  const steps = (points: string) => `IF(${points}<=2,${points},2+INT(${points}/4))`;
  const column = (sheet: string, letter: string, rows: unknown[]) => `${sheet}!$${letter}$1:$${letter}$${rows.length}`;
  return {
    Main: [
      [40, 0, "=10+TRUNC(A1/20)+B1"],
      [20, 0, "=10+TRUNC(A2/20)+B2"],
      [0, 0, "=10+INT(A3/10)+B3"],
      [0, 0, "=10+TRUNC(A4/10)+B4"],
      [0, 0, "=C2+TRUNC(A5/5)+B5"],
      [0, 0, "=C2+TRUNC(A6/5)+B6"],
      ["@{intelligence}", 0, 0],
      [`=-SUM(${column("Spells", "F", spells)})`, `=-3*SUM(${column("Spells", "G", spells)})`],
      [`=SUM(${column("Skills", "D", skills)})`, `=SUM(${column("Spells", "D", spells)})`, "=SUM(A1:A6)+A9+B9"],
    ],
    Skills: skills.map(({ id, name, difficulty, points, base }, index) => {
      const n = index + 1;
      const learning = `IF(C${n}="-5 + 1",-4+${steps(`INT(D${n}/3)`)},C${n}+${steps(`D${n}`)})`;
      return [`'${id}`, name, difficulty, points, 0, base, `=${score(`F${n}`)}+${learning}+E${n}`];
    }),
    Spells: spells.map(({ id, name, difficulty, points }, index) => {
      const n = index + 1;
      const copies = ["$A$7", "$B$7", "$C$7", "$A$8", "$B$8"].map((cell) => `=Main!${cell}`);
      const level = `=${score(`H${n}`)}+C${n}+${steps(`D${n}`)}+E${n}+I${n}+J${n}+K${n}+L${n}`;
      return [`'${id}`, name, difficulty, points, 0, 0, 0, ...copies, level];
    }),
    Melee: melee.map(({ melee_skill_row_id, melee_skill_row_id_modifier }, index) => {
      const n = index + 1;
      const found = (letter: string) => `=INDEX(${column("Skills", letter, skills)},C${n})`;
      const position = `=MATCH(A${n},${column("Skills", "A", skills)},0)`;
      return [`'${melee_skill_row_id}`, melee_skill_row_id_modifier, position, found("B"), found("G"), `=E${n}+B${n}`];
    }),
  };
}

function openSheet(flat: Attributes): Sheet {
  const sheet = new Sheet(gurps, flat);
  sheet.open();
  return sheet;
}

function openWorkbook(sheets: ReturnType<typeof workbook>): HyperFormula {
  return HyperFormula.buildFromSheets(sheets, { licenseKey: "gpl-v3", useColumnIndex: true, undoLimit: 0 });
}

const FIRST_SKILL = "repeating_skills_-0000000000000000000";

/** Each goes back and forth between two values. */
const EDITS: Record<string, { name: string; cell: SimpleCellAddress; values: [number, number] }> = {
  "a skill's points": { name: `${FIRST_SKILL}_points`, cell: { sheet: 1, row: 0, col: 3 }, values: [1, 8] },
  "DX by one": { name: "dexterity_points", cell: { sheet: 0, row: 0, col: 0 }, values: [40, 60] },
  Magery: { name: "spell_bonus", cell: { sheet: 0, row: 6, col: 1 }, values: [0, 3] },
};

function alternating<T>(values: [number, number], edit: (value: number) => T): () => T {
  let turn = 0;
  return () => edit(values[++turn % 2] ?? 0);
}

function requireAgreement(sheet: Sheet, peer: HyperFormula, { skills, spells, melee }: Character): void {
  const ours = [
    ...skills.map(({ id }) => `repeating_skills_${id}_level`),
    ...spells.map(({ id }) => `repeating_spells_${id}_level`),
    ...melee.map(({ id }) => `repeating_melee_${id}_skill`),
    "point_summary",
  ].map((name) => sheet.get(name));
  const lastCells = (index: number) => peer.getSheetValues(index).map((row) => row.at(-1));
  const theirs = [...lastCells(1), ...lastCells(2), ...lastCells(3), lastCells(0).at(-1)];
  if (ours.join() !== theirs.join()) throw new Error("dicewright and HyperFormula disagree");
}

function besideHyperFormula(rows: number): (string | number)[][] {
  const sections = character(rows);
  const [flat, sheets] = [attributes(sections), workbook(sections)];
  const open = compare({ ours: () => openSheet(flat), theirs: () => openWorkbook(sheets).destroy() });
  const results: [string, typeof open][] = [["open", open]];

  const [sheet, peer] = [openSheet(flat), openWorkbook(sheets)];
  for (const [label, { name, cell, values }] of Object.entries(EDITS)) {
    const ours = (value: number) => sheet.set({ [name]: value });
    const theirs = (value: number) => peer.setCellContents(cell, value);
    results.push([label, compare({ ours: alternating(values, ours), theirs: alternating(values, theirs) })]);
    for (const edit of [ours, theirs]) edit(values[1]);
    requireAgreement(sheet, peer, sections);
  }
  return results.map(([label, { ours, theirs }]) => [label, String(rows), ours, theirs, theirs / ours]);
}

printTable(
  "A GURPS character, in µs",
  ["task", "rows", "dicewright", "HyperFormula", "times as fast"],
  PEER_SIZES.flatMap(besideHyperFormula),
);

let edition = 0;
const { compiling } = compare({ compiling: () => describeRuleset(`${gurps}# ${edition++}`) });
printTable("Checking and compiling a ruleset, once", ["ruleset", "µs"], [["GURPS", compiling]]);

const characters = SIZES.map((rows) => attributes(character(rows)));
const opening = Object.values(compare(Object.fromEntries(characters.map((flat, at) => [at, () => openSheet(flat)]))));
printTable(
  "Opening, as the rows grow",
  ["rows", "µs", "times the line above"],
  opening.map((time, at) => [String(SIZES[at]), time, at ? time / (opening[at - 1] ?? 0) : ""]),
);

printTable(
  "Editing, as the rows grow",
  ["edit", "rows", "attributes changed", "µs", "µs for each"],
  Object.entries(EDITS).flatMap(([label, { name, values }]) => {
    const edits = characters
      .map(openSheet)
      .map((sheet) => alternating(values, (value) => sheet.set({ [name]: value })));
    const changed = edits.map((edit) => Object.keys(edit()).length);
    const times = Object.values(compare(Object.fromEntries(edits.entries())));
    return times.map((time, at) => [label, String(SIZES[at]), String(changed[at]), time, time / (changed[at] ?? 0)]);
  }),
);

/** A `.gcs` file with this many skills, as many traits that each give one a bonus, and defaults among the skills. */
function gcsFile(count: number): string {
  const list = <T>(row: (index: number) => T) => Array.from({ length: count }, (_, index) => row(index));
  const bonus = (index: number) => ({
    type: "skill_bonus",
    name: { compare: index % 8 ? "is" : "starts_with", qualifier: `Skill ${index}.` },
    amount: 1,
  });
  return JSON.stringify({
    version: 5,
    attributes: [{ attr_id: "dx", adj: 2 }],
    traits: list((index) => ({ id: `t${index}`, name: `Talent ${index}`, base_points: 5, features: [bonus(index)] })),
    skills: list((index) => ({
      id: `s${index}`,
      name: `Skill ${index}.`,
      difficulty: "dx/a",
      points: 1 + (index % 12),
      defaults: [
        { type: "dx", modifier: -5 },
        { type: "skill", name: `Skill ${index ^ 1}.`, modifier: -2 },
      ],
    })),
  });
}

const COUNTS = [20, 200, 2000];
const imported = COUNTS.map((count) => importCharacter(gcsFile(count)));
const playable = Object.values(compare(Object.fromEntries(imported.map((flat, at) => [at, () => openSheet(flat)]))));
const switches = imported
  .map(openSheet)
  .map((sheet) => alternating([0, 1], (off) => sheet.set({ "repeating_traits_-0000000000000000001_disabled": off })));
const switching = Object.values(compare(Object.fromEntries(switches.entries())));
printTable(
  "A GCS character, as its skills and bonuses grow",
  ["of each", "µs to open", "times the line above", "µs to switch a trait off"],
  playable.map((time, at) => [String(COUNTS[at]), time, at ? time / (playable[at - 1] ?? 0) : "", switching[at] ?? 0]),
);
