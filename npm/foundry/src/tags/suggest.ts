// Offers a tag when someone has typed a trigger without one.
import { setTriggerTag, type TriggerSuggestion, validateTrigger } from "dicewright";
import { ask } from "../dialog.js";
import { element, elementOf } from "../dom.js";
import { logFailure, whenReady } from "../engine.js";
import { MODULE_ID, property, type Rendered } from "../host.js";
import { setting } from "../settings.js";
import { inOwnLanguage, notify, say, sayFault } from "../words.js";
import { chosenTag, readingChoices, readingsOf, TRIGGER_FIELDS } from "./readings.js";

const MAX_ASKED_TEXTS = 1_000;

const watched = new WeakSet<HTMLElement>();
const handled = new WeakSet<Event>();
/** Saving a setting takes a moment, and the next change may come sooner. */
const askedNow = new Set<string>();

/** One delegated listener serves a sheet through all its renders and tabs. */
export function watchTriggerFields(item: Item, rendered: Rendered): void {
  const sheet = elementOf(rendered);
  if (!sheet || watched.has(sheet)) return;
  watched.add(sheet);
  const onChange = (event: Event) => {
    const field = event.target as HTMLInputElement;
    // An old-style sheet passes its frame to the first hook and its form to later ones, so two may listen.
    if (!TRIGGER_FIELDS.includes(field.name) || handled.has(event)) return;
    handled.add(event);
    whenReady(async () => {
      warnOfFault(field.value);
      if (setting("suggestTags")) await offerTag(item, field);
    });
  };
  sheet.addEventListener("change", onChange, { capture: true });
}

function warnOfFault(text: string): void {
  const [fault] = validateTrigger(text, inOwnLanguage());
  if (fault) notify("warn", `${text}: ${sayFault(fault)}`);
}

async function offerTag(item: Item, field: HTMLInputElement): Promise<void> {
  const { name, value: text } = field;
  const readings = readingsOf(text);
  if (!readings.length || !isFirstAsking(text)) return;

  const saved = property(item, name);
  const content = form(text, readings);
  const answer = await ask({
    title: "suggest.title",
    content,
    confirm: "suggest.add",
    decline: "suggest.skip",
    width: 460,
  });
  const tag = answer && chosenTag(answer, "tag", readings);
  if (tag === undefined) return;
  // The dialog doesn't block the sheet, so the text may have been edited meanwhile.
  if (field.value !== text || ![saved, text, text.trim()].includes(property(item, name))) {
    notify("warn", say("suggest.changed"));
    return;
  }
  field.value = setTriggerTag(text, tag);
  await item.update({ [name]: field.value });
}

/** Whether a text is new, whatever its case and spacing. From now on it is not. */
function isFirstAsking(text: string): boolean {
  const key = text.toLowerCase().replace(/\s+/g, " ").trim();
  const earlier = setting("askedTexts");
  if (askedNow.has(key) || earlier.includes(key)) return false;
  askedNow.add(key);
  game.settings.set(MODULE_ID, "askedTexts", [...earlier, key].slice(-MAX_ASKED_TEXTS)).catch(logFailure);
  return true;
}

function form(text: string, readings: TriggerSuggestion[]): HTMLElement {
  return element(
    "div",
    { class: "dicewright-dialog" },
    element("blockquote", {}, text),
    element("fieldset", {}, element("legend", {}, say("suggest.question")), readingChoices("tag", readings)),
    element("p", { class: "dicewright-note" }, say("suggest.note")),
  );
}
