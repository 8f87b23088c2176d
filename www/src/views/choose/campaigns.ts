import type { Campaign } from "dicewright/catalog";
import { html, nothing } from "lit";
import { add, edit } from "../../state/store.js";
import { button, once, quietButton } from "../../ui/controls.js";
import { filePicker } from "../../ui/files.js";
import { matches } from "../../ui/format.js";
import { Listing } from "../../ui/listing.js";
import { currentBuild, session } from "./session.js";
import { CAMPAIGN_STEP, openFolder, startIn } from "./sources.js";

export const SAMPLE_NAME = "The Fenmarch";

const listing = new Listing(24);

export function folderPicker(caption = "Open a PCGen folder", look?: string) {
  return filePicker(caption, openFolder, { label: `${caption}: files`, isFolder: true, look });
}

/** The names of the current character's campaigns. */
export function campaignNames(): string {
  const nameOf = (path: string) => session.folder?.campaigns.find((campaign) => campaign.path === path)?.name || path;
  return currentBuild().campaigns.map(nameOf).join(", ") || SAMPLE_NAME;
}

export function campaignStep() {
  const { folder } = session;
  if (!folder) {
    return html`
      <p class="note">
        ${SAMPLE_NAME} is a small campaign written for this page. For any other, open the folder that PCGen is installed
        in, its <code>data</code> folder, or one campaign’s own. The files are read here, and sent nowhere.
      </p>
      <div class="chips">${folderPicker(undefined, "button primary")}</div>
    `;
  }
  const inUse = ({ path }: Campaign) => currentBuild().campaigns.includes(path);
  // Whole games come before supplements, and both before the parts that other campaigns include.
  const rank = (one: Campaign) =>
    inUse(one) ? 0 : !one.inMenu || one.gameModes.length === 0 ? 3 : one.needs.length ? 2 : 1;
  const found = folder.campaigns
    .filter(
      ({ name, gameModes, path }) =>
        matches(`${name} ${gameModes} ${path}`, listing.search) && (name || listing.search),
    )
    .sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name));
  const startInSample = () => add("build", { campaigns: [], choices: {} }, { step: CAMPAIGN_STEP });
  return html`
    ${listing.box("Search the campaigns")}
    <ul class="options" aria-label="Campaigns">${found.slice(0, listing.limit).map((one) => card(one, inUse(one)))}</ul>
    ${found.length ? listing.more(found.length) : html`<p class="note">No campaign has those words.</p>`}
    ${folder.hasSystem ? nothing : html`<p class="note">This folder has no <code>system</code> folder beside its data, so ordinary d20 rules are assumed.</p>`}
    <div class="chips">${folderPicker("Open another folder")} ${quietButton(`Start in ${SAMPLE_NAME}`, startInSample)}</div>
  `;
}

function card(campaign: Campaign, isInUse: boolean) {
  const { name, path, gameModes, needs, entry } = campaign;
  const { campaigns, choices } = currentBuild();
  const use = (paths: string[]) => edit({ build: { campaigns: [...new Set(paths)], choices } });
  const action = (caption: string, run: () => void) =>
    button(caption, once(run), { look: "chip", label: `${caption} ${name || path}` });
  const joins = session.folder?.campaigns.some(
    (other) => campaigns.includes(other.path) && other.gameModes.some((mode) => gameModes.includes(mode)),
  );
  const actions = isInUse
    ? campaigns.length > 1 && action("Leave out", () => use(campaigns.filter((other) => other !== path)))
    : [
        action("Start in", () => startIn(campaign)),
        joins ? action("Add", () => use([...campaigns, ...entry])) : nothing,
      ];
  return html`<li class="option ${isInUse ? "full" : ""}" title=${path}>
    <div>
      <b>${name || path}</b>
      <small>${[isInUse && "In use", gameModes.join(", ")].filter(Boolean).join(" · ")}</small>
      ${needs.map((need) => html`<small>Needs ${need}</small>`)}
    </div>
    <div class="actions">${actions || nothing}</div>
  </li>`;
}
