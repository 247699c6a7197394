/** Where the definitions of a build, which were compiled apart, come together again. */
import type { Diagnostic } from "../../../languages/kit/diagnostics.ts";
import { type Renumbering, unflatten } from "../../../languages/kit/flat.ts";
import type { Node } from "../../../languages/kit/node.ts";
import { Compilation, type Plan } from "../compilation.ts";
import { withDefinitions } from "../run-passes.ts";

/** From this pass to the linker, every pass maps one definition at a time. */
export const lastWholePass = "splice-specialisations";

export interface Built {
  /** The executable file, one character for each byte. */
  readonly image: string;
  readonly warnings: readonly Diagnostic[];
  /** If the cache was used: how many definitions there are, and how many of them had to be elaborated and compiled. */
  readonly work?: Readonly<Record<"definitions" | "elaborated" | "compiled", number>>;
}

export function link(plan: Plan, tables: Node, flattened: readonly string[], renumbering?: Renumbering): string {
  const done = plan.steps.length - 1;
  const { traversal } = plan.steps[done].pass.from;
  const definitions = flattened.flatMap((text) => unflatten(text, traversal, renumbering));
  return new Compilation(plan, withDefinitions(tables, definitions), done).image();
}
