import { Data, Relocation } from "../../data/grammar.ts";
import { extend, form, formsExcept, type Grammar, language, oneOf, operation, refine } from "../../kit/define.ts";
import { simdExpressions } from "./simd.ts";
import { control } from "./structured.ts";

const valueTypes = ["i32", "i64", "f32", "f64"];
const type = oneOf("ValueType", ...valueTypes);
const result = oneOf("ValueType?", ...valueTypes);
const cell = oneOf("CellType", "i8", "u8", "i16", "u16", ...valueTypes, "v128");

const unary = oneOf(
  "UnaryOperator",
  ...["eqz", "neg", "abs", "sqrt", "nearest"],
  ...["extend8_s", "extend16_s", "extend_i32_s", "extend_i32_u", "wrap_i64"],
  ...["convert_i64_s", "trunc_sat_f64_s", "promote_f32", "demote_f64"],
  ...["reinterpret_i32", "reinterpret_i64", "reinterpret_f32", "reinterpret_f64"],
);
const binary = oneOf(
  "BinaryOperator",
  ...["add", "sub", "mul", "div", "div_s", "div_u", "rem_s", "rem_u", "and", "or", "xor", "shl", "shr_s", "shr_u"],
  ...["eq", "ne", "lt", "gt", "le", "ge", "lt_s", "lt_u", "gt_s", "gt_u", "le_s", "le_u", "ge_s", "ge_u"],
);

const heading = {
  name: "symbol",
  parameterCount: "int",
  result,
  localTypes: oneOf("LocalType*", ...valueTypes, "v128"),
  localNames: "string*",
};
const access = { cell, offset: "int", address: "Expr" };

// As with the graph's registers, to use a local is no effect.
const Stackified = language<"Statement" | "Expr">("Stackified", {
  family: "Wasm",
  summary: "WebAssembly's operators in expression trees, whose operands are evaluated in order on its stack.",
  sorts: {
    Program: { Program: form("A program, or the runtime.", { name: "string", definitions: "Definition*" }) },
    Definition: {
      Routine: form("Local n has the nth type and name. The parameters come first.", {
        ...heading,
        slots: "Slot*",
        body: "Statement*",
      }),
      Data,
    },
    Relocation: { Relocation },
    Slot: {
      Slot: form("Bytes that have an address, aligned to at most 16.", { name: "string", size: "int", align: "int" }),
    },
    Statement: {
      LocalSet: operation([], "local.set.", { local: "register", value: "Expr" }),
      Store: operation(["write", "fault"], "Writes memory at a pointer plus a constant.", { ...access, value: "Expr" }),
      Drop: operation([], "Evaluates for the effect, and drops the value if there is one.", { value: "Expr" }),
      ...control,
      If: operation([], "Runs the first list unless the condition is 0.", {
        condition: "Expr",
        whenTrue: "Statement*",
        whenFalse: "Statement*",
      }),
      BrIf: operation(["jump"], "Branches to a label unless the condition is 0.", {
        label: "label",
        condition: "Expr",
      }),
      BrTable: operation(["jump"], "Branches to one of the labels, by an index that is known to be in range.", {
        index: "Expr",
        labels: "label*",
      }),
      Return: operation(["jump"], "Ends the routine.", { value: "Expr?" }),
    },
    Expr: {
      Int: operation([], "An integer, written as signed.", { type, value: "integer" }),
      Real: operation([], "A real.", { type, value: "real" }),
      Address: operation([], "A pointer to a routine or to static data, plus a constant.", {
        name: "symbol",
        addend: "int",
      }),
      SlotAddress: operation([], "A pointer to a slot.", { slot: "slot" }),
      LocalGet: operation([], "local.get.", { local: "register" }),
      Unary: operation([], "The instruction `type.operator`.", { type, operator: unary, value: "Expr" }),
      Binary: operation(["fault"], "The instruction `type.operator`.", {
        type,
        operator: binary,
        left: "Expr",
        right: "Expr",
      }),
      Select: operation([], "Evaluates all three, and gives the first unless the condition is 0.", {
        whenTrue: "Expr",
        whenFalse: "Expr",
        condition: "Expr",
      }),
      ...simdExpressions,
      Load: operation(["read", "fault"], "Reads memory at a pointer plus a constant.", access),
      Call: operation(["call"], "Calls a routine. One without a result can only be dropped.", {
        name: "symbol",
        result,
        args: "Expr*",
      }),
      CallIndirect: operation(["call"], "Calls the routine at a pointer.", { result, args: "Expr*", address: "Expr" }),
    },
  },
});

