/** Typed constants and initialised variables: their values become the cells of a global. */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import type { Quantity } from "../../../../../languages/kit/ids.ts";
import { exprOf, int64 } from "../../../shared/building/nodes.ts";
import type { Value } from "../../../shared/constants/values.ts";
import { textOf } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { checkSize, countOf, rowOf } from "../../../shared/types/layout.ts";
import { Byte } from "../../../shared/types/standard.ts";
import type {
  ArrayType,
  BitArrayType,
  DynamicArrayType,
  Field,
  RecordType,
  Type,
} from "../../../shared/types/types.ts";
import { calculate } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { coerce } from "../conversions/convert.ts";
import { guidValue, parseGuid } from "../conversions/guids.ts";
import { classReference } from "../conversions/receivers.ts";
import { codesOf } from "../conversions/text-constants.ts";
import { constantOf, foldedValue, interfaceNamed, staticValue } from "../expressions/compile-time.ts";
import { fieldNamed, noSuchField } from "../names/members.ts";
import { isGuid } from "../rules/conversions.ts";
import { isVariant } from "../rules/variants.ts";
import { logged } from "./logged-bodies.ts";

/** The part of a global that is being given its value. */
interface Part {
  readonly symbol: string;
  readonly cells: tree.Cell[];
  readonly offset: Quantity;
  readonly place: () => tree.Place;
}

function leaveEmpty(): void {}

export function defineGlobal(cx: Context, symbol: string, type: Type, initial: syntax.Expr | null, span: number): void {
  checkSize(type.size, symbol, span);
  const cells: tree.Cell[] = [];
  const part = { symbol, cells, offset: 0, place: () => tree.Global(symbol, cx.id(type)) };
  if (initial) logged(cx, initial, part, () => fill(cx, initial, type, part), leaveEmpty);
  cx.addGlobal(symbol, type, cells, span);
  cx.section.module.globals.push({ symbol, type, starts: initial ? "with a value" : "empty" });
}

function fill(cx: Context, node: syntax.Expr, type: Type, part: Part): void {
  cx.at(node.span, () => {
    if (type.kind === "record") fillRecord(cx, node, type, part);
    else if (type.kind === "array") fillArray(cx, node, type, part);
    else if (type.kind === "bits") fillBitArray(cx, node, type, part);
    else if (type.kind === "dynamic") fillDynamicArray(cx, node, type, part);
    else fillScalar(staticValue(cx, node, type), part);
  });
}

/** A global starts as zeros, so a zero needs no cell. A static closure is its code and no frame, and a CExtended its Extended. */
function fillScalar(value: tree.Expr, { cells, offset }: Part): void {
  if (value.kind === "EmptyHandle" || value.kind === "Load" || ("value" in value && value.value === 0)) return;
  if (value.kind === "MakeClosure") cells.push(tree.Cell(offset, tree.RoutineAddress(value.name, builtin.Pointer)));
  else cells.push(tree.Cell(offset, value.kind === "RecordValue" ? value.cells[0].value : value));
}

/** Bits are given in order, so only the last cell can be a byte that they share. */
function fillBits(
  cx: Context,
  node: syntax.Expr,
  type: Type,
  first: number,
  width: number,
  { cells, offset }: Part,
): void {
  const value = staticValue(cx, node, type);
  if (value.kind !== "Int")
    fail("not-constant", "the bits of an address are not known until the program is linked", node.span);
  let rest = BigInt.asUintN(width, BigInt(value.value)) << BigInt(first % 8);
  for (let at = offset + Math.floor(first / 8); rest !== 0n; at++, rest >>= 8n) {
    const earlier = cells.at(-1)?.offset === at ? cells.pop()?.value : undefined;
    const byte = Number(rest & 255n) | (earlier?.kind === "Int" ? Number(earlier.value) : 0);
    cells.push(tree.Cell(at, tree.Int(byte, builtin.Byte)));
  }
}

function fillBitArray(cx: Context, node: syntax.Expr, type: BitArrayType, part: Part): void {
  const [nodes, count] = [elementsIn(node), countOf(type.index)];
  if (nodes?.length !== count)
    fail("type-mismatch", `the value of ${type.name} is a list of ${count} elements in parentheses`);
  for (const [at, element] of nodes.entries()) fillBits(cx, element, type.element, at * type.width, type.width, part);
}

function elementsIn(node: syntax.Expr): readonly syntax.Expr[] | null {
  if (node.kind === "Parenthesized") return [node.value];
  return node.kind === "ArrayConstant" ? node.elements : null;
}

function fillElements(cx: Context, nodes: readonly syntax.Expr[], { index, element }: ArrayType, part: Part): void {
  nodes.forEach((node, at) => {
    const place = (): tree.Place => tree.Index(part.place(), int64(calculate("add", index.low, at)), cx.id(element));
    fill(cx, node, element, { ...part, offset: part.offset + at * element.size, place });
  });
}

