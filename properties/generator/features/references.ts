/** `var`, `out`, `constref` and untyped parameters, with aliases and forwarding. */
import type { Feature } from "../feature.ts";
import { callStatement, define, type Effects, type Parameter, type Signature, usualBody } from "../routine.ts";
import type { Scope } from "../scope.ts";
import { assignment, type Lines } from "../text.ts";
import type { Type } from "../type.ts";
import { homeFor } from "./calls.ts";
import { anIntegerType } from "./integers.ts";
import { callIndirectly } from "./procedural.ts";

function varParameter(scope: Scope, type: Type, argument: (caller: Scope) => string): Parameter {
  const name = scope.draft.fresh("r");
  const variable = { name, type, storage: "reference" } as const;
  return {
    name,
    declaration: `var ${name}: ${type.name}`,
    variable,
    argument: (caller) => ({ text: argument(caller) }),
  };
}

function byReference(scope: Scope, effects: Effects): Parameter {
  const type = scope.someType();
  if (effects === "any") return varParameter(scope, type, (caller) => caller.target(type));
  const name = scope.draft.fresh("r");
  return {
    name,
    declaration: `constref ${name}: ${type.name}`,
    variable: { name, type, storage: "constant" },
    // fpc has an internal error for some values that it must find an address for.
    argument: (caller) => ({ text: caller.draft.dialect.portable ? caller.source(type) : caller.value(type) }),
  };
}

/** The argument is emptied as the call starts, so it is a variable that nothing else can name. */
function outParameter(scope: Scope, effects: Effects): Parameter | undefined {
  const type = scope.someType();
  const literal = type.literal(scope.dice);
  if (effects !== "any" || !literal) return undefined;
  const name = scope.draft.fresh("r");
  return {
    name,
    declaration: `out ${name}: ${type.name}`,
    variable: { name, type, storage: "reference" },
    prologue: assignment(name, literal),
    argument(caller) {
      const text = caller.hidden("o", type.name);
      return { text, before: [assignment(text, caller.varying(type))], after: caller.print(type, text) };
    },
  };
}

function untypedParameter(scope: Scope, effects: Effects): Parameter | undefined {
  if (effects !== "any") return undefined;
  const [name, type] = [scope.draft.fresh("r"), anIntegerType(scope.draft)];
  return {
    name,
    declaration: `var ${name}`,
    variable: { name: `${type.name}(${name})`, type, storage: "reference" },
    argument: (caller) => ({ text: caller.target(type) }),
  };
}

/** Hands one variable down a chain of routines, directly or not, and perhaps twice in one call. */
function forward(scope: Scope, type: Type, place: string, hops: number): Lines {
  const { dice } = scope;
  const parameters = dice.several(1, dice.percent(25) ? 2 : 1, () => varParameter(scope, type, () => place));
  const signature: Signature = { parameters, effects: "any" };
  const home = homeFor(scope);
  const routine = define(scope, home, signature, (inner) => {
    const { name } = dice.pick(parameters);
    const work = hops > 0 ? forward(inner, type, name, hops - 1) : [assignment(name, inner.value(type))];
    return [
      ...work,
      ...(dice.percent(50) ? usualBody(inner.but({ nesting: 1 }), signature) : inner.print(type, parameters[0].name)),
    ];
  });
  return dice.percent(30) ? callIndirectly(scope, [routine], home) : callStatement(scope, routine);
}

function forwarded(scope: Scope): Lines | undefined {
  if (!scope.canNest || scope.here.effects !== "any") return undefined;
  const type = scope.dice.percent(50) ? scope.someType() : scope.draft.anyType();
  return forward(scope, type, scope.target(type), scope.dice.between(0, 2));
}

/** A value parameter arrives in a register, but needs an address in order to be passed on by reference. */
function addressOfParameter(scope: Scope): Lines | undefined {
  if (!scope.canNest || scope.here.effects !== "any") return undefined;
  const type = scope.someType();
  const name = scope.draft.fresh("p");
  const variable = { name, type, storage: "own" } as const;
  const parameter: Parameter = {
    name,
    declaration: `${name}: ${type.name}`,
    variable,
    argument: (caller) => ({ text: caller.value(type) }),
  };
  const body = (inner: Scope): Lines => [
    ...inner.print(type, name),
    ...forward(inner, type, name, 0),
    ...inner.print(type, name),
  ];
  return callStatement(scope, define(scope, homeFor(scope), { parameters: [parameter], effects: "any" }, body));
}

export const references: Feature = {
  name: "references",
  parameters: [byReference, byReference, byReference, outParameter, untypedParameter],
  statements: [forwarded, forwarded, addressOfParameter],
};
