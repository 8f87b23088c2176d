import { formatNumber } from "dicewright/view";
import { nothing } from "lit";
import { button } from "./controls.js";
import { searchBox } from "./fields.js";
import { redraw } from "./redraw.js";

/** The search words of a long list, and how much of it is shown. */
export class Listing {
  search = "";
  limit: number;
  readonly #page: number;

  constructor(page: number) {
    this.#page = page;
    this.limit = page;
  }

  reset(search = ""): void {
    this.search = search;
    this.limit = this.#page;
    redraw();
  }

  box(label: string) {
    return searchBox(label, this.search, (search) => this.reset(search));
  }

  /** The button under a list of `count` entries, if that is cut short. Each press shows twice as many. */
  more(count: number) {
    const show = () => {
      this.limit *= 2;
      redraw();
    };
    return count > this.limit ? button(`Show more of these ${formatNumber(count)}`, show) : nothing;
  }
}
