// The 13th Age system's chat cards, before and after version 1.41.
import { ChatMessage, renderRoll } from "./chat.js";
import { escapeHTML, parseHTML } from "./core.js";
import { createActor, createItem, createToken } from "./documents.js";

const FIELDS = "attack target trigger always hit hitEven hitOdd miss missEven missOdd crit critMod effect spellLevel3";
const LABELS = {
  en: "Attack,Target,Trigger,Always,Hit,Even Hit,Odd Hit,Miss,Even Miss,Odd Miss,Crit,Critical Range Modifier,Effect,3rd level spell,AC,PD,MD",
  es: "Ataque,Objetivo,Activación,Siempre,Éxito,Éxito par,Éxito impar,Fallo,Fallo par,Fallo impar,Crítico,,Efecto,,CA,DF,DM",
  // As a translation module might have them.
  de: "Angriff,Ziel,Auslöser,Immer,Erfolg,Erfolg G,Erfolg U,Daneben,Daneben G,Daneben U,Volltreffer,,Effekt,,RK,KV,GV",
};
const KEYS = [...FIELDS.split(" ").map((field) => `CHAT.${field}`), "ac.key", "pd.key", "md.key"];

export function systemWords(lang) {
  const words = LABELS[lang]?.split(",") ?? [];
  return Object.fromEntries(words.flatMap((word, index) => (word ? [[`ARCHMAGE.${KEYS[index]}`, word]] : [])));
}

export const combat = { escalationDie: 0 };

const word = (key) => game.i18n.localize(`ARCHMAGE.${key}`);
const isRewritten = () => Number(game.system.version.split(".")[1]) >= 41;

const CONDITIONS =
  "dead staggered unconscious charmed confused dazed fear grabbed hampered hindered helpless shocked stuck stunned vulnerable weakened";
const CONDITION = new RegExp(`\\*?\\b(${CONDITIONS.replaceAll(" ", "|")})\\b\\*?`, "gi");

function inlineRoll(terms, total, classes = "", label = "") {
  const data = escape(JSON.stringify({ class: "Roll", formula: "1d20[fuerza ñ]", total, terms, evaluated: true }));
  const text = `<i class="fa-solid fa-dice-d20"></i>${label && `${label}: `}${total}`;
  return `<a class="inline-roll inline-result ${classes}" data-roll="${data}">${text}</a>`;
}

/** `[[5]]` is an inline roll, and braces straight after it its label. Every condition's name becomes a padded link. */
export function enrich(text) {
  return escapeHTML(text)
    .replace(CONDITION, '<a class="effect-link" data-type="condition">\n  <img class="effects-icon" alt="">\n  $1</a>')
    .replace(/\[\[(\d+)\]\](?:\{([^}]+)\})?/g, (_, total, label) =>
      inlineRoll([{ class: "NumericTerm", number: +total }], +total, "", label),
    );
}

/** A roll is a face, or the faces of a roll with advantage. */
function attackRoll(roll, bonus, isCrit) {
  const faces = [roll].flat();
  const natural = Math.max(...faces);
  const results = faces.map((result, index) => ({ result, active: index === faces.indexOf(natural) }));
  const terms = [{ class: "Die", faces: 20, results }, { operator: "+" }, { number: bonus }];
  const shown = results.map(({ result, active }) => (active ? result : `<s>${result}</s>`)).join(", ");
  const link = inlineRoll(terms, natural + bonus, isCrit ? "dc-crit" : natural === 1 ? "dc-fail" : "");
  return `${link}<span class="natural-rolls">${shown}</span>`;
}

/** The system's verdict, for the plain labels that it reads. */
function systemClass(label, outcomes) {
  const text = label.toLowerCase();
  const least = /(\d+)\+/.exec(text)?.[1];
  const tests = [
    [/even/, ({ natural }) => natural % 2 === 0],
    [/odd/, ({ natural }) => natural % 2 === 1],
    [/\d\+/, ({ natural }) => natural >= least],
    [/hit/, ({ hit }) => hit],
    [/miss/, ({ hit }) => (hit === undefined ? hit : !hit)],
    [/crit$/, ({ crit }) => crit],
  ].filter(([pattern]) => pattern.test(text));
  if (!tests.length) return "";
  const verdicts = outcomes.map((outcome) => tests.map(([, test]) => test(outcome)));
  if (verdicts.some((all) => all.every(Boolean)))
    return `trigger-active ${text.includes("miss") ? "trigger-miss" : ""}`;
  return isRewritten() && verdicts.flat().includes(false) ? "trigger-inactive" : "trigger-unknown";
}

/**
 * The data of a card's message. A row is a field's name or a free label, alone or as `[label, text, classes]`.
 * `rolls: []` is an automatic hit and `rolls: null` no Attack row. `order` is a shuffle of the targets.
 */
