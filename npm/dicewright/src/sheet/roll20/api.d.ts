// What Roll20 gives a sheet worker. These are in scope of the script, and need not be properties of `self`.

interface Roll20Event {
  readonly sourceAttribute?: string;
  readonly sourceType?: "player" | "sheetworker" | "api";
  /** Left out when blank, as is `newValue`. */
  readonly previousValue?: string | number;
  readonly newValue?: string | number;
  readonly removedInfo?: Record<string, unknown>;
}

declare function on(events: string, handler: (event: Roll20Event) => void): void;
declare function getAttrs(names: string[], then: (values: Record<string, unknown>) => void): void;
declare function setAttrs(
  values: Record<string, string | number>,
  options: { silent: boolean },
  then: () => void,
): void;
declare function getSectionIDs(section: string, then: (ids: string[]) => void): void;
declare function removeRepeatingRow(row: string): void;
declare const getActiveCharacterId: (() => string) | undefined;
