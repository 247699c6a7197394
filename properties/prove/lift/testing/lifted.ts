import { expect } from "vitest";
import { shapeFaults } from "../../../../languages/graph/check/shape.ts";
import { typeFaults } from "../../../../languages/graph/check/types.ts";
import { Compilation } from "../../../../passes/driver/compilation.ts";
import { liftRoutine } from "../index.ts";

/** The same program with every routine lifted, and checked. It stands where the route last had a graph. */
export function lifted({ plan, program, language }) {
  const definitions = program.definitions.map((definition) => {
    if (definition.kind === "Data") return definition;
    const { routine, reason } = liftRoutine(definition, program, language.name);
    expect(reason, definition.name).toBeUndefined();
    expect([...shapeFaults(routine)]).toEqual([]);
    expect([...typeFaults(routine, plan.setting.options.target, () => undefined)]).toEqual([]);
    return routine;
  });
  const done = plan.steps.findLastIndex(({ pass }) => pass.to.family === "Graph") + 1;
  return new Compilation(plan, { ...program, definitions }, done);
}
