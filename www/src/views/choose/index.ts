import "./choose.css";
import { DicewrightError } from "dicewright";
import { heroText, readHero, setHero } from "../../campaign/hero.js";
import { state, watch } from "../../state/store.js";
import { type Child, fill, h } from "../../ui/dom.js";
import { problem } from "../../ui/problems.js";
import { snippet, source } from "../../ui/snippet.js";
import { dataPanel } from "./data.js";
import { heroForm } from "./hero-form.js";
import { library, load, worker } from "./library.js";
import { type Action, optionList } from "./options.js";
import { pickedFeat, pickFeat, tokenForm } from "./token.js";

export async function prepare(): Promise<void> {
  const error = library.own ? undefined : await load();
  if (error) throw new DicewrightError(error);
}

export function mount(): Child {
  const [token, form] = [tokenForm(), heroForm()];

  const taken = h("div", { class: "note taken", role: "status" });
  watch(["token", "hero"], () => fill(taken));

  async function take(feat: string, picks: string[]): Promise<void> {
    const hero = form.problems.attempt(readHero);
    if (!hero) return;
    const { value, error } = await worker.call("take", { feat, picks, hero });
    if (error) return token.box.report([error]);
    setHero(value.character);
    const unapplied = value.notApplied.length > 0 && h("p", {}, `Apply these yourself: ${value.notApplied.join(", ")}`);
    fill(
      taken,
      h("p", {}, `Took ${feat}${picks.length ? ` (${picks.join(", ")})` : ""}.`),
      unapplied,
      value.diagnostics.map(problem),
    );
  }

  const actionOf: Action = ({ key, kind }) => {
    const picked = pickedFeat();
    if (picked) return { caption: "Take", run: () => take(picked.key, [key]) };
    const feat = kind === "ability" && library.contents.feats.find((other) => other.key === key);
    if (!feat) return undefined;
    return feat.choose ? { caption: "Open", run: () => pickFeat(key) } : { caption: "Take", run: () => take(key, []) };
  };
  const offer = optionList(actionOf);

  let questions = 0;
  async function choose(isNewCampaign = false): Promise<void> {
    const question = ++questions;
    const hero = form.problems.attempt(readHero);
    if (!hero) return;
    // A token that can't fail tells a fault of the character from one of the visitor's token.
    const [check, { value, error }] = await Promise.all([
      worker.call("choose", { token: "CHOOSE:NOCHOICE", hero }),
      worker.call("choose", { token: state.token, hero }),
    ]);
    if (question !== questions) return;
    form.problems.show(check.error ? [check.error] : check.value.diagnostics);
    if (check.error) return;
    form.show(hero, isNewCampaign);
    const ofCharacter = new Set(check.value.diagnostics.map(({ message }) => message));
    token.box.report(error ? [error] : value.diagnostics.filter(({ message }) => !ofCharacter.has(message)));
    if (value) offer.show(value);
  }
  watch(["token", "feat", "hero"], () => void choose());

  const data = dataPanel(() => {
    token.listFeats();
    void choose(true);
  });
  const code = snippet(["token", "hero"], () => [
    `import init, { Catalog } from "dicewright/catalog";`,
    "",
    "await init();",
    `const catalog = Catalog.load({ files, entry: "fenmarch/fenmarch.pcc" }); // files: each text, by its path`,
    `const character = ${heroText().replace(/\s*\n\s*/g, " ")};`,
    `const { options, diagnostics } = catalog.choose(${source(state.token)}, character);`,
  ]);
  const side = h("div", { class: "stack side" }, form.element, data);
  return [
    h("div", { class: "columns" }, h("div", { class: "panel" }, token.elements, offer.element, taken), side),
    code,
  ];
}
