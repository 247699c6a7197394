/** The walk of the passes that replace instructions one at a time. It folds whatever their changes make constant. */
import type * as ssa from "../../../languages/generated/Ssa.ts";
import { mapOperands, resultOf } from "../../../languages/graph/operands.ts";
import { identityTable, none } from "../../../languages/graph/tables.ts";
import { asScalar } from "../../../languages/graph/vectors.ts";
import type { RegisterId } from "../../../languages/kit/ids.ts";
import { type Constants, decideEnding, evaluate } from "../analysis/constants.ts";
import { dropUnreachable, inForwardOrder, mapPhis, withBlocks, withBody } from "./editing.ts";
import { Folder } from "./folder.ts";

/** Each function gets a node whose operands have been replaced already. Without it, such nodes stay. */
export interface Rewrite {
  /** Emits what takes the instruction's place, and gives the register that has its result. */
  instruction?(node: ssa.Instruction): RegisterId;
  branch?(node: ssa.Branch): ssa.Ending;
  /** The registers that an analysis has shown to be constant. */
  readonly known?: Constants;
}

/** Visits each instruction after those that it reads, and folds constants, decided branches and needless phis on the way. */
export function rewriteInstructions(original: ssa.Routine, start: (folder: Folder) => Rewrite): ssa.Routine {
  const routine = inForwardOrder(original);
  const folder = new Folder(routine);
  const rewrite = start(folder);
  const replacements = identityTable(routine.registerTypes.length);
  const replace = (register: RegisterId): RegisterId => replacements[register] ?? register;
  let replacedAny = false;
  let losesEdges = false;

  const blocks = routine.blocks.map((block) => {
    const body = folder.startBlock();
    let phiCount = 0;
    for (const old of block.body) {
      if (old.kind === "Int" || old.kind === "SymbolAddress") {
        replacements[old.to] = folder.adopt(old);
        replacedAny ||= replacements[old.to] !== old.to;
        continue;
      }
      const to = resultOf(old);
      const node = replacedAny ? mapOperands(old, replace) : old;
      const constant =
        to === none || node.kind === "Real" ? undefined : (rewrite.known?.[to] ?? evaluate(node, folder.constants));
      folder.span = node.span;
      let value: RegisterId;
      if (constant !== undefined) value = folder.constant(asScalar(routine.registerTypes[to]), constant);
      else if (node.kind !== "Phi") value = rewrite.instruction ? rewrite.instruction(node) : folder.emit(node);
      else {
        value = onlyInput(node) ?? to;
        // A real constant that replaced an earlier phi must not come between the phis that stay.
        if (value === to) body.splice(phiCount++, 0, node);
      }
      if (value === to) continue;
      replacements[to] = value;
      replacedAny = true;
      folder.passName(to, value);
    }
    folder.span = block.end.span;
    let end = decideEnding(mapOperands(block.end, replace), folder.constants);
    if (end.kind === "Branch" && rewrite.branch) end = rewrite.branch(end);
    losesEdges ||= end.kind !== block.end.kind;
    return withBody(block, body, end);
  });

  // A phi may read what a later block computes.
  const finish = (phi: ssa.Phi): ssa.Phi => mapOperands(phi, replace);
  const finished = blocks.map((block) => mapPhis(block, finish));
  finished[0] = withBody(routine.blocks[0], [...folder.pool.instructions, ...blocks[0].body], blocks[0].end);
  return withBlocks(routine, losesEdges ? dropUnreachable(finished) : finished, folder.registers);
}

/** A step that decides a branch may leave a phi with one value, whose removal may give the step more to do. */
export const untilPhisAreNeeded =
  (step: (routine: ssa.Routine) => ssa.Routine) =>
  (original: ssa.Routine): ssa.Routine => {
    let routine = step(original);
    while (hasNeedlessPhi(routine)) routine = step(routine);
    return routine;
  };

/** The one value, besides its own, that a phi can get. */
function onlyInput({ to, values }: ssa.Phi): RegisterId | undefined {
  let only: RegisterId | undefined;
  for (const value of values) {
    if (value === to || value === only) continue;
    if (only !== undefined) return undefined;
    only = value;
  }
  return only;
}

export function hasNeedlessPhi({ blocks }: ssa.Routine): boolean {
  for (const { body } of blocks) {
    for (const instruction of body) {
      if (instruction.kind !== "Phi") break;
      if (onlyInput(instruction) !== undefined) return true;
    }
  }
  return false;
}
