/** What the processor computes. Each function changes the cell `a`, given the cell `b`. */
import { runErrors } from "../../facts/runtime.ts";
import type { BinaryOperator, Condition, Convert, MachineType, Wide } from "../../generated/AnyX86.ts";
import { Trap } from "../../machine/monitor.ts";
import { isReal, rax, rdx, sizeOf } from "../registers.ts";
import type { Cells } from "./cells.ts";

export function binary(cells: Cells, operator: BinaryOperator, type: MachineType, a: number, b: number): void {
  const low = cells.low(a);
  const high = cells.high(a);
  const otherLow = cells.low(b);
  const otherHigh = cells.high(b);
  if (operator === "and") cells.set(a, low & otherLow, high & otherHigh);
  else if (operator === "or") cells.set(a, low | otherLow, high | otherHigh);
  else if (operator === "xor") cells.set(a, low ^ otherLow, high ^ otherHigh);
  else if (isReal(type)) binaryReal(cells, operator, type === "f64", a, b);
  else if (operator === "add")
    cells.set(a, low + otherLow, high + otherHigh + Number((low >>> 0) + (otherLow >>> 0) > 0xffffffff));
  else if (operator === "sub") cells.set(a, low - otherLow, high - otherHigh - Number(low >>> 0 < otherLow >>> 0));
  else if (operator === "mul") multiply(cells, type, a, b);
  else if (type === "i64") shiftQuadword(cells, operator, a, otherLow & 63);
  else cells.set(a, operator === "shl" ? low << otherLow : operator === "shr" ? low >>> otherLow : low >> otherLow, 0);
}

function binaryReal(cells: Cells, operator: BinaryOperator, isDouble: boolean, a: number, b: number): void {
  const x = cells.real(a, isDouble);
  const y = cells.real(b, isDouble);
  if (operator === "equal") cells.setWord(a, x === y ? -1 : 0);
  else
    cells.setReal(
      a,
      isDouble,
      operator === "add" ? x + y : operator === "sub" ? x - y : operator === "mul" ? x * y : x / y,
    );
}

function multiply(cells: Cells, type: MachineType, a: number, b: number): void {
  const product = type === "i64" ? cells.rounded(a) * cells.rounded(b) : Math.imul(cells.low(a), cells.low(b));
  cells.setWord(a, Number.isSafeInteger(product) ? product : cells.big(a) * cells.big(b));
}

function shiftQuadword(cells: Cells, operator: BinaryOperator, a: number, count: number): void {
  if (count === 0) return;
  const low = cells.low(a);
  const high = cells.high(a);
  // JavaScript, too, takes a count modulo 32.
  const top = operator === "sar" ? high >> count : high >>> count;
  if (operator === "shl" && count < 32) cells.set(a, low << count, (high << count) | (low >>> (32 - count)));
  else if (operator === "shl") cells.set(a, 0, low << count);
  else if (count < 32) cells.set(a, (low >>> count) | (high << (32 - count)), top);
  else cells.set(a, top, operator === "sar" ? high >> 31 : 0);
}

/** Multiplication and division on rdx:rax. */
export function wide(cells: Cells, { operator, type }: Wide, b: number): void {
  const bits = 8 * sizeOf[type];
  const cut = operator === "imul" || operator === "idiv" ? BigInt.asIntN : BigInt.asUintN;
  const by = cut(bits, cells.big(b));
  const give = (inRax: bigint, inRdx: bigint): void => {
    cells.setWord(rax.number, BigInt.asUintN(bits, inRax));
    cells.setWord(rdx.number, BigInt.asUintN(bits, inRdx));
  };
  if (operator === "mul" || operator === "imul") {
    const product = cut(bits, cells.big(rax.number)) * by;
    give(product, product >> BigInt(bits));
    return;
  }
  const dividend = (cut(bits, cells.big(rdx.number)) << BigInt(bits)) + BigInt.asUintN(bits, cells.big(rax.number));
  if (by === 0n || cut(bits, dividend / by) !== dividend / by) throw new Trap(runErrors.divisionByZero);
  give(dividend / by, dividend % by);
}

export function convert(cells: Cells, { conversion, type, fromType }: Convert, a: number, b: number): void {
  const spare = 32 - 8 * sizeOf[fromType];
  switch (conversion) {
    case "signed":
      cells.setWord(a, (cells.low(b) << spare) >> spare);
      break;
    case "unsigned":
      cells.setWord(a, (cells.low(b) << spare) >>> spare);
      break;
    case "bits":
      cells.set(a, cells.low(b), sizeOf[type] === 8 ? cells.high(b) : 0);
      break;
    case "itof":
      cells.setReal(
        a,
        type === "f64",
        fromType === "i32" ? cells.low(b) : type === "f64" ? cells.rounded(b) : roundedOnce(cells, b),
      );
      break;
    case "trunc":
    case "round": {
      const real = cells.real(b, fromType === "f64");
      const whole =
        conversion === "trunc"
          ? Math.trunc(real)
          : Math.abs(real % 1) === 0.5
            ? 2 * Math.round(real / 2)
            : Math.round(real);
      const limit = 2 ** (8 * sizeOf[type] - 1);
      cells.setWord(a, Math.abs(whole) < limit ? whole : -limit);
      break;
    }
    case "sqrt":
    case "resize": {
      const real = cells.real(b, fromType === "f64");
      cells.setReal(a, type === "f64", conversion === "sqrt" ? Math.sqrt(real) : real);
    }
  }
}

/** A double that gives the same Single as the integer does: the bits that do not fit leave one sticky bit. */
function roundedOnce(cells: Cells, cell: number): number {
  const rounded = cells.rounded(cell);
  const low = cells.low(cell);
  if (Number.isSafeInteger(rounded) || (low & 0xfff) === 0) return rounded;
  return cells.high(cell) * 2 ** 32 + (((low & ~0xfff) | 0x800) >>> 0);
}

const [equal, less, below] = [1, 2, 4];

/** The flags after comparing two reals. */
export const flagsOfOrder = (x: number, y: number): number =>
  x > y ? 0 : x < y ? below : x === y ? equal : equal | below;

/** The flags after comparing `a` with `b`. */
export function compare(cells: Cells, type: MachineType, a: number, b: number): number {
  if (isReal(type)) return flagsOfOrder(cells.real(a, type === "f64"), cells.real(b, type === "f64"));
  const byHigh = type === "i64" && cells.high(a) !== cells.high(b);
  const x = byHigh ? cells.high(a) : cells.low(a);
  const y = byHigh ? cells.high(b) : cells.low(b);
  const isBelow = x >>> 0 < y >>> 0;
  const isLess = byHigh || type !== "i64" ? x < y : isBelow;
  return x === y ? equal : (isLess ? less : 0) | (isBelow ? below : 0);
}

/** For each condition: the flags that it looks at, and whether it wants any of them or none. */
const tests: Readonly<Record<Condition, readonly [number, boolean]>> = {
  e: [equal, true],
  ne: [equal, false],
  l: [less, true],
  ge: [less, false],
  le: [less | equal, true],
  g: [less | equal, false],
  b: [below, true],
  ae: [below, false],
  be: [below | equal, true],
  a: [below | equal, false],
};

export const holds = (condition: Condition, flags: number): boolean =>
  ((flags & tests[condition][0]) !== 0) === tests[condition][1];
