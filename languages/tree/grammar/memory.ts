import { extend, form, operation, refine } from "../../kit/define.ts";
import { Counted } from "./strings.ts";

export const ExceptionFree = extend(Counted, "ExceptionFree", {
  summary: "Unwinding is ordinary branches. A guard that is left ends the program.",
  remove: ["Throw", "Catch", "TryFinally"],
});

export const Flat = extend(ExceptionFree, "Flat", {
  summary: "No routine is inside another: an inner one takes its parent's frame as a last parameter.",
  remove: ["Nest", "Outer", "Nested", "ThroughClosure", "MakeClosure"],
  add: {
    Declaration: { Slot: form("Bytes in the routine's stack frame.", { name: "string", size: "int", align: "int" }) },
  },
});

export const ByAddress = extend(Flat, "ByAddress", {
  summary: "Every argument is a value; what was passed by reference is passed as its address.",
  remove: ["RefParameter", "Referent", "ByRef"],
});

export const ScalarValues = refine(
  ByAddress,
  "ScalarValues",
  "Only scalars are loaded, stored, passed and returned; aggregates are reached by address.",
);

export const Pooled = extend(ScalarValues, "Pooled", {
  summary: "Literals are static data with names.",
  remove: ["Text", "Constant", "Encoding", "Bytes"],
});

export const Addressed = extend(Pooled, "Addressed", {
  summary: "Globals are bytes; fields and elements are address arithmetic.",
  remove: ["GlobalVariable", "Cell", "Global", "RoutineAddress", "Field", "Index", "View", "Advance"],
  add: {
    Expr: {
      SymbolAddress: operation([], "The address of a routine or of static data.", { name: "symbol", type: "type" }),
    },
  },
});

export const Framed = extend(Addressed, "Framed", {
  summary: "A variable is a scalar with no address; whatever has an address is a slot.",
  remove: ["AddressOf"],
  add: { Expr: { SlotAddress: operation([], "The address of a slot.", { local: "local", type: "type" }) } },
});
