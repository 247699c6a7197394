/** What `verify` interprets must be the runtime that is linked. */
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { runtime } from "../../tools/installed.ts";
import { routeFor } from "../pipeline.ts";
import { defaultOptions } from "./options.ts";
import { Runtime } from "./runtime.ts";

const options = { ...defaultOptions, target: "x86_64-linux" };

test("a routine is the same as the linked one, though callers are asked for first and the level is 0", () => {
  const linkable = [...runtime.compile(options).values()].flatMap((tables) => [...tables.get("code").values()]);
  const atLevel0 = { ...options, level: 0 };
  const lazy = new Runtime(runtime.files).onDemand(routeFor(atLevel0).at(-2), atLevel0);
  // A nested routine or a literal is known once what holds it is.
  for (const { name } of [...linkable.toReversed(), ...linkable]) lazy.find(name);
  expect(linkable.length).toBeGreaterThan(500);
  // A literal has the span of whichever use made it.
  expect(
    linkable
      .filter((linked) => !isDeepStrictEqual({ ...lazy.find(linked.name), span: linked.span }, linked))
      .map(({ name }) => name),
  ).toEqual([]);
});
