/** Units and the program. Every interface is read before any implementation, since implementations may use each other. */

import { programSymbols } from "../../../../../languages/facts/runtime.ts";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import type * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { Frame } from "../../../shared/building/frame.ts";
import { LongInt, SmallInt } from "../../../shared/types/standard.ts";
import type { Context, Module, Section } from "../context.ts";
import { lackedBy } from "../names/lacked.ts";
import { statementsOf } from "../statements/statement.ts";
import { deferDeclaration } from "../symbols/deferred.ts";
import { bind, copyOfNames, type Names, newNames, newScope, type Scope } from "../symbols/names.ts";
import { closeSection, declareAll, declareOne, namesIn, overloadedIn, singlesOf } from "./declarations.ts";
import { integerNames, predeclaredNames } from "./predeclared.ts";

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

export class Modules {
  private readonly cx: Context;
  private readonly systemScope: Scope;
  private readonly interfaces = new Map<string, Section>();

  constructor(cx: Context) {
    this.cx = cx;
    const lacked = newScope(null, newNames(lackedBy("System")));
    const predeclared = newScope(newScope(lacked, predeclaredNames(cx)), integerNames(cx, SmallInt));
    this.systemScope = newScope(predeclared, cx.system);
  }

  /** Adds the units' names to a scope, each hiding those before it, and then the units themselves. */
  private using(outer: Scope, uses: readonly syntax.Identifier[], listed: Set<string>): Scope {
    const units = newNames();
    let scope = outer;
    for (const { name, span } of uses) {
      const key = name.toLowerCase();
      if (listed.has(key)) this.cx.report("duplicate", `${name} is already in use here; list it once`, span);
      listed.add(key);
      const names = this.interfaces.get(key)?.scope.names;
      if (!names) continue;
      scope = newScope(scope, names);
      bind(units, name, { kind: "unit", name, scope: newScope(null, names) });
    }
    return uses.length > 0 ? newScope(scope, units) : outer;
  }

  /** A scope for the module's own names, which its name can qualify. */
  private own(outer: Scope, { name }: syntax.Module, names: Names): Scope {
    const units = newNames();
    bind(units, name, { kind: "unit", name, scope: newScope(null, names) });
    bind(units, "System", { kind: "unit", name: "System", scope: this.systemScope });
    return newScope(newScope(outer, units), names);
  }

  readInterface(node: syntax.Module, isSystem: boolean, isMain: boolean): Section {
    const { cx } = this;
    const { fromRuntime, name, mode } = node;
    const integers = integerNames(cx, mode === "objfpc" || mode === "delphi" ? LongInt : SmallInt);
    const imports = this.using(newScope(this.systemScope, integers), node.interfaceUses, new Set());
    const owner = node.isUnit ? name : "";
    const frame = new Frame(
      node.isUnit ? cx.symbols.claim(owner, "initialization", fromRuntime) : programSymbols.main,
      null,
    );
    const module = {
      name: owner,
      fromRuntime,
      defines: !fromRuntime || isMain,
      frame,
      classHooks: [],
      globals: [],
    };
    const scope = this.own(imports, node, isSystem ? cx.system : newNames(fromRuntime ? lackedBy(name) : undefined));
    const section: Section = { module, owner, isLocal: false, scope, awaited: new Set() };
    if (node.isUnit) this.interfaces.set(name.toLowerCase(), section);
    if (module.defines) cx.inSection(section, frame, () => declareAll(cx, node.interfaceDeclarations));
    else this.defer(section, node.interfaceDeclarations);
    if (isSystem) this.hideCompilerCalls(node.interfaceDeclarations);
    return section;
  }

  /** A program uses little of the runtime, so each of its declarations waits until it is wanted. */
  private defer(section: Section, nodes: readonly syntax.Declaration[]): void {
    const { cx } = this;
    const overloaded = overloadedIn(nodes);
    for (const node of nodes.flatMap(singlesOf)) {
      let done = false;
      const declare = (): void => {
        if (done) return;
        done = true;
        cx.inSection(section, section.module.frame, () => declareOne(cx, node, overloaded));
      };
      const members = node.kind === "TypeDefinition" && node.type.kind === "EnumType" ? node.type.members : [];
      for (const name of [...namesIn(node), ...members.map((member) => member.name)])
        deferDeclaration(section.scope.names, name, declare);
    }
  }

  private hideCompilerCalls(nodes: readonly syntax.Declaration[]): void {
    const files = this.cx.setting.sources.filter(({ path }) =>
      /system\/(compiler-calls|unit-calls|services)\.inc$/.test(path),
    );
    const isInside = (span: number): boolean =>
      files.some(({ start, text }) => start <= span && span < start + text.length);
    for (const node of nodes.flatMap(singlesOf)) {
      if (isInside(node.span)) for (const name of namesIn(node)) this.cx.system.hidden.add(name.toLowerCase());
    }
  }

  readImplementation(node: syntax.Module, exported: Section): Elaborated {
    const { cx } = this;
    const { module, owner } = exported;
    const { frame } = module;
    const last = new Frame(cx.symbols.claim(node.isUnit ? owner : node.name, "finalization", node.fromRuntime), null);
    if (!module.defines)
      return { node, module, initialization: { frame, body: [] }, finalization: { frame: last, body: [] } };
    const names = copyOfNames(exported.scope.names);
    const listed = new Set(node.interfaceUses.map(({ name }) => name.toLowerCase()));
    const imports = this.using(exported.scope.parent ?? this.systemScope, node.implementationUses, listed);
    const section = { ...exported, scope: this.own(imports, node, names) };
    return cx.inSection(section, frame, () => {
      origin.span = node.span;
      declareAll(cx, node.implementationDeclarations);
      const initialization = { frame, body: statementsOf(cx, node.initialization) };
      const finalization = {
        frame: last,
        body: cx.inSection(section, last, () => statementsOf(cx, node.finalization)),
      };
      closeSection(cx);
      return { node, module, initialization, finalization };
    });
  }
}
