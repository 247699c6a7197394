import type * as tree from "../../generated/AnyTree.ts";
import type { TypeId } from "../../kit/ids.ts";
import { relations } from "./arithmetic.ts";
import type { Context, Expressions } from "./context.ts";
import { openHigh } from "./elements.ts";
import { type Evaluate, type Frame, remembered, type Value } from "./frame.ts";
import { shortAt } from "./string-contents.ts";
import { assigner } from "./values.ts";

/** Chars and ShortStrings, joined and cut to the type's capacity. Characters that are undefined stay so. */
function join(context: Context, parts: readonly tree.Expr[], type: TypeId): Evaluate {
  const { types, code, temporaries } = context;
  const capacity = types[type].size - 1;
  const values = context.operands(parts);
  const offset = temporaries.add(type);
  code.step((frame) => {
    const { memory } = frame;
    const text = frame.base + offset;
    let length = 0;
    memory.refresh(text, 1 + capacity);
    values.forEach((value, index) => {
      const part = Number(value(frame));
      const isChar = types[parts[index].type].kind === "CharType";
      const taken = Math.min(isChar ? 1 : Number(memory.load(part, 1, false)), capacity - length);
      if (isChar) memory.fill(text + 1 + length, taken, part);
      else memory.move(part + 1, text + 1 + length, taken);
      length += taken;
    });
    memory.store(text, 1, length);
  });
  return (frame) => frame.base + offset;
}

/** How many characters a variable has room for. Only a ShortString has a limit. */
export function capacityOf(context: Context, place: tree.Place): Evaluate<number> {
  if (place.kind === "OpenString") return openHigh(context, place.array);
  const { kind, size } = context.types[place.type];
  return () => (kind === "ShortStringType" ? size - 1 : Infinity);
}

/** Assigns a value to a variable. An open string takes only the characters that it has room for. */
export function variableAssigner(
  context: Context,
  target: tree.Place,
): (frame: Frame, address: number, value: Value) => void {
  if (target.kind !== "OpenString") {
    const assign = assigner(context.types, target.type);
    return ({ machine }, address, value) => assign(machine, address, value);
  }
  const capacity = capacityOf(context, target);
  return (frame, address, value) => {
    const { memory } = frame;
    const length = Math.min(Number(memory.load(Number(value), 1, false)), capacity(frame));
    memory.move(Number(value) + 1, address + 1, length);
    memory.store(address, 1, length);
  };
}

export const shortStringExpressions = {
  ShortText: ({ text }) =>
    remembered(({ machine }) => machine.symbols.constant(String.fromCharCode(text.length) + text, 1 + text.length)),
  ShortFit: ({ value, type }, context) => join(context, [value], type),
  ShortConcat: ({ parts, type }, context) => join(context, parts, type),
  ShortCompare: ({ relation, left, right }, context) =>
    context.applied([left, right], (machine, a, b) => relations[relation](shortAt(machine, a), shortAt(machine, b))),
  ShortLength: ({ value }, context) => context.applied([value], ({ memory }, text) => memory.load(text, 1, false)),
} satisfies Expressions;
