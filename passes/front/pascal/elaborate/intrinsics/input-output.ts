/** Write, WriteLn, Read and ReadLn. Their first argument may be a file. */

import * as tree from "../../../../../languages/generated/Typed.ts";
import { block, materialize, temporary, withAlias } from "../../../shared/building/nodes.ts";
import type { Value, Variable } from "../../../shared/constants/values.ts";
import { fail } from "../../../shared/errors.ts";
import { sameType } from "../../../shared/types/equality.ts";
import { hasBuffer, Text } from "../../../shared/types/standard.ts";
import { charactersOf, isNumber, isString, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { performSystem } from "../conversions/calls.ts";
import { convert } from "../conversions/convert.ts";
import { performIso } from "../conversions/iso-calls.ts";
import { fromSystem } from "../names/lookup.ts";
import { filling, isFilledInPlace } from "../operations/assign.ts";
import { variableOf } from "../operations/variables.ts";
import { textItem, writeItem } from "./formatting.ts";
import { changedBy, type Intrinsic, intrinsic, ofFormatted, wrongType } from "./intrinsic.ts";
import { isoRead } from "./iso-text.ts";
import { inPageOfFile, obeysTextPage, openOnString, readInPage } from "./text-pages.ts";

function standardFile(cx: Context, name: string): Variable {
  const entity = fromSystem(cx, name);
  if (entity.kind !== "declared") throw new Error(`System.${name} is not a variable`);
  return variableOf(cx, entity);
}

/** The element of a typed file, or null for a text file. */
function elementOf(name: string, { type, span }: Variable, newline: boolean): Type | null {
  if (type.kind !== "file" || type.of === "text") return null;
  if (!type.element)
    return fail("type-mismatch", `${name} cannot use an untyped file; use BlockRead and BlockWrite`, span);
  return newline
    ? fail("type-mismatch", `a typed file has no lines; use ${name.replace("Ln", "")}`, span)
    : type.element;
}

const writing = (name: string, newline: boolean): Intrinsic =>
  ofFormatted(name, [0, Infinity], ["value"], (cx, args) => {
    const values = args.map(({ value }) => value);
    const skip = values[0]?.type.kind === "file" ? 1 : 0;
    const file = skip ? materialize(cx, values[0]) : standardFile(cx, "Output");
    const element = elementOf(name, file, newline);
    if (!element) {
      const write = (target: Variable): tree.Stmt => {
        const items = args.slice(skip).map((item) => writeItem(cx, inPageOfFile(cx, target, textItem(cx, item))));
        return tree.Write(target.place, items, newline, cx.switches.ioChecks);
      };
      return cx.hasCodePages ? withAlias(cx, file, write) : write(file);
    }
    if (args.length < 2) fail("wrong-arguments", `${name} needs a value to put in this typed file`);
    if (args.some(({ width }) => width)) fail("wrong-arguments", "a typed file takes no `:width`; remove it");
    // Through `materialize`, so that a constant has its type's bytes.
    const put = (target: Variable, value: Value): tree.Stmt =>
      performSystem(cx, "WriteTyped", [target, materialize(cx, convert(cx, value, element))]);
    return withAlias(cx, file, (target) => block(values.slice(1).map((value) => put(target, value))));
  });

function readTarget(name: string, target: Variable): tree.Place {
  const { type } = target;
  const isCharacters = type.kind === "char" ? type.size < 4 : type.kind === "array" && charactersOf(type)?.size === 1;
  if (isNumber(type) || isString(type) || type.kind === "enum" || isCharacters) return target.place;
  return wrongType(name, "number, character, enumeration and string variables, and arrays of Char", target);
}

function readText(
  cx: Context,
  name: string,
  file: Variable,
  targets: readonly Variable[],
  newline: boolean,
): tree.Stmt {
  const read = (source: Variable, places: readonly tree.Place[], endsLine: boolean): tree.Stmt =>
    tree.Read(source.place, places, endsLine, cx.switches.ioChecks, cx.switches.rangeChecks);
  const places = targets.map((target) => readTarget(name, target));
  const isPaged = (target: Variable): boolean => obeysTextPage(cx, target);
  const isIso = cx.hasModeSwitch("isoio");
  if (!isIso && targets.every(isFilledInPlace) && !targets.some(isPaged)) return read(file, places, newline);
  return withAlias(cx, file, (source) => {
    const readOne = (place: tree.Place): tree.Stmt => read(source, [place], false);
    const reads = targets.map((target) =>
      isPaged(target)
        ? readInPage(cx, source, target, readOne)
        : (isIso && isoRead(cx, source, target)) || filling(cx, target, readOne),
    );
    return block(newline ? [...reads, isIso ? performIso(cx, "NextLine", [source]) : read(source, [], true)] : reads);
  });
}

const reading = (name: string, newline: boolean): Intrinsic =>
  intrinsic(name, [0, Infinity], ["variable"], (cx, args) => {
    const variables = args.map((value) => changedBy(name, value));
    const [file, ...targets] =
      variables[0]?.type.kind === "file" ? variables : [standardFile(cx, "Input"), ...variables];
    const element = elementOf(name, file, newline);
    if (!element) return readText(cx, name, file, targets, newline);
    if (targets.length === 0) fail("wrong-arguments", `${name} needs a variable to fill from this typed file`);
    for (const target of targets)
      if (!sameType(target.type, element)) wrongType(name, `${element.name} variables for this file`, target);
    const take = (source: Variable, target: Variable): tree.Stmt =>
      source.type.kind === "file" && hasBuffer(source.type)
        ? performIso(cx, "ReadItem", [source, target])
        : performSystem(cx, "ReadTyped", [source, target]);
    return withAlias(cx, file, (source) => block(targets.map((target) => take(source, target))));
  });

const readingString = intrinsic("ReadStr", [2, Infinity], ["value", "variable"], (cx, [source, ...args]) => {
  const file = temporary(cx, "source", Text);
  const targets = args.map((value) => changedBy("ReadStr", value));
  return block([...openOnString(cx, file, source), readText(cx, "ReadStr", file, targets, false)]);
});

export const inputOutput = [
  readingString,
  writing("Write", false),
  writing("WriteLn", true),
  reading("Read", false),
  reading("ReadLn", true),
];
