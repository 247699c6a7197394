/**
 * a := b  =>  copyRecords(b, a)
 * New(p)  =>  p := (fresh := New(TLease); initializeRecords(fresh^); fresh)
 *
 * Says where in a routine's body fpc runs management operators. By now, each function's result goes to a variable.
 */

import { builtin } from "../../../../../languages/facts/builtin-types.ts";
import { hasOperators, type Types } from "../../../../../languages/facts/representation.ts";
import * as tree from "../../../../../languages/generated/AnyTree.ts";
import { Typed } from "../../../../../languages/generated/Typed.ts";
import type { LocalId, TypeId } from "../../../../../languages/kit/ids.ts";
import { mapChildren } from "../../../../../languages/kit/node.ts";
import { isFunctionCall } from "../../../../../languages/tree/calls.ts";
import { isStmt } from "../../../../../languages/tree/sorts.ts";
import { addressOf, after, binary, block, int, load } from "../../../../tree/kit/build.ts";
import { typeAs } from "../../../../tree/kit/inspect.ts";
import type { RoutineEditor } from "../../../../tree/kit/routine-editor.ts";
import { pinned, placeOf, saved } from "../../../../tree/kit/sharing.ts";
import { atSpan } from "../../../shared/origin.ts";

const { Int64, Pointer } = builtin;

function assignment(value: tree.Expr, target: tree.Place): tree.Stmt {
  if (value.kind === "Sequence") return block(value.first, assignment(value.value, target));
  if (isFunctionCall(value)) return tree.Receive(value, target);
  if (value.kind !== "NewRecord") return tree.ManagedCopy(placeOf(value), target);
  const construction = tree.Reconstruct(addressOf(target), value.method, value.args, false, Pointer);
  return block(tree.Manage("finalize", target), tree.Evaluate(construction));
}

/** `result` is the local that stands for the caller's variable. */
export function operatedBody(body: tree.Stmt, result: LocalId | null, types: Types, editor: RoutineEditor): tree.Stmt {
  const isOperated = (type: TypeId): boolean => hasOperators(types, type);
  const elementOf = ({ type }: tree.Place | tree.Expr): TypeId =>
    typeAs(types, type, "ArrayType", "OpenArrayType", "DynamicArrayType", "StringType").element;

  /** For a loop that assigns `value` itself: to assign a variable to itself changes nothing. */
  const assignedAhead = (value: tree.Expr, target: tree.Place): tree.Expr =>
    isOperated(target.type) ? after([assignment(value, target)], load(target)) : value;

  /** The place, once the steps have been taken. */
  const ready = (steps: readonly tree.Stmt[], place: tree.Place): tree.Place =>
    tree.Deref(after(steps, addressOf(place)), place.type);

  function boundsOf(array: tree.Place): [tree.Expr, tree.Expr] {
    const type = types[array.type];
    if (type.kind === "ArrayType") return [int(BigInt(type.low)), int(BigInt(type.high))];
    if (type.kind === "OpenArrayType") return [int(0), tree.OpenHigh(array, Int64)];
    return [int(0), binary("sub", tree.ArrayLength(load(array), Int64), int(1))];
  }

  /** All the elements of an `out` open array are finalized, and then all are initialized. */
  function renewed(elements: tree.WholeArray | tree.Slice): tree.Argument {
    const steps: tree.Stmt[] = [];
    const array = pinned(editor, steps, "array", elements.array);
    const bounds = elements.kind === "Slice" ? [elements.first, elements.last] : boundsOf(array);
    const [first, last] = bounds.map((bound) => saved(editor, steps, "bound", bound));
    const index = editor.newLocal("index", Int64);
    const element =
      types[array.type].kind === "DynamicArrayType"
        ? tree.ArrayElement(load(array), load(index), elementOf(array))
        : tree.Index(array, load(index), elementOf(array));
    for (const operator of ["finalize", "initialize"] as const)
      steps.push(tree.For(index, first, last, false, tree.Manage(operator, element)));
    return tree.Slice(array, after(steps, first), last);
  }

  /** The managed records that an array's literal lists. */
  function listedRecords(node: tree.Node): tree.ArrayValue | null {
    if (node.kind !== "NewArray" || node.elements.kind !== "Materialized") return null;
    const { value } = node.elements;
    return value.kind === "ArrayValue" && isOperated(value.type) ? value : null;
  }

  /** The variables that hold array literals. */
  const literals = new Set<tree.Place>();

  /** The elements of a dynamic array's literal are initialized, and then assigned. */
  function literal(type: TypeId, values: readonly tree.Expr[]): tree.Expr {
    const array = editor.newLocal("literal", type);
    literals.add(array);
    const filling = values.map((value, at) => assignment(value, tree.ArrayElement(load(array), int(at), value.type)));
    return after([tree.Finalize(array), tree.ResizeArray(array, [int(values.length)]), ...filling], load(array));
  }

  function rewritten(node: tree.Node): tree.Node {
    const listed = listedRecords(node);
    if (listed && node.kind === "NewArray") return literal(node.type, listed.elements);
    if (node.kind === "Assign" && node.value.kind === "Sequence" && node.value.value.kind === "Load") {
      const { place } = node.value.value;
      if (literals.has(place)) return block(node, tree.Finalize(place));
    }
    if (node.kind === "Local" && node.local === result) return tree.Referent(node.local, node.type);
    if (node.kind === "Assign" && isOperated(node.target.type)) return assignment(node.value, node.target);
    if ((node.kind === "Initialize" || node.kind === "Finalize") && isOperated(node.target.type))
      return tree.Manage(node.kind === "Initialize" ? "initialize" : "finalize", node.target);
    if (node.kind === "New" && isOperated(node.pointee)) {
      const fresh = editor.newLocal("fresh", node.type);
      return after(
        [tree.Assign(node, fresh), tree.Manage("initialize", tree.Deref(load(fresh), node.pointee))],
        load(fresh),
      );
    }
    if (node.kind === "Dispose" && isOperated(node.pointee)) {
      const steps: tree.Stmt[] = [];
      const pointer = saved(editor, steps, "disposed", node.pointer);
      return block(...steps, tree.Manage("finalize", tree.Deref(pointer, node.pointee)), { ...node, pointer });
    }
    if (node.kind === "ByOut" && isOperated(node.place.type)) {
      const steps: tree.Stmt[] = [];
      const place = pinned(editor, steps, "out", node.place);
      return tree.ByOut(ready([...steps, tree.Manage("finalize", place)], place));
    }
    if (node.kind === "OutElements" && "array" in node.elements && isOperated(elementOf(node.elements.array)))
      return renewed(node.elements);
    if (node.kind === "ForIn" && isOperated(node.item.type)) {
      const element = editor.newLocal("element", node.item.type);
      return tree.ForIn(element, node.collection, block(tree.ManagedCopy(element, node.item), node.body));
    }
    if (node.kind === "Enumerate" && (isOperated(node.enumerator.type) || isOperated(node.item.type)))
      return {
        ...node,
        start: assignedAhead(node.start, node.enumerator),
        current: assignedAhead(node.current, node.item),
      };
    return node;
  }

  function visit(node: tree.Node): tree.Node {
    // Values that are inserted make no array of their own.
    const inserted = node.kind === "InsertElements" && listedRecords(node.source);
    const direct: tree.Node = inserted
      ? tree.InsertRecords(placeOf(inserted), node.target, node.index, node.span)
      : node;
    const visited = mapChildren(Typed.traversal, direct, visit);
    return atSpan(node.span, () => rewritten(visited));
  }

  const visited = visit(body);
  return isStmt(visited) ? visited : body;
}
