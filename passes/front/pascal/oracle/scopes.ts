/** All that the oracle uses of `elaborate`: opening scopes, declaring in them, and evaluating there. */

import {
  Call,
  type Declaration,
  type Expr,
  type Module,
  Name,
  Select,
  type Switches,
} from "../../../../languages/generated/Decoded.ts";
import { type Diagnostic, Refusal } from "../../../../languages/kit/diagnostics.ts";
import { parameterNames, partsOfOwner } from "../../../../languages/pascal/generics.ts";
import type { Setting } from "../../../driver/setting.ts";
import { Frame } from "../../shared/building/frame.ts";
import type { Value } from "../../shared/constants/values.ts";
import type { Type } from "../../shared/types/types.ts";
import { type Class, isOrdinal } from "../../shared/types/types.ts";
import { Context, type Section } from "../elaborate/context.ts";
import { declareOne, singlesOf } from "../elaborate/declarations/declarations.ts";
import { Modules } from "../elaborate/declarations/modules.ts";
import { constantOf } from "../elaborate/expressions/compile-time.ts";
import { findName } from "../elaborate/names/lookup.ts";
import { classOf } from "../elaborate/symbols/classes.ts";
import { bind, newNames, newScope, outwards, type Scope, staticScopeOf } from "../elaborate/symbols/names.ts";
import { standInFor } from "../elaborate/symbols/rehearsal.ts";
import { arityOf, type Template, templateName } from "../elaborate/symbols/templates.ts";
import { type Constant, ordinal } from "../lex/condition-values.ts";
import type { Measure, QualifiedName } from "../lex/declarations.ts";

export interface Place {
  readonly section: Section;
  readonly frame: Frame;
}

/** It builds no program. An error is shown only if a condition depends on it; otherwise `elaborate` will meet it. */
class OracleContext extends Context {
  readonly errors: Diagnostic[] = [];

  override recover(error: unknown): void {
    if (!(error instanceof Refusal)) throw error;
    this.errors.push(...error.diagnostics);
  }
}

function constantFrom(value: Value): Constant | null {
  if (value.kind === "ordinal" && value.type.kind === "boolean" && (value.value === 0 || value.value === 1))
    return ordinal(value.value === 1);
  if (value.kind === "ordinal") return isOrdinal(value.type) ? ordinal(value.value) : null;
  if (value.kind === "real") return { kind: "real", value: value.value };
  if (value.kind === "text") return { kind: "text", value: value.text };
  if (value.kind !== "list") return null;
  const ranges = value.items.flatMap(({ low, high }): [bigint, bigint][] => {
    const last = high ?? low;
    return low.kind === "ordinal" && last.kind === "ordinal" ? [[BigInt(low.value), BigInt(last.value)]] : [];
  });
  return ranges.length === value.items.length ? { kind: "set", ranges } : null;
}

const designator = ([first, ...rest]: QualifiedName, span: number): Expr =>
  rest.reduce<Expr>((base, name) => Select(base, name, span), Name(first, span));

/** A condition is decided once for all specialisations. As in fpc, a type parameter is then a type of no size. */
const unknownType = (name: string): Type => ({ ...standInFor(name), size: 0 });

export class Scopes {
  private readonly cx: OracleContext;
  private readonly modules: Modules;

  /** `switches` goes on growing. */
  constructor(switches: readonly Switches[], setting: Setting) {
    // An outline has no initial values, so what it would remark is not true of the program.
    this.cx = new OracleContext(switches, { ...setting, remarks: undefined });
    this.modules = new Modules(this.cx);
  }

  /** Also the scope of a program. The units that it uses must have been opened. */
  openInterface(module: Module): Place {
    const section = this.modules.readInterface(module);
    return { section, frame: section.module.frame };
  }

  /** `heading` lists the units that either part uses. */
  openImplementation(heading: Module, { section, frame }: Place): Place {
    const { scope } = this.modules.readInterface({ ...heading, isUnit: false });
    for (const [name, entity] of section.scope.names.entities) bind(scope.names, name, entity);
    return { section: { ...section, scope }, frame };
  }

