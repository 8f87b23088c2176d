/** The outcomes, values, rolls and symbols of the package's games, by the names that their checks give them. */
export type Terms = Readonly<Record<string, string>>;

/** Most names need only be split into words. */
export const en: Terms = {
  crit: "Critical hit",
  dealt: "Damage",
  extreme: "Extreme success",
  hard: "Hard success",
  partial: "Partial success",
  regular: "Regular success",
};
