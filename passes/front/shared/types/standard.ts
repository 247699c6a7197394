/** The types that every program has. Those of a pointer's size are made for each target. */

import { maxCodePoint } from "../../../../languages/facts/builtin-types.ts";
import type { Quantity } from "../../../../languages/kit/ids.ts";
import { withForwardTarget } from "./forward.ts";
import { Interner } from "./interning.ts";
import type * as types from "./types.ts";
import { type Whole, whole } from "./whole.ts";

function ordinal<Kind extends string>(
  kind: Kind,
  name: string,
  size: Quantity,
  signed: boolean,
): Omit<types.IntegerType, "kind"> & { readonly kind: Kind } {
  const values = 1n << BigInt(8 * size);
  const low = signed ? -values / 2n : 0n;
  return { kind, name, size, align: size, low: whole(low), high: whole(low + values - 1n), signed };
}

export const ShortInt: types.IntegerType = ordinal("integer", "ShortInt", 1, true);
export const Byte: types.IntegerType = ordinal("integer", "Byte", 1, false);
export const SmallInt: types.IntegerType = ordinal("integer", "SmallInt", 2, true);
export const Word: types.IntegerType = ordinal("integer", "Word", 2, false);
export const LongInt: types.IntegerType = ordinal("integer", "LongInt", 4, true);
export const LongWord: types.IntegerType = ordinal("integer", "LongWord", 4, false);
export const Int64: types.IntegerType = ordinal("integer", "Int64", 8, true);
export const QWord: types.IntegerType = ordinal("integer", "QWord", 8, false);

export const Bool: types.BooleanType = { ...ordinal("boolean", "Boolean", 1, false), high: 1 };
/** Boolean16 and its kin, whose True is 1. */
export const sizedBooleans: readonly types.BooleanType[] = [1, 2, 4, 8].map((size) => ({
  ...ordinal("boolean", `Boolean${8 * size}`, size, false),
  high: 1,
}));
export const wideBooleans: readonly types.BooleanType[] = ["ByteBool", "WordBool", "LongBool", "QWordBool"].map(
  (name, shift) => ordinal("boolean", name, 1 << shift, true),
);

export const Char: types.CharType = ordinal("char", "Char", 1, false);
export const WideChar: types.CharType = ordinal("char", "WideChar", 2, false);
export const UChar: types.CharType = { ...ordinal("char", "UChar", 4, false), high: maxCodePoint };

export const Single: types.RealType = { kind: "real", name: "Single", size: 4, align: 4, precision: 1 };
export const Double: types.RealType = { kind: "real", name: "Double", size: 8, align: 8, precision: 2 };
export const Extended: types.RealType = { kind: "real", name: "Extended", size: 10, align: 16, precision: 3 };
/** Under `--extended double`. */
export const ExtendedAsDouble: types.RealType = { ...Double, name: "Extended", precision: 3 };
export const CExtended: types.RealType = { ...Extended, name: "CExtended", size: 16, storage: "padded" };
export const Comp: types.RealType = { ...Double, name: "Comp", precision: 3, storage: "ones" };
export const Currency: types.RealType = { ...Comp, name: "Currency", storage: "ten-thousandths" };

export const Void: types.Type = { kind: "void", name: "untyped", size: 0, align: 1 };

const shortStrings = new Interner<types.ShortStringType>();

export const ShortString = shortString(255, "ShortString");

export const OpenString: types.ShortStringType = { ...ShortString, name: "OpenString", open: true };

export const literalOf = (element: types.CharType): types.LiteralType => ({
  kind: "literal",
  name: element === UChar ? "a U string constant" : "a string constant",
  size: 0,
  align: 1,
  element,
});

export function openArrayOf(element: types.Type): types.OpenArrayType {
  return openArrays.intern(element, {
    kind: "open",
    name: `array of ${element.name}`,
    size: 0,
    align: element.align,
    element,
  });
}

export const untyped = (name: string): types.Type => ({ kind: "untyped", name, size: 0, align: 1 });

