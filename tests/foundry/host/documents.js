// Actors, items, tokens, compendia and the windows that show them.
import { escapeHTML, Hooks, merge, parseHTML } from "./core.js";

export const documents = new Map();
export const updates = [];

function register(kind, document) {
  document.id = `${kind.toLowerCase()}${documents.size}`;
  document.uuid = `${kind}.${document.id}`;
  documents.set(document.uuid, document);
  return document;
}

export function createItem({ name = "Item", type = "action", system = {}, isBroken = false }) {
  return register("Item", {
    name,
    type,
    system: merge({}, system),
    async update(changes) {
      if (isBroken) throw new Error("the server refused the update");
      updates.push({ name, ...changes });
      return merge(this, changes);
    },
  });
}

export function createActor({ name = "Actor", type = "npc", statuses = [], items = [], ...more } = {}) {
  const { ac, pd, md, hp = 40, shield, abilities, critAttack = 0, critDefense = 0, rollData = {} } = more;
  const attributes = {
    ...{ ac: { value: ac }, pd: { value: pd }, md: { value: md }, hp: { value: hp, max: 40 } },
    ...{ critMod: { atk: { value: critAttack }, def: { value: critDefense } }, weapon: { melee: { shield } } },
  };
  const actor = register("Actor", {
    ...{ name, type, statuses: new Set(statuses), system: { attributes, abilities }, getRollData: () => rollData },
    items: new Map(items.map(createItem).map((item) => [item.id, item])),
  });
  game.actors.set(actor.id, actor);
  return actor;
}

export function createToken(data) {
  return register("Token", { name: data.name, actor: createActor(data) });
}

export function createPack({ title, packageType = "world", locked = false, actors, items }) {
  const contents = actors?.map(createActor) ?? items.map(createItem);
  const pack = { title, locked, metadata: { packageType }, documentName: actors ? "Actor" : "Item" };
  game.packs.set(title, Object.assign(pack, { getDocuments: async () => contents }));
  return pack;
}

/** A sheet that saves each change. A new-style one keeps its DOM between renders, as the system's Vue apps do. */
export function openItemSheet(item, isOldStyle) {
  const names = item.type === "power" ? ["system.trigger.value"] : ["system.hit1.name", "system.hit2.name"];
  const fields = [...names, "system.hit1.value"].map((name) => `<input name="${escapeHTML(name)}">`);
  const frame = document.body.appendChild(parseHTML(`<div class="sheet"><form>${fields.join("")}</form></div>`));
  const form = frame.firstElementChild;
  form.addEventListener("change", ({ target }) => merge(item, { [target.name]: target.value }));
  for (const element of [frame, form, form]) {
    if (isOldStyle) Hooks.callAll("renderItemSheet", { object: item }, [element], {});
    else Hooks.callAll("renderItemSheetV2", { document: item }, frame, {}, {});
  }
}
