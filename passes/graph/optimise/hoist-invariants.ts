/**
 * loop: t := a * b; ...   =>   t := a * b; loop: ...
 *
 * An instruction leaves as many loops as its operands allow. It then runs even if the loop would have skipped it, so
 * nothing that may fault is moved, unless it was the first thing that the loop was sure to do.
 */
import { Hoisted } from "../../../languages/generated/Hoisted.ts";
import * as ssa from "../../../languages/generated/Ssa.ts";
import { forEachOperand, resultOf } from "../../../languages/graph/operands.ts";
import { appendAt, none, table } from "../../../languages/graph/tables.ts";
import { type Summaries, streamingPass } from "../../driver/pass.ts";
import { isSpeculable } from "../analysis/effects.ts";
import { flowOf, isReentered } from "../analysis/flow.ts";
import { analyseLoops, type LoopAnalysis } from "../analysis/loop-analysis.ts";
import { dropUnreachable, Registers, withBlocks, withBody } from "../kit/editing.ts";
import { eachRoutine } from "../kit/routine-pass.ts";
import { carryVariables } from "./carry-variables.ts";
import { insertBeforeLoop } from "./preheaders.ts";

export const hoistInvariants = streamingPass({
  name: "hoist-invariants",
  summary: "Moves what is the same in every round of a loop to just before the loop.",
  from: ssa.Ssa,
  to: Hoisted,
  start(tables, _, newSummaries) {
    const dataSizes = newSummaries<number>();
    const started = eachRoutine(tables, (routine: ssa.Routine) => improveLoops(routine, dataSizes));
    return {
      tables: started.tables,
      map(definition) {
        if (definition.kind === "Data") dataSizes.set(definition.name, definition.size);
        return started.map(definition);
      },
    };
  },
});

function improveLoops(routine: ssa.Routine, dataSizes: Summaries<number>): ssa.Routine {
  const flow = flowOf(routine.blocks);
  if (flow.order.length < routine.blocks.length) {
    return improveLoops(withBlocks(routine, dropUnreachable(routine.blocks)), dataSizes);
  }
  if (!flow.order.some((block) => isReentered(flow, block))) return routine;
  const analysis = analyseLoops(routine, flow, dataSizes);
  const carried = carryVariables(routine, analysis);
  if (carried === routine) return hoist(routine, analysis);
  const ordered = withBlocks(carried, dropUnreachable(carried.blocks));
  return hoist(ordered, analyseLoops(ordered, flowOf(ordered.blocks), dataSizes));
}

function hoist(routine: ssa.Routine, { flow, loops, definitions, memory, entriesOf }: LoopAnalysis): ssa.Routine {
  const blocks = routine.blocks.slice();
  const hoisted = new Array<ssa.Instruction[] | undefined>(blocks.length);
  /** For each register, the innermost loop in which it is (now) set. */
  const homes = table(definitions.length, none);
  let loop = none;
  let varies = false;
  const checkOperand = (operand: number): void => {
    varies ||= homes[operand] !== none && loops.holds(loop, homes[operand]);
  };

  for (const current of flow.order) {
    const innermost = loops.innermost[current];
    if (innermost === none) continue;
    let isFirst = current === innermost;
    const body: ssa.Instruction[] = [];
    for (const instruction of blocks[current].body) {
      const speculable = isSpeculable(instruction, definitions);
      let left = none;
      varies = !speculable && instruction.kind !== "Load";
      for (loop = innermost; loop !== none && !varies; loop = loops.outer[loop]) {
        forEachOperand(instruction, checkOperand);
        if (varies || (instruction.kind === "Load" && !memory.canLeave(instruction, loop, isFirst && left === none)))
          break;
        left = loop;
      }
      const to = resultOf(instruction);
      if (to !== none) homes[to] = left === none ? innermost : loops.outer[left];
      if (left === none) body.push(instruction);
      else appendAt(hoisted, left, instruction);
      isFirst &&= speculable || instruction.kind === "Phi" || instruction.kind === "Load";
    }
    blocks[current] = withBody(blocks[current], body);
  }

  const registers = new Registers(routine);
  for (const header of loops.headers) {
    const instructions = hoisted[header];
    if (instructions) insertBeforeLoop(blocks, registers, header, entriesOf(header), instructions);
  }
  return withBlocks(routine, blocks.length > routine.blocks.length ? dropUnreachable(blocks) : blocks, registers);
}
