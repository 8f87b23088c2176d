import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import {
  type CheckInputs,
  type Dialect,
  type EvaluateOptions,
  evaluateRepeated,
  pushCheck,
  type RollResult,
  reroll,
  rerollCheck,
  rollCheck,
  type Span,
} from "../../entries/dicewright.js";
import type { DieView } from "../../entries/view.js";
import { DwElement, styled } from "../base/element.js";
import type { NotationRequest, PickedDice, Roll } from "../base/events.js";
import { diagnosticOf } from "../base/fault.js";
import { Follower } from "../base/follower.js";
import { icon } from "../base/icons.js";
import { checkText, optionsOf } from "../base/request.js";
import die from "../die/die.css";
import { dieTemplate } from "../die/drawing.js";
import compact from "./compact.css";
import { type Drawable, drawableOf } from "./drawable.js";
import { Picks } from "./picks.js";
import tray from "./tray.css";
import { checkTray, rollTray } from "./tray.js";
import tree from "./tree.css";
import { spanAt } from "./tree.js";

/**
 * A roll or a check, drawn with its dice. Give it a `result`, or a `notation` or `check` to roll on a press.
 *
 * @tagname dw-roll
 * @fires {DwEventMap["dw-roll"]} dw-roll - It rolled or rerolled.
 * @fires {DwEventMap["dw-reroll"]} dw-reroll - It is about to reroll. Cancel the event to do that yourself.
 * @fires {DwEventMap["dw-push"]} dw-push - It is about to push a check. Cancel the event to do that yourself.
 * @fires {DwEventMap["dw-point"]} dw-point - The pointer moved to another part of the roll.
 * @fires {DwEventMap["dw-error"]} dw-error - It shows a fault.
 * @csspart felt - The background.
 * @csspart total - The total.
 * @csspart outcome - A check's outcome.
 * @csspart verdict - A degree of success, or a count of successes.
 * @csspart value - A check's value, or a label's share of the total.
 * @csspart tree - The formula with its dice.
 * @csspart die - A die. It also has each of its marks as a part.
 * @csspart caption - The words under a part.
 * @csspart label - A part's label.
 * @csspart notation - The notation, or a check's title.
 * @csspart legend - The key to the marks.
 * @csspart roll-button - The button that rolls.
 * @csspart reroll-button - The buttons that reroll and push.
 * @cssprop --dw-die-size - The width and height of a die.
 */
export class DwRoll extends DwElement {
  static override styles = styled(die, tree, tray, compact);
  static override properties = {
    result: { attribute: false },
    notation: {},
    dialect: {},
    options: { attribute: false },
    check: {},
    inputs: { type: Object },
    for: {},
    compact: { type: Boolean, reflect: true },
    rerollable: { type: Boolean },
  };

  /** What `evaluate`, `evaluateRepeated` or `rollCheck` gave, fresh or from JSON. A press replaces it. */
  declare result: Roll | RollResult[] | undefined;
  /** What a press rolls. */
  declare notation: string | undefined;
  /** The notation's dialect. */
  declare dialect: Dialect | undefined;
  /** The options of every roll and reroll, such as `context`. */
  declare options: EvaluateOptions | undefined;
  /** The check that a press rolls, and that a reroll is judged by: a name in `games`, or a text. */
  declare check: string | undefined;
  /** The check's inputs. */
  declare inputs: CheckInputs | undefined;
  /** The id of a `<dw-notation>`, whose notation it rolls on a press or on Enter. */
  declare for: string | undefined;
  /** Draws one line, for a chat. */
  declare compact: boolean | undefined;
  /** Lets dice be picked and rerolled. */
  declare rerollable: boolean | undefined;

  readonly #follower = new Follower(this, () => void this.roll());
  readonly #picks = new Picks();
  #drawn: Drawable | undefined;
  /** The result came while the element was on show, so it is announced and its dice tumble. */
  #isFresh = false;
  #pointed: Span | undefined;

  protected get hasContent(): boolean {
    return this.#drawn !== undefined;
  }

  /** The notation that a press would roll, with its options. */
  get request(): NotationRequest | undefined {
    const followed = this.#follower.source("dw-notation")?.request;
    if (followed) return { ...followed, options: { ...optionsOf(this), ...followed.options } };
    return this.notation ? { notation: this.notation, options: optionsOf(this) } : undefined;
  }

