import type { Engine } from "../../generated/sheet.js";
import { wasm } from "./wasm.js";

// The garbage collector can't see wasm memory, and finalizers don't run until a script yields. So a
// sheet only leases its engine. The lease ends when the sheet is collected, or when newer sheets need
// the room; a sheet that is used after that builds its engine again.

/** The bytes of engines that are kept. */
const BUDGET = 32_000_000;
/** So that a few large sheets don't keep evicting each other, that many have a budget of their own. */
const FEW = 4;
const BUDGET_OF_FEW = 500_000_000;

/** Oldest first. */
const leases = new Set<Lease>();
let leased = 0;

const dropped = new FinalizationRegistry<Lease>((lease) => wasm.call(() => lease.end()));

wasm.onRestart(() => {
  for (const lease of leases) lease.forget();
});

/** A sheet's hold on wasm memory. It never refers to the sheet, which would keep that from being collected. */
export class Lease {
  #engine: Engine | undefined;
  #weight = 0;

  get engine(): Engine | undefined {
    return this.#engine;
  }

  /** Holds an engine of about `weight` bytes, at the cost of the oldest leases if need be. */
  hold(sheet: object, engine: Engine, weight: number): void {
    if (engine === this.#engine && weight === this.#weight) return;
    if (!leases.delete(this)) dropped.register(sheet, this, this);
    leases.add(this);
    leased += weight - this.#weight;
    this.#engine = engine;
    this.#weight = weight;
    for (const oldest of leases) {
      if (oldest === this || leased <= (leases.size <= FEW ? BUDGET_OF_FEW : BUDGET)) break;
      oldest.end();
    }
  }

  end(): void {
    const engine = this.#engine;
    this.forget();
    engine?.free();
  }

  /** Ends the lease without a call into the wasm. */
  forget(): void {
    dropped.unregister(this);
    leases.delete(this);
    leased -= this.#weight;
    this.#engine = undefined;
    this.#weight = 0;
  }
}
