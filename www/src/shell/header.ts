import { html, nothing } from "lit";
import { edit, state } from "../state/store.js";
import { iconButton } from "../ui/controls.js";
import { copyButton } from "../ui/copy.js";
import { icon } from "../ui/icons.js";
import { currentLink, currentView } from "./router.js";
import { VIEWS, type View } from "./views.js";

export function header() {
  const tab = (view: View) =>
    html`<a href="#${view.name}" aria-current=${view === currentView() ? "page" : nothing}>${view.tab}</a>`;
  return html`<header class="masthead">
    <a class="brand" href="#table"><img src="icon.svg" alt="" width="32" height="32">dicewright</a>
    <nav aria-label="Views">${VIEWS.map(tab)}</nav>
    <div class="tools">
      <a class="button quiet" href="manual/">${icon("book")}<span>Manual</span></a>
      ${copyButton("Copy link", currentLink, "link")}
      ${iconButton("theme", "Switch between light and dark", switchTheme)}
    </div>
  </header>`;
}

/** Switching back to the system's theme follows the system again. */
function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (state.theme ?? system) === "dark" ? "light" : "dark";
  edit({ theme: next === system ? null : next });
}
