import { html, type PropertyValues, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { explainTrigger, matchTrigger, type TriggerState, triggerState } from "../../entries/dicewright.js";
import { DwElement, styled } from "../base/element.js";
import { Follower } from "../base/follower.js";
import { type Row, rowTemplate } from "./row.js";
import { hideTags, readRow, restoreTags } from "./row-text.js";
import triggers from "./triggers.css";

const WATCHED: MutationObserverInit = {
  childList: true,
  characterData: true,
  subtree: true,
  attributeFilter: ["data-trigger", "data-ignore", "hidden"],
};

/**
 * Lights the rows that it wraps, with the reason. Each child gets `data-outcome`, and its tag is hidden.
 *
 * @tagname dw-triggers
 * @slot - The rows. `data-trigger` on one is read in place of its text, and `data-ignore` keeps an element from being read.
 * @fires {DwEventMap["dw-match"]} dw-match - Its rows' matches have changed.
 * @fires {DwEventMap["dw-error"]} dw-error - It shows a fault.
 * @csspart row - The box around a row. It also has `full`, `partial`, `none` or `plain` as a part.
 * @csspart lamp - The sign before a row.
 * @csspart outcome - The word after a row.
 * @csspart reason - The conditions under a row.
 */
export class DwTriggers extends DwElement {
  static override styles = styled(triggers);
  static override shadowRootOptions: ShadowRootInit = { mode: "open", slotAssignment: "manual" };
  static override properties = {
    state: { type: Object },
    for: {},
    defense: { type: Number },
    critRange: { type: Number, attribute: "crit-range" },
    compact: { type: Boolean, reflect: true },
  };

  /** What is known of the attack. */
  declare state: TriggerState | undefined;
  /** The id of a `<dw-roll>`. What its roll shows is laid over `state`. */
  declare for: string | undefined;
  /** The total that hits, for the roll of `for`. */
  declare defense: number | undefined;
  /** The lowest natural roll that crits, for the roll of `for`. */
  declare critRange: number | undefined;
  /** Leaves out the reasons. */
  declare compact: boolean | undefined;

  readonly #follower = new Follower(this);
  #observer: MutationObserver | undefined;
  #rows: Row[] = [];
  #followedRoll: unknown;
  #toldMatches: string | undefined;

  protected get hasContent(): boolean {
    return this.#rows.some(({ match }) => match);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer ??= new MutationObserver(() => this.requestUpdate("rows", true));
    this.#observer.observe(this, WATCHED);
    this.requestUpdate("rows", true);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer?.disconnect();
  }

  protected override shouldUpdate(changed: PropertyValues): boolean {
    // A roll also updates when it is only pointed at.
    const onlySource = changed.size === 1 && changed.has("source");
    return !onlySource || this.#follower.source("dw-roll")?.result !== this.#followedRoll;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.size === 0) return;
    const before = new Map(this.#rows.map((row) => [row.element, row]));
    for (const element of before.keys()) if (element.parentNode !== this) release(element);
    this.#rows = [...this.children].map((element) => before.get(element) ?? { element });
    if (!this.hasWasm()) return;

    const rows = this.#rows.filter(({ element }) => !element.hasAttribute("data-ignore"));
    for (const { element } of rows) hideTags(element);
    this.#observer?.takeRecords();
    const matches = this.attempt(() => {
      const state = this.#currentState();
      for (const row of rows) this.#judge(row, state);
      return state && rows.flatMap(({ match }) => match ?? []);
    });
    const told = this.#toldMatches;
    this.#toldMatches = JSON.stringify(matches);
    if (matches && this.#toldMatches !== told) this.emit("dw-match", { matches });
  }

  #currentState(): TriggerState | undefined {
    const result = this.#follower.source("dw-roll")?.result;
    this.#followedRoll = result;
    if (!this.for) return this.state ?? undefined;
    const roll = Array.isArray(result) ? result.at(-1) : result;
    if (!roll) return undefined;
    const options = { defense: this.defense ?? undefined, critRange: this.critRange ?? this.state?.critRange };
    return { ...this.state, ...triggerState(roll, options) };
  }

  #judge(row: Row, state: TriggerState | undefined): void {
    const { element } = row;
    const text = element.getAttribute("data-trigger") ?? readRow(element).replace(/\s+/g, " ").trim();
    const options = { locale: this.speaker.language };
    row.match = state && matchTrigger(text, state, options);
    row.reasons = state && !this.compact ? explainTrigger(text, state, options) : [];
    if (row.match) element.setAttribute("data-outcome", row.match.outcome);
    else element.removeAttribute("data-outcome");
  }

  protected override render(): TemplateResult {
    const rows = repeat(
      this.#rows,
      ({ element }) => element,
      (row) => rowTemplate(row, this.speaker),
    );
    return html`${this.renderFault()}<div class="rows last-good">${rows}</div>`;
  }
}

/** Gives a row that has left its tags back, unless another `<dw-triggers>` has it now. */
function release(row: Element): void {
  if (row.parentElement instanceof DwTriggers) return;
  restoreTags(row);
  row.removeAttribute("data-outcome");
}
