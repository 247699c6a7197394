/** Which operators a program may declare. It cannot change what one already means. */

import { fail, unsupported } from "../../../shared/errors.ts";
import { sameType } from "../../../shared/types/equality.ts";
import {
  type Class,
  charactersOf,
  isNumber,
  isObjectReference,
  isOrdinal,
  isString,
  type Signature,
  type Type,
} from "../../../shared/types/types.ts";
import { classOf } from "../symbols/classes.ts";

const relations = ["=", "<>", "<", "<=", ">", ">="];
const ofOne = [":=", "explicit", "enumerator", "inc", "dec", "not", "+", "-"];
const ofTwo = [...relations, ..."+ - * / ** >< div mod and or xor shl shr in".split(" ")];

const isText = (type: Type): boolean => isString(type) || type.kind === "char" || charactersOf(type) !== null;
const isReference = (type: Type): boolean => type.kind === "pointer" || isObjectReference(type);

function builtInFor(a: Type, b: Type): readonly string[] {
  const both = (kind: Type["kind"]): boolean => a.kind === kind && b.kind === kind;
  if (both("integer")) return [...relations, ..."+ - * / div mod and or xor shl shr".split(" ")];
  if (isNumber(a) && isNumber(b)) return [...relations, "+", "-", "*", "/"];
  if (both("boolean")) return [...relations, "and", "or", "xor"];
  if (both("enum")) return [...relations, "+", "-"];
  if (both("set")) return [...relations, "+", "-", "*", "><"];
  if (isText(a) && isText(b)) return [...relations, "+"];
  if (both("pointer")) return [...relations, "-"];
  if (a.kind === "pointer" && b.kind === "integer") return ["+", "-"];
  if (a.kind === "integer" && b.kind === "pointer") return ["+"];
  if (isOrdinal(a) && b.kind === "set") return ["in"];
  if (isOrdinal(a) && a.kind !== "enum" && b.kind !== "enum" && (isOrdinal(b) || isText(b))) return relations;
  return (isReference(a) && isReference(b)) || both("classref") ? ["=", "<>"] : [];
}

function hasMeaning(symbol: string, [a, b]: readonly Type[], result: Type): boolean {
  if (b) return builtInFor(a, b).includes(symbol);
  if (symbol === "not") return a.kind === "integer" || a.kind === "boolean";
  if (symbol === ":=") return sameType(a, result) || (a.kind === "integer" && isNumber(result));
  if (symbol === "enumerator") return false;
  return symbol === "explicit" ? sameType(a, result) : isNumber(a);
}

export function checkOperator(name: string, { parameters, result }: Signature, owner: Class | undefined): void {
  const symbol = symbolOf(name);
  if (/^(initialize|finalize|copy|addref)$/.test(symbol)) unsupported(`the management operator ${name}`);
  const invalid = (message: string): never => fail("invalid-operator", message);
  const types = parameters.map(({ type }) => type);
  if (!(types.length === 1 ? ofOne : types.length === 2 ? ofTwo : []).includes(symbol)) {
    invalid(`there is no operator ${name} of ${types.length} operand${types.length === 1 ? "" : "s"}`);
  }
  if (result.kind === "void") invalid("an operator needs a result type");
  if (hasMeaning(symbol, types, result)) invalid(`${name} already has a meaning for these types; use a function`);
  if (symbol === "enumerator" && !classOf(result)) invalid("an enumerator is a class, record, object or interface");

  if (owner && ![...types, result].some((type) => classOf(type) === owner)) {
    invalid(`an operator of ${owner.name} must take or give a ${owner.name}`);
  }
}

const delphiNames: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ implicit: ":=", negative: "-", positive: "+", logicalnot: "not", bitwisenot: "not" },
    ...{ add: "+", subtract: "-", multiply: "*", divide: "/", intdivide: "div", modulus: "mod" },
    ...{ equal: "=", notequal: "<>", lessthan: "<", lessthanorequal: "<=", greaterthan: ">", greaterthanorequal: ">=" },
    ...{ logicaland: "and", logicalor: "or", logicalxor: "xor", bitwiseand: "and", bitwiseor: "or", bitwisexor: "xor" },
    ...{ leftshift: "shl", rightshift: "shr" },
  }),
);

export const symbolOf = (name: string): string => delphiNames.get(name.toLowerCase()) ?? name.toLowerCase();

export const operatorName = (name: string): string => `operator ${symbolOf(name)}`;

export const isConversion = (name: string): boolean => name === "operator :=" || name === "operator explicit";
