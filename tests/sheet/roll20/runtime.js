// The worker's side of a model of Roll20: the sheet-worker API, over messages to the page.
const send = postMessage.bind(self);
const handlers = [];
const callbacks = new Map();
let nextCall = 0;
/** Known only inside a handler or a callback of the API. */
let active;

function call(method, args, then) {
  if (active === undefined) throw new Error(`${method} was called with no active character`);
  callbacks.set(nextCall, then);
  send({ method, args, character: active, call: nextCall++ });
}

const api = {
  on: (events, handler) => handlers.push(...events.split(" ").map((event) => ({ event, handler }))),
  getAttrs: (names, then) => call("getAttrs", [names], then),
  setAttrs: (values, options, then) => call("setAttrs", [values, options], then),
  getSectionIDs: (section, then) => call("getSectionIDs", [section], then),
  removeRepeatingRow: (row) => call("removeRepeatingRow", [row]),
  console: { error: (message) => send({ logged: message }) },
};

addEventListener("message", ({ data }) => {
  active = data.character;
  try {
    if (data.script) start(data);
    else if (data.events) {
      for (const { event, handler } of handlers) if (data.events.includes(event)) handler(data.info);
    } else callbacks.get(data.call)?.(data.result);
  } finally {
    active = undefined;
    send({ handled: true });
  }
});

function start({ script, tellsCharacter }) {
  const removed = [
    "importScripts",
    "XMLHttpRequest",
    "Worker",
    "postMessage",
    "addEventListener",
    "fetch",
    "setTimeout",
  ];
  for (const name of removed) self[name] = undefined;
  if (tellsCharacter) api.getActiveCharacterId = () => active;
  new Function(...Object.keys(api), script)(...Object.values(api));
}
