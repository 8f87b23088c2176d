// Hooks, settings, translations, notices and dialogs.

export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function parseHTML(html) {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  return holder.firstElementChild;
}

/** Merges changes into data. As in Foundry, dotted keys are paths and nesting has a limit. */
export function merge(data, changes, depth = 0) {
  if (depth > 32) throw new Error("Maximum object expansion depth exceeded");
  for (const [path, value] of Object.entries(changes)) {
    const [key, ...rest] = path.split(".");
    const inner = rest.length ? { [rest.join(".")]: value } : value;
    data[key] = inner?.constructor === Object ? merge(data[key] ?? {}, inner, depth + 1) : inner;
  }
  return data;
}

/** Callbacks are never awaited. */
export const Hooks = {
  events: {},
  on(name, callback) {
    this.events[name] = [...(this.events[name] ?? []), callback];
  },
  once(name, callback) {
    const wrapper = (...args) => {
      this.events[name] = this.events[name].filter((other) => other !== wrapper);
      return callback(...args);
    };
    this.on(name, wrapper);
  },
  call(name, ...args) {
    return (this.events[name] ?? []).every((callback) => callback(...args) !== false);
  },
  callAll(name, ...args) {
    for (const callback of this.events[name] ?? []) callback(...args);
  },
};

export class Settings {
  definitions = {};

  constructor(values) {
    this.values = values;
  }

  register(scope, key, definition) {
    this.definitions[`${scope}.${key}`] = definition;
  }

  get(scope, key) {
    const name = `${scope}.${key}`;
    if (!this.definitions[name]) throw new Error(`"${name}" is not a registered game setting`);
    return this.values[name] ?? this.definitions[name].default;
  }

  async set(scope, key, value) {
    this.get(scope, key);
    await null;
    this.values[`${scope}.${key}`] = structuredClone(value);
  }
}

export const i18n = {
  lang: "en",
  /** By language. They are empty until after `init`. */
  translations: {},
  localize(key) {
    return this.translations[this.lang]?.[key] ?? this.translations.en?.[key] ?? key;
  },
  format(key, values) {
    return this.localize(key).replace(/\{([^}]+)\}/g, (_, name) => values[name]);
  },
};

export const notices = [];

function notifier(level) {
  return (html, { progress } = {}) => {
    const element = parseHTML(`<div hidden>${html}</div>`);
    // Markup in a notice stays in the page, where a test can find it.
    if (element.children.length) document.body.append(element);
    const notice = { level, text: element.textContent, ...(progress && { steps: [] }) };
    notices.push(notice);
    return { update: ({ pct }) => notice.steps.push(pct) };
  };
}

export const notifications = { info: notifier("info"), warn: notifier("warn"), error: notifier("error") };

export const DialogV2 = {
  wait({ window: { title }, position, content, buttons }) {
    const footer = buttons.map(
      ({ action, label }) => `<button type="button" data-action="${action}">${label}</button>`,
    );
    const dialog = parseHTML(
      `<dialog open style="width: ${position?.width ?? 400}px"><h1>${escapeHTML(title)}</h1>
        <form>${content}<footer>${footer.join("")}</footer></form></dialog>`,
    );
    document.body.append(dialog);
    return new Promise((resolve) => {
      dialog.onclose = () => resolve(null);
      for (const { action, callback } of buttons) {
        const button = dialog.querySelector(`[data-action=${action}]`);
        button.onclick = async (event) => resolve((await callback?.(event, button, dialog)) ?? action);
      }
    }).finally(() => dialog.remove());
  },
};
