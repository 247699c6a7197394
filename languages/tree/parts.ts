import type { Type } from "../generated/AnyTree.ts";
import type { Quantity, TypeId } from "../kit/ids.ts";

/** `count` values of one type in a row. */
export interface Row {
  readonly offset: Quantity;
  readonly type: TypeId;
  readonly count: Quantity;
}

/** The values inside a value, for the checker and the interpreter. The passes go by `facts/type-kinds.ts` instead. */
export function rowsIn(type: Type): readonly Row[] {
  switch (type.kind) {
    case "RecordType":
    case "ManagedRecordType":
      return type.fields.map((field) => ({ offset: field.offset, type: field.type, count: 1 }));
    case "ArrayType":
      return [{ offset: 0, type: type.element, count: Number(BigInt(type.high) - BigInt(type.low)) + 1 }];
    case "VoidType":
    case "IntegerType":
    case "BooleanType":
    case "CharType":
    case "EnumType":
    case "RealType":
    case "PointerType":
    case "ClosureType":
    case "SetType":
    case "OpenArrayType":
    case "ShortStringType":
    case "StringType":
    case "InterfaceType":
    case "DynamicArrayType":
      return [];
  }
}