const WithShadowStack = extend(Stackified, "WithShadowStack", {
  summary: "Routines keep their slots in frames of their own making, on a stack in memory.",
  remove: ["Routine", "Slot", "SlotAddress"],
  add: {
    Definition: {
      Func: form("Local n has the nth type and name. The parameters come first.", { ...heading, body: "Statement*" }),
    },
    Statement: { SetStackPointer: operation(["write"], "global.set of the one global.", { value: "Expr" }) },
    Expr: {
      StackPointer: operation(["read"], "global.get of the one global: the linear address of the newest frame."),
    },
  },
});

const Rebased = extend(WithShadowStack, "Rebased", {
  summary: "Loads and stores take linear addresses, which are pointers less a constant, so that nil is out of bounds.",
  remove: ["Load", "Store"],
  add: {
    Statement: {
      LinearStore: operation(["write", "fault"], "store: the offset is unsigned, and the sum does not wrap.", {
        ...access,
        value: "Expr",
      }),
    },
    Expr: {
      LinearLoad: operation(["read", "fault"], "load: the offset is unsigned, and the sum does not wrap.", access),
    },
  },
});

const LocalsShared = refine(
  Rebased,
  "LocalsShared",
  "Values of one type and name take turns in as few locals as their spans allow.",
);

const WasmEncoded = extend(LocalsShared, "WasmEncoded", {
  summary: "Routines are WebAssembly's bytes, but for the numbers that only the linker knows.",
  remove: formsExcept(LocalsShared, "Program", "Data", "Relocation"),
  add: {
    Definition: {
      Code: form("A function's locals and body. From the nth mark, an offset, it stems from the nth span.", {
        name: "symbol",
        signature: "string",
        localNames: "string*",
        bytes: "bytes",
        references: "Reference*",
        marks: "int*",
        spans: "int*",
      }),
    },
    Reference: {
      FunctionIndex: form("Where the linker inserts a function's number.", {
        offset: "int",
        symbol: "symbol",
        signature: "string",
      }),
      TypeIndex: form("Where it inserts the number of a signature, such as `i32 i64 -> f64`.", {
        offset: "int",
        signature: "string",
      }),
      BranchHint: form("Follows the opcode of an `if` or a `br_if`, and says whether its condition usually holds.", {
        offset: "int",
        isLikely: "boolean",
      }),
      AddressConstant: form("Where it inserts a pointer plus a constant.", {
        offset: "int",
        symbol: "symbol",
        addend: "int",
      }),
    },
  },
});

const WasiModule = extend(WasmEncoded, "WasiModule", {
  summary: "A WASI preview 1 command, and where each definition went in it.",
  remove: formsExcept(WasmEncoded),
  add: {
    Program: {
      Image: form("The file and its symbols.", { name: "string", definitions: "Definition*", image: "bytes" }),
    },
    Definition: {
      Placed: form("A function with its number, or data with its pointer. `own` is false for the runtime's.", {
        name: "symbol",
        section: oneOf("Section", "import", "code", "data", "bss"),
        position: "int",
        size: "int",
        own: "boolean",
      }),
    },
  },
});

/** The languages of the wasm32 back end. */
export const family: readonly Grammar[] = [Stackified, WithShadowStack, Rebased, LocalsShared, WasmEncoded, WasiModule];
