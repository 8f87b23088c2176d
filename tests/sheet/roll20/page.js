// The page's side of a model of Roll20: it stores the characters, raises events and counts calls.
const ROW = /^(repeating_[^_]+)_([^_]+)_(.*)$/;

export class Table {
  calls = {};
  logged = [];
  /** By name, each a map from lower-case attribute name to text. */
  characters = {};
  /** Runs once, just before the worker's next `setAttrs` takes effect. */
  beforeWrite;
  #worker = new Worker("/runtime.js");
  #unhandled = 0;
  #waiting;

  constructor(script, tellsCharacter, characters) {
    for (const [name, attributes] of Object.entries(characters)) {
      this.characters[name] = {};
      this.#store(name, attributes);
    }
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = ({ message }) => this.logged.push(message);
    this.#send({ script, tellsCharacter });
  }

  /** Waits until the worker has nothing left to do, and gives the calls made since the last wait. */
  async settled() {
    await new Promise((resolve) => {
      this.#waiting = resolve;
      if (this.#unhandled === 0) resolve();
    });
    const { calls } = this;
    this.calls = {};
    return calls;
  }

  open(character) {
    this.#send({ character, events: ["sheet:opened"], info: {} });
  }

  edit(character, values, sourceType = "player") {
    for (const [name, previousValue, newValue] of this.#store(character, values)) {
      const [, section, , field] = ROW.exec(name) ?? [];
      const events = section ? [`change:${section}`, `change:${section}:${field}`] : [`change:${name}`];
      const info = {
        sourceAttribute: name,
        sourceType,
        ...(previousValue && { previousValue }),
        ...(newValue && { newValue }),
      };
      this.#send({ character, events, info });
    }
  }

  remove(character, row, sourceType = "player") {
    const stored = this.characters[character];
    const removed = Object.entries(stored).filter(([name]) => name.startsWith(`${row}_`));
    for (const [name] of removed) delete stored[name];
    const info = { sourceAttribute: row, sourceType, removedInfo: Object.fromEntries(removed) };
    this.#send({ character, events: [`remove:${row.split("_", 2).join("_")}`], info });
  }

  #store(character, values) {
    const stored = this.characters[character];
    const writes = Object.entries(values).map(([name, value]) => [
      name.toLowerCase(),
      stored[name.toLowerCase()],
      String(value),
    ]);
    for (const [name, , value] of writes) stored[name] = value;
    return writes.filter(([, previous, value]) => previous !== value);
  }

  #send(message) {
    this.#unhandled++;
    this.#worker.postMessage(message);
  }

  #receive({ handled, logged, method, args, character, call }) {
    if (logged) this.logged.push(logged);
    if (handled && --this.#unhandled === 0) this.#waiting?.();
    if (!method) return;
    const kind = args[1]?.silent ? "silent setAttrs" : method;
    this.calls[kind] = (this.calls[kind] ?? 0) + 1;
    this.#send({ character, call, result: this.#answer(character, method, args) });
  }

  #answer(character, method, [subject, options]) {
    const stored = this.characters[character];
    if (method === "getAttrs") return Object.fromEntries(subject.map((name) => [name, stored[name.toLowerCase()]]));
    if (method === "removeRepeatingRow") return this.remove(character, subject, "sheetworker");
    if (method === "getSectionIDs") {
      const rows = Object.keys(stored).map((name) => ROW.exec(name) ?? []);
      return [...new Set(rows.filter(([, section]) => section === subject).map(([, , id]) => id))];
    }
    const { beforeWrite } = this;
    this.beforeWrite = undefined;
    beforeWrite?.();
    if (options.silent) this.#store(character, subject);
    else this.edit(character, subject, "sheetworker");
  }
}
