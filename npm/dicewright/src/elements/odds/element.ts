import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { CheckInputs, CheckOdds, Dialect, NotationOptions } from "../../entries/dicewright.js";
import { viewName } from "../../entries/view.js";
import { DwElement, styled } from "../base/element.js";
import type { NotationOdds, OddsMode } from "../base/events.js";
import { diagnosticOf } from "../base/fault.js";
import { Follower } from "../base/follower.js";
import { optionsOf } from "../base/request.js";
import { calculate } from "./calculator.js";
import chart from "./chart.css";
import { chartTemplate } from "./chart.js";
import type { Job } from "./jobs.js";
import odds from "./odds.css";
import { MODES, Plot } from "./plot.js";
import { checkJob, faultAsWritten, notationJob } from "./question.js";
import { bandsTemplate, figuresTemplate, outcomesTemplate } from "./tables.js";

const MAX_BANDS = 100;
const MAX_COMPACT_BANDS = 40;

/**
 * The exact odds of a notation or a check, as a chart and a table. They are worked out in a worker.
 *
 * @tagname dw-odds
 * @fires {DwEventMap["dw-odds"]} dw-odds - New odds are on show.
 * @fires {DwEventMap["dw-mode"]} dw-mode - The visitor chose another mode.
 * @fires {DwEventMap["dw-error"]} dw-error - It shows a fault.
 * @csspart card - The background.
 * @csspart outcomes - The chances of a check's outcomes, or of the degrees of a `vs`.
 * @csspart readout - The exact chances of one total.
 * @csspart chart - The chart.
 * @csspart bar - A bar.
 * @csspart mark - The flag on the marked total.
 * @csspart figures - The mean, median, deviation and range.
 * @csspart table - The table.
 * @cssprop --dw-series-1 - The colour of the bars.
 * @cssprop --dw-series-2 - The colour of the compared notation's bars.
 */
export class DwOdds extends DwElement {
  static override styles = styled(odds, chart);
  static override properties = {
    notation: {},
    compare: {},
    dialect: {},
    options: { attribute: false },
    check: {},
    inputs: { type: Object },
    for: {},
    mode: {},
    mark: { type: Number },
    compact: { type: Boolean, reflect: true },
  };

  /** The notation to chart. */
  declare notation: string | undefined;
  /** A second notation, charted beside the first. */
  declare compare: string | undefined;
  /** The notations' dialect. */
  declare dialect: Dialect | undefined;
  /** How to read the notations, such as their `context`. */
  declare options: NotationOptions | undefined;
  /** A check to chart in place of a notation: a name in `games`, or a text. */
  declare check: string | undefined;
  /** The check's inputs. */
  declare inputs: CheckInputs | undefined;
  /** The id of a `<dw-notation>` or `<dw-roll>` to chart. A roll's total is marked. */
  declare for: string | undefined;
  /** What the bars show. Default `exactly`. */
  declare mode: OddsMode | undefined;
  /** A total to flag as rolled. */
  declare mark: number | undefined;
  /** Draws a low chart, with the table folded away. */
  declare compact: boolean | undefined;

  readonly #follower = new Follower(this);
  /** The job that was asked last, as JSON, so that it is not asked again. */
  #asked: string | undefined;
  #working: { abort: AbortController; done: Promise<void> } | undefined;
  #known: { odds: NotationOdds[] | CheckOdds; notations: string[] } | undefined;
  /** The check's value that is charted. */
  #value: string | undefined;
  #cursor: number | undefined;
  #plot: { of: unknown[]; plot: Plot | undefined } | undefined;

