/** Record types, laid out as fpc does it. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { isIsoMode } from "../../../../../languages/pascal/modes.ts";
import { fail } from "../../../shared/errors.ts";
import { BitLayout } from "../../../shared/types/bit-layout.ts";
import { RecordLayout } from "../../../shared/types/layout.ts";
import { type Field, isOrdinal, type RecordType, type Type } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { constantOf } from "../expressions/compile-time.ts";
import { declare } from "../names/lookup.ts";
import { checkDelphiVariable } from "../names/type-names.ts";
import { classNamed } from "./classes.ts";
import { addField, declareMembers, inClass } from "./members.ts";
import { storedType } from "./types.ts";
import { variantsOf } from "./variants.ts";

type PlacedField = Field & { readonly span: number };

type Packing = boolean | "bits";

/** Lays out a record's fields. Those of any record type that is written inside a packed one are packed alike. */
export function withLayout(cx: Context, packed: Packing, place: (layout: RecordLayout) => void): RecordLayout {
  const layout =
    packed === "bits"
      ? new BitLayout()
      : new RecordLayout(packed || cx.inPacked ? 1 : cx.switches.packRecords || Infinity);
  if (packed) cx.withFlag("inPacked", () => cx.withFlag("inBitpacked", () => place(layout), packed === "bits"));
  else place(layout);
  return layout;
}

function advancedRecord(cx: Context, node: syntax.RecordType, packed: Packing, name?: string): RecordType {
  const of = classNamed(cx, "record", name ?? "record");
  if (name) declare(cx, name, { kind: "type", type: of.record }, origin.span);
  const layout = withLayout(cx, packed, (layout) =>
    inClass(cx, of, () => {
      declareMembers(cx, of, node.members, layout);
      for (const field of fieldsOf(cx, node.fields, layout)) addField(cx, of, field, field.span);
    }),
  );
  return Object.assign(of.record, { size: layout.size, align: layout.align, complete: true });
}

/** A record with a `name` is declared before its fields are read, as they may mention it. */
export function recordType(cx: Context, node: syntax.RecordType, packed: Packing, name?: string): RecordType {
  if (node.members.length > 0) return advancedRecord(cx, node, packed, name);
  const record: RecordType = {
    kind: "record",
    name: name ?? "record",
    symbol: name && cx.typeSymbolFor(name),
    size: 0,
    align: 1,
    complete: false,
    fields: new Map(),
  };
  if (name) declare(cx, name, { kind: "type", type: record }, origin.span);
  const layout = withLayout(cx, packed, (layout) => {
    for (const field of fieldsOf(cx, node.fields, layout)) {
      const key = field.name.toLowerCase();
      if (record.fields.has(key))
        cx.report("duplicate", `the record already has a field ${field.name}; choose another name`, field.span);
      record.fields.set(key, field);
    }
  });
  if (isIsoMode(cx.switches.mode)) record.variants = variantsOf(cx, node.fields);
  return Object.assign(record, { size: layout.size, align: layout.align, complete: true });
}

function fieldsOf(cx: Context, { fixed, variantPart }: syntax.FieldList, layout: RecordLayout): PlacedField[] {
  const place = ({ name, span }: syntax.Identifier, type: Type): PlacedField => ({
    name,
    type,
    span,
    ...layout.placeField(type),
  });
  const fields = fixed.flatMap((group) => {
    checkDelphiVariable(cx, group.type);
    const type = storedType(cx, group.type);
    return cx.at(group.type.span, () => group.names.map((name) => place(name, type)));
  });
  if (!variantPart) return fields;
  const selector = storedType(cx, variantPart.type);
  if (!isOrdinal(selector))
    fail("invalid-type", `variants are selected by an ordinal type, not ${selector.name}`, variantPart.type.span);
  if (variantPart.tag) fields.push(place(variantPart.tag, selector));
  return [...fields, ...joinedAt(variantPart.span, variantFields(cx, variantPart.variants, layout))];
}

/** A field of a variant meets a namesake outside its variant part only at the `end` of that part. */
function joinedAt(end: number, fields: readonly PlacedField[]): PlacedField[] {
  const seen = new Set<string>();
  return fields.map((field) => {
    const key = field.name.toLowerCase();
    if (seen.has(key)) return field;
    seen.add(key);
    return { ...field, span: end };
  });
}

/** All the variants start at one offset, which is aligned as {$packrecords} says, or else suits the most demanding. */
function variantFields(cx: Context, variants: readonly syntax.Variant[], outer: RecordLayout): PlacedField[] {
  let [size, align] = [0, 1];
  const fields = variants.flatMap((variant) => {
    for (const label of variant.labels)
      for (const bound of label.kind === "Range" ? [label.low, label.high] : [label]) constantOf(cx, bound);
    const layout = outer.forVariant();
    const own = fieldsOf(cx, variant.fields, layout);
    [size, align] = [Math.max(size, layout.end), Math.max(align, layout.align)];
    return own;
  });
  const managed = fields.find(({ type }) => cx.isManaged(type));
  if (managed) {
    fail(
      "invalid-type",
      `a variant cannot hold ${managed.type.name}, whose references are counted; use string[n] or a pointer`,
      managed.span,
    );
  }
  const start = outer.placeVariants(size, align, fields);
  return fields.map((field) => ({ ...field, offset: start + field.offset }));
}
