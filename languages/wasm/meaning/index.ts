/**
 * The meaning of the languages on the way to a module. Each form is given as the three-address code that it stands for,
 * and the graph's interpreter runs that. Bytes are decoded first.
 */
import * as graph from "../../generated/AnyGraph.ts";
import type * as wasm from "../../generated/AnyWasm.ts";
import type * as structured from "../../generated/Structured.ts";
import { interpretGraph } from "../../graph/meaning/index.ts";
import type { Node } from "../../kit/node.ts";
import type { Interpreter } from "../../machine/outcome.ts";
import { Preparations } from "../../machine/preparations.ts";
import { decode } from "../decode.ts";
import { linkerSymbols, pointerBias, rescueStackSize, stackSize } from "../memory-map.ts";
import { graphOfStructured } from "./structured.ts";
import { graphOfTrees, stackPointerSymbol } from "./trees.ts";

type Definition = structured.Definition | Exclude<wasm.Definition, wasm.Placed>;

export interface RunnableProgram extends Node {
  readonly definitions: readonly Definition[];
}

/** The shadow stack is plain memory here too, so a frame of the wrong size does the harm that it would in a module. */
const shadowStack = [
  graph.Data(linkerSymbols.stack, stackSize + rescueStackSize, 16, "", [], 0),
  graph.Data(stackPointerSymbol, 4, 4, "", [graph.Relocation(0, linkerSymbols.stack, stackSize - pointerBias, 0)], 0),
];

function graphOf(definition: Definition): graph.Definition {
  if (definition.kind === "Data") return definition;
  if (definition.kind === "Code") return graphOfTrees(decode(definition));
  return "registerTypes" in definition ? graphOfStructured(definition) : graphOfTrees(definition);
}

const graphs = new Preparations<Definition, graph.Definition>();

export const interpretWasm: Interpreter<RunnableProgram> = (program, runtime, experiment) => {
  function find(symbol: string): graph.Definition | undefined {
    const definition = runtime.find(symbol);
    return definition && graphs.of(definition, symbol, null, graphOf);
  }
  const library = { tablesOf: () => graph.Program("runtime", []), find, isRoutine: runtime.isRoutine };
  const definitions = program.definitions.map((each) => graphs.of(each, each.name, experiment.world, graphOf));
  const own = graph.Program("program", [...definitions, ...shadowStack]);
  return interpretGraph(own, library, experiment, "Cfg");
};
