import { describe, expect, test } from "vitest";
import { casesOf, groups, open } from "../../../golden/suites.ts";
import { typeFaults } from "../../../languages/graph/check/types.ts";
import { interpretGraph } from "../../../languages/graph/meaning/index.ts";
import { interpretX86 } from "../../../languages/x86/meaning/index.ts";
import { stagesOf } from "../../../passes/back/x86/testing/stages.ts";
import { randomGraph } from "../../../passes/graph/testing/random-graphs.ts";
import { everyVectorInstruction } from "../../../passes/graph/testing/vector-programs.ts";
import { evaluate, generate, openText } from "../../../tools/index.ts";
import { runsNow, shareOf } from "../../testing/effort.ts";
import { isLiftable, liftRoutine } from "./index.ts";
import { lifted } from "./testing/lifted.ts";

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const behaviour = ({ ending, stdout }) => ({ ending, stdout });

test.runIf(runsNow(true))("a graph lifts as itself, and a language past the prover's reach does not lift", () => {
  const { program } = openText("begin end.").after("leave-ssa");
  const routine = program.definitions.at(-1);
  expect(liftRoutine(routine, program, "PhiFree")).toEqual({ kind: "lifted", routine });
  expect(["Ssa", "Selected", "Stackified", "Allocated", "Typed"].filter(isLiftable)).toHaveLength(3);
  expect(liftRoutine(routine, program, "Allocated").kind).toBe("unliftable");
});

describe.each([
  { target: "x86_64-linux", passes: ["select-instructions", "separate-early-exits"] },
  { target: "wasm32-wasi", passes: ["recover-structure", "stackify"] },
])("$target", ({ target, passes }) => {
  test.each(shareOf(seeds(12), 12))("random program %i does the same when it is lifted", (seed) => {
    let stage = openText(generate(seed, {}, { target }), { target });
    const expected = behaviour(evaluate(stage.after("leave-ssa")));
    expect(expected.ending.kind).toBe("exited");
    for (const pass of passes) {
      stage = stage.after(pass);
      expect(behaviour(evaluate(stage))).toEqual(expected);
      expect(behaviour(evaluate(lifted(stage)))).toEqual(expected);
    }
  });

  test.runIf(runsNow(false)).each(groups)("every routine in golden/%s lifts to a well-typed graph", (group) => {
    for (const program of casesOf(group, target).filter(({ refusal }) => !refusal))
      lifted(open(program, target).after(passes[1]));
  });
});

const graphs = [
  ["every vector instruction", everyVectorInstruction],
  ...seeds(40).map((seed) => [
    `random graph ${seed}`,
    () => randomGraph(seed, { crowded: true, vectors: seed % 3 === 0 }),
  ]),
];

test.each(shareOf(graphs, 8))("%s does the same when it is selected and lifted", (_, makeGraph) => {
  const { program } = stagesOf(makeGraph())["select-instructions"];
  const definitions = program.definitions.map((each) =>
    each.kind === "Data" ? each : liftRoutine(each, program, "Selected").routine,
  );
  const routines = definitions.filter(({ kind }) => kind === "Routine");
  expect(routines.flatMap((routine) => [...typeFaults(routine, "x86_64-linux", () => undefined)])).toEqual([]);
  const experiment = { target: "x86_64-linux", world: { args: [] }, fuel: 1e7, watchUndefined: false };
  const run = (interpret, what) => behaviour(interpret(what, { find: () => undefined }, experiment));
  const expected = run(interpretX86, program);
  expect(expected.ending).toEqual({ kind: "exited", status: 0 });
  expect(run(interpretGraph, { ...program, definitions })).toEqual(expected);
});
