/** The few routines of System that the compiler knows more about than their headings say. */
import type { Context } from "../context.ts";
import { fail } from "../core/errors.ts";
import type { Routine } from "../core/frame.ts";
import { Extended } from "../core/standard.ts";
import { integer, ordinal, real, realOf, type Value } from "../core/values.ts";
import { calculate } from "../core/whole.ts";
import { callSystem } from "./calls.ts";

/** Folded only where a constant is required, since the host's last digit may differ from the runtime's. */
const realFunctions = new Map<string, (x: number) => number>([
  ["Int", Math.trunc],
  ["Frac", (x) => x - Math.trunc(x)],
  ["Exp", Math.exp],
  ["Ln", Math.log],
  ["Sin", Math.sin],
  ["Cos", Math.cos],
  ["ArcTan", Math.atan],
]);

export function specialSystemCall(
  cx: Context,
  { name, symbol, fromRuntime }: Routine,
  args: readonly Value[],
): Value | null {
  if (!fromRuntime || !symbol.startsWith("System.")) return null;
  if (name === "BeginThread" && cx.setting.options.target === "wasm32-wasi" && !cx.inRuntime) {
    fail(
      "threads-unsupported",
      "wasm32-wasi has only one thread; call the routine directly, or build for x86_64-linux",
    );
  }
  if (name === "BeginThread") cx.startsThreads = true;
  if (args.length !== 1) return null;
  const [value] = args;
  if ((name === "Reset" || name === "Rewrite") && value.type.kind === "file" && value.type.element) {
    return callSystem(cx, `${name}Typed`, [value, integer(value.type.element.size)]);
  }
  if (name === "UpCase" && value.kind === "ordinal" && value.type.kind === "char" && value.type.size === 1) {
    return ordinal(value.value >= 97 && value.value <= 122 ? Number(value.value) - 32 : value.value, value.type);
  }
  const constant = realOf(value);
  if (constant === null) return null;
  if (name === "Sqr")
    return value.kind === "ordinal"
      ? integer(calculate("mul", value.value, value.value))
      : real(constant ** 2, Extended);
  const fold = cx.inConstant && realFunctions.get(name);
  return fold ? real(fold(constant), Extended) : null;
}
