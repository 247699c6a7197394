/** The routines by which the runtime starts and ends a program: see `programSymbols`. */
import { builtin } from "../../../languages/facts/builtin-types.ts";
import { programSymbols } from "../../../languages/facts/runtime.ts";
import * as tree from "../../../languages/generated/Typed.ts";
import { origin } from "../../../languages/generator/node.ts";
import type { Context } from "../context.ts";
import { Frame } from "../core/frame.ts";
import { LongInt } from "../core/standard.ts";
import { isManaged } from "../core/types.ts";
import { definitionOf } from "./bodies.ts";
import type { Elaborated, Phase } from "./modules.ts";

/** How many units with a finalization are owed it. It falls first, so that a Halt in one does not run it again. */
const owedSymbol = "program.unitsToFinalize";

export function addProgramRoutines(cx: Context, modules: readonly Elaborated[]): void {
  const program = modules[modules.length - 1];
  const main: Phase = { frame: program.initialization.frame, body: [] };
  const finalize: Phase = { frame: new Frame(programSymbols.finalize, null), body: [] };
  const define = ({ frame, body }: Phase): void =>
    cx.addRoutine(frame, definitionOf(frame, "allowed", [], body, origin.span));
  const callOf = (caller: Phase, callee: Phase): tree.Stmt => {
    define(callee);
    caller.frame.callees.add(callee.frame.symbol);
    return tree.Evaluate(tree.Call(tree.Direct(callee.frame.symbol), [], builtin.Void));
  };
  const owed = (): tree.Place => tree.Global(owedSymbol, builtin.LongInt);
  const number = (value: number): tree.Expr => tree.Int(value, builtin.LongInt);

  for (const { node, initialization, finalization } of modules.slice(0, -1)) {
    origin.span = node.span;
    if (initialization.body.length + initialization.frame.prologue.length > 0)
      main.body.push(callOf(main, initialization));
    if (finalization.body.length === 0) continue;
    const count = finalize.body.length + 1;
    main.body.push(tree.Assign(number(count), owed()));
    const isOwed = tree.Compare("eq", tree.Load(owed(), builtin.LongInt), number(count), builtin.Boolean);
    finalize.body.unshift(
      tree.If(isOwed, tree.Block([tree.Assign(number(count - 1), owed()), callOf(finalize, finalization)]), null),
    );
  }
  origin.span = program.node.span;
  if (finalize.body.length > 0) cx.addGlobal(owedSymbol, LongInt, [], origin.span);
  for (const { symbol, type, span } of cx.globals) {
    if (isManaged(type)) finalize.body.push(tree.Finalize(tree.Global(symbol, cx.id(type), span), span));
  }
  define({ frame: main.frame, body: [...main.body, ...program.initialization.body] });
  define(finalize);
}
