/**
 * Threadvars, which `declareVariable` makes of most globals when this feature is on, and threads. A thread either runs
 * while the main program waits, or changes only its own threadvars, so the schedule never shows.
 */
import type { Feature } from "../feature.ts";
import type { Variable } from "../frame.ts";
import { define, type Effects, printAll } from "../routine.ts";
import type { Scope } from "../scope.ts";
import { assignment, type Lines, performed } from "../text.ts";
import { anInteger, anIntegerType, IntegerType, int64 } from "./integers.ts";

const threadvarsOf = ({ draft }: Scope): Variable[] =>
  draft.main.variables.filter(({ storage }) => storage === "thread");

function aCounter(scope: Scope): string {
  const { draft } = scope;
  const known = threadvarsOf(scope).find(({ type }) => type instanceof IntegerType);
  if (known) return known.name;
  const [name, type] = [draft.fresh("t"), anIntegerType(draft)];
  draft.main.declare("threadvar", `${name}: ${type.name}`);
  draft.main.variables.push({ name, type, storage: "thread" });
  return name;
}

/** Gives a routine for a thread to run. */
function worker(scope: Scope, effects: Effects): string {
  const [name, counter] = [scope.draft.fresh("p"), aCounter(scope)];
  const parameters = [{ name, declaration: `${name}: Pointer`, argument: () => ({ text: "nil" }) }];
  scope.draft.units.add("cthreads");
  const routine = define(scope.sealed, scope.draft.main, { parameters, result: int64, effects }, (inner) => {
    const mayChange = (variable: Variable): boolean => variable.storage === "thread" || inner.here.mayChange(variable);
    const body = inner.but({ mayChange, jumps: [] }).block();
    // In fpc each thread has an output buffer of its own.
    const shown = effects === "none" ? [] : [...printAll(inner, threadvarsOf(scope)), "Flush(Output);"];
    return [
      performed("Inc", counter, `Byte(PtrUInt(${name}))`),
      ...body,
      ...shown,
      assignment("Result", `Word(${counter} xor ${anInteger(inner)})`),
    ];
  });
  return scope.draft.routineValue(routine.name);
}

const start = (routine: string, argument: number): string => `BeginThread(${routine}, Pointer(${argument}))`;

const finish = (thread: string): string => `WriteLn(WaitForThreadTerminate(${thread}, 0));`;

function inThreads(scope: Scope): Lines | undefined {
  const { draft, dice, here } = scope;
  if (!draft.dialect.hasThreads || here.frame.parent || here.repeats > 1 || here.effects !== "any" || !scope.canNest)
    return undefined;
  const count = performed("Inc", aCounter(scope), "5");
  if (dice.percent(50)) {
    const thread = scope.hidden("id", "TThreadID");
    return [
      count,
      "Flush(Output);",
      assignment(thread, start(worker(scope, "any"), 7)),
      assignment(thread, `WaitForThreadTerminate(${thread}, 0)`),
    ];
  }
  const routine = worker(scope.but({ repeats: 3 }), "none");
  const threads = dice.several(2, 3, () => scope.hidden("id", "TThreadID"));
  return [
    ...threads.map((thread, index) => assignment(thread, start(routine, index + 1))),
    count,
    ...threads.map(finish),
  ];
}

/** A small statement after a large one. */
const touch = (scope: Scope): Lines | undefined =>
  scope.here.effects === "any"
    ? [assignment(aCounter(scope), anInteger(scope.but({ depth: 3 }))), performed("Inc", aCounter(scope))]
    : undefined;

export const threadvars: Feature = { name: "threadvars", statements: [inThreads, inThreads, touch] };
