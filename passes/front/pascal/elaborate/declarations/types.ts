/** Types as they are written. `name` is the name that a definition gives a new one. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import { origin } from "../../../../../languages/kit/node.ts";
import { fail, failAgain, unsupported } from "../../../shared/errors.ts";
import { withForwardTarget } from "../../../shared/types/forward.ts";
import { arrayOf, checkSize, setOf } from "../../../shared/types/layout.ts";
import { fileOf, openArrayOf, ShortString, shortString, UntypedFile } from "../../../shared/types/standard.ts";
import {
  type ClassReferenceType,
  holdsFile,
  isManaged,
  isOrdinal,
  type OrdinalType,
  type PointerType,
  type Type,
} from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { constArrayType } from "../conversions/const-arrays.ts";
import { findName, lookUp, lookUpType } from "../names/lookup.ts";
import { memberNamed } from "../names/members.ts";
import { classOf } from "../symbols/classes.ts";
import type { Entity } from "../symbols/entities.ts";
import { classReferenceType } from "./classes.ts";
import { enumType, integerConstant, subrangeType } from "./ordinal-types.ts";
import { recordType } from "./records.ts";
import { signatureOf } from "./signatures.ts";

const utf8CodePage = 65001;

export function typeOf(cx: Context, node: syntax.Type, name?: string): Type {
  origin.span = node.span;
  const { words } = cx;
  switch (node.kind) {
    case "NamedType":
      return namedType(cx, node);
    case "StringType": {
      if (!node.capacity) return cx.switches.longStrings ? words.AnsiString : ShortString;
      const capacity = integerConstant(cx, node.capacity);
      if (capacity < 1 || capacity > 255)
        fail("invalid-type", "a string[n] holds 1 to 255 characters; use AnsiString for more");
      return shortString(capacity, name);
    }
    case "CodePageType": {
      const codePage = integerConstant(cx, node.codePage);
      if (codePage !== 0 && codePage !== utf8CodePage) unsupported(`the code page ${codePage}`);
      return codePage === 0 ? words.AnsiString : words.UTF8String;
    }
    case "SubrangeType":
      return subrangeType(cx, node, name);
    case "EnumType":
      return enumType(cx, node, name);
    case "PointerType":
      return pointerType(cx, node.target, name);
    case "ArrayType": {
      const indices = node.indices.map((index) => ordinalType(cx, index, "an array's index"));
      const element = storedType(cx, node.element);
      const array = indices.reduceRight<Type>(
        (inner, index, at) => arrayOf(index, inner, at === 0 ? name : undefined),
        element,
      );
      if (array.size > 2 ** 63) checkSize(array.size, array.name, node.span);
      return array;
    }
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
        );
      }
      return setOf(element, cx.switches.packSet, name);
    }
    case "FileType": {
      if (!node.element) return UntypedFile;
      const element = storedType(cx, node.element);
      if (isManaged(element) || holdsFile(element)) {
        fail(
          "invalid-type",
          `a file cannot hold ${element.name}, whose data lies elsewhere; use string[n] and static arrays`,
        );
      }
      return fileOf("items", element, name ?? `file of ${element.name}`);
    }
    case "RecordType":
      return recordType(cx, node, name);
    case "ObjectType":
    case "ForwardType":
      return fail("invalid-type", `this ${node.flavour} needs a name; define it in a type section`);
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
        nested,
        ofObject,
      };
    }
  }
}

/** The last of `Unit.TOuter.TInner`, or of any part of that. A unit's own name may have dots. */
function entityAt(cx: Context, path: readonly string[]): Entity {
  const name = path[path.length - 1];
  if (path.length === 1) return lookUpType(cx, name);
  const qualifier = path.slice(0, -1).join(".");
  const unit = path.length > 2 ? findName(cx, qualifier) : undefined;
  const owner = unit ?? entityAt(cx, path.slice(0, -1));
  if (owner.kind === "unit") return lookUp(cx, name, owner.scope);
  const of = owner.kind === "type" && classOf(owner.type);
  return of
    ? memberNamed(cx, of, name)
    : fail("not-a-type", `${qualifier} is not a unit or class, so it has no type ${name}`);
}

function namedType(cx: Context, { unit, name }: syntax.NamedType): Type {
  const entity = entityAt(cx, [...(unit?.split(".") ?? []), name]);
  if (entity.kind !== "type")
    return fail("not-a-type", `${name} is not a type here; a nearer declaration may hide one`);
  return entity.type;
}

/** The type of something that takes room. */
export function storedType(cx: Context, node: syntax.Type): Type {
  const type = typeOf(cx, node);
  if (type.kind !== "record" || type.complete) return type;
  return fail("invalid-type", `${type.name} cannot contain itself; use a pointer to it`, node.span);
}

function ordinalType(cx: Context, node: syntax.Type, role: string): OrdinalType {
  const type = typeOf(cx, node);
  if (isOrdinal(type)) return type;
  return fail("invalid-type", `${role} must be an integer, character or enumeration type, not ${type.name}`, node.span);
}

/** A pointer's target may be declared later in the same section. */
function pointerType(cx: Context, node: syntax.Type, name?: string): Type {
  const target = forwardReference(cx, () => typeOf(cx, node));
  const written = name ?? `^${node.kind === "NamedType" ? node.name : target().name}`;
  return resolvedByEnd(cx, cx.words.forwardPointerTo(target, written));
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
