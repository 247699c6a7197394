import type * as ssa from "../../../languages/generated/Ssa.ts";
import { forEachOperand, mapOperands } from "../../../languages/graph/operands.ts";
import { none, table } from "../../../languages/graph/tables.ts";
import type { VectorOperation } from "../../../languages/graph/vectors.ts";
import type { BlockId, Quantity, RegisterId } from "../../../languages/kit/ids.ts";
import type { Definitions } from "./definitions.ts";
import type { Dominators } from "./dominators.ts";
import { isOperation, type Operation } from "./effects.ts";

/** Deeper expressions are taken to differ, which bounds the recursion. */
const maxDepth = 64;

/**
 * Gives one register for all that are computed alike from the same registers. It is worked out only for those that are
 * asked about. It need not dominate them, so it serves to compare them and cannot replace them.
 */
export function valueNumbering(definitions: Definitions): (register: RegisterId) => RegisterId {
  const values = new ValueTable(definitions.length, () => true);
  const numbers = table(definitions.length, none);
  let depth = 0;
  return function numberOf(register: RegisterId): RegisterId {
    if (numbers[register] !== none) return numbers[register];
    const definition = definitions[register];
    const isComputed = depth++ < maxDepth && definition !== undefined && isOperation(definition);
    numbers[register] = isComputed ? values.firstOf(mapOperands(definition, numberOf), 0) : register;
    depth--;
    return numbers[register];
  };
}

/** A hash table of the operations seen so far in a preorder walk of the dominator tree. */
export class ValueTable {
  private readonly dominates: Dominators["dominates"];
  /** Each bucket is a chain of entries, newest first. */
  private readonly buckets: number[];
  private readonly operations: Operation[] = [];
  private readonly blocks: BlockId[] = [];
  private readonly older: number[] = [];

  constructor(capacity: Quantity, dominates: Dominators["dominates"]) {
    this.dominates = dominates;
    this.buckets = table(2 ** (32 - Math.clz32(capacity)), none);
  }

  /** The result of an equal operation that dominates this block; failing that, this one's, which is remembered. */
  firstOf(operation: Operation, block: BlockId): RegisterId {
    const { buckets, operations, blocks, older } = this;
    const hash = Math.imul(hashOf(operation), 0x9e3779b1);
    const bucket = (hash ^ (hash >>> 15)) & (buckets.length - 1);
    // The walk never comes back under a block that it has left, so such entries can go. They are always the newest.
    while (buckets[bucket] !== none && !this.dominates(blocks[buckets[bucket]], block)) {
      buckets[bucket] = older[buckets[bucket]];
    }
    for (let entry = buckets[bucket]; entry !== none; entry = older[entry]) {
      if (areEqual(operation, operations[entry])) return operations[entry].to;
    }
    older.push(buckets[bucket]);
    blocks.push(block);
    buckets[bucket] = operations.push(operation) - 1;
    return operation.to;
  }
}

function hashOf(operation: Operation): number {
  switch (operation.kind) {
    case "Binary":
    case "Compare":
    case "Select":
      // The same for both orders of the operands.
      return Math.imul(operation.left + 1, operation.right + 1) + operation.left + operation.right;
    case "Convert":
    case "Unary":
      return ~operation.value;
    case "Int":
      return Number(operation.value) | 0;
    case "Real":
      return hashOfText(String(operation.value));
    case "SymbolAddress":
      return hashOfText(operation.name);
    case "SlotAddress":
      return operation.slot;
    case "ThreadAddress":
      return 0;
    default: {
      let hash = operation.kind === "Steps" ? operation.step | 0 : 0;
      forEachOperand(operation satisfies VectorOperation, (operand) => {
        hash = (Math.imul(hash, 31) + operand) | 0;
      });
      return hash;
    }
  }
}

function hashOfText(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}

/** Of reals, the order of the operands decides which NaN comes out. */
const commutes = ({ operator, type }: ssa.Binary): boolean =>
  (type === "i32" || type === "i64") &&
  (operator === "add" || operator === "mul" || operator === "and" || operator === "or" || operator === "xor");

function areEqual(a: Operation, b: Operation): boolean {
  switch (a.kind) {
    case "Binary":
      if (b.kind !== "Binary" || a.operator !== b.operator) return false;
      return (a.left === b.left && a.right === b.right) || (a.left === b.right && a.right === b.left && commutes(a));
    case "Convert":
      return b.kind === "Convert" && a.value === b.value && a.conversion === b.conversion && a.type === b.type;
    case "Int":
    case "Real":
      return b.kind === a.kind && a.value === b.value && a.type === b.type;
    case "SymbolAddress":
      return b.kind === "SymbolAddress" && a.name === b.name;
    case "SlotAddress":
      return b.kind === "SlotAddress" && a.slot === b.slot;
    case "ThreadAddress":
      return b.kind === "ThreadAddress";
    case "Unary":
      return b.kind === "Unary" && a.value === b.value && a.operator === b.operator;
    case "Compare":
      return b.kind === "Compare" && a.relation === b.relation && a.left === b.left && a.right === b.right;
    case "Select":
      if (b.kind !== "Select" || a.relation !== b.relation || a.left !== b.left || a.right !== b.right) return false;
      return a.whenTrue === b.whenTrue && a.whenFalse === b.whenFalse;
    default:
      return a.kind === b.kind && haveSameFields(a satisfies VectorOperation, b);
  }
}

function haveSameFields(a: Operation, b: Operation): boolean {
  const others = new Map(Object.entries(b));
  return Object.entries(a).every(([field, value]) => field === "to" || field === "span" || others.get(field) === value);
}
