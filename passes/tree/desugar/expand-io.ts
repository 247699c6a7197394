/**
 * WriteLn(n:4, s)  =>  WriteSigned(Output, n, 4); WriteString(Output, s, NoWidth); WriteEnd(Output, True); CheckIo
 *
 * Each item's type picks a routine of the runtime. Read, Str and Val go the same way.
 *
 * This comes before the checks and the passes for strings, since a value that is read may have to be range-checked, cut
 * to a ShortString or transcoded.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { littleEndian } from "../../../languages/facts/numbers.ts";
import type { Types } from "../../../languages/facts/representation.ts";
import { unspecified } from "../../../languages/facts/runtime.ts";
import {
  type Argument,
  Assign,
  Block,
  ByRef,
  ByValue,
  Evaluate,
  type Expr,
  If,
  ImpliedTag,
  Narrow,
  OpenHigh,
  type Place,
  PlainIo,
  ShortFit,
  type Stmt,
  Transcode,
  View,
} from "../../../languages/generated/PlainIo.ts";
import type { Read, WriteItem } from "../../../languages/generated/TreeForms.ts";
import type { Quantity, TypeId } from "../../../languages/kit/ids.ts";
import { may } from "../../../languages/tree/effects.ts";
import {
  after,
  bool,
  byValue,
  callRuntime,
  compare,
  convert,
  evaluateRuntime,
  int,
  load,
  staticBytes,
} from "../kit/build.ts";
import { declaredRange, typeAs } from "../kit/inspect.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { pinned, placeOf, saved } from "../kit/sharing.ts";

function enumNames(types: Types, id: TypeId): Expr {
  const { members } = typeAs(types, id, "EnumType");
  const entries = members.map(({ name, value }) => littleEndian(value, 4) + littleEndian(name.length, 1) + name);
  return staticBytes(littleEndian(members.length, 4) + entries.join(""));
}

const realName = (size: Quantity): string => (size === 4 ? "Single" : size === 8 ? "Double" : "Extended");

const readable = ["IntegerType", "RealType", "EnumType", "CharType", "ShortStringType", "StringType"] as const;
const written = [...readable, "BooleanType"] as const;

/** The runtime's word for an item's type, as in WriteSigned and SignedText, and the arguments of both. */
function formatting(types: Types, { value, width, decimals }: WriteItem<Expr>): [string, Argument[]] {
  const type = typeAs(types, value.type, ...written);
  const field = width ?? int(unspecified.width, builtin.LongInt);
  switch (type.kind) {
    case "IntegerType":
      return [type.signed ? "Signed" : "Unsigned", byValue(value, field)];
    case "RealType":
      return [realName(type.size), byValue(value, field, decimals ?? int(unspecified.decimals, builtin.LongInt))];
    case "EnumType":
      return ["Enum", byValue(convert(value, builtin.Int64), enumNames(types, value.type), field)];
    case "BooleanType":
      return ["Boolean", byValue(value, field)];
    case "CharType":
      return ["Char", byValue(value, field)];
    case "ShortStringType":
      return ["Short", [ByRef(View(placeOf(value), builtin.ShortString)), ByValue(field)]];
    case "StringType":
      return ["String", byValue(value, field)];
  }
}

/** The runtime's word for a target's type, as in ReadSigned and ParseSigned, and the type that those return. */
function parsing(types: Types, id: TypeId): [string, TypeId] {
  const type = typeAs(types, id, ...readable);
  switch (type.kind) {
    case "IntegerType":
      return type.signed ? ["Signed", builtin.Int64] : ["Unsigned", builtin.QWord];
    case "RealType":
      return [realName(type.size), id];
    case "EnumType":
      return ["Enum", builtin.Int64];
    case "CharType":
      return type.size === 1 ? ["Char", builtin.Char] : ["WideChar", builtin.WideChar];
    case "ShortStringType":
    case "StringType":
      return ["Ansi", builtin.AnsiString];
  }
}

type Checks = Pick<Read<Place>, "ioChecked" | "rangeChecked">;

/** What ReadEnum gives if only blanks remain, or after an error. */
const nothingRead = -(2n ** 63n);

