/** The expressions that facts are about. */
import type { Types } from "../../../languages/facts/representation.ts";
import { forEachNode, type Node, someNode } from "../../../languages/generated/AnyTree.ts";
import type { Expr } from "../../../languages/generated/Typed.ts";
import { covers, declaredRange, rangeOf } from "../../tree/kit/inspect.ts";
import { keyOf, type VariableKey } from "../flow/parts.ts";
import { boundsOf, intersection, only, union, type Values } from "../value-sets.ts";

/** Equal terms are one object. */
export interface Term {
  /** The values that its type allows. */
  readonly values: Values;
  /** The variables that it reads, and the `memoryOf` its other places. */
  readonly reads: ReadonlySet<VariableKey>;
  /** False if it calls a function, which may answer otherwise the next time. */
  readonly isRepeatable: boolean;
}

/** Places that are not plain variables are taken to differ if they are fields of different names. */
export const memoryOf = (place: Node): string => (place.kind === "Field" ? `.${place.name}` : "^");

export class Terms {
  private readonly types: Types;
  private readonly byText = new Map<string, Term>();
  private readonly byNode = new Map<Expr, Term>();

  constructor(types: Types) {
    this.types = types;
  }

  of(expr: Expr): Term {
    return this.byNode.get(expr) ?? this.add(expr, [expr], this.valuesOf(expr));
  }

  /** The sign of the difference between a comparison's sides: -1, 0 or 1. */
  signOf(comparison: Expr & { readonly left: Expr; readonly right: Expr }): Term {
    const { left, right } = comparison;
    return this.byNode.get(comparison) ?? this.add(comparison, [left, right], [{ low: -1n, high: 1n }]);
  }

  /** Sees `n - 1` as `n` and an offset, through conversions that lose nothing unless the offset overflows. */
  split(expr: Expr): [base: Expr, offset: bigint] {
    if ((expr.kind === "Binary" || expr.kind === "Overflowing") && expr.right.kind === "Int") {
      if (expr.operator !== "add" && expr.operator !== "sub") return [expr, 0n];
      const [base, offset] = this.split(expr.left);
      return [base, offset + BigInt(expr.right.value) * (expr.operator === "add" ? 1n : -1n)];
    }
    if ((expr.kind !== "Convert" && expr.kind !== "Narrow") || !("low" in this.types[expr.type])) return [expr, 0n];
    const [base, offset] = this.split(expr.value);
    const isLength = base.kind === "Length" || base.kind === "ArrayLength" || base.kind === "OpenHigh";
    const isKept = isLength || covers(rangeOf(this.types, expr), rangeOf(this.types, base));
    return isKept ? [base, offset] : [expr, 0n];
  }

  private add(node: Expr, operands: readonly Expr[], values: Values): Term {
    const text = JSON.stringify(operands, (key, value) => (key === "span" ? undefined : value));
    const isRepeatable = !someNode(node, (part) => "args" in part);
    const term = this.byText.get(text) ?? { values, reads: readsOf(node), isRepeatable };
    this.byText.set(text, term);
    this.byNode.set(node, term);
    return term;
  }

  /** A variable is taken to hold a value of its type, so a `case` that lists a whole enumeration needs no `else`. */
  private valuesOf(expr: Expr): Values {
    const type = this.types[expr.type];
    const bounds = [boundsOf(this.types, expr)];
    if (!("low" in type) || expr.kind === "Int") return bounds;
    const declared = intersection(bounds, [declaredRange(this.types, expr.type)]);
    if (type.kind !== "EnumType") return declared;
    return intersection(declared, union(type.members.flatMap(({ value }) => only(BigInt(value)))));
  }
}

function readsOf(expr: Expr): Set<VariableKey> {
  const reads = new Set<VariableKey>();
  forEachNode(expr, (node) => {
    const { kind } = node;
    if (kind === "Local" || kind === "Referent" || kind === "Outer" || kind === "Global" || kind === "ThreadGlobal")
      reads.add(keyOf(node));
    else if (kind === "Load" && !("local" in node.place) && node.place.kind !== "Global")
      reads.add(memoryOf(node.place));
  });
  return reads;
}
