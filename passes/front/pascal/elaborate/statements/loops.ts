/** `for` and `for in`. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { isIsoMode } from "../../../../../languages/pascal/modes.ts";
import { asInt64, exprOf, materialize, resize, temporary, viewAs, writable } from "../../../shared/building/nodes.ts";
import { computed, ordinal, textOf, type Value, type Variable, variable } from "../../../shared/constants/values.ts";
import { fail, failAgain } from "../../../shared/errors.ts";
import { sameType } from "../../../shared/types/equality.ts";
import { rowOf, setOf } from "../../../shared/types/layout.ts";
import { Bool, Int64 } from "../../../shared/types/standard.ts";
import {
  type BitArrayType,
  isArray,
  isOrdinal,
  isString,
  type OrdinalType,
  type Type,
} from "../../../shared/types/types.ts";
import { holds } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { arrayValue, coerce, convert } from "../conversions/convert.ts";
import { asValue, evaluate, meaningOf } from "../expressions/expression.ts";
import { findName } from "../names/lookup.ts";
import { assign } from "../operations/assign.ts";
import { element } from "../operations/places.ts";
import { naturalSet } from "../operations/sets.ts";
import { targetOf } from "./assignments.ts";
import { enumeratingLoop, enumeratorOf } from "./enumerators.ts";
import { statementOf } from "./statement.ts";

export function inLoop(cx: Context, body: syntax.Stmt): tree.Stmt {
  cx.frame.loops++;
  const result = statementOf(cx, body);
  cx.frame.loops--;
  return result;
}

/** The body of a `for`, in which only mode tp may change the loop's variable. */
export function forBody(cx: Context, { variable, body }: syntax.For | syntax.ForIn): tree.Stmt {
  const entity = variable.kind === "Name" && cx.switches.mode !== "tp" ? findName(cx, variable.name) : undefined;
  if (entity?.kind !== "declared" || cx.counters.has(entity.storage)) return inLoop(cx, body);
  cx.counters.add(entity.storage);
  const result = inLoop(cx, body);
  cx.counters.delete(entity.storage);
  return result;
}

function canCount(place: tree.Place, isTp: boolean): boolean {
  if (place.kind === "View") return canCount(place.place, isTp);
  if (place.kind === "Field") return isTp && canCount(place.record, isTp);
  if (place.kind === "Index") return isTp && place.index.kind === "Int" && canCount(place.array, isTp);
  return place.kind === "Local" || place.kind === "Global" || (isTp && place.kind === "Alias");
}

function isInitialised(cx: Context, node: syntax.Expr): boolean {
  const entity = node.kind === "Name" ? findName(cx, node.name) : undefined;
  return entity?.kind === "declared" && entity.isInitialised === true;
}

/** fpc reports a bound that is out of range where the `body` starts. */
function bound(cx: Context, node: syntax.Expr, type: OrdinalType, body: syntax.Stmt): Value {
  const value = evaluate(cx, node);
  if (value.kind === "ordinal" && type.kind === "integer" && (value.value < type.low || value.value > type.high)) {
    fail("out-of-range", `a ${type.name} cannot count to ${value.value}; use a wider type for the loop`, body.span);
  }
  const staysWide = isIsoMode(cx.switches.mode) && type.kind === "integer" && value.type.kind === "integer";
  if (staysWide && value.kind !== "ordinal" && !holds(type, value.type)) return value;
  return computed(
    cx.at(node.span, () => coerce(cx, value, type)),
    type,
  );
}

/** ISO's loop is empty if its bounds say so in their own types. Only then are they cut to the counter's, unchecked. */
function wideLoop(
  cx: Context,
  counter: Variable,
  bounds: readonly Value[],
  downward: boolean,
  body: tree.Stmt,
): tree.Stmt {
  const [first, last] = ["first", "last"].map((name) => temporary(cx, name, Int64));
  const runs = tree.Compare(downward ? "ge" : "le", exprOf(cx, first), exprOf(cx, last), cx.id(Bool));
  const loop = tree.For(counter.place, resize(cx, first, counter.type), resize(cx, last, counter.type), downward, body);
  const saved = [first, last].map(({ place }, at) => tree.Assign(asInt64(cx, bounds[at]), place));
  return tree.Block([...saved, tree.If(runs, loop, null)]);
}

