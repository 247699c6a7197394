/**
 * fpc gives each unit its own copy of a specialisation, with its own class variables, class constructor and typed
 * constants. Copies cost time, so we make them only of a template that has such state, or names a template that does.
 *
 * A template may be specialised before its bodies are declared, so this goes by the syntax, and by names alone.
 */

import { forEachChild, type Node } from "../../../../../../languages/generated/AnySyntax.ts";
import type * as syntax from "../../../../../../languages/generated/Decoded.ts";
import { partsOfOwner, routineIn } from "../../../../../../languages/pascal/generics.ts";

function isStaticState(node: Node): boolean {
  if (node.kind === "Inner") return node.declaration.kind.endsWith("Variables");
  if (node.kind === "Routine") return node.isClass && (node.role === "constructor" || node.role === "destructor");
  return node.kind === "TypedConstant";
}

/** The names of the types or routines that a declaration is part of, if they may be generic. */
function ownersOf(node: Node): string[] {
  if (node.kind === "TypeDefinition") return node.type.kind === "GenericType" ? [node.name] : [];
  if (node.kind === "GenericRoutine") return [routineIn(node).name];
  return node.kind === "Routine" ? node.owners.map((owner) => partsOfOwner(owner).name) : [];
}

/** In lower case. It may hold more names than those of templates. */
export function namesWithStaticState(modules: readonly syntax.Module[]): ReadonlySet<string> {
  const found = new Set<string>();
  const users = new Map<string, Set<string>>();

  function visit(node: Node, outer: readonly string[]): void {
    const own = ownersOf(node);
    const owners = own.length > 0 ? [...outer, ...own.map((name) => name.toLowerCase())] : outer;
    if (isStaticState(node)) for (const owner of owners) found.add(owner);
    if (node.kind === "SpecialisedType" || node.kind === "Specialise") {
      const used = node.name.toLowerCase();
      const known = users.get(used) ?? new Set();
      for (const owner of owners) users.set(used, known.add(owner));
    }
    forEachChild(node, (child) => visit(child, owners));
  }

  for (const module of modules) visit(module, []);
  // The loop also meets the names that it adds.
  for (const name of found) for (const user of users.get(name) ?? []) found.add(user);
  return found;
}
