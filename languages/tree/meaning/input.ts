/** Read and Val. */

import type * as tree from "../../generated/AnyTree.ts";
import { toWord } from "../../machine/word.ts";
import { extendedSize } from "../../reals/extended.ts";
import { conversion, narrowing } from "./arithmetic.ts";
import type { Context, Statements } from "./context.ts";
import { costs } from "./costs.ts";
import { lengthOf } from "./counting.ts";
import type { TreeMachine, Value } from "./frame.ts";
import { fileOperand, textAssigner } from "./output.ts";
import { errorOf, maskedErrors, realOfSize, signal, widened } from "./reals.ts";
import { type Coroutine, callProcedure, runCoroutine } from "./runtime-calls.ts";
import { capacityOf } from "./short-strings.ts";
import { transcode } from "./text/encodings.ts";
import { longestNumber, type Parsed, parseInteger, parseMember } from "./text/parse-ordinal.ts";
import { parseReal } from "./text/parse-real.ts";
import { storer } from "./values.ts";

const invalidNumber = 106;
const [endOfFile, lineFeed, carriageReturn, controlZ, space] = [-1, 10, 13, 26, 32];

function parse({ monitor }: TreeMachine, text: string, type: tree.Type): Parsed<Value> {
  if (text.length > longestNumber) return { value: 0, code: longestNumber + 1 };
  monitor.spend(costs.digit * text.length);
  if (type.kind === "RealType") {
    const parsed = parseReal(text);
    monitor.spend(costs.real(parsed.value));
    return parsed;
  }
  if (type.kind === "EnumType") {
    monitor.spend(costs.enumMember * type.members.length);
    return parseMember(text, type.members);
  }
  const { value, code } = parseInteger(text, type.size, "signed" in type && type.signed);
  return { value: toWord(value), code };
}

function* peek(file: Value): Coroutine<number> {
  return Number(yield ["System.PeekByte", file]);
}

function* take(file: Value, most: number, wanted: (byte: number) => boolean): Coroutine<string> {
  let text = "";
  while (text.length < most) {
    const byte = yield* peek(file);
    if (byte === endOfFile || !wanted(byte)) break;
    text += String.fromCharCode(byte);
    yield ["System.SkipByte", file];
  }
  return text;
}

/** Under CtrlZMarksEOF the end is a byte, and reading it goes past it. */
function* takeCharacter(file: Value): Coroutine<number> {
  const byte = yield* peek(file);
  yield ["System.SkipByte", file];
  return byte === endOfFile ? controlZ : byte;
}

/** A first byte and those that continue it, until they are one character. That must be a single WideChar. */
function* takeWideCharacter(file: Value): Coroutine<number> {
  const bytes = [yield* takeCharacter(file)];
  const isWhole = (): boolean => bytes[0] < 0xc0 || (bytes.length > 1 && transcode(bytes, 1, 4).length === 1);
  while (!isWhole() && bytes.length < 4 && (yield* peek(file)) >> 6 === 2) bytes.push(yield* takeCharacter(file));
  const units = transcode(bytes, 1, 2);
  if (units.length === 1) return units[0];
  yield ["System.SetIoError", invalidNumber];
  return 0;
}

const isInLine = (byte: number): boolean => byte !== lineFeed && byte !== carriageReturn;

/** Null if the variable is to stay as it is. */
function* readScalar(machine: TreeMachine, file: Value, type: tree.Type): Coroutine<Value | null> {
  const hasFailed = (yield* peek(file)) === endOfFile && (yield ["System.IoHasFailed"]) !== 0;
  if (hasFailed) return type.kind === "EnumType" ? null : 0;
  if (type.kind === "CharType") return yield* (type.size === 1 ? takeCharacter : takeWideCharacter)(file);
  const blanks = yield* take(file, Infinity, (byte) => byte <= space);
  const word = yield* take(file, longestNumber, (byte) => byte > space);
  if (word === "" && (type.kind === "IntegerType" || blanks !== "")) return type.kind === "EnumType" ? null : 0;
  // Read parses in 64 bits whatever the variable's size.
  const { value, code } = parse(machine, word, { ...type, size: 8 });
  if (code !== 0) yield ["System.SetIoError", invalidNumber];
  return value;
}

