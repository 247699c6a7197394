import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { toInteger } from "../../../../languages/facts/numbers.ts";
import { Code } from "../../../../languages/generated/Encoded.ts";
import * as x86 from "../../../../languages/generated/Ordered.ts";
import { vectorTypes } from "../../../../languages/graph/vector-grammar.ts";
import { byteString } from "../../../../languages/x86/bytes.ts";
import { packedInstructions } from "../../../../languages/x86/grammar/packed.ts";
import { decode } from "../../../../languages/x86/meaning/decode/index.ts";
import { mnemonicOf } from "../../../../languages/x86/packed.ts";
import { instructionText } from "../../../../languages/x86/print/instructions.ts";
import { Operands } from "../../../../languages/x86/print/operands.ts";
import { physical, rcx, rsp, xmm } from "../../../../languages/x86/registers.ts";
import { Assembler } from "./assembler.ts";
import { encodeInstruction } from "./instructions.ts";

const one = fc.constantFrom;
const made = (make, ...fields) => fc.tuple(...fields).map((values) => make(...values));
const general = one(...physical.slice(0, 16));
const sse = one(...xmm);
const number = fc.oneof(one(0, 127, 128, -128, -129), fc.integer({ min: -200, max: 200 }), fc.integer());
const immediate = made(x86.Immediate, number);
const small = made(x86.Immediate, fc.integer({ min: -128, max: 127 }));
const memory = made(
  (base, index, scale, offset) => x86.Memory(base, index, index ? scale : 1, null, offset),
  fc.oneof({ arbitrary: general, weight: 6 }, one(null, x86.ThreadBase())),
  fc.option(
    general.filter((register) => register !== rsp),
    { freq: 2 },
  ),
  one(1, 2, 4, 8),
  number,
);
const place = fc.oneof(general, memory);
const ssePlace = fc.oneof(sse, memory);
const integer = one("i32", "i64");
const real = one("f32", "f64");
const condition = one("e", "ne", "l", "ge", "le", "g", "b", "ae", "be", "a");
const classic = one("add", "sub", "and", "or", "xor");

const withLanes = (operators) =>
  one(...operators.flatMap((op) => vectorTypes.filter((lanes) => mnemonicOf(op, lanes)).map((lanes) => [op, lanes])));
const { Packed, PackedShift, PackedConvert } = packedInstructions;

const instruction = fc.oneof(
  made(x86.Move, integer, general, fc.oneof(place, immediate)),
  made(x86.Move, one("i64"), general, made(x86.Immediate, fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n).map(toInteger))),
  made(x86.Move, one("i64"), general, made(x86.Immediate, one(2 ** 31, 2 ** 32 - 1, 2 ** 32, -(2 ** 31) - 1))),
  made(x86.Move, one("i8", "i16", "i32", "i64"), memory, fc.oneof(general, small)),
  made(x86.Move, real, sse, ssePlace),
  made(x86.Move, real, memory, sse),
  made(x86.Move, one("v128"), sse, ssePlace),
  made(x86.Move, one("v128"), memory, sse),
  {
    weight: 5,
    arbitrary: made(
      (pair, to, from) => x86.Packed(...pair, to, from),
      withLanes(Packed.fields.operator.words),
      sse,
      ssePlace,
    ),
  },
  made(
    (pair, to, count) => x86.PackedShift(...pair, to, count),
    withLanes(PackedShift.fields.operator.words),
    sse,
    fc.nat(15),
  ),
  made(x86.PackedConvert, one(...PackedConvert.fields.operator.words), sse, sse),
  made(x86.Shuffle, sse, sse, fc.nat(255)),
  made(x86.SignMask, general, sse),
  made(x86.Clear, fc.oneof(general, sse)),
  made(x86.Lea, integer, general, memory),
  made(x86.Convert, one("signed", "unsigned"), integer, general, one("i8", "i16"), place),
  made(x86.Convert, one("signed", "unsigned"), one("i64"), general, one("i32"), place),
  made(x86.Convert, one("itof"), real, sse, one("i64"), place),
  made(x86.Convert, one("trunc", "round"), one("i64"), general, real, ssePlace),
  made((type, to, from) => x86.Convert("sqrt", type, to, type, from), real, sse, ssePlace),
  made((type, to, from) => x86.Convert("resize", type, to, type === "f32" ? "f64" : "f32", from), real, sse, ssePlace),
  made((bits, to, from) => x86.Convert("bits", `f${bits}`, to, `i${bits}`, from), one(32, 64), sse, general),
  made((bits, to, from) => x86.Convert("bits", `i${bits}`, to, `f${bits}`, from), one(32, 64), general, sse),
  made(x86.Binary, classic, integer, place, fc.oneof(general, immediate)),
  made(x86.Binary, fc.oneof(classic, one("mul")), integer, general, memory),
  made(x86.Binary, one("shl", "shr", "sar"), integer, place, one(rcx, x86.Immediate(1), x86.Immediate(31))),
  made(x86.Binary, one("add", "sub", "mul", "div", "and", "xor", "equal"), real, sse, ssePlace),
  made(x86.Scale, integer, general, place, number),
  made(x86.Unary, one("neg", "not"), integer, place),
  made(x86.SpreadSign, integer),
  made(x86.Wide, one("mul", "imul", "div", "idiv"), integer, place),
  made(x86.Compare, one("cmp", "test"), integer, place, fc.oneof(general, immediate)),
  made(x86.Compare, one("cmp"), integer, general, memory),
  made(x86.Compare, one("cmp"), real, sse, ssePlace),
  made(x86.SetIf, condition, general),
  made(x86.MoveIf, condition, integer, general, place),
  made((target) => x86.Call(target, [], 0, null), place),
  made(x86.Push, general),
  made(x86.Pop, general),
);

