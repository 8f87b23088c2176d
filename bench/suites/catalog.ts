// Loading PCGen data, choosing from it and building characters, beside plain JavaScript that only decodes the files and splits them.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Catalog, type Character } from "dicewright/catalog";
import { root } from "../../scripts/shell.js";
import { heavyInputs } from "../catalog/heavy.js";
import { compare, median, printTable } from "../measure.js";

type Files = Record<string, Uint8Array>;

/** Only the files that a load asks for, so that both sides read the same bytes. */
function filesOf(folder: string, entry: string): Files {
  const files: Files = {};
  const read = (path: string) => {
    if (existsSync(join(folder, path))) files[path] = readFileSync(join(folder, path));
    return files[path];
  };
  Catalog.load({ entry, files: read }).free();
  return files;
}

function split(files: Files, separator: string | RegExp): string[][][] {
  const lines = (bytes: Uint8Array) => new TextDecoder().decode(bytes).split("\n");
  return Object.values(files).map((bytes) => lines(bytes).map((line) => line.split(separator)));
}

/** A made-up campaign of about 0.3 MB for each unit of scale. */
function generated(scale: number): Files {
  const lines = (count: number, line: (n: number) => string) =>
    Array.from({ length: count * scale }, (_, n) => line(n)).join("\n");
  const prose = `DESC:${"A few words about what it does. ".repeat(6)}`;
  const effects = (n: number) => `DEFINE:Uses${n}|0\tBONUS:VAR|Uses${n}|TL/2+1|PRELEVEL:MIN=${n % 9}`;
  const texts = {
    "main.pcc": "SKILL:skills.lst\nCLASS:classes.lst\nSPELL:spells.lst\nFEAT:feats.lst\nFEAT:edits.lst\nRACE:races.lst",
    "races.lst": "Gifted\tABILITY:FEAT|AUTOMATIC|TYPE=Group3",
    "skills.lst": lines(50, (n) => `Skill ${n}\tTYPE:Base.Group${n % 10}`),
    "classes.lst": lines(10, (n) => `CLASS:Class ${n}\tFACT:SpellType|Arcane\n1\tCSKILL:Skill ${n}`),
    "spells.lst": lines(
      400,
      (n) => `Spell ${n}\t\t\tSCHOOL:School ${n % 8}\tCLASSES:Class ${n % 10}=${n % 9}\t${prose}`,
    ),
    "feats.lst": lines(
      600,
      (n) => `Feat ${n}\t\t\tTYPE:General.Group${n % 20}\tPRETOTALAB:${n % 9}\t${effects(n)}\t${prose}`,
    ),
    "edits.lst": lines(
      50,
      (n) => `Feat ${n}.COPY=Copy ${n}\nFeat ${n}.MOD\tMULT:YES\tCHOOSE:SKILL|Skill ${n}|TYPE=Group1`,
    ),
  };
  return Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, new TextEncoder().encode(text)]));
}

const megabytes = (files: Files) => Object.values(files).reduce((sum, bytes) => sum + bytes.length, 0) / 1e6;

/** The megabytes that wasm memory grows by for each catalog that is kept. Run it before anything frees memory. */
function memoryOf(files: Files, entry: string, kept: Catalog[]): number {
  const external = () => {
    globalThis.gc?.();
    const { external, arrayBuffers } = process.memoryUsage();
    return external - arrayBuffers;
  };
  const copies = 8;
  kept.push(Catalog.load({ entry, files }));
  const before = external();
  for (let copy = 0; copy < copies; copy++) kept.push(Catalog.load({ entry, files }));
  return (external() - before) / copies / 1e6;
}

function scaling(): void {
  const [small, large] = [generated(10), generated(100)];
  const kept: Catalog[] = [];
  const [smallMemory, largeMemory] = [memoryOf(small, "main.pcc", kept), memoryOf(large, "main.pcc", kept)];
  const [token, character] = ["ABILITY|FEAT|QUALIFIED[TYPE=Group3]", { bab: 4 }];
  const choices = { race: "Gifted", classes: { "Class 1": 15 } };
  const times = compare({
    buildSmall: () => kept.at(0)?.build(choices),
    buildLarge: () => kept.at(-1)?.build(choices),
    loadSmall: () => Catalog.load({ entry: "main.pcc", files: small }).free(),
    loadLarge: () => Catalog.load({ entry: "main.pcc", files: large }).free(),
    chooseSmall: () => kept.at(0)?.choose(token, character),
    chooseLarge: () => kept.at(-1)?.choose(token, character),
  });
  for (const catalog of kept) catalog.free();
  const row = (name: string, usual: number, tenfold: number) => [name, usual, tenfold, tenfold / usual];
  printTable(
    "Ten times the data, on a generated campaign",
    ["", "usual", "ten times", "ratio"],
    [
      row("files, MB", megabytes(small), megabytes(large)),
      row("load, ms", times.loadSmall / 1000, times.loadLarge / 1000),
      row("memory, MB", smallMemory, largeMemory),
      row("choose, µs", times.chooseSmall, times.chooseLarge),
      row("build with a twentieth of the feats, ms", times.buildSmall / 1000, times.buildLarge / 1000),
    ],
  );
}

