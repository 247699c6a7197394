/** The value of an array or record constructor: a static variable if it is constant, and otherwise a temporary. */
import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { exprOf, int64, temporary, zeroOf } from "../../../shared/building/nodes.ts";
import { computed, isConstant, type Value, type Variable, variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { Int64 } from "../../../shared/types/standard.ts";
import type { Type } from "../../../shared/types/types.ts";
import { calculate, type Whole } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { nodeOf } from "./convert.ts";

/** The name of a field, or the index of an element. */
type Key = string | Whole;

/** What no component covers is zero. */
export interface Structure {
  readonly kind: "structure";
  readonly type: Type;
  readonly components: readonly Component[];
}

/** A field, or `count` elements that have one value. */
export interface Component {
  readonly key: Key;
  readonly offset: number;
  readonly type: Type;
  readonly count: number;
  readonly value: Value | Structure;
}

const maxCells = 2 ** 20;

/** What a constant array or record was constructed from. */
export const structureOf = (cx: Context, value: Value): Structure | undefined =>
  value.kind === "variable" ? cx.structures.get(value.place) : undefined;

/** Whether it is known before the program runs. Unlike `isConstant`, this takes in procedures, arrays and records. */
export function isStatic(cx: Context, part: Value | Structure): boolean {
  if (part.kind === "structure") return part.components.every(({ value }) => isStatic(cx, value));
  if (part.kind === "variable") return part.place.kind === "Constant" || cx.structures.has(part.place);
  return part.kind === "computed" ? part.expr.kind === "RoutineAddress" : isConstant(part);
}

export const valueOfStructure = (cx: Context, structure: Structure): Value =>
  isStatic(cx, structure) ? staticVariable(cx, structure) : assembled(cx, structure);

/** A field or an element of a variable. That of a constant is a constant too. */
export function selected(cx: Context, whole: Variable, wanted: Key, part: Variable): Value {
  const holdsIt = ({ key, count }: Component): boolean =>
    typeof key === "string" || typeof wanted === "string"
      ? key === wanted
      : key <= wanted && wanted < calculate("add", key, count);
  const known = structureOf(cx, whole)?.components.find(holdsIt)?.value;
  if (known?.kind === "structure") cx.structures.set(part.place, known);
  return known && known.kind !== "structure" ? { ...known, span: part.span } : part;
}

function staticVariable(cx: Context, structure: Structure): Variable {
  const { type } = structure;
  const symbol = cx.symbols.claim("", "constructor", false);
  cx.addGlobal(symbol, type, cellsOf(cx, structure), origin.span);
  const place = tree.Global(symbol, cx.id(type));
  cx.structures.set(place, structure);
  return variable(place, type, "it is a constant");
}

function cellsOf(cx: Context, part: Value | Structure): tree.Cell[] {
  if (part.kind === "ordinal" && part.value === 0) return [];
  if (part.kind === "variable" && part.place.kind === "Constant")
    return Array.from(part.place.bytes, (byte, at) => tree.Cell(at, tree.Int(byte.charCodeAt(0), builtin.Byte)));
  if (part.kind !== "structure") return [tree.Cell(0, nodeOf(cx, part))];
  const cells: tree.Cell[] = [];
  for (const { offset, type, count, value } of part.components) {
    const once = cellsOf(cx, value);
    if (cells.length + count * once.length > maxCells)
      fail("too-large", `a constant may hold ${maxCells} values that are not zero; fill a variable in a loop instead`);
    for (let copy = 0; copy < count && once.length > 0; copy++)
      for (const cell of once) cells.push(tree.Cell(offset + copy * type.size + cell.offset, cell.value));
  }
  return cells;
}

/** It is built apart from any target, which its components may read. */
function assembled(cx: Context, { type, components }: Structure): Value {
  const result = temporary(cx, "constructor", type);
  const steps = components.flatMap((component) => filled(cx, result, component));
  const first = tree.Block([tree.Assign(zeroOf(cx, type), result.place), ...steps]);
  return computed(tree.Sequence(first, exprOf(cx, result), cx.id(type)), type);
}

/** A repeated value is evaluated once, and then copied. */
function filled(cx: Context, { place }: Variable, { key, offset, type, count, value }: Component): tree.Stmt[] {
  const id = cx.id(type);
  const source = nodeOf(cx, value.kind === "structure" ? valueOfStructure(cx, value) : value);
  if (typeof key === "string") return [tree.Assign(source, tree.Field(place, key, offset, id))];
  const first = tree.Index(place, int64(key), id);
  if (count === 1) return [tree.Assign(source, first)];
  const index = temporary(cx, "index", Int64);
  const copy = tree.Assign(tree.Load(first, id), tree.Index(place, exprOf(cx, index), id));
  const [second, last] = [1, count - 1].map((step) => int64(calculate("add", key, step)));
  return [tree.Assign(source, first), tree.For(index.place, second, last, false, copy)];
}