function* skipLine(_: TreeMachine, file: Value): Coroutine {
  yield* take(file, Infinity, isInLine);
  const ending = yield* take(file, 1, () => true);
  if (ending === "\r") yield* take(file, 1, (byte) => byte === lineFeed);
}

type Fit = (machine: TreeMachine, value: Value, masks: number) => Value;

/** What makes a parsed value into one of the variable's type. */
function fitting(context: Context, id: number, rangeChecked: boolean): Fit {
  const { kind, size } = context.types[id];
  if (kind !== "RealType") {
    const fit = (rangeChecked && kind === "IntegerType" ? narrowing : conversion)(context, id);
    return (_, value) => fit(value);
  }
  return ({ memory }, value, masks) => {
    const narrowed = realOfSize(size, widened(value));
    signal(memory, masks, extendedSize, errorOf(narrowed, value));
    return narrowed;
  };
}

/** fpc reads a number that is not of the widest type into a temporary, so an error leaves the variable as it was. */
const isReadInPlace = ({ kind, size }: tree.Type): boolean =>
  kind === "IntegerType" ? size === 8 : kind !== "RealType" || size === extendedSize;

function reading(
  context: Context,
  target: tree.Place,
  { ioChecked, rangeChecked }: tree.Read,
): (machine: TreeMachine, file: Value, address: Value, masks: Value, capacity: Value) => Coroutine {
  const type = context.types[target.type];
  if (type.kind === "StringType" || type.kind === "ShortStringType") {
    const assign = textAssigner(context, target);
    return function* (machine, file, address, _, capacity) {
      assign(machine, Number(address), yield* take(file, Number(capacity), isInLine), Number(capacity));
    };
  }
  if (type.kind === "ArrayType") {
    // A zero follows if there is room. An array from 0 always makes room.
    const kept = Number(type.low) === 0 ? type.size - 1 : type.size;
    return function* ({ memory }, file, address) {
      const text = yield* take(file, type.size, isInLine);
      memory.write(Number(address), `${text.slice(0, kept)}\0`.slice(0, type.size));
    };
  }
  const [fit, store] = [fitting(context, target.type, rangeChecked), storer(type)];
  return function* (machine, file, address, masks) {
    const value = yield* readScalar(machine, file, type);
    if (ioChecked && !isReadInPlace(type)) yield ["System.CheckIo"];
    if (value !== null) store(machine, Number(address), fit(machine, value, Number(masks)));
  };
}

export const inputStatements = {
  Read(read, context) {
    const from = fileOperand(context, read.file);
    for (const target of read.targets) {
      context.temporaries.during(() =>
        runCoroutine(
          context,
          [from, () => context.address(target), maskedErrors, () => capacityOf(context, target)],
          reading(context, target, read),
        ),
      );
      if (read.ioChecked) callProcedure(context, "System.CheckIo");
    }
    if (read.newline) runCoroutine(context, [from], skipLine);
    if (read.ioChecked) callProcedure(context, "System.CheckIo");
  },
  Val({ text, target, code }, context) {
    const { types } = context;
    const [fit, store] = [fitting(context, target.type, false), storer(types[target.type])];
    const operands = [text, maskedErrors, target, ...(code ? [code] : [])];
    context.perform(operands, (machine, handle, masks, address, codeAddress) => {
      const parsed = parse(machine, machine.memory.read(handle, lengthOf(machine, handle)), types[target.type]);
      store(machine, address, fit(machine, parsed.value, masks));
      if (code) machine.memory.store(codeAddress, types[code.type].size, parsed.code);
    });
  },
} satisfies Statements;
