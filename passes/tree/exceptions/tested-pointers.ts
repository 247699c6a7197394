/** The pointers that have passed a nil test on every way to the point that is being rewritten, and so need no other. */

import { type Expr, forEachNode, type Node, type Place, type Routine } from "../../../languages/generated/AnyTree.ts";
import { localOf } from "../../../languages/tree/places.ts";

/** Equal for two expressions that follow the same chain of variables and fields; null for anything else, which is tested each time. */
function pathOf(node: Expr | Place): string | null {
  const extended = (inner: Expr | Place, selector: string): string | null => pathOf(inner)?.concat(selector) ?? null;
  if (node.kind === "Local" || node.kind === "Referent") return `${node.local}`;
  if (node.kind === "Outer") return `${node.local} up ${node.up}`;
  if (node.kind === "Global") return node.name;
  if (node.kind === "Field") return extended(node.record, ` +${node.offset}`);
  if (node.kind === "Deref") return extended(node.pointer, "^");
  if (node.kind === "AddressOf") return extended(node.place, "@");
  if (node.kind === "Convert") return pathOf(node.value);
  return node.kind === "Load" ? pathOf(node.place) : null;
}

/** The locals that only the routine's own assignments can change, each by its path. */
function privateLocalsOf({ locals, parameters, body }: Routine): Set<string> {
  const paths = new Set(locals.map((_, local) => `${local}`));
  forEachNode(body, (node) => {
    if (node.kind === "AddressOf" || node.kind === "ByRef") paths.delete(`${localOf(node.place)}`);
  });
  for (const { kind, local } of parameters) if (kind === "RefParameter") paths.delete(`${local}`);
  return paths;
}

export class TestedPointers {
  private readonly routine: Routine;
  /** Worked out when it is first needed. An inner routine may change any local. */
  private privateLocals: ReadonlySet<string> | undefined;
  /** The private locals and by-reference parameters that have been tested, each with the `depth` at its test. */
  private readonly lasting = new Map<string, number>();
  /** How many parts of the routine that may be skipped or left early are open. */
  private depth = 0;
  /** What is known of any other pointer. It holds within one statement, as expressions change nothing. */
  private readonly inStatement = new Set<string>();

  constructor(routine: Routine, hasInnerRoutines: boolean) {
    this.routine = routine;
    if (hasInnerRoutines) this.privateLocals = new Set();
  }

  has(pointer: Expr): boolean {
    const path = pathOf(pointer);
    return path !== null && (this.lasting.has(path) || this.inStatement.has(path));
  }

  add(pointer: Expr): void {
    const path = pathOf(pointer);
    if (path === null) return;
    if (this.isPrivate(pointer, path)) this.lasting.set(path, this.depth);
    else this.inStatement.add(path);
  }

  /** Forgets what a statement may change. Nothing is known at a label. */
  after(statement: Node): void {
    this.endStatement();
    if (this.lasting.size === 0) return;
    const changed = "target" in statement && statement.target ? localOf(statement.target) : null;
    if (changed !== null) this.lasting.delete(`${changed}`);
    if (statement.kind === "Label") this.lasting.clear();
  }

  /** What any round changes is not known at the start of the next. */
  beforeLoop(loop: Node): void {
    this.endStatement();
    if (this.lasting.size > 0) forEachNode(loop, (node) => this.after(node));
  }

  /** What is learnt in a part that may not run to its end is forgotten after it. */
  inPart<Result>(rewriteIt: () => Result): Result {
    this.endStatement();
    this.depth++;
    const result = rewriteIt();
    this.depth--;
    for (const [path, depth] of this.lasting) if (depth > this.depth) this.lasting.delete(path);
    return result;
  }

  private endStatement(): void {
    if (this.inStatement.size > 0) this.inStatement.clear();
  }

  private isPrivate(pointer: Expr, path: string): boolean {
    // Of a by-reference parameter, it is the address that never changes.
    if (pointer.kind === "AddressOf") return pointer.place.kind === "Referent";
    this.privateLocals ??= privateLocalsOf(this.routine);
    return this.privateLocals.has(path);
  }
}
