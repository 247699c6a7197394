/**
 * store [p] := v; ...; w := load [p]; use w   =>   store [p] := v; ...; use v      (and the same after a load)
 *
 * What is known of memory flows along forward edges. It ends at a call, since locks and atomic operations are calls, and
 * at a loop's head, since the loop's stores have not been seen yet. The pass follows `simplify-algebra`, which gives
 * neighbouring elements one address. Addresses are compared by how they are computed, so `number-values` can come after.
 */
import { LoadsReused } from "../../../languages/generated/LoadsReused.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { mapOperands, resultOf } from "../../../languages/graph/operands.ts";
import { identityTable, none } from "../../../languages/graph/tables.ts";
import { cells, reloading } from "../../../languages/graph/values.ts";
import type { BlockId, RegisterId } from "../../../languages/kit/ids.ts";
import { streamingPass } from "../../driver/pass.ts";
import { type Access, type Located, locate, mayOverlap, mayTouch } from "../analysis/aliasing.ts";
import { mayWrite } from "../analysis/effects.ts";
import { flowOf } from "../analysis/flow.ts";
import { valueNumbering } from "../analysis/value-table.ts";
import { inForwardOrder, mapPhis, withBlocks, withBody } from "../kit/editing.ts";
import { eachRoutine } from "../kit/routine-pass.ts";

export const reuseLoads = streamingPass({
  name: "reuse-loads",
  summary: "Replaces a load with the value that was last loaded from or stored at its address.",
  from: ssa.Ssa,
  to: LoadsReused,
  start: (tables) =>
    eachRoutine(tables, (routine: ssa.Routine) => (hasLoad(routine) ? reuse(inForwardOrder(routine)) : routine)),
});

const hasLoad = ({ blocks }: ssa.Routine): boolean =>
  blocks.some(({ body }) => body.some(({ kind }) => kind === "Load"));

/** The latest accesses whose bytes are unchanged. The bound keeps the pass linear, and live ranges short. */
type Memory = readonly Located[];
const maxRemembered = 16;

function reuse(routine: ssa.Routine): ssa.Routine {
  const { order, predecessors } = flowOf(routine.blocks);
  const definitions = new Array<ssa.Instruction | undefined>(routine.registerTypes.length);
  const numberOf = valueNumbering(definitions);
  const replacements = identityTable(definitions.length);
  const replace = (register: RegisterId): RegisterId => replacements[register];
  const memoryAfter = new Array<Memory | undefined>(routine.blocks.length);
  const blocks = routine.blocks.slice();
  let replacedAny = false;

  for (const current of order) {
    const block = blocks[current];
    const body: ssa.Instruction[] = [];
    let memory = meet(predecessors[current], memoryAfter);
    for (const original of block.body) {
      let node: ssa.Instruction = replacedAny ? mapOperands(original, replace) : original;
      // The x87 loads a value again sooner than it stores one for later.
      if (node.kind === "Load" && node.cell !== "f80") {
        const loaded = locate(node, definitions, numberOf(node.address));
        const earlier = findSameBytes(memory, loaded);
        if (earlier === undefined) memory.push(loaded);
        else {
          const { to, cell, span }: ssa.Load = node;
          const value = earlier.kind === "Load" ? earlier.to : earlier.value;
          const conversion =
            earlier.kind === "Load" && earlier.cell === cell ? null : reloading(cells[earlier.cell].type, cell);
          if (conversion === null) {
            replacements[to] = value;
            replacedAny = true;
            continue;
          }
          node = ssa.Convert(to, conversion, cells[cell].type, value, span);
        }
      } else if (node.kind === "Store") {
        const stored = locate(node, definitions, numberOf(node.address));
        memory = memory.filter((known) => !mayOverlap(known, stored));
        memory.push(stored);
      } else if (memory.length > 0 && mayWrite(node)) memory = memory.filter((known) => !mayTouch(original, known));
      if (memory.length > maxRemembered) memory.shift();
      const to = resultOf(node);
      if (to !== none) definitions[to] = node;
      body.push(node);
    }
    memoryAfter[current] = memory;
    blocks[current] = withBody(block, body, mapOperands(block.end, replace));
  }
  // A phi may read what a later block computes.
  const finish = (phi: ssa.Phi): ssa.Phi => mapOperands(phi, replace);
  return withBlocks(routine, replacedAny ? blocks.map((block) => mapPhis(block, finish)) : blocks);
}

/** What holds on every way into a block. An access that all of them share dominates the block. */
function meet(sources: readonly BlockId[], memoryAfter: readonly (Memory | undefined)[]): Located[] {
  let common = sources.length > 0 ? (memoryAfter[sources[0]]?.slice() ?? []) : [];
  for (let index = 1; index < sources.length && common.length > 0; index++) {
    const other = memoryAfter[sources[index]] ?? [];
    common = common.filter((known) => other.includes(known));
  }
  return common;
}

function findSameBytes(memory: Memory, { address, access: { offset, cell } }: Located): Access | undefined {
  for (const known of memory) {
    const { access } = known;
    if (known.address === address && access.offset === offset && cells[access.cell].size === cells[cell].size)
      return access;
  }
  return undefined;
}
