/**
 * loop: p := [a]; check p <> nil; check i < [p - 8]; [p + 4i] := x
 *   =>   the same for one round; then, if p <> nil, last < [p - 8] and no store can reach a or p - 8:   loop: [p + 4i] := x
 *
 * The loop gets a second version for its steady state, with none of the nil, range, overflow and uniqueness checks that a
 * guard can make once, and none of the loads that give the same in each round. Where the guard fails, the first version
 * goes on, and so any error comes in its turn. The pass follows `vectorise`, and serves the loops that that left.
 */
import * as graph from "../../../../languages/generated/AnyGraph.ts";
import * as ssa from "../../../../languages/generated/Ssa.ts";
import { Versioned } from "../../../../languages/generated/Versioned.ts";
import { resultOf } from "../../../../languages/graph/operands.ts";
import { none } from "../../../../languages/graph/tables.ts";
import { cells } from "../../../../languages/graph/values.ts";
import type { BlockId, RegisterId } from "../../../../languages/kit/ids.ts";
import { streamingPass } from "../../../driver/pass.ts";
import { isSameCell } from "../../analysis/aliasing.ts";
import { isCold } from "../../analysis/effects.ts";
import type { LoopAnalysis } from "../../analysis/loop-analysis.ts";
import { type SteadyState, steadyStateOf } from "../../analysis/rounds/steady-state.ts";
import { alwaysCalls, callsOut, isShort, type SimpleLoop } from "../../analysis/simple-loops.ts";
import { copyBlocks, inputsOf } from "../../kit/copy-blocks.ts";
import { type BlockOf, withBody } from "../../kit/editing.ts";
import type { Editor } from "../../kit/editor.ts";
import { eachRoutineWithLoops } from "../../kit/loop-pass.ts";
import { Guard } from "../guard/guard.ts";
import { changeSimpleLoops } from "./each-loop.ts";

export const versionLoops = streamingPass({
  name: "version-loops",
  summary: "Gives a loop a second version without the checks and loads that a test before it can do once.",
  from: ssa.Ssa,
  to: Versioned,
  start: (tables, _, newSummaries) =>
    eachRoutineWithLoops(tables, newSummaries, (routine, analysis) =>
      changeSimpleLoops(routine, (loop, editor) => version(routine, analysis, loop, editor)),
    ),
});

const maxSize = 250;
const maxTests = 32;

/** A second version must save this share of the instructions. */
const minSaving = 1 / 8;

function version(routine: ssa.Routine, analysis: LoopAnalysis, loop: SimpleLoop, editor: Editor<graph.Copy>): boolean {
  if (isShort(loop) || loop.size > maxSize || alwaysCalls(routine, analysis, loop)) return false;
  const state = steadyStateOf(routine, analysis, loop);
  const saving = savingOf(state);
  if (saving === 0) return false;
  const guard = new Guard(state, editor);
  const variables = variablesOf(state, guard);
  const steady = new Map(state.paths.blocks.map((block) => [block, steadyBlock(state, guard, variables, block)]));
  guard.complete();
  if (guard.testCount > maxTests) return false;
  const copyOf = copyBlocks(editor, state.paths.blocks, (block) => steady.get(block) ?? routine.blocks[block]);
  // A test of the guard costs about as much as two checks.
  guard.attach(
    Math.ceil((2 * guard.testCount) / saving),
    copyOf(loop.header),
    inputsOf(routine.blocks[loop.header], loop.latch),
  );
  return true;
}

/** The checks and loads that a round would save, or 0 if they are too few. */
function savingOf({ routine, paths, foreseen }: SteadyState): number {
  const blocks = paths.blocks.map((block) => routine.blocks[block]).filter((block) => !isCold(block));
  const saving = paths.blocks.filter((block) => paths.ways.has(block)).length + foreseen.length;
  const size = blocks.reduce((sum, { body }) => sum + body.filter(({ kind }) => kind !== "Phi").length + 1, 0);
  return blocks.some(callsOut) || saving < minSaving * size ? 0 : saving;
}

/** For each access to a cell that acts as a variable, the register that holds it. The stores stay. */
type Variables = ReadonlyMap<ssa.Instruction, RegisterId>;

function variablesOf({ evolution }: SteadyState, { out, forecast }: Guard): Variables {
  const variables = new Map<ssa.Instruction, RegisterId>();
  for (const first of evolution.inVariables) {
    if (variables.has(first)) continue;
    const variable = out.editor.fresh(cells[first.cell].type);
    if (first.kind === "Load") out.copy(variable, forecast.of(first.to));
    for (const access of evolution.inVariables) if (isSameCell(access, first)) variables.set(access, variable);
  }
  return variables;
}

function steadyBlock(
  state: SteadyState,
  guard: Guard,
  variables: Variables,
  block: BlockId,
): BlockOf<graph.Instruction> {
  const original = state.routine.blocks[block];
  const way = state.paths.ways.get(block);
  const body = original.body.flatMap((node) => steadyInstruction(state, guard, variables, node));
  return withBody(original, body, way === undefined ? original.end : ssa.Jump(way, original.end.span));
}

function steadyInstruction(
  { evolution }: SteadyState,
  { forecast }: Guard,
  variables: Variables,
  node: ssa.Instruction,
): graph.Instruction[] {
  const to = resultOf(node);
  if (node.kind !== "Phi" && to !== none && evolution.isInvariant(to))
    return [graph.Copy(to, forecast.of(to), node.span)];
  const variable = variables.get(node);
  if (variable === undefined) return [node];
  return node.kind === "Store"
    ? [node, graph.Copy(variable, node.value, node.span)]
    : [graph.Copy(to, variable, node.span)];
}
