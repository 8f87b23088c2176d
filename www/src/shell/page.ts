import "./shell.css";
import init from "dicewright";
import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { attempt } from "../lib/outcome.js";
import { state } from "../state/store.js";
import { button, loading } from "../ui/controls.js";
import { asking } from "../ui/memo.js";
import { notices } from "../ui/notices.js";
import { problem } from "../ui/problems.js";
import { header } from "./header.js";
import { currentView } from "./router.js";
import type { View } from "./views.js";

const loaded = asking(async (view: View) => {
  const [{ prepare, draw }] = await Promise.all([view.load(), init()]);
  await prepare?.();
  return draw;
});

export function page() {
  const view = currentView();
  document.documentElement.style.colorScheme = state.theme ?? "";
  return html`
    ${header()}
    <main>
      <div class="intro"><h1>${view.title}</h1><p>${view.summary}</p></div>
      ${keyed(view, content(view))}
    </main>
    <footer>Everything here runs in your browser. Nothing that you type or load leaves it.</footer>
    ${notices()}
  `;
}

function content(view: View) {
  const { value: draw, error, isPending } = loaded(view);
  if (isPending) return loading();
  const drawn = draw ? attempt(draw) : { value: undefined, error };
  if (!drawn.error) return drawn.value;
  return html`<section class="panel">
    <h2>This view could not be shown</h2>
    ${problem(drawn.error)}
    <p>${button("Reload", () => location.reload())}</p>
  </section>`;
}
