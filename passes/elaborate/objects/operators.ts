/** Overloaded operators. Each is a routine under a name that no program can spell, such as `operator +`. */
import type * as syntax from "../../../languages/generated/Decoded.ts";
import type { Context } from "../context.ts";
import { sameType } from "../core/equality.ts";
import { fail, unsupported } from "../core/errors.ts";
import type { Routine } from "../core/frame.ts";
import { isNumber, isString, type Signature, type Type } from "../core/types.ts";
import type { Value } from "../core/values.ts";
import { argumentCost } from "../expressions/arguments.ts";
import { callPlain, callRoutine } from "../expressions/calls.ts";
import { builtinCost, cost } from "../expressions/compatibility.ts";
import { classOf } from "./model.ts";

const delphiNames: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ implicit: ":=", negative: "-", positive: "+", logicalnot: "not", bitwisenot: "not" },
    ...{ add: "+", subtract: "-", multiply: "*", divide: "/", intdivide: "div", modulus: "mod" },
    ...{ equal: "=", notequal: "<>", lessthan: "<", lessthanorequal: "<=", greaterthan: ">", greaterthanorequal: ">=" },
    ...{ logicaland: "and", logicalor: "or", logicalxor: "xor", bitwiseand: "and", bitwiseor: "or", bitwisexor: "xor" },
    ...{ leftshift: "shl", rightshift: "shr" },
  }),
);

const ofOne = [":=", "explicit", "enumerator", "inc", "dec", "not", "+", "-"];
const ofTwo = "+ - * / ** >< div mod and or xor shl shr in = <> < <= > >=".split(" ");

const symbolOf = (name: string): string => delphiNames.get(name.toLowerCase()) ?? name.toLowerCase();

export const operatorName = (name: string): string => `operator ${symbolOf(name)}`;

export const isConversion = (name: string): boolean => name === "operator :=" || name === "operator explicit";

/** Whether the language already gives the operator a meaning for these types. */
function isBuiltIn(symbol: string, [a, b]: readonly Type[]): boolean {
  const compares = /^[=<>]+$/.test(symbol) && symbol !== "><";
  if (a.kind === "integer" && b.kind === "integer") return !["**", "><", "in"].includes(symbol);
  if (isNumber(a) && isNumber(b)) return compares || "+-*/".includes(symbol);
  const isText = (type: Type): boolean => isString(type) || type.kind === "char";
  if (isText(a) && isText(b)) return compares || symbol === "+";
  return a.kind === "instance" && b.kind === "instance" && (symbol === "=" || symbol === "<>");
}

export function checkOperator(cx: Context, node: syntax.Routine, { parameters, result }: Signature): void {
  const symbol = symbolOf(node.name);
  if (["initialize", "finalize", "copy", "addref"].includes(symbol))
    unsupported(`the management operator ${node.name}`);
  const invalid = (message: string): never => fail("invalid-operator", message);
  const types = parameters.map(({ type }) => type);
  if (!(types.length === 1 ? ofOne : types.length === 2 ? ofTwo : []).includes(symbol)) {
    invalid(`there is no operator ${node.name} of ${types.length} operand${types.length === 1 ? "" : "s"}`);
  }
  if (result.kind === "void") invalid("an operator needs a result type");
  if (
    types.length === 2 ? isBuiltIn(symbol, types) : isConversion(operatorName(symbol)) && sameType(types[0], result)
  ) {
    invalid(`${node.name} already has a meaning for these types, which cannot be changed`);
  }
  const owner = cx.section.within;
  if (owner && ![...types, result].some((type) => classOf(type) === owner)) {
    invalid(`an operator of ${owner.name} must take or give a ${owner.name}`);
  }
}

/** Those of the records involved, and all that are in scope. */
function operatorsFor(cx: Context, symbol: string, types: readonly Type[]): Routine[] {
  const key = `operator ${symbol}`;
  const tables = [
    ...types.flatMap((type) => (type.kind === "record" && type.of?.members) || []),
    ...cx.scope.outwards(),
  ];
  const found = tables.flatMap((names) => {
    const entity = names.get(key, false);
    return entity?.kind === "routines" ? entity.overloads : [];
  });
  return [...new Set(found)];
}

export function overloadedOperation(cx: Context, symbol: string, operands: readonly Value[]): Value | null {
  const types = operands.map(({ type }) => type);
  const fitting = operatorsFor(cx, symbol, types).filter(
    ({ signature: { parameters } }) =>
      parameters.length === operands.length &&
      operands.every((operand, at) => argumentCost(cx, operand, parameters[at]) < cost.never),
  );
  return fitting.length > 0 ? callRoutine(cx, fitting, operands) : null;
}

/** The conversion operator that fits best, with its cost. Only built-in conversions may lead up to it. */
export function conversionFor(cx: Context, symbol: string, value: Value, to: Type): [Routine, number] | null {
  let best: [Routine, number] | null = null;
  for (const routine of operatorsFor(cx, symbol, [value.type, to])) {
    const { parameters, result } = routine.signature;
    const gives = sameType(result, to) || (result.kind === "short" && to.kind === "short");
    if (!gives || (result.kind === "integer" && result.name !== to.name && result.size !== to.size)) continue;
    const [{ type }] = parameters;
    const total = type.kind === "open" ? argumentCost(cx, value, parameters[0]) : builtinCost(cx, value, type);
    if (total < (best?.[1] ?? cost.never)) best = [routine, total];
  }
  return best;
}

export function overloadedConversion(cx: Context, symbol: string, value: Value, to: Type): Value | null {
  const found = conversionFor(cx, symbol, value, to);
  return found && callPlain(cx, found[0], [value]);
}
