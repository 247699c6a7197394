/** Which forms a tree holds. Nodes never change, so one walk answers for every pass that leaves the tree as it is. */
import type { Node, Traversal } from "./node.ts";

export const knownForms = new WeakMap<Node, ReadonlySet<string>>();

/** What a walk does at each form. It notes the forms that it meets, by which optional passes are chosen. */
export class Dispatch<Action> {
  private readonly entries: ReadonlyMap<string, { action: Action; isMet: boolean }>;
  private readonly met: string[] = [];

  constructor(actions: Readonly<Record<string, Action>>) {
    this.entries = new Map(Object.entries(actions).map(([kind, action]) => [kind, { action, isMet: false }]));
  }

  actionFor(kind: string): Action {
    const entry = this.entryOf(kind);
    if (!entry.isMet) {
      entry.isMet = true;
      this.met.push(kind);
    }
    return entry.action;
  }

  replace(kind: string, action: Action): void {
    this.entryOf(kind).action = action;
  }

  /** The forms that have been met since the last call. */
  takeMet(): string[] {
    for (const kind of this.met) this.entryOf(kind).isMet = false;
    return this.met.splice(0);
  }

  private entryOf(kind: string): { action: Action; isMet: boolean } {
    const entry = this.entries.get(kind);
    if (!entry) throw new Error(`${kind} is not a form of this family`);
    return entry;
  }
}

const walks = new Map<Traversal, Dispatch<Traversal["each"][string]>>();

export function formsIn(root: Node, traversal: Traversal): ReadonlySet<string> {
  const known = knownForms.get(root);
  if (known) return known;
  const walk = walks.get(traversal) ?? new Dispatch(traversal.each);
  walks.set(traversal, walk);
  const visit = (node: Node): void => walk.actionFor(node.kind)(node, visit);
  const forms = new Set<string>();
  // A program's children are its definitions, most of which are known.
  walk.actionFor(root.kind)(root, (child) => {
    const inChild = knownForms.get(child);
    if (inChild) for (const kind of inChild) forms.add(kind);
    else visit(child);
  });
  for (const kind of walk.takeMet()) forms.add(kind);
  knownForms.set(root, forms);
  return forms;
}
