import { form, type Sorts } from "../../kit/define.ts";

/** What is `marked` has the word `generic` or `specialize`, which every mode but delphi needs. */
export const generics: Sorts = {
  Type: {
    GenericType: form("What `generic Name<parameters> = type` defines.", {
      marked: "boolean",
      parameters: "TypeParameters*",
      type: "Type",
    }),
    SpecialisedType: form("`specialize Name<args>` or `Unit.specialize Name<args>`.", {
      marked: "boolean",
      unit: "string?",
      name: "string",
      args: "Type*",
    }),
    MemberType: form("`owner.Name`, where the owner is specialised.", { owner: "Type", name: "string" }),
  },
  Declaration: {
    GenericRoutine: form("`generic function Name<parameters>`, around the `Routine` itself.", {
      marked: "boolean",
      parameters: "TypeParameters*",
      routine: "Declaration",
    }),
  },
  TypeParameters: {
    TypeParameters: form("`T, U`, perhaps with constraints: `T: TShape, IComparable, constructor`.", {
      names: "Identifier*",
      /** `class`, `record` and `constructor`. */
      kinds: "string*",
      ancestors: "Type*",
    }),
  },
  Expr: {
    Specialise: form("`specialize name<args>`, for a type or a routine. It may be selected from a `base`.", {
      marked: "boolean",
      base: "Expr?",
      name: "string",
      args: "Type*",
    }),
  },
};
