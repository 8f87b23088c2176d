import "./shell.css";
import { dieFigure } from "../dice/die.js";
import { state, update } from "../state/store.js";
import { iconButton } from "../ui/controls.js";
import { copyButton } from "../ui/copy.js";
import { h } from "../ui/dom.js";
import { currentLink, navigation } from "./router.js";

export function header(): HTMLElement {
  applyTheme();
  return h(
    "header",
    { class: "masthead" },
    h("a", { class: "brand", href: "#table" }, dieFigure(20, ""), "dicewright"),
    navigation,
    h(
      "div",
      { class: "tools" },
      copyButton("Copy link", currentLink, "link"),
      iconButton("theme", "Switch between light and dark", switchTheme),
    ),
  );
}

/** Switching back to the system's theme follows the system again. */
function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (state.theme ?? system) === "dark" ? "light" : "dark";
  update({ theme: next === system ? null : next });
  applyTheme();
}

function applyTheme(): void {
  document.documentElement.style.colorScheme = state.theme ?? "";
}
