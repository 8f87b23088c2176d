import "./die.css";
import type { DieResult } from "dicewright";
import { classes, h, styled, svg } from "../ui/dom.js";
import { numeral } from "../ui/format.js";
import { type IconName, icon } from "../ui/icons.js";
import { type Point, shapeOf } from "./shapes.js";

/** What can be said of a die, with the badge that says it where colour alone would not. */
export const MARKS = {
  critical: undefined,
  fumble: undefined,
  dropped: undefined,
  exploded: "burst",
  rerolled: "again",
  success: "check",
  failure: "cross",
  matched: "equals",
  bounded: "bound",
} as const satisfies Record<string, IconName | undefined>;

export type Mark = keyof typeof MARKS;

export function marksOf({ critical, fumble, modifiers }: DieResult): Mark[] {
  // A die that gave a count or a threshold adds nothing to the total, but was not dropped by any rule.
  if (modifiers.includes("meta")) return [];
  const said = new Set<string>(modifiers.map((name) => (name === "min" || name === "max" ? "bounded" : name)));
  if (critical && said.has("kept")) said.add("critical");
  if (fumble && said.has("kept")) said.add("fumble");
  return (Object.keys(MARKS) as Mark[]).filter((mark) => said.has(mark));
}

/** A rolled die, with its marks. */
export function rolledDie(die: DieResult): HTMLElement {
  const marks = marksOf(die);
  const first = die.initialResult === undefined ? [] : [`first ${numeral(die.initialResult)}`];
  const label = [`d${die.sides || "F"}: ${numeral(die.result)}`, ...marks, ...first].join(", ");
  const face = die.sides === 0 ? (["−", "", "+"][die.result + 1] ?? numeral(die.result)) : numeral(die.result);
  return markedDie(die.sides, face, marks, { role: "img", "aria-label": label, title: label });
}

export function markedDie(sides: number, face: string, marks: Mark[], props = {}): HTMLElement {
  const badges = marks.map((mark) => MARKS[mark] && h("span", { class: `badge ${mark}` }, icon(MARKS[mark])));
  return h(
    "span",
    { class: classes("die", ...marks), ...props },
    dieFigure(sides, face),
    h("span", { class: "badges" }, badges),
  );
}

/** The drawing of a die that shows `face`. */
export function dieFigure(sides: number, face: string): SVGElement {
  const shape = shapeOf(sides);
  const [x, y, size] = shape.text;
  const facet = (points: readonly Point[], shade: number) =>
    styled(
      svg("polygon", {
        points: points
          .flat()
          .map((n) => n.toFixed(1))
          .join(" "),
      }),
      { "--shade": `${shade}%` },
    );
  return svg(
    "svg",
    { class: "die-figure", viewBox: "0 0 100 100", "aria-hidden": "true" },
    shape.sides.map((points) => facet(points, shadeOf(points))),
    facet(shape.face, 0),
    svg("text", { x, y, "font-size": size * Math.min(1, 2.2 / (face.length || 1)) }, face),
  );
}

/** How dark a side is, in percent, with the light at the upper left. */
function shadeOf(points: readonly Point[]): number {
  const [x, y] = points.reduce(([sumX, sumY], [pointX, pointY]) => [sumX + pointX - 50, sumY + pointY - 50], [0, 0]);
  const awayFromLight = (0.6 * x + 0.8 * y) / Math.hypot(x, y);
  return Math.round(40 + 28 * awayFromLight);
}
