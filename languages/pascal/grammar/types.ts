import { form, type Sorts } from "../../kit/define.ts";

export const types: Sorts = {
  Type: {
    NamedType: form("`Name` or `Unit.Name`.", { unit: "string?", name: "string" }),
    StringType: form("`string` or `string[capacity]`.", { capacity: "Expr?" }),
    CodePageType: form("`AnsiString(codePage)`, after `= type`.", { base: "Type", codePage: "Expr" }),
    SubrangeType: form("`low..high`.", { low: "Expr", high: "Expr" }),
    EnumType: form("`(a, b = 5, c)`.", { members: "EnumMember*" }),
    PointerType: form("`^Target`.", { target: "Type" }),
    ArrayType: form("`array[index, ...] of element`.", { packed: "boolean", indices: "Type*", element: "Type" }),
    DynamicArrayType: form("`array of element`.", { element: "Type" }),
    OpenArrayType: form("`array of element` as a parameter's type.", { element: "Type" }),
    SetType: form("`set of element`.", { packed: "boolean", element: "Type" }),
    FileType: form("`file of element`, or `file`.", { element: "Type?" }),
    RecordType: form("`record members fields end`. Only an advanced record has members.", {
      packed: "boolean",
      members: "Member*",
      fields: "FieldList",
    }),
    BitpackedType: form("`bitpacked` before an array or a record.", { type: "Type" }),
    RoutineType: form("`procedure(...)` or `function(...): T`, perhaps `is nested` or `of object`.", {
      signature: "Signature",
      nested: "boolean",
      ofObject: "boolean",
      directives: "string*",
    }),
  },
  EnumMember: { EnumMember: form("A name, perhaps with its ordinal value.", { name: "string", value: "Expr?" }) },
  FieldList: { FieldList: form("Fixed fields, then variants.", { fixed: "Fields*", variantPart: "VariantPart?" }) },
  Fields: { Fields: form("`a, b: type`.", { names: "Identifier*", type: "Type" }) },
  VariantPart: {
    VariantPart: form("`case tag: type of variants`. With no tag, the selector takes no room.", {
      tag: "Identifier?",
      type: "Type",
      variants: "Variant*",
    }),
  },
  Variant: { Variant: form("`labels: (fields)`.", { labels: "Expr*", fields: "FieldList" }) },
};