function loading(name: string, files: Files, entry: string, cases: { token: string; character: Character }[]): void {
  const times = compare({
    "Catalog.load": () => Catalog.load({ entry, files }).free(),
    "JavaScript, split at each tab": () => split(files, "\t"),
    "JavaScript, split at each run of tabs": () => split(files, /\t+/),
  });
  const load = times["Catalog.load"];
  printTable(
    `Loading ${name} (${megabytes(files).toFixed(1)} MB)`,
    ["", "ms", "Catalog.load ÷ this"],
    Object.entries(times).map(([task, time]) => [task, time / 1000, load / time]),
  );

  const catalog = Catalog.load({ entry, files });
  const each = cases.map(({ token, character }) => {
    const rounds = Array.from({ length: 15 }, () => {
      const start = performance.now();
      for (let call = 0; call < 20; call++) catalog.choose(token, character);
      return (performance.now() - start) * 50;
    });
    return { token, time: median(rounds) };
  });
  each.sort((a, b) => a.time - b.time);
  const ranks = { median: 0.5, "90th percentile": 0.9, slowest: 1 };
  printTable(
    `Choosing, over ${cases.length} tokens`,
    ["", "µs", "load ÷ this", "token"],
    Object.entries(ranks).map(([rank, share]) => {
      const { token = "", time = 0 } = each[Math.round(share * (each.length - 1))] ?? {};
      return [rank, time, load / time, `\`${token.replaceAll("|", "\\|")}\``];
    }),
  );
  catalog.free();
}

/** Each level 15 character of the corpus, beside the load of its catalog. */
function building(corpus: string): void {
  const rows = ["gen_rsrd_27_halforc_fighter15", "gen_pfcore_27_halforc_fighter15"].map((name) => {
    const path = join(corpus, "characters", name);
    const { entry, campaignKeys } = JSON.parse(readFileSync(`${path}.json`, "utf8"));
    const files = filesOf(join(corpus, "data"), entry);
    const system = (file: string) => readFileSync(join(corpus, "system", file));
    const catalog = Catalog.load({ entry, files, system });
    const { choices } = catalog.readCharacter(readFileSync(`${path}.pcg`));
    const times = compare({
      build: () => catalog.build(choices),
      load: () => Catalog.load({ entry, files, system }).free(),
      loadAndBuild: () => {
        const fresh = Catalog.load({ entry, files, system });
        fresh.build(choices);
        fresh.free();
      },
      split: () => split(files, /\t+/),
    });
    catalog.free();
    const [load, build, first] = [times.load / 1000, times.build / 1000, (times.loadAndBuild - times.load) / 1000];
    return [campaignKeys.join(), megabytes(files), load, times.load / times.split, first, build, load / build];
  });
  const header = ["", "MB", "load, ms", "load ÷ split", "first build, ms", "build, ms", "load ÷ build"];
  printTable("Building a level 15 fighter", header, rows);
}

function bounds(): void {
  const script = join(root, "bench/catalog/heavy-run.ts");
  const rows = heavyInputs.map(({ name, source }, number) => {
    const output = execFileSync(process.execPath, [...process.execArgv, script, `${number}`], { encoding: "utf8" });
    return [name, Object.values(source.files).join("").length / 1000, ...JSON.parse(output)];
  });
  printTable("Inputs made to be heavy", ["", "kB of data", "outcome", "CPU ms", "peak MB of the process"], rows);
}

scaling();
bounds();
const characters = join(root, "../shared/corpus/pcgen");
if (existsSync(characters)) building(characters);
const corpus = join(root, "../shared/corpus/choose");
if (existsSync(corpus)) {
  const entry = "35e/wizards_of_the_coast/rsrd/basics/_rsrd_basics.pcc";
  const lines = readFileSync(join(corpus, "cases.jsonl"), "utf8").trim().split("\n");
  const cases = lines.map((line) => JSON.parse(line));
  loading("the Revised System Reference Document", filesOf(join(corpus, "rsrd"), entry), entry, cases);
} else {
  const tokens = ["SKILL|CLASS", "SPELLS|CLASSLIST=Class 1[LEVELMAX=2]", "ABILITY|FEAT|QUALIFIED[TYPE=Group3]"];
  const cases = tokens.map((token) => ({ token, character: { classes: { "Class 1": 5 }, bab: 4 } }));
  loading("a generated campaign", generated(10), "main.pcc", cases);
}
