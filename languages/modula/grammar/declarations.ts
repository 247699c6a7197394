import { form, oneOf, type Sorts } from "../../kit/define.ts";

export const declarations: Sorts = {
  Program: {
    Program: form("Definitions, each after those that it imports; then the bodies, in the order that they run.", {
      modules: "Unit*",
    }),
  },
  Unit: {
    Unit: form("One file.", {
      role: oneOf("Role", "program", "definition", "implementation"),
      fromRuntime: "boolean",
      module: "Module",
    }),
  },
  Module: {
    Module: form("`MODULE name; imports exports block name`.", {
      name: "string",
      imports: "Import*",
      exports: "Export?",
      block: "Block",
    }),
  },
  Import: {
    Import: form("`IMPORT names`, or `FROM from IMPORT names`.", { from: "Identifier?", names: "Identifier*" }),
  },
  Export: { Export: form("`EXPORT [QUALIFIED] names`.", { qualified: "boolean", names: "Identifier*" }) },
  Identifier: { Identifier: form("A name where it is declared or listed.", { name: "string" }) },
  Block: { Block: form("`declarations BEGIN body END`.", { declarations: "Declaration*", body: "Stmt*" }) },
  Declaration: {
    Constant: form("`CONST name = value`.", { name: "string", value: "Expr" }),
    TypeDefinition: form("`TYPE name = type`. With no type, it is opaque.", { name: "string", type: "Type?" }),
    Variables: form("`VAR names: type`.", { names: "Identifier*", type: "Type" }),
    Procedure: form("In a definition module it has no block.", {
      name: "string",
      formals: "Formals*",
      result: "Expr?",
      block: "Block?",
    }),
    LocalModule: form("A module inside another, or inside a procedure.", { module: "Module" }),
  },
  Formals: {
    Formals: form("`[VAR] names: [ARRAY OF] type`. In a procedure type there are no names.", {
      isVar: "boolean",
      names: "Identifier*",
      isOpen: "boolean",
      type: "Expr",
    }),
  },
  Type: {
    NamedType: form("`T` or `M.T`.", { name: "Expr" }),
    EnumType: form("`(members)`.", { members: "Identifier*" }),
    SubrangeType: form("`base[low..high]`.", { base: "Expr?", low: "Expr", high: "Expr" }),
    ArrayType: form("`ARRAY index OF element`. Several indices are arrays of arrays.", {
      index: "Type",
      element: "Type",
    }),
    RecordType: form("`RECORD fields END`.", { fields: "FieldList*" }),
    SetType: form("`SET OF element`.", { element: "Type" }),
    PackedSetType: form("`PACKEDSET OF element`.", { element: "Type" }),
    PointerType: form("`POINTER TO target`.", { target: "Type" }),
    ProcedureType: form("`PROCEDURE (formals): result`.", { formals: "Formals*", result: "Expr?" }),
  },
  FieldList: {
    Fields: form("`names: type`.", { names: "Identifier*", type: "Type" }),
    VariantPart: form("`CASE tag: type OF variants ELSE otherwise END`.", {
      tag: "Identifier?",
      type: "Expr",
      variants: "Variant*",
      otherwise: "FieldList*",
    }),
  },
  Variant: { Variant: form("`labels: fields`.", { labels: "Range*", fields: "FieldList*" }) },
};
