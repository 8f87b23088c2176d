import "./success-roll.css";
import { evaluate } from "dicewright";
import { DEGREES } from "../dice/captions.js";
import { markedDie } from "../dice/die.js";
import { type Child, classes, h, styled } from "../ui/dom.js";

/** GURPS's roll of 3d6, which succeeds at or under a level. */
export interface SuccessRoll {
  faces: number[];
  total: number;
  level: number;
  /** From 0 for a critical failure to 3 for a critical success. */
  degree: number;
}

export function rollAgainst(level: number): SuccessRoll {
  const { total, rolls } = evaluate("3d6");
  return { faces: rolls.map(({ result }) => result), total, level, degree: degreeOf(total, level) };
}

function degreeOf(total: number, level: number): number {
  if (total <= 4 || (total <= 6 && level >= total + 10)) return 3;
  if (total === 18 || (total === 17 && level <= 15) || total >= level + 10) return 0;
  return total <= Math.min(level, 16) ? 2 : 1;
}

/** The dice and the verdict, for showing on felt. Low is good here, so no die is marked. */
export function successRoll({ faces, total, level, degree }: SuccessRoll): Child {
  const die = (face: number, order: number) =>
    styled(markedDie(6, String(face), [], { role: "img", "aria-label": `d6: ${face}` }), { "--order": order });
  return h(
    "div",
    { class: "success-roll thrown" },
    h("div", { class: "faces" }, faces.map(die)),
    h("p", {}, h("b", {}, String(total)), ` against ${level}`),
    h("span", { class: classes("pill", degree >= 2 ? "good" : "bad") }, DEGREES[degree]),
  );
}
