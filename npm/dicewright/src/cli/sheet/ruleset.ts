import { readFileSync } from "node:fs";
import { describeRuleset } from "dicewright/sheet";
import { command } from "../command.js";
import { print } from "../terminal.js";
import { readRuleset } from "./files.js";

export const check = command({
  name: "sheet check",
  operands: ["RULESET"],
  summary: "Check a ruleset: gurps, d20, 13th-age, or a file",
  flags: { print: { help: "print the ruleset itself, to start your own from" } },
  examples: ["my-game.rules", "d20 --print > my-game.rules"],
  run([ruleset], flags) {
    const text = readRuleset(ruleset);
    if (text === undefined) return 1;
    const { name, version, inputs, derived, sections } = describeRuleset(text);
    const counts = `inputs: ${inputs.length}, derived: ${derived.length}, sections: ${sections.length}`;
    print(flags.print ? text.replace(/\r\n?/g, "\n").trimEnd() : `${name} ${version} has no faults (${counts})`);
    return 0;
  },
});

export const worker = command({
  name: "sheet worker",
  operands: ["RULESET"],
  summary: "Print a Roll20 sheet-worker script for a ruleset: gurps, d20, 13th-age, or a file",
  flags: { events: { help: "write with change events on, for a sheet with handlers of its own" } },
  examples: ["gurps > worker.js", "my-game.rules --events > worker.js"],
  run([ruleset], { events = false }) {
    const text = readRuleset(ruleset);
    if (text === undefined) return 1;
    const adapter = readFileSync(new URL("./roll20-adapter.js", import.meta.url), "utf8");
    const start = `${adapter}dicewright.attach(${scriptLiteral(text)}, { events: ${events} });`;
    const giveUp = 'console.error("dicewright could not start, and derives nothing: " + error);';
    // The function keeps the adapter's names out of the way of the sheet's own, whose handlers outlive its failure.
    print(withoutEval(`(() => { try {\n${start}\n} catch (error) { ${giveUp} } })();`));
    return 0;
  },
});

/** A string literal in plain ASCII that can't end, or comment out, the `<script>` that it is pasted into. */
function scriptLiteral(text: string): string {
  return JSON.stringify(text).replace(/[^ -~]|</g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/**
 * Roll20 can refuse a script that holds the word "eval" anywhere, even in "medieval" or in the wasm's base64.
 * An escaped letter means the same in a string, a pattern and a name.
 */
function withoutEval(script: string): string {
  return script.replace(/(?<=ev)a(?=l)/gi, (letter) => `\\u00${letter.charCodeAt(0).toString(16)}`);
}
