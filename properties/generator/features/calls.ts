/** Procedures and functions with value parameters: global, nested and recursive. */
import type { Feature } from "../feature.ts";
import type { Frame } from "../frame.ts";
import {
  call,
  callStatement,
  define,
  type Effects,
  type Parameter,
  type Routine,
  type Signature,
  signatureFor,
  usualBody,
} from "../routine.ts";
import type { Scope } from "../scope.ts";
import { assignment, branch, type Lines } from "../text.ts";
import type { Type } from "../type.ts";
import { declareVariable } from "../variables.ts";
import { aCondition, boolean } from "./basics.ts";

/** `const` promises that the argument stays as it is, which only a routine that changes nothing can keep. */
export function valueParameter(scope: Scope, effects: Effects, type: Type = scope.someType()): Parameter {
  const name = scope.draft.fresh("p");
  const isConst = (effects !== "any" || type.isScalar) && scope.dice.percent(35);
  return {
    name,
    declaration: `${isConst ? "const " : ""}${name}: ${type.name}`,
    variable: { name, type, storage: isConst ? "constant" : "own" },
    argument: (caller) => ({ text: caller.value(type) }),
  };
}

/** Where a new routine is declared. */
export const homeFor = ({ draft, dice, here }: Scope): Frame =>
  draft.has("nested-routines") && dice.percent(80)
    ? dice.pick([here.frame, ...here.frame.chain.slice(0, 2)])
    : draft.main;

/** Effects for a routine that is called as a statement. */
export const someEffects = ({ dice, here }: Scope): Effects =>
  here.effects === "any" && dice.percent(25) ? "output" : here.effects;

const isAllowed = (effects: Effects, limit: Effects): boolean =>
  effects === limit || effects === "none" || limit === "any";

/** A routine that is in sight and not too costly here, or else a new one. */
function routineFor(
  scope: Scope,
  fits: (routine: Routine) => boolean,
  signature: () => Signature,
): Routine | undefined {
  const { dice, here } = scope;
  const known = here.frame.chain
    .flatMap(({ routines }) => routines)
    .filter(
      (each) =>
        fits(each) && each.cost * here.repeats <= 40 && each.raises.every((raised) => here.caught.includes(raised)),
    );
  if (known.length > 0 && (!scope.canNest || dice.percent(50))) return dice.pick(known);
  if (!scope.canNest) return undefined;
  const home = homeFor(scope);
  const routine = define(scope, home, signature());
  home.routines.push(routine);
  return routine;
}

function pureCall(scope: Scope, type: Type): string | undefined {
  if (scope.dice.percent(50)) return undefined;
  const routine = routineFor(
    scope,
    ({ result, effects }) => result === type && effects === "none",
    () => signatureFor(scope, "none", type),
  );
  return routine && call(scope, routine).text;
}

export const someSignature = (scope: Scope): Signature =>
  signatureFor(
    scope,
    someEffects(scope),
    scope.here.effects === "none" || scope.dice.percent(45) ? scope.someType() : undefined,
  );

export function perform(scope: Scope): Lines | undefined {
  const routine = routineFor(
    scope,
    ({ effects }) => isAllowed(effects, scope.here.effects),
    () => someSignature(scope),
  );
  return routine && callStatement(scope, routine);
}

function recurse(scope: Scope): Lines | undefined {
  const inside = scope.looping(3);
  if (!inside) return undefined;
  const [name, others] = [scope.draft.fresh("d"), someSignature(scope)];
  const withDepth = (text: string): Signature => ({
    ...others,
    parameters: [{ name, declaration: `${name}: LongInt`, argument: () => ({ text }) }, ...others.parameters],
  });
  const routine = define(inside, homeFor(scope), withDepth("2"), (inner, signature, self) => [
    ...branch(`${name} > 0`, callStatement(inner, { ...withDepth(`${name} - 1`), name: self, cost: 0, raises: [] })),
    ...usualBody(inner, signature),
  ]);
  return callStatement(scope, routine);
}

/** `and` and `or` fix the order of their operands, so here calls may have effects. */
function shortCircuit(scope: Scope): Lines | undefined {
  const { dice, here } = scope;
  if (!scope.canNest || here.effects === "none") return undefined;
  const signature = {
    parameters: [valueParameter(scope, here.effects, boolean)],
    result: boolean,
    effects: here.effects,
  };
  const routine = define(scope, homeFor(scope), signature, (inner, { parameters: [{ name }] }, self) => [
    `Write('${self} ');`,
    assignment("Result", name),
    ...(dice.percent(40) ? inner.block(1) : []),
  ]);
  const operand = (depth: number): string => {
    if (depth > 0 && dice.percent(depth * 45))
      return `${dice.pick(["", "", "not "])}(${operand(depth - 1)} ${dice.pick(["and", "or"])} ${operand(depth - 1)})`;
    return dice.percent(75) ? call(scope, routine).text : aCondition(scope);
  };
  const test = `(${operand(1)} ${dice.pick(["and", "or"])} ${operand(2)})`;
  return dice.percent(50)
    ? branch(test, ["WriteLn('yes');"], ["WriteLn('no');"])
    : [
        assignment(
          scope.target(boolean, ({ isWhole }) => isWhole),
          test,
        ),
      ];
}

/** A routine with a local and an inner routine, which has the local in sight. */
function enclose(scope: Scope): Lines | undefined {
  if (!scope.canNest) return undefined;
  const body = (inner: Scope, signature: Signature): Lines => {
    declareVariable(inner.but({ effects: "none" }), inner.someType());
    const deeper = inner.but({ nesting: inner.here.nesting - 1 });
    const child = define(
      deeper,
      inner.here.frame,
      someSignature(inner),
      deeper.canNest && inner.dice.percent(40) ? body : usualBody,
    );
    inner.here.frame.routines.push(child);
    return [...callStatement(inner, child), ...usualBody(deeper, signature)];
  };
  return callStatement(scope, define(scope, homeFor(scope), someSignature(scope), body));
}

/** Every program can have routines, for the features that are about their parameters. */
export const valueParameters: Feature = {
  name: "value-parameters",
  parameters: [valueParameter],
  statements: [perform],
};

export const calls: Feature = { name: "calls", values: [pureCall], statements: [perform, perform, recurse] };

export const shortCircuits: Feature = { name: "short-circuits", statements: [shortCircuit] };

export const nestedRoutines: Feature = { name: "nested-routines", statements: [enclose, perform] };
