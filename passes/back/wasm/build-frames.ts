/**
 * (slot.address $buffer)   =>   (i32.add (local.get $frame) (i32.const ...)), with $frame taken from a stack in memory
 *
 * The engine's own stack has no addresses, so slots need a second one. A routine compares its new frame with the bottom
 * of that before it uses it, so however large the frame, an overflow overwrites nothing, and is error 202 on any host.
 * This comes after `stackify`, which may add slots, and before `rebase-addresses`, which merges a slot's offset into the
 * load or store that uses it.
 */

import { alignUp } from "../../../languages/facts/numbers.ts";
import { failSymbol, runErrors } from "../../../languages/facts/runtime.ts";
import { type Routine, Stackified } from "../../../languages/generated/Stackified.ts";
import * as wasm from "../../../languages/generated/WithShadowStack.ts";
import type { Quantity, RegisterId } from "../../../languages/kit/ids.ts";
import { rewriterFor } from "../../../languages/kit/language.ts";
import { linkerSymbols, pointerBias, rescueStackSize, stackSize } from "../../../languages/wasm/memory-map.ts";
import { streamingPass } from "../../driver/pass.ts";

interface Frame {
  readonly size: Quantity;
  readonly offsets: readonly Quantity[];
  /** The local that holds its linear address. The next holds the result while the frame is dropped. */
  readonly local: RegisterId;
}

const frameAlignment = 16;

function frameOf({ slots, localTypes }: Routine): Frame {
  let end = 0;
  const offsets = slots.map(({ size, align }) => {
    const offset = alignUp(end, align);
    // Any frame beyond the stack's size overflows alike, and this keeps the sums within an i32.
    end = Math.min(offset + size, 2 * stackSize);
    return offset;
  });
  return { size: alignUp(end, frameAlignment), offsets, local: localTypes.length };
}

const plus = (local: RegisterId, constant: number): wasm.Expr =>
  wasm.Binary("i32", "add", wasm.LocalGet(local), wasm.Int("i32", constant));

const inStack = (offset: Quantity): wasm.Expr => wasm.Address(linkerSymbols.stack, offset - pointerBias);

const prologue = ({ size, local }: Frame): wasm.Statement[] => [
  wasm.LocalSet(local, wasm.Binary("i32", "sub", wasm.StackPointer(), wasm.Int("i32", size))),
  wasm.If(
    wasm.Binary("i32", "lt_s", wasm.LocalGet(local), inStack(0)),
    failing(wasm.Int("i32", runErrors.stackOverflow)),
    [],
  ),
  wasm.SetStackPointer(wasm.LocalGet(local)),
];

/** Ends the program with a run-time error, on a stack that still has room. */
const failing = (code: wasm.Expr): wasm.Statement[] => [
  wasm.SetStackPointer(inStack(stackSize + rescueStackSize)),
  wasm.Drop(wasm.Call(failSymbol, null, [code])),
  wasm.Unreachable(),
];

function epilogue({ size, local }: Frame, value: wasm.Expr | null): wasm.Statement[] {
  const drop = wasm.SetStackPointer(plus(local, size));
  if (value === null || value.kind === "LocalGet" || value.kind === "Int") return [drop, wasm.Return(value)];
  return [wasm.LocalSet(local + 1, value), drop, wasm.Return(wasm.LocalGet(local + 1))];
}

function rules(rewrite: wasm.Rewriter): wasm.Rules {
  let frame: Frame | null = null;
  return {
    Routine: {
      topDown(routine) {
        const { name, parameterCount, result, localTypes, localNames, slots } = routine;
        frame = slots.length > 0 ? frameOf(routine) : null;
        const body = routine.body.flatMap((statement) => rewrite(statement));
        if (!frame) return wasm.Func(name, parameterCount, result, localTypes, localNames, body);
        const [types, names] = [localTypes.concat("i32", result ?? "i32"), localNames.concat("frame", "")];
        return wasm.Func(name, parameterCount, result, types, names, prologue(frame).concat(body));
      },
    },
    SlotAddress({ slot }) {
      if (!frame) throw new Error(`there is no slot ${slot}`);
      return plus(frame.local, pointerBias + frame.offsets[slot]);
    },
    Return: (node) => (frame ? epilogue(frame, node.value) : node),
  };
}

export const buildFrames = streamingPass({
  name: "build-frames",
  summary: "Puts slots in frames on a shadow stack, and checks it for overflow.",
  from: Stackified,
  to: wasm.WithShadowStack,
  start({ name, span }) {
    const rewrite = rewriterFor(wasm.WithShadowStack, rules, (_, rewriteRoutine) => rewriteRoutine());
    return { tables: wasm.Program(name, [], span), map: (definition) => [rewrite<"definition">(definition)] };
  },
});