function fillArray(cx: Context, node: syntax.Expr, type: ArrayType, part: Part): void {
  const count = countOf(type.index);
  const nodes = elementsIn(node);
  const { element } = type;
  if (nodes?.length === count) {
    fillElements(cx, nodes, type, part);
    return;
  }
  const text = element.kind === "char" && node.kind !== "ArrayConstant" && textOf(constantOf(cx, node));
  const given = text ? codesOf(cx, text, element.size) : nodes;
  if (!given) fail("type-mismatch", `the value of ${type.name} is a list in parentheses, such as (1, 2, 3)`, node.span);
  if (!text || given.length > count) {
    fail(
      "type-mismatch",
      `${type.name} has ${count} elements, but ${given.length} are given`,
      (nodes?.slice(0, Number(count)).at(-1) ?? node).span,
    );
  }
  for (const [at, code] of codesOf(cx, text, element.size).entries()) {
    part.cells.push(tree.Cell(part.offset + at * element.size, tree.Int(code, cx.id(element))));
  }
}

/** A dynamic array lives on the heap, so it is made when its unit starts, from a static array of its elements. */
function fillDynamicArray(cx: Context, node: syntax.Expr, type: DynamicArrayType, part: Part): void {
  const isDelphi = cx.switches.mode === "delphi";
  const bracketed = node.kind === "Brackets" ? node.members : null;
  const nodes = node.kind === "Nil" ? [] : isDelphi ? bracketed : elementsIn(node);
  if (!nodes)
    fail(
      "type-mismatch",
      `in this mode, the value of ${type.name} is nil or a list such as ${isDelphi ? "[1, 2]" : "(1, 2)"}`,
    );
  if (nodes.length === 0) return;
  const row = rowOf(nodes.length, type.element);
  const symbol = cx.symbols.claim(part.symbol, "elements", cx.inRuntime);
  const elements: Part = { symbol, cells: [], offset: 0, place: () => tree.Global(symbol, cx.id(row)) };
  fillElements(cx, nodes, row, elements);
  cx.addGlobal(symbol, row, elements.cells, node.span);
  cx.section.module.frame.prologue.push(
    tree.Assign(tree.NewArray(elements.place(), int64(nodes.length), cx.id(type)), part.place()),
  );
}

/** Only a typed constant takes a GUID as text. The text that identifies a CORBA interface is none. */
function guidOrText(cx: Context, node: syntax.Expr): Value {
  const value = foldedValue(cx, node);
  return value.kind === "text" && !interfaceNamed(cx, node) ? guidValue(cx, parseGuid(value.text)) : value;
}

const firstBitOf = ({ offset, bits }: Field): number => 8 * offset + (bits?.shift ?? 0);

/** Outside mode delphi, a record's value leaves out only its last fields. One variant's field may stand for another's. */
function checkNoneSkipped(cx: Context, type: RecordType, node: syntax.RecordConstant): void {
  if (cx.switches.mode === "delphi" || type.of?.flavour === "object") return;
  const fields = [...type.fields.values()];
  let [next, end] = [fields.at(0), 0];
  for (const { name, span } of node.fields) {
    const field = fieldNamed(type, name);
    if (!field) return;
    if (next && firstBitOf(field) > end && firstBitOf(field) !== firstBitOf(next)) {
      fail("type-mismatch", `a field before ${name} is left out; give ${next.name} a value too`, span);
    }
    [next, end] = [
      fields.at(fields.indexOf(field) + 1),
      firstBitOf(field) + (field.bits?.width ?? 8 * field.type.size),
    ];
  }
}

function fillRecord(cx: Context, node: syntax.Expr, type: RecordType, part: Part): void {
  if (isVariant(type)) fail("not-constant", "a Variant is never a constant; assign its value in a statement");
  if (type.of && type.of.tableOffset !== null) {
    if (!cx.classicRoutines)
      fail("invalid-type", `${type.name} has a table, so only its constructor can give it a value`);
    part.cells.push(tree.Cell(part.offset + type.of.tableOffset, exprOf(cx, classReference(cx, type.of))));
  }
  if (node.kind === "ArrayConstant" && node.elements.length === 0) return;
  const guid = node.kind !== "RecordConstant" && isGuid(type) && coerce(cx, guidOrText(cx, node), type);
  if (guid && guid.kind === "Load" && guid.place.kind === "Constant") {
    const bytes = Array.from(guid.place.bytes, (byte) => tree.Int(byte.charCodeAt(0), cx.id(Byte)));
    part.cells.push(...bytes.map((byte, at) => tree.Cell(part.offset + at, byte)));
    return;
  }
  if (node.kind !== "RecordConstant")
    fail("type-mismatch", `the value of ${type.name} names its fields, as in (x: 1; y: 2)`);
  checkNoneSkipped(cx, type, node);
  let end = 0;
  for (const { name, value, span } of node.fields) {
    const field = fieldNamed(type, name) ?? noSuchField(type, name, span);
    const first = firstBitOf(field);
    if (first < end)
      fail("type-mismatch", `${name} is out of place; give the fields once each, in their declared order`, span);
    end = first + (field.bits?.width ?? 8 * field.type.size);
    const place = (): tree.Place => tree.Field(part.place(), field.name, field.offset, cx.id(field.type));
    if (field.bits) fillBits(cx, value, field.type, first, field.bits.width, part);
    else fill(cx, value, field.type, { ...part, offset: part.offset + field.offset, place });
  }
}
