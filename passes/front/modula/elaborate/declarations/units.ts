/** Definition, implementation and program modules, and the routines by which the runtime starts and ends a program. */

import { programSymbols } from "../../../../../languages/facts/runtime.ts";
import type * as syntax from "../../../../../languages/generated/ModulaDecoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { definitionOf, Frame } from "../../../shared/building/frame.ts";
import { fail } from "../../../shared/errors.ts";
import { Bool } from "../../../shared/types/standard.ts";
import type { Context } from "../context.ts";
import { type Binding, bound, type ModuleEntity, Scope, withMembers } from "../scope.ts";
import { standardScope, systemModule } from "../standard/names.ts";
import { statementsOf } from "../statements/statement.ts";
import { complete, declareAll, type Section, sectionOf } from "./declarations.ts";
import { exportedBy, importInto } from "./modules.ts";

interface Definition {
  readonly scope: Scope;
  readonly section: Section;
  readonly own: readonly Binding[];
}

function register(cx: Context, module: ModuleEntity, span: number): void {
  cx.modules.set(module.name, { ...module, binding: bound(module.name, module, span) });
}

function importModules(cx: Context, scope: Scope, { imports }: syntax.Module): void {
  const find = ({ name, span }: syntax.Identifier): Binding =>
    cx.modules.get(name)?.binding ?? fail("module-not-found", `cannot find the module ${name}`, span);
  importInto(cx, scope, imports, find);
}

/** In PIM4 a definition module exports all that it declares, so an export list is only checked. */
function readDefinition(cx: Context, standard: Scope, { module, fromRuntime }: syntax.Unit): Definition {
  const scope = new Scope(standard);
  const section = { ...sectionOf(module.name, null), fromRuntime };
  importModules(cx, scope, module);
  const imported = scope.names.size;
  cx.within(scope, () => declareAll(cx, section, module.block.declarations));
  complete(cx, section);
  exportedBy(cx, module, scope);
  const own = [...scope.names.values()].slice(imported);
  const exports = new Scope(null, own.flatMap(withMembers)).names;
  register(cx, { kind: "module", name: module.name, exports }, module.span);
  // In an ISO program, `lex` has read this one in place of the library's Strings.
  if (fromRuntime && module.name === "IsoStrings" && !cx.modules.has("Strings"))
    register(cx, { kind: "module", name: "Strings", exports }, module.span);
  return { scope, section, own };
}

/** The statements of a module, after those of its local modules. They are built in the current frame. */
function bodyOf(cx: Context, scope: Scope, section: Section, module: syntax.Module): tree.Stmt[] {
  importModules(cx, scope, module);
  cx.debugNotes?.routines.set(cx.frame.symbol, { end: module.block.span });
  return cx.within(scope, () => {
    declareAll(cx, section, module.block.declarations);
    const statements = module.block.body.filter(({ kind }) => kind !== "Finally");
    return [...complete(cx, section), ...statementsOf(cx, statements)];
  });
}

/** Defines the routine for a module's FINALLY part, if it has one, and gives its symbol. */
function finalizationOf(cx: Context, scope: Scope, { name, block }: syntax.Module): string | null {
  const part = block.body.at(-1);
  if (part?.kind !== "Finally") return null;
  const frame = new Frame(cx.symbols.claim(name, "finalization", false), null);
  cx.frame = frame;
  const body = cx.within(scope, () => statementsOf(cx, part.body));
  cx.addRoutine(frame, definitionOf(frame, "allowed", [], body, part.span));
  return frame.symbol;
}

/** Gives the module as a unit, if it has anything to initialize or finalize. */
function implement(cx: Context, { scope, section, own }: Definition, module: syntax.Module): tree.Unit[] {
  const { name, span } = module;
  const frame = new Frame(cx.symbols.claim(name, "initialization", false), null);
  cx.frame = frame;
  const settled = own.filter((binding) => !section.promised.has(binding.name));
  const inside = new Scope(scope, settled);
  const body = bodyOf(cx, inside, section, module);
  const finalization = finalizationOf(cx, inside, module);
  cx.revealed.clear();
  for (const missing of section.promised.keys())
    cx.report(
      "definition-mismatch",
      `the definition of ${name} declares ${missing}, but this module does not implement it`,
      span,
    );
  section.promised.clear();
  if (body.length === 0 && !finalization) return [];
  cx.addRoutine(frame, definitionOf(frame, "allowed", [], body, span));
  return [tree.Unit(name, frame.symbol, finalization, span)];
}

function addProgram(cx: Context, scope: Scope, module: syntax.Module, imported: readonly tree.Unit[]): void {
  const { name, span } = module;
  const [main, finalize] = [new Frame(programSymbols.main, null), new Frame(programSymbols.finalize, null)];
  cx.frame = main;
  const body = bodyOf(cx, scope, sectionOf("", null), module);
  const finalization = finalizationOf(cx, scope, module);
  const units = finalization ? [...imported, tree.Unit(name, null, finalization, span)] : imported;
  const start = units.length > 0 ? [tree.InitializeUnits(units, span)] : [];
  const end = units.some((unit) => unit.finalization) ? [tree.FinalizeUnits(units, span)] : [];
  cx.addRoutine(main, definitionOf(main, "allowed", [], [...start, ...body], span));
  cx.addGlobal(programSymbols.catches, Bool, [], span);
  cx.addRoutine(finalize, definitionOf(finalize, "allowed", [], end, span));
}

export function addUnits(cx: Context, units: readonly syntax.Unit[]): void {
  const standard = standardScope(cx);
  register(cx, systemModule(cx), 0);
  const definitions = new Map<string, Definition>();
  const started: tree.Unit[] = [];
  for (const unit of units) {
    const { role, module } = unit;
    const definition = definitions.get(module.name);
    if (role === "definition") definitions.set(module.name, readDefinition(cx, standard, unit));
    else if (role === "implementation" && definition) started.push(...implement(cx, definition, module));
    else addProgram(cx, new Scope(standard), module, started);
  }
  for (const [name, { section }] of definitions) {
    const [first] = section.fromRuntime ? [] : section.promised.values();
    if (first)
      cx.report(
        "module-not-found",
        `cannot find ${name}.mod, which must implement ${first.name}; put it beside ${name}.def`,
        first.span,
      );
  }
}
