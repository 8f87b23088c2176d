// Steps through the Choose view.
import { eventually, labelled } from "./page.js";

export const step = (page, title) =>
  labelled(page, "Steps")
    .getByRole("button", { name: new RegExp(`^${title}`) })
    .click();

export const offered = (page, list = "this step") =>
  eventually(() => labelled(page, `Options of ${list}`).locator("b").allInnerTexts());

export function figure(page, label) {
  const button = page.locator(".figure", { has: page.getByText(label, { exact: true }) });
  return eventually(() => button.locator("b").innerText());
}

export const openFolder = (page, path, caption = "Open a PCGen folder") =>
  labelled(page, `${caption}: files`).setInputFiles(path);
