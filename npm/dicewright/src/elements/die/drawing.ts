import { html, nothing, type TemplateResult } from "lit";
import { svg, unsafeStatic } from "lit/static-html.js";
import type { DieView, Mark } from "../../entries/view.js";
import { type IconName, icon } from "../base/icons.js";
import { type Point, type Shape, shapeOf } from "./shapes.js";

/** The badge that tells a mark where colour alone would not. */
const BADGES: Partial<Record<Mark, IconName>> = {
  exploded: "burst",
  rerolled: "again",
  success: "check",
  failure: "cross",
  matched: "equals",
  bounded: "bound",
};

/** How many digits fit on a face at full size. */
const FULL_SIZE_DIGITS = 2.2;

const facets = new Map<Shape, TemplateResult>();

/** A die with its marks. Without a description it is decoration. */
export function dieTemplate(die: Pick<DieView, "sides" | "face" | "marks"> & { description?: string }): TemplateResult {
  const { sides, face, marks, description } = die;
  const shape = shapeOf(sides);
  const [x, y, size] = shape.text;
  const badges = marks.flatMap((mark) => {
    const name = BADGES[mark];
    return name ? html`<span class="badge ${mark}">${icon(name)}</span>` : [];
  });
  return html`<span
    class="die ${marks.join(" ")}"
    part="die ${marks.join(" ")}"
    role=${description ? "img" : nothing}
    aria-label=${description ?? nothing}
    title=${description ?? nothing}
    ><svg class="figure" viewBox="0 0 100 100" aria-hidden="true">
      ${facetsOf(shape)}
      <text x=${x} y=${y} font-size=${size * Math.min(1, FULL_SIZE_DIGITS / face.length)}>${face}</text>
    </svg>${badges.length > 0 ? html`<span class="badges">${badges}</span>` : nothing}</span
  >`;
}

/** A template without bindings is only cloned, which counts in a log of thousands of dice. */
function facetsOf(shape: Shape): TemplateResult {
  let drawn = facets.get(shape);
  if (!drawn) {
    const body = `<path class="body" d="${[shape.face, ...shape.sides].map(outline).join("")}"/>`;
    const shades = shape.sides.map(
      (side) => `<path class="shade" d="${outline(side)}" fill-opacity="${shadeOf(side)}"/>`,
    );
    drawn = svg`${unsafeStatic(body + shades.join(""))}`;
    facets.set(shape, drawn);
  }
  return drawn;
}

function outline(points: readonly Point[]): string {
  return `M${points.flat().map((coordinate) => coordinate.toFixed(1))}Z`;
}

/** How dark a side is, with the light at the upper left. */
function shadeOf(points: readonly Point[]): string {
  const [x, y] = points.reduce(([sumX, sumY], [pointX, pointY]) => [sumX + pointX - 50, sumY + pointY - 50], [0, 0]);
  const awayFromLight = (0.6 * x + 0.8 * y) / Math.hypot(x, y);
  return (0.4 + 0.28 * awayFromLight).toFixed(2);
}
