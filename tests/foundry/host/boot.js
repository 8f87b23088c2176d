// Starts the model of Foundry in the page, loads the module from its manifest, and gives the tests `window.table`.
import * as archmage from "./archmage.js";
import { applyMode, ChatLog, ChatMessage, messages, modes, Roll } from "./chat.js";
import { DialogV2, escapeHTML, Hooks, i18n, notices, notifications, Settings } from "./core.js";
import * as documents from "./documents.js";

const MODULE = "modules/dicewright/";

const fetchJson = async (path) => (await fetch(MODULE + path)).json();

export async function boot({ generation = 14, lang = "en", isGM = true, theme = "light", ...world }) {
  document.body.className = `theme-${theme}`;
  const manifest = await fetchJson("module.json");
  const game = {
    release: { generation },
    system: world.system ?? { id: "archmage", version: generation === 13 ? "1.39.2" : "1.42.0" },
    user: { id: isGM ? "gm" : "player", isGM, targets: new Set() },
    modules: new Map([[manifest.id, { id: manifest.id, active: true }]]),
    settings: new Settings(world.settings ?? {}),
    i18n: Object.assign(i18n, { lang }),
    actors: new Map(),
    packs: new Map(),
  };
  const foundry = { utils: { escapeHTML }, applications: { api: { DialogV2 }, sidebar: { tabs: { ChatLog } } } };
  const fromUuidSync = (uuid) => documents.documents.get(uuid) ?? null;
  Object.assign(window, { game, foundry, Hooks, ChatMessage, Roll, fromUuidSync, ui: { notifications }, table });

  ChatMessage[modes().apply] = applyMode;
  game.settings.register("core", modes().setting, { default: modes().names[0] });
  if (game.system.id === "archmage") {
    game.archmage = { ArchmageUtility: { getEscalation: () => archmage.combat.escalationDie } };
    game.settings.register("archmage", "optionalBaseCritRange", { default: false });
    Hooks.on("renderChatMessageHTML", archmage.onRenderMessage);
  }

  const translations = await Promise.all(
    manifest.languages.map(async ({ lang, path }) => [
      lang,
      { ...archmage.systemWords(lang), ...(await fetchJson(path)) },
    ]),
  );
  const styles = document.createElement("style");
  styles.textContent = manifest.styles.map((path) => `@import "${MODULE}${path}" layer(modules);`).join("");
  await new Promise((resolve) => document.head.append(Object.assign(styles, { onload: resolve })));
  for (const path of manifest.esmodules) await import(`./${MODULE}${path}`);

  Hooks.callAll("init");
  i18n.translations = Object.fromEntries(translations);
  Hooks.callAll("i18nInit");
  Hooks.callAll("setup");
  for (const data of world.messages ?? []) ChatMessage.load(data);
  Hooks.callAll("ready");
}

const last = () => messages.at(-1);

/** The labelled rows of a drawn message, apart from its Attack and Target rows, by their visible label. */
function rows(message = last()) {
  const heads = ["attack", "target"].map((field) => `${i18n.localize(`ARCHMAGE.CHAT.${field}`)}:`);
  const entries = Array.from(message.element.querySelectorAll(".card-prop:has(> strong:first-child)"), (row) => {
    const text = (element) => element.textContent.replace(/\s+/g, " ").trim();
    const named = (prefix) =>
      [...row.classList].flatMap((name) => (name.startsWith(prefix) ? name.slice(prefix.length) : []));
    const { dicewrightTag: tag, dicewrightSource: source } = row.dataset;
    const seen = { outcome: named("dicewright-")[0], system: named("trigger-").sort().join(" "), tag, source };
    return [text(row.firstElementChild), { ...seen, text: text(row), tooltip: row.title }];
  });
  return Object.fromEntries(
    entries.filter(([label]) => !heads.includes(label)).map(([label, row]) => [label.slice(0, -1), row]),
  );
}

const table = {
  ...archmage,
  ...documents,
  messages,
  last,
  rows,
  rowsAt: (index) => rows(messages[index]),
  settle: () => new Promise((resolve) => setTimeout(resolve)),
  notices: () => notices,
  written: () => documents.updates,
  /** The messages as the server has them. */
  saved: () => JSON.parse(JSON.stringify(messages)),
  set: (name, value) => game.settings.set(...name.split("."), value),
  attack: async (card) => rows(await archmage.postCard(card)),
  /** A card that was posted before the module was installed. */
  oldAttack: (card) => rows(ChatMessage.load(archmage.cardData(card))),
  /** A card that the system itself made. Its targets are named T0, T1 and so on. */
  async realAttack({ content, item, targets, attackerStatuses }) {
    const actor = documents.createActor({ statuses: attackerStatuses });
    const tokens = targets.map(({ ac, statuses }, at) =>
      documents.createToken({ name: `T${at}`, ac, pd: ac, md: ac, statuses }),
    );
    const flags = { actor: actor.uuid, item: documents.createItem(item).uuid, targets: tokens.map(({ uuid }) => uuid) };
    return rows(await ChatMessage.create({ content, flags: { archmage: flags } }));
  },
  redraw(index = -1) {
    messages.at(index).draw();
    return rows(messages.at(index));
  },
  rerollLast: (natural) => archmage.reroll(last(), natural).then(() => rows()),
  rerollLastShown: () => archmage.rerollShown(last()),
  saveLastAsDrawn: () => archmage.saveAsDrawn(last()).then(() => rows()),
  becomeUser(id) {
    Object.assign(game.user, { id, isGM: id === "gm" });
    for (const message of messages) message.draw();
  },
  speakAs(data) {
    const { id, name } = documents.createActor(data);
    ChatMessage.speaker = { actor: id, alias: name };
  },
  setMode: (mode) => game.settings.set("core", modes().setting, mode),
  /** Types into the chat input. It doesn't wait for a dialog that the command opens. */
  type: (text) => table.settle(ChatLog.type(text)),
  send: (text) => table.settle(ChatLog.processMessage(text)),
  editItem: (data, isOldStyle) => documents.openItemSheet(documents.createItem(data), isOldStyle),
};
