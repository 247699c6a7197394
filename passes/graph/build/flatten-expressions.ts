/** Expressions as instructions. An expression changes nothing, so a variable's own register can stand for its value. */

import type { Scalar } from "../../../languages/facts/representation.ts";
import * as cfg from "../../../languages/generated/Cfg.ts";
import type * as tree from "../../../languages/generated/Framed.ts";
import { none, table } from "../../../languages/graph/tables.ts";
import { isOffset, unsigned } from "../../../languages/graph/values.ts";
import type { BlockId, LocalId, Quantity, RegisterId, TypeId } from "../../../languages/kit/ids.ts";
import type { GraphBuilder } from "./graph-builder.ts";
import { asSigned, cellOf, ScalarOperations, valueTypeOf } from "./scalar-operations.ts";

/** How each type of the program fits a register. */
export type Scalars = readonly (Scalar | null)[];

type Comparison = Pick<cfg.Branch, "relation" | "type" | "left" | "right">;

export class Expressions {
  readonly slots: cfg.Slot[] = [];
  private readonly out: GraphBuilder;
  private readonly operations: ScalarOperations;
  private readonly scalars: Scalars;
  private readonly locals: readonly tree.Declaration[];
  /** Each local's register or slot, from its first mention on. */
  private readonly homes: number[];

  constructor(out: GraphBuilder, scalars: Scalars, locals: readonly tree.Declaration[]) {
    this.out = out;
    this.operations = new ScalarOperations(out);
    this.scalars = scalars;
    this.locals = locals;
    this.homes = table(locals.length, none);
  }

  scalar(type: TypeId): Scalar {
    const scalar = this.scalars[type];
    if (scalar === null) throw new Error(`a value of type ${type} does not fit a register`);
    return scalar;
  }

  home(local: LocalId): number {
    if (this.homes[local] === none) {
      const declared = this.locals[local];
      this.homes[local] =
        declared.kind === "Slot"
          ? this.slots.push(cfg.Slot(declared.name, declared.size, declared.align, declared.span)) - 1
          : this.out.registers.add(valueTypeOf(this.scalar(declared.type)), declared.name || "local");
    }
    return this.homes[local];
  }

  /** The register that holds an expression's value. */
  value(expr: tree.Expr): RegisterId {
    const { out, operations } = this;
    const { registers, constants } = out;
    const { span } = expr;
    const scalar = this.scalar(expr.type);
    const type = valueTypeOf(scalar);
    switch (expr.kind) {
      case "Load": {
        if (expr.place.kind === "Local") return this.home(expr.place.local);
        const { address, offset } = this.address(expr.place.pointer, 0);
        return out.value(cfg.Load(registers.add(type), cellOf(scalar), address, offset, span));
      }
      case "Int":
        return constants.int(type, asSigned(expr.value, type), span);
      case "Binary":
        return operations.binary(expr.operator, scalar, this.value(expr.left), this.value(expr.right), span);
      case "Convert":
        return operations.convert(this.value(expr.value), this.scalar(expr.value.type), scalar, span);
      case "SymbolAddress":
        return constants.symbol(type, expr.name, span);
      case "SlotAddress":
        return out.value(cfg.SlotAddress(registers.add(type), this.home(expr.local), span));
      case "Real":
        return out.value(cfg.Real(registers.add(type), type, expr.value, span));
      case "Unary":
        return operations.unary(expr.operator, scalar, this.value(expr.value), span);
      case "TlsBase": {
        const block = out.value(cfg.ThreadAddress(registers.add(type), span));
        return expr.offset === 0
          ? block
          : operations.binary("add", scalar, block, constants.int(type, expr.offset, span), span);
      }
      case "Compare":
      case "Not": {
        const test = expr.kind === "Not" ? this.againstZero("eq", expr.value) : this.comparison(expr);
        const truth = out.value(
          cfg.Compare(registers.add("i32"), test.relation, test.type, test.left, test.right, span),
        );
        const widened = operations.convert(truth, bit, scalar, span);
        return scalar.signed ? operations.unary("neg", scalar, widened, span) : widened;
      }
      case "Guarded":
        this.check(expr);
        return this.value(expr.value);
      case "Conditional":
        return this.choose(expr, scalar);
    }
  }

