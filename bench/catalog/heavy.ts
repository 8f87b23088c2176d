// Small inputs that are made to ask for as much work as they can.
import type { Catalog, CatalogSource } from "dicewright/catalog";

export interface HeavyInput {
  name: string;
  source: CatalogSource & { files: Record<string, string> };
  /** What is asked once the data is loaded. */
  ask: (catalog: Catalog) => unknown;
}

const many = (count: number, piece: (n: number) => string, separator = "\n") =>
  Array.from({ length: count }, (_, n) => piece(n)).join(separator);

function input(name: string, texts: Record<string, string>, ask: HeavyInput["ask"], campaign?: string): HeavyInput {
  const files = Object.fromEntries(Object.entries(texts).map(([tag, text]) => [`${tag}.lst`, text]));
  const listed = Object.keys(texts).map((tag) => `${tag}:${tag}.lst`);
  return { name, source: { entry: "main.pcc", files: { ...files, "main.pcc": campaign ?? listed.join("\n") } }, ask };
}

const copies = (count: number, key: string) => many(count, (n) => `${key}.COPY=c${n}`);
const built = (catalog: Catalog) => catalog.build({ race: "R" });

export const heavyInputs: HeavyInput[] = [
  input(
    "a spell on 19,500 lists, copied 3,500 times",
    { SPELL: `S\tCLASSES:${many(19_500, (n) => `${n.toString(36)}=1`, "|")}\n${copies(3500, "S")}` },
    (catalog) => catalog.choose("SPELLS|ALL[LEVELMAX=2]"),
  ),
  input(
    "a feat that needs 1,000 keys and offers feats, copied 300 times",
    {
      FEAT: `F\tMULT:YES\tCHOOSE:ABILITY|FEAT|QUALIFIED\tPREFEAT:1,${many(1000, (n) => `k${n}`, ",")}\n${copies(300, "F")}`,
    },
    (catalog) => catalog.choose("ABILITYSELECTION|FEAT|ALL"),
  ),
  input(
    "one file under 10,000 INCLUDE suffixes",
    { FEAT: many(50_000, (n) => `f${n}`) },
    (catalog) => catalog.list("ability"),
    many(10_000, (n) => `FEAT:FEAT.lst|(INCLUDE:f${n})`),
  ),
  input(
    "50,000 types, copied 40,000 times",
    { FEAT: `F\tTYPE:${many(50_000, (n) => `t${n}`, ".")}\n${copies(40_000, "F")}` },
    (catalog) => catalog.choose("ABILITY|FEAT|TYPE=t1"),
  ),
  input("3,000 patterns over 100,000 skills", { SKILL: many(100_000, (n) => `s${n}`) }, (catalog) =>
    catalog.choose(`SKILL|${many(3000, (n) => `s${n}%`, "|")}`),
  ),
  input(
    "2,000 bonuses on each of 300 granted copies",
    {
      RACE: "R\tABILITY:FEAT|AUTOMATIC|TYPE=T",
      FEAT: `F\tTYPE:T\tDEFINE:V|0\t${many(2000, (n) => `BONUS:VAR|V|1|TYPE=t${n}`, "\t")}\n${copies(300, "F")}`,
    },
    built,
  ),
  input(
    "20,000 feats that each grant them all",
    { RACE: "R\tABILITY:FEAT|AUTOMATIC|f0", FEAT: many(20_000, (n) => `f${n}\tTYPE:T\tABILITY:FEAT|AUTOMATIC|TYPE=T`) },
    built,
  ),
  input(
    "10,000 grants, each waiting for the one before",
    {
      RACE: `R\tABILITY:FEAT|AUTOMATIC|f0\t${many(10_000, (n) => `ABILITY:FEAT|AUTOMATIC|f${n + 1}|PREFEAT:1,f${n}`, "\t")}`,
      FEAT: many(10_001, (n) => `f${n}`),
    },
    built,
  ),
  input(
    "1,500 variables whose bonuses all read each other",
    {
      RACE: `R\t${many(1500, (n) => `DEFINE:v${n}|0\tBONUS:VAR|v${n}|${many(90, (m) => `v${(n * 7 + m * 13) % 1500}`, "+")}`, "\t")}`,
    },
    built,
  ),
  input("a size that is twice itself", { RACE: "R\tSIZE:SIZE+SIZE" }, built),
  input("a character of 100,000 lines", { RACE: "R" }, (catalog) =>
    catalog.readCharacter(many(100_000, (n) => `RACE:${n}`)),
  ),
];
