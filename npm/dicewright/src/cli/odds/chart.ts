import { type DegreeChances, type Distribution, percentile } from "dicewright";
import { viewOdds } from "dicewright/view";
import columns from "string-width";

export interface NotationOdds extends Distribution {
  notation: string;
  degrees?: DegreeChances | undefined;
}

const CHARTED = { chance: "exactly", "at least": "atLeast", "at most": "atMost" } as const;

type View = keyof typeof CHARTED;

const MAX_ROWS = 40;

/** How many columns the bars share. */
const BARS_WIDTH = 40;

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
  const { bands, isWhole } = viewOdds(all, { maxBands: MAX_ROWS, locale: "en" });
  const charted = CHARTED[view];
  const longest = Math.max(...bands.flatMap((band) => band.chances.map((chances) => chances[charted])));
  const scale = Math.max(8, Math.floor(BARS_WIDTH / all.length)) / longest;
  const isAlone = all.length === 1 && view === "chance";

  const header = isAlone ? ["at least", view, ""] : all.flatMap((odds) => [title(odds), ""]);
  const possible = bands.filter((band) => band.chances.some(({ exactly }) => exactly > 0));
  const lines = possible.map(({ from, to, chances }) => [
    from === to ? rounded(from) : `${rounded(from)} to ${rounded(to)}`,
    ...(isAlone ? chances.map(({ atLeast }) => percent(atLeast)) : []),
    ...chances.flatMap((own) => [percent(own[charted]), bar(own[charted] * scale)]),
  ]);
  const note = isWhole ? "" : "\n\nThe rarest totals are left out; --json lists them.";
  return table([[view === "chance" ? "total" : view, ...header], ...lines]) + note;
}

/** A line for each of some named things that can happen. */
export function namedChances(heading: string, chances: Record<string, number>): string {
  const scale = BARS_WIDTH / Object.values(chances).reduce((most, chance) => Math.max(most, chance));
  const lines = Object.entries(chances).map(([name, chance]) => [name, percent(chance), bar(chance * scale)]);
  return table([[heading, "chance", ""], ...lines]);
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
  const widths = header.map((_, column) => rows.reduce((most, row) => Math.max(most, columns(row[column] ?? "")), 0));
  const pad = (cell: string, column: number) => {
    const space = " ".repeat(Math.max(0, (widths[column] ?? 0) - columns(cell)));
    return header[column] ? space + cell : cell + space;
  };
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}
