import { expect, test } from "vitest";
import { interpretGraph } from "../../../languages/graph/meaning/index.ts";
import { interpretWasm } from "../../../languages/wasm/meaning/index.ts";
import { invariantsOf } from "../../../properties/invariants/index.ts";
import { shareOf } from "../../../properties/testing/effort.ts";
import { defaultOptions } from "../../driver/options.ts";
import { runPasses } from "../../driver/run-passes.ts";
import { randomGraph } from "../../graph/testing/random-graphs.ts";
import { everyVectorInstruction } from "../../graph/testing/vector-programs.ts";
import { wasmRoute } from "./route.ts";
import { forWasm, runModule } from "./testing/bare-programs.ts";

const target = "wasm32-wasi";
const experiment = { target, world: { args: [] }, fuel: 1e7, watchUndefined: false };
const noRuntime = { tables: { definitions: [] }, find: () => undefined };
const library = { linkable: () => undefined };
const setting = { options: { ...defaultOptions, target }, isRuntime: false, sources: [], library };
const seeds = Array.from({ length: 12 }, (_, index) => index + 1);
const graphs = [
  ["every vector instruction", everyVectorInstruction],
  ...shareOf(seeds, 4).map((seed) => [`random graph ${seed}`, () => randomGraph(seed, { vectors: true })]),
];

test.each(graphs)("%s keeps every invariant through each pass, and its meaning as bytes and in V8", (_, makeGraph) => {
  let program = forWasm(makeGraph());
  const { ending, stdout } = interpretGraph(program, noRuntime, experiment, "PhiFree");
  expect(ending).toEqual({ kind: "exited", status: 0 });
  for (const pass of wasmRoute.passes) {
    const before = program;
    program = runPasses([pass], before, setting);
    // A random graph is not a whole program.
    for (const { check } of invariantsOf({ pass, builtIn: pass }).filter(({ name }) => name !== "symbols-defined"))
      expect(check(program, { before, setting, runtime: () => noRuntime })?.message, pass.name).toBeUndefined();
    if (pass.name === "encode-wasm")
      expect(interpretWasm(program, noRuntime, experiment)).toMatchObject({ ending, stdout });
  }
  expect(runModule(program)).toEqual({ ending, stdout });
});
