import { form, oneOf, type Sorts } from "../../kit/define.ts";

const flavour = oneOf("Flavour", "class", "object", "interface");

export const objects: Sorts = {
  Type: {
    ObjectType: form("`class(ancestors) members end`, or the same with `object` or `interface`.", {
      flavour,
      packed: "boolean",
      /** `abstract` and `sealed`. */
      modifiers: "string*",
      ancestors: "Type*",
      guid: "Expr?",
      members: "Member*",
    }),
    HelperType: form("`class helper(parent) for extended members end`, or the same with `record` or `type`.", {
      word: oneOf("HelperWord", "class", "record", "type"),
      parent: "Type?",
      extended: "Type",
      members: "Member*",
    }),
    ForwardType: form("`class` or `interface` alone: the definition follows later.", { flavour }),
    ClassReferenceType: form("`class of Target`.", { target: "Type" }),
    ConstArrayType: form("`array of const` as a parameter's type."),
  },
  Member: {
    Visibility: form("Says who may use the members after it.", {
      level: oneOf("VisibilityLevel", "private", "protected", "public", "published"),
      strict: "boolean",
    }),
    InstanceFields: form("`a, b: type`, which each instance has.", { names: "Identifier*", type: "Type" }),
    Inner: form("A method's heading, a property, a constant, a type, a `class var` or a `class threadvar`.", {
      declaration: "Declaration",
    }),
    Delegation: form("A property that ends in `implements I, J`.", { property: "Declaration", interfaces: "Type*" }),
    Storage: form("`stored s default d` or `nodefault`, which end the property that is the member before this.", {
      property: "string",
      stored: "Expr?",
      defaultValue: "Expr?",
      isNoDefault: "boolean",
    }),
    Message: form("`message key`, a directive of the method that is the member before this.", {
      method: "string",
      key: "Expr",
    }),
    Resolution: form("`procedure Interface.method = implementer`.", {
      isFunction: "boolean",
      interfaceType: "Type",
      method: "string",
      implementer: "string",
    }),
  },
  Declaration: {
    Property: form("`property name[parameters]: type index n read r write w`. With no type, it repeats its parent's.", {
      name: "string",
      isClass: "boolean",
      parameters: "Parameters*",
      type: "Type?",
      index: "Expr?",
      reader: "Expr?",
      writer: "Expr?",
      /** `default` and `enumerator current`. */
      directives: "string*",
    }),
  },
  Expr: { Inherited: form("`inherited name`. With no name, it passes on the method's own call.", { name: "string?" }) },
  Stmt: {
    Raise: form("`raise exception at address, frame`, or less.", { exception: "Expr?", at: "Expr*" }),
    TryExcept: form("`try body except handlers else otherwise end`. With no handlers, `else` is left out.", {
      body: "Stmt*",
      handlers: "Handler*",
      otherwise: "Stmt?",
    }),
    TryFinally: form("`try body finally cleanup end`.", { body: "Stmt*", cleanup: "Stmt*" }),
  },
  Handler: { Handler: form("`on variable: type do body`.", { variable: "Identifier?", type: "Type", body: "Stmt" }) },
};
