/** Names and what they mean. Letter case counts. */

import type * as syntax from "../../../../languages/generated/ModulaDecoded.ts";
import type * as tree from "../../../../languages/generated/Typed.ts";
import type { Frame } from "../../shared/building/frame.ts";
import type { Value } from "../../shared/constants/values.ts";
import { fail } from "../../shared/errors.ts";
import type { Signature, Type } from "../../shared/types/types.ts";

export interface ModuleEntity {
  readonly kind: "module";
  readonly name: string;
  readonly exports: ReadonlyMap<string, Binding>;
}

export interface Routine {
  readonly name: string;
  readonly symbol: string;
  readonly signature: Signature;
  /** The frame of the procedure that it is nested in. */
  readonly parent: Frame | null;
  readonly span: number;
}

export interface StandardProcedure {
  readonly kind: "standard";
  readonly name: string;
  readonly arity: readonly [least: number, most: number];
  call(args: readonly syntax.Expr[]): Value | tree.Stmt;
}

export type Entity =
  /** A constant or a variable. How a local is reached depends on where it is mentioned. */
  | { readonly kind: "value"; readonly find: () => Value }
  | { readonly kind: "type"; readonly type: Type }
  | { readonly kind: "procedure"; readonly routine: Routine }
  | ModuleEntity
  | StandardProcedure;

/** An import or an export puts the same binding into another scope. */
export interface Binding {
  readonly name: string;
  readonly span: number;
  readonly entity: () => Entity;
  /** The members of an enumeration, which go wherever its name goes. */
  readonly members?: readonly Binding[];
}

export const bound = (name: string, entity: Entity, span: number = 0): Binding => ({
  name,
  span,
  entity: () => entity,
});

export const withMembers = (binding: Binding): Binding[] => [binding, ...(binding.members ?? [])];

export class Scope {
  readonly names = new Map<string, Binding>();
  readonly parent: Scope | null;
  /** Around a local module: what it cannot see unless it imports it. */
  readonly beyond: Scope | null;

  constructor(parent: Scope | null, bindings: Iterable<Binding> = [], beyond: Scope | null = null) {
    this.parent = parent;
    this.beyond = beyond ?? parent?.beyond ?? null;
    for (const binding of bindings) this.names.set(binding.name, binding);
  }

  /** The standard names, which every module sees. */
  get root(): Scope {
    return this.parent?.root ?? this;
  }

  find(name: string): Binding | undefined {
    return this.names.get(name) ?? this.parent?.find(name);
  }

  visible(): string[] {
    return [...this.names.keys(), ...(this.parent?.visible() ?? [])];
  }
}

function caseHint(name: string, candidates: Iterable<string>): string | undefined {
  const alike = [...candidates].find((other) => other.toLowerCase() === name.toLowerCase());
  return alike && `; letter case counts, so did you mean ${alike}?`;
}

export function lookUp(scope: Scope, name: string, span: number, modules: Iterable<ModuleEntity>): Binding {
  const found = scope.find(name);
  if (found) return found;
  const exporter = [...modules].find(({ exports }) => exports.has(name));
  const hint = scope.beyond?.find(name)
    ? "; a local module sees only what it imports"
    : exporter
      ? `; add FROM ${exporter.name} IMPORT ${name}`
      : caseHint(name, scope.visible());
  return fail("unknown-identifier", `${name} is not declared${hint ?? "; declare it or import it"}`, span);
}

export function exportOf({ name: module, exports }: ModuleEntity, name: string, span: number): Binding {
  return (
    exports.get(name) ??
    fail("unknown-identifier", `${module} does not export ${name}${caseHint(name, exports.keys()) ?? ""}`, span)
  );
}
