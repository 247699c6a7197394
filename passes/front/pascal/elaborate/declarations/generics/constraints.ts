/** `T: class`, `T: TShape, IComparable` and the like: what a type argument must be. */

import type * as syntax from "../../../../../../languages/generated/Decoded.ts";
import { fail } from "../../../../shared/errors.ts";
import { type Class, isNumber, isObjectReference, isOrdinal, type Type } from "../../../../shared/types/types.ts";
import type { Context } from "../../context.ts";
import { typeNamed } from "../../names/type-names.ts";
import { descendsFrom, lineageOf } from "../../symbols/classes.ts";

export interface Constraint {
  readonly parameter: string;
  readonly kinds: readonly string[];
  readonly ancestors: readonly Class[];
}

function ancestorsOf(cx: Context, { kinds, ancestors }: syntax.TypeParameters): Class[] {
  const found: Class[] = [];
  for (const node of ancestors) {
    const type = typeNamed(cx, node);
    const refuse = (problem: string): never => fail("invalid-constraint", problem, node.span);
    if (!isObjectReference(type)) return refuse(`a constraint is a class or an interface, not ${type.name}`);
    if (found.includes(type.of)) refuse(`the constraint ${type.name} is given twice; remove one`);
    if (type.kind === "instance" && (kinds.includes("class") || found.some(({ flavour }) => flavour === "class")))
      refuse(`${type.name} cannot go with another constraint that names a class; remove one`);
    found.push(type.of);
  }
  return found;
}

/** One for each parameter. They are read where the parameters are in scope, as in `T: IComparable<T>`. */
export const constraintsOf = (cx: Context, groups: readonly syntax.TypeParameters[]): Constraint[] =>
  groups.flatMap((group) => {
    const ancestors = ancestorsOf(cx, group);
    return group.names.map(({ name }) => ({ parameter: name, kinds: group.kinds, ancestors }));
  });

const isValueType = (type: Type): boolean => isOrdinal(type) || isNumber(type) || type.kind === "record";

/** A class that is only declared so far is known to descend from the root, and no more. */
function meets(of: Class, ancestor: Class): boolean {
  if (of.flavour === ancestor.flavour)
    return descendsFrom(of, ancestor) || (of.forwardAt !== null && ancestor.parent === null);
  return lineageOf(of).some(({ listed }) => listed.includes(ancestor));
}

/** What the argument must be and is not, if anything. */
function lackedBy(type: Type, { kinds, ancestors }: Constraint): string | undefined {
  if (kinds.includes("record")) return isValueType(type) ? undefined : "be a record, an ordinal or a real";
  if ((kinds.length > 0 || ancestors.length > 1) && type.kind !== "instance") return "be a class";
  const missed = ancestors.find((ancestor) => !isObjectReference(type) || !meets(type.of, ancestor));
  return missed && `${missed.flavour === "class" ? "descend from" : "implement"} ${missed.name}`;
}

export function checkConstraints(name: string, constraints: readonly Constraint[], args: readonly Type[]): void {
  for (const [at, constraint] of constraints.entries()) {
    const lacked = lackedBy(args[at], constraint);
    if (lacked) fail("unmet-constraint", `${constraint.parameter} of ${name} must ${lacked}, unlike ${args[at].name}`);
  }
}
