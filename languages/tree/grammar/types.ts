import { form, type Sorts } from "../../kit/define.ts";

const layout = { name: "string", size: "int", align: "int" };
const bounds = { low: "integer", high: "integer" };

/** The entries of a program's type table. Its first entries are always those of `facts/builtin-types.ts`. */
export const typeSorts: Sorts = {
  Type: {
    VoidType: form("No value: a procedure's result, or what an untyped parameter refers to.", layout),
    IntegerType: form("An integer type or a subrange of one.", { ...layout, ...bounds, signed: "boolean" }),
    BooleanType: form("Boolean, whose True is 1; or, signed, one of the ByteBool family, whose True is -1.", {
      ...layout,
      ...bounds,
      signed: "boolean",
    }),
    CharType: form("Char, WideChar or UChar, by its size, or a subrange of one.", { ...layout, ...bounds }),
    EnumType: form("An enumeration or a subrange of one.", { ...layout, ...bounds, members: "EnumMember*" }),
    RealType: form("Single, Double or the 80-bit Extended, by its size.", layout),
    PointerType: form("The address of data or of a routine. A dereference says what is there.", layout),
    ClosureType: form("An `is nested` procedural value: a routine's address, then its parent's frame or nil.", layout),
    SetType: form(
      "Bit n stands for ordinal `first` + n, and `first` is a multiple of 8. The size is up to 32, but not 3.",
      { ...layout, element: "type", first: "int" },
    ),
    RecordType: form("Fields at offsets; those of variants overlap.", { ...layout, fields: "RecordField*" }),
    ManagedRecordType: form(
      "A record with management operators: procedures that are told when a value begins, is copied and ends.",
      {
        ...layout,
        fields: "RecordField*",
        initialize: "symbol?",
        finalize: "symbol?",
        addRef: "symbol?",
        copy: "symbol?",
      },
    ),
    ArrayType: form("A static array.", { ...layout, ...bounds, element: "type" }),
    OpenArrayType: form("An open array parameter. A private copy of it has the dynamic array type `copy`.", {
      ...layout,
      element: "type",
      copy: "type",
    }),
    ShortStringType: form("A length byte and up to size - 1 characters.", layout),
    StringType: form("A counted handle to a string block, or nil.", { ...layout, element: "type", utf8: "boolean" }),
    InterfaceType: form("A handle that its object counts, through _AddRef and _Release, or nil.", layout),
    DynamicArrayType: form("A counted handle to an array block, or nil.", { ...layout, element: "type" }),
  },
  EnumMember: { EnumMember: form("A member of an enumeration.", { name: "string", value: "int" }) },
  RecordField: { RecordField: form("A field of a record.", { name: "string", offset: "int", type: "type" }) },
};
