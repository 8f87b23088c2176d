import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const MAX_NOTICES = 3;

/** Where notices show, above the view. */
export const notices = h("div", { class: "notices", role: "status" });

/** Shows a message until it is dismissed, or until its offer is taken up. */
export function notify(message: string, offer?: { caption: string; take: () => void }): void {
  const dismiss = () => notice.remove();
  const accept = () => {
    dismiss();
    offer?.take();
  };
  const notice = h(
    "div",
    { class: "notice" },
    h("p", {}, message),
    offer && button(offer.caption, accept),
    iconButton("cross", "Dismiss", dismiss),
  );
  notices.append(notice);
  if (notices.childElementCount > MAX_NOTICES) notices.firstElementChild?.remove();
  notice.scrollIntoView({ block: "nearest" });
}
