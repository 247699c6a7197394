/** How each register is used, found in one walk over the routine. */

import type * as wasm from "../../../../languages/generated/Stackified.ts";
import type * as structured from "../../../../languages/generated/Structured.ts";
import { forEachOperand, resultOf } from "../../../../languages/graph/operands.ts";
import { none, table } from "../../../../languages/graph/tables.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { constantOf, isConstant } from "./instructions.ts";

export interface Survey {
  readonly uses: readonly number[];
  /** For each register that is only ever set to one constant, that constant. */
  readonly constants: readonly (wasm.Expr | undefined)[];
  /** The registers that are better kept in memory. */
  readonly spilled: ReadonlySet<number>;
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
  const longLived = new Set<number>();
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
    if (statement.kind === "Run") statement.body.forEach(visitInstruction);
    else if (statement.kind === "If") {
      use(statement.left);
      use(statement.right);
      statement.whenTrue.forEach(visit);
      statement.whenFalse.forEach(visit);
    } else if (statement.kind === "Block" || statement.kind === "Loop") statement.body.forEach(visit);
    else if (statement.kind === "BrTable") use(statement.index);
    else if (statement.kind === "Return") forEachOperand(statement, use);
  }

  for (const parameter of parameters) timesSet[parameter]++;
  body.forEach(visit);
  for (const register of longLived)
    if (constants[register] || parameters.includes(register)) longLived.delete(register);
  return { uses, constants, spilled: longLived.size > mostLongLived ? longLived : new Set() };
}