  protected get hasContent(): boolean {
    return this.#known !== undefined;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    while (this.#working) await this.#working.done;
    return super.getUpdateComplete();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.size === 0) return;
    const roll = this.#follower.source("dw-roll");
    const request = (roll ?? this.#follower.source("dw-notation"))?.request;
    const { check, inputs } = roll?.check ? roll : this;
    const notations = [request?.notation ?? this.notation, this.compare].map((text) => String(text ?? "").trim());
    const written = notations.filter(Boolean);
    if (!check && !notations[0]) {
      this.#ask(undefined, []);
    } else if (this.hasWasm()) {
      try {
        this.#ask(
          check ? checkJob(check, inputs) : notationJob(written, { ...optionsOf(this), ...request?.options }),
          written,
        );
      } catch (thrown) {
        this.#callOff();
        this.report(diagnosticOf(thrown));
      }
    }
  }

  #callOff(): void {
    this.#working?.abort.abort();
    [this.#working, this.#asked] = [undefined, undefined];
  }

  #ask(job: Job | undefined, notations: string[]): void {
    const asked = JSON.stringify([job, notations]);
    if (asked === this.#asked) return;
    this.#callOff();
    this.#asked = asked;
    if (!job) {
      this.#known = undefined;
      this.report(undefined);
      return;
    }
    const abort = new AbortController();
    const done = calculate(job, abort.signal).then((answer) => {
      if (!answer) return;
      this.#working = undefined;
      this.requestUpdate();
      if ("fault" in answer) return this.report(faultAsWritten(answer.fault, job, notations));
      [this.#known, this.#cursor] = [{ odds: answer.odds, notations }, undefined];
      this.report(undefined);
      this.emit("dw-odds", answer);
    });
    this.#working = { abort, done };
  }

  /** The `mark`, or else the followed roll's total if it is a roll of what is charted. */
  get #mark(): number | undefined {
    if (Number.isFinite(this.mark)) return this.mark;
    const result = this.#follower.source("dw-roll")?.result;
    if (!result || Array.isArray(result)) return undefined;
    if ("outcome" in result) return result.values?.[this.#chartedValue ?? ""];
    return result.notation?.trim() === this.#known?.notations[0] ? result.total : undefined;
  }

  get #chartedValue(): string | undefined {
    const odds = this.#known?.odds;
    const names = odds && !Array.isArray(odds) ? Object.keys(odds.values) : [];
    return names.find((name) => name === this.#value) ?? names[0];
  }

  /** Banding a wide distribution is too slow to do again for each move of the pointer. */
  #plotOf(odds: NotationOdds[] | CheckOdds): Plot | undefined {
    const [value, include, locale] = [this.#chartedValue, this.#mark, this.speaker.language];
    const maxBands = this.compact ? MAX_COMPACT_BANDS : MAX_BANDS;
    const of = [odds, value, include, locale, maxBands];
    if (!this.#plot?.of.every((item, index) => item === of[index])) {
      const distributions = Array.isArray(odds)
        ? odds.map((each) => each.distribution)
        : [odds.values[value ?? ""] ?? []].flat();
      const plot = distributions.length > 0 ? new Plot(distributions, { include, locale, maxBands }) : undefined;
      [this.#plot, this.#cursor] = [{ of, plot }, undefined];
    }
    return this.#plot.plot;
  }

  protected override render(): TemplateResult {
    const known = this.#known;
    const plot = known && this.#plotOf(known.odds);
    const isToldElsewhere = this.#follower.source("dw-notation")?.validity.customError;
    return html`<div class="card" part="card" aria-busy=${this.#working !== undefined} ?hidden=${!known && !this.#working}>
        <span class="working" ?hidden=${!this.#working}>${this.speaker.say("working")}</span>
        ${known ? this.renderFault(isToldElsewhere) : nothing}
        <div class="odds last-good">
          ${known ? outcomesTemplate(known.odds, known.notations, this.speaker) : nothing}
          ${known && plot ? this.#renderPlot(plot, known.odds, known.notations) : nothing}
        </div>
      </div>
      ${known ? nothing : this.renderFault(isToldElsewhere)}`;
  }

  #renderPlot(plot: Plot, odds: NotationOdds[] | CheckOdds, notations: string[]): TemplateResult {
    const { speaker } = this;
    const [mark, mode] = [this.#mark, MODES.find((each) => each === this.mode) ?? "exactly"];
    const read = (total: number) => {
      this.#cursor = total;
      this.requestUpdate();
    };
    const choose = (chosen: OddsMode) => {
      this.mode = chosen;
      this.emit("dw-mode", { mode: chosen });
    };
    const numbers = guard([plot, mode, this.compact], () => {
      const table = bandsTemplate(plot, mode, mark, speaker);
      return html`${figuresTemplate(plot, Array.isArray(odds) ? notations : [], speaker)}
        ${this.compact ? html`<details><summary>${speaker.say("chances")}</summary>${table}</details>` : table}`;
    });
    return html`
      <div class="chart">
        ${Array.isArray(odds) ? nothing : html`<div class="values">${Object.keys(odds.values).map(this.#valueButton)}</div>`}
        ${chartTemplate({ plot, speaker, mode, mark, cursor: this.#cursor ?? mark ?? plot.likeliest, read, choose })}
      </div>
      <div class="numbers">${numbers}</div>
    `;
  }

  readonly #valueButton = (name: string): TemplateResult => {
    const choose = () => {
      this.#value = name;
      this.requestUpdate();
    };
    return html`<button class="button" aria-pressed=${name === this.#chartedValue} @click=${choose}>
      ${viewName(name, { locale: this.speaker.language })}
    </button>`;
  };
}
