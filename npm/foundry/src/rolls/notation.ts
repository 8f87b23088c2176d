// How a typed notation is read, and what is said when it can't be.
import { type Dialect, DicewrightError, listInputs, type NotationOptions, validate } from "dicewright";
import { translateDiagnostic } from "dicewright/view";
import { property, type Speaker } from "../host.js";
import { setting } from "../settings.js";
import { inOwnLanguage, say } from "../words.js";

const EXCERPT_MARGIN = 24;

/** The dialect and data of a notation. A mistyped path is an error, where Foundry's own rolls would add 0. */
export function readingOptions(notation: string, speaker: Speaker, asked?: Dialect): NotationOptions {
  const data = actorOf(speaker)?.getRollData?.() ?? {};
  const inDialect = (dialect: Dialect): NotationOptions => ({
    dialect,
    context: contextOf(notation, dialect, data),
    onMissingVariable: "throw",
  });
  const chosen = asked ?? setting("dialect");
  if (chosen !== "auto") return inDialect(chosen);

  // Foundry's reading wins. If both fail, the one that read further knows more about the fault.
  const reach = (options: NotationOptions) => {
    const fault = validate(notation, options).find(({ severity }) => severity === "error");
    return fault ? (fault.span?.start ?? 0) : Number.POSITIVE_INFINITY;
  };
  const [foundry, standard] = [inDialect("foundry"), inDialect("standard")];
  return reach(foundry) >= reach(standard) ? foundry : standard;
}

function actorOf(speaker: Speaker): Actor | null | undefined {
  return ChatMessage.getSpeakerActor?.(speaker) ?? game.actors.get(speaker.actor ?? "") ?? game.user.character;
}

/** The package reads only own properties, and systems derive some values in the getters of classes. */
function contextOf(notation: string, dialect: Dialect, data: object): object {
  let names: string[];
  try {
    names = listInputs(notation, { dialect }).variables.map(({ name }) => name);
  } catch {
    // Rolling it reports the fault.
    return data;
  }
  const isInternal = (name: string) => name.split(".").some((key) => key in Object.prototype);
  const values = names.filter((name) => !isInternal(name)).map((name) => [name, property(data, name)]);
  return { ...data, ...Object.fromEntries(values.filter(([, value]) => value != null && typeof value !== "function")) };
}

/** A failure in plain text, with its place in the notation marked as in `2d6+▸*◂3`. */
export function describeFault(error: unknown, notation?: string): string {
  if (!(error instanceof DicewrightError)) return say("fault.other", { message: String(error) });
  const { message, span, code, hint: advice } = translateDiagnostic(error.toJSON(), inOwnLanguage());
  const hint = code === "UNDEFINED_VARIABLE" ? say("fault.variable") : advice;
  const fault =
    span && notation !== undefined
      ? say("fault.at", { message, position: span.start + 1, excerpt: excerpt(notation, span.start, span.end) })
      : say("fault.other", { message });
  return hint ? `${fault} ${hint}` : fault;
}

function excerpt(notation: string, start: number, end: number): string {
  const head = (text: string) => (text.length > EXCERPT_MARGIN ? `${text.slice(0, EXCERPT_MARGIN)}…` : text);
  const before = `${start > EXCERPT_MARGIN ? "…" : ""}${notation.slice(Math.max(0, start - EXCERPT_MARGIN), start)}`;
  return `${before}▸${head(notation.slice(start, end))}◂${head(notation.slice(end))}`;
}
