/** Calls are untyped, since the program and the runtime each have their own types: see `Value`. */

import { hasOperators, isAggregate, isHandle, isManaged, scalarOf } from "../../facts/representation.ts";
import { nilZone, runErrors } from "../../facts/runtime.ts";
import type * as tree from "../../generated/AnyTree.ts";
import type { Quantity, TypeId } from "../../kit/ids.ts";
import { Trap } from "../../machine/monitor.ts";
import type { Callee } from "../../machine/symbols.ts";
import { conversion } from "./arithmetic.ts";
import { stuck } from "./code.ts";
import type { Context, Expressions, Operand } from "./context.ts";
import { finalize, replace } from "./counting.ts";
import { positionIn, rowOf } from "./elements.ts";
import { type Evaluate, type Frame, type Routine, remembered, type Value } from "./frame.ts";
import { methodOf } from "./objects.ts";
import { frameAt } from "./variables.ts";

/** The operands that a part of a call evaluates, and what it makes of their values. */
interface Part<Result> {
  readonly operands: readonly Operand[];
  from(...values: Evaluate[]): Result;
}

export interface Target {
  readonly routine: Evaluate<Callee<Routine>>;
  readonly link: Evaluate<number>;
  /** A method's first argument. */
  readonly self?: Evaluate;
}

const at = (frame: Frame, address: number): Callee<Routine> => frame.machine.symbols.calleeAt(address);

export function routineNamed(name: string): Target["routine"] {
  const address = remembered(({ machine }) => machine.symbols.addressOf(name));
  return (frame) => at(frame, address(frame));
}

function calleeOf(context: Context, callee: tree.Callee): Part<Target> {
  switch (callee.kind) {
    case "Direct":
      return { operands: [], from: () => ({ routine: routineNamed(callee.name), link: () => 0 }) };
    case "Nested":
      return {
        operands: [],
        from: () => ({ routine: routineNamed(callee.name), link: (frame) => frameAt(frame, callee.up) }),
      };
    case "Indirect":
      return {
        operands: [callee.address],
        from: (address) => ({ routine: (frame) => at(frame, Number(address(frame))), link: () => 0 }),
      };
    case "Virtual":
    case "ThroughMethod": {
      const [address, self] = context.temporaries.consumed(() => methodOf(context, callee));
      return {
        operands: [],
        from: () => ({ routine: (frame) => at(frame, Number(address(frame))), link: () => 0, self }),
      };
    }
    case "ThroughClosure":
      return {
        operands: [callee.closure],
        from: (closure) => ({
          routine: (frame) => at(frame, frame.memory.loadPointer(Number(closure(frame)))),
          link: (frame) => frame.memory.loadPointer(Number(closure(frame)) + frame.memory.pointerSize),
        }),
      };
  }
}

const loaded = (place: tree.Place): tree.Expr => ({ kind: "Load", place, type: place.type, span: place.span });

/** The callee copies an aggregate, but if it lies at nil, the fault is the caller's. */
const readable =
  (address: Evaluate): Evaluate =>
  (frame) => {
    if (Number(address(frame)) < nilZone) throw new Trap(runErrors.accessViolation);
    return address(frame);
  };

const alreadyFound = (...values: Evaluate[]): Part<Evaluate[]> => ({ operands: [], from: () => values });

/**
 * An open array is two arguments: the address of its first element, and its high bound. The steps for an `out` argument
 * are added here, and so come before those of any operand.
 */
function argumentOf(context: Context, argument: tree.Argument): Part<Evaluate[]> {
  switch (argument.kind) {
    case "ByValue": {
      const isCopied = isAggregate(context.types[argument.value.type]);
      return { operands: [argument.value], from: (value) => [isCopied ? readable(value) : value] };
    }
    case "ByRef":
      return { operands: [argument.place], from: (address) => [address] };
    case "ByOut":
      return alreadyFound(finalized(context, argument.place));
    case "OutElements":
      return alreadyFound(...finalizedElements(context, argument.elements));
    case "WholeArray": {
      const { low, high } = rowOf(context, argument.array);
      return {
        operands: [loaded(argument.array)],
        from: (first) => [first, (frame) => high(frame, Number(first(frame))) - low],
      };
    }
    case "Slice": {
      const row = rowOf(context, argument.array);
      return {
        operands: [loaded(argument.array), argument.first, argument.last],
        from(whole, low, high) {
          const [first, last] = [positionIn(row, low), positionIn(row, high)];
          return [
            (frame) => Number(whole(frame)) + (Number(first(frame)) - row.low) * row.stride,
            (frame) => Number(last(frame)) - Number(first(frame)),
          ];
        },
      };
    }
  }
}

function finalized(context: Context, place: tree.Place): Evaluate {
  const address = context.code.save(context.address(place));
  context.code.step((frame) => finalize(frame.machine, context.types, place.type, Number(address(frame))));
  return address;
}

