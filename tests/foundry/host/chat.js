// Messages, rolls and the chat input, with what differs between versions 13 and 14.
import { escapeHTML, Hooks, merge, parseHTML } from "./core.js";

const MODES = {
  13: { setting: "rollMode", apply: "applyRollMode", names: ["publicroll", "gmroll", "blindroll", "selfroll"] },
  14: { setting: "messageMode", apply: "applyMode", names: ["public", "gm", "blind", "self", "ic"] },
};

export const modes = () => MODES[game.release.generation];
export const messages = [];

export class ChatMessage {
  static speaker = {};
  static getSpeaker = () => ChatMessage.speaker;

  constructor(data) {
    merge(this, {
      id: `message${messages.length}`,
      author: game.user.id,
      flags: {},
      whisper: [],
      blind: false,
      rolls: [],
    });
    this.updateSource(data);
  }

  static async create(data) {
    const message = new ChatMessage(data);
    if (!Hooks.call("preCreateChatMessage", message, data, {}, game.user.id)) return undefined;
    // It crosses to the server and back.
    const created = ChatMessage.load(JSON.parse(JSON.stringify(message)));
    Hooks.callAll("createChatMessage", created, {}, game.user.id);
    return created;
  }

  static load(data) {
    const message = new ChatMessage(data);
    messages.push(message);
    message.draw();
    return message;
  }

  /** Foundry 13 hides a blind message from its author only if it has rolls. */
  get isContentVisible() {
    const { whisper, author, blind, rolls } = this;
    const isBlind = blind && (rolls.length > 0 || game.release.generation > 13);
    return !whisper.length || whisper.includes(game.user.id) || (author === game.user.id && !isBlind);
  }

  get element() {
    return document.querySelector(`[data-message-id=${this.id}]`);
  }

  updateSource(changes) {
    merge(this, changes);
  }

  async update(changes) {
    if (!Hooks.call("preUpdateChatMessage", this, changes, {}, game.user.id)) return;
    this.updateSource(changes);
    Hooks.callAll("updateChatMessage", this, changes, {}, game.user.id);
    this.draw();
  }

  /** The message before any hook has seen it. Only a roll's content is withheld. */
  render() {
    const isPrivate = this.rolls.length > 0 && !this.isContentVisible;
    const drawsRolls = isPrivate || (this.rolls.length > 0 && !this.content.includes("<"));
    const content = drawsRolls ? this.rolls.map((roll) => renderRoll(roll, isPrivate)).join("") : this.content;
    return parseHTML(
      `<li class="chat-message" data-message-id="${this.id}"><header class="message-header">
        <b>${escapeHTML(this.speaker?.alias ?? "Gamemaster")}</b>
        <span class="flavor-text">${isPrivate ? "privately rolled some dice" : (this.flavor ?? "")}</span>
      </header><div class="message-content">${content}</div></li>`,
    );
  }

  draw() {
    const html = this.render();
    Hooks.callAll("renderChatMessageHTML", this, html);
    if (this.element) this.element.replaceWith(html);
    else document.querySelector("#chat-log").append(html);
  }
}

export function renderRoll({ formula, total }, isPrivate) {
  return `<div class="dice-roll"><div class="dice-formula">${isPrivate ? "???" : escapeHTML(formula)}</div>
    <h4 class="dice-total">${isPrivate ? "?" : Math.round(total * 100) / 100}</h4></div>`;
}

export function applyMode(data, mode) {
  const index = modes().names.indexOf(mode);
  if (index < 0) throw new Error(`${mode} is no mode of this version`);
  return Object.assign(data, { whisper: [[], ["gm"], ["gm"], [game.user.id], []][index], blind: index === 2 });
}

export const Roll = {
  fromData(data) {
    if (data.class !== "Roll" || ![data, ...data.terms].every(({ evaluated }) => evaluated)) {
      throw new Error("the data is no evaluated roll");
    }
    return structuredClone(data);
  },
};

export const ChatLog = {
  /** Takes what the input or a macro sends. */
  async processMessage(text) {
    const data = { user: game.user.id, speaker: ChatMessage.getSpeaker() };
    if (!Hooks.call("chatMessage", ChatLog, text, data)) return;
    if (/^(<p>)?\//.test(text)) return void ui.notifications.error("That is not a valid chat message command.");
    await ChatMessage.create({ ...data, content: text });
  },

  type(text) {
    return ChatLog.processMessage(game.release.generation === 13 ? text : `<p>${escapeHTML(text)}</p>`);
  },
};
