/** Calls through procedural variables and parameters, plain and `is nested`. */
import type { Feature } from "../feature.ts";
import type { Frame } from "../frame.ts";
import { callStatement, define, heading, type Parameter, type Routine } from "../routine.ts";
import type { Scope } from "../scope.ts";
import { applied, assignment, branch, type Lines } from "../text.ts";
import { aCondition } from "./basics.ts";
import { homeFor, someSignature } from "./calls.ts";

/** A global routine that takes a procedural value and the arguments for it. */
function applier({ draft }: Scope, routine: Routine, type: string, value: string): Routine {
  const [name, callee] = [draft.fresh("Apply"), draft.fresh("q")];
  const first: Parameter = { name: callee, declaration: `${callee}: ${type}`, argument: () => ({ text: value }) };
  const whole = { ...routine, name, parameters: [first, ...routine.parameters] };
  const call = applied(callee, ...routine.parameters.map((parameter) => parameter.name));
  draft.main.routineLines.push(`${heading(name, whole)};`, `begin ${routine.result ? "Result := " : ""}${call} end;`);
  return whole;
}

/** Calls one of one or two routines that have the same signature, and are declared in `home`. */
export function callIndirectly(scope: Scope, routines: readonly Routine[], home: Frame): Lines {
  const { draft, dice } = scope;
  const isNested = home !== draft.main || dice.percent(20);
  if (isNested) draft.directives.add("{$modeswitch nestedprocvars}");
  const [first] = routines;
  const type = draft.define("TRoutine", `${heading("", first)}${isNested ? " is nested" : ""}`);
  if (dice.percent(35))
    return callStatement(scope, applier(scope, first, type, draft.routineValue(dice.pick(routines).name)));
  const name = scope.hidden("q", type);
  const [one, other] = routines.map((routine) => [assignment(name, draft.routineValue(routine.name))]);
  return [...(other ? branch(aCondition(scope), one, other) : one), ...callStatement(scope, { ...first, name })];
}

export const procedural: Feature = {
  name: "procedural",
  statements: [
    (scope) => {
      if (!scope.canNest) return undefined;
      const [signature, home] = [someSignature(scope), scope.dice.percent(50) ? scope.here.frame : homeFor(scope)];
      // The twins' parameters have the same names, so neither may be inside the other.
      const routines = scope.dice.several(1, 2, () => define(scope, home, signature));
      return callIndirectly(scope, routines, home);
    },
  ],
};
