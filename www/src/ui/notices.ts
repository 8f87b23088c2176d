import { html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { button, iconButton } from "./controls.js";
import { sentence } from "./problems.js";
import { redraw } from "./redraw.js";

const MAX_NOTICES = 3;

interface Notice {
  message: string;
  offer?: { caption: string; take(): void };
}

let shown: Notice[] = [];

/** Shows a message until it is dismissed, or until its offer is taken up. */
export function notify(message: string, offer?: Notice["offer"]): void {
  const others = shown.filter((notice) => notice.offer || notice.message !== message);
  shown = [...others, { message, offer }].slice(-MAX_NOTICES);
  redraw();
}

export function notices() {
  return html`<div class="notices" role="status">${repeat(shown, (notice) => notice, drawNotice)}</div>`;
}

function drawNotice(notice: Notice) {
  const { message, offer } = notice;
  const dismiss = () => {
    shown = shown.filter((other) => other !== notice);
    redraw();
  };
  const accept = () => {
    dismiss();
    offer?.take();
  };
  return html`
    <div class="notice">
      <p>${sentence(message)}</p>
      ${offer && button(offer.caption, accept)} ${iconButton("cross", "Dismiss", dismiss)}
    </div>
  `;
}