function finalizedElements(context: Context, elements: tree.Argument): Evaluate[] {
  if (!("array" in elements)) return stuck("only an array has elements", elements.span);
  const { code, types } = context;
  const [{ operands, from }, { element, stride }] = [argumentOf(context, elements), rowOf(context, elements.array)];
  const [first, high] = from(...context.operands(operands)).map((value) => code.save(value));
  const done = code.newRegister();
  code.step(({ registers }) => {
    registers[done] = 0;
  });
  // The step is taken again for each element, as a destructor may raise in between.
  code.step((frame) => {
    const position = Number(frame.registers[done]);
    if (position > Number(high(frame))) return;
    finalize(frame.machine, types, element, Number(first(frame)) + position * stride);
    frame.registers[done] = position + 1;
    frame.next--;
  });
  return [first, high];
}

function giveUpOnResult({ machine }: Frame, symbol: string): never {
  const name = symbol.split("(")[0].split(".").at(-1);
  return machine.monitor.giveUp(`the program uses the result of ${name}, which has not set it`);
}

/** The steps that take over a call's result, and then its value. */
function resultOf(context: Context, type: TypeId, symbol: string, offset: Quantity): Evaluate {
  const { types, code, counting } = context;
  const received = (frame: Frame): Value => frame.received ?? giveUpOnResult(frame, symbol);
  if (isAggregate(types[type])) return (frame) => frame.base + offset;
  if (counting && isHandle(types[type])) {
    code.step((frame) => replace(frame.machine, types, type, frame.base + offset, Number(received(frame))));
    return (frame) => frame.memory.loadPointer(frame.base + offset);
  }
  if (!scalarOf(types[type])) return () => 0;
  const convert = conversion(context, type);
  return code.save((frame) => convert(received(frame)));
}

/** Evaluates arguments, some of which may come as steps. What `then` adds comes before any handle among them is read. */
export function argumentValues(
  context: Context,
  args: readonly (tree.Argument | (() => Evaluate))[],
  then?: () => void,
): Evaluate[] {
  const parts = args.map(
    (argument): Part<Evaluate[]> =>
      typeof argument === "function"
        ? { operands: [argument], from: (value) => [value] }
        : argumentOf(context, argument),
  );
  const last = (): Evaluate => {
    then?.();
    return () => 0;
  };
  const operands = [...operandsOf(parts, []), ...(then ? [last] : [])];
  const values = context.temporaries.consumed(() => context.operands(operands));
  return argumentsFrom(parts, values, 0);
}

function operandsOf(parts: readonly Part<unknown>[], earlier: Operand[]): Operand[] {
  for (const { operands } of parts) for (const operand of operands) earlier.push(operand);
  return earlier;
}

/** The values of the parts' operands begin at `start`. No part has more than three. */
function argumentsFrom(parts: readonly Part<Evaluate[]>[], values: readonly Evaluate[], start: number): Evaluate[] {
  const given: Evaluate[] = [];
  let next = start;
  for (const part of parts) {
    for (const value of part.from(values[next], values[next + 1], values[next + 2])) given.push(value);
    next += part.operands.length;
  }
  return given;
}

/** The call itself, and then its result. `name` is for a report that the function set none. */
export function invoke(
  context: Context,
  target: Target,
  given: readonly Evaluate[],
  type: TypeId,
  name: string,
): Evaluate {
  const { types, code, temporaries, counting } = context;
  const { routine, link, self } = target;
  const passed = self ? [self, ...given] : given;
  const variable = hasOperators(types, type) ? context.resultVariable : null;
  if (variable) {
    code.step((frame) => {
      const [called, values] = [routine(frame), passed.map((value) => value(frame))];
      frame.stack.call(called, { args: [...values, variable(frame)], link: link(frame) });
    });
    return variable;
  }
  const [isOwned, inMemory] = [counting && isManaged(types, type), isAggregate(types[type])];
  const offset = isOwned || inMemory ? temporaries.add(type) : 0;
  if (isOwned && inMemory) code.step((frame) => finalize(frame.machine, types, type, frame.base + offset));
  code.step((frame) => {
    const called = routine(frame);
    const args = new Array<Value>(passed.length);
    for (let index = 0; index < passed.length; index++) args[index] = passed[index](frame);
    frame.stack.call(called, { args, link: link(frame), destination: inMemory ? frame.base + offset : 0 });
  });
  return resultOf(context, type, name, offset);
}

export const callExpressions = {
  Call({ callee, args, type }, context) {
    const target = calleeOf(context, callee);
    const parts = args.map((argument) => argumentOf(context, argument));
    const operands = operandsOf(parts, [...target.operands]);
    const values = context.temporaries.consumed(() => context.operands(operands));
    const given = argumentsFrom(parts, values, target.operands.length);
    return invoke(context, target.from(values[0]), given, type, "name" in callee ? callee.name : "a function");
  },
  MakeClosure({ name, up, type }, { temporaries, code }) {
    const offset = temporaries.add(type);
    code.step((frame) => {
      const { memory, symbols } = frame.machine;
      memory.storePointer(frame.base + offset, symbols.addressOf(name));
      memory.storePointer(frame.base + offset + memory.pointerSize, up === null ? 0 : frameAt(frame, up));
    });
    return (frame) => frame.base + offset;
  },
} satisfies Expressions;
