/** Picks the routine that the arguments fit best, or says why none fits. */

import { parameterTypes } from "../../../shared/building/symbols.ts";
import type { Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { sameSignature } from "../../../shared/types/equality.ts";
import type { Parameter, Signature } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { noteUse } from "../names/runtime-routines.ts";
import { adviceFor } from "../rules/mismatch.ts";
import { cost } from "../rules/ranks.ts";
import { isVariant, suitVariantAlike } from "../rules/variants.ts";
import type { Routine } from "../symbols/routines.ts";
import { argumentCost, changesArgument } from "./arguments.ts";

interface Candidate {
  readonly name: string;
  readonly signature: Signature;
  readonly symbol?: string;
  readonly fromRuntime?: boolean;
  readonly method?: Routine["method"];
}

const required = ({ parameters }: Signature): number => parameters.findLastIndex(({ initial }) => !initial) + 1;

const takes = ({ signature }: Candidate, count: number): boolean =>
  required(signature) <= count && count <= signature.parameters.length;

export function countProblem(name: string, least: number, most: number, given: number): string {
  const wanted = least === most ? `${least}` : most === Infinity ? `at least ${least}` : `${least} to ${most}`;
  return `${name} takes ${wanted} argument${(most === Infinity ? least : most) === 1 ? "" : "s"}, but is given ${given}`;
}

export function chooseOverload<C extends Candidate>(cx: Context, candidates: readonly C[], args: readonly Value[]): C {
  let best: C | null = null;
  let rival: C | null = null;
  let least: number = cost.never;
  for (const candidate of candidates) {
    if (!takes(candidate, args.length)) continue;
    const total = args.reduce((sum, arg, at) => sum + argumentCost(cx, arg, candidate.signature.parameters[at]), 0);
    if (total < least) [best, rival, least] = [candidate, null, total];
    else if (best && total === least && !hides(best, candidate)) rival = candidate;
  }
  if (!best) return explain(cx, candidates, args);
  noteUse(cx, best);
  if (least >= cost.lossy) rival ??= narrowingRival(cx, candidates, best, args);
  if (!rival) return firstOfWideOverloads(candidates, best);
  const [one, other] = [best, rival].map(({ name, signature }) => name + parameterTypes(signature, ", "));
  return fail("ambiguous-call", `these arguments fit ${one} and ${other} equally well; use a typecast to choose`);
}

/** fpc does not rank the ways of narrowing an integer, nor all of converting a Variant. A rival differs only in those. */
function narrowingRival<C extends Candidate>(
  cx: Context,
  candidates: readonly C[],
  best: C,
  args: readonly Value[],
): C | null {
  const fitsAlike = (other: C): boolean =>
    args.every((arg, at) => {
      const pair = [best, other].map(({ signature }) => signature.parameters[at]);
      const costs = pair.map((parameter) => argumentCost(cx, arg, parameter));
      const narrows =
        arg.kind === "variable" && arg.type.kind === "integer" && pair.every(({ type }) => type.kind === "integer");
      const isUnranked = narrows || (isVariant(arg.type) && suitVariantAlike(pair[0].type, pair[1].type));
      return costs[0] === costs[1] || (isUnranked && costs.every((each) => each >= cost.lossy && each < cost.never));
    });
  return (
    candidates.find(
      (other) => !best.fromRuntime && takes(other, args.length) && !hides(best, other) && fitsAlike(other),
    ) ?? null
  );
}

const parametersOf = ({ signature }: Candidate): string =>
  parameterTypes(signature, ",").replace(/\bWideString\b/g, "UnicodeString");

/** WideString is UnicodeString, yet a routine may be declared for each. Every call then goes to the first. */
function firstOfWideOverloads<C extends Candidate>(candidates: readonly C[], chosen: C): C {
  const isWide = chosen.signature.parameters.some(({ type }) => type.kind === "string" && type.element.size === 2);
  const isSameOverload = (other: C): boolean =>
    parametersOf(other) === parametersOf(chosen) && sameSignature(other.signature, chosen.signature);
  return (isWide && candidates.find(isSameOverload)) || chosen;
}

/** The nearer of two routines with the same parameters wins, and so do a descendant's method and the runtime's first. */
const hides = (near: Candidate, far: Candidate): boolean =>
  far.fromRuntime === true || near.method?.owner !== far.method?.owner || parametersOf(near) === parametersOf(far);

function explain(cx: Context, candidates: readonly Candidate[], args: readonly Value[]): never {
  const [{ name, signature }] = candidates;
  const counted = candidates.filter((candidate) => takes(candidate, args.length));
  if (counted.length === 1) {
    const { parameters } = counted[0].signature;
    const at = args.findIndex((arg, index) => argumentCost(cx, arg, parameters[index]) === cost.never);
    return explainArgument(name, args[at], parameters[at]);
  }
  if (candidates.length === 1) {
    const problem = countProblem(name, required(signature), signature.parameters.length, args.length);
    const names = signature.parameters.map((parameter) => parameter.name).join(", ");
    return fail("wrong-arguments", `${problem}; write ${name}${names && `(${names})`}`);
  }
  const given = args.map(({ type }) => type.name).join(", ");
  const choices = candidates.map((candidate) => parameterTypes(candidate.signature, ", ")).join(", ");
  return fail("wrong-arguments", `no ${name} takes (${given}); its overloads take ${choices}`);
}

function explainArgument(routine: string, arg: Value, parameter: Parameter): never {
  const { name, type, passing } = parameter;
  const what = `${routine}'s ${changesArgument(parameter) ? `${passing} ` : ""}parameter ${name}`;
  if ((changesArgument(parameter) || type.kind === "void") && arg.kind !== "variable" && arg.kind !== "slice") {
    return fail("not-a-variable", `${what} needs a variable; store the value in one first`, arg.span);
  }
  const advice = changesArgument(parameter) ? "; the variable must have exactly that type" : adviceFor(arg, type);
  return fail("type-mismatch", `cannot pass ${arg.type.name} to ${what}, which is ${type.name}${advice}`, arg.span);
}
