import {
  FieldList,
  Fields,
  RecordType,
  type Type,
  Variant,
  VariantPart,
} from "../../../../languages/generated/Syntax.ts";
import { isIsoMode } from "../../../../languages/pascal/modes.ts";
import type { Cursor } from "./cursor.ts";
import { element, expression } from "./expressions.ts";
import { atHelper, helperType } from "./helpers.ts";
import { atItem, members } from "./members.ts";
import { type } from "./types.ts";
import { refuseThreadvarInType, typedNames } from "./variables.ts";

/** record-type = "record" [members] field-list "end" */
export function recordType(input: Cursor, packed: boolean): Type {
  const { span } = input.next();
  if (atHelper(input)) return helperType(input, "record");
  const all = input.switches.modeSwitches.includes("advancedrecords") ? members(input) : [];
  const count = all.findLastIndex(({ kind }) => kind !== "InstanceFields") + 1;
  const last = all
    .slice(count)
    .flatMap((it) => (it.kind === "InstanceFields" ? Fields(it.names, it.type, it.span) : []));
  const rest = fieldList(input);
  input.expect("end");
  return RecordType(packed, all.slice(0, count), { ...rest, fixed: [...last, ...rest.fixed] }, span);
}

/** field-list = {typed-names ";"} [variant-part], where the last semicolon is optional. */
function fieldList(input: Cursor): FieldList {
  const { span } = input;
  const fixed: Fields[] = [];
  for (;;) {
    if (input.at("case")) return FieldList(fixed, variantPart(input), span);
    if (input.at("end") || input.at(")")) return FieldList(fixed, null, span);
    if (input.at("threadvar")) refuseThreadvarInType(input.span);
    if (input.atName() ? !atItem(input) : /^(procedure|function|constructor|class|property)$/.test(input.symbol)) {
      input.fail("a record has only fields, except under {$modeswitch advancedrecords} or {$mode delphi}");
    }
    const [names, fieldType] = typedNames(input);
    fixed.push(Fields(names, fieldType, names[0].span));
    if (!input.at("end") && !input.at(")")) input.expect(";");
  }
}

/** variant-part = "case" [name ":"] type "of" variant {";" variant} [";"] */
function variantPart(input: Cursor): VariantPart {
  input.next();
  const tag = input.peekSymbol() === ":" ? input.identifier() : null;
  if (tag) input.expect(":");
  const selector = type(input);
  input.expect("of");
  const variants: Variant[] = [];
  do variants.push(input.nested(variant));
  while (input.accept(";") && !input.at("end") && !input.at(")"));
  // Its span is where it ends, since there its fields join those around it.
  return VariantPart(tag, selector, variants, input.span);
}

/** variant = element {"," element} ":" "(" field-list ")" */
function variant(input: Cursor): Variant {
  const { span } = input;
  const labels = input.list(isIsoMode(input.switches.mode) ? expression : element);
  input.expect(":");
  input.expect("(");
  const fields = fieldList(input);
  input.expect(")");
  return Variant(labels, fields, span);
}
