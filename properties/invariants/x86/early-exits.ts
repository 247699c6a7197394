import type * as x86 from "../../../languages/generated/AnyX86.ts";
import type { ExitsSeparated } from "../../../languages/generated/ExitsSeparated.ts";
import type { Selected } from "../../../languages/generated/Selected.ts";
import { effects } from "../../../languages/generated/X86Forms.ts";
import type { Invariant, Violation } from "../../../languages/kit/invariant.ts";
import { definitionsOf, firstViolation, violation } from "../../../languages/x86/check/routines.ts";
import { successorsOf } from "../../../languages/x86/control.ts";
import { visitRegisters } from "../../../languages/x86/operands.ts";
import { sameCode } from "../same-code.ts";

export const earlyExitsAreSeparate: Invariant<Selected, ExitsSeparated> = {
  name: "early-exits-are-separate",
  summary:
    "In a routine that changed, some return follows no call, and nor does any use of a register that receives a parameter.",
  check(program, { before }) {
    const originals = new Map(definitionsOf(before, "Routine").map((routine) => [routine.name, routine]));
    return firstViolation(definitionsOf(program, "Routine"), (routine) =>
      sameCode(routine, originals.get(routine.name)) ? undefined : checkRoutine(routine),
    );
  },
};

/** For each block, the index from which its code can run after a call. Blocks that never do are left out. */
function afterCalls({ blocks }: x86.Routine): Map<number, number> {
  const starts = new Map<number, number>();
  for (const [number, { body }] of blocks.entries()) {
    const call = body.findIndex(({ kind }) => effects[kind].call);
    if (call >= 0) starts.set(number, call + 1);
  }
  // A Map's iteration takes in what is added on the way.
  for (const number of starts.keys()) for (const next of successorsOf(blocks[number].end, number)) starts.set(next, 0);
  return starts;
}

function checkRoutine(routine: x86.Routine): Violation | undefined {
  const { blocks } = routine;
  const starts = afterCalls(routine);
  if (!blocks.some(({ end }, number) => end.kind === "Return" && !starts.has(number)))
    return violation(routine, "was changed, but has no return that only an early exit reaches");
  const receive = blocks[0].body.at(0);
  const received = new Set(receive?.kind === "Receive" ? receive.parameters.map(({ number }) => number) : []);
  const late = [...starts].flatMap(([number, start]) => [...blocks[number].body.slice(start), blocks[number].end]);
  return firstViolation(late, (node) => {
    const registers: x86.Register[] = [];
    visitRegisters(node, { visit: (register) => registers.push(register) });
    return registers.some(({ kind, number }) => kind === "Virtual" && received.has(number))
      ? violation(routine, "uses a register of its early exit after a call", node)
      : undefined;
  });
}
