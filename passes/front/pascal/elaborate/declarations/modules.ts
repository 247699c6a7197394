/** Units and the program. Every interface is read before any implementation, since implementations may use each other. */

import { programSymbols } from "../../../../../languages/facts/runtime.ts";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import type * as tree from "../../../../../languages/generated/Typed.ts";
import { Frame } from "../../../shared/building/frame.ts";
import { LongInt, SmallInt } from "../../../shared/types/standard.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context, Module, Section } from "../context.ts";
import { unitsImpliedBy } from "../conversions/iso-calls.ts";
import { lackedBy } from "../names/lacked.ts";
import { bodyOf } from "../statements/statement.ts";
import { bind, copyOfNames, type Names, newNames, newScope, type Scope } from "../symbols/names.ts";
import { StoredUnits } from "../symbols/stored-units.ts";
import { closeSection, declareAll, namesIn, singlesOf } from "./declarations.ts";
import { bindParameters } from "./file-bindings.ts";
import { Specialisations } from "./generics/specialisations.ts";
import { logged } from "./logged-bodies.ts";
import { integerNames, predeclaredNames, typesOfNoUnit } from "./predeclared.ts";

/** The statements that start or end a unit or the program, and the frame that they were built in. */
export interface Phase {
  readonly frame: Frame;
  readonly body: tree.Stmt[];
}

export interface Elaborated {
  readonly node: syntax.Module;
  readonly module: Module;
  readonly initialization: Phase;
  readonly finalization: Phase;
}

const usesObjPas = (mode: syntax.Mode): boolean => mode === "objfpc" || mode === "delphi";

export class Modules {
  private readonly cx: Context;
  /** The runtime's units. One of the program's own hides any of its name. */
  readonly stored: StoredUnits;
  readonly specialisations: Specialisations;
  private programName = "";
  private readonly predeclared: Scope;
  private readonly interfaces = new Map<string, Section>();

  constructor(cx: Context) {
    this.cx = cx;
    const [lacked, predeclared] = [newScope(null, newNames(lackedBy("System"))), predeclaredNames(cx)];
    this.predeclared = newScope(newScope(lacked, predeclared), integerNames(cx, SmallInt));
    this.stored = new StoredUnits(cx.setting.library, typesOfNoUnit(cx, predeclared));
    cx.stored = this.stored;
    this.specialisations = new Specialisations(cx, this);
    cx.specialiser = this.specialisations;
  }

  private get systemScope(): Scope {
    return newScope(this.predeclared, this.cx.system);
  }

  private namesOf(unit: string): Names | undefined {
    const own = this.interfaces.get(unit.toLowerCase());
    if (own) return own.scope.names;
    if (unit.toLowerCase() === "system") return this.cx.system;
    const stored = this.stored.namesOf(unit);
    return stored && { ...stored, lacked: lackedBy(unit) };
  }

  /** Adds the units' names to a scope, each hiding those before it, and then the units themselves. */
  private using(
    outer: Scope,
    uses: readonly Pick<syntax.Identifier, "name" | "span">[],
    listed: Set<string>,
    namesOf = (unit: string): Names | undefined => this.namesOf(unit),
  ): Scope {
    const units = newNames();
    let scope = outer;
    for (const { name, span } of uses) {
      const key = name.toLowerCase();
      if (listed.has(key))
        this.cx.report(
          "duplicate",
          `${name} is already listed, or is this module's own name; use each name once`,
          span,
        );
      listed.add(key);
      const names = namesOf(name);
      if (!names) continue;
      scope = newScope(scope, names);
      bind(units, name, { kind: "unit", name, scope: newScope(null, names) });
    }
    return uses.length > 0 ? newScope(scope, units) : outer;
  }

  /** A scope for the module's own names, which its name can qualify. */
  private own(outer: Scope, { name, mode }: Pick<syntax.Module, "name" | "mode">, names: Names): Scope {
    const units = newNames();
    bind(units, name, { kind: "unit", name, scope: newScope(null, names) });
    bind(units, "System", { kind: "unit", name: "System", scope: this.systemScope });
    if (usesObjPas(mode)) {
      const scope = newScope(this.systemScope, integerNames(this.cx, LongInt));
      bind(units, "ObjPas", { kind: "unit", name: "ObjPas", scope });
    }
    return newScope(newScope(outer, units), names);
  }

  private impliedBy(mode: syntax.Mode): Scope {
    const integers = integerNames(this.cx, usesObjPas(mode) ? LongInt : SmallInt);
    return unitsImpliedBy(mode).reduce(
      (outer, unit) => newScope(outer, this.cx.impliedUnit(unit)),
      newScope(this.systemScope, integers),
    );
  }

