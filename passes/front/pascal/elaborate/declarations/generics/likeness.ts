/**
 * `TList<TBytes>` and `TList<TArray<Byte>>` are two specialisations, with their own class variables. But their arguments
 * differ only in name, so fpc lets the values of one stand for those of the other. So it does with two units'
 * copies of one specialisation.
 */

import { forEachChild, type Node } from "../../../../../../languages/generated/AnySyntax.ts";
import { isObjectReference, isOrdinal, type Type } from "../../../../shared/types/types.ts";
import { classOf } from "../../symbols/classes.ts";

/** A text that such arguments share. `numberOf` tells all other types apart. */
export function likenessOf(type: Type, numberOf: (part: object) => number): string {
  if (isOrdinal(type) && type.kind !== "enum") return `${type.kind} ${type.size} ${type.low} ${type.high}`;
  if (type.kind === "real") return `real ${type.size} ${type.precision} ${type.storage}`;
  if (type.kind === "string") return `string ${type.element.size} ${type.utf8} ${type.page} ${type.raw}`;
  if (type.kind === "short") return `short ${type.size}`;
  if (type.kind === "dynamic") return `array of ${likenessOf(type.element, numberOf)}`;
  return `${numberOf(type.likeness ?? type)}`;
}

/** The type and those nested in it, each with its path. Types that are compared by their structure are left out. */
export function typesDefinedBy(definition: Node, type: Type, path: string = ""): [string, Type][] {
  if (type.kind !== "record" && type.kind !== "enum" && !isObjectReference(type)) return [];
  const found: [string, Type][] = [[path, type]];
  function visit(node: Node): void {
    if (node.kind !== "TypeDefinition") forEachChild(node, visit);
    else if (/^(Object|Record|Bitpacked|Enum)Type$/.test(node.type.kind)) {
      const nested = classOf(type)?.members.entities.get(node.name.toLowerCase());
      if (nested?.kind === "type") found.push(...typesDefinedBy(node, nested.type, `${path}.${node.name}`));
    }
  }
  forEachChild(definition, visit);
  return found;
}
