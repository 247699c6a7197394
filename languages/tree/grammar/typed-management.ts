import { form, oneOf, operation, type Sorts } from "../../kit/define.ts";
import type { Runs } from "./runs.ts";

/**
 * Every run of a management operator is asked for by one of these forms, or by a dynamic array or an instance that holds
 * the record. To any other form a managed record is a plain one, so a pass may copy it without the program noticing.
 */
export const management: Sorts<Runs> = {
  Parameter: {
    ResultParameter: form(
      "The last parameter of a function that gives managed records: its caller's variable for them.",
      {
        local: "local",
      },
    ),
  },
  Stmt: {
    Receive: operation(["write"], "Calls a function whose `ResultParameter` then stands for the target, a variable.", {
      value: "Expr",
      target: "Place",
    }),
    Manage: operation(
      ["call"],
      "Runs an operator on each managed record in a variable: `finalize` before the record's fields, the others after them. Handles are initialized or finalized on the way.",
      { operator: oneOf("Management", "initialize", "finalize", "addRef"), target: "Place" },
    ),
    InsertRecords: operation(
      ["call"],
      "Inserts the elements of a static array, which is a temporary, into a dynamic one. Each gets `addRef`.",
      { elements: "Place", target: "Place", index: "Expr" },
    ),
    ManagedCopy: operation(["call"], "Assigns part by part. A record that has a `copy` operator is left to that.", {
      source: "Place",
      target: "Place",
    }),
  },
};
