/** What is in scope at a point of a routine: its locals, and the places that control may go to. */

import type * as tree from "../../generated/AnyTree.ts";
import type { LabelId, LocalId } from "../../kit/ids.ts";
import { reject } from "../../kit/rejection.ts";

interface Jump {
  readonly node: tree.Node;
  readonly label: LabelId;
  readonly zone: tree.Node;
}

export class RoutineScope {
  readonly routine: tree.Routine;
  readonly parent: RoutineScope | null;
  /** By local. */
  readonly parameters = new Map<number, tree.Parameter>();
  /** The places that the enclosing `With`s found, by local. */
  readonly aliases = new Map<number, tree.Place>();
  /** The temporaries of the enclosing `Scope`s. */
  readonly temporaries = new Set<number>();
  /** The labels of the enclosing `Region`s. */
  readonly regions = new Set<number>();
  loopDepth = 0;
  inAttempt = false;
  /** The innermost part that no goto may enter or leave, such as the body of a `try`. */
  zone: tree.Node;
  private readonly zonesOfMarks = new Map<number, tree.Node>();
  private readonly jumps: Jump[] = [];

  constructor(routine: tree.Routine, parent: RoutineScope | null) {
    this.routine = routine;
    this.parent = parent;
    this.zone = routine;
    for (const parameter of routine.parameters) {
      if (this.parameters.has(parameter.local))
        reject(parameter, `${this.nameOf(parameter.local)} is a parameter twice`);
      this.parameters.set(parameter.local, parameter);
    }
  }

  nameOf(local: LocalId): string {
    return this.routine.locals[local].name || `local ${local}`;
  }

  labelName(label: LabelId): string {
    return `the label ${this.routine.labels[label]} (${label})`;
  }

  isByReference(local: LocalId): boolean {
    const kind = this.parameters.get(local)?.kind;
    return kind !== undefined && kind !== "ValueParameter";
  }

  /** The scope of the routine that is some levels out; 0 is this one. */
  enclosing(user: tree.Node, up: number): RoutineScope {
    let scope: RoutineScope | null = up < 0 ? null : this;
    for (let level = 0; level < up && scope; level++) scope = scope.parent;
    return scope ?? reject(user, `no routine is ${up} levels out`);
  }

  mark(node: tree.Label): void {
    if (this.zonesOfMarks.has(node.label)) reject(node, `${this.labelName(node.label)} is marked twice`);
    this.zonesOfMarks.set(node.label, this.zone);
  }

  jump(node: tree.Node, label: LabelId): void {
    this.jumps.push({ node, label, zone: this.zone });
  }

  /** Called at the routine's end, when every mark has been seen. */
  checkJumps(): void {
    for (const { node, label, zone } of this.jumps) {
      const marked = this.zonesOfMarks.get(label);
      if (!marked) reject(node, `a ${node.kind} goes to ${this.labelName(label)}, which is not marked`);
      if (marked !== zone)
        reject(node, `a ${node.kind} to ${this.labelName(label)} enters or leaves a try, a Scope or an expression`);
    }
  }
}
