/**
 * A block's declarations. All its names are bound first, and each gets its meaning when it is first wanted, so a name
 * may be used ahead of its declaration.
 */
import type * as syntax from "../../../../../languages/generated/ModulaDecoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import type { Frame } from "../../../shared/building/frame.ts";
import { ordinal, variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { Void } from "../../../shared/types/standard.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { staticOf } from "../expressions/expression.ts";
import { type Binding, bound, type Entity, type Scope } from "../scope.ts";
import { spell } from "../types.ts";
import { declareLocalModule } from "./modules.ts";
import { declareProcedure } from "./procedures.ts";
import { enumerationOf, enumerationsIn, typeOf } from "./types.ts";

/** Where declarations stand, and the work that they leave for later. */
export interface Section {
  /** What the symbols of its routines and variables start with. */
  readonly owner: string;
  /** The procedure that its variables are local to, if there is one. */
  readonly frame: Frame | null;
  /** True in a definition module of the library, whose names stand for the runtime's. */
  readonly fromRuntime: boolean;
  /** The procedures and opaque types of the definition module that are still to be implemented. */
  readonly promised: Map<string, Binding>;
  /** The imports of local modules, outermost first. They wait until every name is bound. */
  readonly imports: (() => void)[];
  /** The bodies of procedures, and of local modules, which give statements to run first. They wait for every meaning. */
  readonly bodies: (() => tree.Stmt[])[];
}

export function sectionOf(owner: string, frame: Frame | null): Section {
  return { owner, frame, fromRuntime: false, promised: new Map(), imports: [], bodies: [] };
}

export function bind(cx: Context, scope: Scope, binding: Binding, span: number = binding.span): Binding {
  const earlier = scope.names.get(binding.name);
  if (!earlier || earlier === binding) scope.names.set(binding.name, binding);
  else cx.report("duplicate", `${binding.name} is already declared or imported here; choose another name`, span);
  return binding;
}

export function declare(
  cx: Context,
  { name, span }: syntax.Identifier | syntax.Procedure | syntax.Constant,
  meaning: () => Entity,
): Binding {
  const entity = cx.lazily(name, span, meaning);
  cx.postponed.push(entity);
  return bind(cx, cx.scope, { name, span, entity });
}

/** In the library, `M.x` is the runtime's `Modula.M_x`. */
export const symbolFor = (cx: Context, { owner, fromRuntime }: Section, name: string): string =>
  fromRuntime ? `Modula.${owner}_${name}` : cx.symbols.claim(owner, name, false);

export function declareAll(cx: Context, section: Section, nodes: readonly syntax.Declaration[]): void {
  for (const node of nodes) {
    switch (node.kind) {
      case "Constant":
        declare(cx, node, () => {
          const value = staticOf(cx, node.value);
          return { kind: "value", find: () => ({ ...value, span: origin.span }) };
        });
        break;
      case "TypeDefinition":
        declareType(cx, section, node);
        break;
      case "Variables":
        declareVariables(cx, section, node);
        break;
      case "Procedure":
        declareProcedure(cx, section, node);
        break;
      case "LocalModule":
        declareLocalModule(cx, section, node.module);
    }
  }
}

/** Does what the declarations left for later, and gives the statements of the local modules. */
export function complete(cx: Context, { imports, bodies }: Section): tree.Stmt[] {
  for (const link of imports) link();
  while (cx.postponed.length > 0) for (const work of cx.postponed.splice(0)) cx.attempt(work);
  return bodies.flatMap((body) => cx.attempt(body) ?? []);
}

function declareMembers(cx: Context, type: syntax.Type, name?: string): Binding[] {
  return enumerationsIn(type).flatMap((node) => {
    const enumeration = enumerationOf(node, node === type ? name : undefined);
    cx.enumerations.set(node, enumeration);
    return node.members.map(({ name, span }, value) =>
      bind(cx, cx.scope, bound(name, { kind: "value", find: () => ordinal(value, enumeration) }, span)),
    );
  });
}

function declareType(cx: Context, section: Section, { name, type: written, span }: syntax.TypeDefinition): void {
  const { promised, fromRuntime } = section;
  if (!written) {
    const opaque = bound(name, { kind: "type", type: cx.words.pointerTo(Void, name) }, span);
    promised.set(name, bind(cx, cx.scope, opaque));
    return;
  }
  const members = declareMembers(cx, written, name);
  const promise = promised.get(name);
  promised.delete(name);
  const entity = cx.lazily(name, span, (): Entity => {
    const type = typeOf(cx, written, name);
    return promise ? reveal(cx, promise, type) : { kind: "type", type };
  });
  // What an opaque type is must be known before any heading is compared with its definition.
  if (promise) cx.postponed.unshift(entity);
  else cx.postponed.push(entity);
  const borrowed = fromRuntime ? membersBehind(cx, written) : [];
  bind(cx, cx.scope, { name, span, entity, members: written.kind === "EnumType" ? members : borrowed });
}

/** ISO's library says `TYPE T = M.T` to hand on an enumeration with its members. */
function membersBehind(cx: Context, written: syntax.Type): readonly Binding[] {
  if (written.kind !== "NamedType" || written.name.kind !== "Select" || written.name.base.kind !== "Name") return [];
  return cx.modules.get(written.name.base.name)?.exports.get(written.name.name)?.members ?? [];
}

function reveal(cx: Context, { name, entity }: Binding, type: Type): Entity {
  const opaque = entity();
  if (opaque.kind !== "type")
    fail("definition-mismatch", `the definition module declares ${name} as a procedure, not a type`);
  if (type.kind !== "pointer")
    fail(
      "definition-mismatch",
      `the opaque type ${name} must be a pointer, not ${type.name === name ? `this ${type.kind}` : spell(type)}`,
    );
  cx.revealed.set(opaque.type, cx.actual(type));
  cx.opaqueTypes.set(opaque.type, cx.actual(type));
  return opaque;
}

/** A local of `frame`, as it is reached from wherever it is mentioned. */
export function localAt(cx: Context, frame: Frame, local: number, type: Type, byReference: boolean): Entity {
  const placeOf = (up: number, id: number): tree.Place =>
    up > 0 ? tree.Outer(up, local, id) : byReference ? tree.Referent(local, id) : tree.Local(local, id);
  return { kind: "value", find: () => variable(placeOf(cx.frame.depth - frame.depth, cx.id(type)), type, null) };
}

function declareVariables(cx: Context, section: Section, node: syntax.Variables): void {
  declareMembers(cx, node.type);
  const shared = cx.lazily(node.names[0].name, node.span, () => typeOf(cx, node.type));
  for (const identifier of node.names) {
    declare(cx, identifier, () => {
      const [{ name, span }, type] = [identifier, shared()];
      if (section.frame) {
        const local = cx.addLocal(name, type);
        cx.debugNotes?.addVariable(section.frame.symbol, { name, type, storage: { kind: "local", local }, span });
        return localAt(cx, section.frame, local, type, false);
      }
      const symbol = symbolFor(cx, section, name);
      if (!section.fromRuntime) {
        cx.addGlobal(symbol, type, [], span);
        cx.debugNotes?.addVariable(null, { name, type, storage: { kind: "global", symbol }, span });
      }
      return { kind: "value", find: () => variable(tree.Global(symbol, cx.id(type)), type, null) };
    });
  }
}
