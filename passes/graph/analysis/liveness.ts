/** A register is live where some path goes on to read it before it is set. */

import type * as graph from "../../../languages/generated/AnyGraph.ts";
import { forEachOperand, resultOf } from "../../../languages/graph/operands.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import { solveBackward } from "./dataflow.ts";
import { type Flow, flowOf } from "./flow.ts";

type Live = ReadonlySet<RegisterId>;

/** By block. A phi reads its input at the end of that input's source, and its result is not live into its own block. */
export interface Liveness {
  readonly liveIn: readonly Live[];
  readonly liveOut: readonly Live[];
}

const nothing: Live = new Set();

/** It takes time and room in proportion to the blocks times the registers that are live in them. */
export function livenessOf({ blocks }: graph.Routine, flow: Flow = flowOf(blocks)): Liveness {
  const { atStart, atEnd } = solveBackward<Live>(flow, {
    exit: nothing,
    bottom: nothing,
    join: (one, other) => (one.size === 0 ? other : new Set([...one, ...other])),
    // The sets only grow.
    equal: (one, other) => one.size === other.size,
    transfer: (block, after) => liveBefore(blocks[block], after),
    along(source, target, live) {
      const phis = blocks[target].body.filter((instruction) => instruction.kind === "Phi");
      return new Set([...live, ...phis.map(({ sources, values }) => values[sources.indexOf(source)])]);
    },
  });
  return { liveIn: atStart.map((live) => live ?? nothing), liveOut: atEnd.map((live) => live ?? nothing) };
}

function liveBefore({ body, end }: graph.Block, after: Live): Live {
  const live = new Set(after);
  const read = (register: RegisterId): unknown => live.add(register);
  forEachOperand(end, read);
  for (const instruction of body.toReversed()) {
    live.delete(resultOf(instruction));
    if (instruction.kind !== "Phi") forEachOperand(instruction, read);
  }
  return live;
}
