/** Room for the values that have no variable: aggregates, and new strings and arrays, which someone must own. */

import { isManaged } from "../../facts/representation.ts";
import type { Quantity, TypeId } from "../../kit/ids.ts";
import type { Context, Operand, Operation } from "./context.ts";
import { finalize, initialize } from "./counting.ts";
import type { Evaluate, Frame } from "./frame.ts";

export interface Owner {
  readonly offset: Quantity;
  readonly type: TypeId;
}

export class Temporaries {
  /** Everything in the frame that starts empty and is released when the routine returns. */
  readonly owners: Owner[] = [];
  /** Those of them that die with their statements. An exception releases them on its way. */
  readonly transient: Owner[] = [];
  private readonly context: Context;
  /** The owners that are released sooner: at the end of the current statement. */
  private dying: Owner[] = [];
  private escapes = false;

  constructor(context: Context) {
    this.context = context;
  }

  /** The offset of a new temporary. */
  add(type: TypeId): number {
    const { types, layout, counting } = this.context;
    const owner = { offset: layout.add(types[type].size), type };
    if (counting && isManaged(types, type)) {
      this.owners.push(owner);
      if (!this.escapes) for (const list of [this.dying, this.transient]) list.push(owner);
    }
    return owner.offset;
  }

  /** Releases the temporaries that `build` makes, after its steps. */
  during(build: () => void): void {
    const outer = this.dying;
    this.dying = [];
    this.consumed(build);
    this.releaseDying();
    this.dying = outer;
  }

  /** The same for a scalar, such as a condition, whose temporaries must not wait for the end of the statement. */
  fullExpression(build: () => Evaluate): Evaluate {
    let value: Evaluate = () => 0;
    this.during(() => {
      value = build();
      if (this.dying.length > 0) value = this.context.code.save(value);
    });
    return value;
  }

  /** A temporary whose address or handle is taken lasts until it is made again, or the routine ends. */
  escaping<T>(build: () => T): T {
    return this.withEscapes(true, build);
  }

  /** The operands of a computation are used up by it, whatever becomes of its result. */
  consumed<T>(build: () => T): T {
    return this.withEscapes(false, build);
  }

  /** The new handle that an operation gives. */
  owning(type: TypeId, nodes: readonly Operand[], make: Operation<number>): Evaluate {
    const { context } = this;
    const made = this.consumed(() => context.applied(nodes, make));
    const offset = this.add(type);
    context.code.step((frame) => {
      const handle = made(frame);
      finalize(frame.machine, context.types, type, frame.base + offset);
      frame.memory.storePointer(frame.base + offset, handle);
    });
    return (frame) => frame.memory.loadPointer(frame.base + offset);
  }

  /** The address of a new aggregate without handles, which gets the given bytes and is undefined after them. */
  holding(type: TypeId, bytes: Evaluate<string>): Evaluate<number> {
    const { size } = this.context.types[type];
    const offset = this.add(type);
    this.context.code.step((frame) => {
      const contents = bytes(frame);
      frame.memory.refresh(frame.base + offset, size);
      frame.memory.write(frame.base + offset, contents);
    });
    return (frame) => frame.base + offset;
  }

  start(frame: Frame, owners: readonly Owner[]): void {
    for (const { offset, type } of owners) initialize(frame.machine, this.context.types, type, frame.base + offset);
  }

  release(frame: Frame, owners: readonly Owner[]): void {
    for (const { offset, type } of owners) finalize(frame.machine, this.context.types, type, frame.base + offset);
  }

  private releaseDying(): void {
    const { dying } = this;
    if (dying.length > 0) this.context.code.step((frame) => this.release(frame, dying));
  }

  private withEscapes<T>(escapes: boolean, build: () => T): T {
    const outer = this.escapes;
    this.escapes = escapes;
    const result = build();
    this.escapes = outer;
    return result;
  }
}
