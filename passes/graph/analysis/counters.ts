/** Basic induction variables: those to which each round of a loop adds a constant. */
import type { RegisterId } from "../../../languages/kit/ids.ts";
import type { Definitions } from "./definitions.ts";
import { extensions, type Interval } from "./intervals.ts";

export interface Increment {
  readonly step: number;
  /** Of a counter of 8 or 16 bits, the values to which the sum is wrapped. */
  readonly narrowing?: Interval;
}

/** Steps stay below this, so that a step times a number of rounds is exact. */
export const maxStep = 2 ** 20;

const maxAdditions = 8;

/** How `next` follows from `counter`, if by adding constants. `resolve` may see through registers that only copy. */
export function incrementOf(
  counter: RegisterId,
  next: RegisterId,
  definitions: Definitions,
  resolve: (register: RegisterId) => RegisterId = (register) => register,
): Increment | undefined {
  let value = resolve(next);
  let narrowing: Interval | undefined;
  let isWrapped = false;
  let step = 0;
  for (let count = 0; value !== counter; count++) {
    const node = definitions[value];
    if (count === maxAdditions) return undefined;
    if (node?.kind === "Convert") {
      const kept = extensions[node.conversion];
      if (!kept || (kept.bits < 32 && count > 0)) return undefined;
      if (kept.bits < 32) narrowing = kept;
      // An i32 may be widened for the sum, but an i64 that passes through 32 bits wraps unseen.
      else if (node.conversion === "wrap") isWrapped = true;
      else if (!isWrapped) return undefined;
      value = resolve(node.value);
      continue;
    }
    if (node?.kind !== "Binary" || (node.operator !== "add" && node.operator !== "sub")) return undefined;
    const constant = definitions[node.right];
    if (constant?.kind !== "Int" || typeof constant.value !== "number" || Math.abs(constant.value) >= maxStep)
      return undefined;
    step += node.operator === "add" ? constant.value : -constant.value;
    value = resolve(node.left);
  }
  return step !== 0 && Math.abs(step) < maxStep ? { step, narrowing } : undefined;
}
