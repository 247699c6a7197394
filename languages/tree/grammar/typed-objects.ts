import { form, oneOf, operation, type Sorts } from "../../kit/define.ts";
import type { Runs } from "./runs.ts";

export const dispatch = oneOf("Dispatch", "instance", "class", "interface");

/** An instance and a class reference are pointers. A method is a routine whose first parameter is Self. */
export const objects: Sorts<Runs> = {
  Definition: {
    ClassTable: form("What a class reference points to. An instance is laid out as the record type `instance`.", {
      name: "symbol",
      className: "bytes",
      parent: "symbol?",
      instance: "type",
      methods: "symbol*",
      interfaces: "InterfaceTable*",
    }),
  },
  InterfaceTable: {
    InterfaceTable: form("How a class implements an interface, whose handles point `offset` bytes into the instance.", {
      name: "string",
      guid: "bytes",
      offset: "int",
      methods: "symbol*",
    }),
    DelegatedInterface: form(
      "An interface that a property implements. `finder` takes the instance and whether to count a reference, and gives the handle.",
      { name: "string", guid: "bytes", finder: "symbol" },
    ),
  },
  Callee: {
    Virtual: operation(
      ["fault", "read"],
      "The nth method in the receiver's table; Self is passed first. An instance points to its table from `tableOffset`.",
      {
        receiver: "Expr",
        dispatch,
        tableOffset: "int",
        slot: "int",
        name: "string",
      },
    ),
    ThroughMethod: operation(["read"], "A method pointer: a record of the code, then Self, which is passed first.", {
      method: "Place",
    }),
  },
  Expr: {
    BindVirtual: operation(["read"], "The method pointer for a `Virtual` callee.", { method: "Callee", type: "type" }),
    Construct: operation(
      ["call"],
      "Puts a new instance in the local, runs its constructor, then AfterConstruction; destroys it if either raises.",
      { instance: "Expr", local: "local", constructing: "Stmt", type: "type" },
    ),
  },
  Stmt: {
    Destruct: operation(
      ["call"],
      "Puts an instance in the local, runs BeforeDestruction, then its destructor, and frees it.",
      {
        instance: "Expr",
        local: "local",
        destroying: "Stmt",
      },
    ),
    Raise: operation(["fault", "read", "write"], "Raises an instance; or, with none, the one that is being handled.", {
      exception: "Expr?",
    }),
    TryExcept: operation(
      ["call"],
      "The first handler that fits takes the exception, and frees it unless it raises it again.",
      {
        body: "Stmt",
        handlers: "Handler*",
      },
    ),
    TryFinally: operation([], "Runs the clean-up however the body ends. No goto enters or leaves either part.", {
      body: "Stmt",
      cleanup: "Stmt",
    }),
  },
  Handler: {
    Handler: form("For a class and its descendants, or with none, for anything. The variable gets the instance.", {
      catching: "Expr?",
      variable: "Place?",
      body: "Stmt",
    }),
  },
};
