/**
 * WriteLn(n:4, s)  =>  WriteSigned(Output, n, 4); WriteString(Output, s, NoWidth); WriteEnd(Output, True); CheckIo
 *
 * Each item's type picks a routine of the runtime. Read, Str and Val go the same way.
 */
import { builtin } from "../../languages/facts/builtin-types.ts";
import { littleEndian } from "../../languages/facts/numbers.ts";
import type { Types } from "../../languages/facts/representation.ts";
import { unspecified } from "../../languages/facts/runtime.ts";
import {
  type Argument,
  Assign,
  Block,
  ByRef,
  ByValue,
  Evaluate,
  type Expr,
  ImpliedTag,
  Narrow,
  type Place,
  PlainIo,
  ShortFit,
  type Stmt,
  Transcode,
  View,
} from "../../languages/generated/PlainIo.ts";
import type { WriteItem } from "../../languages/generated/TreeForms.ts";
import { after, bool, byValue, callRuntime, convert, evaluateRuntime, int, load, staticBytes } from "../tree/build.ts";
import { typeAs } from "../tree/inspect.ts";
import { pinned, placeOf, saved } from "../tree/once.ts";
import { rewritingPass } from "../tree/rewriting-pass.ts";

function enumNames(types: Types, id: number): Expr {
  const { members } = typeAs(types, id, "EnumType");
  const entries = members.map(({ name, value }) => littleEndian(value, 4) + littleEndian(name.length, 1) + name);
  return staticBytes(littleEndian(members.length, 4) + entries.join(""));
}

/** The runtime's word for an item's type, as in WriteSigned and SignedText, and the arguments of both. */
function formatting(types: Types, { value, width, decimals }: WriteItem<Expr>): [string, Argument[]] {
  const type = types[value.type];
  const field = width ?? int(unspecified.width, builtin.LongInt);
  switch (type.kind) {
    case "IntegerType":
      return [type.signed ? "Signed" : "Unsigned", byValue(value, field)];
    case "RealType":
      return [
        type.size === 4 ? "Single" : "Double",
        byValue(value, field, decimals ?? int(unspecified.decimals, builtin.LongInt)),
      ];
    case "EnumType":
      return ["Enum", byValue(convert(value, builtin.Int64), enumNames(types, value.type), field)];
    case "BooleanType":
      return ["Boolean", byValue(value, field)];
    case "CharType":
      return ["Char", byValue(value, field)];
    case "ShortStringType":
      return ["Short", [ByRef(View(placeOf(value), builtin.ShortString)), ByValue(field)]];
    default:
      return ["String", byValue(value, field)];
  }
}

/** The runtime's word for a target's type, as in ReadSigned and ParseSigned, and the type that those return. */
function parsing(types: Types, id: number): [string, number] {
  const type = types[id];
  if (type.kind === "IntegerType") return type.signed ? ["Signed", builtin.Int64] : ["Unsigned", builtin.QWord];
  if (type.kind === "EnumType") return ["Enum", builtin.Int64];
  if (type.kind === "CharType") return ["Char", builtin.Char];
  return type.kind === "RealType" ? ["Double", builtin.Double] : ["Ansi", builtin.AnsiString];
}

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

    function read(file: Place, target: Place, rangeChecked: boolean): Stmt {
      const { kind, size } = types[target.type];
      if (kind === "ShortStringType") {
        return evaluateRuntime("ReadShort", ByRef(file), ByRef(target), ByValue(int(size - 1, builtin.LongInt)));
      }
      const [word, type] = parsing(types, target.type);
      const names = kind === "EnumType" ? byValue(enumNames(types, target.type)) : [];
      const value = callRuntime(`Read${word}`, [ByRef(file), ...names], type);
      if (kind === "StringType") return assignText(value, target);
      return Assign(
        rangeChecked && kind === "IntegerType" ? Narrow(value, target.type) : convert(value, target.type),
        target,
      );
    }

    return {
      Write({ file, items, newline, ioChecked }) {
        const setUp: Stmt[] = [];
        const to = ByRef(pinned(editor, setUp, "file", file));
        const writes = items.map((item) => {
          const [word, args] = formatting(types, item);
          return evaluateRuntime(`Write${word}`, to, ...args);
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
        const reads = targets.map((target) => read(from, target, rangeChecked));
        const lineEnd = newline ? [evaluateRuntime("ReadLineEnd", ByRef(from))] : [];
        return Block([...setUp, ...reads, ...lineEnd, ...checkIo(ioChecked)]);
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
