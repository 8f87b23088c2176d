// Hooks are not awaited, so all are registered here by `init`, while the wasm is still loading.
import * as dicewright from "dicewright";
import { decorateCards } from "./cards/decorate.js";
import { recordFacts } from "./cards/facts.js";
import { takeCommand } from "./command.js";
import { ready, reportLoadFailure, whenReady } from "./engine.js";
import { type Compendium, isArchmage, MODULE_ID, property, type Rendered } from "./host.js";
import { postCheck, postCheckOdds } from "./rolls/check.js";
import { drawStored } from "./rolls/draw.js";
import { postOdds } from "./rolls/odds.js";
import { redoReroll } from "./rolls/reroll.js";
import { postRoll } from "./rolls/roll.js";
import { registerSettings } from "./settings.js";
import { addReviewButton, addReviewControl } from "./tags/controls.js";
import { reviewTags } from "./tags/review.js";
import { hideTagsOnSheet } from "./tags/sheets.js";
import { watchTriggerFields } from "./tags/suggest.js";

Hooks.once("init", () => {
  registerSettings();
  const module = game.modules.get(MODULE_ID);
  const own = { ready, postRoll, postOdds, postCheck, postCheckOdds, reviewTags };
  if (module) module.api = Object.freeze({ ...dicewright, ...own });
  if (isArchmage()) registerArchmageHooks();
});

Hooks.once("ready", reportLoadFailure);
Hooks.on("chatMessage", (_log, input, { speaker }) => takeCommand(input, speaker));
Hooks.on("renderChatMessageHTML", (message, html) => whenReady(() => drawStored(message, html)));

function registerArchmageHooks(): void {
  Hooks.on("preCreateChatMessage", recordFacts);
  Hooks.on("preUpdateChatMessage", redoReroll);
  Hooks.on("renderChatMessageHTML", (message, html) => whenReady(() => decorateCards(message, html)));

  Hooks.on("renderItemSheet", (sheet, rendered) => watchTriggerFields(sheet.object, rendered));
  Hooks.on("renderItemSheetV2", (sheet, rendered) => watchTriggerFields(sheet.document, rendered));
  for (const hook of ["renderItemSheet", "renderItemSheetV2", "renderActorSheet", "renderActorSheetV2"] as const) {
    Hooks.on(hook, (_sheet: object, rendered: Rendered) => hideTagsOnSheet(rendered));
  }
  // The system's other windows, such as its compendium browser.
  for (const hook of ["renderApplication", "renderApplicationV2"] as const) {
    Hooks.on(hook, (app: object, rendered: Rendered) => {
      if (app.constructor.name.includes("Archmage")) hideTagsOnSheet(rendered);
    });
  }

  // fvtt-types gives these hooks one control, where Foundry passes the list.
  Hooks.on("getHeaderControlsActorSheetV2", (sheet, list: unknown) =>
    addReviewControl(sheet.document, list as object[]),
  );
  Hooks.on("getHeaderControlsCompendium", (app, list: unknown) =>
    addReviewControl(property(app, "collection") as Compendium, list as object[]),
  );
  Hooks.on("getActorSheetHeaderButtons", (sheet, buttons) => addReviewButton(sheet.document, buttons));
}
