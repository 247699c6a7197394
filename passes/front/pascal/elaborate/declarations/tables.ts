/** A class's table: its virtual methods, and the methods by which it implements each interface. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { parameterTypes } from "../../../shared/building/symbols.ts";
import { fail } from "../../../shared/errors.ts";
import { sameSignature } from "../../../shared/types/equality.ts";
import type { RecordLayout } from "../../../shared/types/layout.ts";
import type { Class } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { methodsOf } from "../names/members.ts";
import { typeNamed } from "../names/type-names.ts";
import { classOf, type Implementation } from "../symbols/classes.ts";
import { conventionOf, sameConvention } from "../symbols/conventions.ts";
import type { Routine } from "../symbols/routines.ts";
import { defineFinder, delegationsIn } from "./delegations.ts";

/** The names that resolution clauses give, by the interface's method. Null if a clause is refused. */
function renamings(cx: Context, of: Class, members: readonly syntax.Member[]): Map<string, string> | null {
  const names = new Map<string, string>();
  let areSound = true;
  for (const node of members) {
    if (node.kind !== "Resolution") continue;
    const added = cx.attempt(() => {
      const named = classOf(typeNamed(cx, node.interfaceType));
      const key = node.method.toLowerCase();
      if (!named || !of.listed.includes(named) || !named.slots.some(({ name }) => name.toLowerCase() === key)) {
        fail(
          "invalid-member",
          `${of.name} lists no such interface with a method ${node.method}`,
          node.interfaceType.span,
        );
      }
      return names.set(`${named.symbol}.${key}`, node.implementer);
    });
    if (!added) areSound = false;
  }
  return areSound ? names : null;
}

/** Of the methods of one name, nearest first: without `overload`, a class hides its ancestors'. */
function unhidden(namesakes: readonly Routine[]): readonly Routine[] {
  if (namesakes.some(({ directives }) => directives.has("overload"))) return namesakes;
  return namesakes.filter(({ method }) => method?.owner === namesakes[0].method?.owner);
}

function implementer(of: Class, name: string, wanted: Routine): Routine {
  const found = unhidden(methodsOf(of, name)).find(
    ({ signature, method }) =>
      method?.receives === "instance" && method.role === "routine" && sameSignature(signature, wanted.signature),
  );
  const convention = conventionOf(wanted);
  if (found && sameConvention(conventionOf(found), convention)) return found;
  if (found)
    fail(
      "missing-method",
      `${of.name}.${name} needs the calling convention that the interface gives it, ${convention}`,
    );
  const heading = `${wanted.method?.owner.name}.${wanted.name}${parameterTypes(wanted.signature, ", ")}`;
  const advice = wanted.fromRuntime ? "descend from TInterfacedObject" : "declare it with exactly that heading";
  return fail("missing-method", `${of.name} does not implement ${heading}; ${advice}`);
}

export function implementInterfaces(
  cx: Context,
  of: Class,
  members: readonly syntax.Member[],
  layout: RecordLayout,
): void {
  const names = renamings(cx, of, members);
  const delegated = delegationsIn(cx, of, members);
  const own = of.listed.map((listed): Implementation => {
    const property = delegated?.get(listed);
    if (property) return { of: listed, property, finder: cx.symbolFor(listed.name) };
    // A clause names the last method of that name, not one of an ancestor that it hides.
    const isHidden = (wanted: Routine): boolean =>
      listed.slots.findLast(({ name }) => name.toLowerCase() === wanted.name.toLowerCase())?.method?.owner !==
      wanted.method?.owner;
    const nameFor = (wanted: Routine): string =>
      (isHidden(wanted) ? undefined : names?.get(`${listed.symbol}.${wanted.name.toLowerCase()}`)) ?? wanted.name;
    const methods =
      names && delegated && cx.attempt(() => listed.slots.map((wanted) => implementer(of, nameFor(wanted), wanted)));
    return { of: listed, offset: layout.place(cx.words.size, cx.words.size), methods: methods ?? [] };
  });
  of.implementations = [...own, ...of.implementations];
}

export function defineTable(cx: Context, of: Class): void {
  const codeOf = (declared: Routine): string => (of.slots[declared.method?.slot ?? -1] ?? declared).symbol;
  const interfaces = of.implementations.map((each) => {
    const heading = [each.of.name, each.of.guid ?? "\0".repeat(16)] as const;
    return "finder" in each
      ? tree.DelegatedInterface(...heading, each.finder)
      : tree.InterfaceTable(...heading, each.offset, each.methods.map(codeOf));
  });
  for (const each of of.implementations.slice(0, of.listed.length))
    if ("finder" in each) defineFinder(cx, of, each.of, each.finder);
  const parent = of.parent && of.parent.tableOffset !== null ? of.parent.symbol : null;
  const name = of.name.slice(0, 255);
  if (of.flavour === "class") cx.reflection.classes.set(of, origin.span);
  cx.tables.push(tree.ClassTable(of.symbol, name, parent, cx.id(of.record), of.slots.map(codeOf), interfaces));
}
