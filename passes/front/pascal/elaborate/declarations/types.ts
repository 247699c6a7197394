/** Types as they are written. `name` is the name that a definition gives a new one. */

import { pages } from "../../../../../languages/facts/code-pages.ts";
import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { fail, failAgain, unsupported } from "../../../shared/errors.ts";
import { bitpackedArrayOf } from "../../../shared/types/bit-layout.ts";
import { withForwardTarget } from "../../../shared/types/forward.ts";
import { arrayOf, checkSize, countOf, setOf } from "../../../shared/types/layout.ts";
import {
  bufferedFileOf,
  Int64,
  openArrayOf,
  ShortString,
  shortString,
  typedFileOf,
} from "../../../shared/types/standard.ts";
import {
  type ClassReferenceType,
  holdsFile,
  isOrdinal,
  type OrdinalType,
  type PointerType,
  type Type,
} from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { integerConstant } from "../expressions/compile-time.ts";
import { findName, systemType, undeclared } from "../names/lookup.ts";
import { refuseHelper, typeNamed } from "../names/type-names.ts";
import { isNarrowString, isSingleBytePage } from "../rules/code-pages.ts";
import { hasGaps } from "../rules/identity.ts";
import { conventionIn } from "../symbols/conventions.ts";
import { templateName } from "../symbols/templates.ts";
import { classReferenceType } from "./classes.ts";
import { enumType, subrangeType } from "./ordinal-types.ts";
import { recordType } from "./records.ts";
import { signatureOf } from "./signatures.ts";

export const typeOf = (cx: Context, node: syntax.Type, name?: string): Type =>
  cx.at(node.span, () => typeHere(cx, node, name));

function codePageType(cx: Context, { base, codePage }: syntax.CodePageType): Type {
  const { AnsiString, UTF8String } = cx.words;
  if (!isNarrowString(typeOf(cx, base))) fail("invalid-type", "only an AnsiString can be given a code page", base.span);
  const page = integerConstant(cx, codePage);
  if (page < 0 || page > pages.none) fail("out-of-range", `a code page is from 0 to ${pages.none}`, codePage.span);
  if (page === pages.system || page === pages.console) return AnsiString;
  if (page === pages.utf8) return UTF8String;
  if (page === pages.none) return { ...AnsiString, raw: true };
  if (!isSingleBytePage(page)) unsupported(`the code page ${page}`, codePage.span);
  cx.namesCodePages = true;
  return { ...AnsiString, page };
}

function typeHere(cx: Context, node: syntax.Type, name?: string): Type {
  const { words } = cx;
  switch (node.kind) {
    case "SpecialisedType":
    case "MemberType":
    case "NamedType": {
      const type = typeNamed(cx, node);
      refuseHelper(type);
      return type;
    }
    case "StringType": {
      if (!node.capacity) return typeNamed(cx, node);
      const capacity = integerConstant(cx, node.capacity);
      if (capacity < 1 || capacity > 255)
        fail("invalid-type", "a string[n] holds 1 to 255 characters; use AnsiString for more", node.capacity.span);
      return capacity === 255 ? ShortString : shortString(capacity, name);
    }
    case "CodePageType":
      return codePageType(cx, node);
    case "SubrangeType":
      return subrangeType(cx, node, name);
    case "EnumType":
      return cx.sharedEnums.get(node) ?? enumType(cx, node, name);
    case "PointerType":
      return pointerType(cx, node.target, name);
    case "ArrayType":
      return structuredType(cx, node, node.packed && cx.switches.bitPacking, name);
    case "RecordType":
      return structuredType(cx, node, node.packed ? cx.switches.bitPacking : cx.inBitpacked, name);
    case "BitpackedType":
      if (node.type.kind === "ArrayType" || node.type.kind === "RecordType")
        return structuredType(cx, node.type, true, name);
      return fail("invalid-type", "a dynamic array cannot be bitpacked; give it bounds");
    case "DynamicArrayType":
      return words.dynamicArrayOf(typeOf(cx, node.element), name);
    case "OpenArrayType":
      return openArrayOf(typeOf(cx, node.element));
    case "SetType": {
      const element = ordinalType(cx, node.element, "a set's element");
      if (element.low < 0 || element.high > 255) {
        fail(
          "invalid-type",
          `a set holds ordinals from 0 to 255, and ${element.name} goes beyond them; use a subrange`,
          node.element.span,
        );
      }
      return setOf(element, cx.switches.packSet, name);
    }
    case "FileType": {
      if (!node.element) return typeNamed(cx, node);
      const element = storedType(cx, node.element);
      if (cx.isManaged(element) || holdsFile(element)) {
        fail(
          "invalid-type",
          `a file cannot hold ${element.name}, whose data lies elsewhere; use string[n] and static arrays`,
          node.element.span,
        );
      }
      return (cx.hasModeSwitch("isoio") ? bufferedFileOf : typedFileOf)(element, name);
    }
    case "ObjectType":
    case "ForwardType":
      return fail("invalid-type", `this ${node.flavour} needs a name; define it in a type section`);
    case "HelperType":
      return fail("invalid-type", "a helper needs a name; define it in a type section");
    case "GenericType":
      return fail("invalid-type", "a generic type needs a name; define it in a type section");
    case "ClassReferenceType":
      return classReferenceType(cx, node, name);
    case "ConstArrayType":
      return constArrayType(cx);
    case "RoutineType": {
      const { nested, ofObject, signature } = node;
      const written = name ?? (signature.isFunction ? "function" : "procedure");
      const size = nested || ofObject ? 2 * words.size : words.size;
      return {
        kind: "routine",
        name: written,
        size,
        align: words.size,
        signature: signatureOf(cx, signature),
        convention: conventionIn(node.directives) ?? (cx.inRuntime ? undefined : conventionIn([cx.switches.calling])),
        nested,
        ofObject,
      };
    }
  }
}

