// The page in which an example runs, as it would in a project with no bundler.

const ENTRIES = ["dicewright", "dicewright/catalog", "dicewright/sheet", "dicewright/view", "dicewright/elements"];

/** Gives a script `show`, and prints what it logs or throws. */
const CONSOLE = `
  const print = (text) => document.body.append(Object.assign(document.createElement("pre"), { textContent: text }));
  const spell = (value) => (typeof value === "string" ? value : JSON.stringify(value));
  window.show = (code, value) => print(code + " → " + JSON.stringify(value));
  console.log = (...values) => print(values.map(spell).join(" "));
  onerror = (message) => print(message);`;

interface Setting {
  language: string;
  /** The address of the package's files. */
  folder: string;
  isDark: boolean;
}

export function examplePage(source: string, { language, folder, isDark }: Setting): string {
  const imports = Object.fromEntries(ENTRIES.map((entry) => [entry, `${folder}${entry.split("/").at(-1)}.js`]));
  const markup = `${source.replace(/<script [^>]*src=.*?<\/script>/g, "")}<script type="module">import "dicewright/elements"</script>`;
  return `<!doctype html><html lang="en"><meta charset="utf-8">
    <style>
      :root { color-scheme: ${isDark ? "dark" : "light"}; font-family: system-ui }
      pre { white-space: pre-wrap; overflow-wrap: anywhere }
    </style>
    <script type="importmap">${JSON.stringify({ imports })}</script>
    <body><script>${CONSOLE}</script>${language === "html" ? markup : scriptOf(source)}`;
}

/** The manual's scripts are written for Node, where no `init` is needed. A line with `// =>` shows its value. */
function scriptOf(source: string): string {
  const starts = ENTRIES.slice(0, 3)
    .filter((entry) => source.includes(`"${entry}"`))
    .map((entry) => `await (await import("${entry}")).default();`);
  const shown = source.replace(/^(.+); \/\/ => .+$/gm, (_, code: string) => `;show(${JSON.stringify(code)}, ${code});`);
  return `<script type="module">${starts.join("")}\n${shown.replaceAll("</", "<\\/")}</script>`;
}
