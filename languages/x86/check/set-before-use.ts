/** What the register allocator assumes of the code that it is given. */

import type * as x86 from "../../generated/AnyX86.ts";
import { effects } from "../../generated/X86Forms.ts";
import { type Accesses, findUnsetRegister } from "../../graph/check/unset-registers.ts";
import { reject } from "../../kit/rejection.ts";
import { successorsOf } from "../control.ts";
import { type Access, visitRegisters } from "../operands.ts";
import { bit, integerArguments, realArguments, rsp, setOf } from "../registers.ts";
import { ofDefinitions } from "./routines.ts";

const argumentRegisters = setOf([...integerArguments, ...realArguments]);

function accessesOf({ body, end }: x86.Block, number: number): Accesses {
  const [written, exposed] = [new Set<number>(), new Set<number>()];
  let physicalSet = number === 0 ? argumentRegisters : 0;
  for (const node of [...body, end]) {
    const spoilsRegisters = effects[node.kind].call || node.kind === "Receive";
    let physicalWritten = 0;
    const visit = ({ kind, number: register }: x86.Register, access: Access): void => {
      if (kind === "Virtual") {
        if (access !== "write" && !written.has(register)) exposed.add(register);
        if (access !== "read") written.add(register);
      } else if (register === rsp.number) {
        if (access !== "read") reject(node, "rsp is changed before there is a frame");
      } else {
        if (access !== "write" && (physicalSet & bit(register)) === 0)
          reject(node, `physical register ${register} is read, but not set in its block since the last call`);
        if (access !== "read") physicalWritten |= bit(register);
      }
    };
    visitRegisters(node, { visit });
    physicalSet = (spoilsRegisters ? 0 : physicalSet) | physicalWritten;
  }
  return { successors: successorsOf(end, number), written, exposed };
}

export const setBeforeUse = ofDefinitions(
  "x86-registers-set-before-use",
  "A virtual register is set on every path to where it is read, and a physical one in the same block.",
  (routine) => {
    const unset = routine.kind === "Routine" ? findUnsetRegister(routine.blocks.map(accessesOf)) : undefined;
    if (unset !== undefined) reject(routine, `virtual register ${unset} may be read before it is set`);
  },
);
