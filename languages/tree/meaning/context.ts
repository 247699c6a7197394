/** What a form's meaning is written with. */
import { isAggregate, isHandle, type Types } from "../../facts/representation.ts";
import type * as tree from "../../generated/AnyTree.ts";
import { may } from "../effects.ts";
import { Code, type Label, noRoom } from "./code.ts";
import type { Evaluate, Frame, TreeMachine } from "./frame.ts";
import type { Layout } from "./layout.ts";
import { Temporaries } from "./temporaries.ts";

type Forms<Sort extends tree.Node, Result> = {
  readonly [Kind in Sort["kind"]]: (node: Extract<Sort, { kind: Kind }>, context: Context) => Result;
};

/** A place comes to its address, and a count to a number of bytes. */
export interface Meanings {
  readonly expressions: Forms<tree.Expr | tree.Count, Evaluate>;
  readonly places: Forms<tree.Place, Evaluate<number>>;
  readonly statements: Forms<tree.Stmt, void>;
}

export type Expressions = Partial<Meanings["expressions"]>;
export type Places = Partial<Meanings["places"]>;
export type Statements = Partial<Meanings["statements"]>;

/** A node, or what adds the steps for a value that has none. */
export type Operand = tree.Expr | tree.Count | tree.Place | (() => Evaluate);

/** An operation on addresses, handles and lengths, for which numbers are exact enough. */
export type Operation<Result> = (machine: TreeMachine, ...operands: number[]) => Result;

const applying =
  <Result>(operands: readonly Evaluate[], operation: Operation<Result>): Evaluate<Result> =>
  (frame: Frame) =>
    operation(frame.machine, ...operands.map((operand) => Number(operand(frame))));

function changesHandlesAfter(nodes: readonly Operand[], position: number): boolean {
  for (let index = position + 1; index < nodes.length; index++) {
    const node = nodes[index];
    if (typeof node === "function" || may(node, "write")) return true;
  }
  return false;
}

/** What a routine's meaning depends on besides its forms: what its language still does implicitly, and whose it is. */
export interface Semantics {
  /** References are counted implicitly, as they are until `insert-refcounts`. */
  readonly counting: boolean;
  /** A failed check raises an exception: in a program that catches, until `lower-exceptions`. */
  readonly raisesErrors: boolean;
  /** Going through nil is such a check: until `insert-nil-checks`. */
  readonly checksNil: boolean;
  readonly inRuntime: boolean;
}

export const isSameSemantics = (a: Semantics, b: Semantics): boolean =>
  a.counting === b.counting &&
  a.raisesErrors === b.raisesErrors &&
  a.checksNil === b.checksNil &&
  a.inRuntime === b.inRuntime;

export class Context {
  readonly types: Types;
  readonly layout: Layout;
  readonly counting: boolean;
  readonly code = new Code();
  readonly temporaries: Temporaries;
  /** Where Exit goes, and where Break and Continue go for each loop that is open. */
  readonly exit = this.code.label();
  readonly loops: { readonly end: Label; readonly next: Label }[] = [];
  readonly labels = new Map<number, Label>();
  /** The `Landing`s that are open. `value` is the register that holds what their `SetJump`s give. */
  readonly landings: { readonly marker: tree.Place; readonly sites: Label[]; readonly value: number }[] = [];
  /** Whether the routine's handlers take jumps too: see `stopsJumps`. */
  stopsJumps = false;
  /** The register that says whether the routine's `Attempt` has failed. */
  failure: number | null = null;
  /** The target of the innermost `Receive`. */
  resultVariable: Evaluate<number> | null = null;
  private readonly meanings: Meanings;
  /** Whether a call comes between finding the current place and using it. */
  private isEarly = false;

  constructor(meanings: Meanings, types: Types, layout: Layout, { counting }: Semantics) {
    this.meanings = meanings;
    this.types = types;
    this.layout = layout;
    this.counting = counting;
    this.temporaries = new Temporaries(this);
  }

  value(node: tree.Expr | tree.Count): Evaluate {
    return this.mean(this.meanings.expressions, node);
  }

  address(node: tree.Place): Evaluate<number> {
    return this.mean(this.meanings.places, node);
  }

  statement(node: tree.Stmt): void {
    const { code } = this;
    const outer = code.span;
    // Releasing its temporaries belongs to the statement too.
    code.span = node.span || outer;
    if (this.counting) this.temporaries.during(() => this.mean(this.meanings.statements, node));
    else this.mean(this.meanings.statements, node);
    code.span = outer;
  }

  /**
   * In order. Of a place, and of a loaded handle or aggregate, only the indices and pointers are evaluated at their
   * turn. Handles are read when all the operands are ready, since a later call may resize or replace their blocks.
   */
  operands(nodes: readonly Operand[]): Evaluate[] {
    const { code, isEarly } = this;
    const values: Evaluate[] = [];
    const rooms: number[] = [];
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes[index];
      const isPlace = typeof node !== "function" && this.isPlace(node);
      const waits = isPlace || (typeof node !== "function" && this.isLoadedLate(node));
      this.isEarly = waits && (isEarly || changesHandlesAfter(nodes, index));
      const value = typeof node === "function" ? node() : isPlace ? this.address(node) : this.value(node);
      this.isEarly = isEarly;
      values.push(waits || !isEarly ? value : code.save(value));
      rooms.push(waits || index === nodes.length - 1 ? noRoom : code.room());
    }
    return code.held(values, rooms);
  }

  /** The result of an operation that changes nothing. */
  applied<Result>(nodes: readonly Operand[], operation: Operation<Result>): Evaluate<Result> {
    return applying(this.operands(nodes), operation);
  }

  /** Adds a step that does an operation, which reads or changes the places among its operands. */
  perform(nodes: readonly Operand[], operation: Operation<void>): void {
    this.code.step(applying(this.operands(nodes), operation));
  }

  private isLoadedLate(node: tree.Node): boolean {
    return node.kind === "Load" && (isHandle(this.types[node.type]) || isAggregate(this.types[node.type]));
  }

  private isPlace(node: tree.Node): node is tree.Place {
    return node.kind in this.meanings.places;
  }

  private mean<Sort extends tree.Node, Result>(forms: Forms<Sort, Result>, node: Sort): Result {
    const { code } = this;
    const outer = code.span;
    code.span = node.span || outer;
    code.nodes++;
    const kind: Sort["kind"] = node.kind;
    const result = forms[kind](node as Extract<Sort, { kind: Sort["kind"] }>, this);
    code.span = outer;
    return result;
  }
}
