/**
 * a := x + y; ...; b := x + y; use b   =>   a := x + y; ...; use a
 * store [p] := v; ...; w := load [p]; use w   =>   store [p] := v; ...; use v
 *
 * One walk down the dominator tree. What is known of memory flows along forward edges and ends at a call, since locks
 * and atomic operations are calls, and at any loop's head, since the loop's stores have not been seen yet.
 */

import { Numbered } from "../../../languages/generated/Numbered.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { mapOperands, resultOf } from "../../../languages/graph/operands.ts";
import { identityTable } from "../../../languages/graph/tables.ts";
import { cells, reloading } from "../../../languages/graph/values.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import { streamingPass } from "../../driver/pass.ts";
import { dominatorsOf } from "../analysis/dominators.ts";
import { type Located, locate, mayOverlap, mayTouch } from "../analysis/effects.ts";
import { flowOf } from "../analysis/flow.ts";
import { dropUnreachable, mapPhis, withBlocks, withBody } from "../kit/editing.ts";
import { eachRoutine } from "../kit/routine-pass.ts";
import { type Operation, ValueTable } from "./value-table.ts";

export const numberValues = streamingPass({
  name: "number-values",
  summary: "Reuses the result of an earlier equal operation, load or store.",
  from: ssa.Ssa,
  to: Numbered,
  start: (tables) => eachRoutine(tables, number),
});

/** The latest accesses whose bytes are unchanged. The bound keeps the pass linear, and live ranges short. */
type Memory = readonly Located[];
const maxRemembered = 16;

function number(routine: ssa.Routine): ssa.Routine {
  const flow = flowOf(routine.blocks);
  if (flow.order.length < routine.blocks.length) return number(withBlocks(routine, dropUnreachable(routine.blocks)));
  const dominators = dominatorsOf(flow);
  const values = new ValueTable(routine.registerTypes.length, dominators);
  const definitions = new Array<ssa.Instruction | undefined>(routine.registerTypes.length);
  const replacements = identityTable(routine.registerTypes.length);
  const replace = (register: RegisterId): number => replacements[register];
  const memoryAfter = new Array<Memory | undefined>(routine.blocks.length);
  const blocks = routine.blocks.slice();

  for (const current of dominators.preorder) {
    const block = blocks[current];
    const body: ssa.Instruction[] = [];
    let memory = meet(flow.predecessors[current], memoryAfter);
    const compute = (operation: Operation): void => {
      replacements[operation.to] = values.firstOf(operation, current);
      if (replacements[operation.to] !== operation.to) return;
      definitions[operation.to] = operation;
      body.push(operation);
    };
    for (const original of block.body) {
      const instruction = mapOperands(original, replace);
      // The x87 computes or loads a value again sooner than it stores one for later.
      if (
        instruction.kind !== "Call" &&
        instruction.kind !== "CallIndirect" &&
        routine.registerTypes[resultOf(instruction)] === "f80"
      ) {
        body.push(instruction);
        continue;
      }
      switch (instruction.kind) {
        case "Load": {
          const earlier = findSameBytes(memory, instruction);
          if (earlier === undefined) {
            if (memory.push(locate(instruction, definitions)) > maxRemembered) memory.shift();
            body.push(instruction);
            break;
          }
          const { to, cell, span } = instruction;
          const value = earlier.kind === "Load" ? earlier.to : earlier.value;
          const conversion =
            earlier.kind === "Load" && earlier.cell === cell ? null : reloading(cells[earlier.cell].type, cell);
          if (conversion === null) replacements[to] = value;
          else compute(ssa.Convert(to, conversion, cells[cell].type, value, span));
          break;
        }
        case "Store": {
          const stored = locate(instruction, definitions);
          memory = memory.filter((known) => !mayOverlap(known, stored));
          if (memory.push(stored) > maxRemembered) memory.shift();
          body.push(instruction);
          break;
        }
        case "Call":
        case "CallIndirect":
          memory = memory.filter((known) => !mayTouch(instruction, known));
          body.push(instruction);
          break;
        case "Phi":
          body.push(instruction);
          break;
        default:
          compute(instruction);
      }
    }
    memoryAfter[current] = memory;
    blocks[current] = withBody(block, body, mapOperands(block.end, replace));
  }
  // A phi may read what a later block computes.
  const finish = (phi: ssa.Phi): ssa.Phi => mapOperands(phi, replace);
  return withBlocks(
    routine,
    blocks.map((block) => mapPhis(block, finish)),
  );
}

/** What holds on every way into a block. An access that all of them share dominates the block. */
function meet(sources: readonly number[], memoryAfter: readonly (Memory | undefined)[]): Located[] {
  let common = sources.length > 0 ? (memoryAfter[sources[0]]?.slice() ?? []) : [];
  for (let index = 1; index < sources.length && common.length > 0; index++) {
    const other = memoryAfter[sources[index]] ?? [];
    common = common.filter((known) => other.includes(known));
  }
  return common;
}

function findSameBytes(memory: Memory, { address, offset, cell }: ssa.Load): Located["access"] | undefined {
  for (const { access } of memory) {
    if (access.address === address && access.offset === offset && cells[access.cell].size === cells[cell].size)
      return access;
  }
  return undefined;
}
