import { explainTrigger, matchTrigger, suggestTriggers, type TriggerState } from "dicewright";
import { command, UsageError, wholeNumber } from "../command.js";
import { print, printError, printJson, report } from "../terminal.js";

const VERDICTS = { full: "yes", partial: "unknown", none: "no" };

export const localeFlag = { value: "CODE", help: "the language of descriptions, and the first that is tried" };

export const trigger = command({
  name: "trigger",
  operands: ["TEXT"],
  summary: "Says whether a roll fires a trigger, and why. What is not given is unknown.",
  flags: {
    natural: { value: "N", help: "the face of the d20" },
    hit: { help: "the attack hit" },
    miss: { help: "the attack missed" },
    escalation: { value: "N", help: "the escalation die" },
    shield: { help: "the attacker has a shield" },
    "no-shield": { help: "the attacker has none" },
    crit: { help: "it is a critical hit, whatever the natural roll" },
    fumble: { help: "it is a fumble, whatever the natural roll" },
    "crit-range": { value: "N", help: "the lowest natural roll that crits (20)" },
    total: { value: "N", help: "the roll with its bonuses" },
    margin: { value: "N", help: "the total less the defense" },
    outcome: { value: "NAME", help: "a check's outcome, such as weakHit" },
    flag: { value: "NAME[=false]", multiple: true, help: "a fact about the attacker, such as staggered" },
    "target-flag": { value: "NAME[=false]", multiple: true, help: "a fact about the target" },
    value: { value: "NAME=N", multiple: true, help: "a number of the attacker, such as level=3" },
    "target-value": { value: "NAME=N", multiple: true, help: "a number of the target, such as wisdom=14" },
    locale: localeFlag,
    json: { help: "print the match as JSON" },
  },
  examples: ['"Natural even hit" --natural 16 --hit', '"{16+ ed3+|20}" --natural 17 --escalation 2 --json'],
  run([text], flags) {
    const state: TriggerState = {
      natural: wholeNumber(flags.natural, "natural"),
      hit: either(flags.hit, flags.miss, "--hit and --miss"),
      escalationDie: wholeNumber(flags.escalation, "escalation"),
      shield: either(flags.shield, flags["no-shield"], "--shield and --no-shield"),
      crit: flags.crit,
      fumble: flags.fumble,
      critRange: wholeNumber(flags["crit-range"], "crit-range"),
      total: wholeNumber(flags.total, "total"),
      margin: wholeNumber(flags.margin, "margin"),
      outcome: flags.outcome,
      values: namedValues(flags.value),
      targetValues: namedValues(flags["target-value"]),
      flags: namedFlags(flags.flag),
      targetFlags: namedFlags(flags["target-flag"]),
    };
    const options = { locale: flags.locale };
    const match = matchTrigger(text, state, options);
    if (flags.json) {
      printJson(match);
    } else {
      const reason = match.tag === undefined ? "no condition on this roll" : `{${match.tag}}, from the ${match.source}`;
      print(`${match.outcome}: ${reason}`);
      explainTrigger(text, state, options).forEach(({ flags }, index) => {
        if (index > 0) print("or");
        for (const { outcome, description } of flags) print(`  ${VERDICTS[outcome].padEnd(7)}  ${description}`);
      });
      for (const { tag } of suggestTriggers(text, options).slice(1)) print(`It could also mean {${tag}}`);
      for (const diagnostic of match.diagnostics) printError(report(diagnostic, text));
    }
    return match.diagnostics.some(({ severity }) => severity === "error") ? 1 : 0;
  },
});

function either(yes: boolean | undefined, no: boolean | undefined, names: string): boolean | undefined {
  if (yes && no) throw new UsageError(`${names} can't both be given`);
  return no ? false : yes;
}

function namedFlags(given: string[] = []): Record<string, boolean> {
  return Object.fromEntries(
    given.map((flag) => {
      const [, name, value] = /^([^=]+)(?:=(true|false))?$/.exec(flag) ?? [];
      if (name === undefined) throw new UsageError(`a flag is NAME, NAME=true or NAME=false, not "${flag}"`);
      return [name, value !== "false"];
    }),
  );
}

function namedValues(given: string[] = []): Record<string, number> {
  return Object.fromEntries(
    given.map((value) => {
      const [, name, number] = /^([^=]+)=([-+]?\d+)$/.exec(value) ?? [];
      if (name === undefined) throw new UsageError(`a value is NAME=N with a whole number, not "${value}"`);
      return [name, Number(number)];
    }),
  );
}
