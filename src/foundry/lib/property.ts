/** One property of a value whose shape is known only at run time. */
export function property(value: unknown, key: string): unknown {
  return value === Object(value) ? Reflect.get(Object(value), key) : undefined;
}
