/** What `verify` interprets must be the runtime that is linked. */
import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { targets } from "../../languages/facts/target.ts";
import { openText } from "../../tools/index.ts";
import { runtime } from "../../tools/installed.ts";
import { Compilation } from "./compilation.ts";
import { defaultOptions } from "./options.ts";
import { Runtime } from "./runtime.ts";

describe.each(targets)("for %s", (target) => {
  const options = { ...defaultOptions, target };

  /** The last stage that is interpreted, with a runtime of which nothing has been asked yet. */
  function lastStage(level) {
    const { plan, program } = openText("begin end.", { target, level });
    return new Compilation({ ...plan, runtime: new Runtime(runtime.files) }, program, plan.steps.length - 1);
  }

  test("a routine is the same as the linked one, though callers are asked for first and the level is 0", () => {
    const { linkable } = runtime.compile(options);
    const lazy = lastStage(0).runtimeOnDemand;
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
});
