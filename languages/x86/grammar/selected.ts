import { Data, Relocation } from "../../data/grammar.ts";
import { form, language, oneOf, operation } from "../../kit/define.ts";
import { packedInstructions } from "./packed.ts";

const types = ["i8", "i16", "i32", "i64", "f32", "f64", "v128"];
/** An instruction of type i32 ignores the upper half of the registers that it reads. */
const type = oneOf("MachineType", ...types);
export const condition = oneOf("Condition", "e", "ne", "l", "ge", "le", "g", "b", "ae", "be", "a");

const binary = oneOf("BinaryOperator", "add", "sub", "mul", "div", "and", "or", "xor", "shl", "shr", "sar", "equal");
const conversion = oneOf(
  "Conversion",
  ...["signed", "unsigned"], // an integer to a wider one
  ...["itof", "trunc", "round"], // between i64 and a real
  ...["resize", "sqrt"], // a real to a real
  "bits", // between a real and the integer of its width
);

/** What the x87 finds or leaves in memory. On its own stack every value has 80 bits. */
const cell = oneOf("X87Cell", "i64", "f32", "f64", "f80");

// The sorts of operands nest: every register is a place, and every place is an operand.
const registers = {
  Virtual: form("One of any number of registers, and the variable that it stands for.", {
    number: "register",
    type,
    name: "string",
  }),
  Physical: form("rax to r15 are 0 to 15, and xmm0 to xmm15 are 16 to 31. `name` is the variable that it holds.", {
    number: "register",
    name: "string",
  }),
};
const Memory = form("What is at base + index * scale + symbol + offset.", {
  base: "Base?",
  index: "Register?",
  scale: "int",
  symbol: "symbol?",
  offset: "int",
});

// An instruction may read or write if it can have an operand in memory. `../operands.ts` says what it does to registers.
export const Selected = language<"Instruction" | "Ending">("Selected", {
  family: "X86",
  summary: "x86-64 instructions over virtual registers. At most one operand of each is in memory.",
  sorts: {
    Program: { Program: form("A program, or the runtime.", { name: "string", definitions: "Definition*" }) },
    Definition: {
      Routine: form("Starts at block 0, which nothing jumps to.", { name: "symbol", slots: "Slot*", blocks: "Block*" }),
      Data,
    },
    Relocation: { Relocation },
    Slot: { Slot: form("A variable's bytes in the stack frame.", { name: "string", size: "int", align: "int" }) },
    Block: {
      Block: form("Straight-line code inside `depth` loops. A block's number is its index.", {
        depth: "int",
        body: "Instruction*",
        end: "Ending",
      }),
    },
    Instruction: {
      Move: operation(
        ["read", "write", "fault"],
        "mov, movss, movsd, movaps, movups. Only a store is narrower than i32. Keeps the flags.",
        {
          type,
          to: "Place",
          from: "Operand",
        },
      ),
      Clear: operation([], "xor or xorps of a register with itself.", { to: "Register" }),
      Lea: operation([], "The address itself.", { type, to: "Register", address: "Address" }),
      Convert: operation(["read", "fault"], "movsx, movzx, cvt..., sqrt..., movd, movq.", {
        conversion,
        type,
        to: "Register",
        fromType: type,
        from: "Place",
      }),
      Binary: operation(
        ["read", "write", "fault"],
        "to := to op from. A shift counts by a constant or cl; `equal` gives a mask, for reals.",
        {
          operator: binary,
          type,
          to: "Place",
          from: "Operand",
        },
      ),
      Scale: operation(["read", "fault"], "imul by a constant.", {
        type,
        to: "Register",
        from: "Place",
        factor: "int",
      }),
      Unary: operation(["read", "write", "fault"], "to := op to.", {
        operator: oneOf("UnaryOperator", "neg", "not"),
        type,
        to: "Place",
      }),
      SpreadSign: operation([], "cdq, cqo: fills rdx with the sign of rax.", { type }),
      Wide: operation(
        ["read", "fault"],
        "rdx:rax := rax * by; or rax, rdx := the quotient and remainder of rdx:rax / by.",
        {
          operator: oneOf("WideOperator", "mul", "imul", "div", "idiv"),
          type,
          by: "Place",
        },
      ),
      Compare: operation(
        ["read", "fault"],
        "cmp, test or ucomis: sets the flags for a SetIf, MoveIf or Branch of the same block.",
        {
          operator: oneOf("CompareOperator", "cmp", "test"),
          type,
          left: "Place",
          right: "Operand",
        },
      ),
      SetIf: operation([], "setcc: only the low byte of `to` is defined.", { condition, to: "Register" }),
      MoveIf: operation(["read", "fault"], "cmovcc.", { condition, type, to: "Register", from: "Place" }),
      ...packedInstructions,
      X87Load: operation(
        ["read", "fault"],
        "fld, fild: pushes a value onto the x87's stack, which is empty at a call and at a block's end.",
        {
          cell,
          from: "Address",
        },
      ),
      X87Store: operation(
        ["write", "fault"],
        "fstp, fistp: pops a value into memory, rounded to nearest. With `truncates`, fisttp.",
        {
          cell,
          truncates: "boolean",
          to: "Address",
        },
      ),
      X87Operate: operation(
        [],
        "Replaces the top one or two values of the x87's stack with their result; the top is on the right.",
        {
          operator: oneOf("X87Operator", "add", "sub", "mul", "div", "neg", "abs", "sqrt"),
        },
      ),
      X87Compare: operation(
        [],
        "fucomip, then fstp: pops two values, and sets the flags by the top one against the other.",
      ),
      Receive: operation([], "Takes the routine's parameters, at its start.", { parameters: "Register*" }),
      Invoke: operation(["call"], "Calls a routine, with any number of arguments.", {
        to: "Register?",
        target: "Operand",
        args: "Operand*",
        types: oneOf("MachineType*", ...types),
      }),
    },
    Ending: {
      Jump: operation(["jump"], "jmp.", { target: "block" }),
      Branch: operation(["jump"], "Goes one of two ways, by the flags.", {
        condition,
        whenTrue: "block",
        whenFalse: "block",
      }),
      JumpTable: operation(["jump"], "Goes to one of the targets, by an i64 that is in range.", {
        index: "Register",
        targets: "block*",
      }),
      Return: operation(["read", "fault", "jump"], "Ends the routine, with its result.", { type, value: "Operand?" }),
      Trap: operation(["fault"], "ud2, after a call that never returns. The block is cold."),
    },
    Operand: {
      Immediate: form("A signed constant. Only a move to a register takes more than 32 bits.", { value: "integer" }),
      SymbolAddress: form("The address of a routine or of static data, which fits 31 bits.", { name: "symbol" }),
      Memory,
      ...registers,
    },
    Place: { Memory, ...registers },
    Address: { Memory },
    Base: {
      SlotBase: form("Where a slot starts.", { slot: "slot" }),
      ThreadBase: form("Where this thread's block starts: the segment gs."),
      ...registers,
    },
    Register: registers,
  },
});
