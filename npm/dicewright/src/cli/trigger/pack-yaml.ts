// The triggers of a YAML file, and how to change one and nothing else.
import { type Alias, Composer, CST, type Document, isAlias, isMap, isScalar, Lexer, Parser, parse, visit } from "yaml";
import { DicewrightError } from "../../runtime/error.js";
import { type Edit, editBetween, type Lines, respelled } from "./edits.js";
import { type PackTrigger, triggersOf } from "./pack.js";

/** Keys, values, marks and runs of space. Each takes the parser some 400 bytes; real packs have one in 5 bytes. */
const MAX_TOKENS = 750_000;

/** Throws if the file is not well-formed. */
export function yamlTriggers(file: string, yaml: string, lines: Lines): PackTrigger[] {
  // The parser knows no lone carriage returns. Swapping them keeps every offset.
  const tokens = tokensOf(file, yaml.replace(/\r(?!\n)/g, "\n"));
  const triggers: PackTrigger[][] = [];
  for (const document of new Composer({ keepSourceTokens: true, uniqueKeys: false }).compose(tokens)) {
    const [fault] = document.errors;
    if (fault) {
      throw new DicewrightError({
        code: "UNREADABLE_FILE",
        message: fault.message,
        file,
        line: lines.at(fault.pos[0]),
      });
    }
    triggers.push(triggersIn(document));
  }
  return triggers.flat().sort((one, other) => one.start - other.start);
}

function* tokensOf(file: string, yaml: string): Generator<CST.Token> {
  const parser = new Parser();
  let count = 0;
  for (const lexeme of new Lexer().lex(yaml)) {
    if (++count > MAX_TOKENS) {
      const message = `a YAML file may have at most ${MAX_TOKENS} tokens`;
      throw new DicewrightError({
        code: "FILE_TOO_LARGE",
        message,
        file,
        hint: "Unpack it to one file for each entry.",
      });
    }
    yield* parser.next(lexeme);
  }
  yield* parser.end();
}

function triggersIn(document: Document): PackTrigger[] {
  const found: unknown[] = [];
  /** The values of maps in braces. */
  const inBraces = new Set<unknown>();
  // An alias can resolve itself, but searches the whole document each time.
  const [anchors, aliased] = [new Map<string, unknown>(), new Map<Alias, unknown>()];
  const get = (map: unknown, key: string) => {
    if (!isMap(map)) return undefined;
    const value = map.items.findLast((pair) => isScalar(pair.key) && pair.key.value === key)?.value;
    if (map.flow && value) inBraces.add(value);
    return isScalar(value) && value.value === null ? undefined : (value ?? undefined);
  };
  visit(document, {
    Alias: (_, alias) => void aliased.set(alias, anchors.get(alias.source)),
    Value(_, node) {
      if (node.anchor) anchors.set(node.anchor, node);
      found.push(...triggersOf<unknown>(node, { get, textOf }).map(({ node }) => node));
    },
  });
  // A text stands in the file once, however many aliases it has.
  const scalars = new Set(found.map((node) => (isAlias(node) ? aliased.get(node) : node)));
  return [...scalars].flatMap((scalar) => triggerAt(scalar, inBraces.has(scalar)) ?? []);
}

function textOf(node: unknown): string | undefined {
  return isScalar(node) && typeof node.value === "string" ? node.value : undefined;
}

function triggerAt(scalar: unknown, isInBraces: boolean): PackTrigger | undefined {
  if (!isScalar(scalar) || typeof scalar.value !== "string" || !CST.isScalar(scalar.srcToken)) return undefined;
  const [text, token] = [scalar.value, scalar.srcToken];
  const { source } = token;
  const isBlock = token.type === "block-scalar";
  const start = isBlock ? token.offset + CST.stringify({ ...token, source: "" }).length : token.offset;

  function editFor(wanted: string): Edit | undefined {
    const changed = respelled(source, text, wanted, (attempt) => read({ ...token, source: attempt }));
    if (changed === undefined) return isBlock ? undefined : editBetween(source, JSON.stringify(wanted), start);
    const needsQuotes = token.type === "scalar" && isInBraces;
    return editBetween(source, needsQuotes ? `'${changed.replaceAll("'", "''")}'` : changed, start);
  }
  return { text, source, start, editFor: scalar.anchor ? () => undefined : editFor };
}

/** What a string's token means, if it is sound. */
function read(token: CST.FlowScalar | CST.BlockScalar): unknown {
  try {
    // Without quotes, what is left of `20{20}` is a number.
    if (token.type === "scalar" && !isSurelyText(token.source)) return parse(token.source, { logLevel: "error" });
    return CST.resolveAsScalar(token).value;
  } catch {
    return undefined;
  }
}

/** Whether a plain scalar can be nothing but a string, which spares it a parse as a whole document. */
function isSurelyText(source: string): boolean {
  return /^\p{L}[^:#]*$/u.test(source) && /[ {]/.test(source) && source === source.trimEnd();
}
