import { form, type Sorts } from "../../kit/define.ts";

export const statements: Sorts = {
  Stmt: {
    Block: form("Statements in order.", { body: "Stmt*" }),
    Assign: form("Evaluates the value, then finds the target, and copies, counting references.", {
      value: "Expr",
      target: "Place",
    }),
    Evaluate: form("Evaluates a call and drops its result, if any.", { value: "Expr" }),
    If: form("A choice on a Boolean.", { condition: "Expr", whenTrue: "Stmt", whenFalse: "Stmt?" }),
    Case: form("A choice on an ordinal or a string.", { selector: "Expr", arms: "CaseArm*", otherwise: "Stmt?" }),
    While: form("Tests before each round.", { condition: "Expr", body: "Stmt" }),
    Repeat: form("Tests after each round.", { body: "Stmt", until: "Expr" }),
    For: form("Both bounds have the counter's type and are evaluated once. An empty range assigns nothing.", {
      counter: "Place",
      first: "Expr",
      last: "Expr",
      downward: "boolean",
      body: "Stmt",
    }),
    ForIn: form("Assigns each element of an array, string or set to `item`, which has the element's type.", {
      item: "Place",
      collection: "Expr",
      body: "Stmt",
    }),
    Break: form("Ends the innermost loop."),
    Continue: form("Ends this round of the innermost loop."),
    Exit: form("Ends the routine."),
    Label: form("Marks the point that a goto reaches.", { label: "label" }),
    Goto: form("Jumps to a label anywhere in the same routine.", { label: "label" }),
    With: form("Finds a place once; in the body, `Alias` with the same local (a pointer variable) is that place.", {
      local: "local",
      place: "Place",
      body: "Stmt",
    }),
    Include: form("Adds an element to a set variable, or with `present` false removes it.", {
      element: "Expr",
      target: "Place",
      present: "boolean",
    }),

    Write: form("Write or WriteLn. The file is found once; each item is written before the next is evaluated.", {
      file: "Place",
      items: "WriteItem*",
      newline: "boolean",
      ioChecked: "boolean",
    }),
    Read: form("Read or ReadLn into integers, reals, Chars, enumerations and strings.", {
      file: "Place",
      targets: "Place*",
      newline: "boolean",
      ioChecked: "boolean",
      rangeChecked: "boolean",
    }),
    Str: form("Formats a number, Boolean or enumeration into a string of any kind.", {
      item: "WriteItem",
      target: "Place",
    }),
    Val: form("Parses an AnsiString into a number or enumeration; `code` gets 0 or the bad position.", {
      text: "Expr",
      target: "Place",
      code: "Place?",
    }),

    ResizeString: form("SetLength of a managed string, which ends up unshared.", {
      target: "Place",
      length: "Count",
      tag: "Tag",
    }),
    InsertString: form("Insert into a managed string.", {
      source: "Expr",
      target: "Place",
      index: "Count",
      tag: "Tag",
    }),
    DeleteString: form("Delete from a managed string.", {
      target: "Place",
      index: "Count",
      count: "Count",
      tag: "Tag",
    }),
    Unshare: form("UniqueString: gives the variable a block of its own.", { target: "Place", tag: "Tag" }),
    ResizeArray: form("SetLength of a dynamic array, with an Int64 length for each dimension given.", {
      target: "Place",
      lengths: "Expr*",
    }),
    InsertElements: form("Insert a dynamic array into one of the same type.", {
      source: "Expr",
      target: "Place",
      index: "Expr",
    }),
    DeleteElements: form("Delete from a dynamic array.", { target: "Place", index: "Expr", count: "Expr" }),
    Initialize: form("Makes the handles in a variable nil, releasing nothing.", { target: "Place" }),
    Finalize: form("Releases the handles in a variable and makes them nil.", { target: "Place" }),
    Dispose: form("Finalizes the `pointee` at an address, and frees it.", { pointer: "Expr", pointee: "type" }),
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
