import { type Diagnostic, DicewrightError } from "dicewright";
import { fill, h, uniqueId } from "./dom.js";

/** Whatever was thrown, as plain data. */
export function toDiagnostic(thrown: unknown): Diagnostic {
  if (thrown instanceof DicewrightError) return thrown.toJSON();
  return { severity: "error", code: "PAGE_ERROR", message: thrown instanceof Error ? thrown.message : String(thrown) };
}

/** A diagnostic's message and hint. */
export function problem({ severity, message, hint: own }: Diagnostic): HTMLElement {
  // This hint is for programmers. A visitor has an input for variables instead.
  const hint = own?.includes("`onMissingVariable`") ? "Give it a value under Variables." : own;
  return h(
    "p",
    { class: `problem ${severity}` },
    withCode(message),
    hint && [" ", h("span", { class: "hint" }, withCode(hint))],
  );
}

/** The place beside a control where its problems show. */
export function problemsOf(control: HTMLElement) {
  const element = h("div", { class: "problems", id: uniqueId(), "aria-live": "polite" });
  control.setAttribute("aria-describedby", element.id);
  const show = (diagnostics: readonly Diagnostic[]) => {
    control.setAttribute("aria-invalid", String(diagnostics.some(({ severity }) => severity === "error")));
    fill(element, diagnostics.map(problem));
  };
  /** Runs an action, and shows its error or clears the last. */
  const attempt = <Result>(action: () => Result): Result | undefined => {
    try {
      show([]);
      return action();
    } catch (error) {
      show([toDiagnostic(error)]);
      return undefined;
    }
  };
  return { element, show, attempt };
}

/** The package's messages quote code in backticks. */
function withCode(text: string): (string | HTMLElement)[] {
  return text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? h("code", {}, piece) : piece));
}
