import strings from "../../lang/en.json" with { type: "json" };
import type { Words } from "../monsters/words.ts";
import { isBranch } from "../rules/core/values.ts";

/** The system's own English strings, so that the command line says what the window says. */
export const english: Words = (key, fill = {}) => {
  const text = key.split(".").reduce<unknown>((tree, part) => (isBranch(tree) ? tree[part] : undefined), strings.BBB);
  if (typeof text !== "string") throw new Error(`There is no string "${key}"`);
  return text.replace(/\{(\w+)\}/g, (_slot, name: string) => `${fill[name]}`);
};
