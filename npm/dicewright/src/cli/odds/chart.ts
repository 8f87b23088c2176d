import { chanceAtLeast, chanceAtMost, type DegreeChances, type Distribution, percentile } from "dicewright";

export interface NotationOdds extends Distribution {
  notation: string;
  degrees: DegreeChances | undefined;
}

type View = "chance" | "at least" | "at most";

/** The totals from one to another, both included. */
type Row = [low: number, high: number];

const MAX_ROWS = 40;

/** How many columns the bars share. */
const BARS_WIDTH = 40;

/** A chart that would be too long leaves out this many in 100 rolls at each end. */
const TAIL_PERCENT = 0.01;

const DEGREES = ["critical failure", "failure", "success", "critical success"];

/** A line for each notation, with its extremes, middle and spread, and the degrees of a `vs`. */
export function overview(all: NotationOdds[]): string {
  const degrees = all.some((odds) => odds.degrees) ? DEGREES : [];
  const end = (value: number | null) => (value === null ? "none" : rounded(value));
  return table([
    ["", "min", "max", "mean", "median", "std dev", ...degrees],
    ...all.map((odds) => [
      title(odds),
      end(odds.min),
      end(odds.max),
      ...[odds.mean, percentile(odds, 50), odds.stdDev].map(rounded),
      ...(odds.degrees?.map(percent) ?? []),
    ]),
  ]);
}

/** A line for each total or range of totals, with a chance and a bar for each notation. */
export function chart(all: NotationOdds[], view: View): string {
  const { rows, isWhole } = rowsOf(all);
  const chance = (odds: Distribution, [low, high]: Row, as: View) => {
    if (as !== "chance") return as === "at least" ? chanceAtLeast(odds, low) : chanceAtMost(odds, high);
    const isInside = (value = Number.NaN) => value >= low && value <= high;
    return odds.probabilities.reduce((sum, chance, index) => (isInside(odds.values[index]) ? sum + chance : sum), 0);
  };
  const chances = rows.map((row) => all.map((odds) => chance(odds, row, view)));
  const scale = Math.max(8, Math.floor(BARS_WIDTH / all.length)) / Math.max(...chances.flat());
  const only = all.length === 1 && view === "chance" ? all[0] : undefined;

  const header = only ? ["at least", view, ""] : all.flatMap((odds) => [title(odds), ""]);
  const lines = rows.map((row, index) => [
    row[0] === row[1] ? rounded(row[0]) : row.map(rounded).join(" to "),
    ...(only ? [percent(chance(only, row, "at least"))] : []),
    ...(chances[index] ?? []).flatMap((chance) => [percent(chance), bar(chance * scale)]),
  ]);
  const note = isWhole ? "" : "\n\nThe rarest totals are left out; --json lists them.";
  return table([[view === "chance" ? "total" : view, ...header], ...lines]) + note;
}

/** One row for each total if they fit, and otherwise for ranges of equal width. */
function rowsOf(all: Distribution[]): { rows: Row[]; isWhole: boolean } {
  const totals = [...new Set(all.flatMap((odds) => odds.values))].sort((first, second) => first - second);
  const low = Math.min(...all.map((odds) => percentile(odds, TAIL_PERCENT)));
  const high = Math.max(...all.map((odds) => percentile(odds, 100 - TAIL_PERCENT)));
  const shown = totals.length <= MAX_ROWS ? totals : totals.filter((total) => total >= low && total <= high);
  const width = shown.every(Number.isInteger) ? Math.ceil((high - low + 1) / MAX_ROWS) : (high - low) / (MAX_ROWS - 1);
  const rows = new Map<number, Row>();
  for (const total of shown) {
    const key = shown.length <= MAX_ROWS ? total : Math.floor((total - low) / width);
    rows.set(key, [rows.get(key)?.[0] ?? total, total]);
  }
  return { rows: [...rows.values()], isWhole: shown.length === totals.length };
}

/** A bar that is `length` columns long, to an eighth of one. */
function bar(length: number): string {
  const eighths = Math.round(length * 8);
  return "█".repeat(eighths >> 3) + " ▏▎▍▌▋▊▉".charAt(eighths & 7).trim();
}

/** Only what can't happen is 0%, and only what is sure is 100%. */
function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  return chance < 0.00005 ? "<0.01%" : chance >= 0.99995 ? ">99.99%" : `${(chance * 100).toFixed(2)}%`;
}

function rounded(value: number): string {
  return `${Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(3))}`;
}

const title = (odds: NotationOdds) => odds.notation.trim().replace(/\s+/g, " ");

/** Columns with a heading are set to the right, and those without to the left. */
function table(rows: string[][]): string {
  const header = rows[0] ?? [];
  const widths = header.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number) => cell[header[column] ? "padStart" : "padEnd"](widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}
