// Runs one heavy input in a process of its own, so that its peak memory is its own.
import { Catalog, DicewrightError } from "dicewright/catalog";
import { heavyInputs } from "./heavy.js";

const input = heavyInputs[Number(process.argv[2])];
if (!input) throw new Error("give the number of an input");
const start = process.cpuUsage();
const catalog = Catalog.load(input.source);
let outcome = catalog.diagnostics.some(({ code }) => code === "CATALOG_LIMIT") ? "loaded in part" : "answered";
try {
  input.ask(catalog);
} catch (error) {
  if (!(error instanceof DicewrightError && error.code === "CATALOG_LIMIT")) throw error;
  outcome = "refused";
}
const { user, system } = process.cpuUsage(start);
console.log(JSON.stringify([outcome, (user + system) / 1000, process.resourceUsage().maxRSS / 1000]));
