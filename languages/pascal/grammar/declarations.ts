import { form, oneOf, type Sorts } from "../../kit/define.ts";
import { mode, Switches } from "./switches.ts";

export const declarations: Sorts = {
  Program: {
    Program: form("System comes first, a unit after those that its interface uses, and the main file last.", {
      modules: "Module*",
      switches: "Switches*",
    }),
  },
  Module: {
    Module: form("A unit, or a program, which has no interface and whose body is its initialization.", {
      name: "string",
      isUnit: "boolean",
      fromRuntime: "boolean",
      mode,
      interfaceUses: "Identifier*",
      interfaceDeclarations: "Declaration*",
      implementationUses: "Identifier*",
      implementationDeclarations: "Declaration*",
      initialization: "Stmt*",
      finalization: "Stmt*",
    }),
  },
  Switches: { Switches },
  Identifier: { Identifier: form("A name where it is declared or listed, as it was spelt.", { name: "string" }) },
  Declaration: {
    ProgramParameters: form("The names in a program's heading, where they stand for its arguments.", {
      names: "Identifier*",
    }),
    Labels: form("`label a, 10`. A number has no leading zeros.", { names: "Identifier*" }),
    Constant: form("`const name = value`, or a resourcestring.", { name: "string", value: "Expr" }),
    TypedConstant: form("`const name: type = value`.", { name: "string", type: "Type", value: "Expr" }),
    TypeSection: form("One `type` section, within which a pointer may name a later type.", {
      definitions: "TypeDefinition*",
    }),
    Variables: form("`var a, b: type`, or `var a: type = initial`.", {
      names: "Identifier*",
      type: "Type",
      initial: "Expr?",
    }),
    ThreadVariables: form("`threadvar a, b: type`.", { names: "Identifier*", type: "Type" }),
    AbsoluteVariable: form("`var name: type absolute target`.", { name: "string", type: "Type", target: "Expr" }),
    ExternalVariable: form("`var name: type; external name 'symbol'`.", {
      name: "string",
      type: "Type",
      symbol: "string",
    }),
    Routine: form("A routine or method. One in an interface or a type, `forward` or `external` has no body.", {
      role: oneOf("Role", "routine", "constructor", "destructor", "operator"),
      isClass: "boolean",
      /** The names before the dots in `TOuter.TInner.Method`. In mode delphi, one may be `TPair<K,V>`. */
      owners: "string*",
      /** An operator's is its symbol, or its name in mode delphi. */
      name: "string",
      /** As in `operator + (a, b: T) sum: T`. */
      resultName: "string?",
      signature: "Signature",
      /** In lower case: `inline`, `overload`, `forward`, `external`, `cdecl`, `noreturn`, ... */
      directives: "string*",
      externalName: "string?",
      body: "Block?",
    }),
  },
  TypeDefinition: {
    TypeDefinition: form("`name = type`; a distinct one is `name = type T`.", {
      name: "string",
      distinct: "boolean",
      type: "Type",
    }),
  },
  Signature: {
    Signature: form("Parameters and result. In modes delphi and tp, a heading that repeats another may omit both.", {
      isFunction: "boolean",
      parameters: "Parameters*",
      result: "Type?",
    }),
  },
  Parameters: {
    Parameters: form("`var a, b: type`, or `a: type = initial`. An untyped parameter has no type.", {
      passing: oneOf("Passing", "value", "var", "const", "out", "constref"),
      names: "Identifier*",
      type: "Type?",
      initial: "Expr?",
    }),
  },
  Block: {
    Block: form("A routine's own declarations and statements.", { declarations: "Declaration*", body: "Stmt*" }),
  },
};
