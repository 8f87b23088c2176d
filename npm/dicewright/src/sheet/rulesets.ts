/// <reference path="./text.d.ts" />
import thirteenthAgeText from "../../../../rulesets/13th-age.rules" with { type: "text" };
import d20Text from "../../../../rulesets/d20.rules" with { type: "text" };
import gurpsText from "../../../../rulesets/gurps.rules" with { type: "text" };
import { type Form, type Outline, Rules } from "../../generated/sheet.js";
import { requireText } from "../runtime/error.js";
import { wasm } from "./wasm.js";

/** GURPS, under the attribute names of Roll20's GURPS sheet. Like any ruleset, it is a text. */
export const gurps: string = gurpsText;

/** A small d20 game, to start a ruleset of your own from. */
export const d20: string = d20Text;

/** 13th Age, for a player character or a monster. Its attacks carry trigger rows. */
export const thirteenthAge: string = thirteenthAgeText;

/** The rulesets that any other can extend. */
const LIBRARY = [gurps, d20, thirteenthAge];

const MAX_COMPILED = 8;

const compiled = new Map<string, Rules>();
wasm.onRestart(() => compiled.clear());

/** Compiles a ruleset, unless it is one of the last few. The result may be freed by the next call. */
export function compile(ruleset: string): Rules {
  requireText(ruleset, "ruleset");
  const rules = compiled.get(ruleset) ?? wasm.call(() => new Rules(ruleset, LIBRARY));
  compiled.set(ruleset, rules);
  for (const [text, oldest] of compiled) {
    if (compiled.size <= MAX_COMPILED) break;
    compiled.delete(text);
    oldest.free();
  }
  return rules;
}

/** Checks a ruleset, and lists the attributes and sections that it declares. */
export function describeRuleset(ruleset: string): Outline {
  return wasm.call(() => compile(ruleset).outline());
}

/** How to draw a ruleset's sheet: its groups, fields, sections and rolls, with labels in `locale` where it has them. */
export function describeForm(ruleset: string, locale = ""): Form {
  requireText(locale, "locale");
  return wasm.call(() => compile(ruleset).form(locale));
}
