/** How each register is used, found in one walk over the routine. */

import type * as wasm from "../../../../languages/generated/Stackified.ts";
import type * as structured from "../../../../languages/generated/Structured.ts";
import { forEachOperand, resultOf } from "../../../../languages/generated/StructureOperands.ts";
import { none, table } from "../../../../languages/graph/tables.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { isConstant } from "../../shared/constants.ts";
import { constantOf } from "./instructions.ts";

export interface Survey {
  readonly uses: readonly number[];
  /** For each register that is only ever set to one constant, that constant. */
  readonly constants: readonly (wasm.Expr | undefined)[];
  /** The registers that are better kept in memory. */
  readonly spilled: ReadonlySet<RegisterId>;
}

/**
 * An engine's time to compile grows with locals times joins. So where a giant routine has more than a few values that are
 * needed for longer than this many instructions, those go to memory, as a register allocator would send them anyway.
 */
const longLife = 1000;
const mostLongLived = 200;

export function survey({ registerTypes: { length: count }, parameters, body }: structured.Routine): Survey {
  const [uses, timesSet, firstSeen] = [table(count, 0), table(count, 0), table(count, none)];
  const constants = new Array<wasm.Expr | undefined>(count).fill(undefined);
  const longLived = new Set<RegisterId>();
  let time = 0;

  function mention(register: RegisterId): void {
    if (firstSeen[register] === none) firstSeen[register] = time;
    else if (time - firstSeen[register] > longLife) longLived.add(register);
  }

  function use(register: RegisterId): void {
    uses[register]++;
    mention(register);
  }

  function visitInstruction(instruction: structured.Instruction): void {
    time++;
    forEachOperand(instruction, use);
    const to = resultOf(instruction);
    if (to === none) return;
    mention(to);
    constants[to] = timesSet[to]++ === 0 && isConstant(instruction) ? constantOf(instruction) : undefined;
  }

  function visit(statement: structured.Statement): void {
    forEachOperand(statement, use);
    switch (statement.kind) {
      case "Run":
        statement.body.forEach(visitInstruction);
        break;
      case "If":
        statement.whenTrue.forEach(visit);
        statement.whenFalse.forEach(visit);
        break;
      case "Block":
      case "Loop":
        statement.body.forEach(visit);
        break;
      case "Br":
      case "BrTable":
      case "Return":
      case "Unreachable":
        break;
      default:
        statement satisfies never;
    }
  }

  for (const parameter of parameters) timesSet[parameter]++;
  body.forEach(visit);
  for (const register of longLived)
    if (constants[register] || parameters.includes(register)) longLived.delete(register);
  return { uses, constants, spilled: longLived.size > mostLongLived ? longLived : new Set() };
}
