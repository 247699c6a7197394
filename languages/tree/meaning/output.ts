/** Write and Str. */

import { builtin } from "../../facts/builtin-types.ts";
import type { Types } from "../../facts/representation.ts";
import { unspecified } from "../../facts/runtime.ts";
import type * as tree from "../../generated/AnyTree.ts";
import type { Quantity } from "../../kit/ids.ts";
import { Trap } from "../../machine/monitor.ts";
import { stuck } from "./code.ts";
import type { Context, Expressions, Operand, Statements } from "./context.ts";
import { costs } from "./costs.ts";
import { lengthOf, replace } from "./counting.ts";
import type { TreeMachine, Value } from "./frame.ts";
import { widened } from "./reals.ts";
import { callProcedure, runCoroutine } from "./runtime-calls.ts";
import { capacityOf } from "./short-strings.ts";
import { encodingFor } from "./string-blocks.ts";
import { counted, elementsAt, newText, shortAt, transcoded, widthOf } from "./string-contents.ts";
import { bytesOf, textOf } from "./text/encodings.ts";
import { formatReal } from "./text/format-real.ts";

const invalidEnumeration = 107;
const longestReal = 255;

const operandsOf = ({ value, width, decimals }: tree.WriteItem): Operand[] => [
  value,
  width ?? (() => () => unspecified.width),
  decimals ?? (() => () => unspecified.decimals),
];

/** Null for a value that is no member of its enumeration. */
function format(
  machine: TreeMachine,
  types: Types,
  id: number,
  value: Value,
  width: number,
  decimals: number,
): string | null {
  const type = types[id];
  const wide = (elements: readonly number[], size: Quantity): string =>
    " ".repeat(Math.max(width - elements.length, 0)) + textOf(transcoded(machine, elements, size, 1));
  machine.monitor.spend(Math.max(width, 0) >>> 3);
  switch (type.kind) {
    case "RealType":
      machine.monitor.spend(costs.real(widened(value)));
      return formatReal(widened(value), type.size, width, decimals);
    case "BooleanType":
      return (value === 0 ? "FALSE" : "TRUE").padStart(width);
    case "EnumType":
      machine.monitor.spend(costs.enumMember * type.members.length);
      return type.members.find((member) => member.value === value)?.name.padEnd(width) ?? null;
    case "CharType":
      return wide([Number(value)], type.size);
    case "ShortStringType":
      return shortAt(machine, Number(value)).padStart(width);
    case "StringType": {
      const [handle, size] = [Number(value), widthOf(types, id)];
      return size === 1
        ? machine.memory.read(handle, lengthOf(machine, handle)).padStart(width)
        : wide(elementsAt(machine, handle, size), size);
    }
    case "IntegerType":
      return String(value).padStart(width);
    case "VoidType":
    case "PointerType":
    case "ClosureType":
    case "SetType":
    case "RecordType":
    case "ManagedRecordType":
    case "ArrayType":
    case "OpenArrayType":
    case "InterfaceType":
    case "DynamicArrayType":
      return stuck(`a value of ${type.name} cannot be written`, type.span);
  }
}

/** Assigns bytes to a string of any kind. */
export function textAssigner(
  context: Context,
  { type, span }: tree.Place,
): (machine: TreeMachine, address: number, text: string, capacity: number) => void {
  const { types } = context;
  if (types[type].kind === "ShortStringType")
    return ({ memory }, address, text, capacity) => memory.write(address, counted(text, capacity));
  const encoding = encodingFor(context, { kind: "ImpliedTag", type, span }, type);
  return (machine, address, text) =>
    replace(
      machine,
      types,
      type,
      address,
      newText(machine, encoding, transcoded(machine, bytesOf(text), 1, encoding.width)),
    );
}

/** A file is found once for all the items. */
export function fileOperand(context: Context, file: tree.Place): Operand {
  const address = context.code.save(context.temporaries.escaping(() => context.address(file)));
  return () => address;
}

export const outputStatements = {
  Write({ file, items, newline, ioChecked }, context) {
    const to = fileOperand(context, file);
    for (const [index, item] of items.entries()) {
      if (ioChecked && index > 0) callProcedure(context, "System.CheckIo");
      context.temporaries.during(() =>
        runCoroutine(context, [to, ...operandsOf(item)], function* (machine, output, value, width, decimals) {
          const text = format(machine, context.types, item.value.type, value, Number(width), Number(decimals));
          if (text === null) return void (yield ["System.SetIoError", invalidEnumeration]);
          const bytes = machine.heap.allocate("plain", text.length);
          machine.memory.write(bytes, text);
          yield ["System.WriteBytes", output, bytes, text.length];
          machine.heap.free("plain", bytes);
        }),
      );
    }
    callProcedure(context, "System.WriteEnd", to, () => () => Number(newline));
    if (ioChecked) callProcedure(context, "System.CheckIo");
  },
  Str({ item, target }, context) {
    const { types } = context;
    const [value, width, decimals, address] = context.operands([...operandsOf(item), target]);
    const [assign, widest] = [
      textAssigner(context, target),
      types[item.value.type].kind === "RealType" ? longestReal : Infinity,
    ];
    const capacity = capacityOf(context, target);
    context.code.step((frame) => {
      const { machine } = frame;
      const text = format(
        machine,
        types,
        item.value.type,
        value(frame),
        Math.min(Number(width(frame)), widest),
        Number(decimals(frame)),
      );
      if (text === null) throw new Trap(invalidEnumeration);
      assign(machine, Number(address(frame)), text, capacity(frame));
    });
  },
} satisfies Statements;

export const outputExpressions = {
  IoChecked({ value, type }, context) {
    const result = context.value(value);
    const saved = type === builtin.Void ? result : context.code.save(result);
    callProcedure(context, "System.CheckIo");
    return saved;
  },
} satisfies Expressions;
