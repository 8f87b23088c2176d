// One small program for each entry point. The first is the README's example.

export const examples = [
  {
    name: "dicewright",
    entry: "dicewright",
    imports: "evaluate, matchTrigger",
    code: `
      const attack = evaluate("1d20+@str vs 15", { context: { str: 4 }, faces: [16] });
      const { outcome } = matchTrigger("Natural even hit", { natural: attack.natural, hit: attack.degree >= 2 });
      const answer = [attack.total, attack.parts.type, outcome, evaluate("3d6").rolls.length].join(" ");`,
    answer: "20 versus full 3",
  },
  {
    name: "catalog",
    entry: "dicewright/catalog",
    imports: "Catalog",
    code: `
      const files = { "world.pcc": "LANGUAGE:languages.lst", "languages.lst": "Elven\\tTYPE:Spoken" };
      const answer = Catalog.load({ entry: "world.pcc", files }).choose("LANG|TYPE=Spoken").options[0].key;`,
    answer: "Elven",
  },
  {
    name: "sheet",
    entry: "dicewright/sheet",
    imports: "Sheet, gurps",
    code: `const answer = "DX " + new Sheet(gurps).set({ dexterity_points: 40 }).dexterity;`,
    answer: "DX 12",
  },
];

export const [readme] = examples;

export const answers = examples.map(({ answer }) => answer);

export const importing = ({ imports, entry }, from = entry) => `import init, { ${imports} } from "${from}";`;

export const printing = ({ code }) => `${code}\nconsole.log(answer);`;

/** The example as the README has it. */
export const moduleOf = (example, from) => `${importing(example, from)}\nawait init();${printing(example)}`;

/** The same without top-level await, for bundles that are not modules. */
export const scriptOf = (example, from) => `${importing(example, from)}\ninit().then(() => {${printing(example)}});`;

/** A worker that answers each message with the message and the example's answer. */
export const workerOf = (example, from) => `${importing(example, from)}
  const ready = init();
  self.onmessage = async ({ data }) => {
    await ready;${example.code}
    self.postMessage(data + " " + answer);
  };`;

/** Starts `worker.js`, posts to it at once, and prints the reply. */
export const START_WORKER = `
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => console.log(data);
  worker.postMessage("first");`;

export const workerAnswer = `first ${readme.answer}`;

/** A file for each example, and `index.js`, which imports them all. */
export function application(folder, write) {
  return Object.fromEntries([
    ...examples.map((example) => [`${folder}/${example.name}.js`, write(example)]),
    [`${folder}/index.js`, examples.map(({ name }) => `import "./${name}.js";`).join("\n")],
  ]);
}
