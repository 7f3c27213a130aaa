import { english } from "../../src/cli/strings.ts";
import { describeDanger, type Danger } from "../../src/monsters/danger.ts";

export function dangerNote(danger: Danger): string {
  return `<p><strong>Danger: ${danger}.</strong> ${describeDanger(danger, english)}</p>`;
}
