// The manual as a site, which is served beside the demo page.
import { readFileSync } from "node:fs";
import { defineConfig } from "vitepress";

const titleOf = (page: string) => /^# (.+)/.exec(readFileSync(new URL(`../${page}.md`, import.meta.url), "utf8"))?.[1];

const SECTIONS = {
  Start: ["module-authors", "sheet-authors", "gms", "game-designers", "data-authors"].map((reader) => `for-${reader}`),
  Use: ["loading", "elements", "foundry", "page"],
  Roll: ["rolling", "notation", "dialects", "results", "odds", "checks", "games"],
  React: ["triggers", "prose", "compendium"],
  Derive: ["sheets", "rulesets", "gurps", "roll20-worker"],
  Choose: ["catalog", "choose", "characters"],
  Maintain: ["architecture", "performance", "limits"],
};

export default defineConfig({
  title: "dicewright",
  description: "The rules engine for browser virtual tabletops",
  // Where the site will be served, with both slashes.
  base: `${process.env.SITE_PATH ?? "/"}manual/`,
  outDir: "../www/dist/manual",
  themeConfig: {
    search: { provider: "local" },
    nav: [{ text: "Demo page", link: "/../", target: "_self" }],
    sidebar: Object.entries(SECTIONS).map(([text, pages]) => ({
      text,
      items: pages.map((page) => ({ text: titleOf(page), link: `/${page}` })),
    })),
  },
  markdown: {
    config(markdown) {
      const { fence, code_inline: inline, link_open: link } = markdown.renderer.rules;
      markdown.renderer.rules.fence = (tokens, index, ...rest) => {
        const { info = "", content = "" } = tokens[index] ?? {};
        const shown = fence?.(tokens, index, ...rest) ?? "";
        if (!isLive(info, content)) return shown;
        return `<LiveExample language="${info}" source="${encodeURIComponent(content)}">${shown}</LiveExample>`;
      };
      // The site has each ruleset as a text file.
      markdown.renderer.rules.link_open = (tokens, index, ...rest) => {
        const file = /^\.\.\/(rulesets\/.+)/.exec(tokens[index]?.attrGet("href") ?? "")?.[1];
        return file ? `<a href="${file}.txt" target="_blank">` : (link?.(tokens, index, ...rest) ?? "");
      };
      // Vue would take the `{{…}}` of a Roll20 template for an expression.
      markdown.renderer.rules.code_inline = (...args) => inline?.(...args).replace("<code", "<code v-pre") ?? "";
    },
  },
});

/** An example can run in the reader's browser if it uses the package and imports nothing else. */
function isLive(language: string, source: string): boolean {
  const imported = Array.from(source.matchAll(/(?:from|import) "([^"]+)"/g), ([, name = ""]) => name);
  const isOwn = (name: string) => /^dicewright(\/(catalog|sheet|view|elements))?$/.test(name);
  return (
    (language === "js" ? imported.length > 0 : language === "html" && source.includes("<dw-")) && imported.every(isOwn)
  );
}
