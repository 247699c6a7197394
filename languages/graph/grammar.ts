import { Data, Relocation } from "../data/grammar.ts";
import { extend, form, type Grammar, language, oneOf, operation, refine } from "../kit/define.ts";
import { inlining } from "../tree/grammar/typed.ts";
import { vectorInstructions, vectorTypes } from "./vector-grammar.ts";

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
const comparison = { relation, type, left: "operand", right: "operand" };
const Copy = operation([], "Another register's value.", { to: "result", from: "operand" });

// An effect is declared if the form has it for some operator or operand. `passes/graph/analysis/effects.ts` lists the
// exceptions, such as a division by ten, which cannot fault.
export const Cfg = language<"Instruction" | "Ending">("Cfg", {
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
        registerTypes: oneOf("RegisterType*", ...valueTypes, ...vectorTypes),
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
      Int: operation([], "An integer, written as signed.", { to: "result", type, value: "integer" }),
      Real: operation([], "A real.", { to: "result", type, value: "real" }),
      SymbolAddress: operation([], "The address of a routine or of static data.", { to: "result", name: "symbol" }),
      SlotAddress: operation([], "The address of a slot.", { to: "result", slot: "slot" }),
      ThreadAddress: operation([], "The address of this thread's block.", { to: "result" }),
      Copy,
      Binary: operation(
        ["fault"],
        "All three share the type. Wraps; shift counts are modulo the width; `mulhi` is for i64.",
        {
          to: "result",
          operator: binary,
          type,
          left: "operand",
          right: "operand",
        },
      ),
      Unary: operation([], "Both share the type.", { to: "result", operator: unary, type, value: "operand" }),
      Convert: operation(["fault"], "A conversion to `type`.", { to: "result", conversion, type, value: "operand" }),
      Compare: operation([], "An i32: 1 if the relation holds, else 0.", { to: "result", ...comparison }),
      Select: operation([], "One of two integers, by a comparison of integers.", {
        to: "result",
        ...comparison,
        whenTrue: "operand",
        whenFalse: "operand",
      }),
      Load: operation(["read", "fault"], "Reads memory at an address plus a constant.", {
        to: "result",
        cell,
        address: "operand",
        offset: "int",
      }),
      Store: operation(["write", "fault"], "Writes memory at an address plus a constant.", {
        cell,
        address: "operand",
        offset: "int",
        value: "operand",
      }),
      Call: operation(["call"], "Calls a routine. `to` is null only when it returns nothing.", {
        to: "result?",
        name: "symbol",
        args: "operand*",
      }),
      CallIndirect: operation(["call"], "Calls the routine at an address.", {
        to: "result?",
        address: "operand",
        args: "operand*",
      }),
    },
    Ending: {
      Jump: operation(["jump"], "Goes to a block.", { target: "block" }),
      Branch: operation(["jump"], "Goes one of two ways, by a comparison.", {
        ...comparison,
        whenTrue: "block",
        whenFalse: "block",
      }),
      Switch: operation(["jump"], "Goes to one of the targets, by an i32 that is known to be in range.", {
        index: "operand",
        targets: "block*",
      }),
      Return: operation(["jump"], "Ends the routine.", { value: "operand?" }),
      Unreachable: operation(["fault"], "Follows a call that never returns, so the block is cold."),
    },
  },
});

export const Ssa = extend(Cfg, "Ssa", {
  summary: "Each register is defined once, and its definition dominates its uses. Registers may be vectors.",
  remove: ["Copy"],
  add: {
    Instruction: {
      Phi: operation([], "At a block's start: the nth value, when control came from the nth source.", {
        to: "result",
        sources: "block*",
        values: "operand*",
      }),
      ...vectorInstructions(relation),
    },
  },
});

const optimised = [
  refine(Ssa, "Inlined", "No call remains of a tiny routine that was defined before its first call."),
  refine(Ssa, "ExceptionsThreaded", "No routine tests for an exception before anything could have raised one."),
  refine(Ssa, "Promoted", "No slot remains that is only loaded and stored, at separate offsets inside it."),
  refine(Ssa, "Folded", "No integer operation that cannot fault, and no branch, has only constant operands."),
  refine(Ssa, "RangesPropagated", "A plain loop's counter is not checked against a constant that it cannot pass."),
  refine(Ssa, "Unrolled", "A plain inner loop of a few constant rounds is gone."),
  refine(Ssa, "DivisionsExpanded", "No integer is divided by a constant from 1 to 2^31 - 1."),
  refine(
    Ssa,
    "Simplified",
    "No integer operation has a neutral constant operand, and none wraps what was just extended.",
  ),
  refine(Ssa, "Tidied", "No jump goes to a block that has no other way in."),
  refine(Ssa, "LoadsReused", "No load, but of an f80, repeats the cell of the access before it in its block."),
  refine(Ssa, "Numbered", "No operation on registers repeats one that dominates it, unless it gives an f80."),
  refine(Ssa, "TestedOnce", "No branch on integers repeats the comparison of the one branch that leads to it."),
  refine(Ssa, "TailLooped", "No routine that only computes, with no loop, returns its own call's result at once."),
  refine(
    Ssa,
    "Pruned",
    "No block is unreachable, and no result unused unless computing it has an effect or may fault.",
  ),
  refine(Ssa, "Straightened", "No branch on integers has empty arms that only choose one integer."),
  refine(Ssa, "LoopsCanonical", "Each loop is entered by one jump, and goes round by one edge."),
  refine(Ssa, "LoopPromoted", "No loop of one block loads the global that is all it writes, unless threads may run."),
  refine(Ssa, "Hoisted", "No loop holds a safe operation on registers that all come from outside it."),
  refine(Ssa, "Unswitched", "A plain loop that chose by integers from outside it is now two loops."),
  refine(Ssa, "Vectorised", "A plain loop that fills an array has a version with vectors."),
  refine(Ssa, "Versioned", "A plain loop that checks integers from outside it has a version that does not."),
  refine(Ssa, "CountersWidened", "A plain loop does not extend its counter."),
  refine(Ssa, "StrengthReduced", "A plain loop does not multiply its counter by a value from outside it."),
  refine(
    Ssa,
    "Reloaded",
    "No call that signals an error of reals keeps a load alive from the end of the block before.",
  ),
];

const PhiFree = extend(Ssa, "PhiFree", {
  summary: "No phis: copies on the incoming edges, so a register that a phi defined has several definitions.",
  remove: ["Phi"],
  add: { Instruction: { Copy } },
});

const NarrowCalls = refine(
  PhiFree,
  "NarrowCalls",
  "No parameter, argument or result is an f80: its address is passed.",
);

/** Only wasm32 goes this way. */
export const Softened = refine(
  NarrowCalls,
  "Softened",
  "No register is an f80: each is two integers, on which the runtime computes.",
);

const Reducible = refine(
  Softened,
  "Reducible",
  "Every cycle is a natural loop: it is entered only through its header.",
);

/** The control-flow graph languages, which the targets share. */
export const family: readonly Grammar[] = [Cfg, Ssa, ...optimised, PhiFree, NarrowCalls, Softened, Reducible];
