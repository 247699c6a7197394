import type * as ssa from "../../../languages/generated/Ssa.ts";

/** A pass that finds nothing to do gives back the very routine, which the next pass then need not analyse again. */
export function remembered<Result>(analyse: (routine: ssa.Routine) => Result): (routine: ssa.Routine) => Result {
  const results = new WeakMap<ssa.Routine, Result>();
  return (routine) => {
    const result = results.get(routine) ?? analyse(routine);
    results.set(routine, result);
    return result;
  };
}
