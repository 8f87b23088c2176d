import type { Command } from "./command.js";

/** The list of commands. */
export function overview(commands: readonly Command[]): string {
  return [
    "Usage: dicewright COMMAND [--help]\n",
    table(commands.map(({ name, operands, summary }) => [[name, ...operands].join(" "), summary])),
    "\nExit codes: 0 done, 1 input refused or faults found, 2 command misused. --version prints the version.",
  ].join("\n");
}

/** The help of one command. */
export function help({ name, operands, summary, flags, examples }: Command): string {
  return [
    `Usage: dicewright ${[name, ...operands].join(" ")} [FLAGS]\n\n${summary}\n`,
    table(Object.entries(flags).map(([flag, { value = "", help }]) => [`--${flag} ${value}`, help])),
    "\nExamples:",
    ...examples.map((example) => `  dicewright ${name} ${example}`),
  ].join("\n");
}

function table(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([term]) => term.length));
  return rows.map(([term, meaning]) => `  ${term.padEnd(width)}  ${meaning}`).join("\n");
}
