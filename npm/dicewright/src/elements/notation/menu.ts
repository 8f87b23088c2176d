import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Suggestion } from "./completion.js";

/** The list of suggestions under a combobox. None is active until an arrow key says so, which leaves Enter to roll. */
export class Menu {
  readonly #host: ReactiveControllerHost;
  readonly #accept: (suggestion: Suggestion) => void;
  #suggestions: Suggestion[] = [];
  #active = -1;

  constructor(host: ReactiveControllerHost, accept: (suggestion: Suggestion) => void) {
    this.#host = host;
    this.#accept = accept;
  }

  get isOpen(): boolean {
    return this.#suggestions.length > 0;
  }

  get activeId(): string | undefined {
    return this.#active < 0 ? undefined : `option-${this.#active}`;
  }

  show(suggestions: Suggestion[]): void {
    [this.#suggestions, this.#active] = [suggestions, -1];
    this.#host.requestUpdate();
  }

  /** Acts on a key, and tells whether it was the menu's. */
  press(key: string): boolean {
    const { length } = this.#suggestions;
    const active = this.#suggestions[this.#active];
    if (length === 0) return false;
    if (key === "ArrowDown") this.#active = (this.#active + 1) % length;
    else if (key === "ArrowUp") this.#active = (Math.max(this.#active, 0) + length - 1) % length;
    else if (key === "Escape") this.show([]);
    else if (active && (key === "Enter" || key === "Tab")) this.#accept(active);
    else return false;
    this.#host.requestUpdate();
    return true;
  }

  render(label: string): TemplateResult {
    const option = (suggestion: Suggestion, index: number) => {
      const isActive = index === this.#active;
      return html`<li
        id="option-${index}"
        role="option"
        aria-selected=${isActive}
        ${isActive ? ref((element) => element?.scrollIntoView({ block: "nearest" })) : nothing}
        @click=${() => this.#accept(suggestion)}
      >
        <code>${suggestion.text}</code><span>${suggestion.detail}</span>
      </li>`;
    };
    // A press must not take the focus from the input.
    return html`<ul
      id="menu"
      part="menu"
      role="listbox"
      tabindex="-1"
      aria-label=${label}
      ?hidden=${!this.isOpen}
      @mousedown=${(event: Event) => event.preventDefault()}
    >
      ${this.#suggestions.map(option)}
    </ul>`;
  }
}
