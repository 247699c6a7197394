import type { Definition, Program } from "../../../../languages/generated/Encoded.ts";
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import type { Node } from "../../../../languages/kit/node.ts";
import type { Library } from "../../../driver/setting.ts";
import { entryPoint, machineRoutines } from "./machine-code.ts";

/** Symbols that name no definition, but the bounds of the initialised data. */
export const staticBounds = { start: "machine.staticStart", end: "machine.staticEnd" } as const;

const isDefinition = (node: Node | undefined): node is Definition => node?.kind === "Code" || node?.kind === "Data";

/** What the entry point reaches: the program's own definitions in their order, and the others. */
export function reachedDefinitions(program: Program, library: Library): { own: Definition[]; others: Definition[] } {
  const own = new Map(program.definitions.map((definition) => [definition.name, definition]));
  const reached = new Set<string>(Object.values(staticBounds));
  const others: Definition[] = [];
  const pending: Definition[] = [];
  const reach = (name: string, user: Definition | Program): void => {
    if (reached.has(name)) return;
    const found = own.get(name) ?? machineRoutines.get(name) ?? library.linkable(name);
    if (!isDefinition(found)) refuse("undefined-symbol", `${user.name} uses ${name}, which nothing defines`, user.span);
    reached.add(name);
    pending.push(found);
    if (!own.has(name)) others.push(found);
  };
  reach(entryPoint, program);
  for (let user = pending.pop(); user !== undefined; user = pending.pop()) {
    for (const { symbol } of user.kind === "Code" ? user.references : user.pointers) reach(symbol, user);
  }
  return { own: [...own.values()].filter(({ name }) => reached.has(name)), others };
}
