// Hooks are not awaited, so all are registered here at once, while the wasm is still loading.
import * as dicewright from "dicewright";
import { decorateCards } from "./cards/decorate.js";
import { recordFacts } from "./cards/facts.js";
import { registerCommand } from "./command.js";
import { ready, reportLoadFailure, whenReady } from "./engine.js";
import { type Application, type ChatMessage, host, isArchmage, MODULE_ID, type Rendered } from "./host.js";
import { postOdds } from "./rolls/odds.js";
import { postRoll } from "./rolls/roll.js";
import { showBreakdown } from "./rolls/tree.js";
import { registerSettings } from "./settings.js";
import { addReviewButton, addReviewControl } from "./tags/controls.js";
import { reviewTags } from "./tags/review.js";
import { hideTagsOnSheet } from "./tags/sheets.js";
import { watchTriggerFields } from "./tags/suggest.js";

const { Hooks } = host;

Hooks.once("init", () => {
  registerSettings();
  registerCommand();
  const module = host.game.modules.get(MODULE_ID);
  if (module) module.api = Object.freeze({ ...dicewright, ready, postRoll, postOdds, reviewTags });
});

Hooks.once("ready", reportLoadFailure);

Hooks.on("renderChatMessageHTML", (message: ChatMessage, html: HTMLElement) => {
  whenReady(() => showBreakdown(message, html));
});

/** Registers a callback that only 13th Age worlds need. */
function onArchmage<Args extends unknown[]>(hooks: string[], callback: (...args: Args) => void): void {
  const guarded = (...args: Args) => void (isArchmage() && callback(...args));
  for (const hook of hooks) Hooks.on(hook, guarded as (...args: unknown[]) => void);
}

const ITEM_SHEETS = ["renderItemSheet", "renderItemSheetV2"];

onArchmage(["preCreateChatMessage"], recordFacts);
onArchmage(["renderChatMessageHTML"], (message: ChatMessage, html: HTMLElement) => {
  whenReady(() => decorateCards(message, html));
});
onArchmage(ITEM_SHEETS, watchTriggerFields);
onArchmage([...ITEM_SHEETS, "renderActorSheet", "renderActorSheetV2"], hideTagsOnSheet);
// The system's other windows, such as its compendium browser.
onArchmage(["renderApplication", "renderApplicationV2"], (app: Application, rendered: Rendered) => {
  if (app.constructor.name.includes("Archmage")) hideTagsOnSheet(app, rendered);
});
onArchmage(["getHeaderControlsActorSheetV2", "getHeaderControlsCompendium"], addReviewControl);
onArchmage(["getActorSheetHeaderButtons"], addReviewButton);
