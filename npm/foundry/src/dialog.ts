import { type Phrase, say } from "./words.js";

interface Question {
  title: Phrase;
  content: HTMLElement;
  confirm: Phrase;
  decline: Phrase;
  width: number;
}

/** The fields of a form, by name. A group of radio buttons has the value of the chosen one. */
export type Answer = Partial<Record<string, { value: string; checked?: boolean }>>;

/** Shows a form. Gives its fields if it is confirmed, and `undefined` if it is declined or closed. */
export async function ask({ title, content, confirm, decline, width }: Question): Promise<Answer | undefined> {
  const buttons: foundry.applications.api.DialogV2.Button[] = [
    {
      action: "confirm",
      label: say(confirm),
      icon: "fa-solid fa-check",
      default: true,
      callback: (_event, button) => button.form?.elements,
    },
    { action: "cancel", label: say(decline), icon: "fa-solid fa-xmark" },
  ];
  const answer = await foundry.applications.api.DialogV2.wait({
    window: { title: say(title) },
    position: { width },
    content: content.outerHTML,
    buttons,
    rejectClose: false,
  });
  return typeof answer === "object" && answer !== null ? (answer as unknown as Answer) : undefined;
}
