import { expect, test } from "vitest";
import { read } from "../scripts/build/files.ts";
import { eventFields } from "./event-fields.ts";

// The fixture is what `eventFields` gave for version 0.1.0. A later release may add to it, and never takes anything out.
const RELEASED: Record<string, string> = JSON.parse(read("test/fixtures/event-fields.json"));

test("every event, field and value that was released is still there, since modules and old cards depend on them", () => {
  const today = eventFields();
  const lost = Object.entries(RELEASED).flatMap(([path, values]) =>
    values
      .split(" ")
      .filter((value) => !today[path]?.split(" ").includes(value))
      .map((value) => `${path}: ${value}`),
  );
  expect(RELEASED["maim(strike).blow.edge.parriable"]).toBe("boolean");
  expect(lost).toEqual([]);
});
