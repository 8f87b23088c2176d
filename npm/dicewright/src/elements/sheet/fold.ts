import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../base/icons.js";
import type { Binding } from "./binding.js";

interface Fold {
  key: string;
  isOpenAtFirst: boolean;
  summary: unknown;
  content: () => unknown;
}

/** Something that folds, and whose content is drawn only while it is open. */
export function foldTemplate(binding: Binding, { key, isOpenAtFirst, summary, content }: Fold): TemplateResult {
  const isOpen = () => binding.isOpen(key, isOpenAtFirst);
  const toggle = ({ target }: Event) => {
    const { open } = target as HTMLDetailsElement;
    if (open !== isOpen()) binding.setOpen(key, open);
  };
  return html`<details .open=${binding.watch(key, isOpen)} @toggle=${toggle}>
    <summary>${icon("chevron")}${summary}</summary>
    ${binding.watch(key, () => (isOpen() ? content() : nothing))}
  </details>`;
}
