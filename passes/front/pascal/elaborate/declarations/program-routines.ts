/** The routines by which the runtime starts and ends a program: see `programSymbols`. */
import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import { programSymbols } from "../../../../../languages/facts/runtime.ts";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { Frame } from "../../../shared/building/frame.ts";
import { Bool, LongInt } from "../../../shared/types/standard.ts";
import { contains, isManaged, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { definitionOf } from "./bodies.ts";
import type { Elaborated, Phase } from "./modules.ts";

/** How many units with a finalization are owed it. It falls first, so that a Halt in one does not run it again. */
const owedSymbol = "program.unitsToFinalize";

const callOf = (symbol: string): tree.Stmt => tree.Evaluate(tree.Call(tree.Direct(symbol), [], builtin.Void));

function define(cx: Context, { frame, body }: Phase): void {
  cx.addRoutine(frame, definitionOf(frame, "allowed", [], body, origin.span));
}

const hooksOf = ({ module }: Elaborated, role: syntax.Role): tree.Stmt[] =>
  module.classHooks.filter(({ method }) => method?.role === role).map(({ symbol }) => callOf(symbol));

const startOf = (unit: Elaborated): Phase => ({
  frame: unit.initialization.frame,
  body: [...hooksOf(unit, "constructor"), ...unit.initialization.body],
});

/** A unit releases its interfaces itself, since their destructors may need the units that it uses. */
function endOf(cx: Context, unit: Elaborated): Phase {
  const { globals, fromRuntime } = unit.module;
  const released = globals
    .filter(({ type }) => isManaged(type) && (fromRuntime || mayHoldInterface(type)))
    .map(({ symbol, type }) => tree.Finalize(tree.Global(symbol, cx.id(type))));
  const { frame, body } = unit.finalization;
  return { frame, body: [...body, ...hooksOf(unit, "destructor").reverse(), ...released] };
}

const mayHoldInterface = (type: Type, seen: readonly Type[] = []): boolean =>
  contains(
    type,
    (part) =>
      part.kind === "interface" ||
      (part.kind === "dynamic" && !seen.includes(part) && mayHoldInterface(part.element, [...seen, part])),
  );

/** A program sees only the interfaces of the runtime's units, so each but System has both routines, even if empty. */
export function addRuntimeRoutines(cx: Context, modules: readonly Elaborated[]): void {
  for (const unit of modules.slice(1).slice(-1)) {
    origin.span = unit.node.span;
    define(cx, startOf(unit));
    define(cx, endOf(cx, unit));
  }
}

export function addProgramRoutines(cx: Context, modules: readonly Elaborated[]): void {
  const program = modules[modules.length - 1];
  const main: Phase = { frame: program.initialization.frame, body: [] };
  const finalize: Phase = { frame: new Frame(programSymbols.finalize, null), body: [] };
  const run = (caller: Phase, { module }: Elaborated, callee: Phase): tree.Stmt => {
    if (module.defines) define(cx, callee);
    caller.frame.callees.add(callee.frame.symbol);
    return callOf(callee.frame.symbol);
  };
  const owed = (): tree.Place => tree.Global(owedSymbol, builtin.LongInt);
  const number = (value: number): tree.Expr => tree.Int(value, builtin.LongInt);

  for (const unit of modules.slice(1)) {
    origin.span = unit.node.span;
    const [start, end] = [startOf(unit), endOf(cx, unit)];
    const isNeeded = ({ body, frame }: Phase): boolean =>
      !unit.module.defines || body.length + frame.prologue.length > 0;
    if (unit !== program && isNeeded(start)) main.body.push(run(main, unit, start));
    if (!isNeeded(end)) continue;
    const count = finalize.body.length + 1;
    main.body.push(tree.Assign(number(count), owed()));
    const isOwed = tree.Compare("eq", tree.Load(owed(), builtin.LongInt), number(count), builtin.Boolean);
    finalize.body.unshift(
      tree.If(isOwed, tree.Block([tree.Assign(number(count - 1), owed()), run(finalize, unit, end)]), null),
    );
  }
  origin.span = program.node.span;
  if (finalize.body.length > 0) cx.addGlobal(owedSymbol, LongInt, [], origin.span);
  for (const { symbol, type, span } of cx.globals) {
    if (isManaged(type)) finalize.body.push(tree.Finalize(tree.Global(symbol, cx.id(type), span), span));
  }
  cx.addGlobal(
    programSymbols.catches,
    Bool,
    cx.catches ? [tree.Cell(0, tree.Int(1, builtin.Boolean))] : [],
    origin.span,
  );
  if (cx.startsThreads) cx.addGlobal(programSymbols.startsThreads, Bool, [], origin.span);
  define(cx, { frame: main.frame, body: [...main.body, ...startOf(program).body] });
  define(cx, finalize);
}
