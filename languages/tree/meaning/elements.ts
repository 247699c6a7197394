/** The elements of static, open and dynamic arrays, and of both kinds of string. */

import { builtin } from "../../facts/builtin-types.ts";
import { runErrors } from "../../facts/runtime.ts";
import type * as tree from "../../generated/AnyTree.ts";
import type { Quantity, TypeId } from "../../kit/ids.ts";
import { stuck } from "./code.ts";
import type { Context, Expressions, Places } from "./context.ts";
import { finalize, lengthOf } from "./counting.ts";
import { type Evaluate, type Frame, fail } from "./frame.ts";
import { highOffset } from "./layout.ts";
import { encodingFor, unshare } from "./string-blocks.ts";
import { assigner } from "./values.ts";
import { frameAt, homeOf } from "./variables.ts";

/** Elements side by side. Their value, an address or a handle, is always the address of the first. */
export interface Row {
  readonly low: number;
  readonly stride: Quantity;
  readonly element: number;
  high(frame: Frame, first: number): number;
  /** A first index that no number holds exactly. The row then counts from 0. */
  readonly farLow?: bigint;
}

/** An index, as the row counts. */
export const positionIn = ({ farLow }: Row, index: Evaluate): Evaluate =>
  farLow === undefined ? index : (frame) => Number(BigInt.asIntN(64, BigInt(index(frame)) - farLow));

export function rowOf(context: Context, whole: tree.Place | tree.Expr): Row {
  const { types } = context;
  const type = types[whole.type];
  if (type.kind === "ShortStringType") return { low: 0, stride: 1, element: builtin.Char, high: () => type.size - 1 };
  if (!("element" in type) || type.kind === "SetType") return stuck(`${type.name} has no elements`, whole.span);
  const { element } = type;
  const stride = types[element].size;
  switch (type.kind) {
    case "ArrayType": {
      const [low, high] = [Number(type.low), Number(type.high)];
      if (Number.isSafeInteger(low) && Number.isSafeInteger(high)) return { low, stride, element, high: () => high };
      const last = Number(BigInt(type.high) - BigInt(type.low));
      return { low: 0, stride, element, high: () => last, farLow: BigInt(type.low) };
    }
    case "OpenArrayType":
      return { low: 0, stride, element, high: openHigh(context, whole.kind === "Load" ? whole.place : whole) };
    case "DynamicArrayType":
      return { low: 0, stride, element, high: ({ machine }, handle) => lengthOf(machine, handle) - 1 };
    case "StringType":
      return { low: 1, stride, element, high: ({ machine }, handle) => Math.floor(lengthOf(machine, handle) / stride) };
  }
}

/** Once the bound is a parameter of its own, the array has none. */
export function openHigh(context: Context, array: tree.Place | tree.Expr): Evaluate<number> {
  const up = array.kind === "Outer" ? array.up : 0;
  const home = "local" in array ? homeOf(context, array.local, up) : null;
  if (home?.holds !== "bounds") return () => Infinity;
  return (frame) => Number(frame.memory.load(frameAt(frame, up) + home.offset + highOffset, 8, true));
}

/** Without a check, any index is plain address arithmetic. What lies beyond the variable differs from stage to stage. */
function element(row: Row, [whole, index]: readonly Evaluate[], checked: boolean): Evaluate<number> {
  const { low, stride } = row;
  const positionOf = positionIn(row, index);
  return (frame) => {
    const first = Number(whole(frame));
    const position = Number(positionOf(frame));
    const address = first + (position - low) * stride;
    const { monitor, memory } = frame.machine;
    if (!(checked || monitor.watching) || (position >= low && position <= row.high(frame, first))) return address;
    if (checked) fail(runErrors.range);
    const [from, to] = address < first ? [address + stride, first] : [first, address];
    if (first !== 0 && !memory.isContiguous(from, to - from)) monitor.giveUp("an index reaches outside its variable");
    return address;
  };
}

function elementPlace(place: tree.Place, context: Context, checked: boolean = false): Evaluate<number> {
  switch (place.kind) {
    case "Index":
    case "ArrayElement":
      return element(rowOf(context, place.array), context.operands([place.array, place.index]), checked);
    case "StringElement":
      return element(rowOf(context, place.string), context.operands([place.string, place.index]), checked);
    case "UniqueElement": {
      const { string, index, tag } = place;
      const encoding = encodingFor(context, tag, string.type);
      const [cell, position] = context.operands([string, index]).map((operand) => context.code.save(operand));
      context.code.step((frame) => unshare(frame.machine, encoding, Number(cell(frame))));
      return element(
        rowOf(context, string),
        [(frame) => frame.memory.loadPointer(Number(cell(frame))), position],
        checked,
      );
    }
    case "Local":
    case "Referent":
    case "OpenString":
    case "Outer":
    case "Global":
    case "ThreadGlobal":
    case "ThreadIdent":
    case "Alias":
    case "Constant":
    case "Materialized":
    case "Deref":
    case "Field":
    case "PropertyField":
    case "Bounded":
    case "View":
      return context.address(place);
  }
}

export const elementPlaces = {
  Index: elementPlace,
  ArrayElement: elementPlace,
  StringElement: elementPlace,
  UniqueElement: elementPlace,
  Bounded: ({ element: place }, context) => elementPlace(place, context, true),
} satisfies Places;

/** A temporary that is zero but for its cells, each of which is assigned like a statement of its own. */
function assembled(context: Context, type: TypeId, cells: readonly Pick<tree.Cell, "offset" | "value">[]): Evaluate {
  const { types, code, temporaries } = context;
  const start = temporaries.add(type);
  code.step(({ machine, memory, base }) => {
    finalize(machine, types, type, base + start);
    memory.fill(base + start, types[type].size, 0);
  });
  for (const { offset, value } of cells) {
    temporaries.during(() => {
      const [contents, assign] = [context.value(value), assigner(types, value.type)];
      code.step((frame) => assign(frame.machine, frame.base + start + offset, contents(frame)));
    });
  }
  return (frame) => frame.base + start;
}

export const elementExpressions = {
  OpenHigh: ({ array }, context) => openHigh(context, array),
  ArrayValue: ({ elements, type }, context) =>
    assembled(
      context,
      type,
      elements.map((value, index) => ({ value, offset: index * context.types[value.type].size })),
    ),
  RecordValue: ({ cells, type }, context) => assembled(context, type, cells),
} satisfies Expressions;
