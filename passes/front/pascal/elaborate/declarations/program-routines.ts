/** The routines by which the runtime starts and ends a program: see `programSymbols`. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import { programSymbols } from "../../../../../languages/facts/runtime.ts";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { definitionOf, Frame } from "../../../shared/building/frame.ts";
import { integer } from "../../../shared/constants/values.ts";
import { Bool } from "../../../shared/types/standard.ts";
import { contains, type Type } from "../../../shared/types/types.ts";
import type { Context, StaticVariable } from "../context.ts";
import { performSystem } from "../conversions/calls.ts";
import { noteMain } from "../operations/debugging.ts";
import type { Elaborated, Phase } from "./modules.ts";
import { clearThreadVariants } from "./thread-variants.ts";

const callOf = (symbol: string): tree.Stmt => tree.Evaluate(tree.Call(tree.Direct(symbol), [], builtin.Void));

function define(cx: Context, { frame, body }: Phase): void {
  cx.addRoutine(frame, definitionOf(frame, "allowed", [], body, origin.span));
}

const hooksOf = ({ module }: Elaborated, role: syntax.Role): tree.Stmt[] =>
  module.classHooks.filter(({ method }) => method?.role === role).map(({ symbol }) => callOf(symbol));

const placeOf = (cx: Context, { symbol, type, starts }: StaticVariable): tree.Place =>
  (starts === "in each thread" ? tree.ThreadGlobal : tree.Global)(symbol, cx.id(type));

/** As in fpc, a variable that nothing uses is not told to its operators. */
const isOperated = (cx: Context, { module }: Elaborated, { symbol, type, starts }: StaticVariable): boolean =>
  (starts === "with a value" || module.fromRuntime || cx.usedGlobals.has(symbol)) && cx.hasOperators(type);

function startOf(cx: Context, unit: Elaborated): Phase {
  const initialized = unit.module.globals
    .filter((global) => global.starts !== "with a value" && isOperated(cx, unit, global))
    .map((global) => tree.Initialize(placeOf(cx, global)));
  const { frame, body } = unit.initialization;
  return { frame, body: [...initialized, ...hooksOf(unit, "constructor"), ...body] };
}

/** A unit releases its interfaces and managed records itself, since their code may need the units that it uses. */
function endOf(cx: Context, unit: Elaborated): Phase {
  const { globals, fromRuntime } = unit.module;
  const released = globals
    .filter((global) => {
      const { type } = global;
      if (cx.hasOperators(type)) return isOperated(cx, unit, global);
      return cx.isManaged(type) && (fromRuntime || mayRunCode(cx, type));
    })
    .map((global) => tree.Finalize(placeOf(cx, global)));
  const { frame, body } = unit.finalization;
  return { frame, body: [...body, ...hooksOf(unit, "destructor").reverse(), ...released] };
}

const mayRunCode = (cx: Context, type: Type, seen: readonly Type[] = []): boolean =>
  cx.hasOperators(type) ||
  contains(
    type,
    (part) =>
      part.kind === "interface" ||
      (part.kind === "dynamic" && !seen.includes(part) && mayRunCode(cx, part.element, [...seen, part])),
  );

/** A program sees only the interface of a unit that is built ahead, so each but System has both routines, even if empty. */
export function addUnitRoutines(cx: Context, unit: Elaborated): void {
  if (unit.node.name === "System") return;
  cx.at(unit.node.span, () => {
    define(cx, startOf(cx, unit));
    define(cx, endOf(cx, unit));
  });
}

/** `inOrder` has the modules as they start, and the name of each that was built ahead. */
export function addProgramRoutines(cx: Context, program: Elaborated, inOrder: readonly (Elaborated | string)[]): void {
  const main: Phase = { frame: program.initialization.frame, body: [] };
  const finalize: Phase = { frame: new Frame(programSymbols.finalize, null), body: [] };

  /** The symbol of one of a unit's procedures; null if it would do nothing. */
  function procedureFor(phase: Phase, caller: Phase): string | null {
    const { frame, body } = phase;
    if (body.length + frame.prologue.length === 0) return null;
    define(cx, phase);
    caller.frame.callees.add(frame.symbol);
    return frame.symbol;
  }

  // The program is the last of the units, for the sake of its class destructors and its interfaces.
  const units = inOrder.flatMap((unit) => {
    if (typeof unit === "string")
      return tree.Unit(unit, `${unit}.initialization`, `${unit}.finalization`, program.node.span);
    return cx.at(unit.node.span, () => {
      const start = unit === program ? null : procedureFor(startOf(cx, unit), main);
      const end = procedureFor(endOf(cx, unit), finalize);
      return start || end ? tree.Unit(unit.node.name, start, end) : [];
    });
  });
  cx.at(program.node.span, () => {
    if (cx.hasCodePages) main.body.push(performSystem(cx, "UseCodePages", [integer(cx.assumedPage)]));
    const globals = inOrder.flatMap((unit) => (typeof unit === "string" ? [] : unit.module.globals));
    main.body.push(...clearThreadVariants(cx, globals));
    if (units.length > 0) {
      main.body.push(tree.InitializeUnits(units));
      finalize.body.push(tree.FinalizeUnits(units));
    }
    for (const { symbol, type, span } of cx.globals) {
      if (cx.isManaged(type) && !cx.hasOperators(type))
        finalize.body.push(tree.Finalize(tree.Global(symbol, cx.id(type), span), span));
    }
    cx.addGlobal(
      programSymbols.catches,
      Bool,
      cx.catches ? [tree.Cell(0, tree.Int(1, builtin.Boolean))] : [],
      origin.span,
    );
    if (cx.startsThreads) cx.addGlobal(programSymbols.startsThreads, Bool, [], origin.span);
    noteMain(cx, program.node);
    define(cx, { frame: main.frame, body: [...main.body, ...startOf(cx, program).body] });
    define(cx, finalize);
  });
}
