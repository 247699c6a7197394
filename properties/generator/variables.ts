/** Finds places among the variables in sight, and declares more. */
import type { Frame, Variable } from "./frame.ts";
import type { Scope } from "./scope.ts";
import { assignment } from "./text.ts";
import type { Type } from "./type.ts";

export interface Place {
  readonly text: string;
  readonly type: Type;
  readonly isWritable: boolean;
  readonly root: Variable;
  /** True if it is all of that variable. */
  readonly isWhole: boolean;
}

/** A place that is spelt only once it is chosen, since its indices take choices of their own. */
type Path = Omit<Place, "text"> & { spell(): string };

function pathsFrom(scope: Scope, path: Path): Path[] {
  const inner = scope.but({ depth: Math.max(scope.here.depth - 1, 0) });
  const below = path.type.parts().flatMap((part) =>
    pathsFrom(scope, {
      type: part.type,
      root: path.root,
      isWhole: false,
      isWritable: part.isShared ? scope.here.effects === "any" : path.isWritable,
      spell: () => part.of(path.spell(), inner),
    }),
  );
  return [path, ...below];
}

/** Prefers what is declared nearby, so that parameters and counters get used. */
export function pickPlace(scope: Scope, accepts: (place: Omit<Place, "text">) => boolean): Place | undefined {
  const { frame, exposed, mayChange } = scope.here;
  const near = [...exposed, ...frame.variables];
  const all = [...exposed, ...frame.chain.flatMap(({ variables }) => variables)];
  const paths = [...near, ...all].flatMap((whole) => {
    const isWritable = whole.storage !== "constant" && mayChange(whole);
    return pathsFrom(scope, {
      type: whole.type,
      isWritable,
      root: whole,
      isWhole: true,
      spell: () => whole.name,
    }).filter(accepts);
  });
  if (paths.length === 0) return undefined;
  const path = scope.dice.pick(paths);
  return { ...path, text: path.spell() };
}

export function typedConstant({ draft }: Scope, frame: Frame, type: Type, value: string): string {
  const name = draft.fresh("Fixed");
  frame.declare("const", `${name}: ${type.name} = ${value}`);
  return name;
}

/** A variable that has a value from the start, and that the scope may change. */
export function declareVariable(scope: Scope, type: Type): Place {
  const { draft, dice, here } = scope;
  const frame: Frame = here.effects === "any" && dice.percent(35) ? draft.main : here.frame;
  const isThreadvar = frame === draft.main && draft.has("threadvars") && type.startsAtZero && dice.percent(60);
  const name = draft.fresh(isThreadvar ? "t" : frame === draft.main ? "g" : "v");
  const constant = type.constant(dice);
  const literal = isThreadvar || constant === "nil" || dice.percent(25) ? type.literal(dice) : undefined;
  const mayBeInitialised = draft.dialect.mode.hasInitialValues;
  const assigned =
    literal ?? (isThreadvar || mayBeInitialised ? undefined : typedConstant(scope, frame, type, constant));
  if (assigned) frame.prologue.push(assignment(name, assigned));
  const initial = assigned || isThreadvar ? "" : ` = ${constant}`;
  frame.declare(isThreadvar ? "threadvar" : "var", `${name}: ${type.name}${initial}`);
  const whole: Variable = { name, type, storage: isThreadvar ? "thread" : "own" };
  frame.variables.push(whole);
  return { text: name, type, isWritable: true, root: whole, isWhole: true };
}