export function cardData({ type = "action", name = "Flaming greataxe", rolls = [10], bonus = 5, ...card }) {
  const { versus = ["ac"], attacker = {}, targets = [], order, critMod = 0, isCrit, rows = [], flexibles = [] } = card;
  const actor = createActor({ name: "Orc warlord", ...attacker });
  const item = createItem({ type, system: { "powerType.value": card.powerType } });
  const tokens = targets.map(createToken);
  const aimed = (order?.map((index) => tokens[index]) ?? tokens).slice(0, rolls?.length || undefined);
  const base = game.settings.get("archmage", "optionalBaseCritRange") ? 18 : 20;

  const outcomes = (rolls ?? []).map((roll, index) => {
    const natural = Math.max(...[roll].flat());
    const target = aimed[index]?.actor.system.attributes;
    const crit = isCrit ?? natural >= base - (attacker.critAttack ?? 0) - critMod - (target?.critMod.def.value ?? 0);
    const defense = Math.min(...versus.map((key) => target?.[key].value));
    const reaches = natural + bonus >= defense;
    const hit = Number.isNaN(defense) ? undefined : isRewritten() ? (reaches || crit) && natural !== 1 : reaches;
    return { natural, crit, hit, name: aimed[index]?.name, html: attackRoll(roll, bonus, crit) };
  });

  const list = (named) => (named.length ? ` (${escapeHTML(named.map(({ name }) => name).join(", "))})` : "");
  const line = (label, html, classes = "") =>
    `<div class="card-prop ${classes}"><strong>${label}:</strong>${html}</div>`;
  const row = (entry, kind = "") => {
    const [key, text = "[[8]] damage", given] = [entry].flat();
    const label = FIELDS.split(" ").includes(key) ? word(`CHAT.${key}`) : key;
    const names = ["hit", "miss"].includes(key) ? list(outcomes.filter(({ hit }) => hit === (key === "hit"))) : "";
    const note = names && `<span class="dc-target">${names} </span>`;
    return line(enrich(label), `${note} ${enrich(text)}`, `${kind} ${given ?? systemClass(label, outcomes)}`);
  };
  const whom = order ? "random enemies" : "enemies";
  const attack = ` ${outcomes.map(({ html }) => html).join(", ")} vs. ${versus.map((key) => word(`${key}.key`)).join(" or ")}`;
  const listed = flexibles.map((entry) => row(entry, "flexible-attack-row"));
  const body = [
    type === "power" && line(word("CHAT.target"), ` ${enrich("[[2]]")} ${whom}${list(aimed)}`),
    rolls &&
      line(word("CHAT.attack"), type === "power" ? attack : `${attack}${order ? ` (${whom})` : ""}${list(aimed)}`),
    critMod && line(word("CHAT.critMod"), ` ${enrich(`[[${critMod}]]`)}`),
    ...rows.map((entry) => row(entry)),
    card.description && `<div class="card-row"><div class="card-prop">${card.description}</div></div>`,
    listed.length && `<div class="flexible-attacks">${listed.join("")}</div>`,
  ];
  const content = `<div class="card-content"><div class="card-row">${body.filter(Boolean).join("\n")}</div></div>`;
  return {
    speaker: { alias: actor.name, actor: actor.id },
    content: `<div class="archmage chat-card item-card" data-actor-uuid="${actor.uuid}" data-actor-id="${actor.id}">
      <header class="card-header"><h3 class="ability-usage">${name}</h3></header>
      ${type === "power" ? `<div class="item-summary">${content}</div>` : content}</div>`,
    flags: {
      archmage: {
        actor: actor.uuid,
        item: item.uuid,
        targets: tokens.map(({ uuid }) => uuid),
        numTargets: rolls?.length,
      },
    },
  };
}

export function postCard({ escalationDie = 0, mode, ...card }) {
  combat.escalationDie = escalationDie;
  return ChatMessage.create({ ...cardData(card), ...mode });
}

/** What the system does when a flexible attack is chosen, and after a reroll: it saves the card as it is drawn. */
export function saveAsDrawn(message) {
  return message.update({ content: message.element.querySelector(".chat-card").outerHTML });
}

export function reroll(message, natural, bonus = 5) {
  const link = message.element.querySelector(".inline-result:has(+ .natural-rolls)");
  link.replaceWith(parseHTML(attackRoll(natural, bonus, natural === 20)));
  return saveAsDrawn(message);
}

/** The Reroll menu of a posted roll: it rolls the formula that is shown, and saves the message as it is then drawn. */
export function rerollShown(message) {
  const box = message.element.querySelector(".dice-roll");
  const formula = box.querySelector(".dice-formula").textContent;
  const { total } = game.modules.get("dicewright").api.evaluate(formula, { dialect: "foundry" });
  box.outerHTML = renderRoll({ formula, total });
  return message.update({ content: message.element.querySelector(".message-content").innerHTML });
}

export function onRenderMessage(_message, html) {
  for (const link of html.querySelectorAll("a.inline-roll"))
    link.classList.replace("inline-roll", "inline-roll--archmage");
}