  store(target: tree.Place, value: RegisterId, span: number): void {
    if (target.kind === "Local") this.out.assign(this.home(target.local), value, span);
    else {
      const { address, offset } = this.address(target.pointer, 0);
      this.out.emit(cfg.Store(cellOf(this.scalar(target.type)), address, offset, value, span));
    }
  }

  /** Ends the current block by going one of two ways. */
  branch(condition: tree.Expr, whenTrue: BlockId, whenFalse: BlockId): void {
    const { out } = this;
    if (condition.kind === "Not") this.branch(condition.value, whenFalse, whenTrue);
    else if (condition.kind === "Int")
      out.end(cfg.Jump(Number(condition.value) === 0 ? whenFalse : whenTrue, condition.span));
    else if (condition.kind === "Guarded") {
      this.check(condition);
      this.branch(condition.value, whenTrue, whenFalse);
    } else if (condition.kind === "Conditional") {
      const [first, second] = [out.newBlock(), out.newBlock()];
      this.branch(condition.condition, first, second);
      out.start(first, condition.span);
      this.branch(condition.whenTrue, whenTrue, whenFalse);
      out.start(second, condition.span);
      this.branch(condition.whenFalse, whenTrue, whenFalse);
    } else {
      const { relation, type, left, right } = this.comparison(condition);
      out.end(cfg.Branch(relation, type, left, right, whenTrue, whenFalse, condition.span));
    }
  }

  private check({ condition, error, span }: tree.Guarded): void {
    const passed = this.out.newBlock();
    this.branch(condition, passed, this.out.failure(error, span));
    this.out.start(passed, span);
  }

  private choose({ condition, whenTrue, whenFalse, span }: tree.Conditional, scalar: Scalar): RegisterId {
    const { out } = this;
    const result = out.registers.add(valueTypeOf(scalar));
    const comparesReals = condition.kind === "Compare" && this.scalar(condition.left.type).real;
    if (!scalar.real && !comparesReals && isAtHand(whenTrue) && isAtHand(whenFalse)) {
      const { relation, type, left, right } = this.comparison(condition);
      return out.value(
        cfg.Select(result, relation, type, left, right, this.value(whenTrue), this.value(whenFalse), span),
      );
    }
    const [first, second, after] = [out.newBlock(), out.newBlock(), out.newBlock()];
    this.branch(condition, first, second);
    out.start(first, span);
    out.assign(result, this.value(whenTrue), span);
    out.end(cfg.Jump(after, span));
    out.start(second, span);
    out.assign(result, this.value(whenFalse), span);
    out.start(after, span);
    return result;
  }

  private comparison(condition: tree.Expr): Comparison {
    if (condition.kind !== "Compare") return this.againstZero("ne", condition);
    const scalar = this.scalar(condition.left.type);
    const relation = scalar.signed ? condition.relation : unsigned[condition.relation];
    return {
      relation,
      type: valueTypeOf(scalar),
      left: this.value(condition.left),
      right: this.value(condition.right),
    };
  }

  private againstZero(relation: cfg.Relation, expr: tree.Expr): Comparison {
    const type = valueTypeOf(this.scalar(expr.type));
    return { relation, type, left: this.value(expr), right: this.out.constants.int(type, 0, expr.span) };
  }

  /** A pointer as a register and a constant. */
  private address(pointer: tree.Expr, offset: Quantity): { address: RegisterId; offset: Quantity } {
    if (pointer.kind === "Binary" && pointer.right.kind === "Int") {
      const step = Number(asSigned(pointer.right.value, valueTypeOf(this.scalar(pointer.type))));
      const sum = pointer.operator === "add" ? offset + step : pointer.operator === "sub" ? offset - step : undefined;
      if (isOffset(sum)) return this.address(pointer.left, sum);
    }
    if (pointer.kind === "TlsBase" && isOffset(offset + pointer.offset)) {
      return { address: this.value({ ...pointer, offset: 0 }), offset: offset + pointer.offset };
    }
    return { address: this.value(pointer), offset };
  }
}

/** What a comparison gives: 0 or 1, which fits any other integer. */
const bit: Scalar = { real: false, bits: 1, signed: false };

/** Whether an expression costs nothing and cannot fail, so that it may be evaluated and then not chosen. */
const isAtHand = (expr: tree.Expr): boolean =>
  expr.kind === "Int" ||
  expr.kind === "SymbolAddress" ||
  (expr.kind === "Load" && expr.place.kind === "Local") ||
  (expr.kind === "Convert" && isAtHand(expr.value));
