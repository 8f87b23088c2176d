import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { createRef, ref } from "lit/directives/ref.js";
import type { Diagnostic, Dialect, EvaluateOptions, Span } from "../../entries/dicewright.js";
import { translateDiagnostic } from "../../entries/view.js";
import { DwElement, styled } from "../base/element.js";
import type { NotationRequest } from "../base/events.js";
import { faultTemplate } from "../base/fault.js";
import { optionsOf } from "../base/request.js";
import { colouredTemplate, type Marking } from "./colours.js";
import { type Suggestion, suggest } from "./completion.js";
import { Menu } from "./menu.js";
import notation from "./notation.css";
import { type Answers, queriesTemplate } from "./queries.js";
import { BLANK, read } from "./reading.js";

/**
 * An input box for dice notation, with colours, errors as you type, completion and Roll20's queries.
 * It takes part in forms.
 *
 * @tagname dw-notation
 * @slot - Whatever stands beside the box, such as a button.
 * @fires {Event} input - The text or an answer was edited.
 * @fires {Event} change - An edit was committed.
 * @fires {DwEventMap["dw-submit"]} dw-submit - Enter was pressed on a valid notation. Cancel it to keep the form from being sent.
 * @fires {DwEventMap["dw-error"]} dw-error - The wasm failed to load.
 * @csspart label - The label.
 * @csspart box - The box around the text.
 * @csspart token - A token. It also has its kind as a part.
 * @csspart menu - The suggestions.
 * @csspart queries - The fields of the queries.
 */
export class DwNotation extends DwElement {
  static readonly formAssociated = true;
  static override styles = styled(notation);
  static override shadowRootOptions: ShadowRootInit = { mode: "open", delegatesFocus: true };
  static override properties = {
    value: {},
    name: { reflect: true },
    label: {},
    placeholder: {},
    required: { type: Boolean },
    disabled: { type: Boolean, reflect: true },
    dialect: {},
    options: { attribute: false },
    answers: { attribute: false },
    spans: { attribute: false },
    highlight: { attribute: false },
    fault: { attribute: false },
  };

  /** The text. The attribute is what a form's reset goes back to. */
  declare value: string;
  /** Its name in a form. */
  declare name: string | undefined;
  /** A label to show above it. A `<label>` of the page's own works too. */
  declare label: string | undefined;
  /** What to show while it is empty. */
  declare placeholder: string | undefined;
  /** A form refuses it empty. */
  declare required: boolean | undefined;
  /** It can't be edited, and a form leaves it out. */
  declare disabled: boolean | undefined;
  /** The dialect. */
  declare dialect: Dialect | undefined;
  /** How to read the text. The names in `context` are offered for completion. */
  declare options: EvaluateOptions | undefined;
  /** The answers to Roll20's queries, by prompt. */
  declare answers: Answers | undefined;
  /** The stretches of the text that are notations, as in a chat command. By default it is one notation. */
  declare spans: Span[] | undefined;
  /** A stretch of the text to light. */
  declare highlight: Span | undefined;
  /** A fault that only rolling could find. The next edit clears it. */
  declare fault: Diagnostic | undefined;

  readonly #internals = this.attachInternals();
  readonly #input = createRef<HTMLInputElement>();
  readonly #colours = createRef<HTMLElement>();
  readonly #menu = new Menu(this, (suggestion) => this.#accept(suggestion));
  #reading = BLANK;

  protected readonly hasContent = false;

  constructor() {
    super();
    this.value = "";
  }

  /** The text, with the options and answers to roll it by. */
  get request(): NotationRequest {
    const options = optionsOf(this);
    const answers = this.answers && { answers: { ...options.answers, ...this.answers } };
    return { notation: String(this.value ?? ""), options: { ...options, ...answers } };
  }

  /** What is wrong with the text. */
  get diagnostics(): Diagnostic[] {
    return this.fault ? [this.fault] : this.#reading.diagnostics;
  }

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get validity(): ValidityState {
    return this.#internals.validity;
  }

  get validationMessage(): string {
    return this.#internals.validationMessage;
  }

  checkValidity(): boolean {
    return this.#internals.checkValidity();
  }

  reportValidity(): boolean {
    return this.#internals.reportValidity();
  }

  protected formResetCallback(): void {
    [this.value, this.answers] = [this.getAttribute("value") ?? "", undefined];
  }

  protected formDisabledCallback(): void {
    this.requestUpdate();
  }

