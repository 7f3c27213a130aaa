/** Like Foundry's, it is keyed as a Map is but iterates over its values. */
export class Collection<T> {
  readonly #entries: Map<string, T>;

  constructor(entries: [string, T][] = []) {
    this.#entries = new Map(entries);
  }

  get contents(): T[] {
    return [...this.#entries.values()];
  }

  get size(): number {
    return this.#entries.size;
  }

  [Symbol.iterator](): Iterator<T> {
    return this.#entries.values();
  }

  get(id: string): T | undefined {
    return this.#entries.get(id);
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  set(id: string, value: T): void {
    this.#entries.set(id, value);
  }

  delete(id: string): void {
    this.#entries.delete(id);
  }

  getName(name: string): T | undefined {
    return this.find((each) => Reflect.get(Object(each), "name") === name);
  }

  find(test: (value: T) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: T) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (value: T) => unknown): boolean {
    return this.contents.some(test);
  }
}
