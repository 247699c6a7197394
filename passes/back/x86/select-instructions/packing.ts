/** What the selection of vector instructions shares. SSE2 overwrites its first operand, so most begin with a copy. */
import * as x86 from "../../../../languages/generated/Selected.ts";
import type { RegisterId } from "../../../../languages/kit/ids.ts";
import type { Selector } from "./selector.ts";
import { filledWith } from "./vector-constants.ts";

/** A new register that may be overwritten. */
export function copyOf(s: Selector, value: RegisterId): x86.Virtual {
  const copy = s.temporary("v128");
  s.copy(copy, value);
  return copy;
}

export function bitwise(s: Selector, operator: "and" | "or" | "xor" | "andn", to: x86.Virtual, from: x86.Place): void {
  s.emit(x86.Packed(operator, "i64x2", to, from));
}

/** A constant in every lane. */
export const filled = (s: Selector, lanes: x86.Lanes, value: bigint): x86.Memory =>
  s.reals.vector(filledWith(lanes, value));

/** Which 32-bit lanes a shuffle takes. */
export const orderOf = (...lanes: [number, number, number, number]): number =>
  lanes.reduceRight((order, lane) => 4 * order + lane, 0);

export function shuffled(s: Selector, from: x86.Virtual, order: number): x86.Virtual {
  const to = s.temporary("v128");
  s.emit(x86.Shuffle(to, from, order));
  return to;
}
