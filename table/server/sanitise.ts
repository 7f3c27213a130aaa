import sanitizeHtml from "sanitize-html";
import { asData, getPath, setPath, type Data } from "../shared/json.ts";
import { resolve, uuidOf, type Operation, type World } from "../shared/world.ts";

const ALLOWED = {
  allowedTags: [
    ...sanitizeHtml.defaults.allowedTags,
    "details",
    "summary",
    "button",
    "input",
    "select",
    "option",
    "img",
  ],
  allowedAttributes: { "*": ["class", "style", "id", "title", "data-*", "aria-*"], a: ["href"], img: ["src", "alt"] },
};

/** Cleans a message's content, and the fields that the manifest lists as HTML. */
export function sanitise(world: World, manifest: Data, operation: Operation): void {
  for (const entry of operation.entries) {
    const subtype = String(entry["type"] ?? resolve(world, uuidOf(operation, entry))?.["type"]);
    const declared = asData(getPath(manifest, `documentTypes.${operation.type}.${subtype}`))["htmlFields"];
    const paths = Array.isArray(declared) ? declared.map((path) => `system.${path}`) : [];
    for (const path of operation.type === "ChatMessage" ? ["content", ...paths] : paths) {
      const html = getPath(entry, path);
      if (typeof html === "string") setPath(entry, path, sanitizeHtml(html, ALLOWED));
    }
  }
}
