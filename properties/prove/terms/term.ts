/**
 * Terms stand for values that are not known. Each is a vector of bits, whatever its register's type; a condition has one
 * bit, and a memory has none. Equal terms are one object, so most of a proof is a comparison of pointers.
 */
import type { Effort } from "../effort.ts";
import { rangeOf } from "./ranges.ts";

/** Operators that compute a value from values alone. */
export type Computation =
  | "sum" // of its operands times `factors`, plus `constant`
  | "mul"
  | "sdiv"
  | "udiv"
  | "srem"
  | "urem"
  | "smulhi"
  | "umulhi"
  | "and"
  | "or"
  | "xor"
  | "shl" // the count is modulo the width
  | "shr"
  | "sar"
  | "sext"
  | "zext"
  | "low" // as many low bits as its width
  | "high" // and as many high bits
  | "join" // the bits of one operand below those of another
  | "eq"
  | "lt"
  | "ult"
  | "if"
  | "real"; // the operation on reals that `name` gives

export type Operator =
  | Computation
  | "constant"
  | "unknown"
  | "variable" // the address of a global, a slot or the thread's block
  | "fails" // whether the access that `name` describes faults at an address
  | "load"
  | "store"
  | "zeros" // a memory that holds nothing else
  | "scrambled" // a memory, its new contents, and the variables in which those have replaced the old
  | "signalled"; // the same, for the runtime's part of the thread's block

export interface Shape {
  readonly operator: Operator;
  readonly width: number;
  readonly operands: readonly Term[];
  readonly constant: bigint;
  readonly factors: readonly bigint[];
  readonly name: string;
}

/** The least and the greatest value, as signed. */
export interface Range {
  readonly least: bigint;
  readonly greatest: bigint;
}

export interface Term extends Shape, Range {
  readonly table: Terms;
  /** Greater than its operands'. */
  readonly id: number;
  /** The id of the latest unknown in it. A term older than a loop is the same in every round. */
  readonly age: number;
}

type Details = Partial<Pick<Shape, "constant" | "factors" | "name">>;

export const memoryWidth = 0;

/** The terms of one proof. `make` takes a term as it is; the functions in the files beside this one simplify first. */
export class Terms {
  readonly effort: Effort;
  private readonly made = new Map<string, Term>();
  private readonly results = new Map<string, Term>();

  constructor(effort: Effort) {
    this.effort = effort;
  }

  /** The id that the next term will have. */
  get now(): number {
    return this.made.size;
  }

  make(operator: Operator, width: number, operands: readonly Term[], details: Details = {}, range?: Range): Term {
    const { constant = 0n, factors = [], name = "" } = details;
    let key = `${operator} ${width} ${constant} ${factors}`;
    for (const operand of operands) key += ` ${operand.id}`;
    key += `:${name}`;
    const known = this.made.get(key);
    if (known) return known;
    this.effort.step(1 + operands.length);
    const id = this.now;
    const age = operator === "unknown" ? id : operands.reduce((latest, { age }) => Math.max(latest, age), -1);
    const shape = { operator, width, operands, constant, factors, name };
    const { least, greatest } = range ?? rangeOf(shape);
    const term = { operator, width, operands, constant, factors, name, least, greatest, table: this, id, age };
    this.made.set(key, term);
    return term;
  }

  constant(width: number, value: bigint | number): Term {
    return this.make("constant", width, [], { constant: BigInt.asIntN(width, BigInt(value)) });
  }

  truth(value: boolean): Term {
    return this.constant(1, value ? 1 : 0);
  }

  /** A new one each time. */
  unknown(width: number, range?: Range): Term {
    return this.make("unknown", width, [], { name: String(this.now) }, range);
  }

  /** The first result that was worked out under a key. */
  remember(key: string, work: () => Term): Term {
    let result = this.results.get(key);
    if (result === undefined) {
      this.effort.step();
      result = work();
      this.results.set(key, result);
    }
    return result;
  }
}

/** Not a memory. */
export const isValueTerm = ({ width }: Term): boolean => width !== memoryWidth;

export const isConstant = (term: Term): boolean => term.operator === "constant";

export const isValue = (term: Term, value: bigint): boolean => term.operator === "constant" && term.constant === value;

/** One bit that is set reads as -1. */
export const isTrue = (condition: Term): boolean => isValue(condition, -1n);

export const isFalse = (condition: Term): boolean => isValue(condition, 0n);
