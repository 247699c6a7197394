/** `T{...}` for an array or a record: which part of it each component gives. `structures.ts` makes the value. */
import type * as syntax from "../../../../../languages/generated/ModulaDecoded.ts";
import { ordinal, type Value } from "../../../shared/constants/values.ts";
import { fail, failAgain } from "../../../shared/errors.ts";
import { checkSize, countOf } from "../../../shared/types/layout.ts";
import type { ArrayType, Field, RecordType, Type } from "../../../shared/types/types.ts";
import { calculate } from "../../../shared/types/whole.ts";
import type { Context } from "../context.ts";
import { labelsOf } from "../statements/case.ts";
import { BITSET, isWhole, spell } from "../types.ts";
import { convertFor } from "./convert.ts";
import { constantOf, evaluate, typeNamed } from "./expression.ts";
import { setConstructor } from "./sets.ts";
import { type Component, type Structure, structureOf, valueOfStructure } from "./structures.ts";

export function construct(cx: Context, node: syntax.SetOf): Value {
  const part = constructed(cx, node, BITSET);
  return part.kind === "structure" ? valueOfStructure(cx, part) : part;
}

/** Braces that name no type have the one that is `implied`. */
function constructed(cx: Context, node: syntax.SetOf, implied: Type): Value | Structure {
  const type = node.type ? typeNamed(cx, node.type) : implied;
  if (type.kind === "set") return setConstructor(cx, node.members, type);
  if (type.kind !== "array" && type.kind !== "record")
    return fail("type-mismatch", `${spell(type)} is not a set, array or record type`);
  checkSize(type.size, spell(type));
  const given = node.members.map(({ low, high, span }) =>
    high ? fail("type-mismatch", `only a set has ranges of members, and ${spell(type)} is not one`, span) : low,
  );
  const components = type.kind === "array" ? elementsOf(cx, given, type) : fieldsOf(cx, given, type);
  return { kind: "structure", type, components };
}

const partOf = (cx: Context, node: syntax.Expr, type: Type): Value | Structure =>
  node.kind === "SetOf" ? cx.at(node.span, () => constructed(cx, node, type)) : evaluate(cx, node);

function fitted(cx: Context, part: Value | Structure, type: Type, use: string): Value | Structure {
  if (part.kind !== "structure") {
    const value = convertFor(cx, part, type, use);
    return structureOf(cx, value) ?? value;
  }
  return part.type === type
    ? part
    : fail("type-mismatch", `cannot use ${spell(part.type)} as ${use}, which must be ${spell(type)}`);
}

function repetitionsOf(cx: Context, node: syntax.Expr): number {
  const count = constantOf(cx, node);
  if (count.kind !== "ordinal" || !isWhole(count.type))
    fail("type-mismatch", `BY takes a whole number, not ${spell(count.type)}`, node.span);
  return count.value < 0 ? fail("out-of-range", "BY takes no negative number", node.span) : Number(count.value);
}

/** As in gm2, a string stands for its characters in an array of them, which may then be left short. */
function elementsOf(cx: Context, given: readonly syntax.Expr[], type: ArrayType): Component[] {
  const { element } = type;
  const components: Component[] = [];
  let [filled, mayBeShort] = [0, false];
  const add = (part: Value | Structure, count: number): void => {
    const value = fitted(cx, part, element, `an element of ${spell(type)}`);
    const key = calculate("add", type.index.low, filled);
    if (count > 0) components.push({ key, offset: filled * element.size, type: element, count, value });
    filled += count;
  };
  for (const node of given) {
    const part = partOf(cx, node.kind === "Repeated" ? node.value : node, element);
    const text = part.kind === "text" && element.kind === "char" ? part : null;
    if (node.kind === "Repeated") add(part, repetitionsOf(cx, node.count));
    else if (text?.text) {
      for (const character of text.text) add(ordinal(character.codePointAt(0) ?? 0, text.type.element), 1);
      mayBeShort = true;
    } else add(part, 1);
  }
  const wanted = countOf(type.index);
  if (filled > wanted || (filled < wanted && !mayBeShort))
    fail("type-mismatch", `${spell(type)} has ${wanted} elements, but this constructor gives ${filled}`);
  return components;
}

/** A variant part takes a constant that picks the variant, even if it has no tag field, and then that one's fields. */
function fieldsOf(cx: Context, given: readonly syntax.Expr[], type: RecordType): Component[] {
  const { lists, scope } = cx.records.get(type) ?? failAgain();
  let used = 0;
  const next = (what: string): syntax.Expr =>
    given.at(used++) ?? fail("type-mismatch", `this constructor of ${spell(type)} gives no value for ${what}`);
  const fieldNamed = ({ name }: syntax.Identifier): Field => type.fields.get(name) ?? failAgain();
  const filling = ({ name, offset, type }: Field, part: Value | Structure): Component => {
    return { key: name, offset, type, count: 1, value: fitted(cx, part, type, `the field ${name}`) };
  };

  function variantOf({ tag, type: written, variants, otherwise, span }: syntax.VariantPart): Component[] {
    const selector = cx.within(scope, () => typeNamed(cx, written));
    const choice = convertFor(cx, constantOf(cx, next("a variant's tag")), selector, "this tag");
    if (choice.kind !== "ordinal") return failAgain();
    const chosen = cx
      .within(scope, () => labelsOf(cx, variants, selector, span))
      .findIndex((labels) => labels.some(({ low, high }) => low.value <= choice.value && choice.value <= high.value));
    const fields = chosen < 0 ? otherwise : variants[chosen].fields;
    return [...(tag ? [filling(fieldNamed(tag), choice)] : []), ...fields.flatMap(componentsOf)];
  }

  function componentsOf(list: syntax.FieldList): Component[] {
    if (list.kind === "VariantPart") return variantOf(list);
    return list.names.map(fieldNamed).map((field) => filling(field, partOf(cx, next(field.name), field.type)));
  }

  const components = lists.flatMap(componentsOf);
  if (used < given.length) fail("type-mismatch", `${spell(type)} has no field left for this value`, given[used].span);
  return components;
}
