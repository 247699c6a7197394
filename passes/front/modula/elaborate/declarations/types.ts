/** Types as they are written. */

import type * as syntax from "../../../../../languages/generated/ModulaDecoded.ts";
import { fail, failAgain, unsupported } from "../../../shared/errors.ts";
import { arrayOf, RecordLayout, setOf } from "../../../shared/types/layout.ts";
import { Int64, LongInt, LongWord, openArrayOf, QWord, Void } from "../../../shared/types/standard.ts";
import {
  type EnumType,
  type Field,
  isOrdinal,
  type OrdinalType,
  type Signature,
  type Type,
} from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { convertFor } from "../expressions/convert.ts";
import { constantOf, typeNamed } from "../expressions/expression.ts";
import { labelsOf } from "../statements/case.ts";
import { adaptable, hostOf, isWhole, procedureType, spell } from "../types.ts";

/** The enumerations that are written anywhere in a type. Their members belong to the scope around it. */
export function enumerationsIn(node: syntax.Type | syntax.FieldList): syntax.EnumType[] {
  switch (node.kind) {
    case "EnumType":
      return [node];
    case "ArrayType":
      return [node.index, node.element].flatMap(enumerationsIn);
    case "SetType":
    case "PackedSetType":
      return enumerationsIn(node.element);
    case "PointerType":
      return enumerationsIn(node.target);
    case "RecordType":
      return node.fields.flatMap(enumerationsIn);
    case "Fields":
      return enumerationsIn(node.type);
    case "VariantPart":
      return [...node.variants.flatMap(({ fields }) => fields), ...node.otherwise].flatMap(enumerationsIn);
    case "NamedType":
    case "SubrangeType":
    case "ProcedureType":
      return [];
  }
}

export function enumerationOf({ members }: syntax.EnumType, given?: string): EnumType {
  const name = given ?? `(${members[0].name}${members.length > 1 ? ", ..." : ""})`;
  const numbered = members.map((member, value) => ({ name: member.name, value }));
  return { ...LongWord, kind: "enum", name, high: members.length - 1, members: numbered };
}

export const typeOf = (cx: Context, node: syntax.Type, name?: string): Type =>
  cx.at(node.span, () => typeHere(cx, node, name));

function typeHere(cx: Context, node: syntax.Type, name?: string): Type {
  /** A pointer's target and a procedure's parameters may lead back to the type that is being declared. */
  const later = <T>(work: () => T): (() => T) => {
    const result = cx.lazily(name ?? "this type", node.span, work);
    cx.postponed.push(result);
    return result;
  };
  switch (node.kind) {
    case "NamedType":
      return typeNamed(cx, node.name);
    case "EnumType":
      return cx.enumerations.get(node) ?? failAgain();
    case "SubrangeType":
      return subrangeType(cx, node, name);
    case "ArrayType": {
      const [index, element] = [ordinalType(cx, node.index, "index an array"), typeOf(cx, node.element)];
      return arrayOf(index, element, name ?? `ARRAY ${spell(index)} OF ${spell(element)}`);
    }
    case "RecordType":
      return recordType(cx, node, name);
    case "SetType":
    case "PackedSetType": {
      const element = ordinalType(cx, node.element, "be the members of a set");
      if (element.low < 0 || element.high > 255)
        unsupported(`a set of ${spell(element)}, with ordinals outside 0..255,`);
      return setOf(element, 0, name ?? `SET OF ${spell(element)}`);
    }
    case "PointerType": {
      const written = node.target.kind === "NamedType" && "name" in node.target.name ? node.target.name.name : "...";
      return cx.words.forwardPointerTo(
        later(() => typeOf(cx, node.target)),
        name ?? `POINTER TO ${written}`,
      );
    }
    case "ProcedureType":
      return procedureType(
        cx,
        name ?? "a procedure type",
        later(() => signatureOf(cx, node)),
      );
  }
}

function ordinalType(cx: Context, node: syntax.Type, use: string): OrdinalType {
  const type = typeOf(cx, node);
  return isOrdinal(type)
    ? type
    : fail("invalid-type", `${spell(type)} cannot ${use}: it is not an ordinal type`, node.span);
}

