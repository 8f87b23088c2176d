// The time and memory of the worst sheets under 1 MB, each in a process of its own. All must be answered or refused
// within 3 s and 512 MB.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { DicewrightError, gurps, readCharacter, Sheet } from "dicewright/sheet";
import { printTable } from "../measure.js";

const HEADER = 'ruleset "Worst" version "1" in v ';
const list = <T>(count: number, item: (index: number) => T) => Array.from({ length: count }, (_, index) => item(index));
const fields = (count: number, formula: string) => list(count, (index) => `f${index} = ${formula}`).join(" ");
const rows = (count: number, field = "a", value = (index: number): string | number => index) =>
  Object.fromEntries(list(count, (index) => [`repeating_s_${index}_${field}`, value(index)]));
const open = (ruleset: string, attributes: Record<string, string | number>) =>
  new Sheet(HEADER + ruleset, attributes).open();
const openFile = (file: object) => new Sheet(gurps, readCharacter(JSON.stringify(file)).attributes).open();
const openGcs = (lists: object) => openFile({ version: 5, attributes: [], calc: {}, ...lists });

const CASES: Record<string, () => unknown> = {
  "400 rows of 400 fields that each join 4,000 characters": () =>
    open(`input t section s { input a ${fields(400, "a & t")} }`, { t: "x".repeat(4000), ...rows(400) }),
  "30,000 rows of 15 numbers": () => open(`section s { input a ${fields(15, "a + 1")} }`, rows(30_000)),
  "20,000 rows of 20,000 numbers": () => open(`section s { input a ${fields(20_000, "a")} }`, rows(20_000)),
  "30,000 rows that each scan all rows": () =>
    open("section s { input a  n = count(o in s where o.a < a) }", rows(30_000)),
  "30,000 rows that each print 1,000 fractions": () =>
    open(`section s { input a  n = ${list(1000, () => "blank(a / 7 & 1)").join("+")} }`, rows(30_000)),
  "30,000 rows in one loop": () =>
    open("section s { input a  n = 1 + sum(o in s where row_id(o) == (a + 1) % 30000, o.n) }", rows(30_000)),
  "20,000 rows that search a text of 500 kB": () =>
    open("input t section s { input a  n = count(o in s where o.a == a and contains(t, o.a)) }", {
      t: "é".repeat(250_000),
      ...rows(20_000),
    }),
  "a .gcs file of 300,000 empty weapons": () => openGcs({ traits: [{ weapons: list(300_000, () => ({})) }] }),
  "a .gcs file of 40,000 empty traits": () => openGcs({ traits: list(40_000, () => ({})) }),
  "a .gcs file of 10,000 skills that all default to each other": () =>
    openGcs({
      skills: list(10_000, () => ({
        name: "A",
        difficulty: "dx/a",
        points: 1,
        defaults: [{ type: "skill", name: "A" }],
      })),
    }),
  "an export of 10,000 skills, techniques and parries": () =>
    openFile({
      RepeatingSkills: list(10_000, () => ({ Name: "A", Skill: 12 })),
      RepeatingTechniquesrevised: list(10_000, () => ({ Skill: 12 })),
      RepeatingDefense: list(10_000, () => ({ Name: "A", Type: "Parry", Skill: 9 })),
    }),
};

function attempt(run: () => unknown): string {
  try {
    run();
    return "answered";
  } catch (error) {
    if (error instanceof DicewrightError) return error.code;
    throw error;
  }
}

const chosen = CASES[process.env.SHEET_CASE ?? ""];
if (chosen) {
  const before = process.cpuUsage();
  const outcome = attempt(chosen);
  const { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify([outcome, (user + system) / 1e6, process.resourceUsage().maxRSS / 1e3]));
} else {
  const inChild = (name: string): [string, number, number] => {
    const env = { ...process.env, SHEET_CASE: name };
    const args = [...process.execArgv, fileURLToPath(import.meta.url)];
    return JSON.parse(execFileSync(process.execPath, args, { env, encoding: "utf8" }));
  };
  const results = Object.keys(CASES).map((name) => [name, ...inChild(name)]);
  printTable("The worst sheets under 1 MB", ["input", "outcome", "s of CPU", "MB at most"], results);
}
