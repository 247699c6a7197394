/** A call of a known routine agrees with its heading. The type of a procedural value says nothing of its heading. */
import type * as tree from "../../../generated/AnyTree.ts";
import { type Checker, nameOf, nothingToCheck, type SomeRules, type TypedNode } from "../checker.ts";
import {
  anAggregate,
  anInt64,
  aPointer,
  aValue,
  fits,
  type Representation,
  type Representations,
} from "../representation.ts";
import { elementOf, expectIndexable } from "./arrays.ts";

interface Callee {
  readonly routine: tree.Routine;
  readonly types: Representations;
}

/** The routine that a symbol names, whose parent is `up` levels out, or which has none. Null if only the linker knows it. */
export function routineNamed(user: tree.Node, name: string, up: number | null, checker: Checker): Callee | null {
  const declared = checker.symbols.resolve(user, name);
  const parent = up === null ? null : checker.scope.enclosing(user, up).routine;
  if (!declared && !parent) return null;
  if (declared?.definition.kind !== "Routine") return checker.reject(`names ${name}, which is not a routine`);
  if (declared.parent !== parent) {
    const where = (around: tree.Routine | null): string => (around ? `inside ${around.name}` : "at the top level");
    checker.reject(`looks for ${name} ${where(parent)}, but it is ${where(declared.parent)}`);
  }
  return { routine: declared.definition, types: declared.types };
}

/** The callee may read or write as much as its parameter's type says, unless that leaves the size open. */
function canStandFor(found: Representation, wanted: Representation): boolean {
  const [{ kind, size }, formal] = [found.type, wanted.type];
  if (kind === "VoidType" || formal.kind === "VoidType" || formal.kind === "OpenArrayType") return true;
  if (kind === "ShortStringType" && formal.kind === "ShortStringType") return true;
  if (wanted.scalar) return size === formal.size && found.scalar?.real === wanted.scalar.real;
  return size >= formal.size;
}

function checkArgument(argument: tree.Argument, position: number, callee: Callee, checker: Checker): void {
  const { routine, types } = callee;
  const parameter = routine.parameters[position];
  const declared = routine.locals[parameter.local];
  // The callee's own rule rejects this.
  if (declared.kind === "Slot") return;
  const wanted = types.at(declared.type);
  const fault = (found: string, expected: string): never =>
    checker.reject(`gives ${routine.name} ${found} for ${declared.name}, but ${expected} is expected`);
  const wrongMode = (): never => fault(`a ${argument.kind}`, `an argument for a ${parameter.kind}`);

  switch (argument.kind) {
    case "ByValue": {
      const found = checker.of(argument.value);
      if (parameter.kind === "ValueParameter") {
        if (!checker.fits(argument.value, wanted)) fault(nameOf(found), nameOf(wanted));
      } else if (parameter.kind !== "RefParameter" || found.type.kind !== "PointerType") wrongMode();
      return;
    }
    case "ByRef":
    case "ByOut": {
      const found = checker.of(argument.place);
      if (parameter.kind === "RefParameter") {
        if (!canStandFor(found, wanted)) fault(`a variable of ${nameOf(found)}`, `one of ${nameOf(wanted)}`);
      } else if (parameter.kind !== "ValueParameter" || wanted.type.kind !== "PointerType") wrongMode();
      return;
    }
    case "OutElements":
      return void checkArgument(argument.elements, position, callee, checker);
    case "WholeArray":
    case "Slice": {
      if (parameter.kind !== "OpenParameter" || wanted.type.kind !== "OpenArrayType") return void wrongMode();
      const [found, element] = [elementOf(argument.array, checker), types.at(wanted.type.element)];
      if (found.type.size !== element.type.size || !canStandFor(found, element))
        fault(`an array of ${nameOf(found)}`, `one of ${nameOf(element)}`);
    }
  }
}

function checkCall(call: tree.Call, callee: Callee, checker: Checker): void {
  const { name, locals } = callee.routine;
  const parameters = callee.routine.parameters.filter(({ kind }) => kind !== "ResultParameter");
  const last = callee.routine.parameters.at(-1);
  const result = last?.kind === "ResultParameter" ? locals[last.local] : callee.routine.result;
  if (call.args.length !== parameters.length)
    checker.reject(`gives ${name} ${call.args.length} arguments, but it takes ${parameters.length}`);
  for (const [position, argument] of call.args.entries()) checkArgument(argument, position, callee, checker);
  const [returned, taken] = [result && result.kind !== "Slot" && callee.types.at(result.type), checker.of(call)];
  if (returned ? !fits(returned, taken) : taken.type.kind !== "VoidType")
    checker.reject(`has the type ${nameOf(taken)}, but ${name} returns ${returned ? nameOf(returned) : "nothing"}`);
}

/** A closure or a method pointer: the code's address, and one more. */
export function expectTwoWords(role: string, part: TypedNode, checker: Checker): void {
  const found = checker.of(part);
  if (!anAggregate.accepts(found) || found.type.size !== 2 * checker.wordSize || found.isManaged)
    checker.mismatch(role, found, "a pair of pointers");
}

export const callRules = {
  Call(call, checker) {
    const { callee } = call;
    if (checker.of(call).type.kind !== "VoidType") checker.expect("result", call, aValue);
    if (callee.kind !== "Direct" && callee.kind !== "Nested") return;
    const known = routineNamed(callee, callee.name, callee.kind === "Nested" ? callee.up : null, checker);
    if (known) checkCall(call, known, checker);
  },
  Direct: nothingToCheck,
  Nested: nothingToCheck,
  Indirect: ({ address }, checker) => checker.expect("address", address, aPointer),
  ThroughClosure: ({ closure }, checker) => expectTwoWords("closure", closure, checker),

  ByValue: ({ value }, checker) => checker.expect("value", value, aValue),
  ByRef: nothingToCheck,
  ByOut: nothingToCheck,
  OutElements({ elements: { kind } }, checker) {
    if (kind !== "WholeArray" && kind !== "Slice") checker.reject(`empties a ${kind}, but an open array is expected`);
  },
  WholeArray: ({ array }, checker) => expectIndexable(array, checker),
  Slice({ array, first, last }, checker) {
    expectIndexable(array, checker);
    checker.expect("first index", first, anInt64);
    checker.expect("last index", last, anInt64);
  },

  RoutineAddress(address, checker) {
    routineNamed(address, address.name, null, checker);
    checker.expect("result", address, aPointer);
  },
  MakeClosure(closure, checker) {
    routineNamed(closure, closure.name, closure.up, checker);
    expectTwoWords("result", closure, checker);
  },
} satisfies SomeRules;
