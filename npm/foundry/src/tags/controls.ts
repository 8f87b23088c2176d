// The ways in which a GM starts a review: a window's title bar, and `/dw tag`.
import { ask } from "../dialog.js";
import { element } from "../dom.js";
import { logFailure } from "../engine.js";
import { type Compendium, property } from "../host.js";
import { keyOf, notify, say } from "../words.js";
import { isReviewable, nameOf, reviewTags } from "./review.js";

const CONTROL = { label: keyOf("review.title"), icon: "fa-solid fa-tags" };

/** For new-style windows. */
export function addReviewControl(source: Actor | Compendium, controls: object[]): void {
  const onClick = reviewerOf(source);
  if (onClick) controls.push({ ...CONTROL, action: "dicewrightReview", onClick });
}

/** For old-style sheets. */
export function addReviewButton(actor: Actor, buttons: foundry.appv1.api.Application.HeaderButton[]): void {
  const onclick = reviewerOf(actor);
  if (onclick) buttons.unshift({ ...CONTROL, class: "dicewright-review", onclick });
}

function reviewerOf(source: Actor | Compendium): (() => Promise<void>) | undefined {
  const isOffered = game.user.isGM && (!("getDocuments" in source) || isReviewable(source));
  return isOffered ? () => reviewTags(source).then(() => {}, logFailure) : undefined;
}

/** Asks which of the world's actors and compendia to review. */
export async function chooseAndReview(): Promise<void> {
  const { user, actors, packs } = game;
  if (!user?.isGM) return notify("warn", say("review.gmOnly"));
  const byName = <Source extends Actor | Compendium>(sources: Iterable<Source> = []) =>
    [...sources].sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
  const groups = { actors: byName(actors?.values()), compendia: byName(packs?.values()).filter(isReviewable) };
  const options = (["actors", "compendia"] as const).map((kind) =>
    element(
      "optgroup",
      { label: say(`review.${kind}`) },
      groups[kind].map((source, index) => element("option", { value: `${kind}.${index}` }, nameOf(source))),
    ),
  );
  const select = element("select", { name: "source" }, options);
  const content = element("div", { class: "dicewright-dialog" }, element("label", {}, say("review.choose"), select));
  const answer = await ask({ title: "review.title", content, confirm: "review.start", decline: "cancel", width: 400 });
  const source = answer && property(groups, answer.source?.value ?? "");
  if (source) await reviewTags(source as Actor | Compendium);
}
