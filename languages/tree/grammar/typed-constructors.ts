import { operation, type Sorts } from "../../kit/define.ts";
import type { Runs } from "./runs.ts";

/** The constructor or destructor, and its arguments after Self. They are evaluated before anything is made or destroyed. */
const invocation = { method: "Method", args: "Argument*" };

/**
 * A Turbo Pascal object's record type, its table, and where in the object the table's address goes. If its constructor
 * raises, the destructor runs, if there is one, and the fields are then finalized.
 */
const objectType = { layout: "type", table: "symbol", tableOffset: "int", destructor: "Method?" };

/** Calls of constructors and destructors, with what goes on around them. A receiver is an address. */
export const constructors: Sorts<Runs> = {
  Expr: {
    NewInstance: operation(
      ["call"],
      "An instance of the class that the receiver refers to: allocated, constructed, and told so by AfterConstruction. It is destroyed if either raises.",
      { receiver: "Expr", allocator: "Method", ...invocation, type: "type" },
    ),
    NewRecord: operation(["call"], "A record that its constructor fills in.", { ...invocation, type: "type" }),
    Reconstruct: operation(
      ["call"],
      "Runs a constructor on an instance or record that exists, and gives the receiver. If it `completes` an instance, AfterConstruction follows, but a named constructor does nothing to nil.",
      { receiver: "Expr", ...invocation, completes: "boolean", type: "type" },
    ),
    InitObject: operation(
      ["call"],
      "Copies the arguments, clears an object, points it to its table and runs its constructor, which gives False if it fails.",
      { receiver: "Expr", ...objectType, ...invocation, type: "type" },
    ),
    NewObject: operation(
      ["call"],
      "New(p, Init): the address of a new object, or nil if its constructor fails. It is freed if that fails or raises.",
      {
        ...objectType,
        ...invocation,
        type: "type",
      },
    ),
  },
  Stmt: {
    Attempt: operation(
      ["call"],
      "The body of a class's constructor. If it ends by `Fail`, and no other constructor called it, the instance is freed, and its maker gets nil.",
      { self: "Expr", body: "Stmt" },
    ),
    Fail: operation(["jump"], "Ends the routine, whose `Attempt` has failed."),
    DestroyInstance: operation(["call"], "Runs an instance's BeforeDestruction and its destructor, and frees it.", {
      receiver: "Expr",
      ...invocation,
    }),
    DisposeObject: operation(
      ["call"],
      "Dispose(p, Done): runs an object's destructor, finalizes the fields that its table lists, if it has one, and frees it.",
      { receiver: "Expr", tableOffset: "int?", ...invocation },
    ),
  },
};
