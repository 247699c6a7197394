/** Types as a front end needs them: richer than the program's table, and free of any one language's syntax. */

import type { Quantity } from "../../../../languages/kit/ids.ts";
import type { Whole } from "./whole.ts";

interface Shape<Kind extends string> {
  readonly kind: Kind;
  readonly name: string;
  readonly size: Quantity;
  readonly align: Quantity;
  /** For a type that a definition makes: its name across units, such as `Shapes.TBox`. */
  symbol?: string | undefined;
  /** The unit of that definition; empty for the program. */
  unit?: string;
  /** Shared by types that are the same although they are defined apart, as some specialisations of a generic are. */
  likeness?: object;
}

interface Ordered<Kind extends string> extends Shape<Kind> {
  readonly low: Whole;
  readonly high: Whole;
  /** How the bits are extended. */
  readonly signed: boolean;
}

export type IntegerType = Ordered<"integer">;
export type BooleanType = Ordered<"boolean">;
export type CharType = Ordered<"char">;
/** An enumeration and its subranges share one list of members. */
export type EnumType = Ordered<"enum"> & {
  readonly members: readonly { name: string; value: number }[];
  /** Its values are not 0, 1, 2 and so on. A subrange is never sparse: it has every value between its bounds. */
  readonly isSparse?: boolean;
  /** The enumeration that declares the members, which may be this one. */
  readonly root?: EnumType;
};
export type OrdinalType = IntegerType | BooleanType | CharType | EnumType;

/** `precision` orders Single, Double and Extended, even where the last two are stored alike. */
export type RealType = Shape<"real"> & {
  readonly precision: number;
  /** For a type that is computed as an Extended, but stored as an Int64 count of something, or with padding. */
  readonly storage?: "ones" | "ten-thousandths" | "padded";
};

export type PointerType = Shape<"pointer"> & {
  readonly target: Type;
  /** It was declared where pointers take no `+`, `-` or index. */
  readonly lacksArithmetic?: boolean;
};
export type RoutineType = Shape<"routine"> & {
  readonly signature: Signature;
  readonly nested: boolean;
  readonly ofObject?: boolean;
  /** The calling convention that its routines must name. Without one, any fits. */
  readonly convention?: string | undefined;
};
/** Bit n stands for ordinal `first` + n. */
export type SetType = Shape<"set"> & { readonly element: OrdinalType; readonly first: number };
export type ArrayType = Shape<"array"> & {
  readonly index: OrdinalType;
  readonly element: Type;
  /** It is laid out like any other, but mixes with none that is not bitpacked. */
  readonly isBitpacked?: boolean;
  /** Bitpacked characters mix with any others, so only Pack and Unpack tell them apart. */
  readonly isPackedText?: boolean;
};
/** A bitpacked array whose elements take `width` bits, and not the whole bytes of their type. */
export type BitArrayType = Shape<"bits"> & {
  readonly index: OrdinalType;
  readonly element: OrdinalType;
  readonly width: number;
};
export type OpenArrayType = Shape<"open"> & { readonly element: Type; readonly ofConst?: boolean };
export type DynamicArrayType = Shape<"dynamic"> & { readonly element: Type };
/** A `const` parameter is not cut, so it may hold any length; High and SizeOf still give its `declared` size. */
export type ShortStringType = Shape<"short"> & {
  readonly element: CharType;
  readonly declared?: number;
  /** A parameter of this type is passed with its argument's capacity. */
  readonly open?: boolean;
};
/** A RawByteString is stored as an AnsiString, but as a parameter it welcomes any code page. */
export type StringType = Shape<"string"> & {
  readonly element: CharType;
  readonly utf8: boolean;
  readonly raw?: boolean;
  /** The single-byte code page of a `type AnsiString(N)`. */
  readonly page?: number;
};
/** The type of a string literal, until its context gives it a real one. */
export type LiteralType = Shape<"literal"> & { readonly element: CharType };
/** A typed file without an element stands for any typed file. */
export type FileType = Shape<"file"> & { readonly of: "text" | "items" | "bytes"; readonly element: Type | null };

/** A type with methods. A front end that has such types adds their members, by declaration merging. */
export interface Class {
  readonly name: string;
  /** That of its table, and the start of its members'. */
  readonly symbol: string;
  /** For an interface: whether its references are counted. */
  isCounted: boolean;
}

/** A pointer to an instance of the class, or of a descendant. */
export type InstanceType = Shape<"instance"> & { readonly of: Class };
export type InterfaceType = Shape<"interface"> & { readonly of: Class };
export type ClassReferenceType = Shape<"classref"> & { readonly target: Class };

export interface Field {
  readonly name: string;
  readonly offset: Quantity;
  readonly type: Type;
  /** For a field of a bitpacked record that is not whole bytes: it starts `shift` bits after its offset. */
  readonly bits?: { readonly shift: number; readonly width: number };
}