/** As in gm2, a subrange of whole numbers that names no base type mixes with INTEGER and CARDINAL alike. */
function subrangeType(cx: Context, node: syntax.SubrangeType, given?: string): OrdinalType {
  const bounds = [constantOf(cx, node.low), constantOf(cx, node.high)];
  const base = node.base ? typeNamed(cx, node.base) : bounds[0].type;
  if (!isOrdinal(base)) fail("invalid-type", `there are no subranges of ${spell(base)}: it is not an ordinal type`);
  const isLoose = !node.base && isWhole(base);
  const [low, high] = bounds.map((bound) => {
    const value = isLoose && isWhole(bound.type) ? bound : convertFor(cx, bound, base, "a bound of this subrange");
    return value.kind === "ordinal" ? value.value : fail("invalid-type", `there are no subranges of ${spell(base)}`);
  });
  if (low > high) fail("out-of-range", "the subrange's first bound is above its last; swap them");
  const bound = (value: typeof low): string =>
    base.kind === "enum"
      ? (base.members[Number(value)]?.name ?? `${value}`)
      : base.kind === "char"
        ? `${value.toString(8)}C`
        : `${value}`;
  const range = { name: given ?? `[${bound(low)}..${bound(high)}]`, low, high };
  if (!isLoose) return { ...hostOf(base), ...range };
  const storage = [LongInt, LongWord, Int64, QWord].find((type) => type.low <= low && high <= type.high);
  return adaptable({ ...(storage ?? fail("out-of-range", "no type of 64 bits holds both of these bounds")), ...range });
}

type PlacedField = Field & { readonly span: number };

function recordType(cx: Context, node: syntax.RecordType, name: string = "RECORD"): Type {
  const layout = new RecordLayout(Infinity);
  const fields = new Map<string, Field>();
  for (const field of fieldsOf(cx, node.fields, layout)) {
    if (fields.has(field.name))
      cx.report("duplicate", `the record already has a field ${field.name}; choose another name`, field.span);
    fields.set(field.name, field);
  }
  const type: Type = { kind: "record", name, size: layout.size, align: layout.align, complete: true, fields };
  cx.records.set(type, { lists: node.fields, scope: cx.scope });
  return type;
}

function fieldsOf(cx: Context, lists: readonly syntax.FieldList[], layout: RecordLayout): PlacedField[] {
  const place = (names: readonly syntax.Identifier[], type: Type): PlacedField[] =>
    names.map(({ name, span }) => ({ name, type, span, offset: layout.place(type.size, type.align) }));
  return lists.flatMap((list) => {
    if (list.kind === "Fields") return place(list.names, typeOf(cx, list.type));
    const selector = typeNamed(cx, list.type);
    labelsOf(cx, list.variants, selector, list.type.span);
    const tag = place(list.tag ? [list.tag] : [], selector);
    return [...tag, ...overlaid(cx, [...list.variants.map(({ fields }) => fields), list.otherwise], layout)];
  });
}

/** All the variants start at one offset, which suits the most demanding of them. */
function overlaid(cx: Context, variants: readonly (readonly syntax.FieldList[])[], outer: RecordLayout): PlacedField[] {
  const union = new RecordLayout(Infinity);
  let size = 0;
  const fields = variants.flatMap((variant) => {
    union.end = 0;
    const own = fieldsOf(cx, variant, union);
    size = Math.max(size, union.end);
    return own;
  });
  const start = outer.place(size, union.align);
  return fields.map((field) => ({ ...field, offset: start + field.offset }));
}

export function signatureOf(cx: Context, { formals, result }: syntax.Procedure | syntax.ProcedureType): Signature {
  const parameters = formals.flatMap(({ isVar, names, isOpen, type: written, span }, at) => {
    const named = typeNamed(cx, written);
    const shared = {
      passing: isVar ? "var" : "value",
      type: isOpen ? openArrayOf(named) : named,
    } as const;
    return (names.length > 0 ? names : [{ name: `parameter ${at + 1}`, span }]).map(({ name, span }) => ({
      ...shared,
      name,
      span,
    }));
  });
  return { parameters, result: result ? typeNamed(cx, result) : Void };
}
