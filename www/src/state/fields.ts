// The kinds of input that the state holds. Each can tell whether a value from a link or from storage is one of its own.

export type Guard<Value> = (value: unknown) => value is Value;

export interface Field<Value> {
  readonly initial: Value;
  readonly accepts: Guard<Value>;
}

export const isText = (value: unknown) => typeof value === "string";
export const isFlag = (value: unknown) => typeof value === "boolean";
export const isNumber = (value: unknown): value is number => Number.isFinite(value);

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isOneOf<const Value>(values: readonly Value[]): Guard<Value> {
  return (value): value is Value => values.includes(value as Value);
}

export function isRecordOf<Value>(accepts: Guard<Value>): Guard<Record<string, Value>> {
  return (value): value is Record<string, Value> => isObject(value) && Object.values(value).every(accepts);
}

export function isListOf<Value>(accepts: Guard<Value>): Guard<Value[]> {
  return (value): value is Value[] => Array.isArray(value) && value.every(accepts);
}

/** A guard for objects with just these properties. */
export function hasShape<Shape>(guards: { [Key in keyof Shape]: Guard<Shape[Key]> }): Guard<Shape> {
  const checks = Object.entries<Guard<unknown>>(guards);
  return (value): value is Shape =>
    isObject(value) &&
    Object.keys(value).length === checks.length &&
    checks.every(([key, accepts]) => accepts(value[key]));
}

export function field<Value>(accepts: Guard<Value>, initial: NoInfer<Value>): Field<Value> {
  return { accepts, initial };
}

/** A field that may also be `null`, for "not known" or "the sample". */
export function optional<Value>(accepts: Guard<Value>, initial: NoInfer<Value> | null = null): Field<Value | null> {
  return field((value): value is Value | null => value === null || accepts(value), initial);
}

export function text(initial = ""): Field<string> {
  return field(isText, initial);
}

export function whole(initial: number, min: number, max: number): Field<number | null> {
  return optional(
    (value): value is number => isNumber(value) && value % 1 === 0 && value >= min && value <= max,
    initial,
  );
}
