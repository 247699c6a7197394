/**
 * load [p + 8]   =>   (i32.load offset=40 (i32.add p (i32.const -bias - 32)))
 *
 * Nil must fault, but linear address 0 is valid. With every pointer a constant above its linear address, nil lands out
 * of bounds: that costs one addition and no branch, and nothing at all for globals and frames, where the constants merge.
 * This comes after `build-frames`, so that the address of a slot is by now a sum with a constant in it.
 */

import * as wasm from "../../../languages/generated/Rebased.ts";
import { WithShadowStack } from "../../../languages/generated/WithShadowStack.ts";
import type { Quantity } from "../../../languages/kit/ids.ts";
import { rewriterFor } from "../../../languages/kit/language.ts";
import { margin, pointerBias } from "../../../languages/wasm/memory-map.ts";
import { streamingPass } from "../../driver/pass.ts";

/**
 * An instruction's offset cannot be negative. So the base is put this far below the pointer, which lets the fields of a
 * string's header, at negative offsets, use the same base as its data.
 */
const headroom = 32;

/** A sum, in two parts that add up to it. */
interface Split {
  readonly variable: wasm.Expr | null;
  readonly constant: wasm.Int | wasm.Address;
}

const add = (left: wasm.Expr | null, right: wasm.Expr): wasm.Expr =>
  left ? wasm.Binary("i32", "add", left, right) : right;

/** Takes one constant out of a sum, and leaves the other terms in their order. */
function split(sum: wasm.Expr): Split | undefined {
  if (sum.kind === "Int" || sum.kind === "Address") return { variable: null, constant: sum };
  if (sum.kind !== "Binary" || sum.operator !== "add") return undefined;
  const left = split(sum.left);
  if (left) return { variable: add(left.variable, sum.right), constant: left.constant };
  const right = split(sum.right);
  return right && { variable: right.variable ? add(sum.left, right.variable) : sum.left, constant: right.constant };
}

/** The offset and the operand of the instruction that reaches `pointer + offset`. */
function linear(pointer: wasm.Expr, offset: Quantity): [offset: Quantity, address: wasm.Expr] {
  const { variable, constant } = split(pointer) ?? { variable: pointer, constant: wasm.Int("i32", 0) };
  if (constant.kind === "Address")
    return [0, add(variable, wasm.Address(constant.name, (constant.addend + offset - pointerBias) | 0))];
  const total = (Number(constant.value) + offset - pointerBias) | 0;
  if (variable && isOffset(total)) return [total, variable];
  const aboveBase = total + pointerBias + headroom;
  const immediate = isOffset(aboveBase) ? aboveBase : 0;
  return [immediate, add(variable, wasm.Int("i32", total - immediate))];
}

const isOffset = (value: number): boolean => value >= 0 && value < margin;

/**
 * --heap-debug fills freed blocks with one byte, and reports a pointer that was read from one. On x86-64 the fault's
 * address shows that, but a trap has no address, so here the runtime looks at each pointer before it is followed.
 */
const watched = (pointer: wasm.Expr): wasm.Expr =>
  split(pointer)?.constant.kind === "Address" ? pointer : wasm.Call("System.UnlessFreed", "i32", [pointer]);

const rulesWith = (prepare: (pointer: wasm.Expr) => wasm.Expr): wasm.Rules => ({
  Load: ({ cell, offset, address }) => wasm.LinearLoad(cell, ...linear(prepare(address), offset)),
  Store: ({ cell, offset, address, value }) => wasm.LinearStore(cell, ...linear(prepare(address), offset), value),
});

export const rebaseAddresses = streamingPass({
  name: "rebase-addresses",
  summary: "Turns pointers into linear addresses where they are used, so that going through nil traps.",
  from: WithShadowStack,
  to: wasm.Rebased,
  start({ name, span }, { options, isRuntime }) {
    const rules = rulesWith(options.heapDebug && !isRuntime ? watched : (pointer) => pointer);
    const rewrite = rewriterFor(
      wasm.Rebased,
      () => rules,
      (_, rewriteRoutine) => rewriteRoutine(),
    );
    return { tables: wasm.Program(name, [], span), map: (definition) => [rewrite<"definition">(definition)] };
  },
});
