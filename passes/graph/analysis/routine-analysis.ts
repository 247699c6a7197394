import type * as ssa from "../../../languages/generated/Ssa.ts";
import type { BlockId, RegisterId } from "../../../languages/kit/ids.ts";
import { type Definitions, definingBlocksOf, definitionsOf } from "./definitions.ts";
import { type Dominators, dominatorsOf } from "./dominators.ts";
import { type Flow, flowOf } from "./flow.ts";
import { type Loops, loopsOf } from "./loops.ts";
import { remembered } from "./remembered.ts";

/** What most passes need to know of a routine. It describes the routine as it was given, whatever an editor does next. */
export interface Analysis {
  readonly flow: Flow;
  readonly dominators: Dominators;
  readonly loops: Loops;
  readonly definitions: Definitions;
  /** The block that sets a register. A parameter's is the entry. */
  blockOf(register: RegisterId): BlockId;
  /** A register's value, read as signed, if an `Int` sets it. */
  integerOf(register: RegisterId): bigint | undefined;
  /** The blocks outside a loop that go to its header. */
  entriesOf(header: BlockId): readonly BlockId[];
  /** The blocks inside a loop that go back to its header. */
  latchesOf(header: BlockId): readonly BlockId[];
}

export const analyse = remembered(analyseAfresh);

function analyseAfresh(routine: ssa.Routine): Analysis {
  const flow = flowOf(routine.blocks);
  const dominators = dominatorsOf(flow);
  const definitions = definitionsOf(routine);
  let definingBlocks: readonly BlockId[] | undefined;
  return {
    flow,
    dominators,
    loops: loopsOf(flow, dominators),
    definitions,
    blockOf(register) {
      definingBlocks ??= definingBlocksOf(routine);
      return definingBlocks[register];
    },
    integerOf(register) {
      const definition = definitions[register];
      return definition?.kind === "Int" ? BigInt(definition.value) : undefined;
    },
    entriesOf: (header) => flow.predecessors[header].filter((source) => !dominators.dominates(header, source)),
    latchesOf: (header) => flow.predecessors[header].filter((source) => dominators.dominates(header, source)),
  };
}
