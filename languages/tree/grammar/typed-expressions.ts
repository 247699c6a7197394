import { form, oneOf, operation, type Sorts } from "../../kit/define.ts";
import type { Runs } from "./runs.ts";

const binary = oneOf("BinaryOperator", "add", "sub", "mul", "div", "mod", "and", "or", "xor", "shl", "shr", "sar");
const unary = oneOf("UnaryOperator", "neg", "complement", "abs", "sqrt", "trunc", "round");
export const relation = oneOf("Relation", "eq", "ne", "lt", "le", "gt", "ge");
const operands = { left: "Expr", right: "Expr", type: "type" };

/**
 * Operands are evaluated in field order. A `Load` of an aggregate or of a managed value only finds its place at that
 * point: the contents are read when the operation that uses them happens, as in fpc.
 *
 * Checked operations on reals that are nested in one another, directly or through `Convert`, `neg` and `abs`, are one
 * formula. Its other operands are all evaluated before it can fail. It fails only with errors that are not masked.
 */
export const expressions: Sorts<Runs> = {
  Place: {
    Local: operation([], "A local variable or value parameter.", { local: "local", type: "type" }),
    Referent: operation([], "What a by-reference or open array parameter stands for.", {
      local: "local",
      type: "type",
    }),
    Outer: operation([], "A local or referent of the routine `up` levels out (1: the parent).", {
      up: "int",
      local: "local",
      type: "type",
    }),
    Global: operation([], "A static variable of the program or of the runtime.", { name: "symbol", type: "type" }),
    ThreadGlobal: operation([], "This thread's copy of a threadvar.", { name: "symbol", type: "type" }),
    Alias: operation([], "The place that the enclosing `With` of this local found.", { local: "local", type: "type" }),
    Constant: operation([], "Read-only static bytes, followed by zeros up to the type's size.", {
      bytes: "bytes",
      type: "type",
    }),
    Materialized: operation([], "A temporary that holds a value, for where a place is needed.", {
      value: "Expr",
      type: "type",
    }),
    Deref: operation(["fault"], "What a pointer points to.", { pointer: "Expr", type: "type" }),
    Field: operation([], "A field of a record.", { record: "Place", name: "string", offset: "int", type: "type" }),
    Index: operation([], "An element of a static array, open array or ShortString. Every index is an Int64.", {
      array: "Place",
      index: "Expr",
      type: "type",
    }),
    ArrayElement: operation(["fault", "read"], "An element of a dynamic array, from 0.", {
      array: "Expr",
      index: "Expr",
      type: "type",
    }),
    StringElement: operation(["fault", "read"], "An element of a managed string, from 1, shared or not.", {
      string: "Expr",
      index: "Expr",
      type: "type",
    }),
    UniqueElement: operation(
      ["fault", "read", "write"],
      "An element of a managed string that is about to be written: unshares the string first.",
      {
        string: "Place",
        index: "Expr",
        tag: "Tag",
        type: "type",
      },
    ),
    Bounded: operation(
      ["fault", "read"],
      "One of the four element places, under {$R+}: error 201 if its index is out of bounds.",
      {
        element: "Place",
        type: "type",
      },
    ),
    OpenString: operation(
      [],
      "An open array parameter of Chars as a ShortString. What is stored in it is cut to High of the array.",
      { array: "Place", type: "type" },
    ),
    View: operation([], "The same memory as another type: a variable typecast, or `absolute`.", {
      place: "Place",
      type: "type",
    }),
  },
  Expr: {
    Int: operation([], "An ordinal, or a pointer such as nil, within its type's representation.", {
      value: "integer",
      type: "type",
    }),
    Real: operation([], "A real, exact in its type.", { value: "real", type: "type" }),
    Load: operation(["read"], "The value in a place.", { place: "Place", type: "type" }),
    AddressOf: operation([], "The address of a place.", { place: "Place", type: "type" }),
    RoutineAddress: operation([], "The address of a routine that is not nested.", { name: "symbol", type: "type" }),
    MakeClosure: operation(
      [],
      "A routine with its parent's frame, `up` levels out (0: this one). Null: it is not nested.",
      {
        name: "symbol",
        up: "int?",
        type: "type",
      },
    ),
    Call: operation(["call"], "A call. A managed result belongs to the caller.", {
      callee: "Callee",
      args: "Argument*",
      type: "type",
    }),
    IoChecked: operation(
      ["fault", "read"],
      "A call under {$I+}: an I/O error that it leaves pending ends the program.",
      {
        value: "Expr",
        type: "type",
      },
    ),

    Binary: operation(
      [],
      "Operands and result share a representation, and wrap. Shift counts are taken modulo 32 or 64.",
      {
        operator: binary,
        ...operands,
      },
    ),
    Unary: operation([], "Wraps. `trunc` and `round` (to even) take a Double or Extended and give an Int64.", {
      operator: unary,
      value: "Expr",
      type: "type",
    }),
    Divide: operation(
      ["fault"],
      "A checked `div` or `mod`: error 200 for a zero divisor. On reals that is 208, and it fails like `Overflowing` too.",
      {
        operator: binary,
        ...operands,
      },
    ),
    Overflowing: operation(
      ["fault"],
      "A checked `add`, `sub` or `mul`: error 215 if an Int64 or QWord would wrap; on reals 205 if too large, 207 if invalid.",
      {
        operator: binary,
        ...operands,
      },
    ),
    RealFunction: operation(["fault"], "A `sqrt`, `trunc` or `round` that checks its domain: error 207.", {
      operator: unary,
      value: "Expr",
      type: "type",
    }),
    Compare: operation([], "Compares two scalars of one representation.", { relation, ...operands }),
    RealCompare: operation(["fault"], "A checked comparison of two reals: error 207 if one is a NaN.", {
      relation,
      ...operands,
    }),
    Not: operation([], "Boolean negation.", { value: "Expr", type: "type" }),
    AndThen: operation([], "Boolean `and` that skips the right operand when it can.", operands),
    OrElse: operation([], "Boolean `or` that skips the right operand when it can.", operands),
    Convert: operation(
      [],
      "Between ordinals and pointers (extending or cutting), from a handle to its bits, or to a real.",
      {
        value: "Expr",
        type: "type",
      },
    ),
    Narrow: operation(
      ["fault"],
      "A checked conversion: error 201 outside an ordinal type's bounds, or 205 if a real is too large for its new type.",
      {
        value: "Expr",
        type: "type",
      },
    ),
    Advance: operation([], "A pointer moved by an Int64 number of strides.", {
      pointer: "Expr",
      count: "Expr",
      stride: "int",
      type: "type",
    }),
    OpenHigh: operation([], "High of an open array parameter, as an Int64.", { array: "Place", type: "type" }),
    Sequence: operation([], "Runs a statement, then gives a value.", { first: "Stmt", value: "Expr", type: "type" }),
    RecordValue: operation([], "A record that is zero but for its cells, whose values need not be constant.", {
      cells: "Cell*",
      type: "type",
    }),
    ArrayValue: operation([], "A static array made of its elements.", { elements: "Expr*", type: "type" }),

    SetValue: operation([], "A set constructor. Members are Int64s; those that the type has no bit for are dropped.", {
      members: "Member*",
      type: "type",
    }),
    SetBinary: operation([], "An operation on two sets laid out like the result, in 1, 2, 4 or 32 bytes.", {
      operator: oneOf("SetOperator", "union", "intersection", "difference", "symmetric"),
      ...operands,
    }),
    SetCompare: operation(
      [],
      "Compares two sets laid out alike, in 1, 2, 4 or 32 bytes: `le` is subset and `ge` superset.",
      {
        relation,
        ...operands,
      },
    ),
    SetConvert: operation([], "The same members in a set of another layout.", { value: "Expr", type: "type" }),
    In: operation([], "Whether an Int64 is in a set.", { element: "Expr", set: "Expr", type: "type" }),

    ShortText: operation([], "A ShortString literal that fits its type.", { text: "bytes", type: "type" }),
    ShortFit: operation([], "A Char or any ShortString, cut to this type's capacity.", { value: "Expr", type: "type" }),
    ShortConcat: operation([], "Chars and ShortStrings joined, cut to 255 characters.", {
      parts: "Expr*",
      type: "type",
    }),
    ShortCompare: operation([], "Compares two ShortStrings byte by byte.", { relation, ...operands }),
    ShortLength: operation([], "The length of a ShortString, as a Byte.", { value: "Expr", type: "type" }),

    Text: operation([], "A managed string literal, never empty. For UString, a surrogate pair is one element.", {
      text: "string",
      length: "Count",
      tag: "Tag",
      type: "type",
    }),
    EmptyHandle: operation([], "The empty string or dynamic array, or the nil interface.", { type: "type" }),
    Length: operation(["read"], "The number of elements in a managed string, as an Int64.", {
      string: "Expr",
      type: "type",
    }),
    Concat: operation(["fault", "read"], "A new string of the parts: strings of its type, and single elements.", {
      parts: "Expr*",
      tag: "Tag",
      type: "type",
    }),
    Substring: operation(["fault", "read"], "Copy of a managed string.", {
      string: "Expr",
      index: "Count",
      count: "Count",
      tag: "Tag",
      type: "type",
    }),
    Transcode: operation(["fault", "read"], "A managed string in another encoding.", {
      string: "Expr",
      tag: "Tag",
      type: "type",
    }),
    StringCompare: operation(["read"], "Compares two managed strings of one element width, element by element.", {
      relation,
      ...operands,
    }),
    Characters: operation([], "PChar(s): the handle, or for the empty string the address of a zero element.", {
      string: "Expr",
      type: "type",
    }),

    ArrayLength: operation(["read"], "The number of elements in a dynamic array, as an Int64.", {
      array: "Expr",
      type: "type",
    }),
    NewArray: operation(["fault", "read"], "A new dynamic array of the first `count` elements at a place.", {
      elements: "Place",
      count: "Expr",
      type: "type",
    }),
    Subarray: operation(["fault", "read"], "Copy of a dynamic array.", {
      array: "Expr",
      index: "Expr",
      count: "Expr",
      type: "type",
    }),
    JoinArrays: operation(["fault", "read"], "A new dynamic array of the elements of both.", operands),
    New: operation(["fault"], "The address of a new heap variable, whose handles are nil.", {
      pointee: "type",
      type: "type",
    }),
  },
  Callee: {
    Direct: operation([], "A routine that is not nested.", { name: "symbol" }),
    Nested: operation([], "A nested routine whose parent is `up` levels out (0: the caller).", {
      name: "symbol",
      up: "int",
    }),
    Indirect: operation([], "The routine at an address.", { address: "Expr" }),
    ThroughClosure: operation(["read"], "The routine in an `is nested` variable.", { closure: "Place" }),
  },
  Argument: {
    ByValue: operation([], "A value of the parameter's type.", { value: "Expr" }),
    ByRef: operation([], "A variable itself. It is a place, so it cannot be read by mistake.", { place: "Place" }),
    ByOut: operation(
      ["call"],
      "A managed variable for an `out` parameter: found and finalized before the other arguments.",
      {
        place: "Place",
      },
    ),
    WholeArray: operation(["read"], "A static, open or dynamic array, or a managed string, as an open array.", {
      array: "Place",
    }),
    Slice: operation(
      ["fault", "read"],
      "Elements `first` to `last` of such an array, by its own indices, as an open array.",
      {
        array: "Place",
        first: "Expr",
        last: "Expr",
      },
    ),
    OutElements: operation(
      ["call"],
      "A `WholeArray` or `Slice` for an `out` parameter: each element is treated as by `ByOut`.",
      {
        elements: "Argument",
      },
    ),
  },
  Member: {
    Single: form("One value.", { value: "Expr" }),
    Interval: form("The values from `low` to `high`.", { low: "Expr", high: "Expr" }),
  },
  Tag: { ImpliedTag: form("The encoding that a string type implies, for a block made here.", { type: "type" }) },
  Count: {
    Elements: form("An Int64 length or position, in elements of a string type.", { value: "Expr", type: "type" }),
  },
};
