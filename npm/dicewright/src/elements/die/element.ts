import { type CSSResultGroup, css, type TemplateResult } from "lit";
import { MARKS } from "../../entries/view.js";
import { DwElement, styled } from "../base/element.js";
import die from "./die.css";
import { dieTemplate } from "./drawing.js";

/**
 * One drawn die, for a dice pad or a roll that was made by hand.
 *
 * @tagname dw-die
 * @csspart die - The die. It also has each of its marks as a part.
 * @cssprop --dw-die-size - Its width and height.
 */
export class DwDie extends DwElement {
  static override styles: CSSResultGroup = [
    styled(die),
    css`:host { --_die-size: var(--dw-die-size, 2.5rem); display: inline-block; vertical-align: middle; }`,
  ];
  static override properties = { sides: { type: Number }, face: {}, marks: {} };

  /** Its sides, or 0 for a Fate die. Default 20. */
  declare sides: number | undefined;
  /** What is written on it. */
  declare face: string | number | undefined;
  /** Marks such as `critical` or `dropped`, parted by spaces. */
  declare marks: string | undefined;

  protected readonly hasContent = true;

  protected override render(): TemplateResult {
    const [sides, face] = [this.sides ?? 20, String(this.face ?? "")];
    const marks = MARKS.filter((mark) => String(this.marks).split(/\s+/).includes(mark));
    const name = `d${sides || "F"}${face && `: ${face}`}`;
    const description = [name, ...marks.map((mark) => this.speaker.say(mark))].join(", ");
    return dieTemplate({ sides, face, marks, description });
  }
}
