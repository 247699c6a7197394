import { expect, test } from "vitest";
import { brokenInvariants } from "../testing/pascal.ts";

const source = `
  var Table: array[0..9] of Int64;
  function Sum(N: Int64): Int64;
  begin
    if N < 1 then Sum := Table[N] else begin Table[N] := Table[N - 1]; Sum := Sum(N - 1) + N end
  end;
  begin WriteLn(Sum(ParamCount + 5)) end.`;

const memory = { kind: "Memory", base: null, index: null, scale: 1, symbol: null, offset: 8, span: 0 };
const without = (isDropped) => (node) =>
  node.kind === "Block" ? { ...node, body: node.body.filter((one) => !isDropped(one)) } : node;
const where = (kind, change) => (node) => (node.kind === kind ? { ...node, ...change(node) } : node);
const isRegister = (node, number) => node?.kind === "Physical" && node.number === number;
const [rbx, rsp, rsi, rdi] = [3, 4, 6, 7];

const faults = [
  [
    "select-instructions",
    "operands-are-encodable",
    "a move from memory to memory",
    where("Move", ({ to }) => to.kind === "Memory" && { from: memory }),
  ],
  ["select-instructions", "flags-are-fresh", "a lost comparison", without(({ kind }) => kind === "Compare")],
  [
    "separate-early-exits",
    "early-exits-are-separate",
    "a return that the calls share",
    where("Routine", ({ blocks }) => {
      const target = blocks.findLastIndex(({ end }) => end.kind === "Return");
      const shared = ({ end }, number) => (end.kind === "Return" && number !== target ? { kind: "Jump", target } : end);
      return { blocks: blocks.map((block, number) => ({ ...block, end: shared(block, number) })) };
    }),
  ],
  [
    "separate-early-exits",
    "early-exits-are-separate",
    "a parameter with one register throughout",
    where("Virtual", ({ name }) => name === "N" && { number: 999 }),
  ],
  [
    "impose-calling-convention",
    "arguments-are-in-place",
    "an argument that is not set",
    without(({ to }) => isRegister(to, rdi)),
  ],
  [
    "allocate-registers",
    "allocation-preserves-values",
    "a value in a register that a call spoils",
    where("Physical", ({ number }) => number === rbx && { number: rsi }),
  ],
  [
    "allocate-registers",
    "allocation-preserves-values",
    "a lost copy",
    without(({ kind, from }) => kind === "Move" && isRegister(from, rdi)),
  ],
  [
    "allocate-registers",
    "allocation-preserves-values",
    "another instruction",
    where("Binary", () => ({ operator: "xor" })),
  ],
  ["lay-out-frames", "frames-are-balanced", "a lost pop", without(({ kind }) => kind === "Pop")],
  [
    "lay-out-frames",
    "frames-are-balanced",
    "a misaligned call",
    without(({ kind, to }) => kind === "Binary" && isRegister(to, rsp)),
  ],
  [
    "lay-out-frames",
    "frames-are-balanced",
    "an unsaved register",
    (node) =>
      node.kind === "Push" || node.kind === "Pop"
        ? { ...node, [node.from ? "from" : "to"]: { kind: "Physical", number: 15, name: "" } }
        : node,
  ],
  [
    "order-blocks",
    "blocks-fall-through",
    "a routine that runs off its end",
    where("Ret", () => ({ kind: "FallThrough" })),
  ],
  [
    "encode",
    "code-decodes-to-its-source",
    "a wrong byte",
    where("Code", ({ bytes }) => ({ bytes: bytes.replace("\x48\x83", "\x49\x83") })),
  ],
  [
    "encode",
    "code-decodes-to-its-source",
    "bytes that mean nothing",
    where("Code", ({ bytes }) => ({ bytes: `${bytes}\x0f` })),
  ],
  ["link-elf", "image-is-sound", "symbols that overlap", where("Placed", ({ size }) => ({ size: size + 16 }))],
  [
    "link-elf",
    "image-is-sound",
    "writable code",
    where("Image", ({ image }) => ({ image: `${image.slice(0, 68)}\x07${image.slice(69)}` })),
  ],
];

test.each([...new Set(faults.map(([pass]) => pass))])("%s keeps its invariants", (pass) => {
  expect(brokenInvariants(pass, source, (node) => node)).toEqual([]);
});

test.each(faults)("%s: %s finds %s", (pass, invariant, _, change) => {
  expect(brokenInvariants(pass, source, change)).toContain(invariant);
});
