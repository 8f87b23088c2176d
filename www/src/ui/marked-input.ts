import "./marked-input.css";
import type { Diagnostic, Span } from "dicewright";
import { boundText, type KeyFor } from "./bound.js";
import { type Child, fill, h, uniqueId } from "./dom.js";
import { problemsOf } from "./problems.js";

export type MarkedInput = ReturnType<typeof markedInput>;

/** A line of code with its errors underlined. The marks are drawn on an invisible copy of the text, behind it. */
export function markedInput(label: string, key: KeyFor<string>, placeholder: string, ...beside: Child[]) {
  const input = boundText("input", key, { id: uniqueId(), type: "text", placeholder, enterkeyhint: "go" });
  const copy = h("div", { class: "marks", "aria-hidden": "true" });
  const problems = problemsOf(input);
  let fault: Diagnostic | undefined;

  const follow = () => {
    copy.scrollLeft = input.scrollLeft;
  };
  input.addEventListener("scroll", follow);

  const mark = (span: Span | undefined, kind: string | undefined) => {
    const { value } = input;
    // An error at the very end has no text of its own, so it marks a space.
    const marked = span && h("mark", { class: kind }, value.slice(span.start, span.end) || " ");
    fill(copy, span && [value.slice(0, span.start), marked, value.slice(span.end)]);
    follow();
  };

  return {
    input,
    element: h(
      "div",
      { class: "field marked" },
      h("label", { for: input.id }, label),
      h("div", { class: "line" }, h("div", { class: "box" }, copy, input), beside),
      problems.element,
    ),
    /** Shows problems under the input, and underlines the first. */
    report(diagnostics: readonly Diagnostic[]): void {
      fault = diagnostics.find(({ span }) => span);
      problems.show(diagnostics);
      mark(fault?.span, fault?.severity);
    },
    /** Highlights a place, or without one goes back to the underline. */
    point(span: Span | undefined): void {
      mark(span ?? fault?.span, span ? "pointed" : fault?.severity);
    },
  };
}
