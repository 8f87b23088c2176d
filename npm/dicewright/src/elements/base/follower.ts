import type { ReactiveController, ReactiveElement } from "lit";

/** What an element with an id dispatches after each update. It doesn't bubble, so followers capture it. */
export const UPDATED = "dw-updated";

type Host = ReactiveElement & { for: string | undefined };

/** Follows the element that its host's `for` names, which may arrive later or be replaced. */
export class Follower implements ReactiveController {
  readonly #host: Host;
  readonly #onSubmit: (() => void) | undefined;
  #listening: AbortController | undefined;

  /** The host updates with `source` as changed whenever the followed element has. */
  constructor(host: Host, onSubmit?: () => void) {
    this.#host = host;
    this.#onSubmit = onSubmit;
    host.addController(this);
  }

  /** The followed element, if it has this tag and has been upgraded. */
  source<Tag extends keyof HTMLElementTagNameMap>(tag: Tag): HTMLElementTagNameMap[Tag] | undefined {
    const host = this.#host;
    if (!host.for || !host.isConnected) return undefined;
    const found = (host.getRootNode() as Document | ShadowRoot).getElementById(host.for);
    return found?.matches(`${tag}:defined`) ? (found as HTMLElementTagNameMap[Tag]) : undefined;
  }

  hostConnected(): void {
    this.hostUpdate();
  }

  hostUpdate(): void {
    const host = this.#host;
    if (this.#listening || !host.for || !host.isConnected) return;
    this.#listening = new AbortController();
    const options = { capture: true, signal: this.#listening.signal };
    const listen = (type: string, react: () => void) => {
      const isFromSource = ({ target }: Event) => target !== host && (target as Element).id === host.for;
      host.getRootNode().addEventListener(type, (event) => isFromSource(event) && react(), options);
    };
    listen(UPDATED, () => host.requestUpdate("source", true));
    if (this.#onSubmit) listen("dw-submit", this.#onSubmit);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#listening = undefined;
  }
}
