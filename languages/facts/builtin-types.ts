import * as tree from "../generated/AnyTree.ts";
import type { Quantity } from "../kit/ids.ts";
import { toInteger } from "./numbers.ts";
import { pointerSize, type Target } from "./target.ts";

/** The ids of the types that start every type table, so that a pass can name them without looking. */
export const builtin = {
  Void: 0,
  Boolean: 1,
  Char: 2,
  WideChar: 3,
  UChar: 4,
  ShortInt: 5,
  Byte: 6,
  SmallInt: 7,
  Word: 8,
  LongInt: 9,
  LongWord: 10,
  Int64: 11,
  QWord: 12,
  Single: 13,
  Double: 14,
  Pointer: 15,
  ShortString: 16,
  AnsiString: 17,
  UTF8String: 18,
  UnicodeString: 19,
  UString: 20,
  ByteSet: 21,
} as const;

export const maxCodePoint = 0x10ffff;

function integer(name: string, size: Quantity, signed: boolean): tree.Type {
  const values = 1n << BigInt(8 * size);
  const low = signed ? -values / 2n : 0n;
  return tree.IntegerType(name, size, size, toInteger(low), toInteger(low + values - 1n), signed, 0);
}

export function builtinTypes(target: Target): tree.Type[] {
  const word = pointerSize(target);
  return [
    tree.VoidType("Void", 0, 1, 0),
    tree.BooleanType("Boolean", 1, 1, 0, 1, false, 0),
    tree.CharType("Char", 1, 1, 0, 0xff, 0),
    tree.CharType("WideChar", 2, 2, 0, 0xffff, 0),
    tree.CharType("UChar", 4, 4, 0, maxCodePoint, 0),
    integer("ShortInt", 1, true),
    integer("Byte", 1, false),
    integer("SmallInt", 2, true),
    integer("Word", 2, false),
    integer("LongInt", 4, true),
    integer("LongWord", 4, false),
    integer("Int64", 8, true),
    integer("QWord", 8, false),
    tree.RealType("Single", 4, 4, 0),
    tree.RealType("Double", 8, 8, 0),
    tree.PointerType("Pointer", word, word, 0),
    tree.ShortStringType("ShortString", 256, 1, 0),
    tree.StringType("AnsiString", word, word, builtin.Char, false, 0),
    tree.StringType("UTF8String", word, word, builtin.Char, true, 0),
    tree.StringType("UnicodeString", word, word, builtin.WideChar, false, 0),
    tree.StringType("UString", word, word, builtin.UChar, false, 0),
    tree.SetType("set of Byte", 32, word, builtin.Byte, 0, 0),
  ];
}