  /** Rolls as a press does. Gives the new result, or `undefined` after a fault. */
  async roll(): Promise<Roll | RollResult[] | undefined> {
    const { check, inputs, request } = this;
    if (!(await this.loadWasm())) return undefined;
    if (check) return this.#throw(() => rollCheck(checkText(check), inputs, this.options));
    return this.#throw(() => {
      const results = evaluateRepeated(request?.notation ?? "", request?.options);
      return results.length === 1 ? (results[0] as RollResult) : results;
    });
  }

  async #reroll(result: Roll): Promise<void> {
    const dice = this.#picks.of(result);
    if (this.#picks.count === 0 || !this.emit("dw-reroll", { result, dice }, true) || !(await this.loadWasm())) return;
    const again = () =>
      "outcome" in result
        ? rerollCheck(checkText(this.check ?? ""), result, dice as Record<string, number[]>, this.options)
        : reroll(result, dice as number[], this.options);
    this.#throw(again, dice);
  }

  async #push(result: Roll): Promise<void> {
    if (!("outcome" in result) || !this.emit("dw-push", { result }, true) || !(await this.loadWasm())) return;
    this.#throw(() => pushCheck(checkText(this.check ?? ""), result, { push: 1 }, this.options));
  }

  #throw(roll: () => Roll | RollResult[], rerolled?: PickedDice): Roll | RollResult[] | undefined {
    const thrown = this.attempt(roll);
    if (!thrown) return undefined;
    this.result = thrown;
    for (const result of [thrown].flat()) this.emit("dw-roll", { result, ...(rerolled && { rerolled }) });
    return thrown;
  }

  protected override willUpdate(changed: PropertyValues): void {
    // A press should not have to wait for the download.
    if (this.notation || this.check || this.for) this.hasWasm();
    if (!["result", "locale", "wasm"].some((name) => changed.has(name))) return;
    const { result } = this;
    if (changed.has("result")) {
      this.#picks.clear();
      this.#pointed = undefined;
      this.#isFresh = this.hasUpdated;
    }
    if (result == null) {
      this.#drawn = undefined;
      if (changed.has("result")) this.report(undefined);
    } else if (changed.has("result")) {
      this.#drawn = this.attempt(() => this.#drawableOf(result)) ?? this.#drawn;
    } else if (this.#drawn) {
      // The same result in other words, or with its shares. A fault that stands is not cleared by that.
      try {
        this.#drawn = this.#drawableOf(this.#drawn.result);
      } catch (thrown) {
        this.report(diagnosticOf(thrown));
      }
    }
  }

  #drawableOf(result: Roll | RollResult[]): Drawable {
    return drawableOf(result, this.speaker.language, () => this.hasWasm());
  }

  protected override render(): TemplateResult {
    const drawn = this.#drawn;
    const actions = this.#renderActions();
    const felt = html`<div class="felt" part="felt">
      ${drawn ? keyed(drawn.result, this.#renderTray(drawn)) : nothing}
      ${actions.length > 0 ? html`<div class="actions">${actions}</div>` : nothing}
    </div>`;
    return html`${this.renderFault()}${drawn || actions.length > 0 ? felt : nothing}
      <span class="spoken" role="status">${this.#isFresh ? drawn?.summary : nothing}</span>`;
  }

  #renderTray(drawn: Drawable): TemplateResult {
    if (drawn.kind === "repeats") {
      const lines = drawn.result.map((result) => html`<dw-roll compact .result=${result}></dw-roll>`);
      return html`<div class="repeats last-good">${lines}</div>`;
    }
    const drawDie = this.#canPick(drawn) ? this.#pickableDie : dieTemplate;
    const style = { speaker: this.speaker, isCompact: Boolean(this.compact), drawDie };
    return html`<div
      class="tray last-good ${this.#isFresh ? "thrown" : ""}"
      @pointerover=${(event: Event) => this.#point(drawn.kind === "roll" ? spanAt(event) : undefined)}
      @pointerleave=${() => this.#point(undefined)}
    >
      ${drawn.kind === "roll" ? rollTray(drawn.view, drawn.shares, this.#pointed, style) : checkTray(drawn.view, style)}
    </div>`;
  }

  /** A check's result does not hold the check, which a reroll is judged by. */
  #canPick({ kind }: Drawable): boolean {
    return Boolean(this.rerollable && (kind === "roll" || (kind === "check" && this.check)));
  }

  readonly #pickableDie = (die: DieView, roll: string): TemplateResult => {
    const toggle = () => {
      this.#picks.toggle(roll, die.index);
      this.requestUpdate();
    };
    return html`<button class="pick" aria-pressed=${this.#picks.has(roll, die.index)} @click=${toggle}>
      ${dieTemplate(die)}
    </button>`;
  };

  #renderActions(): TemplateResult[] {
    const { speaker } = this;
    const [drawn, count, actions] = [this.#drawn, this.#picks.count, [] as TemplateResult[]];
    if (this.notation || this.check || this.for) {
      const name = this.check || this.for ? undefined : this.notation;
      actions.push(html`<button class="button primary" part="roll-button" @click=${() => this.roll()}>
        ${icon("die")}<span>${name ? speaker.say("rollThis", { name }) : speaker.say("roll")}</span>
      </button>`);
    }
    if (!drawn || drawn.kind === "repeats" || !this.#canPick(drawn)) return actions;
    // It is never `disabled`, which would drop the focus after a reroll.
    actions.push(html`<button class="button" part="reroll-button" aria-disabled=${count === 0} @click=${() => this.#reroll(drawn.result)}>
      ${icon("again")}<span>${count === 0 ? speaker.say("pickDice") : speaker.say("rerollDice", { count })}</span>
    </button>`);
    if (drawn.kind === "check" && drawn.result.inputs.push === 0) {
      actions.push(html`<button class="button" part="reroll-button" @click=${() => this.#push(drawn.result)}>
        ${speaker.say("push")}
      </button>`);
    }
    return actions;
  }

  #point(span: Span | undefined): void {
    if (span?.start === this.#pointed?.start && span?.end === this.#pointed?.end) return;
    this.#pointed = span;
    this.requestUpdate();
    this.emit("dw-point", { span });
  }
}
