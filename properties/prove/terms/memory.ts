/** A memory is the history of its stores. A load looks back through those that cannot have changed its bytes. */
import { choose, shift } from "./bits.ts";
import { plus, subtract } from "./sums.ts";
import { isConstant, memoryWidth, type Term } from "./term.ts";
import { low } from "./widths.ts";

export const threadBlockName = "thread block";

export const isSlot = ({ name }: Term): boolean => name.startsWith("slot ");

/** The variable that an address is computed from: the only one in its sum, and added once. */
export function variableAt(address: Term): Term | undefined {
  if (address.operator !== "sum") return address.operator === "variable" ? address : undefined;
  const { operands, factors } = address;
  const first = operands.findIndex(({ operator }) => operator === "variable");
  const isAlone = first >= 0 && first === operands.findLastIndex(({ operator }) => operator === "variable");
  return isAlone && factors[first] === 1n ? operands[first] : undefined;
}

export const constantPart = ({ operator, constant }: Term): bigint =>
  operator === "sum" || operator === "constant" ? constant : 0n;

export const baseOf = (address: Term): Term =>
  constantPart(address) === 0n
    ? address
    : address.table.remember(`base ${address.id}`, () => plus(address, -address.constant));

/** How far `address` is beyond `start`, if that is a constant. */
const distance = (start: Term, address: Term): bigint | undefined =>
  baseOf(start) === baseOf(address)
    ? BigInt.asIntN(start.width, constantPart(address) - constantPart(start))
    : undefined;

/** The aliasing rule: separate offsets from one address, or two variables. The widths are in bits. */
export function areApart(one: Term, width: number, other: Term, otherWidth: number): boolean {
  const beyond = distance(one, other);
  if (beyond !== undefined) return beyond * 8n >= width || -beyond * 8n >= otherWidth;
  const [first, second] = [variableAt(one), variableAt(other)];
  return first !== undefined && second !== undefined && first !== second;
}

export const store = (memory: Term, address: Term, value: Term): Term =>
  memory.table.make("store", memoryWidth, [memory, address, value]);

/** Memory after some variables have changed in any way. */
export const scramble = (memory: Term, variables: readonly Term[]): Term =>
  memory.table.make("scrambled", memoryWidth, [memory, memory.table.unknown(memoryWidth), ...variables]);

/** Memory after a call that signals an error of reals. */
export const signal = (memory: Term): Term =>
  memory.table.make("signalled", memoryWidth, [memory, memory.table.unknown(memoryWidth)]);

/** Whether the latest change to a memory leaves some bytes alone. */
export function spares({ operator, operands }: Term, address: Term, width: number): boolean {
  if (operator === "store") return areApart(operands[1], operands[2].width, address, width);
  const variable = variableAt(address);
  if (operator === "scrambled") return variable !== undefined && !operands.includes(variable);
  return operator === "signalled" && variable?.name !== threadBlockName;
}

/** The bytes of a stored value that a load takes, if it takes no others. */
function forwarded([, start, value]: readonly Term[], address: Term, width: number): Term | undefined {
  const beyond = distance(start, address);
  if (beyond === undefined || beyond < 0n || Number(beyond) * 8 + width > value.width) return undefined;
  return low(shift("shr", value, value.table.constant(value.width, beyond * 8n)), width);
}

export function load(latest: Term, address: Term, width: number): Term {
  const { table } = latest;
  let memory = latest;
  for (; spares(memory, address, width); memory = memory.operands[0]) table.effort.step();
  const { operator, operands } = memory;
  if (operator === "zeros") return table.constant(width, 0);
  if (operator === "if") {
    return table.remember(`load ${memory.id} ${address.id} ${width}`, () =>
      choose(operands[0], load(operands[1], address, width), load(operands[2], address, width)),
    );
  }
  const stored = operator === "store" ? forwarded(operands, address, width) : undefined;
  return stored ?? table.make("load", width, [memory, address]);
}

/** An address's offset in its variable, if that is a constant. */
export function offsetIn(variable: Term, address: Term): number | undefined {
  const offset = subtract(address, variable);
  return isConstant(offset) ? Number(offset.constant) : undefined;
}
