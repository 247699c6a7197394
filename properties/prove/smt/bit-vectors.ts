/** Terms as bit-vectors, and memory as an array of bytes. This can say nearly everything, but multiplies slowly. */
import { isConstant, memoryWidth, type Term } from "../terms/term.ts";
import { defineReal } from "./floating-point.ts";
import type { Detail, Naming, Theory } from "./theory.ts";

const literal = (value: bigint, width: number): string => `(_ bv${BigInt.asUintN(width, value)} ${width})`;

const bit = (formula: string): string => `(ite ${formula} #b1 #b0)`;

const byteOffsets = (width: number): number[] => Array.from({ length: width / 8 }, (_, index) => index);

export function bitVectors(addressWidth: number, detail: Detail = {}): Theory {
  const beyond = (address: string, offset: number): string =>
    `(bvadd ${address} ${literal(BigInt(offset), addressWidth)})`;

  function define(term: Term, name: Naming): string | undefined {
    const { operator, width, operands, factors } = term;
    const [a, b, c] = operands.map(name);
    const from = operands[0].width;
    const isCheap = detail.arithmetic || operands.some(isConstant);
    const count = `(bvand ${b} ${literal(BigInt(width - 1), width)})`;
    const highHalf = (extension: string): string =>
      `((_ extract ${2 * width - 1} ${width}) (bvmul ((_ ${extension} ${width}) ${a}) ((_ ${extension} ${width}) ${b})))`;
    switch (operator) {
      case "sum": {
        const multiple = (operand: Term, index: number): string => {
          const size = factors[index] < 0n ? -factors[index] : factors[index];
          const product = size === 1n ? name(operand) : `(bvmul ${literal(size, width)} ${name(operand)})`;
          return factors[index] < 0n ? `(bvneg ${product})` : product;
        };
        return `(bvadd ${literal(term.constant, width)} ${operands.map(multiple).join(" ")})`;
      }
      case "mul":
        return isCheap ? `(bvmul ${a} ${b})` : undefined;
      case "sdiv":
      case "udiv":
      case "srem":
      case "urem": {
        const zero = literal(0n, width);
        return isCheap ? `(ite (= ${b} ${zero}) ${zero} (bv${operator} ${a} ${b}))` : undefined;
      }
      case "smulhi":
        return isCheap ? highHalf("sign_extend") : undefined;
      case "umulhi":
        return isCheap ? highHalf("zero_extend") : undefined;
      case "and":
      case "or":
      case "xor":
        return `(bv${operator} ${a} ${b})`;
      case "shl":
        return `(bvshl ${a} ${count})`;
      case "shr":
        return `(bvlshr ${a} ${count})`;
      case "sar":
        return `(bvashr ${a} ${count})`;
      case "sext":
        return `((_ sign_extend ${width - from}) ${a})`;
      case "zext":
        return `((_ zero_extend ${width - from}) ${a})`;
      case "low":
        return `((_ extract ${width - 1} 0) ${a})`;
      case "high":
        return `((_ extract ${from - 1} ${from - width}) ${a})`;
      case "join":
        return `(concat ${b} ${a})`;
      case "eq":
        return bit(`(= ${a} ${b})`);
      case "lt":
        return bit(`(bvslt ${a} ${b})`);
      case "ult":
        return bit(`(bvult ${a} ${b})`);
      case "if":
        return `(ite (= ${a} #b1) ${b} ${c})`;
      case "real":
        return detail.arithmetic ? defineReal(term, name) : undefined;
      case "load":
        if (!detail.memory) return undefined;
        return byteOffsets(width)
          .map((offset) => `(select ${a} ${beyond(b, offset)})`)
          .reduce((lower, byte) => `(concat ${byte} ${lower})`);
      case "store":
        if (!detail.memory) return undefined;
        return byteOffsets(operands[2].width).reduce(
          (memory, offset) =>
            `(store ${memory} ${beyond(b, offset)} ((_ extract ${8 * offset + 7} ${8 * offset}) ${c}))`,
          a,
        );
      default:
        return undefined;
    }
  }

  // Without its bytes a memory is only a name, and no question has so many.
  const memorySort = detail.memory ? `(Array (_ BitVec ${addressWidth}) (_ BitVec 8))` : "(_ BitVec 16)";
  return {
    sortOf: ({ width }) => (width === memoryWidth ? memorySort : `(_ BitVec ${width})`),
    literal,
    atMost: (left, right) => `(bvsle ${left} ${right})`,
    holds: (condition) => `(= ${condition} #b1)`,
    define,
  };
}
