/** Which operators a program may declare. It cannot change what one already means. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { fail } from "../../../shared/errors.ts";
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
import { checkManagement, isManagement } from "./management.ts";
import type { Dialect } from "./ranks.ts";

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
  const converts =
    sameType(a, result) || (a.kind === "integer" && isNumber(result)) || (a.kind === "char" && isString(result));
  if (symbol === ":=") return converts;
  if (symbol === "enumerator") return false;
  if (symbol === "explicit")
    return converts || (isOrdinal(a) && isOrdinal(result)) || (a.kind === "integer" && result.kind === "pointer");
  return isNumber(a);
}

/** Where an operator is being declared. */
interface Place extends Dialect {
  readonly section: { readonly within?: Class | undefined; readonly isLocal: boolean };
}

/** What is wrong with how an operator is written, whatever its types. */
function problemWith(
  { section, switches }: Place,
  { name, resultName, directives, body }: syntax.Routine,
): string | null {
  if (section.isLocal) return "a routine cannot declare an operator; move it out";
  if (directives.includes("static")) return 'an operator is static by itself; remove "static"';
  if (delphiNames.has(name.toLowerCase()) && switches.mode !== "delphi") {
    return `only mode delphi calls this operator ${name}; write operator ${symbolOf(name)}`;
  }
  const hasResult = resultName !== null || switches.modeSwitches.includes("result");
  return hasResult || !body ? null : 'this mode has no Result, so name it, as in "operator + (a, b: T) sum: T"';
}

export function checkOperator(place: Place, node: syntax.Routine, { parameters, result }: Signature): void {
  const { name } = node;
  const owner = place.section.within;
  const symbol = symbolOf(name);
  if (isManagement(symbol)) {
    checkManagement(owner, node, { parameters, result });
    return;
  }
  const invalid = (message: string): never => fail("invalid-operator", message);
  const problem = problemWith(place, node);
  if (problem) invalid(problem);
  const types = parameters.map(({ type }) => type);
  if (!(types.length === 1 ? ofOne : types.length === 2 ? ofTwo : []).includes(symbol)) {
    invalid(`there is no operator ${name} of ${types.length} operand${types.length === 1 ? "" : "s"}`);
  }
  if (result.kind === "void") invalid("an operator needs a result type");
  if (hasMeaning(symbol, types, result)) invalid(`${name} already has a meaning for these types; use a function`);
  if ((symbol === "inc" || symbol === "dec") && !sameType(types[0], result))
    invalid(`${name} must give the type that it takes`);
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
