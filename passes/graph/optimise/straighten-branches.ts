/**
 * if a < b goto yes else after   yes: t := x + 1; goto after   after: y := phi(t, x)
 *   =>   t := x + 1; y := if a < b then t else x
 *
 * A branch that the processor guesses wrong costs as much as some twenty instructions, so a few cheap and safe ones are
 * better done on both paths. The pass follows `remove-dead-code`, so that it weighs only what an arm needs.
 */
import * as ssa from "../../../languages/generated/Ssa.ts";
import { Straightened } from "../../../languages/generated/Straightened.ts";
import { none } from "../../../languages/graph/tables.ts";
import { isInteger, isReal } from "../../../languages/graph/values.ts";
import type { BlockId } from "../../../languages/kit/ids.ts";
import { streamingPass } from "../../driver/pass.ts";
import { type Flow, flowOf } from "../analysis/flow.ts";
import { dropUnreachable, inputFrom, mapPhis, mapSources, Registers, withBlocks, withBody } from "../kit/editing.ts";
import { eachRoutine } from "../kit/routine-pass.ts";

export const straightenBranches = streamingPass({
  name: "straighten-branches",
  summary: "Replaces a branch around a little arithmetic with a choice between the results.",
  from: ssa.Ssa,
  to: Straightened,
  start: (tables) => eachRoutine(tables, straighten),
});

/** The most instructions, selects included, that may replace one branch. */
const maxCost = 4;

const cheapOperators: readonly ssa.BinaryOperator[] = ["add", "sub", "and", "or", "xor", "shl", "shr", "sar"];

function isCheap(instruction: ssa.Instruction): boolean {
  if (instruction.kind === "Binary") return !isReal(instruction.type) && cheapOperators.includes(instruction.operator);
  if (instruction.kind === "Convert")
    return instruction.conversion === "wrap" || instruction.conversion.includes("ext");
  if (instruction.kind === "Unary" || instruction.kind === "Compare") return !isReal(instruction.type);
  return instruction.kind === "Select" || instruction.kind === "Int";
}

/** The two ways from a branch to the block where they meet. Each is an arm, or the branch's own block if it has none. */
interface Fork {
  readonly branch: ssa.Branch;
  readonly viaTrue: BlockId;
  readonly viaFalse: BlockId;
  readonly join: BlockId;
}

function straighten(routine: ssa.Routine): ssa.Routine {
  const flow = flowOf(routine.blocks);
  const blocks = routine.blocks.slice();
  let registers: Registers | undefined;
  // Inner branches first, so that a straightened one can be the arm of the next.
  for (const head of flow.order.toReversed()) {
    const fork = forkAt(head, blocks, flow);
    if (fork === undefined) continue;
    const { branch, viaTrue, viaFalse, join } = fork;
    const work = [viaTrue, viaFalse].flatMap((arm) => (arm === head ? [] : blocks[arm].body));
    const phis = blocks[join].body.filter((instruction) => instruction.kind === "Phi");
    const choices = phis.filter((phi) => inputFrom(phi, viaTrue) !== inputFrom(phi, viaFalse));
    if (work.length + choices.length > maxCost || choices.some(({ to }) => !isInteger(routine.registerTypes[to])))
      continue;

    const made = registers ?? new Registers(routine);
    registers = made;
    blocks[join] = mapPhis(blocks[join], (phi) => chooseEarly(phi, fork, head, work, made));
    blocks[head] = withBody(blocks[head], blocks[head].body.concat(work), ssa.Jump(join, branch.span));
  }
  return registers ? withBlocks(routine, dropUnreachable(blocks), registers) : routine;
}

function forkAt(head: BlockId, blocks: readonly ssa.Block[], { predecessors }: Flow): Fork | undefined {
  const branch = blocks[head].end;
  if (branch.kind !== "Branch" || isReal(branch.type) || branch.whenTrue === branch.whenFalse) return undefined;
  const { whenTrue, whenFalse } = branch;
  const afterArm = (arm: BlockId): BlockId => {
    const { body, end } = blocks[arm];
    return end.kind === "Jump" && predecessors[arm].length === 1 && body.every(isCheap) ? end.target : none;
  };
  const afterTrue = afterArm(whenTrue);
  const afterFalse = afterArm(whenFalse);
  if (afterTrue === whenFalse) return { branch, viaTrue: whenTrue, viaFalse: head, join: afterTrue };
  if (afterFalse === whenTrue) return { branch, viaTrue: head, viaFalse: whenFalse, join: afterFalse };
  if (afterTrue === none || afterTrue !== afterFalse) return undefined;
  return { branch, viaTrue: whenTrue, viaFalse: whenFalse, join: afterTrue };
}

/** Replaces a phi's two inputs from the fork with one from its head, adding to `work` the select that makes it. */
function chooseEarly(phi: ssa.Phi, fork: Fork, head: BlockId, work: ssa.Instruction[], registers: Registers): ssa.Phi {
  const { relation, type, left, right, span } = fork.branch;
  const [whenTrue, whenFalse] = [inputFrom(phi, fork.viaTrue), inputFrom(phi, fork.viaFalse)];
  const chosen = whenTrue === whenFalse ? whenTrue : registers.like(phi.to);
  if (chosen !== whenTrue) work.push(ssa.Select(chosen, relation, type, left, right, whenTrue, whenFalse, span));
  const others = mapSources(phi, (source) => (source === fork.viaTrue || source === fork.viaFalse ? none : source));
  return ssa.Phi(phi.to, [...others.sources, head], [...others.values, chosen], phi.span);
}
