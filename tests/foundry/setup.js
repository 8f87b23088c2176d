import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { startFoundry } from "./table.js";

/** The pairs of Foundry and system that exist, on both sides of the system's new matcher. */
export const RELEASES = [
  { generation: 13, system: { id: "archmage", version: "1.39.2" } },
  { generation: 14, system: { id: "archmage", version: "1.40.1" } },
  { generation: 14, system: { id: "archmage", version: "1.42.0" } },
];

/** Markup that would leave a trace if it were ever treated as HTML. */
export const MARKUP = '<img src=x class=injected onerror="window.injected=1">';

/** Starts a browser for a test file. A test fails if its page has a fault that the test didn't take from `faults`. */
export function useFoundry() {
  let foundry;
  const tables = [];
  beforeAll(async () => {
    foundry = await startFoundry();
  });
  afterEach(async () => {
    const opened = tables.splice(0);
    const injected = await Promise.all(opened.map(({ page }) => page.locator(".injected").count()));
    await Promise.all(opened.map(({ close }) => close()));
    expect(opened.flatMap(({ faults }) => faults)).toEqual([]);
    expect(injected.filter(Boolean)).toEqual([]);
  });
  afterAll(() => foundry?.close());

  return async function open(world) {
    const table = await foundry.open(world);
    tables.push(table);
    /** Calls one of the helpers of host/boot.js. */
    const call = (name, ...args) => table.page.evaluate(([name, args]) => window.table[name](...args), [name, args]);
    return { ...table, call, requests: foundry.requests };
  };
}