/** A record's variant part. `tag` is the key of the field that selects, if there is one. */
export interface Variants {
  readonly tag: string | null;
  readonly arms: readonly { readonly labels: readonly Whole[]; readonly inner: Variants | undefined }[];
}

/** Filled in while its fields are declared, since they may mention it. */
export interface RecordType extends Shape<"record"> {
  size: Quantity;
  align: Quantity;
  complete: boolean;
  readonly fields: Map<string, Field>;
  /** Kept only in the modes where New takes tags. */
  variants?: Variants | undefined;
  /** The symbols of its management operators, if it has any. */
  operators?: { readonly [Name in "initialize" | "finalize" | "addref" | "copy"]?: string };
  /** For an object or an advanced record. */
  readonly of?: Class;
}

export type Type =
  | OrdinalType
  | RealType
  | PointerType
  | RoutineType
  | SetType
  | RecordType
  | ArrayType
  | BitArrayType
  | OpenArrayType
  | DynamicArrayType
  | ShortStringType
  | StringType
  | LiteralType
  | FileType
  | InstanceType
  | InterfaceType
  | ClassReferenceType
  | Shape<"void">
  | Shape<"nil">
  /** What only a context can give a type: `[...]`, or a routine's name. */
  | Shape<"untyped">
  /** A parameter that takes the bare handle of any managed string. */
  | Shape<"handle">;

export interface Parameter {
  readonly name: string;
  readonly passing: "value" | "var" | "const" | "out" | "constref";
  /** Void for an untyped parameter. */
  readonly type: Type;

  readonly span: number;
}

export interface Signature {
  readonly parameters: readonly Parameter[];
  /** Void for a procedure. */
  readonly result: Type;
}

export const isOrdinal = (type: Type): type is OrdinalType =>
  type.kind === "integer" || type.kind === "char" || type.kind === "enum" || type.kind === "boolean";

export const isNumber = (type: Type): type is IntegerType | RealType => type.kind === "integer" || type.kind === "real";

export const isCurrency = (type: Type): boolean => type.kind === "real" && type.storage === "ten-thousandths";

/** Currency or Comp. */
export const isCount = (type: Type): boolean => isCurrency(type) || (type.kind === "real" && type.storage === "ones");

export const isString = (type: Type): type is ShortStringType | StringType | LiteralType =>
  type.kind === "short" || type.kind === "string" || type.kind === "literal";

export const isArray = (type: Type): type is ArrayType | OpenArrayType | DynamicArrayType =>
  type.kind === "array" || type.kind === "open" || type.kind === "dynamic";

export const isCountedInterface = (type: Type): boolean => type.kind === "interface" && type.of.isCounted;

/** An instance or an interface: a reference to an object, which may be of a descendant type. */
export const isObjectReference = (type: Type): type is InstanceType | InterfaceType =>
  type.kind === "instance" || type.kind === "interface";

/** How a value is held: as a number, as a bare address, as a handle whose references are counted, or otherwise. */
function representationOf(type: Type): "number" | "address" | "handle" | "other" {
  switch (type.kind) {
    case "integer":
    case "boolean":
    case "char":
    case "enum":
    case "real":
      return "number";
    case "pointer":
    case "nil":
    case "instance":
    case "classref":
      return "address";
    case "string":
    case "dynamic":
      return "handle";
    case "interface":
      return type.of.isCounted ? "handle" : "address";
    case "routine":
      return type.nested || type.ofObject ? "other" : "address";
    case "set":
    case "record":
    case "array":
    case "bits":
    case "open":
    case "short":
    case "file":
    case "literal":
    case "handle":
    case "untyped":
    case "void":
      return "other";
  }
}

export const isHandle = (type: Type): boolean => representationOf(type) === "handle";

export const isAddress = (type: Type): boolean => representationOf(type) === "address";

/** Whether the type, or a part that is stored within it, passes the test. */
export function contains(type: Type, test: (part: Type) => boolean): boolean {
  // Each type is visited once, however many fields have it.
  const parts = new Set([type]);
  for (const part of parts) {
    if (part.kind === "array" || part.kind === "open") parts.add(part.element);
    else if (part.kind === "record") for (const field of part.fields.values()) parts.add(field.type);
    else if (test(part)) return true;
  }
  return false;
}

export const holdsFile = (type: Type): boolean => contains(type, (part) => part.kind === "file");

/** The element of a pointer to characters or of an array of them, which may be read as a string. */
export function charactersOf(type: Type): CharType | null {
  const element =
    type.kind === "pointer" ? type.target : type.kind === "array" || type.kind === "open" ? type.element : null;
  return element?.kind === "char" && element.size < 4 ? element : null;
}
