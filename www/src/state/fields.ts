// The kinds of input that the state holds. Each can tell whether a value from a link or from storage is one of its own.
import { isObject } from "../lib/json.js";

export type Guard<Value> = (value: unknown) => value is Value;

export interface Field<Value> {
  readonly initial: Value;
  readonly accepts: Guard<Value>;
}

export const isText = (value: unknown) => typeof value === "string";
export const isFlag = (value: unknown) => typeof value === "boolean";
export const isNumber = (value: unknown): value is number => Number.isFinite(value);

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

export function isEither<A, B>(isA: Guard<A>, isB: Guard<B>): Guard<A | B> {
  return (value) => isA(value) || isB(value);
}

export function isWhole(min: number, max: number): Guard<number> {
  return (value): value is number => isNumber(value) && value % 1 === 0 && value >= min && value <= max;
}

export function orNull<Value>(accepts: Guard<Value>): Guard<Value | null> {
  return (value) => value === null || accepts(value);
}

export function field<Value>(accepts: Guard<Value>, initial: NoInfer<Value>): Field<Value> {
  return { accepts, initial };
}

/** A field that may also be `null`, for "not known" or "the sample". */
export function optional<Value>(accepts: Guard<Value>, initial: NoInfer<Value> | null = null): Field<Value | null> {
  return field(orNull(accepts), initial);
}

export function text(initial = ""): Field<string> {
  return field(isText, initial);
}
