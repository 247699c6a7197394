import { FieldList, Fields, RecordType, type Type, Variant, VariantPart } from "../../../languages/generated/Syntax.ts";
import type { Cursor } from "./cursor.ts";
import { element } from "./expressions.ts";
import { type } from "./types.ts";
import { refuseUnsupportedMember } from "./unsupported.ts";
import { typedNames } from "./variables.ts";

/** record-type = "record" field-list "end" */
export function recordType(input: Cursor, packed: boolean): Type {
  const { span } = input.next();
  if (input.word === "helper" && !input.atDeclaredName()) input.unsupported("record helpers");
  const fields = fieldList(input);
  input.expect("end");
  return RecordType(packed, fields, span);
}

/** field-list = {typed-names ";"} [variant-part], where the last semicolon is optional. */
function fieldList(input: Cursor): FieldList {
  const { span } = input;
  const fixed: Fields[] = [];
  for (;;) {
    refuseUnsupportedMember(input);
    if (input.at("case")) return FieldList(fixed, variantPart(input), span);
    if (input.at("end") || input.at(")")) return FieldList(fixed, null, span);
    const [names, fieldType] = typedNames(input);
    fixed.push(Fields(names, fieldType, names[0].span));
    if (!input.at("end") && !input.at(")")) input.expect(";");
  }
}

/** variant-part = "case" [name ":"] type "of" variant {";" variant} [";"] */
function variantPart(input: Cursor): VariantPart {
  const { span } = input.next();
  const tag = input.peekSymbol() === ":" ? input.identifier() : null;
  if (tag) input.expect(":");
  const selector = type(input);
  input.expect("of");
  const variants: Variant[] = [];
  do variants.push(input.nested(variant));
  while (input.accept(";") && !input.at("end") && !input.at(")"));
  return VariantPart(tag, selector, variants, span);
}

/** variant = element {"," element} ":" "(" field-list ")" */
function variant(input: Cursor): Variant {
  const { span } = input;
  const labels = input.list(element);
  input.expect(":");
  input.expect("(");
  const fields = fieldList(input);
  input.expect(")");
  return Variant(labels, fields, span);
}