export const expandIo = rewritingPass({
  name: "expand-io",
  summary: "Turns Write, Read, Str and Val into calls of the runtime, one for each item.",
  to: PlainIo,
  rules({ types, editor }) {
    const checkIo = (checked: boolean): Stmt[] => (checked ? [evaluateRuntime("CheckIo")] : []);

    function assignText(text: Expr, target: Place): Stmt {
      const { type } = target;
      if (types[type].kind === "ShortStringType") {
        return Assign(ShortFit(callRuntime("ShortFromAnsi", byValue(text), builtin.ShortString), type), target);
      }
      return Assign(type === builtin.AnsiString ? text : Transcode(text, ImpliedTag(type), type), target);
    }

    /** As in fpc, an error leaves a variable as it was if its value has first to be narrowed. */
    function read(file: Place, target: Place, { ioChecked, rangeChecked }: Checks): Stmt[] {
      const { kind, size } = types[target.type];
      const check = checkIo(ioChecked);
      if (kind === "ShortStringType") {
        const capacity =
          target.kind === "OpenString"
            ? convert(OpenHigh(target.array, builtin.Int64), builtin.LongInt)
            : int(size - 1, builtin.LongInt);
        return [evaluateRuntime("ReadShort", ByRef(file), ByRef(target), ByValue(capacity)), ...check];
      }
      if (kind === "ArrayType") {
        const shape = byValue(int(size), bool(declaredRange(types, target.type).low === 0n));
        return [evaluateRuntime("ReadCharacters", ByRef(file), ByRef(target), ...shape), ...check];
      }
      const [word, type] = parsing(types, target.type);
      const names = kind === "EnumType" ? byValue(enumNames(types, target.type)) : [];
      const call = callRuntime(`Read${word}`, [ByRef(file), ...names], type);
      if (kind === "StringType") return [assignText(call, target), ...check];
      const steps: Stmt[] = [];
      const value = saved(editor, steps, "item", call);
      const fitted = rangeChecked && kind === "IntegerType" ? Narrow(value, target.type) : convert(value, target.type);
      const assign = Assign(fitted, target);
      if (kind === "EnumType") return [...steps, If(compare("ne", value, int(nothingRead)), assign, null), ...check];
      const isNarrowed = kind === "IntegerType" ? size < 8 : kind === "RealType" && size <= 8;
      return isNarrowed ? [...steps, ...check, assign] : [...steps, assign, ...check];
    }

    return {
      Write({ file, items, newline, ioChecked }) {
        const setUp: Stmt[] = [];
        const to = ByRef(pinned(editor, setUp, "file", file));
        const writes = items.flatMap((item, index) => {
          const [word, args] = formatting(types, item);
          // After an error nothing more is written, so only an item that does something else needs a check before it.
          const check = checkIo(ioChecked && index > 0 && (may(item, "write") || may(item, "fault")));
          return [...check, evaluateRuntime(`Write${word}`, to, ...args)];
        });
        return Block([
          ...setUp,
          ...writes,
          evaluateRuntime("WriteEnd", to, ByValue(bool(newline))),
          ...checkIo(ioChecked),
        ]);
      },
      Read({ file, targets, newline, ioChecked, rangeChecked }) {
        const setUp: Stmt[] = [];
        const from = pinned(editor, setUp, "file", file);
        const reads = targets.flatMap((target) => read(from, target, { ioChecked, rangeChecked }));
        const lineEnd = newline ? [evaluateRuntime("ReadLineEnd", ByRef(from))] : [];
        return Block([...setUp, ...reads, ...lineEnd, ...checkIo(ioChecked && (newline || targets.length === 0))]);
      },
      Str({ item, target }) {
        const [word, args] = formatting(types, item);
        return assignText(callRuntime(`${word}Text`, args, builtin.AnsiString), target);
      },
      Val({ text, target, code }) {
        const { kind, size } = types[target.type];
        const [word, type] = parsing(types, target.type);
        const detail =
          kind === "RealType" ? [] : [kind === "EnumType" ? enumNames(types, target.type) : int(size, builtin.LongInt)];
        const position = editor.newLocal("code", builtin.Int64);
        const value = callRuntime(`Parse${word}`, [...byValue(text, ...detail), ByRef(position)], type);
        const report = code ? [Assign(convert(load(position), code.type), code)] : [];
        return Block([Assign(convert(value, target.type), target), ...report]);
      },
      IoChecked({ value, type }) {
        if (type === builtin.Void) return after([Evaluate(value)], callRuntime("CheckIo", []));
        const setUp: Stmt[] = [];
        const result = saved(editor, setUp, "result", value);
        return after([...setUp, ...checkIo(true)], result);
      },
    };
  },
});
