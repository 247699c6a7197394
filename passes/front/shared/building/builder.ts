/** The program that is being built, and the errors that were found on the way. */

import { alignUp } from "../../../../languages/facts/numbers.ts";
import { hasOperators, isManaged } from "../../../../languages/facts/representation.ts";
import { threadBlock } from "../../../../languages/facts/runtime.ts";
import { pointerSize, type Target } from "../../../../languages/facts/target.ts";
import * as tree from "../../../../languages/generated/Typed.ts";
import { type Complaint, Refusal } from "../../../../languages/kit/diagnostics.ts";
import type { LocalId, Quantity, TypeId } from "../../../../languages/kit/ids.ts";
import type { Options } from "../../../driver/options.ts";
import { DebugNotes } from "../debugging/notes.ts";
import { fail } from "../errors.ts";
import { atSpan } from "../origin.ts";
import { checkSize } from "../types/layout.ts";
import { WordTypes } from "../types/standard.ts";
import type { Type } from "../types/types.ts";
import { type Caller, calleesFirst } from "./call-order.ts";
import { Frame } from "./frame.ts";
import { TypeTable } from "./type-table.ts";

export class Builder {
  readonly words: WordTypes;
  frame = new Frame("", null);
  readonly globals: {
    readonly symbol: string;
    readonly type: Type;
    readonly cells: readonly tree.Cell[];
    readonly span: number;
  }[] = [];
  readonly tables: tree.Definition[] = [];
  /** Whether an exception has handlers or clean-ups to reach, and so must not end the program at once. */
  catches = false;
  /** Whether the program names a routine that starts a thread, or lets variables change unseen in some other way. */
  startsThreads = false;
  /** Null without `debugInfo`. */
  readonly debugNotes: DebugNotes | null;
  private readonly table: TypeTable;
  /** For types that are only asked about, and so stay out of the program. */
  private probed: TypeTable | undefined;
  private readonly target: Target;
  private readonly threadVariables: tree.ThreadVariable[] = [];
  readonly routines = new Map<string, Caller>();
  private readonly diagnostics: Complaint[] = [];
  private staticBytes = 0;
  private threadBytes = 0;

  constructor({ target, debugInfo }: Options, earlierTypes?: readonly tree.Type[]) {
    this.debugNotes = debugInfo ? new DebugNotes() : null;
    this.words = new WordTypes(pointerSize(target));
    this.table = new TypeTable(target, this.words, earlierTypes);
    this.target = target;
  }

  id(type: Type): TypeId {
    return this.table.idOf(type);
  }

  /** Whether a value holds counted references or managed records, by the rule of the passes that will see to them. */
  isManaged(type: Type): boolean {
    return this.probe(type, isManaged) || this.hasOperators(type);
  }

  hasOperators(type: Type): boolean {
    return this.probe(type, hasOperators);
  }

  private probe(type: Type, question: typeof isManaged): boolean {
    this.probed ??= new TypeTable(this.target, this.words);
    return question(this.probed.entries, this.probed.idOf(type));
  }

  /** Enters a syntax node. A front end may add what else depends on the node. */
  at<T>(span: number, work: () => T): T {
    return atSpan(span, work);
  }

  report(code: string, message: string, span: number): void {
    this.diagnostics.push({ code, message, span });
  }

  get hasErrors(): boolean {
    return this.diagnostics.length > 0;
  }

  /** Notes a refusal, so that elaboration can go on. Anything else is a fault of the compiler. */
  recover(error: unknown): void {
    if (!(error instanceof Refusal)) throw error;
    for (const { code, message, span } of error.diagnostics) this.report(code, message, span);
  }

  /** The result of some work, or null if it was refused. */
  attempt<T>(work: () => T): T | null {
    try {
      return work();
    } catch (error) {
      this.recover(error);
      return null;
    }
  }

  /** `bytes` is less than the type's size for what lives in the caller's frame. */
  addLocal(name: string, type: Type, bytes: Quantity = type.size): LocalId {
    checkSize(this.frame.bytes + bytes, `the variables of ${this.frame.symbol}`);
    this.frame.bytes += bytes;
    return this.frame.locals.push(tree.Variable(name, this.id(type))) - 1;
  }

  addGlobal(symbol: string, type: Type, cells: readonly tree.Cell[], span: number): void {
    checkSize(this.staticBytes + type.size, "the program's static variables", span);
    this.staticBytes += type.size;
    this.globals.push({ symbol, type, cells, span });
  }

  addThreadVariable(symbol: string, type: Type): void {
    const bytes = alignUp(this.threadBytes, type.align) + type.size;
    if (bytes > threadBlock.maxProgramBytes) {
      fail(
        "too-large",
        `threadvars may take ${threadBlock.maxProgramBytes / 2 ** 20} MiB in all; use a dynamic array instead`,
      );
    }
    this.threadBytes = bytes;
    this.threadVariables.push(tree.ThreadVariable(symbol, this.id(type)));
  }

  addRoutine({ symbol, callees, parent }: Frame, definition: tree.Definition): void {
    (parent?.inner ?? this.routines).set(symbol, { definition, callees });
    if (parent) for (const callee of callees) parent.callees.add(callee);
  }

  /** With every error, in the order of the sources. */
  refuseIfFaulty(): void {
    if (this.diagnostics.length > 0) throw new Refusal(this.diagnostics.toSorted((a, b) => a.span - b.span));
  }

  /** The program, or a refusal. */
  finish(name: string): tree.Program {
    this.refuseIfFaulty();
    const globals = this.globals.map(({ symbol, type, cells, span }) =>
      tree.GlobalVariable(symbol, this.id(type), cells, span),
    );
    // Later passes add the calls of these, wherever a managed record begins or ends.
    const operators = this.table.entries.flatMap((type) =>
      type.kind === "ManagedRecordType" ? [type.initialize, type.finalize, type.addRef, type.copy] : [],
    );
    const routines = calleesFirst(
      this.routines,
      operators.filter((symbol) => symbol !== null),
    );
    const definitions = [...globals, ...this.tables, ...routines];
    return tree.Program(
      name,
      [...this.table.entries],
      tree.ThreadVariables([...this.threadVariables], 0),
      definitions,
      this.catches,
      0,
    );
  }
}
