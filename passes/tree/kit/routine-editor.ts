import * as tree from "../../../languages/generated/AnyTree.ts";
import type { LabelId, LocalId, TypeId } from "../../../languages/kit/ids.ts";

/** Gives rules fresh locals and labels in the routine that is being rewritten. */
export class RoutineEditor {
  private routine: tree.Routine | null = null;
  private locals: tree.Declaration[] = [];
  private labels: string[] = [];

  /** Runs `rewrite`, and adds to its result what was asked for meanwhile. */
  edit(routine: tree.Routine, rewrite: () => tree.Routine): tree.Routine {
    this.routine = routine;
    const rewritten = rewrite();
    const { locals, labels } = this;
    this.routine = null;
    if (locals.length + labels.length === 0) return rewritten;
    this.locals = [];
    this.labels = [];
    const { name, inlining, parameters, body, result, span } = rewritten;
    const allLocals = [...rewritten.locals, ...locals];
    return tree.Routine(name, inlining, parameters, allLocals, [...rewritten.labels, ...labels], body, result, span);
  }

  get routineName(): string {
    return this.current().name;
  }

  newLocal(name: string, type: TypeId): tree.Local {
    return tree.Local(this.declare(tree.Variable(name, type)), type);
  }

  declare(declaration: tree.Declaration): LocalId {
    return this.current().locals.length + this.locals.push(declaration) - 1;
  }

  /** A variable that the routine had before the pass. */
  localAt(local: LocalId): tree.Local {
    const declared = this.current().locals[local];
    if (declared.kind === "Slot") throw new Error(`${declared.name} is a slot, which has no type`);
    return tree.Local(local, declared.type);
  }

  newLabel(name: string): LabelId {
    return this.current().labels.length + this.labels.push(name) - 1;
  }

  private current(): tree.Routine {
    if (!this.routine) throw new Error("an initial value is not constant");
    return this.routine;
  }
}