  protected formStateRestoreCallback(state: string): void {
    this.value = state;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("value") && !changed.has("fault")) this.fault = undefined;
    const { notation, options } = this.request;
    const isChanged = ["value", "dialect", "options", "answers", "spans", "wasm"].some((name) => changed.has(name));
    if (this.hasWasm() && isChanged) this.#reading = read(notation, this.spans, options, this.#reading.queries);
  }

  protected override updated(changed: PropertyValues): void {
    const { notation } = this.request;
    const error = this.diagnostics.find(({ severity }) => severity === "error");
    const isMissing = Boolean(this.required) && !notation.trim();
    const message = error
      ? translateDiagnostic(error, { locale: this.speaker.language }).message
      : this.speaker.say("required");
    this.#internals.setFormValue(notation);
    // A fault of one roll, such as a division by zero, need not stop the next.
    const customError = error !== undefined && error !== this.fault;
    this.#internals.setValidity({ customError, valueMissing: isMissing }, message, this.#input.value);
    this.#keepInStep();
    super.updated(changed);
  }

  protected override render(): TemplateResult {
    const { speaker } = this;
    const { notation, options } = this.request;
    const diagnostics = this.diagnostics;
    const name = this.label || this.ariaLabel || this.#internals.labels[0]?.textContent || speaker.say("notation");
    return html`
      ${this.label ? html`<label for="input" class="caption" part="label">${this.label}</label>` : nothing}
      <div class="line">
        <div class="box" part="box">
          <div class="colours" aria-hidden="true" ${ref(this.#colours)}>${colouredTemplate(notation, this.#reading.tokens, this.#marking)}</div>
          <input
            id="input"
            role="combobox"
            autocomplete="off"
            autocapitalize="off"
            autocorrect="off"
            spellcheck="false"
            enterkeyhint="go"
            aria-label=${name}
            aria-autocomplete="list"
            aria-controls="menu"
            aria-describedby="faults"
            aria-expanded=${this.#menu.isOpen}
            aria-activedescendant=${this.#menu.activeId ?? nothing}
            aria-invalid=${diagnostics.some(({ severity }) => severity === "error")}
            aria-required=${Boolean(this.required)}
            placeholder=${this.placeholder ?? nothing}
            ?disabled=${this.disabled || this.closest("fieldset:disabled")}
            .value=${live(notation)}
            ${ref(this.#input)}
            @input=${this.#onInput}
            @change=${this.#onChange}
            @keydown=${this.#onKey}
            @scroll=${this.#keepInStep}
            @click=${() => this.#menu.show([])}
            @blur=${() => this.#menu.show([])}
          />
          ${this.#menu.render(speaker.say("suggestions"))}
        </div>
        <slot></slot>
      </div>
      <div id="faults" aria-live="polite">${diagnostics.map((diagnostic) => faultTemplate(diagnostic, speaker))}</div>
      ${this.renderFault()}
      <div @change=${this.#onChange} @keydown=${this.#onEnter}>
        ${queriesTemplate(this.#reading.queries, options.answers ?? {}, (answers) => {
          [this.answers, this.fault] = [answers, undefined];
        })}
      </div>
    `;
  }

  get #marking(): Marking | undefined {
    if (this.highlight) return { ...this.highlight, kind: "pointed" };
    const placed = this.diagnostics.find(({ span }) => span);
    return placed?.span && { ...placed.span, kind: placed.severity };
  }

  /** The colours are a copy of the text behind the input, so they scroll with it. */
  #keepInStep(): void {
    this.#colours.value?.scrollTo(this.#input.value?.scrollLeft ?? 0, 0);
  }

  #onInput(): void {
    this.value = this.#input.value?.value ?? "";
    this.#offer(false);
    // Listeners and forms find the diagnostics and validity of the new text.
    this.performUpdate();
  }

  /** Unlike `input`, the native event stays inside the shadow root. */
  #onChange(): void {
    this.dispatchEvent(new Event("change", { bubbles: true, composed: true }));
  }

  #onKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (this.#menu.press(event.key)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.key === "ArrowDown") {
      event.preventDefault();
      this.#offer(true);
    } else {
      if (["ArrowLeft", "ArrowRight", "Home", "End", "Enter"].includes(event.key)) this.#menu.show([]);
      this.#onEnter(event);
    }
  }

  #onEnter({ key, isComposing }: KeyboardEvent): void {
    if (key !== "Enter" || isComposing || !this.validity.valid || !this.request.notation.trim()) return;
    if (this.emit("dw-submit", this.request, true)) this.form?.requestSubmit();
  }

  #offer(isAsked: boolean): void {
    const { notation, options } = this.request;
    const before = notation.slice(0, this.#input.value?.selectionStart ?? undefined);
    try {
      this.#menu.show(this.hasWasm() ? suggest(before, options, this.speaker, isAsked) : []);
    } catch {
      // Faulty options are reported under the box.
      this.#menu.show([]);
    }
  }

  #accept({ text, start }: Suggestion): void {
    const input = this.#input.value;
    input?.setRangeText(text, start, input.selectionEnd ?? start, "end");
    input?.dispatchEvent(new InputEvent("input", { bubbles: true, composed: true }));
    if (!text.endsWith(".")) this.#menu.show([]);
  }
}
