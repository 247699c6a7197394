import { Data, Relocation } from "../../data/grammar.ts";
import { extend, form, operation, refine } from "../../kit/define.ts";
import { WholeBytes } from "./expanded.ts";
import { descriptions } from "./typed-descriptions.ts";
import { sideTables } from "./typed-side-tables.ts";

export const WithFree = extend(WholeBytes, "WithFree", {
  summary: "No `with`: what it named is reached through a pointer.",
  remove: ["With", "Alias"],
});

export const HandlerFree = extend(WithFree, "HandlerFree", {
  summary: "No `raise` and no handlers: an exception is a pointer that is thrown and caught.",
  remove: ["Raise", "TryExcept", "Handler"],
  add: {
    Stmt: {
      Throw: operation(["fault"], "Goes to the innermost `Catch`, through the clean-ups on the way.", {
        exception: "Expr",
      }),
      Catch: operation(["write"], "If the body throws, the handler runs with the pointer in `exception`, a local.", {
        body: "Stmt",
        exception: "Place",
        handler: "Stmt",
      }),
    },
  },
});

export const JumpFree = extend(HandlerFree, "JumpFree", {
  summary: "No jumps out of a routine: they are thrown and caught, and go on by a goto.",
  remove: ["Landing", "OuterGoto", "SetJump"],
});

export const LifecycleFree = extend(JumpFree, "LifecycleFree", {
  summary: "What happens to an instance around its constructor and its destructor is calls of the runtime.",
  remove: ["Construct", "Destruct"],
});

export const SideTableFree = extend(LifecycleFree, "SideTableFree", {
  summary: "The tables of messages and of published members are static data.",
  remove: Object.values(sideTables).flatMap(Object.keys),
  add: { Definition: { Data }, Relocation: { Relocation } },
});

export const DescriptionFree = extend(SideTableFree, "DescriptionFree", {
  summary: "Type information is static data.",
  remove: Object.values(descriptions).flatMap(Object.keys),
});

export const ClassFree = extend(DescriptionFree, "ClassFree", {
  summary: "No classes: only records, tables of addresses and indirect calls.",
  remove: ["ClassTable", "InterfaceTable", "Virtual", "ThroughMethod", "BindVirtual"],
});

export const ForFree = extend(ClassFree, "ForFree", {
  summary: "No `for`: counting loops are `repeat` loops.",
  remove: ["For", "ForIn"],
});

export const OneLoop = extend(ForFree, "OneLoop", {
  summary: "One endless loop, and one way to leave things.",
  remove: ["While", "Repeat", "Break", "Continue", "Exit"],
  add: {
    Stmt: {
      Loop: operation([], "Repeats its body until something leaves it.", { body: "Stmt" }),
      Region: operation([], "A statement that `Leave` can end early.", { label: "label", body: "Stmt" }),
      Leave: operation(["jump"], "Goes on after the enclosing region with this label.", { label: "label" }),
    },
  },
});

export const CaseFree = extend(OneLoop, "CaseFree", {
  summary: "No `case`: only comparisons and jump tables.",
  remove: ["Case", "CaseArm"],
  add: {
    Stmt: {
      JumpTable: operation(["jump"], "Goes to one of the labels, by a LongWord that is known to be in range.", {
        index: "Expr",
        labels: "label*",
      }),
    },
  },
});

export const PlainIo = extend(CaseFree, "PlainIo", {
  summary: "No variadic Write, Read, Str or Val: only calls of the runtime.",
  remove: ["Write", "Read", "Str", "Val", "WriteItem", "IoChecked"],
});

export const CodePageFree = extend(PlainIo, "CodePageFree", {
  summary: "No operation looks at a string's code page: the runtime does.",
  remove: ["PagedText", "Recode", "PagedConcat", "PagedCompare"],
});

export const OpenStringFree = extend(CodePageFree, "OpenStringFree", {
  summary: "No open strings: the runtime is told the capacity when one is assigned.",
  remove: ["OpenString"],
});

export const Appending = extend(OpenStringFree, "Appending", {
  summary: "No assignment rebuilds a string in order to add to its end.",
  add: {
    Stmt: {
      Append: operation(["fault", "read", "write"], "Adds a string or one element to the end of a managed string.", {
        part: "Expr",
        target: "Place",
        tag: "Tag",
      }),
    },
  },
});

export const QuietReals = extend(Appending, "QuietReals", {
  summary: "No operation on reals can fail: the runtime is asked about results that are not finite.",
  remove: ["RealFunction", "RealCompare"],
});

export const Checked = extend(QuietReals, "Checked", {
  summary: "Every range, overflow and division check is written out.",
  remove: ["Divide", "Overflowing", "Narrow", "Bounded"],
  add: {
    Expr: {
      Guarded: operation(
        ["fault"],
        "The value if the condition holds; otherwise this run-time error, which a handler may catch.",
        {
          condition: "Expr",
          error: "int",
          value: "Expr",
          type: "type",
        },
      ),
    },
  },
});

export const RemaindersMasked = refine(
  Checked,
  "RemaindersMasked",
  "No remainder of a division by a power of two is only compared with zero.",
);

export const Narrowed = refine(
  RemaindersMasked,
  "Narrowed",
  "No 64-bit sum, difference or product is cut straight to 32 bits.",
);

export const BoundsPassed = extend(Narrowed, "BoundsPassed", {
  summary: "An open array is two parameters: its first element, by reference, and its high bound.",
  remove: ["OpenParameter", "OpenHigh", "WholeArray", "Slice", "OutElements"],
});

export const SetFree = extend(BoundsPassed, "SetFree", {
  summary: "Sets are bits: in an integer when small, in 32 bytes otherwise.",
  remove: ["SetValue", "SetBinary", "SetCompare", "SetConvert", "In", "Include", "Single", "Interval"],
});

export const ShortStringFree = extend(SetFree, "ShortStringFree", {
  summary: "A ShortString is an array of characters that the runtime works on.",
  remove: ["ShortText", "ShortFit", "ShortConcat", "ShortCompare", "ShortLength"],
});

export const Strict = extend(ShortStringFree, "Strict", {
  summary: "No short-circuit operators: conditions branch.",
  remove: ["AndThen", "OrElse"],
});

export const OutFree = extend(Strict, "OutFree", {
  summary: "An `out` argument is a variable like any other, which has been finalized.",
  remove: ["ByOut"],
});

export const Named = extend(OutFree, "Named", {
  summary: "Expressions change nothing: each call and each new managed or aggregate value has a statement and a local.",
  remove: ["Sequence", "Evaluate", "Materialized", "ArrayValue", "RecordValue", "UniqueElement"],
  move: {
    Computation: [
      "Call",
      "MakeClosure",
      "Concat",
      "Substring",
      "Transcode",
      "StringCompare",
      "NewArray",
      "Subarray",
      "JoinArrays",
      "New",
    ],
  },
  add: {
    Stmt: {
      Compute: operation(
        ["write"],
        "Puts a result in a place that holds no reference yet, and which now owns the result.",
        {
          computation: "Computation",
          target: "Place?",
        },
      ),
      Scope: operation(
        ["call"],
        "The temporaries start empty and are released after the body, which nothing jumps into or out of.",
        {
          temporaries: "local*",
          body: "Stmt",
        },
      ),
    },
    Declaration: { Temporary: form("A managed local that belongs to a `Scope`.", { name: "string", type: "type" }) },
  },
});
