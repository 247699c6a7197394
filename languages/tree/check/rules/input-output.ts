/** Write, Read, Str and Val. The form of a type, not only its representation, decides how a value is spelt. */
import { builtin } from "../../../facts/builtin-types.ts";
import type * as tree from "../../../generated/AnyTree.ts";
import type { Checker, SomeRules } from "../checker.ts";
import { aBoolean, aByte, anInt64, anOrdinal } from "../representation.ts";
import { routineNamed } from "./calls.ts";

const numbers = ["IntegerType", "RealType", "EnumType"] as const;
const strings = ["StringType", "ShortStringType"] as const;

/** The runtime declares the type Text, and every routine that writes takes one first. The file must have room for it. */
function expectTextFile({ file }: tree.Write | tree.Read, checker: Checker): void {
  const writer = routineNamed(file, "System.WriteEnd", null, checker);
  const declared = writer?.routine.locals[writer.routine.parameters[0]?.local];
  if (!writer || declared?.kind !== "Variable") return;
  const [given, text] = [checker.of(file), writer.types.at(declared.type)];
  if (given.type.kind !== "RecordType" || given.type.size < text.type.size) checker.expectAlike("file", file, text);
}

export const inputOutputRules = {
  Write: expectTextFile,
  WriteItem({ value, width, decimals }, checker) {
    const { kind } = checker.expectKind("value", value, ...numbers, ...strings, "BooleanType", "CharType");
    if (kind === "IntegerType") checker.expect("value", value, anInt64);
    if (kind === "BooleanType") checker.expect("value", value, aBoolean);
    if (kind === "CharType") checker.expect("value", value, aByte);
    if (width) checker.expectFit("width", width, checker.types.at(builtin.LongInt));
    if (decimals) checker.expectFit("number of decimals", decimals, checker.types.at(builtin.LongInt));
  },
  Read(read, checker) {
    expectTextFile(read, checker);
    for (const target of read.targets) {
      const type = checker.expectKind("target", target, ...numbers, ...strings, "CharType", "ArrayType");
      if (type.kind !== "ArrayType") continue;
      const element = checker.types.at(type.element);
      if (element.type.kind !== "CharType" || element.type.size !== 1) checker.mismatch("element", element, "a Char");
    }
  },
  Str({ item, target }, checker) {
    checker.expectKind("item", item.value, ...numbers, "BooleanType");
    checker.expectKind("target", target, ...strings);
  },
  Val({ text, target, code }, checker) {
    checker.expectAlike("text", text, checker.types.at(builtin.AnsiString));
    checker.expectKind("target", target, ...numbers);
    if (code) checker.expect("code", code, anOrdinal);
  },
  IoChecked: (node, checker) => checker.expectAlike("value", node.value, checker.of(node)),
} satisfies SomeRules;
