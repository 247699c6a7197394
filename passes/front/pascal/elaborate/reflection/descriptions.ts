/** The description of each type that is wanted, and of the types that those mention. */

import { pages } from "../../../../../languages/facts/code-pages.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { countOf } from "../../../shared/types/layout.ts";
import * as types from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { typeKindOf, variantTypeOf } from "../rules/type-kinds.ts";
import { classOf } from "../symbols/classes.ts";
import { descriptionOf, publicNameOf } from "./naming.ts";
import { routineDetails } from "./procedural-types.ts";
import { classDetails, helperDetails } from "./published-properties.ts";
import { defineCopy } from "./thunks.ts";

function realFormatOf(type: types.RealType): tree.RealFormat {
  if (types.isCount(type)) return types.isCurrency(type) ? "currency" : "comp";
  return type.size === 4 ? "single" : type.size === 8 ? "double" : "extended";
}

const codePageOf = ({ raw, utf8, page }: types.StringType): number =>
  raw ? pages.none : utf8 ? pages.utf8 : (page ?? pages.system);

function arrayDetails(cx: Context, array: types.ArrayType): tree.Details {
  const indices: types.OrdinalType[] = [];
  let element: types.Type = array;
  for (; element.kind === "array"; element = element.element) indices.push(element.index);
  const count = indices.reduce((product, index) => product * Number(countOf(index)), 1);
  const described = indices.map((index) => descriptionOf(cx, index));
  return tree.ArrayDetails(Math.min(count, Number.MAX_SAFE_INTEGER), descriptionOf(cx, element), described);
}

/** An object's ancestor counts as its first field, and the pointer to its table as its last. */
function recordDetails(cx: Context, { fields, of }: types.RecordType): tree.Details {
  const parent = of?.parent?.record;
  const inherited = new Set(parent?.fields.values());
  const table = of?.tableOffset ?? null;
  const parts = [
    ...(parent ? [{ type: parent, offset: 0 }] : []),
    ...[...fields.values()].filter((field) => !inherited.has(field) && !field.bits),
    ...(table !== null && table !== of?.parent?.tableOffset ? [{ type: cx.words.Pointer, offset: table }] : []),
  ];
  return tree.RecordDetails(
    parts.map(({ type, offset }) => tree.DescribedField(descriptionOf(cx, type), cx.id(type), offset)),
  );
}

function interfaceDetails(cx: Context, of: types.Class, unit: string): tree.Details {
  const { parent, guid, corbaName = "", isCounted, slots } = of;
  const ownMethods = slots.length - (parent?.slots.length ?? 0);
  const described = parent && descriptionOf(cx, parent.type);
  return tree.InterfaceDetails(described, isCounted ? guid : null, corbaName, unit, ownMethods);
}

/** A unit's name is spelled as in its heading, and fpc's headings of these are in lower case. */
const spelledAsInFpc = (unit: string): string => (/^(SysUtils|Fgl|SyncObjs)$/.test(unit) ? unit.toLowerCase() : unit);

function detailsOf(cx: Context, type: types.Type, programName: string): tree.Details | null {
  const unit = spelledAsInFpc(classOf(type)?.unit ?? type.unit ?? "") || programName;
  switch (type.kind) {
    case "integer":
    case "boolean":
    case "char":
      return tree.OrdinalDetails();
    case "enum":
      return tree.EnumDetails(type.root && type.root !== type ? descriptionOf(cx, type.root) : null, unit);
    case "real":
      return tree.RealDetails(realFormatOf(type));
    case "set":
      return tree.SetDetails(descriptionOf(cx, type.element));
    case "short":
      return tree.ShortStringDetails();
    case "string":
      return type.element.size === 1 ? tree.AnsiStringDetails(codePageOf(type)) : null;
    case "array":
      return arrayDetails(cx, type);
    case "open":
      return tree.ArrayDetails(0, descriptionOf(cx, type.element), []);
    case "dynamic":
      return tree.DynamicArrayDetails(descriptionOf(cx, type.element), variantTypeOf(type.element), unit);
    case "record":
      if (type.of?.extension) return helperDetails(cx, type.of, type.of.extension.extended, unit);
      return typeKindOf(type) === "tkVariant" ? null : recordDetails(cx, type);
    case "instance":
      return classDetails(cx, type.of, unit);
    case "interface":
      return interfaceDetails(cx, type.of, unit);
    case "routine":
      return routineDetails(cx, type);
    case "pointer":
      return tree.TargetDetails(type.target.kind === "void" ? null : descriptionOf(cx, type.target));
    case "classref":
      return tree.TargetDetails(descriptionOf(cx, type.target.type));
    case "nil":
      return tree.TargetDetails(null);
    case "bits":
    case "file":
    case "literal":
    case "untyped":
    case "handle":
    case "void":
      return null;
  }
}

export function defineDescriptions(cx: Context, programName: string): void {
  const { wanted, classes } = cx.reflection;
  // A Map's iteration takes in what is added on the way.
  for (const [symbol, { type, span }] of wanted) {
    // A unit that is built ahead has described its classes.
    const at = type.kind === "instance" ? classes.get(type.of) : span;
    if (at === undefined) continue;
    cx.at(at, () => {
      const copy = cx.hasOperators(type) ? defineCopy(cx, `${symbol}$copy`, type) : null;
      const details = detailsOf(cx, type, programName);
      cx.tables.push(tree.TypeDescription(symbol, typeKindOf(type), publicNameOf(type), cx.id(type), copy, details));
    });
  }
}
