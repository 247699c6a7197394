/**
 * `nanopas/graph`: the analyses and the editor that the built-in optimisers use, for plug-ins. The forms themselves are in
 * `nanopas/languages/Ssa`. Nothing here needs Node. See docs/graph.md.
 *
 *     mapRoutines(program, (routine) => {
 *       const { flow, dominators, loops, definitions } = analyse(routine);
 *       const editor = new Editor(routine);
 *       ...
 *       return editor.finish();
 *     });
 */

export { Copy } from "../languages/generated/Cfg.ts";
export { mapTargets, successorsOf } from "../languages/graph/flow.ts";
export { forEachOperand, mapOperands, remake, resultOf, useCountsOf } from "../languages/graph/operands.ts";
export { cells, isReal, mirrored, negated, widthOf } from "../languages/graph/values.ts";
export { type BlockId, none, type RegisterId } from "../languages/kit/ids.ts";
export { type Access, baseOf, isSameCell, mayAlias, mayChange } from "../passes/graph/analysis/aliasing.ts";
export {
  type Constant,
  foldBinary,
  foldConversion,
  foldUnary,
  relationHolds,
} from "../passes/graph/analysis/arithmetic.ts";
export { findConstants } from "../passes/graph/analysis/constants.ts";
export {
  type BackwardProblem,
  type ForwardProblem,
  type Problem,
  type Solution,
  solveBackward,
  solveForward,
} from "../passes/graph/analysis/dataflow.ts";
export { type Definitions, definitionsOf } from "../passes/graph/analysis/definitions.ts";
export { type Dominators, dominatorsOf, frontiersOf } from "../passes/graph/analysis/dominators.ts";
export {
  isCold,
  isOperation,
  isRemovable,
  isSpeculable,
  mayFault,
  mayWrite,
} from "../passes/graph/analysis/effects.ts";
export { type Flow, flowOf } from "../passes/graph/analysis/flow.ts";
export { type Liveness, livenessOf } from "../passes/graph/analysis/liveness.ts";
export { startsThreads } from "../passes/graph/analysis/loop-memory.ts";
export { type Loops, loopsOf } from "../passes/graph/analysis/loops.ts";
export { type Analysis, analyse } from "../passes/graph/analysis/routine-analysis.ts";
export { buildGraphs, type RoutineBuilder } from "../passes/graph/build/routine-builder.ts";
export type { PhiInput } from "../passes/graph/kit/edges.ts";
export { inputFrom, phisOf } from "../passes/graph/kit/editing.ts";
export { Editor } from "../passes/graph/kit/editor.ts";
export type { Folder } from "../passes/graph/kit/folder.ts";
export { type Rewrite, rewriteInstructions } from "../passes/graph/kit/rewriting.ts";
export { mapRoutines } from "../passes/graph/kit/routine-pass.ts";
export { constructSsa } from "../passes/graph/ssa/construction.ts";