function arrayType(cx: Context, node: syntax.ArrayType, isBitpacked: boolean, name?: string): Type {
  const indices = node.indices.map((index) => indexType(cx, index));
  const element = storedType(cx, node.element);
  const array = indices.reduceRight<Type>(
    (inner, index, at) => (isBitpacked ? bitpackedArrayOf : arrayOf)(index, inner, at === 0 ? name : undefined),
    element,
  );
  if (bytesIn(array) > Int64.high) checkSize(array.size, array.name, node.span);
  // In Borland's modes, a nameless array is a type of its own wherever it is written.
  return name === undefined && cx.isBorland ? { ...array } : array;
}

function structuredType(
  cx: Context,
  node: syntax.ArrayType | syntax.RecordType,
  isBitpacked: boolean,
  name?: string,
): Type {
  const type =
    node.kind === "ArrayType"
      ? arrayType(cx, node, isBitpacked, name)
      : recordType(cx, node, isBitpacked ? "bits" : node.packed, name);
  if (isBitpacked && cx.isManaged(type))
    fail("invalid-type", "a bitpacked type cannot hold what has its references counted; use string[n] or a pointer");
  return type;
}

/** The type of something that takes room. */
export function storedType(cx: Context, node: syntax.Type): Type {
  const type = typeOf(cx, node);
  if (type.kind !== "record" || type.complete) return type;
  return fail("invalid-type", `${type.name} cannot contain itself; use a pointer to it`, node.span);
}

/** Exact, where `size` is rounded. */
const bytesIn = (type: Type): bigint =>
  type.kind === "array" && type.size > 2 ** 62
    ? BigInt(countOf(type.index)) * bytesIn(type.element)
    : BigInt(type.size);

function indexType(cx: Context, node: syntax.Type): OrdinalType {
  const type = ordinalType(cx, node, "an array's index");
  if (!hasGaps(cx, type)) return type;
  const advice = `index by Low(${type.name})..High(${type.name})`;
  return fail("invalid-type", `the values of ${type.name} are not 0, 1, 2 and so on; ${advice}`, node.span);
}

function ordinalType(cx: Context, node: syntax.Type, role: string): OrdinalType {
  const type = typeOf(cx, node);
  if (isOrdinal(type)) return type;
  return fail("invalid-type", `${role} must be an integer, character or enumeration type, not ${type.name}`, node.span);
}

/** A pointer's target may be declared later in the same section. */
function pointerType(cx: Context, node: syntax.Type, name?: string): Type {
  const { typeSection } = cx;
  const later = typeSection && !cx.section.within && node.kind === "NamedType" && node.unit === null && node.name;
  const target = forwardReference(cx, () => {
    if (later && !findName(cx, later) && !findName(cx, templateName(later)))
      undeclared(later, cx.scope, " by the end of the type section that points to it", typeSection.end);
    return typeOf(cx, node);
  });
  const written = name ?? `^${node.kind === "NamedType" ? node.name : target().name}`;
  if (node.kind === "NamedType" && node.unit === null && node.name.toLowerCase() === name?.toLowerCase()) {
    fail("invalid-type", `${name} cannot point to itself; point to a record that holds one`);
  }
  const type = cx.words.forwardPointerTo(target, written);
  if (later) typeSection.pointers.add(type);
  return resolvedByEnd(cx, cx.switches.pointerMath ? type : Object.assign(type, { lacksArithmetic: true }));
}

/** Something that is resolved once, in the present section, when it is first needed. */
export function forwardReference<T>(cx: Context, resolve: () => T): () => T {
  const { section, frame } = cx;
  let found: T | null | undefined;
  return () => {
    if (found === undefined) found = cx.inSection(section, frame, () => cx.attempt(resolve));
    return found ?? failAgain();
  };
}

/** Sees to it that a forward target is resolved when the declaration ends, if nothing has needed it by then. */
export function resolvedByEnd<T extends PointerType | ClassReferenceType>(cx: Context, type: T): T {
  cx.unresolved.push(() => type.target);
  return type;
}

/** `type T`: a copy under another name. */
export function distinctType(cx: Context, type: Type, name: string): Type {
  // A spread would resolve a forward target too early.
  const shape = { name, size: type.size, align: type.align };
  if (type.kind === "pointer")
    return resolvedByEnd(
      cx,
      withForwardTarget({ ...shape, kind: type.kind }, () => type.target),
    );
  if (type.kind === "classref")
    return resolvedByEnd(
      cx,
      withForwardTarget({ ...shape, kind: type.kind }, () => type.target),
    );
  return { ...type, name, symbol: undefined };
}

export const constArrayType = (cx: Context): Type => ({
  ...openArrayOf(systemType(cx, "TVarRec")),
  name: "array of const",
  ofConst: true,
});
