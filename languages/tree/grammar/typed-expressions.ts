import { form, oneOf, type Sorts } from "../../kit/define.ts";

const binary = oneOf("BinaryOperator", "add", "sub", "mul", "div", "mod", "and", "or", "xor", "shl", "shr", "sar");
const unary = oneOf("UnaryOperator", "neg", "complement", "abs", "sqrt", "trunc", "round");
const relation = oneOf("Relation", "eq", "ne", "lt", "le", "gt", "ge");
const operands = { left: "Expr", right: "Expr", type: "type" };

/**
 * Operands are evaluated in field order. A `Load` of an aggregate or of a managed value only finds its place at that
 * point: the contents are read when the operation that uses them happens, as in fpc.
 *
 * Checked operations on reals that are nested in one another, directly or through `Convert`, `neg` and `abs`, are one
 * formula. Its other operands are all evaluated before it can fail. It fails only with errors that are not masked.
 */
export const expressions: Sorts = {
  Place: {
    Local: form("A local variable or value parameter.", { local: "local", type: "type" }),
    Referent: form("What a by-reference or open array parameter stands for.", { local: "local", type: "type" }),
    Outer: form("A local or referent of the routine `up` levels out (1: the parent).", {
      up: "int",
      local: "local",
      type: "type",
    }),
    Global: form("A static variable of the program or of the runtime.", { name: "symbol", type: "type" }),
    ThreadGlobal: form("This thread's copy of a threadvar.", { name: "symbol", type: "type" }),
    Alias: form("The place that the enclosing `With` of this local found.", { local: "local", type: "type" }),
    Constant: form("Read-only static bytes, followed by zeros up to the type's size.", {
      bytes: "bytes",
      type: "type",
    }),
    Materialized: form("A temporary that holds a value, for where a place is needed.", { value: "Expr", type: "type" }),
    Deref: form("What a pointer points to.", { pointer: "Expr", type: "type" }),
    Field: form("A field of a record.", { record: "Place", name: "string", offset: "int", type: "type" }),
    Index: form("An element of a static array, open array or ShortString. Every index is an Int64.", {
      array: "Place",
      index: "Expr",
      type: "type",
    }),
    ArrayElement: form("An element of a dynamic array, from 0.", { array: "Expr", index: "Expr", type: "type" }),
    StringElement: form("An element of a managed string, from 1, shared or not.", {
      string: "Expr",
      index: "Expr",
      type: "type",
    }),
    UniqueElement: form("An element of a managed string that is about to be written: unshares the string first.", {
      string: "Place",
      index: "Expr",
      tag: "Tag",
      type: "type",
    }),
    Bounded: form("One of the four element places, under {$R+}: error 201 if its index is out of bounds.", {
      element: "Place",
      type: "type",
    }),
    View: form("The same memory as another type: a variable typecast, or `absolute`.", {
      place: "Place",
      type: "type",
    }),
  },
  Expr: {
    Int: form("An ordinal, or a pointer such as nil, within its type's representation.", {
      value: "integer",
      type: "type",
    }),
    Real: form("A real, exact in its type.", { value: "real", type: "type" }),
    Load: form("The value in a place.", { place: "Place", type: "type" }),
    AddressOf: form("The address of a place.", { place: "Place", type: "type" }),
    RoutineAddress: form("The address of a routine that is not nested.", { name: "symbol", type: "type" }),
    MakeClosure: form("A routine with its parent's frame, `up` levels out (0: this one). Null: it is not nested.", {
      name: "symbol",
      up: "int?",
      type: "type",
    }),
    Call: form("A call. A managed result belongs to the caller.", {
      callee: "Callee",
      args: "Argument*",
      type: "type",
    }),
    IoChecked: form("A call under {$I+}: an I/O error that it leaves pending ends the program.", {
      value: "Expr",
      type: "type",
    }),

    Binary: form("Operands and result share a representation, and wrap. Shift counts are taken modulo 32 or 64.", {
      operator: binary,
      ...operands,
    }),
    Unary: form("Wraps. `trunc` and `round` (to even) take a Double or Extended and give an Int64.", {
      operator: unary,
      value: "Expr",
      type: "type",
    }),
    Divide: form(
      "A checked `div` or `mod`: error 200 for a zero divisor. On reals that is 208, and it fails like `Overflowing` too.",
      {
        operator: binary,
        ...operands,
      },
    ),
    Overflowing: form(
      "A checked `add`, `sub` or `mul`: error 215 if an Int64 or QWord would wrap; on reals 205 if too large, 207 if invalid.",
      {
        operator: binary,
        ...operands,
      },
    ),
    RealFunction: form("A `sqrt`, `trunc` or `round` that checks its domain: error 207.", {
      operator: unary,
      value: "Expr",
      type: "type",
    }),
    Compare: form("Compares two scalars of one representation.", { relation, ...operands }),
    RealCompare: form("A checked comparison of two reals: error 207 if one is a NaN.", { relation, ...operands }),
    Not: form("Boolean negation.", { value: "Expr", type: "type" }),
    AndThen: form("Boolean `and` that skips the right operand when it can.", operands),
    OrElse: form("Boolean `or` that skips the right operand when it can.", operands),
    Convert: form("Between ordinals and pointers (extending or cutting), from a handle to its bits, or to a real.", {
      value: "Expr",
      type: "type",
    }),
    Narrow: form(
      "A checked conversion: error 201 outside an ordinal type's bounds, or 205 if a real is too large for its new type.",
      {
        value: "Expr",
        type: "type",
      },
    ),
    Advance: form("A pointer moved by an Int64 number of strides.", {
      pointer: "Expr",
      count: "Expr",
      stride: "int",
      type: "type",
    }),
    OpenHigh: form("High of an open array parameter, as an Int64.", { array: "Place", type: "type" }),
    Sequence: form("Runs a statement, then gives a value.", { first: "Stmt", value: "Expr", type: "type" }),
    RecordValue: form("A record that is zero but for its cells, whose values need not be constant.", {
      cells: "Cell*",
      type: "type",
    }),
    ArrayValue: form("A static array made of its elements.", { elements: "Expr*", type: "type" }),

    SetValue: form("A set constructor. Members are Int64s; those that the type has no bit for are dropped.", {
      members: "Member*",
      type: "type",
    }),
    SetBinary: form("An operation on two sets laid out like the result, in 1, 2, 4 or 32 bytes.", {
      operator: oneOf("SetOperator", "union", "intersection", "difference", "symmetric"),
      ...operands,
    }),
    SetCompare: form("Compares two sets laid out alike, in 1, 2, 4 or 32 bytes: `le` is subset and `ge` superset.", {
      relation,
      ...operands,
    }),
    SetConvert: form("The same members in a set of another layout.", { value: "Expr", type: "type" }),
    In: form("Whether an Int64 is in a set.", { element: "Expr", set: "Expr", type: "type" }),

    ShortText: form("A ShortString literal that fits its type.", { text: "bytes", type: "type" }),
    ShortFit: form("A Char or any ShortString, cut to this type's capacity.", { value: "Expr", type: "type" }),
    ShortConcat: form("Chars and ShortStrings joined, cut to 255 characters.", { parts: "Expr*", type: "type" }),
    ShortCompare: form("Compares two ShortStrings byte by byte.", { relation, ...operands }),
    ShortLength: form("The length of a ShortString, as a Byte.", { value: "Expr", type: "type" }),

    Text: form("A managed string literal, never empty. For UString, a surrogate pair is one element.", {
      text: "string",
      length: "Count",
      tag: "Tag",
      type: "type",
    }),
    EmptyHandle: form("The empty string or dynamic array, or the nil interface.", { type: "type" }),
    Length: form("The number of elements in a managed string, as an Int64.", { string: "Expr", type: "type" }),
    Concat: form("A new string of the parts: strings of its type, and single elements.", {
      parts: "Expr*",
      tag: "Tag",
      type: "type",
    }),
    Substring: form("Copy of a managed string.", {
      string: "Expr",
      index: "Count",
      count: "Count",
      tag: "Tag",
      type: "type",
    }),
    Transcode: form("A managed string in another encoding.", { string: "Expr", tag: "Tag", type: "type" }),
    StringCompare: form("Compares two managed strings of one element width, element by element.", {
      relation,
      ...operands,
    }),
    Characters: form("PChar(s): the handle, or for the empty string the address of a zero element.", {
      string: "Expr",
      type: "type",
    }),

    ArrayLength: form("The number of elements in a dynamic array, as an Int64.", { array: "Expr", type: "type" }),
    NewArray: form("A new dynamic array of the first `count` elements at a place.", {
      elements: "Place",
      count: "Expr",
      type: "type",
    }),
    Subarray: form("Copy of a dynamic array.", { array: "Expr", index: "Expr", count: "Expr", type: "type" }),
    JoinArrays: form("A new dynamic array of the elements of both.", operands),
    New: form("The address of a new heap variable, whose handles are nil.", { pointee: "type", type: "type" }),
  },
  Callee: {
    Direct: form("A routine that is not nested.", { name: "symbol" }),
    Nested: form("A nested routine whose parent is `up` levels out (0: the caller).", { name: "symbol", up: "int" }),
    Indirect: form("The routine at an address.", { address: "Expr" }),
    ThroughClosure: form("The routine in an `is nested` variable.", { closure: "Place" }),
  },
  Argument: {
    ByValue: form("A value of the parameter's type.", { value: "Expr" }),
    ByRef: form("A variable itself. It is a place, so it cannot be read by mistake.", { place: "Place" }),
    ByOut: form("A managed variable for an `out` parameter: found and finalized before the other arguments.", {
      place: "Place",
    }),
    WholeArray: form("A static, open or dynamic array, or a managed string, as an open array.", { array: "Place" }),
    Slice: form("Elements `first` to `last` of such an array, by its own indices, as an open array.", {
      array: "Place",
      first: "Expr",
      last: "Expr",
    }),
    OutElements: form("A `WholeArray` or `Slice` for an `out` parameter: each element is treated as by `ByOut`.", {
      elements: "Argument",
    }),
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
