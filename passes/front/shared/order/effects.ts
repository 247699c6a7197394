/** Whether the order of two operands can show: one must act, and the other act too or see what it did. */

import { isAggregate, isHandle, isManaged, type Types } from "../../../../languages/facts/representation.ts";
import * as tree from "../../../../languages/generated/AnyTree.ts";
import type { LocalId } from "../../../../languages/kit/ids.ts";
import { localOf } from "../../../../languages/tree/places.ts";
import { isArgument, isExpr, isPlace } from "../../../../languages/tree/sorts.ts";
import { callsCode } from "../building/nodes.ts";

export function operandsOf(node: tree.Node): tree.Node[] {
  const operands: tree.Node[] = [];
  tree.forEachChild(node, (operand) => void operands.push(operand));
  return operands;
}

/** A fact about a node that follows from its operands'. It is remembered, or a long sum would take quadratic time. */
export function synthesised<T>(factOf: (node: tree.Node, ofOperands: T[]) => T): (node: tree.Node) => T {
  const known = new WeakMap<tree.Node, T>();
  return function find(node: tree.Node): T {
    const fact = known.get(node) ?? factOf(node, operandsOf(node).map(find));
    known.set(node, fact);
    return fact;
  };
}

export const containing = (test: (node: tree.Node) => boolean): ((node: tree.Node) => boolean) =>
  synthesised((node, ofOperands) => ofOperands.includes(true) || test(node));

/** The locals whose addresses are taken, so that a call may change them. */
function exposedLocals({ body }: tree.Routine): Set<LocalId | null> {
  const exposed = new Set<LocalId | null>();
  tree.forEachNode(body, (node) => {
    if (node.kind !== "AddressOf" && node.kind !== "With" && !isArgument(node)) return;
    for (const operand of operandsOf(node)) if (isPlace(operand)) exposed.add(localOf(operand));
  });
  return exposed;
}

export class Effects {
  private readonly types: Types;
  private readonly routine: tree.Routine;
  private readonly hasInnerRoutines: boolean;
  private exposed: ReadonlySet<LocalId | null> | undefined;

  constructor(types: Types, routine: tree.Routine, hasInnerRoutines: boolean) {
    this.types = types;
    this.routine = routine;
    this.hasInnerRoutines = hasInnerRoutines;
  }

  /** Whether it may change a variable, or print. */
  readonly acts = containing((node) => callsCode(node) && !(node.kind === "Call" && this.isPure(node)));

  private readonly reads = containing(
    (node) => node.kind === "LoadBits" || (node.kind === "Load" && this.mayChange(node.place)),
  );

  /** Whether it reads, at its turn, what a call may change. */
  sees(operand: tree.Node): boolean {
    return this.isComputed(operand) ? this.reads(operand) : operandsOf(operand).some((part) => this.sees(part));
  }

  mayChange(place: tree.Place): boolean {
    const local = localOf(place);
    if (local === null) return place.kind !== "Constant";
    this.exposed ??= exposedLocals(this.routine);
    // The variables that are added later hold operands.
    return local < this.routine.locals.length && (this.hasInnerRoutines || this.exposed.has(local));
  }

  /** Whether a node gives a value at its turn. A string, array or record in a variable is read only when it is used. */
  isComputed(node: tree.Node): node is tree.Expr {
    // These two only gather their operands.
    if (!isExpr(node) || node.kind === "ArrayValue" || node.kind === "RecordValue") return false;
    return node.kind !== "Load" || !(isHandle(this.types[node.type]) || isAggregate(this.types[node.type]));
  }

  /** The library's functions that compute a real or a string. The rest are rarely side by side, or cheap to keep. */
  private isPure({ callee, args, type }: tree.Call): boolean {
    if (callee.kind !== "Direct" || !/^(System|SysUtils|StrUtils|Math)\.(?!Rand|T[A-Z])/.test(callee.name))
      return false;
    const givesText = this.types[type].kind === "ShortStringType" || isManaged(this.types, type);
    const changesArgument = args.some(({ kind }) => kind === "ByRef" || kind === "ByOut");
    return (givesText || this.types[type].kind === "RealType") && !changesArgument;
  }
}
