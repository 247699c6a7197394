import { realFormats, typeKinds } from "../../facts/type-information.ts";
import { form, oneOf, type Sorts } from "../../kit/define.ts";
import type { Runs } from "./runs.ts";

/** Type information. One description names another by its symbol. */
export const descriptions: Sorts<Runs> = {
  Definition: {
    TypeDescription: form(
      "What a program can learn of a type while it runs. A nameless type has an empty `typeName`.",
      {
        name: "symbol",
        typeKind: oneOf("TypeKind", ...typeKinds),
        typeName: "bytes",
        type: "type",
        /** A thunk that assigns the value at Self, if that takes operators. */
        copy: "symbol?",
        details: "Details?",
      },
    ),
  },
  Details: {
    OrdinalDetails: form("The size, sign and bounds of an integer, character or Boolean type."),
    EnumDetails: form("The same, and the members' names. A subrange has a `base`.", { base: "symbol?", unit: "bytes" }),
    SetDetails: form("A set's size and element.", { element: "symbol" }),
    RealDetails: form("How a real is stored.", { format: oneOf("RealFormat", ...realFormats) }),
    ShortStringDetails: form("A ShortString's capacity."),
    AnsiStringDetails: form("An AnsiString's declared code page.", { codePage: "int" }),
    ArrayDetails: form("An array of arrays counts as one, with `count` elements and several dimensions.", {
      count: "int",
      element: "symbol",
      dimensions: "symbol*",
    }),
    DynamicArrayDetails: form("`variantType` is the code of a Variant that holds an element, or -1.", {
      element: "symbol",
      variantType: "int",
      unit: "bytes",
    }),
    RecordDetails: form("The fields of a record or object.", { fields: "DescribedField*" }),
    ClassDetails: form(
      "A class, with the properties that it publishes itself. `propertyCount` has inherited ones too.",
      {
        table: "symbol",
        parent: "symbol?",
        unit: "bytes",
        propertyCount: "int",
        properties: "PublishedProperty*",
      },
    ),
    HelperDetails: form("A helper, with the properties that it publishes. They have no accessors.", {
      parent: "symbol?",
      extended: "symbol",
      unit: "bytes",
      propertyCount: "int",
      properties: "PublishedProperty*",
    }),
    InterfaceDetails: form("An interface. A CORBA one is identified by `corbaName`.", {
      parent: "symbol?",
      guid: "bytes?",
      corbaName: "bytes",
      unit: "bytes",
      methodCount: "int",
    }),
    RoutineDetails: form("A procedural type or a method pointer. Its parameters include the hidden ones.", {
      convention: "string",
      parameters: "DescribedParameter*",
      resultName: "bytes",
      result: "symbol?",
    }),
    TargetDetails: form("What a pointer or a class reference points to.", { pointee: "symbol?" }),
  },
  DescribedField: {
    DescribedField: form("A field of a described record.", { description: "symbol", type: "type", offset: "int" }),
  },
  DescribedParameter: {
    DescribedParameter: form("A parameter of a described procedural type. An untyped one has no description.", {
      parameterName: "bytes",
      flags: "string*",
      typeName: "bytes",
      description: "symbol?",
    }),
  },
  PublishedProperty: {
    PublishedProperty: form(
      "`position` counts from the root class. Without `stored`, `isStored` says it once for all.",
      {
        propertyName: "bytes",
        description: "symbol",
        position: "int",
        index: "int?",
        defaultValue: "int",
        reader: "Accessor?",
        writer: "Accessor?",
        stored: "Accessor?",
        isStored: "boolean",
      },
    ),
  },
  // A thunk does the access. All have one heading, `(Self; var Value)`, so the library can call any of them.
  Accessor: {
    FieldAccessor: form("A published property's field, and a thunk that uses it.", { offset: "int", thunk: "symbol" }),
    StaticAccessor: form("Its method, and a thunk that calls it.", { method: "symbol", thunk: "symbol" }),
    VirtualAccessor: form("Its virtual method, and a thunk that calls it.", { slot: "int", thunk: "symbol" }),
  },
};
