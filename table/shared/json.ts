export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

export function asData(value: unknown): Data {
  return isData(value) ? value : {};
}

export function asList(value: unknown): Data[] {
  return Array.isArray(value) ? value.filter(isData) : [];
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : "";
}

/** What is left of a value after it has crossed the wire. */
export function copy<T>(value: T): T {
  return value === undefined ? value : JSON.parse(JSON.stringify(value));
}

export function getPath(object: unknown, path: string): unknown {
  return path
    .split(".")
    .reduce((at, key) => (typeof at === "object" && at !== null ? Reflect.get(at, key) : undefined), object);
}

export function setPath(object: Data, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  if (key === "__proto__") return;
  if (rest.length === 0) object[key] = value;
  else setPath((object[key] = asData(object[key])), rest.join("."), value);
}

/** Every dot in a key becomes a level of nesting, even in a key that was meant as one name. */
export function expand(data: Data): Data {
  const expanded: Data = {};
  for (const [key, value] of Object.entries(data)) {
    const nested: Data = {};
    setPath(nested, key, isData(value) ? expand(value) : value);
    merge(expanded, nested);
  }
  return expanded;
}

/** Objects merge, so leaving a key out removes nothing. Arrays are replaced whole. */
export function merge(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (key === "__proto__") continue;
    if (/^(-=|==)/.test(key)) throw new Error(`The practice table does not implement the update operator in "${key}"`);
    const old = target[key];
    target[key] = isData(value) ? merge(isData(old) ? old : {}, value) : value;
  }
  return target;
}

export function difference(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    const changed = isData(value) && isData(old) ? difference(old, value) : value;
    if (changed === value ? JSON.stringify(value) !== JSON.stringify(old) : Object.keys(asData(changed)).length > 0)
      changes[key] = changed;
  }
  return changes;
}

export function randomID(length = 16): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) =>
    letters.charAt(byte % letters.length),
  ).join("");
}

export function isId(value: unknown): value is string {
  return typeof value === "string" && /^[A-Za-z0-9]{16}$/.test(value);
}

export function escapeHTML(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
