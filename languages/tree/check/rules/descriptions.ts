/** Type information and side tables: each symbol is of the kind that is read through it, and each text is a ShortString. */

import { expectBetween } from "../../../data/check/numbers.ts";
import { callingConventions, parameterFlags } from "../../../facts/type-information.ts";
import type * as tree from "../../../generated/AnyTree.ts";
import { inDefinition, reject } from "../../../kit/rejection.ts";
import { type Checker, nothingToCheck, type SomeRules } from "../checker.ts";
import { routineNamed } from "./calls.ts";

function expectDefinitions(
  user: tree.Node,
  symbols: readonly (string | null)[],
  kinds: readonly tree.Definition["kind"][],
  checker: Checker,
): void {
  for (const symbol of symbols.filter((each) => each !== null)) {
    const found = checker.symbols.resolve(user, symbol)?.definition.kind;
    if (!kinds.some((kind) => kind === found)) reject(user, `${symbol} is not a ${kinds[0]}`);
  }
}

const expectDescriptions = (user: tree.Node, checker: Checker, ...symbols: (string | null)[]): void =>
  expectDefinitions(user, symbols, ["TypeDescription"], checker);

const expectClass = (user: tree.Node, symbol: string, checker: Checker): void =>
  expectDefinitions(user, [symbol], ["ClassTable"], checker);

function expectShort(user: tree.Node, ...texts: string[]): void {
  for (const text of texts) expectBetween(user, "the length of a name", text.length, 0, 255);
}

/** The library calls these with an instance and a variable. */
function expectHandler(user: tree.Node, symbol: string, checker: Checker): void {
  const routine = checker.symbols.resolve(user, symbol)?.definition;
  const kinds = routine?.kind === "Routine" && !routine.result ? routine.parameters.map(({ kind }) => kind) : [];
  if (kinds.join() !== "ValueParameter,RefParameter") reject(user, `${symbol} must take only Self and a variable`);
}

/** The details that are read off the type. */
const typesOf: Readonly<Partial<Record<tree.Details["kind"], readonly tree.Type["kind"][]>>> = {
  OrdinalDetails: ["IntegerType", "CharType", "BooleanType"],
  EnumDetails: ["EnumType"],
  SetDetails: ["SetType"],
  ShortStringDetails: ["ShortStringType"],
  DynamicArrayDetails: ["DynamicArrayType"],
};

function checkDescription(description: tree.TypeDescription, checker: Checker): void {
  const { typeName, details } = description;
  expectShort(description, typeName);
  const { kind } = checker.of(description).type;
  if (description.copy !== null) expectHandler(description, description.copy, checker);
  if (!details) return;
  if (typesOf[details.kind]?.includes(kind) === false) reject(details, `a ${kind} has no ${details.kind}`);
  if ("unit" in details) expectShort(details, details.unit);
  checker.check(details);
}

export const descriptionRules = {
  TypeDescription: { topDown: (node, checker) => inDefinition(node, () => checkDescription(node, checker)) },
  OrdinalDetails: nothingToCheck,
  EnumDetails: (node, checker) => expectDescriptions(node, checker, node.base),
  SetDetails: (node, checker) => expectDescriptions(node, checker, node.element),
  RealDetails: nothingToCheck,
  ShortStringDetails: nothingToCheck,
  AnsiStringDetails: (node) => expectBetween(node, "the code page", node.codePage, 0, 0xffff),
  ArrayDetails: (node, checker) => expectDescriptions(node, checker, node.element, ...node.dimensions),
  DynamicArrayDetails: (node, checker) => expectDescriptions(node, checker, node.element),
  RecordDetails: nothingToCheck,
  DescribedField: (node, checker) => expectDescriptions(node, checker, node.description),
  ClassDetails(node, checker) {
    expectClass(node, node.table, checker);
    expectDescriptions(node, checker, node.parent);
    for (const property of node.properties)
      expectBetween(property, `the position of ${property.propertyName}`, property.position, 0, node.propertyCount - 1);
  },
  HelperDetails: (node, checker) => expectDescriptions(node, checker, node.parent, node.extended),
  PublishedProperty(node, checker) {
    expectShort(node, node.propertyName);
    expectDescriptions(node, checker, node.description);
  },
  FieldAccessor: (node, checker) => expectHandler(node, node.thunk, checker),
  StaticAccessor(node, checker) {
    routineNamed(node, node.method, null, checker);
    expectHandler(node, node.thunk, checker);
  },
  VirtualAccessor: (node, checker) => expectHandler(node, node.thunk, checker),
  InterfaceDetails(node, checker) {
    expectShort(node, node.corbaName);
    expectDescriptions(node, checker, node.parent);
    if (node.guid !== null) expectBetween(node, "the size of the GUID", node.guid.length, 16, 16);
  },
  RoutineDetails(node, checker) {
    if (!callingConventions.includes(node.convention)) reject(node, `${node.convention} is not a calling convention`);
    expectShort(node, node.resultName);
    expectDescriptions(node, checker, node.result);
  },
  DescribedParameter(node, checker) {
    for (const flag of node.flags) if (!parameterFlags.includes(flag)) reject(node, `no parameter can be ${flag}`);
    expectShort(node, node.parameterName, node.typeName);
    expectDescriptions(node, checker, node.description);
  },
  TargetDetails: (node, checker) => expectDescriptions(node, checker, node.pointee),

  SideTable: { topDown: (table, checker) => inDefinition(table, () => checker.check(table.contents)) },
  Directory: (node, checker) => expectDefinitions(node, node.further, ["SideTable"], checker),
  DirectoryEntry(node, checker) {
    expectClass(node, node.table, checker);
    expectDefinitions(node, [node.value], ["SideTable", "TypeDescription"], checker);
  },
  PublishedMethods: nothingToCheck,
  PublishedFields: nothingToCheck,
  StringMessages(node, checker) {
    for (const row of node.methods) expectHandler(row, row.method, checker);
  },
  NumberedMethods: nothingToCheck,
  MethodByText(node, checker) {
    expectShort(node, node.key);
    routineNamed(node, node.method, null, checker);
  },
  MethodByNumber(node, checker) {
    const routine = checker.symbols.resolve(node, node.method)?.definition;
    // An override of SafeCallException takes Self, the exception and its address, and gives an HResult.
    const isExcuse = routine?.kind === "Routine" && routine.result !== null && routine.parameters.length === 3;
    if (!isExcuse) expectHandler(node, node.method, checker);
  },
  PublishedField(node, checker) {
    expectShort(node, node.fieldName);
    expectClass(node, node.table, checker);
  },
} satisfies SomeRules;
