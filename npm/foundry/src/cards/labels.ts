// Nothing on a row says which field of the item it came from, except its label in the author's language.

/** The labels in the languages that the system ships, for cards that were posted without the module. */
const SHIPPED: Record<string, string[]> = {
  attack: ["Attack", "Ataque"],
  target: ["Target", "Objetivo"],
  trigger: ["Trigger", "Activación"],
  always: ["Always", "Siempre"],
  hit: ["Hit", "Éxito"],
  hitEven: ["Even Hit", "Éxito par"],
  hitOdd: ["Odd Hit", "Éxito impar"],
  miss: ["Miss", "Fallo"],
  missEven: ["Even Miss", "Fallo par"],
  missOdd: ["Odd Miss", "Fallo impar"],
  crit: ["Crit", "Crítico"],
  critMod: ["Critical Range Modifier"],
};

/** Rows that never depend on the roll, though the system lights some of them. */
export const UNCONDITIONAL_FIELDS: readonly string[] = [
  ...["recharge", "sustainOn", "resources", "effect", "special", "castBroadEffect", "castPower"],
  ...["sustainedEffect", "finalVerse", "spellChain", "breathWeapon"],
  ...Array.from({ length: 10 }, (_, index) => `spellLevel${index + 2}`),
];

const DEFENSES = { ac: ["AC", "CA"], pd: ["PD", "DF"], md: ["MD", "DM"] };

/** The field of each fixed label, in lower case. The author's labels come first, then this client's. */
export function fieldsByLabel(authors: Record<string, string> = {}): Map<string, string> {
  const fields = new Map<string, string>();
  const add = (field: string, label: string) => fields.set(label.toLowerCase(), field);
  for (const [field, labels] of Object.entries(SHIPPED)) for (const label of labels) add(field, label);
  for (const field of [...UNCONDITIONAL_FIELDS, ...Object.keys(SHIPPED)]) add(field, systemWord(`CHAT.${field}`));
  for (const [field, label] of Object.entries(authors)) add(field, label);
  return fields;
}

/** The defences that an Attack row names. */
export function defensesIn(text: string): string[] {
  const words = text.split(/\P{L}+/u);
  const named = (among: string[]) =>
    Object.entries(DEFENSES)
      .filter(([key, shipped]) => [systemWord(`${key}.key`), ...shipped].some((word) => among.includes(word)))
      .map(([key]) => key);
  // Capitals first, since "ca" or "df" may be a word of the text.
  const exact = named(words);
  return exact.length ? exact : named(words.map((word) => word.toUpperCase()));
}

/** Whether the system shuffles the targets of a row with this text. */
export function saysRandom(text: string): boolean {
  return ["random", systemWord("TARGETING.random")].some((word) => text.toLowerCase().includes(word));
}

function systemWord(key: string): string {
  return game.i18n.localize(`ARCHMAGE.${key}`);
}
