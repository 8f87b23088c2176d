import { state, update, watch } from "../../state/store.js";
import { button, field, options } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { markedInput } from "../../ui/marked-input.js";
import { library } from "./library.js";

const EXAMPLES = {
  Feats: "CHOOSE:ABILITY|FEAT|QUALIFIED,!PC",
  "New weapons": "CHOOSE:WEAPONPROFICIENCY|!PC[TYPE=Martial]",
  "Class skills": "CHOOSE:SKILL|CLASS",
  Languages: "CHOOSE:LANG|LANGBONUS,!PC",
  "Lesser spells": "CHOOSE:SPELLS|ALL[LEVELMAX=1]",
};

/** The feat that was picked, for as long as the token is still its CHOOSE. */
export function pickedFeat() {
  return library.contents.feats.find(({ key, choose }) => key === state.feat && choose === state.token);
}

export function pickFeat(key: string): void {
  const choose = library.contents.feats.find((feat) => feat.key === key)?.choose;
  update({ feat: key, token: choose ?? state.token });
}

/** The token, with feats and examples that fill it in. */
export function tokenForm() {
  const box = markedInput("CHOOSE token", "token", "CHOOSE:SKILL|CLASS");
  const feats = h("select", { on: { change: () => pickFeat(feats.value) } });
  const follow = () => {
    feats.value = pickedFeat()?.key ?? "";
  };
  const listFeats = () => {
    const choosing = library.contents.feats.filter(({ choose }) => choose);
    fill(feats, options([["", "–"], ...choosing.map(({ key, name }) => [key, name] as const)]));
    follow();
  };
  listFeats();
  watch(["token", "feat"], follow);
  const examples = Object.entries(EXAMPLES).map(([name, token]) =>
    button(name, () => update({ token, feat: "" }), { class: "chip", title: token }),
  );
  const helpers = h(
    "div",
    { class: "token-helpers" },
    field("Or pick a feat", feats),
    h("div", { class: "chips" }, examples),
  );
  return { elements: [box.element, helpers], box, listFeats };
}
