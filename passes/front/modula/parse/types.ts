import * as syntax from "../../../../languages/generated/ModulaSyntax.ts";
import type { Cursor } from "./cursor.ts";
import { expression, qualident } from "./expressions.ts";
import { cases } from "./statements.ts";

export const type = (input: Cursor): syntax.Type => input.nested(anyType);

function anyType(input: Cursor): syntax.Type {
  const { span } = input;
  if (input.accept("ARRAY")) return arrayType(input, span);
  if (input.accept("RECORD")) {
    const fields = fieldLists(input);
    input.expect("END");
    return syntax.RecordType(fields, span);
  }
  if (input.accept("SET")) {
    input.expect("OF");
    return syntax.SetType(simpleType(input), span);
  }
  if (input.accept("POINTER")) {
    input.expect("TO");
    return syntax.PointerType(type(input), span);
  }
  if (input.accept("PROCEDURE")) return syntax.ProcedureType(...signature(input, false), span);
  if (input.token.text === "PACKEDSET" && input.peek().text === "OF") {
    input.next();
    input.next();
    return syntax.PackedSetType(simpleType(input), span);
  }
  return simpleType(input);
}

function simpleType(input: Cursor): syntax.Type {
  const { span } = input;
  if (input.accept("(")) {
    const members = input.identifiers();
    input.expect(")");
    return syntax.EnumType(members, span);
  }
  if (!input.at("[") && !input.atName()) input.expected("a type");
  const base = input.atName() ? qualident(input) : null;
  if (base && !input.at("[")) return syntax.NamedType(base, span);
  input.expect("[");
  const low = expression(input);
  input.expect("..");
  const high = expression(input);
  input.expect("]");
  return syntax.SubrangeType(base, low, high, span);
}

function arrayType(input: Cursor, span: number): syntax.Type {
  const index = simpleType(input);
  if (input.accept(","))
    return syntax.ArrayType(
      index,
      input.nested(() => arrayType(input, span)),
      span,
    );
  input.expect("OF");
  return syntax.ArrayType(index, type(input), span);
}

const fieldLists = (input: Cursor): syntax.FieldList[] =>
  input.list(() => input.nested(fieldList), ";").filter((list) => list !== null);

function fieldList(input: Cursor): syntax.FieldList | null {
  const { span } = input;
  if (input.accept("CASE")) return variantPart(input, span);
  if (!input.atName()) return null;
  const names = input.identifiers();
  input.expect(":");
  return syntax.Fields(names, type(input), span);
}

/** With no tag, PIM4 writes `CASE : T OF`, and earlier editions `CASE T OF`. */
function variantPart(input: Cursor, span: number): syntax.FieldList {
  const tag = input.peek().text === ":" ? input.identifier() : null;
  input.accept(":");
  const selector = qualident(input);
  const variants = cases(input, (labels, at) => syntax.Variant(labels, fieldLists(input), at));
  const otherwise = input.accept("ELSE") ? fieldLists(input) : [];
  input.expect("END");
  return syntax.VariantPart(tag, selector, variants, otherwise, span);
}

/** The parameters and result of a procedure, whose parameters are `named`, or of a procedure type. */
export function signature(input: Cursor, named: boolean): [formals: syntax.Formals[], result: syntax.Expr | null] {
  if (!input.accept("(")) return [[], null];
  const sections = input.at(")") ? [] : input.list(() => formals(input, named), named ? ";" : ",");
  input.expect(")");
  return [sections, input.accept(":") ? qualident(input) : null];
}

function formals(input: Cursor, named: boolean): syntax.Formals {
  const { span } = input;
  const isVar = input.accept("VAR");
  const names = named ? input.identifiers() : [];
  if (named) input.expect(":");
  const isOpen = input.accept("ARRAY");
  if (isOpen) input.expect("OF");
  if (input.at("ARRAY")) input.unsupported("ISO Modula-2's open arrays of several dimensions are");
  return syntax.Formals(isVar, names, isOpen, qualident(input), span);
}
