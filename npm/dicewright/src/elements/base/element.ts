import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyValues,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import init, { compiledWasm, type Diagnostic } from "../../entries/dicewright.js";
import { type Speaker, speakerFor } from "../../entries/view.js";
import type { EventDetails } from "./events.js";
import { diagnosticOf, faultTemplate } from "./fault.js";
import { UPDATED } from "./follower.js";
import { languageAt, onLanguageChange } from "./language.js";
import theme from "./theme.css";

/** An element's stylesheets, after the theme. */
export function styled(...sheets: string[]): CSSResultGroup {
  return [theme, ...sheets].map(unsafeCSS);
}

/** The page may have loaded it itself, also after the elements failed to. */
function isWasmLoaded(): boolean {
  try {
    return Boolean(compiledWasm());
  } catch {
    return false;
  }
}

/** What the elements share: their language, the wasm, typed events, and a fault that is shown in place. */
export abstract class DwElement extends LitElement {
  #locale: string | undefined;
  #stopListening: (() => void) | undefined;
  #loading: Promise<void> | undefined;
  #loadFault: Diagnostic | undefined;
  #fault: Diagnostic | undefined;

  /** The nearest `lang`. When it changes, the element updates with `locale` as changed. */
  protected get locale(): string | undefined {
    return this.#locale;
  }

  protected get speaker(): Speaker {
    return speakerFor({ locale: this.#locale });
  }

  /** Whether there is a last good state on show, which a fault makes stale. */
  protected abstract get hasContent(): boolean;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#readLanguage();
    this.#stopListening = onLanguageChange(() => this.#readLanguage());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopListening?.();
  }

  #readLanguage(): void {
    const before = this.#locale;
    this.#locale = languageAt(this);
    this.requestUpdate("locale", before);
  }

  /** Whether the wasm can be called. If not, it is loaded, and the element then updates with `wasm` as changed. */
  protected hasWasm(): boolean {
    const isLoaded = isWasmLoaded();
    // A failed load is tried again only by a press, or cleared once someone else has succeeded.
    if (isLoaded || !this.#loadFault) void this.loadWasm();
    return isLoaded;
  }

  /** Loads the wasm, also after a failure, and tells whether that worked. */
  protected async loadWasm(): Promise<boolean> {
    if (isWasmLoaded() && !this.#loadFault) return true;
    this.#loading ??= init()
      .then(() => undefined, diagnosticOf)
      .then((diagnostic) => {
        [this.#loading, this.#loadFault] = [undefined, diagnostic];
        this.requestUpdate("wasm", true);
        if (diagnostic) this.emit("dw-error", { diagnostic });
      });
    await this.#loading;
    return isWasmLoaded();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#loading;
    return super.getUpdateComplete();
  }

  /** Does some work, and shows its fault, or else clears the last one. */
  protected attempt<T>(work: () => T): T | undefined {
    try {
      const value = work();
      this.report(undefined);
      return value;
    } catch (thrown) {
      this.report(diagnosticOf(thrown));
      return undefined;
    }
  }

  /** The same fault again is no news. A framework that answered the event with new props would never stop. */
  protected report(diagnostic: Diagnostic | undefined): void {
    if (JSON.stringify(diagnostic) === JSON.stringify(this.#fault)) return;
    this.#fault = diagnostic;
    this.requestUpdate();
    if (diagnostic) this.emit("dw-error", { diagnostic });
  }

  /** Dispatches an event, and tells whether no listener cancelled it. */
  protected emit<Name extends keyof EventDetails>(name: Name, detail: EventDetails[Name], cancelable = false): boolean {
    return this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable }));
  }

  get #isStale(): boolean {
    return this.#fault !== undefined && this.hasContent;
  }

  /** `isToldElsewhere` leaves out a message that another element already shows. */
  protected renderFault(isToldElsewhere = false): TemplateResult {
    const { speaker } = this;
    const loadFault = this.#loadFault;
    const fault = loadFault ?? (isToldElsewhere ? undefined : this.#fault);
    const retry = html`<button class="button" @click=${this.loadWasm}>${speaker.say("retry")}</button>`;
    return html`
      ${fault ? html`<div role="alert">${faultTemplate(fault, speaker)}${loadFault ? retry : nothing}</div>` : nothing}
      ${this.#isStale ? html`<span class="stale-note" part="stale">${speaker.say("stale")}</span>` : nothing}
    `;
  }

  protected override updated(_changed: PropertyValues): void {
    this.toggleAttribute("stale", this.#isStale);
    if (this.id) this.dispatchEvent(new Event(UPDATED));
  }
}
