/** Variants, between memory and `variant-values.ts`. The cases that it leaves open are the library's to decide. */

import { tags } from "../../facts/blocks.ts";
import { isVariantType, type VarOp, variantLayout, varOps, varTypes } from "../../facts/variants.ts";
import * as tree from "../../generated/AnyTree.ts";
import type { TypeId } from "../../kit/ids.ts";
import { toWord } from "../../machine/word.ts";
import { argumentValues, invoke, routineNamed } from "./calls.ts";
import { stuck } from "./code.ts";
import type { Context, Expressions } from "./context.ts";
import { newBlock, retain } from "./counting.ts";
import type { Evaluate, Frame, TreeMachine, Value } from "./frame.ts";
import { callProcedure } from "./runtime-calls.ts";
import { orderedText } from "./string-contents.ts";
import { storer } from "./values.ts";
import * as usual from "./variant-values.ts";

const wholeTypes = ["ShortInt", "Byte", "SmallInt", "Word", "Integer", "LongWord", "Int64"] as const;

function heldAt(machine: TreeMachine, variant: number): usual.Held | undefined {
  const { memory } = machine;
  const [code, at] = [memory.load(variant + variantLayout.varType, 2, false), variant + variantLayout.value];
  if (code === varTypes.Null) return { varType: "Null" };
  if (code === varTypes.Boolean) return { varType: "Boolean", value: memory.load(at, 2, true) !== 0 };
  if (code === varTypes.Double) {
    const value = memory.loadReal(at, 8);
    return Number.isFinite(value) ? { varType: "Double", value } : undefined;
  }
  if (code === varTypes.String) {
    const value = orderedText(machine, memory.loadPointer(at), 1);
    return /^\p{ASCII}*$/u.test(value) ? { varType: "String", value } : undefined;
  }
  const varType = wholeTypes.find((name) => varTypes[name] === code);
  if (!varType) return undefined;
  const { bits, signed } = usual.integerTypes[varType];
  return { varType, value: BigInt(memory.load(at, bits / 8, signed)) };
}

function newAnsiString(machine: TreeMachine, text: string): number {
  if (text === "") return 0;
  const handle = newBlock(machine, tags.ansi, text.length, text.length + 1);
  machine.memory.write(handle, `${text}\0`);
  return handle;
}

function storeHeld(machine: TreeMachine, at: number, held: usual.Held): void {
  const { memory } = machine;
  if (held.varType === "Double") memory.storeReal(at, 8, held.value);
  else if (held.varType === "String") memory.storePointer(at, newAnsiString(machine, held.value));
  else memory.store(at, 8, toWord(usual.wholeOf(held) ?? 0n));
}

/** Empties the variable that receives the result. `fill` stores the value at an address, and says what it is. */
function newVariant(context: Context, id: TypeId, fill: (frame: Frame, at: number) => keyof typeof varTypes): Evaluate {
  const { code, types, resultVariable } = context;
  const type = types[id];
  if (!resultVariable || !isVariantType(type) || !type.finalize) return stuck("no Variant receives this", code.span);
  callProcedure(context, type.finalize, () => resultVariable);
  code.step((frame) => {
    const variant = resultVariable(frame);
    const varType = fill(frame, variant + variantLayout.value);
    frame.memory.store(variant + variantLayout.varType, 2, varTypes[varType]);
  });
  return resultVariable;
}

interface Operation<Result> {
  readonly operands: readonly tree.Place[];
  usually(...held: usual.Held[]): Result | undefined;
  /** Adds the steps that make a value of such a result. */
  give(result: Evaluate<Result>): Evaluate;
  /** The routine of the unit Variants for all other cases, and the operator that it takes first, if any. */
  readonly otherwise: readonly [routine: string, operator?: VarOp];
}

function operate<Result>(
  context: Context,
  type: TypeId,
  { operands, usually, give, otherwise }: Operation<Result>,
): Evaluate {
  const { code } = context;
  const args = operands.map((operand) => tree.ByRef(operand));
  const variants = argumentValues(context, args).map((address) => code.save(address));
  function outcome(frame: Frame): Result | undefined {
    const held = variants.flatMap((address) => heldAt(frame.machine, Number(address(frame))) ?? []);
    return held.length === variants.length ? usually(...held) : undefined;
  }
  const [name, operator] = otherwise;
  const target = { routine: routineNamed(`Variants.${name}`), link: (): number => 0 };
  const passed = operator ? [(): number => varOps.indexOf(operator), ...variants] : variants;
  return code.either(
    (frame) => Number(outcome(frame) !== undefined),
    () => give((frame) => outcome(frame) ?? stuck("a Variant changed while it was read", code.span)),
    () => invoke(context, target, passed, type, name),
  );
}

const asVariant =
  (context: Context, type: TypeId) =>
  (result: Evaluate<usual.Held>): Evaluate =>
    newVariant(context, type, (frame, at) => {
      const held = result(frame);
      storeHeld(frame.machine, at, held);
      return held.varType;
    });

function scalarOf(varType: tree.WideVarType, held: usual.Held): Value | undefined {
  if (varType === "Double") return usual.numberOf(held);
  if (varType === "Boolean") {
    const truth = usual.truthOf(held);
    return truth === undefined ? undefined : Number(truth);
  }
  const whole = varType === "Int64" ? usual.wholeOf(held) : undefined;
  return whole === undefined ? undefined : toWord(whole);
}

export const variantExpressions = {
  ToVariant({ varType, value, type }, context) {
    const { types } = context;
    const [given] = argumentValues(context, [tree.ByValue(value)]).map((operand) => context.code.save(operand));
    const store = storer(types[value.type]);
    return newVariant(context, type, (frame, at) => {
      if (varType === "Boolean") frame.memory.store(at, 2, given(frame) === 0 ? 0 : -1);
      else store(frame.machine, at, given(frame));
      retain(frame.machine, types, value.type, Number(given(frame)));
      return varType;
    });
  },
  FromVariant({ varType, variant, type }, context) {
    const { code, temporaries } = context;
    const call = { operands: [variant], otherwise: [`VariantTo${varType}`] } as const;
    if (varType !== "String")
      return operate(context, type, {
        ...call,
        usually: (held) => scalarOf(varType, held),
        give: (it) => code.save(it),
      });
    return operate(context, type, {
      ...call,
      usually: usual.textOf,
      give: (text) =>
        temporaries.owning(type, [() => (frame) => newAnsiString(frame.machine, text(frame))], (_, handle) => handle),
    });
  },
  VariantUnary: ({ operator, variant, type }, context) =>
    operate(context, type, {
      operands: [variant],
      usually: (held) => usual.inverted(operator, held),
      give: asVariant(context, type),
      otherwise: ["VariantUnary", operator],
    }),
  VariantBinary: ({ operator, left, right, type }, context) =>
    operate(context, type, {
      operands: [left, right],
      usually: (a, b) => usual.combined(operator, a, b),
      give: asVariant(context, type),
      otherwise: ["VariantBinary", operator],
    }),
  VariantCompare: ({ relation, left, right, type }, context) =>
    operate(context, type, {
      operands: [left, right],
      usually: (a, b) => usual.compared(relation, a, b),
      give: (truth) => context.code.save(truth),
      otherwise: ["VariantCompare", relation],
    }),
} satisfies Expressions;
