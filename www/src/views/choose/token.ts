// The box for data authors: any CHOOSE token, answered for the character being built or for one written as JSON.
import type { Character } from "dicewright/catalog";
import { html, nothing } from "lit";
import { parseObject } from "../../lib/json.js";
import { attempt, faultsOf, settle } from "../../lib/outcome.js";
import type { Build } from "../../state/schema.js";
import { add, edit, open, state } from "../../state/store.js";
import { chip, panel, quietButton } from "../../ui/controls.js";
import { selectField, textField } from "../../ui/fields.js";
import { Listing } from "../../ui/listing.js";
import { notify } from "../../ui/notices.js";
import { workPicker } from "../../work/picker.js";
import { type ActionOf, optionLists } from "./options.js";
import { askingAbout, type Contents, change, currentBuild, type Summary, worker } from "./session.js";
import type { Listing as Asked } from "./worker/offer.js";

const EXAMPLES = {
  Feats: "CHOOSE:ABILITY|FEAT|QUALIFIED,!PC",
  "New weapons": "CHOOSE:WEAPONPROFICIENCY|!PC[TYPE=Martial]",
  "Class skills": "CHOOSE:SKILL|CLASS",
  Languages: "CHOOSE:LANG|LANGBONUS,!PC",
  "Lesser spells": "CHOOSE:SPELLS|ALL[LEVELMAX=1]",
};

const listing = new Listing(12);
const chosen = askingAbout((question: Build & { token: string; hero?: Character; listing: Asked }) =>
  worker.call("choose", question),
);
const checked = askingAbout((question: Build & { hero: Character }) => worker.call("checkCharacter", question));

export function tokenPanel({ feats }: Contents, { character }: Summary) {
  const { token, hero: json } = state;
  const { value: hero, error: malformed } = attempt((): Character | undefined =>
    json === null ? undefined : parseObject(json),
  );
  const check = hero && checked({ hero });
  const heroFaults = malformed ? [malformed] : [...faultsOf(check ?? {}), ...(check?.value ?? [])];
  const answer =
    malformed || check?.error
      ? { isPending: false }
      : chosen({ token, hero, listing: { search: listing.search, limit: listing.limit } });
  const isOfHero = (message: string) => heroFaults.some((fault) => fault.message === message);
  const faults = [...faultsOf(answer), ...(answer.value?.diagnostics ?? [])].filter(
    ({ message }) => !isOfHero(message),
  );

  const choosing = feats.filter(({ choose }) => choose);
  const picked = choosing.find(({ key, choose }) => key === state.feat && choose === token);
  const pickFeat = (feat?: (typeof feats)[number]) => open({ feat: feat?.key ?? "", token: feat?.choose ?? token });
  const actionOf: ActionOf = ({ key, kind }) => {
    if (picked) return { caption: "Take", run: () => take(picked.key, [key], hero) };
    const feat = kind === "ability" ? feats.find((other) => other.key === key) : undefined;
    if (!feat) return undefined;
    return feat.choose
      ? { caption: "Open", run: () => pickFeat(feat) }
      : { caption: "Take", run: () => take(key, [], hero) };
  };
  const examples = Object.entries(EXAMPLES).map(([name, example]) =>
    chip(name, () => open({ token: example, feat: "" })),
  );
  const tools =
    json === null ? quietButton("Edit as JSON", () => add("hero", JSON.stringify(character, null, 2))) : nothing;
  const body = html`
    ${textField("CHOOSE token", token, (text) => edit({ token: text }), { isCode: true, faults })}
    <div class="token-helpers">
      ${selectField("Or pick a feat", [[undefined, "–"], ...choosing.map((feat) => [feat, feat.name] as const)], picked, pickFeat)}
      <div class="chips">${examples}</div>
    </div>
    ${workPicker("hero", { label: "Answer for", sample: "The character being built", nameOf, tools })}
    ${json === null ? nothing : textField("The character as JSON", json, (text) => edit({ hero: text }), { rows: 6, isCode: true, faults: heroFaults })}
    ${optionLists("the token", answer, listing, actionOf)}
  `;
  return panel("Try a CHOOSE token", html`<span class="note">For data authors</span>`, body, "token");
}

function nameOf(json: string): string {
  return `JSON: ${json.replace(/[\s{}"]+/g, " ")}`;
}

async function take(feat: string, picks: string[], hero?: Character): Promise<void> {
  const took = `Took ${feat}${picks.length ? ` (${picks.join(", ")})` : ""}.`;
  if (!hero) {
    if (await change("pick", { slot: { kind: "ability", of: "FEAT" }, key: feat, picks })) notify(took);
    return;
  }
  const json = state.hero;
  const { value, error } = await settle(worker.call("take", { ...currentBuild(), feat, picks, hero }));
  if (error) return notify(error.message);
  if (json !== state.hero) return notify("The character changed meanwhile, so try that again.");
  edit({ hero: JSON.stringify(value.character, null, 2) });
  const unapplied = value.notApplied.length > 0 && `Apply these yourself: ${value.notApplied.join(", ")}.`;
  notify([took, unapplied, ...value.diagnostics.map(({ message }) => message)].filter(Boolean).join(" "));
}