  /** What a stored unit's templates see. Of its implementation, that is only the units that it uses. */
  scopeOfStored(unit: string, part: "interface" | "implementation"): Scope {
    const [heading, names] = [this.stored.headingOf(unit), this.stored.namesOf(unit)];
    if (!heading || !names) throw new Error(`the runtime has no unit ${unit}`);
    const uses = part === "interface" ? heading.uses.slice(0, heading.interfaceUses) : heading.uses;
    // A program's own unit may hide one of the runtime's from the program, but not from the runtime.
    const namesOf = (name: string): Names | undefined =>
      this.cx.setting.isRuntime ? this.namesOf(name) : this.stored.namesOf(name);
    const listed = uses.map((name) => ({ name, span: 0 }));
    return this.own(this.using(this.impliedBy(heading.mode), listed, new Set(), namesOf), heading, names);
  }

  /** A type's name with that of its unit or program, as fpc puts it in the name of a specialisation. */
  fullNameOf({ name, symbol }: Type): string {
    const parts = (symbol ?? `System.${name}`).replace(/^user\.|#\d+/g, "").split(".");
    const startsWithUnit = parts.slice(1).some((_, at) => {
      const unit = parts.slice(0, at + 1).join(".");
      return this.interfaces.has(unit.toLowerCase()) || this.stored.isOpen(unit);
    });
    const { module } = this.cx.section;
    const home = symbol?.includes("<") && !module.specialisation ? module.name : "";
    return [...(startsWithUnit ? [] : [home || this.programName]), ...parts].join(".");
  }

  /** Specialisations in early modules depend on the program's name, on later bodies, and on the stored units in use. */
  foresee(nodes: readonly syntax.Module[]): void {
    this.specialisations.foresee(nodes);
    this.programName = nodes[nodes.length - 1].name;
    const own = new Set(nodes.map(({ name }) => name.toLowerCase()));
    for (const { name } of nodes.flatMap((node) => [...node.interfaceUses, ...node.implementationUses]))
      if (!own.has(name.toLowerCase())) this.stored.foresee(name);
  }

  readInterface(node: syntax.Module): Section {
    const { cx } = this;
    const { fromRuntime, name, mode } = node;
    const isSystem = fromRuntime && name === "System";
    if (!isSystem && !cx.system.stored && !this.interfaces.has("system"))
      cx.system = this.stored.namesOf("System") ?? cx.system;
    if (fromRuntime) cx.ownerOfSpecialisations = name;
    const imports = this.using(this.impliedBy(mode), node.interfaceUses, new Set());
    const owner = node.isUnit ? name : "";
    const frame = new Frame(
      node.isUnit ? cx.symbols.claim(owner, "initialization", fromRuntime) : programSymbols.main,
      null,
    );
    const module = {
      name: owner,
      fromRuntime,
      frame,
      classHooks: [],
      globals: [],
    };
    const scope = this.own(imports, node, isSystem ? cx.system : newNames());
    const section: Section = { module, owner, isLocal: false, scope, awaited: new Set() };
    if (node.isUnit) this.interfaces.set(name.toLowerCase(), section);
    cx.inSection(section, frame, () => declareAll(cx, node.interfaceDeclarations));
    if (fromRuntime) this.hideCompilerCalls(node.interfaceDeclarations, scope.names);
    return section;
  }

  private hideCompilerCalls(nodes: readonly syntax.Declaration[], { hidden }: Names): void {
    const files = this.cx.setting.sources.filter(({ path }) =>
      /(system|iso7185|variants)\/(compiler-calls|variant-calls|code-page-calls|unit-calls|services)\.inc$/.test(path),
    );
    const isInside = (span: number): boolean =>
      files.some(({ start, text }) => start <= span && span < start + text.length);
    for (const node of nodes.flatMap(singlesOf)) {
      if (isInside(node.span)) for (const name of namesIn(node)) hidden.add(name.toLowerCase());
    }
  }

  readImplementation(node: syntax.Module, exported: Section): Elaborated {
    const { cx } = this;
    const { module, owner } = exported;
    const { frame } = module;
    const last = new Frame(cx.symbols.claim(node.isUnit ? owner : node.name, "finalization", node.fromRuntime), null);
    const names = copyOfNames(exported.scope.names);
    const listed = new Set([node, ...node.interfaceUses].map(({ name }) => name.toLowerCase()));
    const imports = this.using(exported.scope.parent ?? this.systemScope, node.implementationUses, listed);
    const section = { ...exported, scope: this.own(imports, node, names) };
    return cx.inSection(section, frame, () => {
      declareAll(cx, node.implementationDeclarations);
      const phases = logged(cx, node, frame, () => ({
        initialization: { frame, body: [...bindParameters(cx, node), ...bodyOf(cx, node.initialization)] },
        finalization: { frame: last, body: cx.inSection(section, last, () => bodyOf(cx, node.finalization)) },
      }));
      closeSection(cx);
      return { node, module, ...phases };
    });
  }
}
