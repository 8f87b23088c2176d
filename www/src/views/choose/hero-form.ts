import type { CatalogObject, Character, HeldAbility } from "dicewright/catalog";
import { heroText, setHero } from "../../campaign/hero.js";
import { replaceWork } from "../../shell/undo.js";
import { update, watch } from "../../state/store.js";
import { button, field, iconButton, panel, select, VERBATIM } from "../../ui/controls.js";
import { type Child, h, refill } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { problemsOf } from "../../ui/problems.js";
import { library } from "./library.js";

const STATS = ["STR", "DEX", "CON", "INT", "WIS", "CHA"];

/** Controls for the commonest parts of a character, over the JSON that has them all. */
export function heroForm() {
  const controls = h("div", { class: "stack" });
  const json = h("textarea", {
    ...VERBATIM,
    class: "code",
    rows: 12,
    on: { input: () => update({ hero: json.value }) },
  });
  const problems = problemsOf(json);
  let hero: Character = {};
  let drawn = "";

  watch(["hero"], () => {
    if (json.value !== heroText()) json.value = heroText();
  });

  function change(changes: Character): void {
    hero = { ...hero, ...changes };
    setHero(hero);
  }

  function number(label: string, value: number, set: (value: number) => void): HTMLElement {
    const input = h("input", { type: "number", min: 0, max: 99, required: true, value, "data-key": label });
    const own = problemsOf(input);
    input.addEventListener("input", () =>
      own.attempt(() => {
        if (!input.validity.valid) throw new Error("Enter 0 to 99.");
        set(input.valueAsNumber);
        // The control already shows this change, and drawing it again would move its caret.
        drawn = JSON.stringify(hero);
      }),
    );
    return field(label, input, own.element);
  }

  function classes(): Child {
    const setLevel = (name: string, level: number) => change({ classes: { ...hero.classes, [name]: level } });
    const row = ([name, level]: [string, number]) => {
      const drop = () =>
        change({ classes: Object.fromEntries(Object.entries(hero.classes ?? {}).filter(([other]) => other !== name)) });
      const remove = iconButton("cross", `Remove ${name}`, drop);
      return h(
        "div",
        { class: "class-level" },
        number(`${name} level`, level, (to) => setLevel(name, to)),
        remove,
      );
    };
    const others = library.contents.classes.filter(({ key }) => !Object.hasOwn(hero.classes ?? {}, key));
    return [
      Object.entries(hero.classes ?? {}).map(row),
      picker("Add a class", others, "", (name) => name && setLevel(name, 1)),
    ];
  }

  function feat(held: HeldAbility): HTMLElement {
    const name = held.choices?.length ? `${held.key} (${held.choices.join(", ")})` : held.key;
    const drop = () => change({ abilities: hero.abilities?.filter((other) => other.key !== held.key) });
    return button([name, icon("cross")], drop, { class: "chip held", "aria-label": `Remove ${name}` });
  }

  function draw(): Child {
    const { races, deities, alignments } = library.contents;
    const setStat = (stat: string) => (score: number) => change({ stats: { ...hero.stats, [stat]: score } });
    return [
      h(
        "div",
        { class: "fields" },
        picker("Race", races, hero.race, (race) => change({ race })),
        picker("Alignment", alignments, hero.alignment, (alignment) => change({ alignment })),
        picker("Deity", deities, hero.deity, (deity) => change({ deity })),
      ),
      h(
        "div",
        { class: "fields" },
        classes(),
        number("Base attack", hero.bab ?? 0, (bab) => change({ bab })),
      ),
      h(
        "div",
        { class: "stats" },
        STATS.map((stat) => number(stat, hero.stats?.[stat] ?? 10, setStat(stat))),
      ),
      h("div", { class: "chips" }, h("h3", {}, "Feats"), hero.abilities?.map(feat)),
    ];
  }

  const reset = button("Use the sample", () => replaceWork({ hero: null }, "This is the sample character."), {
    class: "button quiet",
  });
  const clear = button("Clear", () => replaceWork({ hero: "{}" }, "The character is now blank."), {
    class: "button quiet",
  });
  const more = h(
    "details",
    {},
    h("summary", {}, "Skills, languages and the rest"),
    field("The character as JSON", json),
  );
  return {
    element: panel("Character", h("div", { class: "chips" }, clear, reset), controls, more, problems.element),
    problems,
    /** Shows a character that the catalog has accepted. */
    show(accepted: Character, isNewCampaign: boolean): void {
      hero = accepted;
      if (isNewCampaign || drawn !== JSON.stringify(hero)) refill(controls, draw());
      drawn = JSON.stringify(hero);
    },
  };
}

/** A select of a campaign's objects, which also lists a chosen one that the campaign lacks. */
function picker(
  label: string,
  objects: CatalogObject[],
  chosen: string | null | undefined,
  choose: (key?: string) => void,
) {
  const listed = objects.map(({ key, name }) => [key, name] as const);
  if (chosen && !listed.some(([key]) => key === chosen)) listed.push([chosen, chosen]);
  return field(
    label,
    select([["", "–"], ...listed], chosen ?? "", (key) => choose(key || undefined), { "data-key": label }),
  );
}
