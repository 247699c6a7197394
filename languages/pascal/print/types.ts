import type { FieldList, Identifier, Parameters, RecordType, Signature, Type } from "../../generated/AnySyntax.ts";
import { indented, type Line, type Listing, line, type Phrase, phrase, separated } from "../../kit/listing.ts";
import { showExpr, showExprs, showOptional } from "./expressions.ts";
import { showSpecialised } from "./generics.ts";
import { printHelperType, printMembers, printObjectType } from "./objects.ts";
import { spellName } from "./spelling.ts";

export const showNames = (names: readonly Identifier[]): Phrase[] =>
  separated(
    names.map(({ name, span }) => phrase(span, spellName(name))),
    ", ",
  );

/** Puts text before the first line and after the last. */
export function between(span: number, before: readonly Phrase[], lines: Listing, ...after: Phrase[]): Line[] {
  return lines.map(({ text, indent }, index) => {
    const isLast = index === lines.length - 1;
    if (index === 0) return line({ span, parts: [...before, text, ...(isLast ? after : [])] }, indent);
    return line(isLast ? phrase(0, text, ...after) : text, indent);
  });
}

/** A type on one line. */
export const showType = (type: Type): Phrase => ({
  span: type.span,
  parts: separated(
    printType(type).map(({ text }) => text),
    " ",
  ),
});

/** Only records, classes and their like take more than a line. */
export function printType(type: Type): Listing {
  const one = (...parts: Phrase[]): Listing => [line(phrase(type.span, ...parts))];
  const around = (inner: Type, ...before: Phrase[]): Listing => between(type.span, before, printType(inner));
  const packed = "packed" in type && type.packed ? "packed " : "";
  switch (type.kind) {
    case "NamedType":
      return one(type.unit ? `${type.unit}.` : "", spellName(type.name));
    // Its parameters are printed with the name that is defined.
    case "GenericType":
      return printType(type.type);
    case "SpecialisedType":
      return one(type.unit ? `${type.unit}.` : "", ...showSpecialised(type));
    case "MemberType":
      return one(showType(type.owner), ".", spellName(type.name));
    case "StringType":
      return type.capacity ? one("string[", showExpr(type.capacity), "]") : one("string");
    case "CodePageType":
      return one(showType(type.base), "(", showExpr(type.codePage), ")");
    case "SubrangeType":
      return one(showExpr(type.low), "..", showExpr(type.high));
    case "EnumType": {
      const members = type.members.map((it) => phrase(it.span, spellName(it.name), ...showOptional(" = ", it.value)));
      return one("(", { span: type.span, parts: separated(members, ", ") }, ")");
    }
    case "PointerType":
      return around(type.target, "^");
    case "ArrayType":
      return around(type.element, `${packed}array[`, ...separated(type.indices.map(showType), ", "), "] of ");
    case "BitpackedType":
      return around(type.type, "bitpacked ");
    case "DynamicArrayType":
    case "OpenArrayType":
      return around(type.element, "array of ");
    case "SetType":
      return around(type.element, `${packed}set of `);
    case "FileType":
      return type.element ? around(type.element, "file of ") : one("file");
    case "RecordType":
      return [
        ...one(`${packed}record`),
        ...printMembers(type.members),
        ...fieldsKeyword(type),
        ...indented(printFields(type.fields)),
        line("end"),
      ];
    case "HelperType":
      return printHelperType(type);
    case "ObjectType":
      return printObjectType(type);
    case "ForwardType":
      return one(type.flavour);
    case "ClassReferenceType":
      return around(type.target, "class of ");
    case "ConstArrayType":
      return one("array of const");
    case "RoutineType":
      return one(
        showHeading(type.signature.isFunction ? "function" : "procedure", type.signature),
        type.ofObject ? " of object" : "",
        type.nested ? " is nested" : "",
        ...type.directives.map((it) => `; ${it}`),
      );
  }
}

const fieldsKeyword = ({ members, fields }: RecordType): Listing =>
  members.at(-1)?.kind === "Inner" && fields.fixed.length > 0 ? [line("var")] : [];

function printFields({ fixed, variantPart }: FieldList): Listing {
  const fields = fixed.flatMap(({ names, type, span }) =>
    between(span, [...showNames(names), ": "], printType(type), ";"),
  );
  if (!variantPart) return fields;
  const { tag, type, variants, span } = variantPart;
  const arms = variants.flatMap((variant) => [
    line(phrase(variant.span, showExprs(variant.labels), ": (")),
    ...indented(printFields(variant.fields)),
    line(");"),
  ]);
  const selector = phrase(span, "case ", tag ? `${spellName(tag.name)}: ` : "", showType(type), " of");
  return [...fields, line(selector), ...indented(arms)];
}

export function showHeading(
  start: Phrase,
  { parameters, result, span }: Signature,
  resultName: string | null = null,
): Phrase {
  return phrase(
    span,
    start,
    ...showParameterList("(", parameters, ")"),
    resultName === null ? "" : ` ${spellName(resultName)}`,
    ...(result ? [": ", showType(result)] : []),
  );
}

export const showParameterList = (open: string, groups: readonly Parameters[], close: string): Phrase[] =>
  groups.length > 0 ? [open, ...separated(groups.map(showParameters), "; "), close] : [];

function showParameters({ passing, names, type, initial, span }: Parameters): Phrase {
  const typed = type ? [": ", showType(type)] : [];
  return phrase(
    span,
    passing === "value" ? "" : `${passing} `,
    ...showNames(names),
    ...typed,
    ...showOptional(" = ", initial),
  );
}
