/**
 * if a < b goto yes else after   yes: t := x + 1; goto after   after: y := phi(t, x)
 *   =>   t := x + 1; y := if a < b then t else x
 *
 * A branch that the processor guesses wrong costs as much as some twenty instructions, so a few cheap and safe ones are
 * better done on both paths.
 */
import * as ssa from "../../languages/generated/Ssa.ts";
import { Straightened } from "../../languages/generated/Straightened.ts";
import { dropUnreachable, inputFrom, mapPhis, Registers, withBlocks, withBody } from "../../languages/graph/editing.ts";
import { flowOf } from "../../languages/graph/flow.ts";
import { none } from "../../languages/graph/tables.ts";
import { isReal } from "../../languages/graph/values.ts";
import { streamingPass } from "../framework/pass.ts";
import { eachRoutine } from "../graph/routine-pass.ts";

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
  switch (instruction.kind) {
    case "Binary":
      return !isReal(instruction.type) && cheapOperators.includes(instruction.operator);
    case "Convert":
      return instruction.conversion === "wrap" || instruction.conversion.includes("ext");
    case "Unary":
    case "Compare":
      return !isReal(instruction.type);
    default:
      return instruction.kind === "Select" || instruction.kind === "Int";
  }
}

function straighten(routine: ssa.Routine): ssa.Routine {
  const { order, predecessors } = flowOf(routine.blocks);
  const blocks = routine.blocks.slice();
  let registers: Registers | undefined;
  /** Where a block goes next, if it is an arm: entered one way, and cheap enough to run unasked. */
  const afterArm = (arm: number): number => {
    const { body, end } = blocks[arm];
    const isArm =
      end.kind === "Jump" && predecessors[arm].length === 1 && body.length <= maxCost && body.every(isCheap);
    return isArm ? end.target : none;
  };

  // Inner branches first, so that a straightened one can be the arm of the next.
  for (const head of order.toReversed()) {
    const { end } = blocks[head];
    if (end.kind !== "Branch" || isReal(end.type) || end.whenTrue === end.whenFalse) continue;
    const [afterTrue, afterFalse] = [afterArm(end.whenTrue), afterArm(end.whenFalse)];
    const join =
      afterTrue !== none && (afterTrue === afterFalse || afterTrue === end.whenFalse)
        ? afterTrue
        : afterFalse === end.whenTrue
          ? afterFalse
          : none;
    if (join === none) continue;
    const [viaTrue, viaFalse] = [
      end.whenTrue === join ? head : end.whenTrue,
      end.whenFalse === join ? head : end.whenFalse,
    ];
    const arms = [viaTrue, viaFalse].filter((arm) => arm !== head);
    const body = arms.flatMap((arm) => blocks[arm].body);
    const differs = (phi: ssa.Phi): boolean => inputFrom(phi, viaTrue) !== inputFrom(phi, viaFalse);
    const choices = blocks[join].body.filter((phi): phi is ssa.Phi => phi.kind === "Phi" && differs(phi));
    if (body.length + choices.length > maxCost || choices.some(({ to }) => isReal(routine.registerTypes[to]))) continue;

    registers ??= new Registers(routine);
    const made = registers;
    blocks[join] = mapPhis(blocks[join], (phi) => {
      const [whenTrue, whenFalse] = [inputFrom(phi, viaTrue), inputFrom(phi, viaFalse)];
      const chosen = whenTrue === whenFalse ? whenTrue : made.like(phi.to);
      if (chosen !== whenTrue)
        body.push(ssa.Select(chosen, end.relation, end.type, end.left, end.right, whenTrue, whenFalse, end.span));
      const stays = (_: number, index: number): boolean =>
        phi.sources[index] !== viaTrue && phi.sources[index] !== viaFalse;
      return ssa.Phi(phi.to, [...phi.sources.filter(stays), head], [...phi.values.filter(stays), chosen], phi.span);
    });
    blocks[head] = withBody(blocks[head], blocks[head].body.concat(body), ssa.Jump(join, end.span));
  }
  return registers ? withBlocks(routine, dropUnreachable(blocks), registers) : routine;
}
