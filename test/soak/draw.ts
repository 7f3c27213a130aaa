import { ITEM_TYPES } from "../../src/rules/core/fighter.ts";

/** The types of item that a field of an answer or a ruling may name. Any other id is a fighter's. */
const ITEM_FIELDS = {
  weapon: ["weapon"],
  offHand: ["weapon"],
  control: ["weapon"],
  spell: ["spell"],
  manoeuvre: ["trait"],
  with: ["weapon", "shield"],
  item: ITEM_TYPES,
};

/** A random value that fits a schema, and names what is in the scene. It may well be against the rules. */
export function draw(schema, room, scene, subject = null) {
  const { random } = room;
  const ids = Object.keys(scene.fighters);
  const owner = scene.fighters[subject ?? room.pick(ids)];
  const extras = (key) => (["spell", "item"].includes(key) ? (owner?.extras ?? []) : []);
  const text = (key, isId) => {
    if (key in ITEM_FIELDS)
      return room.pick([...ITEM_FIELDS[key].flatMap((type) => owner?.items[type] ?? []), ...extras(key)])?.id ?? "none";
    if (key === "effect") return room.pick(Object.keys(owner?.effects ?? {})) ?? "none";
    if (key === "place") return room.pick(scene.fight.ground.places) ?? "Nowhere";
    if (!isId) return room.pick(owner?.items.skill ?? [])?.key ?? "words";
    return (key === "fighter" ? owner?.id : room.pick(ids)) ?? "none";
  };
  const value = (part, key) => {
    const bound = (type, otherwise) => part.pipe?.find((each) => each.type === type)?.requirement ?? otherwise;
    switch (part.type) {
      case "object":
        return Object.fromEntries(Object.entries(part.entries).map(([name, inner]) => [name, value(inner, name)]));
      case "variant":
      case "union":
        return value(room.pick(part.options), key);
      case "picklist":
        return room.pick(part.options);
      case "literal":
        return part.literal;
      case "nullable":
        return random(3) ? value(part.wrapped, key) : null;
      case "optional":
        return part.default !== undefined || random(3) === 0 ? value(part.wrapped, key) : undefined;
      case "boolean":
        return random(3) === 0;
      case "null":
        return null;
      case "record":
        return {};
      case "tuple":
      case "strict_tuple":
        return part.items.map((inner) => value(inner, key));
      case "array":
        return Array.from({ length: Math.max(bound("min_length", 0), random(3)) }, () => value(part.item, key));
      case "number":
        if (key === "x" || key === "y") return random(1400);
        return Math.min(bound("max_value", 20), Math.max(bound("min_value", 0), 0) + random(2) * random(5));
      case "string":
        return text(key, bound("min_length", 0) > 0);
      default:
        throw new Error(`The soak can't draw a value of the type "${part.type}"`);
    }
  };
  return value(schema, "");
}

/** The first of a few draws that is `legal`, if any is. */
export function drawLegal(tries, legal, ...rest) {
  for (let left = tries; left > 0; left--) {
    const value = draw(...rest);
    if (legal(value)) return value;
  }
  return null;
}
