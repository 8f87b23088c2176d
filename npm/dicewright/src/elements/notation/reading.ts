import {
  type Diagnostic,
  type EvaluateOptions,
  listInputs,
  type NotationToken,
  type Query,
  type Span,
  splitRepeats,
  tokenize,
  validate,
} from "../../entries/dicewright.js";
import { diagnosticOf } from "../base/fault.js";

/** What can be said of a text as it is typed. */
export interface Reading {
  tokens: NotationToken[];
  diagnostics: Diagnostic[];
  queries: Query[];
}

export const BLANK: Reading = { tokens: [], diagnostics: [], queries: [] };

/** Reads each of `spans` as a notation, or else the whole text. `asked` is the queries of the last reading. */
export function read(text: string, spans: Span[] | undefined, options: EvaluateOptions, asked: Query[]): Reading {
  if (!text.trim()) return BLANK;
  const readings = (spans ?? [{ start: 0, end: text.length }]).map(({ start, end }) =>
    readOne(text.slice(start, end), start, options, asked),
  );
  const queries = new Map(readings.flatMap(({ queries }) => queries.map((query) => [query.prompt, query])));
  return {
    tokens: readings.flatMap(({ tokens }) => tokens),
    diagnostics: readings.flatMap(({ diagnostics }) => diagnostics),
    queries: [...queries.values()],
  };
}

function readOne(text: string, offset: number, options: EvaluateOptions, asked: Query[]): Reading {
  // A half-typed answer can keep the queries from being listed, and must not take its own field away.
  const reading: Reading = { ...BLANK, queries: asked.filter(({ prompt }) => text.includes(prompt)) };
  try {
    reading.tokens = tokenize(text, { dialect: options.dialect }).map((token) => shifted(token, offset));
    const { notation, start } = splitRepeats(text);
    reading.diagnostics = validate(notation, options).map((diagnostic) => placed(diagnostic, offset + start));
    reading.queries = listInputs(notation, options).queries;
  } catch (thrown) {
    if (reading.diagnostics.length === 0) reading.diagnostics = [placed(diagnosticOf(thrown), offset)];
  }
  return reading;
}

function placed(diagnostic: Diagnostic, offset: number): Diagnostic {
  return diagnostic.span ? { ...diagnostic, span: shifted(diagnostic.span, offset) } : diagnostic;
}

function shifted<Place extends Span>(place: Place, offset: number): Place {
  return { ...place, start: place.start + offset, end: place.end + offset };
}
