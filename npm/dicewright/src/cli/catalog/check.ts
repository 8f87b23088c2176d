import { command } from "../command.js";
import { print, printJson, report } from "../terminal.js";
import { loadCampaigns, ROOT_FLAGS } from "./data-folder.js";

export const check = command({
  name: "catalog check",
  operands: ["PCC..."],
  summary: "Load PCGen campaigns and report what is wrong with their data",
  flags: { ...ROOT_FLAGS, json: { help: "print the diagnostics as JSON" } },
  examples: ["data/homebrew/my_world/my_world.pcc", "--data ~/pcgen/data core/core.pcc my_world/my_world.pcc --json"],
  run(campaigns, flags) {
    const { catalog, root } = loadCampaigns(campaigns, flags);
    const { diagnostics } = catalog;
    const errors = diagnostics.filter(({ severity }) => severity === "error").length;
    const warnings = diagnostics.length - errors;
    if (flags.json) {
      printJson({ root, errors, warnings, diagnostics });
    } else {
      for (const diagnostic of diagnostics) print(report(diagnostic));
      print(`${counted(errors, "error")} and ${counted(warnings, "warning")}, with ${root} as the data root`);
    }
    return errors ? 1 : 0;
  },
});

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
