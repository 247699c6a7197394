/** Which steps of a route can be proved. */
import { Compilation, type Plan } from "../../passes/driver/compilation.ts";
import { isLiftable } from "./lift/index.ts";

/** Steps of a route that are proved as one: a pass, or plug-ins with a language of their own between them. */
export interface Leg {
  /** The numbers of steps done before it and after it. */
  readonly from: number;
  readonly to: number;
  readonly isCovered: boolean;
}

/** These change how an Extended is held, and so the signatures that a proof relies on. */
const representationChanges: readonly string[] = ["pass-extended-by-address", "soften-extended"];

export function legsOf(plan: Plan): Leg[] {
  const { steps } = plan;
  const isLiftableAt = (done: number): boolean =>
    isLiftable(new Compilation(plan, { kind: "Program", span: 0 }, done).builtInLanguage.name);
  const ends = steps.flatMap(({ pass }, index) => (pass.to.ownGrammar ? [] : index + 1));
  return ends.map((to, index) => {
    const from = ends[index - 1] ?? 0;
    const isExcepted = steps.slice(from, to).some(({ builtIn }) => representationChanges.includes(builtIn?.name ?? ""));
    return { from, to, isCovered: !isExcepted && isLiftableAt(from) && isLiftableAt(to) };
  });
}
