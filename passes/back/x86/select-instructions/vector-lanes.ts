/** The instructions that move values between lanes, and between lanes and scalars. */
import type * as graph from "../../../../languages/generated/PhiFree.ts";
import * as x86 from "../../../../languages/generated/Selected.ts";
import { hasRealLanes, vectors } from "../../../../languages/graph/vectors.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import { isReal } from "../../../../languages/x86/registers.ts";
import { bitwise, filled, orderOf, shuffled } from "./packing.ts";
import type { Selector } from "./selector.ts";
import { allZeros } from "./vector-constants.ts";

const upperHalf = orderOf(2, 3, 2, 3);

export function selectSplat(s: Selector, to: x86.Virtual, { type, value }: graph.Splat): void {
  const { laneBytes } = vectors[type];
  let from = s.register(value);
  if (laneBytes < 4) {
    // A product repeats the lane all through 32 bits.
    const repeated = s.temporary("i32");
    s.convert("unsigned", repeated, laneBytes === 1 ? "i8" : "i16", from);
    s.emit(x86.Scale("i32", repeated, repeated, laneBytes === 1 ? 0x0101_0101 : 0x0001_0001));
    from = repeated;
  }
  if (!hasRealLanes(type)) {
    const moved = s.temporary(laneBytes === 8 ? "f64" : "f32");
    s.convert("bits", moved, laneBytes === 8 ? "i64" : "i32", from);
    from = moved;
  }
  s.emit(x86.Shuffle(to, from, laneBytes === 8 ? orderOf(0, 1, 0, 1) : orderOf(0, 0, 0, 0)));
}

export function selectExtractLane(s: Selector, to: x86.Virtual, { type, value, lane }: graph.ExtractLane): void {
  const { laneBytes } = vectors[type];
  const [word, byte] = [(lane * laneBytes) >> 2, (lane * laneBytes) & 3];
  const order = laneBytes === 8 ? upperHalf : orderOf(word, word, word, word);
  const lowest = word === 0 ? s.register(value) : shuffled(s, s.register(value), order);
  if (isReal(to.type)) s.emit(x86.Move(to.type, to, lowest));
  else s.convert("bits", to, laneBytes === 8 ? "f64" : "f32", lowest);
  if (byte > 0) s.emit(x86.Binary("shr", "i32", to, x86.Immediate(8 * byte)));
  if (byte + laneBytes < 4) s.convert("unsigned", to, laneBytes === 1 ? "i8" : "i16", to);
}

export function selectWiden(s: Selector, to: x86.Virtual, { widening, half, type, value }: graph.Widen): void {
  const from = s.register(value);
  if (widening === "promote" || widening === "itof") {
    const lanes = half === "low" ? from : shuffled(s, from, upperHalf);
    s.emit(x86.PackedConvert(widening === "promote" ? "cvtps2pd" : "cvtdq2pd", to, lanes));
    return;
  }
  // Each lane is paired with its upper half: zeros, or the mask of its sign.
  const lanes = type === "i16x8" ? "i8x16" : type === "i32x4" ? "i16x8" : "i32x4";
  const uppers = widening === "zext" ? s.reals.vector(allZeros) : s.temporary("v128");
  if (uppers.kind === "Virtual") {
    s.emit(x86.Clear(uppers));
    s.emit(x86.Packed("gt", lanes, uppers, from));
  }
  s.emit(x86.Move("v128", to, from));
  s.emit(x86.Packed(half === "low" ? "unpackLow" : "unpackHigh", lanes, to, uppers));
}

/** SSE2 packs only by clamping, so each lane is first brought into range. */
export function selectNarrow(s: Selector, to: x86.Virtual, narrow: graph.Narrow): void {
  switch (narrow.type) {
    case "i8x16":
      pack(s, to, narrow, "packUnsigned", "i16x8", (half, value) => lowBytes(s, half, value));
      break;
    case "i16x8":
      pack(s, to, narrow, "packSigned", "i32x4", (half, value) => {
        s.copy(half, value);
        for (const shift of ["shl", "sar"] as const) s.emit(x86.PackedShift(shift, "i32x4", half, 16));
      });
      break;
    default:
      pack(s, to, narrow, "unpackLow", "i64x2", (half, value) => {
        if (narrow.type === "f32x4") s.emit(x86.PackedConvert("cvtpd2ps", half, s.register(value)));
        else s.emit(x86.Shuffle(half, s.register(value), orderOf(0, 2, 0, 2)));
      });
  }
}

function pack(
  s: Selector,
  to: x86.Virtual,
  { low, high }: graph.Narrow,
  operator: x86.PackedOperator,
  lanes: x86.Lanes,
  prepare: (half: x86.Virtual, value: RegisterId) => void,
): void {
  const second = s.temporary("v128");
  prepare(to, low);
  prepare(second, high);
  s.emit(x86.Packed(operator, lanes, to, second));
}

/** Of an i16x8. If that is itself narrowed, one mask serves both steps. */
function lowBytes(s: Selector, to: x86.Virtual, words: RegisterId): void {
  const masked = (lanes: x86.Lanes, result: x86.Virtual, value: RegisterId): void => {
    s.copy(result, value);
    bitwise(s, "and", result, filled(s, lanes, 0xffn));
  };
  const source = s.usage.uses[words] === 1 ? s.foldable(words) : null;
  if (source?.kind !== "Narrow") masked("i16x8", to, words);
  else pack(s, to, source, "packSigned", "i32x4", (half, value) => masked("i32x4", half, value));
}