export function forLoop(cx: Context, node: syntax.For): tree.Stmt {
  const heading = cx.attempt(() => {
    const counter = targetOf(cx, node.variable);
    const { place, type, span } = counter;
    if (!isOrdinal(type))
      fail("type-mismatch", `for counts with integers, characters or enumerations, not ${type.name}; use while`, span);
    const isTp = cx.switches.mode === "tp";
    if (!isTp && isInitialised(cx, node.variable)) {
      fail(
        "invalid-counter",
        "for cannot count with a typed constant, or a global that has an initial value; use a plain variable",
        span,
      );
    }
    if (!canCount(place, isTp)) {
      fail(
        "invalid-counter",
        "for counts with a global, or with a variable of this very routine; declare one here",
        span,
      );
    }
    return [counter, bound(cx, node.first, type, node.body), bound(cx, node.last, type, node.body)] as const;
  });
  const body = forBody(cx, node);
  const [counter, first, last] = heading ?? failAgain();
  if (first.type !== counter.type || last.type !== counter.type)
    return wideLoop(cx, counter, [first, last], node.downward, body);
  return tree.For(counter.place, exprOf(cx, first), exprOf(cx, last), node.downward, body, node.span);
}

/** What a loop goes through, given the type of its variable. */
function collectionOf(cx: Context, value: Value, item: Type): Value {
  if (value.kind === "list") {
    if (isOrdinal(item) || value.items.some(({ high }) => high))
      return convert(cx, value, value.items.length === 0 && isOrdinal(item) ? setOf(item) : naturalSet(cx, value));
    return arrayValue(cx, value, rowOf(value.items.length, item));
  }
  const { type } = value;
  // An array of arrays may be walked through to its innermost elements.
  if (type.kind !== "array" || type.element.kind !== "array" || sameType(type.element, item))
    return textOf(value) ?? value;
  const { element } = type.element;
  return collectionOf(cx, viewAs(cx, materialize(cx, value), rowOf(type.size / element.size, element)), item);
}

/** A loop that gives each element to the variable, through a local of the element's own type if they differ. */
function loopOverElements(
  cx: Context,
  node: syntax.ForIn,
  target: Variable,
  element: Type,
  loop: (item: tree.Place, body: tree.Stmt) => tree.Stmt,
): tree.Stmt {
  if (sameType(element, target.type) && !cx.switches.rangeChecks) return loop(target.place, forBody(cx, node));
  const item = temporary(cx, "item", element);
  return loop(item.place, tree.Block([assign(cx, target, item), forBody(cx, node)], node.span));
}

/** The elements of a bitpacked array have no addresses to step through, so the loop counts their indices. */
function loopOverBits(
  cx: Context,
  node: syntax.ForIn,
  target: Variable,
  array: Variable,
  { index }: BitArrayType,
): tree.Stmt {
  const local = cx.addLocal("array", cx.words.Pointer);
  const counter = temporary(cx, "index", index);
  const item = element(cx, variable(tree.Alias(local, array.place.type), array.type, null), counter);
  const [first, last] = [index.low, index.high].map((bound) => exprOf(cx, ordinal(bound, index)));
  const body = tree.Block([assign(cx, target, item), forBody(cx, node)], node.span);
  return tree.With(local, array.place, tree.For(counter.place, first, last, false, body, node.span));
}

export function forIn(cx: Context, node: syntax.ForIn): tree.Stmt {
  const target = writable(targetOf(cx, node.variable), "count with this");
  const meaning = meaningOf(cx, node.collection);
  const named = meaning.kind === "type" && (meaning.type.kind === "set" ? meaning.type.element : meaning.type);
  if (named && isOrdinal(named)) {
    if (meaning.type.kind === "enum" && meaning.type.isSparse) {
      fail(
        "type-mismatch",
        `for-in needs the values 0, 1, 2 and so on, and ${named.name} has others; list them in [...]`,
      );
    }
    const [first, last] = [named.low, named.high].map((bound) => exprOf(cx, ordinal(bound, named)));
    return loopOverElements(cx, node, target, named, (item, body) =>
      tree.For(item, first, last, false, body, node.span),
    );
  }
  const given = asValue(cx, meaning, node.collection.span);
  const enumerator = cx.at(node.collection.span, () => enumeratorOf(cx, given, target.type));
  if (enumerator) return enumeratingLoop(cx, node, target, enumerator);
  const collection = cx.at(node.collection.span, () => collectionOf(cx, given, target.type));
  const { type } = collection;
  if (type.kind === "bits") return loopOverBits(cx, node, target, materialize(cx, collection), type);
  if (!isArray(type) && !isString(type) && type.kind !== "set") {
    return fail(
      "type-mismatch",
      `for-in goes through an array, string, set, ordinal type or something with GetEnumerator, not ${type.name}`,
      collection.span,
    );
  }
  const expr = exprOf(cx, collection);
  return loopOverElements(cx, node, target, type.element, (item, body) => tree.ForIn(item, expr, body, node.span));
}
