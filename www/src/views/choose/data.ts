import type { Diagnostic } from "dicewright";
import { button, field, options, panel } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { counted } from "../../ui/format.js";
import { problem, problemsOf, toDiagnostic } from "../../ui/problems.js";
import type { OwnData } from "./catalog.worker.js";
import { campaignsIn, mainCampaignIn, readFolder } from "./folder.js";
import { library, load } from "./library.js";

const MAX_DIAGNOSTICS = 100;

/** Where the data comes from, and what is wrong with it. */
export function dataPanel(afterLoad: () => void): HTMLElement {
  const picker = h("input", { type: "file", webkitdirectory: true, hidden: true, "aria-label": "PCGen folder" });
  const problems = problemsOf(picker);
  const [status, bar] = [h("p", { class: "note" }), h("progress", { "aria-label": "Files read", hidden: true })];
  const [campaigns, findings] = [h("div", { class: "campaigns" }), h("div", { class: "stack" })];
  const sample = button("Use the sample", () => open(undefined), { class: "button quiet" });
  let loads = 0;

  async function open(own: OwnData | undefined): Promise<void> {
    const turn = ++loads;
    bar.hidden = false;
    bar.removeAttribute("value");
    const error = await load(own, ({ path, loaded, total }) => {
      if (turn !== loads) return;
      bar.value = loaded / total;
      status.textContent = `Read ${loaded} of ${total}: ${path}`;
    });
    if (turn !== loads) return;
    bar.hidden = true;
    problems.show(error ? [error] : []);
    describe();
    afterLoad();
  }

  function describe(): void {
    const { own, contents } = library;
    const holds = [
      counted(contents.feats.length, "feat"),
      counted(contents.classes.length, "class", "classes"),
      counted(contents.races.length, "race"),
    ];
    status.textContent = `${own?.folder.name ?? "The Fenmarch, a sample with one planted fault"}: ${holds.join(", ")}.`;
    sample.hidden = !own;
    if (!campaigns.contains(document.activeElement)) fill(campaigns, own && campaignList(own, open));
    fill(findings, diagnostics(contents.diagnostics));
  }

  picker.addEventListener("change", () => {
    const folder = readFolder(picker.files ?? []);
    const first = mainCampaignIn(folder);
    picker.value = "";
    if (first) void open({ folder, entry: [first] });
    else
      problems.show([toDiagnostic("That folder has no `.pcc` file. Pick PCGen’s `data` folder, or a campaign’s own.")]);
  });

  describe();
  const tools = h(
    "div",
    { class: "chips" },
    sample,
    button("Open a PCGen folder", () => picker.click()),
    picker,
  );
  return panel("Campaign", tools, h("div", {}, status, bar, problems.element, campaigns), findings);
}

function campaignList({ folder, entry }: OwnData, open: (own: OwnData) => void): HTMLElement {
  const paths = campaignsIn(folder);
  const list = h(
    "select",
    { multiple: true, size: Math.min(paths.length, 6) },
    options(paths.map((path) => [path, path])),
  );
  for (const option of list.options) option.selected = entry.includes(option.value);
  list.addEventListener("change", () =>
    open({ folder, entry: Array.from(list.selectedOptions, ({ value }) => value) }),
  );
  return field("Campaigns to load", list);
}

function diagnostics(all: Diagnostic[]) {
  const errors = all.filter(({ severity }) => severity === "error");
  const warnings = all.filter(({ severity }) => severity !== "error");
  const finding = (diagnostic: Diagnostic) =>
    h(
      "li",
      {},
      h("code", { class: "place" }, [diagnostic.file, diagnostic.line].filter(Boolean).join(":")),
      problem(diagnostic),
    );
  const cut = all.length > MAX_DIAGNOSTICS ? `, of which the first ${MAX_DIAGNOSTICS} are listed` : "";
  return [
    h("h3", {}, `Diagnostics: ${counted(errors.length, "error")} and ${counted(warnings.length, "warning")}${cut}`),
    all.length > 0 &&
      h(
        "ul",
        { class: "findings", tabindex: 0, "aria-label": "Diagnostics" },
        [...errors, ...warnings].slice(0, MAX_DIAGNOSTICS).map(finding),
      ),
  ];
}
