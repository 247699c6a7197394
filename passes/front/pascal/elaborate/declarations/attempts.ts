/** Whether Fail gives nil depends on the constructors around it, so a program with one has an `Attempt` in each. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import type { Context } from "../context.ts";

export function withAttempts({ constructors, constructorsFail }: Context, program: tree.Program): tree.Program {
  function attempting(definition: tree.Definition): tree.Definition {
    if (definition.kind === "Nest") return { ...definition, routine: attempting(definition.routine) };
    if (definition.kind !== "Routine" || !constructors.has(definition.name)) return definition;
    const { parameters, locals, body, span } = definition;
    const [{ local }] = parameters;
    const { type } = locals[local];
    return { ...definition, body: tree.Attempt(tree.Load(tree.Local(local, type, span), type, span), body, span) };
  }
  return constructorsFail ? { ...program, definitions: program.definitions.map(attempting) } : program;
}
