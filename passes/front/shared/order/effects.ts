/** Whether the order of two operands can show: one must act, and the other act too or see what it did. */
import { isAggregate, isHandle, isManaged, type Types } from "../../../../languages/facts/representation.ts";
import * as tree from "../../../../languages/generated/AnyTree.ts";

const places: ReadonlySet<tree.Node["kind"]> = new Set([
  ...(["Local", "Referent", "Outer", "Global", "ThreadGlobal", "Alias", "Constant", "Materialized", "Deref"] as const),
  ...(["Field", "Index", "ArrayElement", "StringElement", "UniqueElement", "Bounded", "View"] as const),
]);

/** These have a type, but only gather their operands. */
const gatherers: ReadonlySet<tree.Node["kind"]> = new Set(["ArrayValue", "RecordValue", "Elements", "ImpliedTag"]);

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

/** The local that a place is part of. */
function rootOf(place: tree.Place): number | null {
  if (place.kind === "Field") return rootOf(place.record);
  if (place.kind === "Index") return rootOf(place.array);
  if (place.kind === "View") return rootOf(place.place);
  if (place.kind === "Bounded") return rootOf(place.element);
  return place.kind === "Local" ? place.local : null;
}

function exposedLocals({ body }: tree.Routine): Set<number | null> {
  const exposed = new Set<number | null>();
  tree.forEachNode(body, (node) => {
    if (node.kind === "AddressOf" || node.kind === "ByRef" || node.kind === "ByOut" || node.kind === "With")
      exposed.add(rootOf(node.place));
    else if (node.kind === "WholeArray" || node.kind === "Slice") exposed.add(rootOf(node.array));
  });
  return exposed;
}

export class Effects {
  private readonly types: Types;
  private readonly routine: tree.Routine;
  private readonly hasInnerRoutines: boolean;
  private exposed: ReadonlySet<number | null> | undefined;

  constructor(types: Types, routine: tree.Routine, hasInnerRoutines: boolean) {
    this.types = types;
    this.routine = routine;
    this.hasInnerRoutines = hasInnerRoutines;
  }

  /** Whether it may change a variable, or print. */
  readonly acts = containing((node) => node.kind === "Call" && !this.isPure(node));

  private readonly reads = containing((node) => node.kind === "Load" && this.mayChange(node.place));

  /** Whether it reads, at its turn, what a call may change. */
  sees(operand: tree.Node): boolean {
    return this.isComputed(operand) ? this.reads(operand) : operandsOf(operand).some((part) => this.sees(part));
  }

  mayChange(place: tree.Place): boolean {
    const local = rootOf(place);
    if (local === null) return place.kind !== "Constant";
    this.exposed ??= exposedLocals(this.routine);
    // The variables that are added later hold operands.
    return local < this.routine.locals.length && (this.hasInnerRoutines || this.exposed.has(local));
  }

  /** Whether a node gives a value at its turn. A string, array or record in a variable is read only when it is used. */
  isComputed(node: tree.Node): node is tree.Expr {
    if (!("type" in node) || places.has(node.kind) || gatherers.has(node.kind)) return false;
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
