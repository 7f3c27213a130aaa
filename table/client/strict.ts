/** Names that language features and debuggers probe for on any object. */
const PROBES = new Set(["then", "toJSON", "constructor", "length", "nodeType", "asymmetricMatch"]);

/** A namespace that throws on whatever it lacks, so that nothing passes here by being quietly undefined. */
export function strict<T extends object>(path: string, members: T): T {
  return new Proxy(members, {
    get(target, key) {
      if (typeof key === "symbol" || key in target || PROBES.has(key)) return Reflect.get(target, key);
      throw new Error(`The practice table does not implement ${path}.${key}`);
    },
  });
}

/** Does the same for a tree of namespaces. */
export function strictTree(path: string, members: object): object {
  const isNamespace = (value: unknown): value is object => value instanceof Object && value.constructor === Object;
  const entries = Object.entries(members).map(([key, value]) => [
    key,
    isNamespace(value) ? strictTree(`${path}.${key}`, value) : value,
  ]);
  return strict(path, Object.fromEntries(entries));
}

/** Lets work that nobody awaits fail aloud. */
export function detached(work: unknown): void {
  Promise.resolve(work).catch((error: unknown) => console.error(error));
}
