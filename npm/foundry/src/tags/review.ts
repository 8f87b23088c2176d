// Tags a whole actor or world compendium, after a preview.
import { setTriggerTag, type TriggerSuggestion } from "dicewright";
import { type Answer, ask } from "../dialog.js";
import { element } from "../dom.js";
import { logFailure, ready } from "../engine.js";
import { type Compendium, property } from "../host.js";
import { notify, progress, say } from "../words.js";
import { chosenTag, readingChoices, readingsOf, TRIGGER_FIELDS } from "./readings.js";

/** One untagged text, and every field that holds it. */
interface Finding {
  text: string;
  readings: TriggerSuggestion[];
  places: { item: Item; field: string }[];
}

const ITEMS_BETWEEN_PAINTS = 100;
const MAX_NAMES = 3;

/** Shows the GM the tags that an actor's or a compendium's triggers would get, and gives the number written. */
export async function reviewTags(source: Actor | Compendium): Promise<number> {
  const refusal = !(await ready) ? "unavailable" : refusalOf(source);
  if (refusal) {
    notify("warn", say(refusal));
    return 0;
  }
  const name = nameOf(source);
  const findings = await find(await itemsOf(source));
  if (!findings.length) {
    notify("info", say("review.nothing", { name }));
    return 0;
  }
  const content = preview(name, findings);
  const answer = await ask({ title: "review.title", content, confirm: "review.write", decline: "cancel", width: 720 });
  return answer ? write(findings, answer) : 0;
}

export function nameOf(source: Actor | Compendium): string {
  return "getDocuments" in source ? (source.title ?? source.metadata?.label ?? "") : source.name;
}

/** A system's or a module's compendium is replaced when its package updates, and tags would be lost with it. */
export function isReviewable({ metadata, documentName = "Item" }: Compendium): boolean {
  return (metadata?.packageType ?? "world") === "world" && ["Actor", "Item"].includes(documentName);
}

function refusalOf(source: Actor | Compendium) {
  if (!game.user.isGM) return "review.gmOnly";
  if (!("getDocuments" in source)) return undefined;
  if (!isReviewable(source)) return "review.worldOnly";
  return source.locked ? "review.locked" : undefined;
}

async function itemsOf(source: Actor | Compendium): Promise<Item[]> {
  const documents = "getDocuments" in source ? ((await source.getDocuments()) as (Actor | Item)[]) : [source];
  return documents.flatMap((document) => ("items" in document ? [...document.items.values()] : document));
}

/** Texts with several readings come first, since they need a choice. */
async function find(items: Item[]): Promise<Finding[]> {
  const findings = new Map<string, Finding>();
  const advance = progress("review.reading", items.length);
  for (const [index, item] of items.entries()) {
    for (const field of TRIGGER_FIELDS) {
      const text = property(item, field);
      if (typeof text !== "string") continue;
      if (!findings.has(text)) findings.set(text, { text, readings: readingsOf(text), places: [] });
      findings.get(text)?.places.push({ item, field });
    }
    if ((index + 1) % ITEMS_BETWEEN_PAINTS === 0) {
      advance(index);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  advance(items.length);
  return [...findings.values()]
    .filter(({ readings }) => readings.length)
    .sort((a, b) => b.readings.length - a.readings.length || a.text.localeCompare(b.text));
}

function preview(name: string, findings: Finding[]): HTMLElement {
  const heads = ["review.add", "review.text", "review.meaning"] as const;
  const head = element(
    "tr",
    {},
    heads.map((phrase) => element("th", { scope: "col" }, say(phrase))),
  );
  const table = element("table", {}, element("thead", {}, head), element("tbody", {}, findings.map(previewRow)));
  return element(
    "div",
    { class: "dicewright-dialog" },
    element("p", {}, say("review.intro", { name })),
    element("div", { class: "dicewright-preview" }, table),
  );
}

function previewRow({ text, readings, places }: Finding, index: number): HTMLElement {
  const names = [...new Set(places.map(({ item }) => item.name))];
  const where = `${places.length} × ${names.slice(0, MAX_NAMES).join(", ")}${names.length > MAX_NAMES ? "…" : ""}`;
  return element(
    "tr",
    {},
    element("td", {}, element("input", { type: "checkbox", name: `add${index}`, checked: true, "aria-label": text })),
    element("td", {}, text, element("div", { class: "dicewright-note" }, where)),
    element("td", {}, readingChoices(`tag${index}`, readings)),
  );
}

async function write(findings: Finding[], answer: Answer): Promise<number> {
  const edits = new Map<Item, { field: string; text: string; tag: string }[]>();
  for (const [index, { text, readings, places }] of findings.entries()) {
    const tag = answer[`add${index}`]?.checked ? chosenTag(answer, `tag${index}`, readings) : undefined;
    if (tag === undefined) continue;
    for (const { item, field } of places) edits.set(item, [...(edits.get(item) ?? []), { field, text, tag }]);
  }
  const advance = progress("review.writing", edits.size);
  let [done, written, skipped] = [0, 0, 0];
  for (const [item, wanted] of edits) {
    // A text that was edited while the preview was open is left alone.
    const due = wanted.filter(({ field, text }) => property(item, field) === text);
    const changes = Object.fromEntries(due.map(({ field, text, tag }) => [field, setTriggerTag(text, tag)]));
    const saved = due.length && (await save(item, changes)) ? due.length : 0;
    written += saved;
    skipped += wanted.length - saved;
    advance(++done);
  }
  advance(done);
  notify(skipped ? "warn" : "info", say(skipped ? "review.partly" : "review.done", { written, skipped }));
  return written;
}

async function save(item: Item, changes: Record<string, string>): Promise<boolean> {
  try {
    await item.update(changes);
    return true;
  } catch (error) {
    logFailure(error);
    return false;
  }
}