export const fileOf = (of: types.FileType["of"], element: types.Type | null, name: string): types.FileType => ({
  kind: "file",
  name,
  size: of === "text" ? 888 : 624,
  align: 8,
  of,
  element,
});
export const Text = fileOf("text", null, "Text");
export const UntypedFile = fileOf("bytes", null, "file");

export function typedFileOf(element: types.Type, name?: string): types.FileType {
  return name
    ? fileOf("items", element, name)
    : typedFiles.intern(element, fileOf("items", element, `file of ${element.name}`));
}

/** Under ISO's rules, a typed file ends in its buffer variable. */
export function bufferedFileOf(element: types.Type, name?: string): types.FileType {
  const file = { ...typedFileOf(element, name), size: UntypedFile.size + element.size };
  return name ? file : bufferedFiles.intern(element, file);
}

export const hasBuffer = (file: types.FileType): file is types.FileType & { readonly element: types.Type } =>
  file.element !== null && file.size > UntypedFile.size;

const bySize = [ShortInt, Byte, SmallInt, Word, LongInt, LongWord, Int64, QWord];

/** The smallest integer type that holds both values, if there is one. */
export function integerFor(low: Whole, high: Whole): types.IntegerType | undefined {
  for (const type of bySize) if (type.low <= low && high <= type.high) return type;
  return undefined;
}

export const integerOf = (size: Quantity, signed: boolean): types.IntegerType =>
  bySize[2 * (31 - Math.clz32(size)) + (signed ? 0 : 1)];

export const charOf = (size: Quantity): types.CharType => (size === 1 ? Char : size === 2 ? WideChar : UChar);

/** The types whose size is a pointer's. */
export class WordTypes {
  readonly size: Quantity;
  readonly Nil: types.Type;
  readonly Pointer: types.PointerType;
  readonly AnsiString: types.StringType;
  readonly UTF8String: types.StringType;
  readonly UnicodeString: types.StringType;
  readonly UString: types.StringType;
  private readonly pointers = new Interner<types.PointerType>();
  private readonly dynamicArrays = new Interner<types.DynamicArrayType>();

  constructor(size: Quantity) {
    const string = (name: string, element: types.CharType, utf8: boolean): types.StringType => {
      return { kind: "string", name, size, align: size, element, utf8 };
    };
    this.size = size;
    this.Nil = { kind: "nil", name: "nil", size, align: size };
    this.Pointer = this.pointerTo(Void, "Pointer");
    this.AnsiString = string("AnsiString", Char, false);
    this.UTF8String = string("UTF8String", Char, true);
    this.UnicodeString = string("UnicodeString", WideChar, false);
    this.UString = string("UString", UChar, false);
  }

  pointerTo(target: types.Type, name?: string): types.PointerType {
    const type = {
      kind: "pointer",
      name: name ?? `^${target.name}`,
      size: this.size,
      align: this.size,
      target,
    } as const;
    return name ? type : this.pointers.intern(target, type);
  }

  forwardPointerTo(resolve: () => types.Type, name: string): types.PointerType {
    return withForwardTarget({ kind: "pointer" as const, name, size: this.size, align: this.size }, resolve);
  }

  dynamicArrayOf(element: types.Type, name?: string): types.DynamicArrayType {
    const { size } = this;
    const type = { kind: "dynamic", name: name ?? `array of ${element.name}`, size, align: size, element } as const;
    return name ? type : this.dynamicArrays.intern(element, type);
  }

  stringOf({ size }: types.CharType): types.StringType {
    return size === 1 ? this.AnsiString : size === 2 ? this.UnicodeString : this.UString;
  }
}

const openArrays = new Interner<types.OpenArrayType>();

const typedFiles = new Interner<types.FileType>();
const bufferedFiles = new Interner<types.FileType>();

/** Here and below, a type that is given a name is a new one, and an anonymous one is interned. */
export function shortString(capacity: number, name?: string): types.ShortStringType {
  const type = {
    kind: "short",
    name: name ?? `string[${capacity}]`,
    size: capacity + 1,
    align: 1,
    element: Char,
  } as const;
  return name ? type : shortStrings.intern(Char, type);
}
