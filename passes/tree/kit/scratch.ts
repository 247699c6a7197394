/** Temporaries that take much of the stack are used again by later statements, so a frame grows with its largest. */
import { scalarOf, type Types } from "../../../languages/facts/representation.ts";
import * as tree from "../../../languages/generated/AnyTree.ts";
import type * as BoundsPassed from "../../../languages/generated/BoundsPassed.ts";
import type { TypeId } from "../../../languages/kit/ids.ts";
import type { RoutineEditor } from "./routine-editor.ts";

/** A smaller record stays a statement's own, as the optimiser may turn it into registers. */
const largestUnsharedRecord = 64;

const isBulky = (type: tree.Type): boolean =>
  "fields" in type ? type.size > largestUnsharedRecord : scalarOf(type) === null;

function isAddress(value: tree.Expr): boolean {
  if (value.kind === "Convert" || value.kind === "Sequence") return isAddress(value.value);
  return value.kind === "Advance" ? isAddress(value.pointer) : value.kind === "AddressOf";
}

/** The expressions that have a statement inside them, which is then not the start of a new one. */
type HoldingStatement<E = BoundsPassed.Expr> = E extends BoundsPassed.Expr
  ? [Extract<E[keyof E], { kind: BoundsPassed.Stmt["kind"] }>] extends [never]
    ? never
    : E["kind"]
  : never;

export interface ScratchRule {
  topDown<Result>(node: tree.Node, descend: () => Result): Result;
}

export class Scratch {
  private readonly types: Types;
  private readonly editor: RoutineEditor;
  /** Locals by type: those of earlier statements, and those of the current one. */
  private readonly spare = new Map<TypeId, tree.Local[]>();
  private taken: tree.Local[] = [];
  /** The statement keeps an address, as `with` does, so its temporaries outlive it. */
  private isLasting = false;
  private depth = 0;

  constructor(types: Types, editor: RoutineEditor) {
    this.types = types;
    this.editor = editor;
  }

  /** A local that is dead after the current statement. If it has to be a new one, this declares it. */
  local(declaration: tree.Variable | tree.Temporary): tree.Local {
    const { type } = declaration;
    const declared = (): tree.Local => tree.Local(this.editor.declare(declaration), type);
    if (this.isLasting || !isBulky(this.types[type])) return declared();
    const spare = this.spare.get(type)?.pop();
    const local = spare ? tree.Local(spare.local, type) : declared();
    this.taken.push(local);
    return local;
  }

  /** Ends the statement before this one, unless this one is part of an expression. */
  begin(statement: tree.Node): void {
    if (this.depth > 0) return;
    for (const local of this.taken) this.spare.set(local.type, [...(this.spare.get(local.type) ?? []), local]);
    this.taken = [];
    this.isLasting = statement.kind === "Assign" && isAddress(statement.value);
  }

  inExpression<Result>(work: () => Result): Result {
    this.depth++;
    const result = work();
    this.depth--;
    return result;
  }

  forgetRoutine(): void {
    this.spare.clear();
    this.taken = [];
    this.isLasting = false;
  }

  /** For a pass that uses `local`: these rules change nothing, and tell it where statements begin. To miss one is safe. */
  get rules(): Record<"Assign" | "Evaluate" | "If" | "Append" | HoldingStatement, ScratchRule> {
    const statement: ScratchRule = {
      topDown: (node, descend) => {
        this.begin(node);
        return descend();
      },
    };
    const sequence: ScratchRule = { topDown: (_, descend) => this.inExpression(descend) };
    return { Assign: statement, Evaluate: statement, If: statement, Append: statement, Sequence: sequence };
  }
}
