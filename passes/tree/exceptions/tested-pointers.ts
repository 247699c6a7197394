/** The pointers that have passed a nil test on every way to the point that is being rewritten, and so need no other. */
import { type Expr, forEachNode, type Node, type Place, type Routine } from "../../../languages/generated/AnyTree.ts";

/** The local that a place is, or is a part of. */
function localOf(place: Place): number | null {
  if (place.kind === "View") return localOf(place.place);
  if (place.kind === "Field") return localOf(place.record);
  return place.kind === "Index" ? localOf(place.array) : place.kind === "Local" ? place.local : null;
}

/** Equal for two expressions that follow the same chain of variables and fields; null for anything else. */
function pathOf(node: Expr | Place): string | null {
  const extended = (inner: Expr | Place, selector: string): string | null => pathOf(inner)?.concat(selector) ?? null;
  switch (node.kind) {
    case "Local":
    case "Referent":
      return `${node.local}`;
    case "Outer":
      return `${node.local} up ${node.up}`;
    case "Global":
      return node.name;
    case "Field":
      return extended(node.record, ` +${node.offset}`);
    case "Deref":
      return extended(node.pointer, "^");
    case "Convert":
      return pathOf(node.value);
    case "Load":
      return pathOf(node.place);
    case "AddressOf":
      return extended(node.place, "@");
    default:
      return null;
  }
}

export class TestedPointers {
  /** Locals that only the routine's own assignments can change. Each has its number for a path. */
  private readonly privateLocals = new Set<string>();
  /** What is known of those, for each open part of the routine that may be skipped or left early. */
  private readonly parts: Set<string>[] = [new Set()];
  /** What is known of any other pointer. It holds within one statement, as expressions change nothing. */
  private readonly inStatement = new Set<string>();

  constructor({ locals, parameters, body }: Routine, hasInnerRoutines: boolean) {
    if (!hasInnerRoutines) for (const local of locals.keys()) this.privateLocals.add(`${local}`);
    forEachNode(body, (node) => {
      if (node.kind === "AddressOf" || node.kind === "ByRef") this.privateLocals.delete(`${localOf(node.place)}`);
    });
    // Of a by-reference parameter, it is the address that never changes.
    for (const { kind, local } of parameters) {
      if (kind !== "RefParameter") continue;
      this.privateLocals.delete(`${local}`);
      this.privateLocals.add(`${local}@`);
    }
  }

  has(pointer: Expr): boolean {
    const path = pathOf(pointer);
    return path !== null && (this.inStatement.has(path) || this.parts.some((part) => part.has(path)));
  }

  add(pointer: Expr): void {
    const path = pathOf(pointer);
    if (path !== null) (this.privateLocals.has(path) ? this.parts[this.parts.length - 1] : this.inStatement).add(path);
  }

  /** Forgets what a statement may change. Nothing is known at a label. */
  after(statement: Node): void {
    this.inStatement.clear();
    const changed = "target" in statement && statement.target ? localOf(statement.target) : null;
    if (changed !== null) for (const part of this.parts) part.delete(`${changed}`);
    if (statement.kind === "Label") for (const part of this.parts) part.clear();
  }

  /** What is learnt in a part that may not run to its end is forgotten after it. */
  inPart<Result>(rewriteIt: () => Result): Result {
    this.inStatement.clear();
    this.parts.push(new Set());
    const result = rewriteIt();
    this.parts.pop();
    return result;
  }
}
