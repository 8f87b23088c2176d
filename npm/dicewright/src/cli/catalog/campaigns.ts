import { command } from "../command.js";
import { print, printJson } from "../terminal.js";
import { campaignsUnder, folderAt } from "./data-folder.js";

export const campaigns = command({
  name: "catalog campaigns",
  operands: ["DIR"],
  summary: "List the campaigns of a PCGen data folder, with their game modes and what each needs",
  flags: {
    mode: { value: "MODE", help: "only those for this game mode" },
    json: { help: "print the list as JSON" },
  },
  examples: ["~/pcgen/data --mode Pathfinder"],
  run([folder], { mode, json }) {
    const isForMode = (own: string) => own.toLowerCase() === mode?.toLowerCase();
    const all = campaignsUnder(folderAt(folder, "data"));
    const listed = all.filter(({ gameModes }) => mode === undefined || gameModes.some(isForMode));
    if (json) printJson(listed);
    else {
      for (const { name, gameModes, path, needs } of listed) {
        print([name, gameModes.join(", "), path, ...needs.map((need) => `needs ${need}`)].join("\t"));
      }
    }
    return 0;
  },
});
