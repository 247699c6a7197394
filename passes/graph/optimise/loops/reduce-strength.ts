/**
 * loop: p := b + i * 1200; ...; i := i + 1   =>   q := b + first * 1200; loop: p := q; ...; q := q + 1200
 *
 * A product of a counter grows by the same amount in each round, so an addition can keep it. Products by a power of two
 * are shifts by now, and are left, since an address scales those for nothing.
 */
import * as graph from "../../../../languages/generated/AnyGraph.ts";
import * as ssa from "../../../../languages/generated/Ssa.ts";
import { StrengthReduced } from "../../../../languages/generated/StrengthReduced.ts";
import { forEachOperand, resultOf } from "../../../../languages/graph/operands.ts";
import { isInteger } from "../../../../languages/graph/values.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { streamingPass } from "../../../driver/pass.ts";
import type { Analysis } from "../../analysis/routine-analysis.ts";
import type { SimpleLoop } from "../../analysis/simple-loops.ts";
import { inputFrom, phisOf } from "../../kit/editing.ts";
import type { Editor } from "../../kit/editor.ts";
import { Emitter } from "../../kit/emitter.ts";
import { eachRoutineWithLoops } from "../../kit/loop-pass.ts";
import { changeSimpleLoops, isTight } from "./each-loop.ts";

export const reduceStrength = streamingPass({
  name: "reduce-strength",
  summary: "Replaces a product of a loop's counter with a sum that each round adds to.",
  from: ssa.Ssa,
  to: StrengthReduced,
  start: (tables, _, newSummaries) =>
    eachRoutineWithLoops(tables, newSummaries, (routine, analysis) =>
      changeSimpleLoops(routine, (loop, editor) => reduce(routine, analysis, loop, editor)),
    ),
});

/** Each needs a register throughout the loop. */
const maxReduced = 3;

/** A value that is `first + round * stride`. The two are computed before the loop, if they are asked for. */
interface Linear {
  readonly hasProduct: boolean;
  first(): RegisterId;
  /** None for an invariant. */
  readonly stride?: () => RegisterId;
}

function reduce(routine: ssa.Routine, analysis: Analysis, loop: SimpleLoop, editor: Editor<graph.Copy>): boolean {
  if (!isTight(routine, analysis, loop)) return false;
  const nodes = loop.blocks.flatMap((block) => routine.blocks[block].body);
  if (!nodes.some((node) => node.kind === "Binary" && node.operator === "mul")) return false;
  const { span } = routine.blocks[loop.header];
  const before = new Emitter(editor, span);
  const linears = linearsOf(routine, analysis, loop, before);

  // Of a chain of sums, only the last is kept.
  const wanted = new Set<RegisterId>();
  const want = (register: RegisterId): void => void (linears.get(register)?.hasProduct && wanted.add(register));
  for (const node of nodes) if (!linears.has(resultOf(node))) forEachOperand(node, want);
  for (const block of loop.blocks) forEachOperand(routine.blocks[block].end, want);
  if (wanted.size === 0 || wanted.size > maxReduced) return false;

  for (const register of wanted) {
    const { first, stride } = linears.get(register) ?? {};
    if (!first || !stride) continue;
    const sum = editor.like(register);
    before.copy(sum, first());
    const block = analysis.blockOf(register);
    editor.setBody(
      block,
      editor.blocks[block].body.map((node) =>
        resultOf(node) === register ? graph.Copy(register, sum, node.span) : node,
      ),
    );
    editor.append(loop.latch, [ssa.Binary(sum, "add", before.integerTypeOf(sum), sum, stride(), span)]);
  }
  editor.append(loop.preheader, before.take());
  return true;
}

function linearsOf(
  { blocks }: ssa.Routine,
  { definitions }: Analysis,
  loop: SimpleLoop,
  before: Emitter,
): Map<RegisterId, Linear> {
  const linears = new Map<RegisterId, Linear>();
  const linearOf = (register: RegisterId): Linear | undefined =>
    loop.sets(register) ? linears.get(register) : { hasProduct: false, first: () => register };
  for (const phi of phisOf(blocks[loop.header])) {
    const sum = definitions[inputFrom(phi, loop.latch)];
    if (
      sum?.kind === "Binary" &&
      sum.operator === "add" &&
      isInteger(sum.type) &&
      sum.left === phi.to &&
      !loop.sets(sum.right)
    )
      linears.set(phi.to, { hasProduct: false, first: () => inputFrom(phi, loop.preheader), stride: () => sum.right });
  }
  for (const node of loop.blocks.flatMap((block) => blocks[block].body)) {
    if (node.kind !== "Binary" || !isInteger(node.type)) continue;
    const [left, right] = [linearOf(node.left), linearOf(node.right)];
    const stride = left && right && strideOf(node.operator, left, right, before);
    if (!stride) continue;
    const hasProduct = node.operator === "mul" || left.hasProduct || right.hasProduct;
    linears.set(node.to, {
      hasProduct,
      stride: lazily(stride),
      first: lazily(() => before.binary(node.operator, left.first(), right.first())),
    });
  }
  return linears;
}

function strideOf(operator: ssa.BinaryOperator, left: Linear, right: Linear, before: Emitter): Linear["stride"] {
  const [a, b] = [left.stride, right.stride];
  if (operator === "add" || operator === "sub") {
    if (a && b) return () => before.binary(operator, a(), b());
    return operator === "add" ? (a ?? b) : a;
  }
  if ((operator === "mul" || operator === "shl") && a && !b) return () => before.binary(operator, a(), right.first());
  return operator === "mul" && b && !a ? () => before.binary("mul", left.first(), b()) : undefined;
}

function lazily(compute: () => RegisterId): () => RegisterId {
  let register: RegisterId | undefined;
  return () => (register ??= compute());
}
