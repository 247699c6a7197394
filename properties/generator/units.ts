/** Makes a unit of the program so far: its statements become the unit's initialization. */
import { heading, printAll, type Routine } from "./routine.ts";
import type { Scope } from "./scope.ts";
import { indented, type Lines } from "./text.ts";

export interface Unit {
  readonly name: string;
  readonly routines: readonly Routine[];
  /** All that follows the uses clause. */
  readonly lines: Lines;
}

export function cutUnit(scope: Scope, statements: Lines, earlier: readonly Unit[]): Unit {
  const { draft } = scope;
  const name = draft.fresh("part");
  const routines = draft.main.routines.filter((routine) => !earlier.some((unit) => unit.routines.includes(routine)));
  // By then the program has changed these. fpc does not flush what is written so late.
  const last = [`WriteLn('${name} ends');`, ...printAll(scope, draft.main.variables.slice(-2)), "Flush(Output);"];
  const { declarations, routineLines, prologue } = draft.main.cut();
  const lines = [
    ...declarations,
    ...routines.map((routine) => `${heading(routine.name, routine)};`),
    "implementation",
    ...routineLines,
    "initialization",
    ...indented([...prologue, ...statements]),
    "finalization",
    ...indented(last),
    "end.",
  ];
  return { name, routines, lines };
}
