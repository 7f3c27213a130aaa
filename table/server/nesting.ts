import { isData } from "../shared/json.ts";

/**
 * Whether lists and objects lie inside one another more than `limit` deep. JSON of any depth can be parsed, but copying
 * or sending it recurses, and so overflows the stack.
 */
export function isNestedBeyond(limit: number, value: unknown): boolean {
  if (!Array.isArray(value) && !isData(value)) return false;
  return limit === 0 || Object.values(value).some((inner) => isNestedBeyond(limit - 1, inner));
}
