import { expect, test } from "vitest";
import { interpretGraph } from "../../../languages/graph/meaning/index.ts";
import { interpretX86 } from "../../../languages/x86/meaning/index.ts";
import { invariantsOf } from "../../../properties/invariants/index.ts";
import { defaultOptions } from "../../driver/options.ts";
import { randomGraph } from "../../graph/testing/random-graphs.ts";
import { everyVectorInstruction } from "../../graph/testing/vector-programs.ts";
import { x86Route } from "./route.ts";
import { canRunNatively, runImage, stagesOf } from "./testing/stages.ts";

const experiment = { target: "x86_64-linux", world: { args: [] }, fuel: 1e7, watchUndefined: false };
const noRuntime = { tables: { definitions: [] }, find: () => undefined };
const graphs = [
  ["every vector instruction", everyVectorInstruction],
  ...Array.from({ length: 40 }, (_, index) => [
    `random graph ${index + 1}`,
    () => randomGraph(index + 1, { crowded: true, vectors: index % 2 === 1 }),
  ]),
];

test.each(graphs)("%s keeps its meaning and every invariant through each pass", (_, makeGraph) => {
  const graph = makeGraph();
  const { ending, stdout } = interpretGraph(graph, noRuntime, experiment, "PhiFree");
  expect(ending).toEqual({ kind: "exited", status: 0 });
  const stages = stagesOf(graph);
  for (const builtIn of x86Route(defaultOptions).passes) {
    const [pass, invariants] = [builtIn.name, invariantsOf({ pass: builtIn, builtIn })];
    const { before, program } = stages[pass];
    // A random graph is not a whole program.
    for (const { check } of invariants.filter(({ name }) => name !== "symbols-defined"))
      expect(check(program, { before })).toBeUndefined();
    if (program.image && !canRunNatively) continue;
    const outcome = program.image ? runImage(program) : interpretX86(program, noRuntime, experiment, "");
    expect({ pass, ending: outcome.ending, stdout: outcome.stdout }).toEqual({ pass, ending, stdout });
  }
});
