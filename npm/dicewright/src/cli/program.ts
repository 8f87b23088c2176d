// Hands the commands to commander, which reads the arguments and prints the help.
import { Command as Commander, CommanderError, Option, type ParseOptionsResult } from "commander";
import { DicewrightError } from "../runtime/error.js";
import { type Command, type Flag, UsageError } from "./command.js";
import { print, printError, report } from "./terminal.js";

const EXIT_CODES = "Exit codes: 0 done, 1 input refused or faults found, 2 command misused.";

/** A command that takes `-1d4+10` as an operand, since no flag but `-h` has a single dash. */
class Leaf extends Commander {
  override parseOptions(args: string[]): ParseOptionsResult {
    const { operands, unknown } = super.parseOptions(args);
    if (unknown.some((word) => /^(--|-h$)/.test(word))) return { operands, unknown };
    return { operands: [...operands, ...unknown], unknown: [] };
  }
}

/** Runs the command that the process's arguments name, and sets the exit code. */
export async function runProgram(commands: readonly Command[], version: string): Promise<void> {
  const program = new Commander("dicewright")
    .version(version, "--version")
    .exitOverride()
    .enablePositionalOptions()
    .showHelpAfterError()
    .configureOutput({ writeOut: (text) => print(text.trimEnd()), writeErr: (text) => printError(text.trimEnd()) })
    .configureHelp({ visibleCommands: leavesOf, subcommandTerm: synopsisOf })
    .addHelpText("after", `\n${EXIT_CODES}`);
  for (const command of commands) addCommand(program, command);

  const args = process.argv.slice(2);
  try {
    await program.parseAsync(args[0] === "help" ? [...args.slice(1), "--help"] : args, { from: "user" });
  } catch (error) {
    if (error instanceof DicewrightError) printError(report(error.toJSON()));
    else if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error instanceof CommanderError ? error.exitCode && 2 : 1;
  }
}

function addCommand(program: Commander, { name, operands, summary, flags, examples, run }: Command): void {
  const [first = "", second] = name.split(" ");
  const parent = second
    ? (program.commands.find((group) => group.name() === first) ?? program.command(first))
    : program;
  const leaf = new Leaf(second ?? first).copyInheritedSettings(parent).description(summary).allowExcessArguments();
  parent.addCommand(leaf);

  const options = Object.entries(flags).map(([flag, definition]) => optionOf(flag, definition));
  for (const option of options) leaf.addOption(option);
  for (const operand of operands) leaf.argument(operand);
  leaf.addHelpText(
    "after",
    ["\nExamples:", ...examples.map((example) => `  dicewright ${name} ${example}`)].join("\n"),
  );

  leaf.action(async () => {
    const values = options.map((option) => [option.name(), leaf.getOptionValue(option.attributeName())]);
    const extra = operands.at(-1)?.includes("...") ? undefined : leaf.args[operands.length];
    try {
      if (extra !== undefined) throw new UsageError(`unexpected "${extra}"; put quotes around text that has spaces`);
      process.exitCode = await run(leaf.args as [string], Object.fromEntries(values));
    } catch (error) {
      if (error instanceof UsageError) leaf.error(`error: ${error.message}`);
      throw error;
    }
  });
}

function optionOf(name: string, { help, value, multiple }: Flag): Option {
  const option = new Option(value ? `--${name} <${value}>` : `--${name}`, help);
  // `--no-shield` is a switch of its own: with neither it nor `--shield`, the fact is unknown.
  option.negate = false;
  return multiple ? option.argParser((next, earlier: string[] = []) => [...earlier, next]) : option;
}

/** The help lists `sheet show` and `sheet check`, and not the group `sheet`. */
function leavesOf(group: Commander): Commander[] {
  return group.commands.flatMap((command) => (command instanceof Leaf ? command : leavesOf(command)));
}

function synopsisOf(leaf: Commander): string {
  const group = leaf.parent?.parent ? `${leaf.parent.name()} ` : "";
  return `${group}${leaf.name()} ${leaf.usage().replace("[options] ", "")}`;
}
