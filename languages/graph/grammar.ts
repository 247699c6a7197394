import { Data, Relocation } from "../data/grammar.ts";
import { extend, form, type Grammar, language, oneOf, refine } from "../kit/define.ts";
import { inlining } from "../tree/grammar/typed.ts";

const valueTypes = ["i32", "i64", "f32", "f64", "f80"];
/** An address is the integer of the target's width. Bytes and words are kept extended to an i32. */
const type = oneOf("ValueType", ...valueTypes);
const maybeType = oneOf("ValueType?", ...valueTypes);
const cell = oneOf("CellType", "i8", "u8", "i16", "u16", ...valueTypes);

const binary = oneOf(
  "BinaryOperator",
  ...["add", "sub", "mul", "fdiv", "sdiv", "udiv", "srem", "urem", "smulhi", "umulhi"],
  ...["and", "or", "xor", "shl", "shr", "sar"],
);
const unary = oneOf("UnaryOperator", "neg", "not", "fabs", "sqrt");
const conversion = oneOf(
  "Conversion",
  ...["sext8", "zext8", "sext16", "zext16"], // i32 to i32
  ...["sext32", "zext32", "wrap"], // between i32 and i64
  ...["itof", "trunc", "round"], // from a signed i64 to any real; from f64 or f80 to i64, known to be in range
  ...["promote", "demote"], // to a wider real, and to a narrower one
  ...["bits", "frombits"], // an f32 or f64 and the integer of its width, bit for bit
);
/** Reals use the first six; a NaN is `ne` everything and nothing else. */
const relation = oneOf("Relation", "eq", "ne", "lt", "le", "gt", "ge", "ult", "ule", "ugt", "uge");
const comparison = { relation, type, left: "register", right: "register" };

const Cfg = language("Cfg", {
  family: "Graph",
  summary: "Three-address code over typed virtual registers, in basic blocks.",
  sorts: {
    Program: { Program: form("A program, or the runtime.", { name: "string", definitions: "Definition*" }) },
    Definition: {
      Routine: form("Starts at block 0, which nothing jumps to. Register n has the nth type and name.", {
        name: "symbol",
        inlining,
        parameters: "register*",
        result: maybeType,
        registerTypes: oneOf("ValueType*", ...valueTypes),
        registerNames: "string*",
        slots: "Slot*",
        blocks: "Block*",
      }),
      Data,
    },
    Relocation: { Relocation },
    Slot: {
      Slot: form("Bytes in the stack frame, aligned to at most 16.", { name: "string", size: "int", align: "int" }),
    },
    Block: {
      Block: form("Straight-line code. A block's number is its index.", { body: "Instruction*", end: "Ending" }),
    },
    Instruction: {
      Int: form("An integer, written as signed.", { to: "register", type, value: "integer" }),
      Real: form("A real.", { to: "register", type, value: "real" }),
      SymbolAddress: form("The address of a routine or of static data.", { to: "register", name: "symbol" }),
      SlotAddress: form("The address of a slot.", { to: "register", slot: "slot" }),
      ThreadAddress: form("The address of this thread's block.", { to: "register" }),
      Copy: form("Another register's value.", { to: "register", from: "register" }),
      Binary: form("All three share the type. Wraps; shift counts are modulo the width; `mulhi` is for i64.", {
        to: "register",
        operator: binary,
        type,
        left: "register",
        right: "register",
      }),
      Unary: form("Both share the type.", { to: "register", operator: unary, type, value: "register" }),
      Convert: form("A conversion to `type`.", { to: "register", conversion, type, value: "register" }),
      Compare: form("An i32: 1 if the relation holds, else 0.", { to: "register", ...comparison }),
      Select: form("One of two integers, by a comparison of integers.", {
        to: "register",
        ...comparison,
        whenTrue: "register",
        whenFalse: "register",
      }),
      Load: form("Reads memory at an address plus a constant.", {
        to: "register",
        cell,
        address: "register",
        offset: "int",
      }),
      Store: form("Writes memory at an address plus a constant.", {
        cell,
        address: "register",
        offset: "int",
        value: "register",
      }),
      Call: form("Calls a routine. `to` is null only when it returns nothing.", {
        to: "register?",
        name: "symbol",
        args: "register*",
      }),
      CallIndirect: form("Calls the routine at an address.", {
        to: "register?",
        address: "register",
        args: "register*",
      }),
    },
    Ending: {
      Jump: form("Goes to a block.", { target: "block" }),
      Branch: form("Goes one of two ways, by a comparison.", { ...comparison, whenTrue: "block", whenFalse: "block" }),
      Switch: form("Goes to one of the targets, by an i32 that is known to be in range.", {
        index: "register",
        targets: "block*",
      }),
      Return: form("Ends the routine.", { value: "register?" }),
      Unreachable: form("Follows a call that never returns, so the block is cold."),
    },
  },
});

const Ssa = extend(Cfg, "Ssa", {
  summary: "Each register is defined once, and its definition dominates its uses.",
  remove: ["Copy"],
  add: {
    Instruction: {
      Phi: form("At a block's start: the nth value, when control came from the nth source.", {
        to: "register",
        sources: "block*",
        values: "register*",
      }),
    },
  },
});

const optimised = [
  refine(Ssa, "Inlined", "No call remains of a tiny routine that was defined before its first call."),
  refine(Ssa, "Promoted", "No slot remains that is only loaded and stored, at separate offsets inside it."),
  refine(Ssa, "Folded", "No integer operation that cannot fault, and no branch, has only constant operands."),
  refine(Ssa, "Numbered", "No operation on registers repeats one that dominates it, unless it gives an f80."),
  refine(
    Ssa,
    "Pruned",
    "No block is unreachable, and no result unused unless computing it has an effect or may fault.",
  ),
  refine(Ssa, "Straightened", "No branch on integers has empty arms that only choose one integer."),
  refine(Ssa, "Hoisted", "No loop holds a safe operation on registers that all come from outside it."),
];

const PhiFree = extend(Ssa, "PhiFree", {
  summary: "No phis: copies on the incoming edges, so a register that a phi defined has several definitions.",
  remove: ["Phi"],
  add: { Instruction: { Copy: Cfg.sorts.Instruction.Copy } },
});

const NarrowCalls = refine(
  PhiFree,
  "NarrowCalls",
  "No parameter, argument or result is an f80: its address is passed.",
);

/** Only wasm32 goes this way. */
const Softened = refine(
  NarrowCalls,
  "Softened",
  "No register is an f80: each is two integers, on which the runtime computes.",
);

/** The control-flow graph languages, which the targets share. */
export const family: readonly Grammar[] = [Cfg, Ssa, ...optimised, PhiFree, NarrowCalls, Softened];
