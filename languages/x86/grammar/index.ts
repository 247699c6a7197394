import { extend, form, formsExcept, type Grammar, oneOf, operation, refine } from "../../kit/define.ts";
import { condition, Selected } from "./selected.ts";

const ExitsSeparated = refine(
  Selected,
  "ExitsSeparated",
  "A short way out that makes no call shares neither its return nor its parameters' registers with code that does.",
);

const Conventional = extend(Selected, "Conventional", {
  summary: "Parameters, arguments and results are moved to and from where System V puts them.",
  remove: ["Receive", "Invoke", "Return"],
  add: {
    Instruction: {
      Call: operation(
        ["call"],
        "Reads `args` and `stackBytes` at rsp, writes `result`, and spoils the caller-saved registers.",
        {
          target: "Operand",
          args: "Register*",
          stackBytes: "int",
          result: "Register?",
        },
      ),
    },
    Ending: { Ret: operation(["jump"], "ret, with the result in rax or xmm0.", { result: "Register?" }) },
    Base: { ArgumentBase: form("Where the arguments that came on the stack start.") },
  },
});

const Allocated = extend(Conventional, "Allocated", {
  summary: "Every value is in a physical register or a spill slot.",
  remove: ["Virtual"],
  add: {
    Slot: {
      Spill: form("Eight bytes for values that are not in a register.", { name: "string" }),
      VectorSpill: form("The same for vectors: 16 bytes, aligned to 16.", { name: "string" }),
    },
  },
});

const WithFrames = extend(Allocated, "WithFrames", {
  summary: "Routines build and drop their own frames, and slots are offsets from rsp.",
  remove: ["Routine", "Slot", "Spill", "VectorSpill", "SlotBase", "ArgumentBase"],
  add: {
    Definition: {
      FramedRoutine: form("Starts at block 0. `spills` counts the spill slots in its frame.", {
        name: "symbol",
        spills: "int",
        blocks: "Block*",
      }),
    },
    Instruction: {
      Push: operation(["write", "fault"], "push.", { from: "Register" }),
      Pop: operation(["read"], "pop.", { to: "Register" }),
    },
  },
});

const Ordered = extend(WithFrames, "Ordered", {
  summary: "Blocks are in their order in memory, and control falls from one into the next.",
  remove: ["Branch"],
  add: {
    Ending: {
      JumpIf: operation(["jump"], "jcc: goes to the target, or else on to the next block.", {
        condition,
        target: "block",
      }),
      FallThrough: operation([], "Goes on to the next block."),
    },
  },
});

const Encoded = extend(Ordered, "Encoded", {
  summary: "Routines are machine code, with holes for the addresses of symbols.",
  remove: formsExcept(Ordered, "Program", "Data", "Relocation"),
  add: {
    Definition: {
      Code: form("From the nth mark, an offset, the code stems from the nth span and writes the nth variable.", {
        name: "symbol",
        align: "int",
        spills: "int",
        bytes: "bytes",
        references: "Reference*",
        marks: "int*",
        spans: "int*",
        variables: "string*",
        frame: "Frame?",
      }),
    },
    Frame: {
      Frame: form(
        "From the nth offset, the return address is the nth depth above rsp; -1 is unknown. `saved` are pushed in order.",
        { offsets: "int*", depths: "int*", saved: "register*" },
      ),
    },
    Reference: {
      Reference: form("Four bytes to which the linker adds a symbol's address, or its distance from their end.", {
        offset: "int",
        symbol: "symbol",
        relative: "boolean",
      }),
    },
  },
});

const Executable = extend(Encoded, "Executable", {
  summary: "A static ELF file, and where each definition went in it.",
  remove: formsExcept(Encoded),
  add: {
    Program: {
      Image: form("The file and its symbols.", { name: "string", definitions: "Definition*", image: "bytes" }),
    },
    Definition: {
      Placed: form("A symbol. `own` is false for those of the runtime and the linker.", {
        name: "symbol",
        section: oneOf("Section", "text", "data", "bss"),
        address: "int",
        size: "int",
        spills: "int",
        own: "boolean",
      }),
    },
  },
});

/** The languages of the x86-64 back end. */
export const family: readonly Grammar[] = [
  Selected,
  ExitsSeparated,
  Conventional,
  Allocated,
  WithFrames,
  Ordered,
  Encoded,
  Executable,
];
