import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { DicewrightError, type EvaluateOptions } from "../../entries/dicewright.js";
import type { Attributes, Changes, Form, FormSection, Sheet } from "../../entries/sheet.js";
import { DwElement, styled } from "../base/element.js";
import { diagnosticOf, faultTemplate } from "../base/fault.js";
import { icon } from "../base/icons.js";
import { drawableOf } from "../roll/drawable.js";
import { Binding } from "./binding.js";
import { type FormContext, rowName, rowTitle } from "./context.js";
import dock from "./dock.css";
import { explanationTemplate, labelOf } from "./explanation.js";
import form from "./form.css";
import { formTemplate } from "./form.js";
import { play, playTemplate } from "./play.js";
import section from "./section.css";

/** What stands in the dock at the foot of the sheet, and the words that announce it. */
interface Notice {
  content: unknown;
  spoken: string;
}

/**
 * A `Sheet` as a working form, made from its ruleset: fields, rows, links, explanations and rolls.
 *
 * @tagname dw-sheet
 * @fires {DwEventMap["dw-change"]} dw-change - The visitor edited the sheet.
 * @fires {DwEventMap["dw-roll"]} dw-roll - The visitor made one of the sheet's rolls.
 * @fires {DwEventMap["dw-error"]} dw-error - It shows a fault.
 * @csspart group - A group of fields, which folds.
 * @csspart field - A field. One that is worked out also has `derived` as a part.
 * @csspart section - A list of rows.
 * @csspart row - A row.
 * @csspart roll-button - A button that rolls.
 * @csspart dock - The panel that shows a roll, an explanation or a notice.
 * @csspart roll - The `<dw-roll>` in the dock.
 * @csspart triggers - The `<dw-triggers>` in the dock.
 * @csspart explanation - The explanation in the dock.
 */
export class DwSheet extends DwElement {
  static override styles = styled(form, section, dock);
  static override properties = {
    sheet: { attribute: false },
    options: { attribute: false },
    readonly: { type: Boolean },
  };

  /** The character. The element opens it, edits it in place, and follows edits that others make. */
  declare sheet: Sheet | undefined;
  /** The options of its rolls, such as `rollDie`. */
  declare options: EvaluateOptions | undefined;
  /** Allows rolls and explanations, but no edits. */
  declare readonly: boolean | undefined;

  #shown: { context: FormContext; form: Form } | undefined;
  #notice: Notice | undefined;
  #unsubscribe: (() => void) | undefined;

  protected get hasContent(): boolean {
    return this.#shown !== undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // The sheet may have been edited while nothing listened.
    if (this.hasUpdated) this.refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }

  /** Reads the whole sheet again. */
  refresh(): void {
    this.requestUpdate("form", true);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { sheet } = this;
    if (changed.has("sheet") && sheet == null) {
      this.#unsubscribe?.();
      [this.#shown, this.#notice] = [undefined, undefined];
      this.report(undefined);
    } else if (sheet && ["sheet", "readonly", "locale", "form"].some((name) => changed.has(name))) {
      this.attempt(() => this.#show(sheet));
    }
  }

  #show(sheet: Sheet): void {
    if (typeof sheet.describe !== "function") {
      throw new DicewrightError({ code: "INVALID_OPTION", message: "`sheet` must be a `Sheet` of dicewright/sheet" });
    }
    const form = sheet.describe(this.locale);
    const last = this.#shown?.context.binding;
    const binding = last?.sheet === sheet ? last : new Binding(sheet);
    if (binding !== last) {
      sheet.open();
      this.#notice = undefined;
    }
    this.#unsubscribe?.();
    this.#unsubscribe = this.isConnected ? sheet.subscribe((changes) => binding.apply(changes)) : undefined;
    const context: FormContext = {
      binding,
      speaker: this.speaker,
      isReadonly: Boolean(this.readonly),
      write: (values) => this.#write(binding, values),
      remove: (section, id) => this.#remove(context, section, id),
      roll: (name) => void this.#roll(sheet, name),
      explain: (name) => {
        const spoken = this.speaker.say("explain", { name: labelOf(context, form, name) });
        this.#tell({ content: explanationTemplate(context, form, name), spoken });
      },
    };
    this.#shown = { context, form };
  }

  #write(binding: Binding, values: Attributes): void {
    const changes = this.#edit(() => binding.sheet.set(values));
    // A refused edit, or one that a formula overruled, is no change, yet its control still shows what was typed.
    for (const name of Object.keys(values)) if (!changes || !(name in changes)) binding.notify(name);
  }

  #remove(context: FormContext, section: FormSection, id: string): void {
    const { binding, speaker } = context;
    const row = rowName(section, id);
    const spoken = speaker.say("removed", { name: rowTitle(context, section, id) });
    const prefix = `${row}_`.toLowerCase();
    const own = Object.entries(binding.sheet.attributes()).filter(([name]) => name.toLowerCase().startsWith(prefix));
    if (!this.#edit(() => binding.sheet.removeRow(row))) return;
    const undo = () => {
      this.#tell(undefined);
      this.#write(binding, Object.fromEntries(own));
      this.renderRoot.querySelector<HTMLElement>(`[data-row="${CSS.escape(row)}"] :is(input, button)`)?.focus();
    };
    const content = html`<span>${spoken}</span><button class="button undo" @click=${undo}>${speaker.say("undo")}</button>`;
    this.#tell({ content, spoken });
    // The focused button went with its row.
    void this.updateComplete.then(() =>
      this.renderRoot.querySelector<HTMLElement>(".undo")?.focus({ preventScroll: true }),
    );
  }

  #edit(change: () => Changes): Changes | undefined {
    const changes = this.#act(change);
    if (changes) this.emit("dw-change", { changes });
    return changes;
  }

  async #roll(sheet: Sheet, name: string): Promise<void> {
    if (!(await this.loadWasm())) return;
    const result = this.#act(() => {
      const roll = sheet.roll(name, this.locale);
      const result = play(sheet, roll, this.options);
      const { summary } = drawableOf(result, this.speaker.language, () => false);
      this.#tell({ content: playTemplate(roll, result), spoken: `${roll.label}: ${summary}` });
      return result;
    });
    if (result) this.emit("dw-roll", { result });
  }

  /** A visitor's act that fails has changed nothing, so its fault goes in the dock and the form is not stale. */
  #act<T>(act: () => T): T | undefined {
    try {
      return act();
    } catch (thrown) {
      const diagnostic = diagnosticOf(thrown);
      this.#tell({ content: html`<div role="alert">${faultTemplate(diagnostic, this.speaker)}</div>`, spoken: "" });
      this.emit("dw-error", { diagnostic });
      return undefined;
    }
  }

  #tell(notice: Notice | undefined): void {
    this.#notice = notice;
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const [shown, notice] = [this.#shown, this.#notice];
    const groups = guard([shown], () => shown && keyed(shown.context.binding, formTemplate(shown.context, shown.form)));
    const close = () => this.#tell(undefined);
    return html`${this.renderFault()}
      <div class="sheet" @keydown=${({ key }: KeyboardEvent) => key === "Escape" && close()}>
        <div class="groups last-good">${groups}</div>
        <div class="dock" part="dock" ?hidden=${!notice}>
          <div class="notice">${notice ? keyed(notice, notice.content) : nothing}</div>
          <button class="tool" aria-label=${this.speaker.say("close")} @click=${close}>${icon("cross")}</button>
        </div>
        <span class="spoken" role="status">${notice?.spoken}</span>
      </div>`;
  }
}
