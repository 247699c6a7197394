/** The names that need no import, and the module SYSTEM. */
import * as tree from "../../../../../languages/generated/Typed.ts";
import { words } from "../../../../../languages/kit/words.ts";
import { computed, ordinal, textOf, truth, type Value } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { Void } from "../../../shared/types/standard.ts";
import type { Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { transfer } from "../expressions/calls.ts";
import { textAsArray } from "../expressions/convert.ts";
import { evaluate, typeNamed } from "../expressions/expression.ts";
import { wholeConstant } from "../expressions/whole-numbers.ts";
import { type Binding, bound, type ModuleEntity, Scope } from "../scope.ts";
import { BITSET, BYTE, basicTypes, procedureType, WORD } from "../types.ts";
import { sizeOf, standard, standardFunctions } from "./functions.ts";
import { standardProcedures } from "./procedures.ts";

const types = (named: Readonly<Record<string, Type>>): Binding[] =>
  Object.entries(named).map(([name, type]) => bound(name, { kind: "type", type }));

const constant = (name: string, find: () => Value): Binding => bound(name, { kind: "value", find });

/** Names that are refused where they are mentioned. */
const lacked = (names: string, complaint: (name: string) => string): Binding[] =>
  words(names).map((name) => ({ name, span: 0, entity: () => fail("unsupported", complaint(name)) }));

const ofIso = (name: string): string => `ISO Modula-2's ${name} is not supported`;

export const standardScope = (cx: Context): Scope =>
  new Scope(null, [
    ...types({ ...basicTypes, PROC: procedureType(cx, "PROC", () => ({ parameters: [], result: Void })) }),
    constant("TRUE", () => truth(true)),
    constant("FALSE", () => truth(false)),
    constant("NIL", () => ordinal(0, cx.words.Nil)),
    ...[...standardFunctions(cx), ...standardProcedures(cx)].map((each) => bound(each.name, each)),
    ...lacked("CMPLX COMPLEX IM INTERRUPTIBLE LONGCOMPLEX PROTECTION RE UNINTERRUPTIBLE", ofIso),
  ]);

function addressOf(cx: Context, given: Value): Value {
  const text = textOf(given);
  const value = text ? textAsArray(cx, text) : given;
  if (value.kind !== "variable") fail("not-a-variable", "ADR takes a variable or a string constant", given.span);
  return computed(tree.AddressOf(value.place, cx.id(cx.words.Pointer)), cx.words.Pointer);
}

export function systemModule(cx: Context): ModuleEntity {
  const procedures = [
    standard("ADR", 1, 1, ([node]) => addressOf(cx, evaluate(cx, node))),
    standard("CAST", 2, 2, ([type, node]) => transfer(cx, evaluate(cx, node), typeNamed(cx, type))),
    standard("SIZE", 1, 1, ([node]) => sizeOf(cx, node)),
    standard("TSIZE", 1, Infinity, ([node]) => sizeOf(cx, node)),
  ];
  const { names } = new Scope(null, [
    ...types({ ADDRESS: cx.words.Pointer, WORD, BYTE, LOC: BYTE, BITSET }),
    constant("BITSPERLOC", () => wholeConstant(8)),
    constant("LOCSPERWORD", () => wholeConstant(WORD.size)),
    ...procedures.map((each) => bound(each.name, each)),
    ...lacked("IOTRANSFER LISTEN NEWPROCESS PROCESS TRANSFER", (name) => `coroutines (${name}) are not supported`),
    ...lacked("ADDADR DIFADR MAKEADR ROTATE SHIFT SUBADR", ofIso),
  ]);
  return { kind: "module", name: "SYSTEM", exports: names };
}
