/**
 * Validates a register allocation without knowing how it was made. Apart from copies, the two routines must have the
 * same instructions, and on every path each must find its operands where it now looks for them.
 */

import type * as x86 from "../../../languages/generated/AnyX86.ts";
import { effects } from "../../../languages/generated/X86Forms.ts";
import type { Violation } from "../../../languages/kit/invariant.ts";
import { definitionsOf, firstViolation, violation } from "../../../languages/x86/check/routines.ts";
import { successorsOf } from "../../../languages/x86/control.ts";
import { type Access, isRegister, visitRegisters } from "../../../languages/x86/operands.ts";
import { callerSaved, extentOf, isSpill, membersOf, physical, rsp, sizeOf } from "../../../languages/x86/registers.ts";
import { Holdings, type Location, type Value } from "./holdings.ts";

export const allocationPreservesValues = {
  name: "allocation-preserves-values",
  summary:
    "On every path, each instruction finds in its registers and slots the values that it read before allocation.",
  check(program: x86.Program, { before }: { before: x86.Program }): Violation | undefined {
    const allocated = new Map(definitionsOf(program, "Routine").map((routine) => [routine.name, routine]));
    return firstViolation(definitionsOf(before, "Routine"), (original) => {
      const routine = allocated.get(original.name);
      if (routine?.blocks.length !== original.blocks.length) return violation(original, "has lost or gained blocks");
      return checkRoutine(original, routine);
    });
  },
};

type Step = x86.Instruction | x86.Ending;

interface Use {
  readonly register: x86.Register;
  readonly location: Location;
  readonly access: Access;
}

const valueIn = (register: x86.Register): Value =>
  register.kind === "Physical"
    ? { id: register.number, size: 0 }
    : { id: 32 + register.number, size: sizeOf[register.type] };

const spoiledByCalls = membersOf(callerSaved);

/** What is known only shrinks as more paths are seen, so a value that is missing on the way stays missing. */
function checkRoutine(original: x86.Routine, routine: x86.Routine): Violation | undefined {
  const atStart: (Holdings | undefined)[] = [
    new Holdings(physical.map((register) => [register.number, [valueIn(register)]])),
  ];
  const isStale = original.blocks.map((_, number) => number === 0);
  for (let number = 0; number >= 0; number = isStale.indexOf(true)) {
    const holdings = atStart[number]?.clone() ?? new Holdings([]);
    isStale[number] = false;
    const found = checkBlock(original.blocks[number], routine.blocks[number], routine, holdings);
    if (found) return found;
    for (const next of successorsOf(original.blocks[number].end, number)) {
      if (atStart[next]?.meet(holdings) ?? true) isStale[next] = true;
      atStart[next] ??= holdings.clone();
    }
  }
  return undefined;
}

function locationOf(node: x86.Operand, { slots }: x86.Routine): Location | undefined {
  if (node.kind === "Physical") return node.number;
  if (node.kind !== "Memory" || node.base?.kind !== "SlotBase" || node.index !== null || node.offset !== 0)
    return undefined;
  const slot = slots.at(node.base.slot);
  return slot && isSpill(slot) ? 32 + node.base.slot : undefined;
}

/** How many bytes a location can hold. */
const roomIn = (location: Location, { slots }: x86.Routine): number =>
  location < 32 ? sizeOf.v128 : extentOf(slots[location - 32]).size;

function checkBlock(
  original: x86.Block,
  block: x86.Block,
  routine: x86.Routine,
  holdings: Holdings,
): Violation | undefined {
  const steps: Step[] = [...block.body, block.end];
  let next = 0;
  return firstViolation([...original.body, original.end], (before) => {
    if (before.kind === "Move" && isRegister(before.to) && isRegister(before.from)) {
      return void holdings.alias(valueIn(before.to), valueIn(before.from));
    }
    let after = steps[next++];
    for (; after.kind === "Move"; after = steps[next++]) {
      const [to, from] = [locationOf(after.to, routine), locationOf(after.from, routine)];
      if (to === undefined || from === undefined) break;
      if (roomIn(to, routine) < sizeOf[after.type]) return violation(routine, "overruns a spill slot", after);
      holdings.move(to, from, sizeOf[after.type]);
    }
    const uses = usesOf(before, after, routine);
    if (uses === undefined)
      return violation(routine, "has an instruction that it did not have before allocation", after);
    for (const { register, location, access } of uses) {
      if (roomIn(location, routine) < valueIn(register).size) return violation(routine, "overruns a spill slot", after);
      if (access === "write" || holdings.holds(location, valueIn(register))) continue;
      const name = register.name || `${register.kind.toLowerCase()} register ${register.number}`;
      return violation(routine, `reads ${name} from a place that may not hold it`, after);
    }
    if (effects[after.kind].call) for (const { number } of spoiledByCalls) holdings.spoil(number);
    for (const { register, location, access } of uses)
      if (access !== "read") holdings.define(location, valueIn(register));
    return undefined;
  });
}

const isNode = (field: unknown): field is x86.Operand => typeof field === "object" && field !== null && "kind" in field;

/** Where each register of an instruction has gone; undefined if the two differ in anything else. */
function usesOf(before: Step, after: Step, routine: x86.Routine): Use[] | undefined {
  const uses: Use[] = [];
  const written = ["Binary", "Unary", "MoveIf", "Packed", "PackedShift"].includes(before.kind) ? "modify" : "write";
  const matches = (old: unknown, now: unknown, field: string): boolean => {
    if (isNode(old) && isNode(now) && old.kind === "Virtual") {
      const location = locationOf(now, routine);
      if (location === undefined || location === rsp.number) return false;
      uses.push({ register: old, location, access: field === "to" ? written : "read" });
      return true;
    }
    if (typeof old !== "object" || typeof now !== "object" || old === null || now === null)
      return old === now || field === "span";
    const fields = new Map(Object.entries(now));
    return (
      fields.size === Object.keys(old).length &&
      Object.entries(old).every(([name, value]) => matches(value, fields.get(name), name))
    );
  };
  const visit = (register: x86.Register, access: Access): void => {
    if (register.kind === "Physical") uses.push({ register, location: register.number, access });
  };
  visitRegisters(before, { visit });
  return matches(before, after, "") ? uses : undefined;
}
