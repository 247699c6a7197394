import { extend, form, operation, refine } from "../../kit/define.ts";
import { ThreadvarFree } from "./threads.ts";

export const Stamped = extend(ThreadvarFree, "Stamped", {
  summary: "Whatever makes a string block says which encoding to stamp on it.",
  remove: ["ImpliedTag"],
  add: { Tag: { Encoding: form("The number for bits 16 to 23 of the block's `meta`.", { code: "int" }) } },
});

export const ByteLengths = extend(Stamped, "ByteLengths", {
  summary: "Each length that is stored or allocated counts bytes.",
  remove: ["Elements"],
  add: {
    Count: { Bytes: form("An Int64 length or position, in bytes.", { value: "Expr" }) },
    Expr: {
      Conditional: operation([], "One of two values; the other is not evaluated.", {
        condition: "Expr",
        whenTrue: "Expr",
        whenFalse: "Expr",
        type: "type",
      }),
    },
  },
});

export const Divided = extend(ByteLengths, "Divided", {
  summary: "Nothing counts a string's elements: lengths are bytes shifted by a constant, and indices are scaled.",
  remove: ["Length", "StringElement"],
  add: {
    Expr: {
      ByteLength: operation(["read"], "The `len` of a string's block, or 0 for nil.", { string: "Expr", type: "type" }),
    },
  },
});

export const HandlesOnly = extend(Divided, "HandlesOnly", {
  summary: "Operations on strings, dynamic arrays and the heap are calls of the runtime.",
  remove: [
    ...["Append", "ResizeString", "InsertString", "DeleteString", "Unshare"],
    ...["Concat", "Substring", "Transcode", "StringCompare", "Characters", "ByteLength"],
    ...["ResizeArray", "InsertElements", "DeleteElements"],
    ...["NewArray", "Subarray", "JoinArrays", "ArrayLength", "ArrayElement"],
    ...["EmptyHandle", "New", "Dispose"],
  ],
});

export const NilChecked = refine(
  HandlesOnly,
  "NilChecked",
  "Going through nil ends the program: where a handler could catch it, a guard comes first.",
);

export const Counted = extend(NilChecked, "Counted", {
  summary: "Every change to a reference count is a call; a handle is now only a pointer, and locals start undefined.",
  remove: ["Assign", "Scope", "Temporary", "Initialize", "Finalize"],
  add: {
    Stmt: {
      Store: operation(["write"], "Evaluates the value, then finds the target, and copies bits.", {
        value: "Expr",
        target: "Place",
      }),
    },
  },
});
