import { form, operation, type Sorts } from "../../kit/define.ts";
import type { Runs } from "./runs.ts";

export const statements: Sorts<Runs> = {
  Stmt: {
    Block: operation([], "Statements in order.", { body: "Stmt*" }),
    Assign: operation(["call"], "Evaluates the value, then finds the target, and copies, counting references.", {
      value: "Expr",
      target: "Place",
    }),
    Evaluate: operation([], "Evaluates a call and drops its result, if any.", { value: "Expr" }),
    If: operation([], "A choice on a Boolean.", { condition: "Expr", whenTrue: "Stmt", whenFalse: "Stmt?" }),
    Case: operation([], "A choice on an ordinal or a string.", {
      selector: "Expr",
      arms: "CaseArm*",
      otherwise: "Stmt?",
    }),
    While: operation([], "Tests before each round.", { condition: "Expr", body: "Stmt" }),
    Repeat: operation([], "Tests after each round.", { body: "Stmt", until: "Expr" }),
    For: operation(
      ["read", "write"],
      "Both bounds have the counter's type and are evaluated once. An empty range assigns nothing.",
      {
        counter: "Place",
        first: "Expr",
        last: "Expr",
        downward: "boolean",
        body: "Stmt",
      },
    ),
    ForIn: operation(
      ["call"],
      "Assigns each element of an array, string or set to `item`, which has the element's type.",
      {
        item: "Place",
        collection: "Expr",
        body: "Stmt",
      },
    ),
    Break: operation(["jump"], "Ends the innermost loop."),
    Continue: operation(["jump"], "Ends this round of the innermost loop."),
    Exit: operation(["jump"], "Ends the routine."),
    Label: operation([], "Marks the point that a goto reaches.", { label: "label" }),
    Goto: operation(["jump"], "Jumps to a label anywhere in the same routine.", { label: "label" }),
    With: operation(
      [],
      "Finds a place once; in the body, `Alias` with the same local (a pointer variable) is that place.",
      {
        local: "local",
        place: "Place",
        body: "Stmt",
      },
    ),
    Include: operation(["read", "write"], "Adds an element to a set variable, or with `present` false removes it.", {
      element: "Expr",
      target: "Place",
      present: "boolean",
    }),

    Write: operation(
      ["call"],
      "Write or WriteLn. The file is found once; each item is written before the next is evaluated.",
      {
        file: "Place",
        items: "WriteItem*",
        newline: "boolean",
        ioChecked: "boolean",
      },
    ),
    Read: operation(
      ["call"],
      "Read or ReadLn into integers, reals, characters, enumerations, strings and arrays of Char.",
      {
        file: "Place",
        targets: "Place*",
        newline: "boolean",
        ioChecked: "boolean",
        rangeChecked: "boolean",
      },
    ),
    Str: operation(["fault", "read", "write"], "Formats a number, Boolean or enumeration into a string of any kind.", {
      item: "WriteItem",
      target: "Place",
    }),
    Val: operation(
      ["read", "write"],
      "Parses an AnsiString into a number or enumeration; `code` gets 0 or the bad position.",
      {
        text: "Expr",
        target: "Place",
        code: "Place?",
      },
    ),

    ResizeString: operation(["fault", "read", "write"], "SetLength of a managed string, which ends up unshared.", {
      target: "Place",
      length: "Count",
      tag: "Tag",
    }),
    InsertString: operation(["fault", "read", "write"], "Insert into a managed string.", {
      source: "Expr",
      target: "Place",
      index: "Count",
      tag: "Tag",
    }),
    DeleteString: operation(["fault", "read", "write"], "Delete from a managed string.", {
      target: "Place",
      index: "Count",
      count: "Count",
      tag: "Tag",
    }),
    Unshare: operation(["fault", "read", "write"], "UniqueString: gives the variable a block of its own.", {
      target: "Place",
      tag: "Tag",
    }),
    ResizeArray: operation(["call"], "SetLength of a dynamic array, with an Int64 length for each dimension given.", {
      target: "Place",
      lengths: "Expr*",
    }),
    InsertElements: operation(["call"], "Insert a dynamic array into one of the same type.", {
      source: "Expr",
      target: "Place",
      index: "Expr",
    }),
    DeleteElements: operation(["call"], "Delete from a dynamic array.", {
      target: "Place",
      index: "Expr",
      count: "Expr",
    }),
    Initialize: operation(["write"], "Makes the handles in a variable nil, releasing nothing.", { target: "Place" }),
    Finalize: operation(["call"], "Releases the handles in a variable and makes them nil.", { target: "Place" }),
    Dispose: operation(["call"], "Finalizes the `pointee` at an address, and frees it.", {
      pointer: "Expr",
      pointee: "type",
    }),
  },
  CaseArm: {
    CaseArm: form("The labels are literals of the selector's type.", { labels: "Member*", body: "Stmt" }),
  },
  WriteItem: {
    WriteItem: form(
      "An Int64, QWord, real, Boolean, enumeration, Char or string of any kind. Width and decimals are LongInts.",
      { value: "Expr", width: "Expr?", decimals: "Expr?" },
    ),
  },
};