  private templatesIn(place: Place, name: string, scope: Scope): readonly Template[] {
    const found = this.at(place, () => findName(this.cx, templateName(name), scope));
    const entity = found?.kind === "member" ? found.entity : found;
    return entity?.kind === "templates" ? entity.templates : [];
  }

  /** Outside mode delphi, a method's heading names a generic type without its parameters. */
  private ownerNamed(place: Place, name: string, arity: number, scope: Scope): Type | null {
    const { cx } = this;
    const plain = arity === 0 ? this.at(place, () => findName(cx, name, scope)) : undefined;
    if (plain?.kind === "type") return plain.type;
    const template = this.templatesIn(place, name, scope).find((each) => arity === 0 || arityOf(each) === arity);
    if (template?.node.kind !== "TypeDefinition") return null;
    const args = parameterNames(template.parameters).map(unknownType);
    const errors = cx.errors.length;
    const type = this.at(place, () => cx.attempt(() => cx.specialiser.typeFor(template, args)));
    cx.errors.length = errors;
    return type;
  }

  /** The scope of a routine; `owners` name a method's type. */
  enter(place: Place, owners: readonly string[]): Place {
    const { section, frame } = place;
    let [scope, within] = [section.scope, section.within];
    const typeParameters = newNames();
    for (const written of owners) {
      const { name, parameters } = partsOfOwner(written);
      for (const parameter of parameters)
        bind(typeParameters, parameter, { kind: "type", type: unknownType(parameter) });
      const type = this.ownerNamed(place, name, parameters.length, scope);
      const owner: Class | null = type && classOf(type);
      if (owner) [scope, within] = [staticScopeOf(section.scope, owner), owner];
    }
    return {
      section: { ...section, scope: newScope(scope, typeParameters), within, isLocal: true },
      frame: new Frame("", frame),
    };
  }

  /** The scope among the members of a type, which is declared nowhere else. */
  withinType({ section, frame }: Place, type: Declaration, owners: readonly string[]): Place {
    const aside = { section: { ...section, scope: newScope(section.scope), awaited: new Set([]) }, frame };
    const errors = this.cx.errors.length;
    this.declare(aside, type);
    this.cx.errors.length = errors;
    return this.enter(aside, owners);
  }

  declare(place: Place, node: Declaration): void {
    for (const single of singlesOf(node)) this.at(place, () => declareOne(this.cx, single, new Set()));
  }

  /** Like a unit's, such a name is declared but has no value. */
  declareName({ section }: Place, name: string): void {
    bind(section.scope.names, name, { kind: "unit", name, scope: newScope(null) });
  }

  isDeclared(place: Place, name: string, arity = 0): boolean {
    if (arity > 0) {
      const each = [...outwards(place.section.scope)].flatMap((scope) => this.templatesIn(place, name, scope));
      return each.some((template) => arityOf(template) === arity);
    }
    return this.at(place, () => findName(this.cx, name, place.section.scope)) !== undefined;
  }

  constant(place: Place, name: QualifiedName, span: number): Constant | null {
    if (!this.isDeclared(place, name[0])) return null;
    return this.evaluate(
      place,
      designator(name, span),
      (code) => code !== "unsupported" && code !== "unknown-identifier",
    );
  }

  measure(place: Place, measure: Measure, name: QualifiedName, span: number): Constant | null {
    const call = Call(designator(["System", measure], span), [designator(name, span)], span);
    return this.evaluate(place, call, (code) => code === "not-constant" || code === "not-a-value");
  }

  /** Null for an error that only means that the expression is no constant. */
  private evaluate(place: Place, expression: Expr, meansNoConstant: (code: string) => boolean): Constant | null {
    try {
      return constantFrom(this.at(place, () => constantOf(this.cx, expression)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // One without a word is about a faulty declaration, whose own error is the one to show.
      if (error.diagnostics.length === 0) throw new Refusal(this.cx.errors.slice(0, 1));
      if (meansNoConstant(error.diagnostics[0].code)) return null;
      throw error;
    }
  }

  private at<T>({ section, frame }: Place, work: () => T): T {
    return this.cx.inSection(section, frame, work);
  }
}
