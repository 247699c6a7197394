/**
 * for i := 0 to 9: if i <=u 9 goto ok else fail; ok: j := sext16 (i + 1)   =>   for i := 0 to 9: j := i + 1
 *
 * A test that the ranges of its operands decide is dropped, and so is a conversion that cannot change its operand. That
 * removes most range and overflow checks on counters. Only routines with loops are worth the analysis. The pass follows
 * `propagate-constants`, which finds the bounds, and precedes `tidy-blocks`, which joins what the checks had parted.
 */
import { nilZone } from "../../../../languages/facts/runtime.ts";
import { RangesPropagated } from "../../../../languages/generated/RangesPropagated.ts";
import * as ssa from "../../../../languages/generated/Ssa.ts";
import { isInteger, negated } from "../../../../languages/graph/values.ts";
import type { BlockId, RegisterId } from "../../../../languages/kit/ids.ts";
import { streamingPass } from "../../../driver/pass.ts";
import { asBase } from "../../analysis/effects.ts";
import { alwaysHolds, extensions, isWithin } from "../../analysis/intervals.ts";
import type { LoopAnalysis } from "../../analysis/loop-analysis.ts";
import { Editor } from "../../kit/editor.ts";
import { eachRoutineWithLoops } from "../../kit/loop-pass.ts";

export const propagateRanges = streamingPass({
  name: "propagate-ranges",
  summary: "Drops the tests and conversions in loops that the ranges of their operands make needless.",
  from: ssa.Ssa,
  to: RangesPropagated,
  start: (tables, _, newSummaries) => eachRoutineWithLoops(tables, newSummaries, propagate),
});

const maxSums = 4;

function propagate(routine: ssa.Routine, analysis: LoopAnalysis): ssa.Routine {
  const ranges = analysis.ranges();
  let made: Editor | undefined;
  const editor = (): Editor => (made ??= new Editor(routine));

  function outcomeOf(
    { relation, type, left, right }: ssa.Branch | ssa.Compare | ssa.Select,
    block: BlockId,
  ): boolean | undefined {
    if (!isInteger(type)) return undefined;
    const [a, b] = [ranges.at(left, block), ranges.at(right, block)];
    if (relation === "ge" && b.high === nilZone && isInsideVariable(left, block)) return true;
    return alwaysHolds(a, relation, b) || (alwaysHolds(a, negated[relation], b) ? false : undefined);
  }

  /** Inlining brings in the nil test of a `var` parameter, which an element of a global always passes. */
  function isInsideVariable(address: RegisterId, block: BlockId): boolean {
    let [node, low, high] = [analysis.definitions[address], 0, 0];
    for (let sums = 0; sums < maxSums && node?.kind === "Binary" && node.operator === "add"; sums++) {
      const term = ranges.at(node.right, block);
      [node, low, high] = [analysis.definitions[node.left], low + term.low, high + term.high];
    }
    return low >= 0 && asBase(node) !== undefined && high < (analysis.memory().sizeOf(node) ?? 0);
  }

  function replacementOf(node: ssa.Convert | ssa.Compare | ssa.Select, block: BlockId): RegisterId | undefined {
    if (node.kind === "Convert") {
      const kept = extensions[node.conversion];
      return kept && kept.bits < 32 && isWithin(ranges.at(node.value, block), kept) ? node.value : undefined;
    }
    const outcome = outcomeOf(node, block);
    if (outcome === undefined) return undefined;
    if (node.kind === "Compare") return editor().integer("i32", Number(outcome));
    return outcome ? node.whenTrue : node.whenFalse;
  }

  for (const block of analysis.flow.order) {
    if (analysis.loops.depth[block] === 0) continue;
    const { body, end } = routine.blocks[block];
    for (const node of body) {
      if (node.kind !== "Convert" && node.kind !== "Compare" && node.kind !== "Select") continue;
      const replacement = replacementOf(node, block);
      if (replacement !== undefined) editor().replaceUses(node.to, replacement);
    }
    const outcome = end.kind === "Branch" ? outcomeOf(end, block) : undefined;
    if (end.kind === "Branch" && outcome !== undefined)
      editor().setEnd(block, ssa.Jump(outcome ? end.whenTrue : end.whenFalse, end.span));
  }
  return made ? made.finish() : routine;
}