/** A few thousand at once, since starting objdump costs more than all of them. */
const instructions = fc.sample(instruction, { numRuns: 6000, seed: 1 });
const out = new Assembler();
out.reserve(15 * instructions.length);
for (const node of instructions) encodeInstruction(out, node);
const bytes = out.bytes.subarray(0, out.length);
const text = (node) => instructionText(node, new Operands([]));

/** One spelling for both: numbers as the bits of their width, and no decoration. */
function canonical(assembly) {
  const line = assembly
    .toLowerCase()
    .replace("movabs", "mov")
    .replace(/ ptr|ds:|\*1\b/g, "");
  const bits = /^mov byte/.test(line.replace(/ +/g, " "))
    ? 8
    : /^mov +word/.test(line)
      ? 16
      : /^mov +r\w+[^d],/.test(line)
        ? 64
        : 32;
  return line
    .replace(/ *([-+]) */g, "$1")
    .replace(/([-+]?)\b(0x[0-9a-f]+|\d+)\b/g, (_, sign, digits, at, whole) => {
      const isImmediate = /, ?$/.test(whole.slice(0, at));
      const value = BigInt.asIntN(isImmediate ? bits : 32, sign === "-" ? -BigInt(digits) : BigInt(digits));
      return value === 0n && sign !== "" ? "" : `<${value}>`;
    })
    .replace(/[ [\]]/g, "");
}

test("the decoder reads back what was encoded", () => {
  const decoded = decode(Code("sample", 1, 0, byteString(bytes), [], [], [], [], null), () => undefined);
  expect(decoded.map(({ instruction }) => text(instruction))).toEqual(instructions.map(text));
});

const hasObjdump = /x86-64/.test(spawnSync("objdump", ["-i"], { encoding: "utf8" }).stdout ?? "");

test.skipIf(!hasObjdump)("GNU objdump reads back what was encoded (needs objdump)", () => {
  const folder = mkdtempSync(join(tmpdir(), "nanopas-"));
  writeFileSync(join(folder, "code"), bytes);
  const flags = ["-D", "-b", "binary", "-m", "i386:x86-64", "-M", "intel", "--no-show-raw-insn", join(folder, "code")];
  const listing = spawnSync("objdump", flags, { encoding: "utf8" }).stdout;
  rmSync(folder, { recursive: true });
  const read = [...listing.matchAll(/^ *[0-9a-f]+:\t(.*)$/gm)].map((match) => match[1]);
  expect(read.length).toBe(instructions.length);
  const pairs = instructions.map((node, index) => [text(node), read[index]]);
  expect(pairs.filter(([ours, theirs]) => canonical(ours) !== canonical(theirs)).slice(0, 10)).toEqual([]);
});
