/** Imports, exports and local modules. A local module is only a wall around names: it has no frame of its own. */
import type * as syntax from "../../../../../languages/generated/ModulaDecoded.ts";
import { fail, failAgain } from "../../../shared/errors.ts";
import type { Context } from "../context.ts";
import { type Binding, bound, exportOf, lookUp, type ModuleEntity, Scope, withMembers } from "../scope.ts";
import { landing, statementsOf } from "../statements/statement.ts";
import { bind, declareAll, type Section } from "./declarations.ts";

/** Binds a module's imports in `scope`. `find` gives what a name means outside the module. */
export function importInto(
  cx: Context,
  scope: Scope,
  imports: readonly syntax.Import[],
  find: (name: syntax.Identifier) => Binding,
): void {
  const moduleNamed = (name: syntax.Identifier): ModuleEntity => {
    const entity = find(name).entity();
    return entity.kind === "module" ? entity : fail("not-a-module", `${name.name} is not a module`, name.span);
  };
  for (const { from, names } of imports) {
    const module = from && cx.attempt(() => moduleNamed(from));
    for (const identifier of names) {
      const { name, span } = identifier;
      const found = cx.attempt(() => (from ? exportOf(module ?? failAgain(), name, span) : find(identifier)));
      // A name that is lacked is refused where it is imported, and a bad import is reported once.
      const isSound = found && (found.span > 0 || cx.attempt(() => cx.at(span, found.entity)));
      for (const binding of isSound ? withMembers(found) : [{ name, span, entity: failAgain }])
        bind(cx, scope, binding, span);
    }
  }
}

/** What an export list names. */
export const exportedBy = (cx: Context, { name: module, exports }: syntax.Module, { names }: Scope): Binding[] =>
  (exports?.names ?? []).flatMap(({ name, span }) => {
    const binding = names.get(name);
    if (!binding) cx.report("unknown-identifier", `${module} exports ${name}, but does not declare it`, span);
    return binding ? withMembers(binding) : [];
  });

export function declareLocalModule(cx: Context, outer: Section, node: syntax.Module): void {
  const around = cx.scope;
  const scope = new Scope(around.root, [], around);
  const find = ({ name, span }: syntax.Identifier): Binding =>
    around.find(name) ?? cx.modules.get(name)?.binding ?? lookUp(around, name, span, []);
  outer.imports.push(() => importInto(cx, scope, node.imports, find));

  const isOpen = node.exports?.qualified === false;
  const promised = new Map<string, Binding>();
  for (const { name } of isOpen ? node.exports.names : []) {
    const promise = outer.promised.get(name);
    if (promise) promised.set(name, promise);
    outer.promised.delete(name);
  }
  const owner = cx.symbols.claim(outer.owner, node.name, false);
  cx.within(scope, () => declareAll(cx, { ...outer, owner, promised }, node.block.declarations));
  for (const [name, promise] of promised) outer.promised.set(name, promise);

  const exported = exportedBy(cx, node, scope);
  bind(
    cx,
    around,
    bound(node.name, { kind: "module", name: node.name, exports: new Scope(null, exported).names }, node.span),
  );
  if (isOpen) for (const binding of exported) bind(cx, around, binding);
  outer.bodies.push(() => {
    const moduleEnd = { label: null };
    const body = cx.flowing({ moduleEnd }, () => cx.within(scope, () => statementsOf(cx, node.block.body)));
    return [...body, ...landing(moduleEnd)];
  });
}
