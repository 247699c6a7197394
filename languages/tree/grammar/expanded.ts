import { extend } from "../../kit/define.ts";
import { Typed } from "./typed.ts";

export const SpecialisationFree = extend(Typed, "SpecialisationFree", {
  summary: "No generics: what their specialisations define is like any other definition.",
  remove: ["Specialisation", "Template"],
});

export const UnitFree = extend(SpecialisationFree, "UnitFree", {
  summary: "No units: the program calls their procedures, and counts those that it has yet to finalize.",
  remove: ["InitializeUnits", "FinalizeUnits", "Unit"],
});

export const HelperFree = extend(UnitFree, "HelperFree", {
  summary: "No helpers: their methods are routines that are passed an address.",
  remove: ["CallHelper"],
});

export const EnumeratorFree = extend(HelperFree, "EnumeratorFree", {
  summary: "No enumerators: only `while` loops, with a clean-up.",
  remove: ["Enumerate"],
});

export const OperatorFree = extend(EnumeratorFree, "OperatorFree", {
  summary: "No overloaded operators: only calls.",
  remove: ["ApplyOperator"],
});

export const PropertyFree = extend(OperatorFree, "PropertyFree", {
  summary: "No properties: only fields and calls.",
  remove: ["ReadProperty", "WriteProperty", "PropertyField", "FieldSelector", "ElementSelector"],
});

export const ObjectFree = extend(PropertyFree, "ObjectFree", {
  summary: "A Turbo Pascal object is a record that holds a table's address, and its constructor is a plain method.",
  remove: ["InitObject", "NewObject", "DisposeObject"],
});

export const ConstructorFree = extend(ObjectFree, "ConstructorFree", {
  summary: "Constructors and destructors are plain methods, and allocation is written out.",
  remove: ["NewInstance", "NewRecord", "Reconstruct", "DestroyInstance", "NamedMethod", "TableMethod"],
});

export const VariantFree = extend(ConstructorFree, "VariantFree", {
  summary: "No operations on Variants: they are records, which routines of the runtime take and give.",
  remove: ["ToVariant", "FromVariant", "VariantUnary", "VariantBinary", "VariantCompare"],
});

export const FailFree = extend(VariantFree, "FailFree", {
  summary: "No Fail: a constructor tells the runtime how it ended.",
  remove: ["Attempt", "Fail"],
});

export const DelegationFree = extend(FailFree, "DelegationFree", {
  summary: "A delegated interface has a table like any other: at offset 0, with its finder for the only method.",
  remove: ["DelegatedInterface"],
});

export const ResultsPassed = extend(DelegationFree, "ResultsPassed", {
  summary: "A function that gives managed records is a procedure with a `var` parameter for them.",
  remove: ["ResultParameter", "Receive"],
});

export const ManagementFree = extend(ResultsPassed, "ManagementFree", {
  summary: "Management operators are called like any procedure, or by the runtime through a descriptor.",
  remove: ["Manage", "ManagedCopy", "InsertRecords"],
});

export const CurrencyFree = extend(ManagementFree, "CurrencyFree", {
  summary: "No Currency: only reals, which are multiplied and divided by 10000.",
  remove: ["ToCurrency", "FromCurrency", "CurrencyBinary"],
});

export const WholeBytes = extend(CurrencyFree, "WholeBytes", {
  summary: "No bit fields: the bytes that hold them are shifted and masked.",
  remove: ["LoadBits", "AssignBits", "BitField", "BitElement"],
});
