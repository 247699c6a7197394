/** Makes a kernel's buffers, and chooses how it reaches each. */
import { byte, IntegerType } from "../features/integers.ts";
import { char } from "../features/ordinals.ts";
import { assignment, branch } from "../text.ts";
import type { Type } from "../type.ts";
import { type Buffer, isResized, type Shape } from "./buffers.ts";
import { plus } from "./counting.ts";
import type { Operand } from "./elements.ts";
import type { Fault } from "./faults.ts";
import type { Kernel } from "./kernel.ts";
import { named, pointer, slice, type View, whole } from "./views.ts";

/** Overlapping views are up to this many elements apart: one more than a vector has bytes. */
const farthest = 17;

export function separateView(kernel: Kernel, element: Type, isWritten: boolean): View {
  const { scope, isRoutine } = kernel;
  const { dice } = scope;
  const linear: Shape[] = element === char ? ["string", "string", "static"] : ["static", "dynamic"];
  const shape = dice.pick<Shape>(kernel.hasRows && dice.percent(80) ? ["grid", "jagged"] : linear);
  if (isRoutine && (shape === "static" || shape === "dynamic") && dice.percent(40))
    return windowOn(kernel, kernel.buffer(shape, element, 1), "0", isWritten);
  const buffer = kernel.buffer(shape, element, 0);
  const isExact = isResized(buffer);
  return isRoutine && dice.percent(65) ? whole(scope, buffer, isExact, isWritten) : named(buffer, isExact);
}

function windowOn(kernel: Kernel, buffer: Buffer, offset: string, isWritten: boolean): View {
  const { scope, hasRows, margin } = kernel;
  const { dice } = scope;
  const window = { offset, length: kernel.length };
  if (dice.percent(55)) return slice(scope, buffer, window, isWritten);
  const element = buffer.element instanceof IntegerType && dice.percent(15) ? byte : buffer.element;
  return pointer(scope, buffer, window, element, !hasRows && dice.percent(30) ? margin : undefined);
}

/** The first is the one that is written. */
export function overlappingViews(kernel: Kernel, element: Type): View[] {
  const { scope, counting, variety } = kernel;
  const { dice } = scope;
  const reach = dice.pick([2, 4, 8, farthest]);
  const buffer = kernel.buffer(dice.pick(["static", "dynamic"]), element, reach + 1);
  // In its long run, a textbook kernel writes just ahead of what it reads, which is where vectors go wrong.
  const offsetIn = (view: number, run: number): number =>
    variety.isTextbook && run === 0 ? Number(view === 0) * dice.between(1, 2) : dice.pick([0, dice.between(0, reach)]);
  const offsets = (view: number): string => kernel.forEachRun(counting.tripCounts.map((_, run) => offsetIn(view, run)));
  kernel.written.add(buffer);
  return dice.several(2, 3, (view) =>
    variety.isTextbook || dice.percent(75)
      ? windowOn(kernel, buffer, offsets(view), true)
      : dice.pick([named(buffer, false), whole(scope, buffer, false, true)]),
  );
}

/** A view that only the faulty statement uses. Some runs get through. */
export function faultyView(kernel: Kernel, { elements, flaw }: Fault): View {
  const { scope, caller, margin } = kernel;
  const { dice } = scope;
  const buffer = kernel.buffer("dynamic", dice.pick(elements), 0);
  const somewhere = plus(`${caller.count} * ${dice.between(1, 7)} div 8`, BigInt(margin));
  const spoiling =
    typeof flaw === "function"
      ? assignment(`${buffer.name}[${somewhere}]`, flaw(buffer.element))
      : `SetLength(${buffer.name}, ${flaw === "nil" ? "0" : dice.pick([somewhere, `${caller.count} - 1`])});`;
  kernel.setUp.each.push(...branch(`(${caller.count} > 0) and (${caller.run} <> 1)`, [spoiling]));
  kernel.written.add(buffer);
  return kernel.isRoutine && dice.percent(70) ? whole(scope, buffer, false, true) : named(buffer, false);
}

/** The variable of a for-in loop, over a buffer that has one element for each round. */
export function enumerated(kernel: Kernel, type: Type): Operand & { readonly head: string } {
  const { scope } = kernel;
  const buffer = kernel.buffer(type === char ? "string" : "dynamic", type, -2 * kernel.margin);
  const view = kernel.isRoutine ? whole(scope, buffer, true, false) : named(buffer, true);
  if (view.passed) kernel.parameters.push(view.passed);
  const text = kernel.declare(kernel.frame, "x", type.name);
  return { text, type, head: `for ${text} in ${view.exact?.name} do` };
}
