// What all of the module's messages share.
import type { Dialect } from "dicewright";
import { element, escapeHtml } from "../dom.js";
import { postInCurrentMode, type Speaker } from "../host.js";

export interface PostOptions {
  /** Whose message it is, and whose data `@paths` read. By default, the user's current speaker. */
  speaker?: Speaker | undefined;
  /** Plain text for the head of the message. */
  flavor?: string | undefined;
  /** By default, the world's setting. */
  dialect?: Dialect | undefined;
}

export function speakerOf({ speaker }: PostOptions): Speaker {
  return speaker ?? ChatMessage.getSpeaker();
}

export function post(data: ChatMessage.CreateData, options: PostOptions): Promise<void> {
  return postInCurrentMode({ speaker: speakerOf(options), flavor: escapeHtml(options.flavor ?? ""), ...data });
}

/** A title, and a summary that stands where the module is off, and gives way to a drawing where it is on. */
export function summaryContent(title: string, findings: string[]): string {
  const heading = element("p", { class: "dicewright-title" }, title);
  const summary = element("p", { class: "dicewright-summary" }, findings.join("; "));
  // Foundry would roll any `[[…]]` in a new message.
  return (heading.outerHTML + summary.outerHTML).replaceAll("[", "&#91;");
}
